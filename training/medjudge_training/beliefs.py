"""Fits the answer prior, and gives each lesson the belief that a new patient would get."""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from .answer_prior import FOLDS, AnswerPrior, PriorInputs, fit_prior
from .image_tower import ImageTop
from .lessons.answer_pool import VERDICTS
from .lessons.course import Sources
from .sightings import Sighting

Asked = tuple[Path, str]
Prior = tuple[ImageTop, AnswerPrior]
DOUBT_STEPS = 80
DOUBT_DECAY = 15


def folds_of(sources: Sources) -> dict[Path | None, int]:
    return {row.image: int(row.draw("fold") * FOLDS) for _, rows in sources for row in rows}


def fit_priors(sources: Sources, sightings: list[Sighting], inputs: PriorInputs) -> list[Prior]:
    """One without each fold. The last leaves out none: it ships, and validation sees it."""
    fold_of = folds_of(sources)
    priors = [
        fit_prior([one for one in sightings if fold_of[one.image] != fold], inputs)
        for fold in range(FOLDS + 1)
    ]
    closed = [one for one in sightings if one.answer in VERDICTS]
    _fit_doubt(
        [[one for one in closed if fold_of[one.image] == n] for n in range(FOLDS)], priors, inputs
    )
    return priors


def _fit_doubt(unseen: list[list[Sighting]], priors: list[Prior], inputs: PriorInputs) -> None:
    """One `Doubt` for all the priors, from each one's verdicts on the fold that it never saw."""
    doubt, folds = priors[-1][1].doubt, []
    for own, (top, prior) in zip(unseen, priors, strict=False):
        prior.doubt = doubt
        if own:
            words, counted = inputs.spelt([one.question for one in own])
            with torch.no_grad():
                images = top(torch.stack([inputs.features[one.image] for one in own]))
                verdicts = prior(images, words, counted).softmax(1)[:, :2] + 1e-6
            labels = torch.tensor([[one.answer == "yes", one.weight] for one in own]).T
            folds.append(((verdicts, prior.standardised(words), counted), labels))
    optimizer = torch.optim.Adam(doubt.parameters(), lr=0.01)
    for _ in range(DOUBT_STEPS):
        loss = DOUBT_DECAY * doubt.trust.weight.square().sum()
        for seen, (truth, weights) in folds:
            loss = loss + binary_cross_entropy_with_logits(
                doubt(*seen)[:, 0], truth, weights, reduction="sum"
            )
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()


@torch.no_grad()
def beliefs_about(
    asked: set[Asked], sources: Sources, priors: list[Prior], inputs: PriorInputs
) -> dict[Asked, Tensor]:
    fold_of = folds_of(sources)
    beliefs: dict[Asked, Tensor] = {}
    for fold, (top, prior) in enumerate(priors):
        own = sorted(one for one in asked if fold_of.get(one[0], FOLDS) == fold)
        if own:
            embeddings = top(torch.stack([inputs.features[image] for image, _ in own]))
            believed = prior.belief(embeddings, *inputs.spelt([question for _, question in own]))
            beliefs.update(zip(own, believed, strict=True))
    return beliefs
