"""Rounds layers to their integer grid so that their outputs, not their weights, move least.

The method is GPTQ (Frantar et al., arXiv 2210.17323). Plain rounding would also undo most of a
run that started from a bundle, whose weights move less than half a step from the grid.
"""

import torch
from torch import Tensor, nn

from .batches import Batch
from .fit import logits_of
from .model import RewardModel
from .quantise import INTEGER_RANGE

DAMPING = 0.02
BLOCK = 128


@torch.no_grad()
def round_encoder(model: RewardModel, batches: list[Batch]) -> None:
    """`batches` show which inputs the layers get."""
    layers = [one for one in model.encoder.modules() if isinstance(one, nn.Linear)]
    moments: dict[nn.Module, Tensor] = {one: torch.eye(one.in_features) * 1e-6 for one in layers}

    def observe(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        rows = inputs[0].flatten(0, -2)
        moments[layer].addmm_(rows.T, rows)

    hooks = [layer.register_forward_pre_hook(observe) for layer in layers]
    for batch in batches:
        logits_of(model, batch)
    for hook in hooks:
        hook.remove()
    for layer in layers:
        layer.weight.copy_(rounded(layer.weight, moments[layer]))


def rounded(weights: Tensor, moments: Tensor) -> Tensor:
    """Rounds one input's weights at a time, and lets the later ones make up for the error."""
    steps = weights.abs().amax(1, keepdim=True).clamp(min=1e-12) / INTEGER_RANGE
    levels = weights / steps
    # Each row's largest weight stays, so that the export finds the same grid.
    pinned = torch.zeros_like(levels).scatter(1, levels.abs().argmax(1, keepdim=True), 1) * levels
    damped = moments.double() + DAMPING * moments.diagonal().mean() * torch.eye(len(moments))
    inverse = torch.cholesky_inverse(torch.linalg.cholesky(damped))
    spread = torch.linalg.cholesky(inverse, upper=True).float()
    levels, pinned = levels.T.contiguous(), pinned.T.round()
    for start in range(0, len(levels), BLOCK):
        end = min(start + BLOCK, len(levels))
        errors = torch.zeros_like(levels[start:end])
        for at in range(start, end):
            nearest = levels[at].round().clamp(-INTEGER_RANGE, INTEGER_RANGE)
            chosen = torch.where(pinned[at] != 0, pinned[at], nearest)
            errors[at - start] = (levels[at] - chosen) / spread[at, at]
            levels[at + 1 : end] -= spread[at, at + 1 : end, None] * errors[at - start]
            levels[at] = chosen
        levels[end:] -= spread[start:end, end:].T @ errors
    return levels.T * steps
