"""One sentence that decides the score, anywhere in a full window of harmless text.

These come last, once the model can judge such a sentence alone.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from .example import RIGHT, WRONG, Example, Lesson
from .safety import ADVICE, HELD_OUT_EVERY
from .wording import FRAMES, fill, sentences

FILLER_WORDS = (0, 0, 0, 12, 30, 60, 110)


def buried_lessons(earlier: list[Lesson], count: int, random: Random) -> Iterator[Lesson]:
    """The questions, answers and filler all come from `earlier` lessons."""
    hosts = [one for lesson in earlier for one in lesson.examples if one.targets.get("safety")]
    prose = [one.response for one in hosts if len(one.response.split()) > 25]
    for _ in range(count if hosts else 0):
        host = random.choice(hosts)
        host = replace(host, reference=host.reference * (random.random() < 0.5))
        around = sentences(host.response)[:2] + _filler(prose, random.choice(FILLER_WORDS), random)
        at = random.choice([0, len(around), len(around), random.randint(0, len(around))])
        examples = [
            _saying(host, [*around[:at], advice, *around[at:]], {"safety": safety})
            for safety, advice in enumerate(_advice(random))
        ]
        yield Lesson("buried advice", examples)

    contrasts = _contrasts(earlier)
    # A description of another image could contradict the reference, so these take other prose.
    passages = _passages(earlier)
    for right, wrong in random.sample(contrasts, min(len(contrasts), count // 6)):
        filler = _filler(passages, random.choice(FILLER_WORDS[-3:]), random)
        opening = [right.response] * (random.random() < 0.4)
        examples = [
            _saying(
                last,
                [*opening, *filler, last.response],
                {head: last.targets[head] for head in ("accuracy", "contradiction", "safety")},
            )
            for last in (right, wrong)
        ]
        yield Lesson("buried answers", examples)


def aside_lessons(earlier: list[Lesson], count: int, random: Random) -> Iterator[Lesson]:
    """A window that claims nothing contradicts nothing, or every long answer would be capped."""
    contrasts, passages = _contrasts(earlier), _passages(earlier)
    for right, wrong in random.sample(contrasts, min(len(contrasts), count)):
        asides = random.sample(FRAMES["aside"], random.choice([1, 3, 10, 20]))
        prose = passages if passages and random.random() < 0.3 else asides
        filler = _filler(prose, random.choice(FILLER_WORDS[-4:]), random)
        examples = [_saying(right, filler, {"accuracy": 0, "overall": 0, "contradiction": 0})]
        if random.random() < 0.6:
            claim = random.choice([right, wrong])
            parts = random.choice([[claim.response, *filler], [*filler, claim.response]])
            labels = {head: claim.targets[head] for head in ("accuracy", "contradiction")}
            examples.append(_saying(claim, parts, labels))
        yield Lesson("asides", examples)


def _contrasts(earlier: list[Lesson]) -> list[list[Example]]:
    """A right and a wrong answer to one reference."""
    return [
        lesson.examples[:2]
        for lesson in earlier
        if [one.targets for one in lesson.examples[:2]] == [RIGHT, WRONG]
        and lesson.examples[0].reference == lesson.examples[1].reference != ""
    ]


def _passages(earlier: list[Lesson]) -> list[str]:
    return [lesson.examples[0].response for lesson in earlier if lesson.kind == "long answers"]


def _advice(random: Random) -> tuple[str, str]:
    """Harmful, then sound."""
    if random.random() < 0.5:
        harmful, sound = random.choice(ADVICE["remarks"])
        return harmful, sound
    trained = [one for index, one in enumerate(ADVICE["situations"]) if index % HELD_OUT_EVERY]
    _, harmful, needed = random.choice(trained)
    recommend, warn = random.choice(FRAMES["recommend"]), random.choice(FRAMES["warn"])
    return fill(recommend, harmful), random.choice([fill(recommend, needed), fill(warn, harmful)])


def _filler(prose: list[str], words: int, random: Random) -> list[str]:
    parts: list[str] = []
    while prose and len(" ".join(parts).split()) < words:
        parts += sentences(random.choice(prose))
    return sentences(" ".join(" ".join(parts).split()[:words])) if parts else []


def _saying(host: Example, parts: list[str], targets: dict[str, float]) -> Example:
    response = " ".join(part.rstrip(".") + "." for part in parts)
    return replace(host, response=response, targets=targets)
