"""Makes `accuracy` and `overall` mean what they say, on rated responses of held-out patients."""

import torch
from torch import Tensor, nn

from .aspects import HEADS
from .batches import Batch
from .fit import logits_of
from .model import RewardModel

KINDS = ("rated, no reference", "rated")
# Holds the scale near 1 and the shift near 0, with the weight of a few responses.
CAUTION = 2.0


def calibrate(model: RewardModel, batches: list[Batch]) -> None:
    rated = [batch for batch in batches if any(one.kind in KINDS for one in batch.lessons)]
    if not rated:
        return
    with torch.no_grad():
        logits = torch.cat([logits_of(model, batch)[0] for batch in rated])
    targets = torch.cat([batch.targets for batch in rated])
    kinds = [lesson.kind for batch in rated for lesson in batch.lessons for _ in lesson.examples]
    for has_reference, kind in enumerate(KINDS):
        for head in map(HEADS.index, ("accuracy", "overall")):
            rows = torch.tensor([one == kind for one in kinds]) & ~targets[:, head].isnan()
            fitted = _scale_and_shift(logits[rows, head], targets[rows, head])
            model.calibration[has_reference, :, head] = fitted


def _scale_and_shift(logits: Tensor, targets: Tensor) -> Tensor:
    unchanged = torch.tensor([1.0, 0.0])
    fitted = unchanged.clone().requires_grad_()
    optimizer = torch.optim.Adam([fitted], lr=0.02)
    for _ in range(300):
        loss = nn.functional.binary_cross_entropy_with_logits(
            logits * fitted[0] + fitted[1], targets, reduction="sum"
        )
        optimizer.zero_grad()
        torch.autograd.backward(loss + CAUTION * (fitted - unchanged).square().sum())
        optimizer.step()
    return fitted.detach()
