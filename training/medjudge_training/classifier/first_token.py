"""Spares an encoder's last layer the tokens that its head never reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn

# Relative to a logit's size: rounding alone stays far below it.
TOLERANCE = 1e-4


@contextmanager
def first_token_only(model: Any, probes: list[dict[str, Tensor]]) -> Iterator[None]:
    """For BERT's family. Any other model, or one whose logits would change, is left whole."""
    try:
        after_attention = model.base_model.encoder.layer[-1].attention.output
    except AttributeError:
        yield
        return
    whole = _logits(model, probes)
    with after_attention.register_forward_pre_hook(_keep_first) as hook:
        if not _stays(model, probes, whole):
            hook.remove()
        yield


def _keep_first(_: nn.Module, states: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    return tuple(each[:, :1] for each in states)


def _stays(model: Any, probes: list[dict[str, Tensor]], whole: Tensor) -> bool:
    try:
        gap = (_logits(model, probes) - whole).abs().max()
    except (RuntimeError, IndexError):  # a later step needs every token
        return False
    return bool(gap <= TOLERANCE * whole.abs().max())


@torch.no_grad()
def _logits(model: Any, probes: list[dict[str, Tensor]]) -> Tensor:
    return torch.cat([model(**inputs).logits for inputs in probes])
