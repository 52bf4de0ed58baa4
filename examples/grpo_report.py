"""Turn the run.json of grpo.py into a reward curve and tables of answers before and after."""

import argparse
import json
import re
from pathlib import Path
from statistics import fmean, stdev

from matplotlib.figure import Figure

START, END = "<!-- run -->", "<!-- /run -->"
WINDOW = 8
SHOWN = 12


def draw_curve(rewards, path):
    steps = range(1, len(rewards) + 1)
    smooth = [fmean(rewards[max(0, step - WINDOW) : step]) for step in steps]
    figure = Figure(figsize=(7, 3), layout="constrained")
    axes = figure.subplots()
    axes.plot(steps, rewards, ".", color="0.6", label="one step")
    axes.plot(steps, smooth, label=f"mean of the last {WINDOW}")
    axes.set(xlabel="step", ylabel="reward of sampled responses", ylim=(0, 1))
    axes.legend(frameon=False)
    figure.savefig(path, metadata={"Date": None})


def cell(text):
    """A policy may write anything, and it must stay text in a table."""
    return re.sub(r"[\\`*_\[\]<>|&$~]", r"\\\g<0>", " ".join(text.split())) or "(nothing)"


def summary_row(name, before, after, margin):
    change = f"{fmean(after) - fmean(before):+.2f} ± {1.96 * margin:.2f}"
    return f"| {name} | {fmean(before):.2f} | {fmean(after):.2f} | {change} |"


def standard_error(values):
    return stdev(values) / len(values) ** 0.5 if len(values) > 1 else float("nan")


def summary(rewards, answers):
    count = max(1, len(rewards) // 4)
    first, last = rewards[:count], rewards[-count:]
    margin = (standard_error(first) ** 2 + standard_error(last) ** 2) ** 0.5
    yield "| Mean | Before | After | Change ± 1.96 standard errors |\n|---|---|---|---|"
    yield summary_row(f"Reward, sampled, first and last {count} steps", first, last, margin)
    for held_out, name in ((False, "trained"), (True, "held-out")):
        part = [answer for answer in answers if answer["held_out"] == held_out]
        for title, measure in (("Reward", reward_of), ("Names the reference", names_reference)):
            before, after = ([measure(each, when) for each in part] for when in ("before", "after"))
            margin = standard_error([new - old for old, new in zip(before, after, strict=True)])
            yield summary_row(f"{title}, {len(part)} {name} questions", before, after, margin)


def reward_of(answer, when):
    return answer[when]["reward"]


def reference_of(answer):
    return str(json.loads(answer["ground_truth"]).get("reference", ""))


def names_reference(answer, when):
    """A measure that owes nothing to the judge: the reference's own words, or their plural."""
    words = rf"(?<!\w){re.escape(reference_of(answer))}(e?s)?(?!\w)"
    return float(bool(reference_of(answer) and re.search(words, answer[when]["text"], re.I)))


def held_out_answers(answers):
    yield "| Held-out question | Reference | Before | After |\n|---|---|---|---|"
    for answer in [each for each in answers if each["held_out"]][:SHOWN]:
        question = cell(answer["prompt"][-1]["content"])
        reference = cell(reference_of(answer))
        said = (
            f"{cell(answer[w]['text'])} ({answer[w]['reward']:.2f})" for w in ("before", "after")
        )
        yield f"| {question} | {reference} | {' | '.join(said)} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the run.json")
    parser.add_argument("--into", type=Path, help=f"a page with {START} and {END} to fill")
    args = parser.parse_args()
    run = json.loads(args.run.read_text(encoding="utf-8-sig"))
    page = args.into or args.run.with_name("report.md")
    text = page.read_text(encoding="utf-8") if args.into else f"{START}{END}\n"
    if START not in text or END not in text:
        parser.error(f"{page} lacks {START} or {END}")

    rewards = [step["reward"] for step in run["steps"]]
    curve = page.with_name(f"{page.stem}-reward.svg")
    draw_curve(rewards, curve)
    settings = run["settings"]
    judged = f"judged by `{settings['judge']}`, " if settings["judge"] else ""
    blocks = [
        f"{len(rewards)} steps of {settings['prompts']} prompts with {settings['generations']} "
        f"responses each, {judged}in {run['minutes']:.0f} minutes.",
        f"![Reward by step]({curve.name})",
        "\n".join(summary(rewards, run["answers"])),
        "\n".join(held_out_answers(run["answers"])),
    ]
    head, tail = text.partition(START)[0], text.partition(END)[2]
    page.write_text("\n\n".join([head + START, *blocks, END + tail]), encoding="utf-8")
    print(f"Wrote {page} and {curve}")


if __name__ == "__main__":
    main()
