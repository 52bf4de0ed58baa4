"""Pair accuracy on held-out patients, and the calibration of /compare."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import torch
from tqdm import tqdm

from .aspects import ASPECTS, HEADS, reward
from .batches import Batch
from .fit import logits_of
from .lessons.example import Lesson, Targets
from .model import RewardModel

SHARPNESSES = [step / 2 for step in range(2, 41)]


@dataclass(frozen=True)
class Margin:
    """How far the better response of a pair scored above the worse one."""

    kind: str
    aspect: str
    value: float


@torch.no_grad()
def margins_of(model: RewardModel, batches: list[Batch]) -> list[Margin]:
    margins: list[Margin] = []
    for batch in tqdm(batches, desc="validation"):
        rows = iter(logits_of(model, batch)[0][:, : len(HEADS)].sigmoid().tolist())
        for lesson in batch.lessons:
            scores = [dict(zip(HEADS, next(rows), strict=True)) for _ in lesson.examples]
            margins += _margins(lesson, [{**heads, "reward": reward(heads)} for heads in scores])
    return margins


def _margins(lesson: Lesson, scores: list[Targets]) -> Iterator[Margin]:
    labels = [example.targets for example in lesson.examples]
    if lesson.preference:
        labels = [lesson.preference, {name: 1 - won for name, won in lesson.preference.items()}]
    for a, b in combinations(range(len(labels)), 2):
        for aspect in ("reward", *ASPECTS):
            label = "overall" if aspect == "reward" else aspect
            if label in labels[a] and label in labels[b] and labels[a][label] != labels[b][label]:
                sign = 1 if labels[a][label] > labels[b][label] else -1
                yield Margin(lesson.kind, aspect, sign * (scores[a][aspect] - scores[b][aspect]))


def pair_accuracies(margins: list[Margin]) -> dict[str, dict[str, float]]:
    wins = defaultdict(list)
    for margin in margins:
        wins[f"{margin.kind}: {margin.aspect}"].append((margin.value > 0) + (margin.value == 0) / 2)
    return {
        name: {"accuracy": round(sum(won) / len(won), 3), "pairs": len(won)}
        for name, won in sorted(wins.items())
    }


def sharpness(margins: list[Margin]) -> dict[str, float]:
    """For each aspect, the k for which sigmoid(k * (a - b)) best predicts that a is better."""
    fitted = {}
    for aspect in ("reward", *ASPECTS):
        own = [margin for margin in margins if margin.aspect == aspect]
        # Real responses where there are any: made-up pairs are easier.
        real = [margin for margin in own if margin.kind.startswith(("rated", "pairs"))]
        values = torch.tensor([margin.value for margin in real or own])
        losses = [float(torch.nn.functional.softplus(-k * values).sum()) for k in SHARPNESSES]
        fitted[aspect] = SHARPNESSES[losses.index(min(losses))]
    return fitted
