"""Fits the answer prior, and gives each lesson the belief that a new patient would get."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor

from .answer_prior import FOLDS, AnswerPrior, PriorInputs, Sighting, fit_prior
from .image_tower import ImageTop
from .lessons.answer_pool import VERDICTS
from .lessons.course import Sources
from .lessons.wording import are_distinct, canonical
from .rows import QaRow, RatedRow

Asked = tuple[Path, str]
# Answers of these types describe the whole image, so each also settles "is this ...?".
WHOLE_IMAGE_TYPES = ("modality", "plane", "diagnosis")
IS_THIS = ("is this a {}?", "is this {} image?", "is this image {}?", "was this taken in {}?")


@dataclass(frozen=True)
class Beliefs:
    top: ImageTop
    prior: AnswerPrior
    about: dict[Asked, Tensor]


def sightings_in(sources: Sources, seed: int) -> list[Sighting]:
    random = Random(seed)
    found: dict[Asked, Sighting] = {}
    for source, rows in sources:
        for row in rows:
            answer = row.reference if isinstance(row, RatedRow) else getattr(row, "answer", None)
            if row.image and answer:
                sighting = Sighting(row.image, row.question, canonical(answer), source.prior_weight)
                found[row.image, row.question] = sighting
        for sighting in _implied([row for row in rows if isinstance(row, QaRow)], random):
            found.setdefault((sighting.image, sighting.question), sighting)
    return list(found.values())


def _implied(rows: list[QaRow], random: Random) -> Iterator[Sighting]:
    by_type = defaultdict(list)
    for row in rows:
        if row.question_type in WHOLE_IMAGE_TYPES and canonical(row.answer) not in VERDICTS:
            by_type[row.question_type].append(row)
    for alike in by_type.values():
        for row in alike:
            frame, other = random.choice(IS_THIS), random.choice(alike).answer
            if row.image and are_distinct(row.answer, other):
                yield Sighting(row.image, frame.format(canonical(row.answer)), "yes", 0.5)
                yield Sighting(row.image, frame.format(canonical(other)), "no", 0.5)


def fit_beliefs(
    sources: Sources, sightings: list[Sighting], asked: set[Asked], inputs: PriorInputs
) -> Beliefs:
    fold_of = {row.image: int(row.draw("fold") * FOLDS) for _, rows in sources for row in rows}
    about = {}
    # The last fit, in which no fold is left out, is the one that ships and that validation sees.
    for fold in range(FOLDS + 1):
        others = [one for one in sightings if fold_of[one.image] != fold]
        top, prior = fit_prior(others, inputs)
        with torch.no_grad():
            for image, question in asked:
                if fold_of.get(image, FOLDS) == fold:
                    embedding = top(inputs.features[image][None])
                    about[image, question] = prior.belief(
                        embedding, inputs.questions[question][None]
                    )[0]
    return Beliefs(top, prior, about)
