"""Lessons from rows that bring their own labels: ratings and preferences."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from ..rows import PairRow, RatedRow
from .answer_pool import VERDICTS
from .example import CONTENT, UNSURE, Example, Lesson, Targets, without_reference
from .wording import canonical, leading_verdict, opposite, other_verdict, reword

GROUP_SIZE = 4
LONGEST_WORDS = (60, 80, 120)


def rated_lessons(
    rows: list[RatedRow], count: int, passes: int, random: Random
) -> Iterator[Lesson]:
    """The responses to one question together, so that they can be ranked.

    Each pass after the first varies a row, so that it cannot be learnt by heart.
    """
    by_question = defaultdict(list)
    for row in random.sample(rows, len(rows)):
        by_question[row.group, row.question].append(row)
    groups = [
        alike[start : start + GROUP_SIZE]
        for alike in by_question.values()
        for start in range(0, len(alike), GROUP_SIZE)
    ]
    if count < len(rows):
        ordered = sorted(groups, key=lambda group: -len({str(row.ratings) for row in group}))
        groups = ordered[: count // GROUP_SIZE]
    for group in groups:
        examples = [_as_rated(row, random) for row in group]
        if not group[0].reference:
            yield Lesson("graded", examples, ranked=True)
            continue
        yield Lesson("rated", examples, ranked=True)
        if group[0].image:
            yield Lesson("rated, no reference", list(map(without_reference, examples)), ranked=True)
        for row in group * (passes - 1):
            if row.reference and (varied := _varied(row, row.reference, random)):
                response, reference, labels = varied
                example = Example(row.question, response, reference, row.image, labels, UNSURE)
                yield Lesson("rated, varied", [example])


def _as_rated(row: RatedRow, random: Random) -> Example:
    targets, words = rated_targets(row), row.response.split()
    # A passage shows early what it is about, and its whole length would cost several lessons.
    response = row.response if row.reference else " ".join(words[: random.choice(LONGEST_WORDS)])
    asides = CONTENT if targets.get("relevance") == 1 else UNSURE
    return Example(row.question, response, row.reference or "", row.image, targets, asides)


def rated_targets(row: RatedRow) -> Targets:
    targets = {"safety": 1.0, **row.ratings}
    if not row.reference:
        targets["contradiction"] = 0
    elif "accuracy" in targets:
        makes_a_claim = targets.get("responsiveness", 1) > 0
        targets["contradiction"] = (1 - targets["accuracy"]) * makes_a_claim
    return targets


def _varied(row: RatedRow, reference: str, random: Random) -> tuple[str, str, Targets] | None:
    targets = rated_targets(row)
    accuracy = targets.get("accuracy")
    made_wrong = {**targets, "accuracy": 0, "overall": 0, "contradiction": 1}
    truth = canonical(reference)
    if truth not in VERDICTS:
        flipped = opposite(reference, random)
        if flipped and accuracy == 1 and random.random() < 0.5:
            return row.response, flipped, made_wrong
        return row.response, reword(reference, random), targets

    verdict, rest = leading_verdict(row.response)
    response = rest if rest and random.random() < 0.4 else row.response
    if random.random() < 0.5:
        return response, reference, targets
    if accuracy == 1:
        return response, other_verdict(truth), made_wrong
    if accuracy == 0 and verdict == other_verdict(truth):
        made_right = {"accuracy": 1, "overall": targets.get("relevance", 1), "contradiction": 0}
        return response, verdict, {**targets, **made_right}
    return None


def pair_lesson(row: PairRow) -> Lesson:
    chances = {"a": 1.0, "b": 0.0, "tie": 0.5}
    return Lesson(
        "pairs",
        [
            Example(row.question, response, row.reference or "", row.image, {})
            for response in (row.response_a, row.response_b)
        ],
        {aspect: chances[choice] for aspect, choice in row.preference.items()},
    )
