"""Paragraph answers: faithful, with one fact changed, beside the point, and off topic."""

import re
from collections.abc import Iterator
from random import Random

from ..rows import QaRow
from .example import OFF_TOPIC, PARTLY_RIGHT, RIGHT, WRONG, Example, Lesson, without
from .wording import opposite, reword, sentences

LONG_ANSWER_WORDS = 25
UNKNOWN_HEADS = ("comprehensiveness", "creativity")


def long_answer_lessons(row: QaRow, stranger: QaRow, random: Random) -> Iterator[Lesson]:
    everything = sentences(row.answer)
    core = _leading(everything, random.choice([25, 40, 60, 110]))
    has_reference = random.random() < 0.75
    reference = " ".join(core) * has_reference

    def example(response: list[str], targets: dict[str, float]) -> Example:
        known = without(targets, *UNKNOWN_HEADS)
        return Example(row.question, " ".join(response), reference, row.image, known)

    told = [_retold(sentence, random) for sentence in random.sample(core, len(core))]
    examples = [example(told, RIGHT)]
    at = random.randrange(len(told))
    changed = _falsified(told[at], random)
    later = _leading(everything[len(core) :], 45)
    kind = random.random()
    if has_reference and changed and kind < 0.6:
        examples.append(example([*told[:at], changed, *told[at + 1 :]], WRONG))
    elif has_reference and later and kind < 0.85:
        # True but not in the reference, as most windows of a long response are.
        examples.append(example(later, {**PARTLY_RIGHT, "contradiction": 0}))
    elif stranger.question != row.question:
        examples.append(example(_leading(sentences(stranger.answer), 45), OFF_TOPIC))
    yield Lesson("long answers", examples)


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
