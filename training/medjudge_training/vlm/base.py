"""Loads a vision-language model, and sets it to see images as the `vlm` judge shows them."""

from typing import Any

import torch
from transformers import AutoModelForImageTextToText, AutoProcessor

from ..recipe import InputError

# What the `vlm` judge runs. Any other model is served by vLLM or SGLang, behind `upstream`.
LOCAL_TYPES = ("idefics3", "smolvlm")


def load(name: str, dtype: torch.dtype = torch.float32) -> tuple[Any, Any]:
    """The model and its processor, from a folder or a hub name."""
    try:
        processor = AutoProcessor.from_pretrained(name)
        return AutoModelForImageTextToText.from_pretrained(name, dtype=dtype), processor
    except (OSError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"{name}: cannot be loaded as a vision-language model: {cause}") from error


def require_local(model: Any, name: str) -> None:
    if model.config.model_type not in LOCAL_TYPES:
        raise InputError(
            f"{name}: is a {model.config.model_type} model, and the vlm judge runs only SmolVLM and"
            " Idefics3. Serve it with vLLM or SGLang, as an upstream judge"
        )


def see_one_square(model: Any, processor: Any, side: int) -> None:
    """Each image becomes one square of `side` pixels, and not many tiles."""
    patches, fold = side // model.config.vision_config.patch_size, model.config.scale_factor
    if patches == 0 or patches % fold:
        step = model.config.vision_config.patch_size * fold
        raise InputError(f"image_side: must be a multiple of {step} for this model, not {side}")
    images = processor.image_processor
    images.do_image_splitting = False
    images.size = type(images.size)(longest_edge=side)
    images.max_image_size = {"longest_edge": side}
    processor.image_seq_len = (patches // fold) ** 2
