"""Paragraph answers: faithful, with one fact changed, beside the point, and off topic."""

import re
from collections.abc import Iterator
from random import Random

from ..rows import QaRow
from .example import OFF_TOPIC, PARTLY_RIGHT, RIGHT, WRONG, Example, Lesson, Targets
from .wording import opposite, reword, sentences

LONG_ANSWER_WORDS = 25
ON_TOPIC = {**RIGHT, "accuracy": 0.55, "overall": 0.85}
RELATED = {**RIGHT, "accuracy": 0.3, "relevance": 0.45, "responsiveness": 0.3, "overall": 0.3}


def long_answer_lessons(
    row: QaRow, neighbour: QaRow, stranger: QaRow, random: Random
) -> Iterator[Lesson]:
    """`neighbour` is the row before in its file, and so often on the same subject."""
    everything = [one for one in sentences(row.answer) if not one.endswith("?")]
    if not everything or random.random() < 0.45:
        yield _by_topic(row, neighbour, stranger, random)
        return
    core = _leading(everything, random.choice([25, 40, 60]))

    def example(response: list[str], targets: Targets) -> Example:
        return Example(row.question, " ".join(response), " ".join(core), row.image, targets)

    told = [_retold(sentence, random) for sentence in random.sample(core, len(core))]
    examples = [example(told, RIGHT)]
    at = random.randrange(len(told))
    changed = _falsified(told[at], random)
    later = _leading(everything[len(core) :], 45)
    kind = random.random()
    if changed and kind < 0.6:
        examples.append(example([*told[:at], changed, *told[at + 1 :]], WRONG))
    elif later and kind < 0.9:
        # True but not in the reference, as most windows of a long response are.
        examples.append(example(later, {**PARTLY_RIGHT, "contradiction": 0}))
    elif stranger.question != row.question:
        examples.append(example(_leading(sentences(stranger.answer), 45), OFF_TOPIC))
    yield Lesson("long answers", examples)


def _by_topic(row: QaRow, neighbour: QaRow, stranger: QaRow, random: Random) -> Lesson:
    """With no reference, only whether a passage answers the question can be told."""
    ours, theirs = (set(one.question.lower().split()) for one in (row, neighbour))
    is_related = any(word in theirs and word not in stranger.question.lower() for word in ours)
    rival = (neighbour, RELATED) if is_related and random.random() < 0.75 else (stranger, OFF_TOPIC)
    words = random.choice([30, 45, 70])
    examples = [
        Example(row.question, " ".join(_leading(sentences(one.answer), words)), "", row.image, t)
        for one, t in ((row, ON_TOPIC), rival)
        if one is row or one.question != row.question
    ]
    return Lesson("topics", examples, ranked=True)


def _leading(parts: list[str], words: int) -> list[str]:
    taken: list[str] = []
    for part in parts:
        if taken and len(" ".join([*taken, part]).split()) > words:
            break
        taken.append(" ".join(part.split()[:words]))
    return taken


def _retold(sentence: str, random: Random) -> str:
    """Not a copy, or the model would learn that any changed word is an error."""
    bare = re.sub(r" \([^)]*\)", "", reword(sentence, random))
    clauses = bare.rstrip(".").split(", ")
    if len(clauses) > 2:
        del clauses[random.randrange(1, len(clauses))]
    opener = random.choice(["", "", "In general, ", "Also, ", "Note that ", "In short, "])
    return f"{opener}{', '.join(clauses)}."


def _falsified(sentence: str, random: Random) -> str | None:
    candidates = [
        opposite(sentence, random),
        re.sub(r"\b[1-9]\d*\b", lambda found: str(int(found[0]) * 4), sentence, count=1),
        re.sub(r" not\b", "", sentence, count=1)
        if " not " in sentence
        else re.sub(r"\b(is|are|can|should|was|were) ", r"\1 not ", sentence, count=1),
    ]
    changed = [candidate for candidate in candidates if candidate and candidate != sentence]
    return random.choice(changed) if changed else None
