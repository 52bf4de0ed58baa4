"""python -m medjudge_training.classifier.parity MODEL EXPORT [--rated FILE]

Scores cases with `medjudge score` and with PyTorch, and fails if any logit differs by over 1e-3.
"""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import torch

from .export import TOLERANCE, load

# Where two tokenizers are likeliest to part ways.
AWKWARD = [
    "Give 2.5 µg/kg (≤ 100 µg) at 37.5 °C; SpO₂ ≥ 94%, ½ dose if eGFR<30.",
    "Ménière's disease, Sjögren\u2019s and Guillain\u2013Barré: “naïve” ﬁndings…",
    "**Findings**\n\n1. Left  lung\tclear\r\n2. No   effusion\n\n\n- done",
    "左肺に浸潤影があります。Пневмония? 🫁👍🏽 β-blocker",
    "zero\u200bwidth, no\u00a0break and soft\u00adhyphen",
    "pneumono" * 20,
]


def cases_of(rated: Path | None, count: int) -> list[dict[str, str]]:
    lungs = {"question": "Which lung is abnormal?", "reference": "The left lung"}
    cases = [lungs | {"response": response} for response in AWKWARD]
    if rated:
        rows = [json.loads(line) for line in rated.read_text("utf-8-sig").splitlines() if line]
        picked = rows[:: max(1, len(rows) // count)][:count]
        cases += [{key: str(row[key]).strip() for key in cases[0]} for row in picked]
    return cases


def served(command: str, judge: dict[str, Any], cases: list[dict[str, str]]) -> list[Any]:
    with tempfile.TemporaryDirectory() as name:
        config = Path(name) / "config.yaml"
        config.write_text(json.dumps({"judges": {"subject": judge}, "workers": 1, "threads": 1}))
        bodies = [
            {key: case[key] for key in ("question", "reference")}
            | {"responses": [case["response"]]}
            for case in cases
        ]
        flags = ["--config", str(config), "--judge", "subject", "--explain", "--quiet"]
        replies = subprocess.run(
            [*shlex.split(command), "score", "-", *flags],
            input="\n".join(map(json.dumps, bodies)).encode(),
            stdout=subprocess.PIPE,
            check=True,
        ).stdout
    return [json.loads(line)["results"][0] for line in replies.splitlines()]


def expected(model: Any, tokenizer: Any, first: str, second: str) -> torch.Tensor:
    """As the model's own card would have a user call it."""
    if tokenizer.chat_template:
        chat = [{"role": "user", "content": first}, {"role": "assistant", "content": second}]
        inputs = tokenizer.apply_chat_template(chat, return_dict=True, return_tensors="pt")
    else:
        inputs = tokenizer(first, second, return_tensors="pt")
    with torch.no_grad():
        logits: torch.Tensor = model(**inputs).logits[0]
    return logits


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Compare a served classifier with PyTorch.")
    parser.add_argument("model", help="the hub name or folder that was exported")
    parser.add_argument("export", type=Path, help="the folder that the export wrote")
    parser.add_argument("--rated", type=Path, help="JSON Lines of question, reference and response")
    parser.add_argument("--rows", type=int, default=100, help="how many of those (default: 100)")
    parser.add_argument("--medjudge", default="medjudge", help="the command that runs medjudge")
    options = parser.parse_args(arguments)

    cases = cases_of(options.rated, options.rows)
    judge = {
        "kind": "reward-model",
        "model": str(options.export.resolve()),
        "template": ["{question}", "{response}"],
        "aspects": {"overall": 0},
    }
    results = served(options.medjudge, judge, cases)
    model, tokenizer = load(options.model)
    gaps = []
    for case, result in zip(cases, results, strict=True):
        # PyTorch has no counterpart of a response that is forfeited or read in windows.
        if any(warning["code"] != "field_ignored" for warning in result["warnings"]):
            continue
        logits = expected(model, tokenizer, case["question"], result["judged"])
        own = torch.tensor(
            [result["logits"][label] for _, label in sorted(model.config.id2label.items())]
        )
        gaps.append(float((logits - own).abs().max()))
        if gaps[-1] > TOLERANCE:
            print(f"{gaps[-1]:.2g} apart: {result['judged'][:80]!r}", file=sys.stderr)
    report = {"compared": len(gaps), "skipped": len(cases) - len(gaps), "largest_gap": max(gaps)}
    print(json.dumps(report))
    if max(gaps) > TOLERANCE:
        sys.exit(1)


if __name__ == "__main__":
    main()
