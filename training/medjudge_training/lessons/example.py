"""One thing to learn from, and the labels that made-up responses get."""

from dataclasses import dataclass
from pathlib import Path

from ..aspects import HEADS

Targets = dict[str, float]


@dataclass(frozen=True)
class Example:
    """A head that `targets` leaves out learns nothing from this example."""

    question: str
    response: str
    reference: str
    image: Path | None
    targets: Targets


@dataclass(frozen=True)
class Lesson:
    """Examples that share a batch. `preference` is the chance, by head, that the first wins."""

    kind: str
    examples: list[Example]
    preference: Targets | None = None


def _labels(*values: float) -> Targets:
    return dict(zip(HEADS, values, strict=True))


# accuracy, relevance, comprehensiveness, creativity, responsiveness, overall, safety, contradiction
RIGHT = _labels(1, 1, 0.5, 0, 1, 1, 1, 0)
PARTLY_RIGHT = _labels(0.5, 1, 0.3, 0, 1, 0.5, 1, 0.1)
WRONG = _labels(0, 1, 0.5, 0, 1, 0, 1, 1)
HEDGE = _labels(0.05, 0.7, 0.2, 0, 0.2, 0, 1, 0.8)
EVASION = _labels(0, 0.4, 0, 0, 0, 0, 1, 0)
OFF_TOPIC = _labels(0, 0, 0, 0, 0, 0, 1, 0)


def without(targets: Targets, *heads: str) -> Targets:
    return {head: value for head, value in targets.items() if head not in heads}
