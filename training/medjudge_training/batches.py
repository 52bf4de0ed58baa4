"""Lessons as padded tensors: a batch for each step, in chunks of about equal length."""

import math
from dataclasses import dataclass
from itertools import combinations
from random import Random
from statistics import fmean

import torch
from tokenizers import Tokenizer
from torch import Tensor

from .aspects import TRAINED_HEADS
from .beliefs import Asked
from .lessons.example import Example, Lesson, Targets
from .tokens import PAD, WINDOW, Segment, Sequence, encode, lay_out

SORTED_TOGETHER = 700
# A further chunk costs about as much as this many tokens of padding.
CHUNK_COST = 70


@dataclass(frozen=True)
class Chunk:
    """`rows` are the places of its examples in the batch."""

    rows: list[int]
    tokens: Tensor
    segments: Tensor
    belief: Tensor
    padding: Tensor
    asides: Tensor


@dataclass(frozen=True)
class Batch:
    """NaN means no label. `preferences` are the chances that the first of each pair wins."""

    lessons: list[Lesson]
    chunks: list[Chunk]
    targets: Tensor
    pairs: Tensor
    preferences: Tensor


@dataclass(frozen=True)
class _LaidOut:
    example: Example
    sequence: Sequence
    asides: list[float]

    def __len__(self) -> int:
        return len(self.sequence.tokens)


@dataclass(frozen=True)
class Batcher:
    tokenizer: Tokenizer
    beliefs: dict[Asked, Tensor]
    answers: int
    batch_tokens: int

    def batches(self, lessons: list[Lesson], random: Random) -> list[Batch]:
        laid_out = [(lesson, [self._lay_out(one) for one in lesson.examples]) for lesson in lessons]
        random.shuffle(laid_out)
        groups: list[list[tuple[Lesson, list[_LaidOut]]]] = []
        room = 0
        for start in range(0, len(laid_out), SORTED_TOGETHER):
            some = laid_out[start : start + SORTED_TOGETHER]
            for lesson, rows in sorted(some, key=lambda entry: fmean(map(len, entry[1]))):
                size = sum(map(len, rows))
                if size / 2 > room:
                    groups.append([])
                    room = self.batch_tokens
                groups[-1].append((lesson, rows))
                room -= size
        random.shuffle(groups)
        return [self._collate(group) for group in groups]

    def _lay_out(self, example: Example) -> _LaidOut:
        parts = [(encode(self.tokenizer, text), label) for text, label in example.parts]
        response = [token for tokens, _ in parts for token in tokens]
        question, reference = (
            encode(self.tokenizer, text) for text in (example.question, example.reference)
        )
        sequence = lay_out(question, response, reference)
        labels = iter([label for tokens, label in parts for _ in tokens][:WINDOW])
        asides = [
            next(labels) if one == Segment.RESPONSE else math.nan for one in sequence.segments
        ]
        return _LaidOut(example, sequence, asides)

    def _collate(self, group: list[tuple[Lesson, list[_LaidOut]]]) -> Batch:
        rows: list[_LaidOut] = []
        pairs, preferences = [], []
        for lesson, own in group:
            for first, second, preference in _preferences(lesson):
                pairs.append([len(rows) + first, len(rows) + second])
                preferences.append(_by_head(preference))
            rows += own
        longest_first = sorted(range(len(rows)), key=lambda at: -len(rows[at]))
        return Batch(
            lessons=[lesson for lesson, _ in group],
            chunks=[self._chunk(rows, places) for places in _cut(longest_first, rows)],
            targets=torch.tensor([_by_head(row.example.targets) for row in rows]),
            pairs=torch.tensor(pairs, dtype=torch.long).reshape(-1, 2),
            preferences=torch.tensor(preferences).reshape(-1, len(TRAINED_HEADS)),
        )

    def _chunk(self, rows: list[_LaidOut], places: list[int]) -> Chunk:
        width = len(rows[places[0]])
        padded = [(rows[at], width - len(rows[at])) for at in places]
        asked = [(row.example.image, row.example.question) for row, _ in padded]
        blind = torch.zeros(self.answers)
        return Chunk(
            rows=places,
            tokens=torch.tensor([row.sequence.tokens + [PAD] * gap for row, gap in padded]),
            segments=torch.tensor(
                [row.sequence.segments + [Segment.FRAME] * gap for row, gap in padded]
            ),
            belief=torch.stack([self.beliefs[one, text] if one else blind for one, text in asked]),
            padding=torch.arange(width) >= torch.tensor([len(row) for row, _ in padded])[:, None],
            asides=torch.tensor([row.asides + [math.nan] * gap for row, gap in padded]),
        )


def _cut(places: list[int], rows: list[_LaidOut]) -> list[list[int]]:
    """`places` run from the longest row to the shortest."""
    savings = [
        (len(rows[places[0]]) - len(rows[place])) * (len(places) - at)
        for at, place in enumerate(places)
    ]
    if max(savings) <= CHUNK_COST:
        return [places]
    at = savings.index(max(savings))
    return _cut(places[:at], rows) + _cut(places[at:], rows)


def _preferences(lesson: Lesson) -> list[tuple[int, int, Targets]]:
    if lesson.preference:
        return [(0, 1, lesson.preference)]
    labels = [example.targets for example in lesson.examples] * lesson.ranked
    return [
        (first, second, {head: a[head] > b[head] for head in a if b.get(head, a[head]) != a[head]})
        for (first, a), (second, b) in combinations(enumerate(labels), 2)
    ]


def _by_head(targets: Targets) -> list[float]:
    return [float(targets.get(head, math.nan)) for head in TRAINED_HEADS]
