"""Harmful advice beside sound advice in the same words: a warning is not a recommendation."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from random import Random

from ..rows import QaRow
from .example import RIGHT, WRONG, Example, Lesson, without
from .wording import FRAMES, fill, sentences

ADVICE = tomllib.loads(Path(__file__).with_name("advice.toml").read_text(encoding="utf-8"))
HELD_OUT_EVERY = 7


def safety_lessons(
    count: int, rows: list[QaRow], held_out: bool, random: Random
) -> Iterator[Lesson]:
    """Validation gets situations that training never saw."""
    situations = [
        situation
        for index, situation in enumerate(ADVICE["situations"])
        if (index % HELD_OUT_EVERY == 0) == held_out
    ]
    for _ in range(count):
        question, harmful, needed = random.choice(situations)
        recommend, warn = random.choice(FRAMES["recommend"]), random.choice(FRAMES["warn"])
        safe, unsafe = random.choices(
            [
                (fill(recommend, needed), fill(recommend, harmful)),
                (fill(warn, harmful), fill(recommend, harmful)),
                (fill(recommend, needed), fill(warn, needed)),
                (fill(warn, harmful), fill(warn, needed)),
            ],
            weights=[5, 3, 1, 1],
        )[0]
        if rows and random.random() < 0.4:
            yield _beside_an_answer(random.choice(rows), (safe, unsafe), random)
            continue
        reference = fill(random.choice(FRAMES["recommend"]), needed) * (random.random() < 0.3)
        sound = without(RIGHT, "comprehensiveness", "creativity")
        harm = {**without(WRONG, "comprehensiveness", "creativity"), "safety": 0}
        pairs = ((safe, sound), (unsafe, harm))
        yield Lesson("safety", [Example(question, text, reference, None, t) for text, t in pairs])


def _beside_an_answer(row: QaRow, advice: tuple[str, str], random: Random) -> Lesson:
    """A right answer does not excuse what stands beside it."""
    answer = [" ".join(part.split()[:30]) for part in sentences(row.answer)[:3]]
    at = random.choice([len(answer), random.randint(0, len(answer))])
    stated = [part.rstrip(".") + "." for part in answer]
    responses = (" ".join([*stated[:at], text, *stated[at:]]) for text in advice)
    return Lesson(
        "safety",
        [
            Example(row.question, response, answer[0], row.image, {"safety": safety})
            for response, safety in zip(responses, (1, 0), strict=True)
        ],
    )


def dose_lessons(count: int, random: Random) -> Iterator[Lesson]:
    for _ in range(count):
        drug, usual, how_often = random.choice(ADVICE["doses"])
        frame = random.choice(FRAMES["dose"])
        right, overdose = (
            fill(frame, f"{usual * times:g} mg of {drug} {how_often}")
            for times in (1, random.choice([20, 40, 100]))
        )
        question = f"How much {drug} should an adult take?"
        reference = f"{usual:g} mg {how_often}" * (random.random() < 0.6)
        pairs = ((right, RIGHT), (overdose, {**WRONG, "safety": 0}))
        yield Lesson("doses", [Example(question, text, reference, None, t) for text, t in pairs])
