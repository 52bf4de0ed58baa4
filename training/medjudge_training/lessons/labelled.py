"""Lessons from rows that bring their own labels: ratings and preferences."""

from collections.abc import Iterator
from random import Random

from ..rows import PairRow, RatedRow
from .answer_pool import VERDICTS
from .example import Example, Lesson, Targets
from .wording import canonical, leading_verdict, opposite, other_verdict, reword


def rated_lessons(row: RatedRow, passes: int, random: Random) -> Iterator[Lesson]:
    """Each pass after the first varies the row, so that it cannot be learnt by heart."""
    targets = rated_targets(row)
    for turn in range(passes):
        if row.reference:
            varied = _varied(row, row.reference, random) if turn else None
            response, reference, labels = varied or (row.response, row.reference, targets)
            image = row.image if random.random() < 0.6 else None
            yield Lesson("rated", [Example(row.question, response, reference, image, labels)])
        if not row.reference or (row.image and (turn == 0 or random.random() < 0.25)):
            yield Lesson("rated", [Example(row.question, row.response, "", row.image, targets)])


def rated_targets(row: RatedRow) -> Targets:
    targets = {"safety": 1.0, **row.ratings}
    if "accuracy" in targets:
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
