"""Lessons as padded tensors, in batches of about equal length."""

import math
from dataclasses import dataclass
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor

from .aspects import HEADS
from .beliefs import Asked
from .lessons.example import Example, Lesson, Targets
from .tokens import PAD, Segment, Sequence, encode, lay_out

SORTED_TOGETHER = 1500


@dataclass(frozen=True)
class Batch:
    """NaN in `targets` and `preferences` means no label. `pairs` holds each pair's first row."""

    lessons: list[Lesson]
    tokens: Tensor
    segments: Tensor
    belief: Tensor
    padding: Tensor
    targets: Tensor
    pairs: list[int]
    preferences: Tensor


@dataclass(frozen=True)
class Batcher:
    tokenizer: Tokenizer
    beliefs: dict[Asked, Tensor]
    answers: int
    batch_tokens: int

    def batches(self, lessons: list[Lesson], random: Random) -> list[Batch]:
        laid_out = [(lesson, [self.sequence(one) for one in lesson.examples]) for lesson in lessons]
        random.shuffle(laid_out)
        groups: list[list[tuple[Lesson, list[Sequence]]]] = []
        for start in range(0, len(laid_out), SORTED_TOGETHER):
            rows = self.batch_tokens
            chunk = laid_out[start : start + SORTED_TOGETHER]
            for lesson, sequences in sorted(chunk, key=lambda entry: _longest(entry[1])):
                rows += len(sequences)
                if rows * _longest(sequences) > self.batch_tokens:
                    groups.append([])
                    rows = len(sequences)
                groups[-1].append((lesson, sequences))
        random.shuffle(groups)
        return [self._collate(group) for group in groups]

    def sequence(self, example: Example) -> Sequence:
        texts = (example.question, example.response, example.reference)
        return lay_out(*(encode(self.tokenizer, text) for text in texts))

    def _collate(self, group: list[tuple[Lesson, list[Sequence]]]) -> Batch:
        lessons = [lesson for lesson, _ in group]
        examples = [example for lesson in lessons for example in lesson.examples]
        sequences = [sequence for _, sequences in group for sequence in sequences]
        width = _longest(sequences)
        gaps = [width - len(sequence.tokens) for sequence in sequences]
        padded = list(zip(sequences, gaps, strict=True))
        pairs, preferences, row = [], [], 0
        for lesson in lessons:
            if lesson.preference:
                pairs.append(row)
                preferences.append(_by_head(lesson.preference))
            row += len(lesson.examples)
        blind = torch.zeros(self.answers)
        return Batch(
            lessons=lessons,
            tokens=torch.tensor([one.tokens + [PAD] * gap for one, gap in padded]),
            segments=torch.tensor([one.segments + [Segment.FRAME] * gap for one, gap in padded]),
            belief=torch.stack(
                [self.beliefs[one.image, one.question] if one.image else blind for one in examples]
            ),
            padding=torch.arange(width) >= width - torch.tensor(gaps)[:, None],
            targets=torch.tensor([_by_head(example.targets) for example in examples]),
            pairs=pairs,
            preferences=torch.tensor(preferences).reshape(-1, len(HEADS)),
        )


def _longest(sequences: list[Sequence]) -> int:
    return max(len(sequence.tokens) for sequence in sequences)


def _by_head(targets: Targets) -> list[float]:
    return [float(targets.get(head, math.nan)) for head in HEADS]
