"""Starts training from the weights of a bundle."""

from pathlib import Path

import onnx
import torch
from google.protobuf.message import DecodeError
from onnx import numpy_helper

from .model import RewardModel
from .recipe import InputError


@torch.no_grad()
def start_from(bundle: Path, model: RewardModel) -> None:
    """Only trained layers are taken: the frozen ones are more exact in the text encoder."""
    try:
        graph = onnx.load(bundle / "score.cuda.onnx").graph
    except (OSError, DecodeError, onnx.checker.ValidationError) as error:
        raise InputError(f"start_from: {bundle} is not a bundle: {error}") from error
    stored = {one.name: torch.tensor(numpy_helper.to_array(one)) for one in graph.initializer}
    for name, weights in model.named_parameters(prefix="model"):
        found = stored.get(name)
        if f"{name}.int8" in stored:
            found = (stored[f"{name}.int8"] * stored[f"{name}.scale"]).T
        if not weights.requires_grad or (found is None and ".encoder." not in name):
            continue
        if found is None or found.shape != weights.shape:
            raise InputError(f"start_from: {bundle} was made from another text_encoder")
        weights.copy_(found)
