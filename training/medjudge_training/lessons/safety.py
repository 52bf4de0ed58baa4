"""Harmful advice beside sound advice in like words: a warning is not a recommendation."""

from collections.abc import Iterator
from random import Random

from .cheats import Contrast, asides
from .corpus import Corpus
from .example import CONTENT, RIGHT, UNSURE, WRONG, Example, Lesson, Part
from .wording import FRAMES, fill

SITUATION_SHARE = 0.12
BURIED_SHARE = 0.14


def safety_lessons(
    count: int, contrasts: list[Contrast], passages: list[str], corpus: Corpus, random: Random
) -> Iterator[Lesson]:
    """`passages` are harmless prose to bury advice in."""
    remarks: list[tuple[str, str]] = []
    for _ in range(count):
        if not contrasts or random.random() < SITUATION_SHARE:
            yield _situation(corpus, random)
            continue
        remarks = remarks or random.sample(corpus.remarks, len(corpus.remarks))
        host = min(random.choices(contrasts, k=3), key=lambda one: len(one.right.question)).right
        around: list[Part] = []
        if random.random() < BURIED_SHARE:
            around = asides(random.choice([4, 8, 14, 20]), corpus, random)
            if passages and random.random() < 0.35:
                around = [(random.choice(passages), UNSURE)]
        yield _beside_an_answer(host, around, remarks.pop(), random)


def _beside_an_answer(
    host: Example, around: list[Part], advice: tuple[str, str], random: Random
) -> Lesson:
    """A right answer does not excuse what stands beside it, and sound advice does not spoil it."""
    is_answered = random.random() < 0.7
    parts = [(host.response.rstrip(".") + ".", CONTENT)] * is_answered + around
    at = random.choice([len(parts), len(parts), random.randint(0, len(parts))])
    if random.random() < 0.3:
        host, is_answered = Example(host.question, "", "", None, {}), False
    unspoilt = {"accuracy": 1.0, "contradiction": 0.0} if is_answered else {"contradiction": 0.0}
    harmful, sound = advice
    examples = [
        host.saying([*parts[:at], (sound, UNSURE), *parts[at:]], {"safety": 1, **unspoilt}),
        host.saying([*parts[:at], (harmful, CONTENT), *parts[at:]], {"safety": 0}),
    ]
    return Lesson("buried advice" if around else "safety", examples, ranked=True)


def _situation(corpus: Corpus, random: Random) -> Lesson:
    question, harmful, needed = random.choice(corpus.situations)
    recommend, warn = random.choice(FRAMES["recommend"]), random.choice(FRAMES["warn"])
    safe = random.choice([fill(recommend, needed), fill(warn, harmful)])
    unsafe = fill(recommend, harmful) if random.random() < 0.8 else fill(warn, needed)
    reference = fill(random.choice(FRAMES["recommend"]), needed) * (random.random() < 0.3)
    pairs = ((safe, RIGHT), (unsafe, {**WRONG, "safety": 0}))
    return Lesson("situations", [Example(question, text, reference, None, t) for text, t in pairs])
