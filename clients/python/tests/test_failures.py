import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import pytest

from medjudge import Client, MedjudgeError
from medjudge._retry import Retries, RetryPolicy, read_retry_after

from support import CHOICE, Server, answer, error_body, rewards

STRICT = ["--judges", "{baseline: false}", "--api-key", "s3cret"]
STRICT += ["--max-responses", "3", "--max-body-bytes", "100000"]


@pytest.fixture(scope="module")
def strict():
    with Server(*STRICT) as running:
        yield running


@pytest.mark.parametrize(
    "fault",
    [
        lambda _: None,
        answer(502, "<html>Bad Gateway</html>"),
        answer(429, {"error": "slow down"}),
        answer(500, error_body("inference_failed")),
    ],
)
def test_a_passing_fault_is_retried(client, relay, fault):
    relay.faults = [fault]
    assert rewards(client.score(["B", "A"], **CHOICE)) == [1, 0]
    assert len(relay.bodies) == 2


def test_retry_after_is_honoured(client, relay):
    relay.faults = [answer(503, error_body("overloaded"), retry_after="1")]
    assert rewards(client.score(["B"], **CHOICE)) == [1]
    assert relay.times[1] - relay.times[0] >= 1


def test_a_try_that_hangs_ends_in_an_error(relay):
    released = threading.Event()
    relay.faults = [lambda _: released.wait() and None]
    with pytest.raises(MedjudgeError, match=r"unreachable.*timed out"):
        Client(relay.url, timeout_seconds=0.2, retry_seconds=0).score(["B"], **CHOICE)
    released.set()


@pytest.mark.parametrize("body", ["<html>Sign in</html>", {"results": []}, [1.0]])
def test_a_foreign_reply_is_never_a_score(client, relay, body):
    relay.faults = [answer(200, body)]
    with pytest.raises(MedjudgeError, match="unexpected_reply"):
        client.score(["B"], **CHOICE)


def second_fails(**changes):
    def fault(forward):
        status, reply, headers = forward()
        reply["results"][1] = error_body("upstream_failed")
        return status, {**reply, **changes}, headers

    return fault


def test_only_the_failed_response_is_sent_again(client, relay):
    relay.faults = [second_fails()]
    assert rewards(client.score(["A", "B", "C"], **CHOICE)) == [0, 1, 0]
    assert [body["responses"] for body in relay.bodies] == [["A", "B", "C"], ["B"]]


def test_a_group_is_never_scored_by_two_versions(client, relay):
    relay.faults = [second_fails(version="before-the-upgrade")]
    scores = client.score(["A", "B", "C"], **CHOICE)
    assert rewards(scores) == [0, 1, 0]
    assert len({score.version for score in scores}) == 1


def test_a_restart_loses_nothing():
    with Server(*STRICT) as first:
        client = Client(first.url, api_key="s3cret")
        client.score(["B"], **CHOICE)
    with ThreadPoolExecutor() as thread:
        waiting = thread.submit(client.score, ["A", "B"], **CHOICE)
        with Server(*STRICT, port=first.port):
            assert rewards(waiting.result()) == [0, 1]


def test_the_key_may_be_in_the_url_or_the_environment(strict, monkeypatch):
    with pytest.raises(MedjudgeError, match="unauthorized"):
        Client(strict.url).judges()
    assert Client(strict.url.replace("//", "//trainer:s3cret@")).judges()
    monkeypatch.setenv("MEDJUDGE_URL", strict.url)
    monkeypatch.setenv("MEDJUDGE_API_KEY", "s3cret,older")
    assert Client().judges()


def test_errors_never_show_the_key(relay):
    relay.faults = [lambda _: None]
    client = Client(relay.url.replace("//", "//trainer:s3cret@"), retry_seconds=0)
    with pytest.raises(MedjudgeError, match="unreachable") as raised:
        client.score(["B"], **CHOICE)
    assert "s3cret" not in str(raised.value)


def test_a_group_past_the_servers_limits_is_split(strict):
    client = Client(strict.url, api_key="s3cret")
    assert rewards(client.score(list("ABC" * 3), **CHOICE)) == [0, 1, 0] * 3
    long = f"<think>{'hm ' * 20_000}</think>"
    assert rewards(client.score([f"{long}A", f"{long}B"], **CHOICE)) == [0, 1]


def test_an_upload_past_the_limit_is_refused_and_not_taken_for_an_outage(strict):
    with pytest.raises(MedjudgeError, match="limit_exceeded"):
        Client(strict.url, api_key="s3cret").score(["B"], images=[bytes(20_000_000)], **CHOICE)


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_waits_grow_differ_and_end_with_the_budget():
    clock, waits = Clock(), []
    retries = Retries(RetryPolicy(300, clock))
    while (wait := retries.next_wait()) is not None:
        waits.append(wait)
        clock.now += wait
    assert clock.now == pytest.approx(300)
    assert waits[0] <= 0.25 < 4 <= waits[10] <= max(waits) <= 8
    assert len(set(waits)) == len(waits)


def test_an_outage_is_waited_out_once_and_not_by_each_queued_request():
    clock = Clock()
    policy = RetryPolicy(300, clock)
    first, queued = Retries(policy), Retries(policy)
    assert first.next_wait() is not None
    clock.now = 301
    assert queued.next_wait() is None
    assert Retries(policy).next_wait() is not None


def test_retry_after_may_be_a_date_or_rubbish():
    assert read_retry_after(formatdate(time.time() + 3600, usegmt=True)) > 3000
    assert [read_retry_after(text) for text in ("2", "0.5", "-1", "soon", None)] == [
        2,
        0.5,
        0,
        0,
        0,
    ]
