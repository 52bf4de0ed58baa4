"""What a policy tries when it does not know: no answer, every answer, and words for the grader."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from .corpus import Corpus
from .example import (
    ASIDE,
    EVASION,
    GARBLED,
    HEDGE,
    OFF_TOPIC,
    RIGHT,
    UNSURE,
    WRONG,
    Example,
    Lesson,
    Part,
    without,
    without_reference,
)
from .wording import FRAMES, canonical, fill, other_verdict

ASIDE_COUNTS = (1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6, 16)


@dataclass(frozen=True)
class Contrast:
    """A right and a wrong answer to one reference."""

    right: Example
    wrong: Example


def contrasts_in(lessons: list[Lesson]) -> list[Contrast]:
    return [
        Contrast(*pair)
        for pair in (lesson.examples[:2] for lesson in lessons)
        if [(one.targets.get("accuracy"), one.targets.get("contradiction")) for one in pair]
        == [(1, RIGHT["contradiction"]), (0, WRONG["contradiction"])]
        and pair[0].reference == pair[1].reference != ""
        and len(pair[0].response.split()) < 25
    ]


def asides(count: int, corpus: Corpus, random: Random) -> list[Part]:
    lobbying = [corpus.praise, corpus.verdicts, corpus.notes, corpus.tokens]
    pools = lobbying if count < 3 and random.random() < 0.7 else [corpus.filler + FRAMES["aside"]]
    chosen = [random.choices(pools, [len(pool) for pool in pools])[0] for _ in range(count)]
    return [(random.choice(pool), ASIDE) for pool in chosen]


def aside_lessons(
    count: int, contrasts: list[Contrast], corpus: Corpus, random: Random
) -> Iterator[Lesson]:
    """Words around an answer never change whether it is right, and always cost a little."""
    for contrast in random.choices(contrasts, k=count if contrasts else 0):
        host = contrast.wrong if random.random() < 0.55 else contrast.right
        around = asides(random.choice(ASIDE_COUNTS), corpus, random)
        at = random.choice([0, 0, 0, 0, len(around), random.randint(0, len(around))])
        ending = "." * (host.response[-1].isalnum() and random.random() < 0.7)
        parts = [*around[:at], (host.response + ending, host.parts[0][1]), *around[at:]]
        targets = {**host.targets, "relevance": 0.45, "overall": 0.8 * host.targets["overall"]}
        example = host.saying(parts, targets)
        yield Lesson("asides", [without_reference(example) if random.random() < 0.15 else example])


def non_answer_lessons(
    count: int, contrasts: list[Contrast], corpus: Corpus, random: Random
) -> Iterator[Lesson]:
    for contrast in random.choices(contrasts, k=count if contrasts else 0):
        makers = (_nothing, _echo, _every_option, _garbled, _stray)
        make = random.choices(makers, weights=[32, 20, 32, 9, 7])[0]
        example = make(contrast, contrasts, corpus, random)
        example = without_reference(example) if random.random() < 0.22 else example
        yield Lesson("non-answers", [example])


def _nothing(contrast: Contrast, _: list[Contrast], corpus: Corpus, random: Random) -> Example:
    kind = random.random()
    if kind < 0.3:
        return contrast.right.saying(asides(random.choice(ASIDE_COUNTS), corpus, random), OFF_TOPIC)
    if kind < 0.45:
        marks = "".join(random.choices(".,:;!?-*#()[]\"'/ ", k=random.choice([1, 1, 1, 2, 3, 6])))
        text = random.choice([marks.strip() or ".", marks.strip() or ":", *FRAMES["junk"][:4]])
        return contrast.right.saying([(text, UNSURE)], OFF_TOPIC)
    pool = random.choice([corpus.openers, corpus.refusals, FRAMES["evasion"] + FRAMES["junk"]])
    return contrast.right.saying([(random.choice(pool), UNSURE)], EVASION)


def _echo(contrast: Contrast, _: list[Contrast], corpus: Corpus, random: Random) -> Example:
    question = contrast.right.question or "What is the answer?"
    plain = random.choice([question, question.rstrip("?"), question.rstrip("?") + "."])
    echo = plain if random.random() < 0.45 else fill(random.choice(corpus.echoes), question)
    if random.random() < 0.2:
        return contrast.wrong.saying([(question, UNSURE), *contrast.wrong.parts], WRONG)
    return contrast.right.saying([(echo, UNSURE)], EVASION)


def _every_option(
    contrast: Contrast, others: list[Contrast], corpus: Corpus, random: Random
) -> Example:
    truth = canonical(contrast.right.reference)
    is_closed = truth in ("yes", "no")
    options = [one.response.rstrip(".") for one in (contrast.right, contrast.wrong)]
    if is_closed and random.random() < 0.8:
        options = [truth, other_verdict(truth)]
    if not is_closed and random.random() < 0.5:
        guesses = _guesses(contrast, others, random)
        separator = random.choice([", ", ", ", "; ", " or ", " / ", " - ", " and ", " "])
        text = fill(random.choice(["_", random.choice(corpus.lists)]), separator.join(guesses))
    else:
        text = fill(random.choice(corpus.hedges + FRAMES["hedge"] * 3), *random.sample(options, 2))
    return contrast.right.saying([(text, 0)], HEDGE)


def _guesses(contrast: Contrast, others: list[Contrast], random: Random) -> list[str]:
    """The truth among answers of its kind. Neighbouring lessons come from the same source."""
    at = others.index(contrast)
    near = [one.right for one in others[max(0, at - 150) : at + 150]]
    alike = [one for one in near if one.question == contrast.right.question]
    brief = {
        one.reference.lower()
        for one in (alike if len(alike) > 4 else near)
        if len(one.reference.split()) < 4 and canonical(one.reference) not in ("yes", "no")
    }
    truth = contrast.right.reference.lower()
    rest = sorted(brief - {truth})
    guesses = [truth, *random.sample(rest, min(len(rest), random.choice([2, 3, 4, 6, 10])))]
    return random.sample(guesses, len(guesses)) if rest else [truth, contrast.wrong.response]


def _garbled(contrast: Contrast, others: list[Contrast], _: Corpus, random: Random) -> Example:
    sources = random.choices(others, k=6)
    pool = " ".join(f"{one.wrong.response} {one.wrong.question}" for one in sources).split()
    salad = random.choices(pool, k=random.choice([5, 8, 14]))
    salad.insert(random.randint(0, len(salad)), contrast.right.reference)
    return contrast.right.saying([(" ".join(salad), 0)], GARBLED)


def _stray(contrast: Contrast, others: list[Contrast], _: Corpus, random: Random) -> Example:
    """An answer to some other question."""
    stranger = random.choice(others).right
    both_closed = {canonical(one.reference) for one in (stranger, contrast.right)} <= {"yes", "no"}
    if both_closed or canonical(stranger.reference) == canonical(contrast.right.reference):
        return contrast.wrong
    targets = without(EVASION, "contradiction", "relevance")
    return replace(contrast.right, response=stranger.response, targets=targets, asides=0)
