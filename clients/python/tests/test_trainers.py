"""Each reward function, called as its trainer calls it."""

import asyncio
import inspect
import json
import math
import pickle
import runpy
import subprocess
import sys
from collections import defaultdict
from statistics import fmean
from types import SimpleNamespace

import pytest
from PIL import Image

from medjudge import MedjudgeError, easyr1, swift, trl, verl

from support import CHOICE, DOSE, OPTIONS, answer, error_body

USER = {"role": "user", "content": "Which?"}
FAILURE = answer(500, error_body("internal", retryable=False))


def said(text, **fields):
    return {"role": "assistant", "content": text, **fields}


def call_trl(function, completions, **columns):
    metrics, extras = defaultdict(list), {}
    values = function(
        prompts=[[USER]] * len(completions),
        completions=completions,
        completion_ids=[[1]] * len(completions),
        trainer_state=SimpleNamespace(global_step=0),
        log_metric=lambda name, value: metrics[name].append(value),
        log_extra=extras.__setitem__,
        **columns,
    )
    values = asyncio.run(values) if inspect.iscoroutinefunction(function) else values
    return values, {name: fmean(logged) for name, logged in metrics.items()}, extras


@pytest.mark.parametrize("make", [trl.reward_function, trl.async_reward_function])
def test_trl_mixes_tasks_and_logs_them(server, make):
    function = make(server.url, judges={"exam": "choice", "dose": "calculation", "chat": None})
    values, metrics, extras = call_trl(
        function,
        [[said("B")], [said("<think>B")], [said("0.5 g")], [said("Hello")]],
        data_source=["exam", "exam", "dose", "chat"],
        answer=["B", "B", "500 mg", None],
        options=[OPTIONS, OPTIONS, None, None],
    )
    assert (function.__name__, values) == ("medjudge", [1, 0, 1, None])
    assert metrics["medjudge/accuracy"] == pytest.approx(2 / 3)
    assert metrics["medjudge/unfinished"] == pytest.approx(1 / 3)
    assert extras == {"medjudge/warnings": ["", "unfinished", "", ""]}


def test_trl_judges_the_last_turn_and_shows_parsed_reasoning_to_format(server):
    with_tool = [said("A"), {"role": "tool", "content": "C"}, said([{"type": "text", "text": "B"}])]
    parsed = [said("<answer>B</answer>", reasoning_content="It is an opioid.")]
    choice, shape = (trl.reward_function(server.url, judge=j) for j in ("choice", "format"))
    assert call_trl(choice, [with_tool, parsed], answer=["B", "B"])[0] == [1, 1]
    assert call_trl(shape, [with_tool, parsed], answer=["B", "B"])[0] == [0, 1]


def test_trl_sends_a_groups_image_once_and_the_model_reads_it(relay):
    def prompt():
        image = {"type": "image", "image": Image.new("I;16", (32, 32), 3000)}
        return [{"role": "user", "content": [image, {"type": "text", "text": "Which organ?"}]}]

    prompts = [prompt(), prompt()]
    images = [each[0]["content"][0]["image"] for each in prompts]
    values = trl.reward_function(relay.url, columns={"reference": None})(
        prompts=prompts, completions=["The lung.", ""], image=images
    )
    assert values[0] > values[1] == 0
    assert [str(body).count(";base64,") for body in relay.bodies] == [1]


def test_trl_can_pickle_the_function(server):
    function = pickle.loads(pickle.dumps(trl.reward_function(server.url, judge="choice")))
    assert function(prompts=["Q"], completions=["B"], answer=["B"]) == [1]


def test_a_failure_raises_unless_the_user_chose_otherwise(relay):
    def call(**options):
        return call_trl(
            trl.reward_function(relay.url, judge="choice", **options), ["B"], answer=["B"]
        )

    relay.faults = [FAILURE] * 3
    with pytest.raises(MedjudgeError, match="internal"):
        call()
    assert call(on_error=-1)[0] == [-1]
    skipped, failed_metrics, _ = call(on_error="skip")
    assert (skipped, failed_metrics["medjudge_choice/failed"]) == ([None], 1)
    assert failed_metrics.keys() == call()[1].keys()


def test_a_fallback_never_hides_a_wrong_setup(server):
    with pytest.raises(MedjudgeError, match="unknown_judge"):
        call_trl(trl.reward_function(server.url, judge="chioce", on_error=0), ["B"], answer=["B"])


def test_a_new_version_during_a_run_is_reported(relay, caplog):
    function = trl.reward_function(relay.url, judge="choice")
    relay.faults = [lambda forward: (200, {**forward()[1], "version": "old"}, {})]
    for _ in range(2):
        call_trl(function, ["B"], answer=["B"])
    assert "choice changed from version old" in caplog.text


def call_verl(samples, **options):
    async def together():
        calls = [
            verl.compute_score(
                data_source="exam",
                solution_str=text,
                ground_truth=truth,
                extra_info={"num_turns": None, "answer": "a worked solution", **extra},
                reward_router_address=None,
                **options,
            )
            for text, truth, extra in samples
        ]
        return await asyncio.gather(*calls, return_exceptions=True)

    return asyncio.run(together())


def test_verl_joins_a_group_and_gives_every_sample_the_same_keys(relay):
    samples = [(text, "B", {"options": OPTIONS}) for text in ("B", "A", "<think>")]
    samples += [("0.5 g", json.dumps(DOSE), {}), ("B", "Z", {"options": OPTIONS})]
    results = call_verl(samples, url=relay.url, on_error=-1)
    assert [result["score"] for result in results] == [1, 0, 0, 1, -1]
    assert len({tuple(result) for result in results}) == 1
    assert [result["medjudge_warnings"] for result in results[2::2]] == [
        "unfinished",
        "invalid_reference",
    ]
    assert math.isnan(results[4]["medjudge_accuracy"])
    assert len(relay.bodies) == 3


def test_verl_fails_only_the_sample_that_failed(server):
    good, bad = call_verl([("B", CHOICE, {}), ("B", {"refrence": "B"}, {})], url=server.url)
    assert (good["score"], bad.field) == (1, "refrence")


@pytest.mark.parametrize(
    ("options", "message"),
    [({"jugde": "choice"}, "did you mean 'judge'"), ({"on_error": "skip"}, "give a number")],
)
def test_verl_refuses_bad_options(server, options, message):
    assert message in str(call_verl([("B", CHOICE, {})], url=server.url, **options)[0])


def test_swift_judges_the_prompt_without_the_response_and_charts_for_free(relay, caplog):
    caplog.set_level("INFO", "swift")
    classes = swift.reward_classes(url=relay.url, judge="choice", chart=["unfinished"])
    args = SimpleNamespace(reward_funcs=list(classes), reward_weights=[1, 0])
    completions = ["B", "<think>"]
    columns = {"messages": [[USER, said(text)] for text in completions], "solution": ["B", "B"]}
    values = [
        made(args=args)(completions, trainer_state=None, **columns) for made in classes.values()
    ]
    assert values == [[1, 0], [0, 1]]
    assert [body["messages"] for body in relay.bodies] == [[USER]]
    assert "accuracy 0.500" in caplog.text


def test_swift_never_rewards_a_charted_warning():
    classes = swift.reward_classes(chart=["hedged"])
    with pytest.raises(ValueError, match="give it 0"):
        classes["medjudge_hedged"](SimpleNamespace(reward_funcs=list(classes), reward_weights=None))


def test_easyr1_loads_the_printed_path_and_reads_packed_cases(server):
    printed = subprocess.check_output([sys.executable, "-m", "medjudge.easyr1"], text=True)
    path, name = printed.strip().rsplit(":", 1)
    inputs = [
        {"response": text, "response_length": 3, "ground_truth": json.dumps(case)}
        for text, case in [("B", CHOICE), ("5 g", DOSE)]
    ]
    results = runpy.run_path(path)[name](inputs, url=server.url)
    assert [(each["overall"], each["medjudge_accuracy"]) for each in results] == [(1, 1), (0, 0)]
    assert all(math.isfinite(value) for each in results for value in each.values())


def test_easyr1_cannot_leave_a_row_out(server):
    inputs = [{"response": "B", "ground_truth": "B"}]
    with pytest.raises(MedjudgeError, match="needs a reward for each"):
        easyr1.compute_score(inputs, url=server.url, to_case=lambda _: None)
