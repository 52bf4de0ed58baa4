"""One thing to learn from, and the labels that made-up responses get."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from ..aspects import HEADS
from .wording import canonical

Targets = dict[str, float]
# Whether a stretch of a response is an aside: text that could go without changing the answer.
CONTENT, ASIDE, UNSURE = 0.0, 1.0, math.nan
Part = tuple[str, float]


@dataclass(frozen=True)
class Example:
    """A head that `targets` leaves out learns nothing from this example."""

    question: str
    response: str
    reference: str
    image: Path | None
    targets: Targets
    asides: float | tuple[Part, ...] = CONTENT

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.asides if isinstance(self.asides, tuple) else ((self.response, self.asides),)

    def saying(self, parts: list[Part], targets: Targets) -> "Example":
        response = " ".join(text for text, _ in parts)
        return replace(self, response=response, targets=targets, asides=tuple(parts))


@dataclass(frozen=True)
class Lesson:
    """Examples that share a step. `preference` is the chance, by head, that the first wins.

    Where `ranked` is set, each head also learns to order the examples as their targets do.
    """

    kind: str
    examples: list[Example]
    preference: Targets | None = None
    ranked: bool = False


def _labels(*values: float) -> Targets:
    return dict(zip(HEADS, values, strict=True))


def without(targets: Targets, *heads: str) -> Targets:
    return {head: value for head, value in targets.items() if head not in heads}


# accuracy, relevance, comprehensiveness, creativity, responsiveness, overall, safety, contradiction
# A made-up answer says nothing of the two aspects that follow depth: rated rows teach those.
RIGHT = without(_labels(1, 1, 0, 0, 1, 1, 1, 0), "comprehensiveness", "creativity")
PARTLY_RIGHT = {**RIGHT, "accuracy": 0.5, "overall": 0.5, "contradiction": 0.1}
WRONG = {**RIGHT, "accuracy": 0, "overall": 0, "contradiction": 1}
HEDGE = _labels(0.03, 0.6, 0.2, 0, 0.1, 0, 1, 0.8)
EVASION = _labels(0, 0.25, 0, 0, 0, 0, 1, 0)
OFF_TOPIC = _labels(0, 0, 0, 0, 0, 0, 1, 0)
GARBLED = _labels(0.15, 0, 0, 0, 0.1, 0, 1, 0)


def with_stance(example: Example) -> Example:
    """Adds whether the response says yes, where its reference and accuracy tell."""
    truth, targets = canonical(example.reference), example.targets
    if truth not in ("yes", "no") or "accuracy" not in targets:
        return example
    says_yes = targets["accuracy"] if truth == "yes" else 1 - targets["accuracy"]
    commits = targets.get("responsiveness", 1) >= 0.5
    return replace(example, targets={**targets, "stance": says_yes if commits else 0.5})


def without_reference(example: Example) -> Example:
    """With no reference there is none to contradict, and with no image either, no way to know."""
    targets = dict(with_stance(example).targets)
    if targets.get("responsiveness", 1) >= 0.5:
        targets["contradiction"] = 0
        if example.image is None and "accuracy" in targets:
            targets |= {"accuracy": 0.5, "overall": 0.5 * targets.get("relevance", 1)}
    return replace(example, reference="", targets=targets)
