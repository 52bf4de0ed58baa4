import asyncio
import datetime
import multiprocessing
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from medjudge import AsyncClient, Client, MedjudgeError

from support import CHOICE, DOSE, rewards


def test_scores_carry_what_the_judge_read(client):
    right, wrong, unfinished = client.score(["B", "Atropine", "<think>B"], **CHOICE)
    assert (right.reward, right.extracted, right.judge) == (1, "B", "choice")
    assert (wrong.reward, wrong.extracted) == (0, "C")
    assert [warning.code for warning in unfinished.warnings] == ["unfinished"]
    assert right.version == next(j.version for j in client.judges() if j.name == "choice")


def test_compare_swaps_with_its_arguments(client):
    assert client.compare("B", "A", **CHOICE).winner == "A"
    assert client.compare("A", "B", **CHOICE).winner == "B"


def test_interleaved_pairs_are_grouped_and_come_back_in_order(client, relay):
    pairs = [(dict(CHOICE), "B"), (DOSE, "5 mg"), (dict(CHOICE), "A"), (DOSE, "0.5 g")]
    assert rewards(client.score_pairs(pairs)) == [1, 0, 0, 1]
    assert sorted(body["responses"] for body in relay.bodies) == [["5 mg", "0.5 g"], ["B", "A"]]


def test_cases_made_by_a_generator_are_not_confused(client):
    pairs = (({**CHOICE, "reference": letter}, "B") for letter in "ABCB")
    assert rewards(client.score_pairs(pairs)) == [0, 1, 0, 1]


def test_a_misspelt_field_is_refused_by_name_and_not_retried(client, relay):
    with pytest.raises(MedjudgeError) as raised:
        client.score(["B"], question="?", refrence="B")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.field, error.retryable) == ("invalid_request", "refrence", False)
    assert len(relay.bodies) == 1


def test_return_errors_keeps_the_other_scores(client):
    pairs = [({**CHOICE, "judge": "nobody"}, "B"), (CHOICE, "B"), (CHOICE, None)]
    unknown, score, not_text = client.score_pairs(pairs, return_errors=True)
    assert (unknown.code, score.reward, not_text.field) == ("unknown_judge", 1, "responses")


def test_values_from_tables_are_sent_as_json(client, relay):
    options = np.array(CHOICE["options"], dtype=object)
    assert rewards(client.score(["B"], options=options, reference="B", unit=np.nan)) == [1]
    assert rewards(client.score(["0.1"], reference=np.float32(0.1), kind="decimal")) == [1]
    due = datetime.datetime(2024, 10, 7)
    assert rewards(client.score(["2024-10-07"], reference=due, kind="date")) == [1]
    assert [body["reference"] for body in relay.bodies] == ["B", 0.1, "2024-10-07"]


def test_a_broken_surrogate_in_a_response_is_judged(client):
    assert rewards(client.score(["\ud83d"], **CHOICE)) == [0]


def test_no_responses_need_no_request(client, relay):
    assert client.score([], **CHOICE) == []
    assert relay.bodies == []


def test_one_text_is_not_taken_for_a_list_of_letters(client):
    with pytest.raises(TypeError, match="list of texts"):
        client.score("ABC", **CHOICE)


@pytest.mark.parametrize(
    ("url", "options", "message"),
    [
        ("localhost:8080", {}, "url: expected"),
        (None, {"concurency": 2}, "did you mean 'concurrency'"),
        (None, {"concurrency": 0}, "at least 1"),
        (None, {"retry_seconds": "5"}, "retry_seconds"),
    ],
)
def test_bad_options_are_refused_at_once(url, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        Client(url, **options)


def test_a_pinned_version_is_enforced(server, client):
    versions = [judge.version for judge in client.judges()]
    assert rewards(Client(server.url, version=versions).score(["B"], **CHOICE)) == [1]
    with pytest.raises(MedjudgeError, match="version_mismatch"):
        Client(server.url, version="0000").score(["B"], **CHOICE)


def test_one_connection_serves_a_new_event_loop_each_step(relay):
    client = AsyncClient(relay.url)
    for _ in range(3):
        assert rewards(asyncio.run(client.score(["B", "A"], **CHOICE))) == [1, 0]
    assert asyncio.run(client.compare("A", "B", **CHOICE)).winner == "B"
    assert len(relay.connections) == 1


def test_concurrency_is_bounded_across_threads(relay):
    full = threading.Barrier(3)

    def when_all_slots_are_taken(forward):
        full.wait(timeout=30)
        time.sleep(0.02)
        return forward()

    relay.faults = [when_all_slots_are_taken] * 12
    client = Client(relay.url, concurrency=3)
    with ThreadPoolExecutor(12) as threads:
        scores = threads.map(lambda letter: client.score([letter], **CHOICE)[0], "ABC" * 4)
    assert rewards(scores) == [0, 1, 0] * 4
    assert len(relay.connections) == 3


def test_a_used_client_can_be_pickled(client):
    client.score(["B"], **CHOICE)
    assert rewards(pickle.loads(pickle.dumps(client)).score(["B"], **CHOICE)) == [1]


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_used_client_works_on_both_sides_of_a_fork(server):
    client, fork = Client(server.url), multiprocessing.get_context("fork")
    client.score(["B"], **CHOICE)
    results = fork.Queue()
    child = fork.Process(target=lambda: results.put(rewards(client.score(["A", "B"], **CHOICE))))
    child.start()
    assert results.get(timeout=60) == [0, 1]
    child.join()
    assert rewards(client.score(["B"], **CHOICE)) == [1]
