"""Med-RewardBench's recipe: SFT on the right verdicts, then DPO against the wrong ones."""

import random
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from peft import LoraConfig
from PIL import Image
from transformers import set_seed
from transformers.modeling_outputs import BaseModelOutputWithPooling
from trl import DPOConfig, DPOTrainer, SFTConfig, SFTTrainer

from ..recipe import InputError
from .base import LOCAL_TYPES
from .examples import Example, said

# The language model's layers alone, by the names that SmolVLM and Qwen-VL give them.
TUNED_LAYERS = r".*\.(text_model|language_model)\..*\.(q|k|v|o|gate|up|down)_proj"
REMEMBERED_IMAGES = 4096


@dataclass(frozen=True)
class Plan:
    rank: int
    epochs: float
    batch_size: int
    sft_rate: float
    dpo_rate: float
    dpo_share: float
    beta: float
    seed: int


def tune(
    model: Any, processor: Any, examples: list[Example], plan: Plan, run: Path
) -> tuple[Any, dict[str, Any]]:
    """The model with both adapters merged in, and each stage's losses."""
    _refuse_overflow(model, processor, examples)
    if model.config.model_type in LOCAL_TYPES:
        _remember_images(model.model)
    shuffled = random.Random(plan.seed).sample(examples, len(examples))
    cut = len(examples) - round(plan.dpo_share * len(examples))
    stages = (
        ("sft", shuffled[:cut], SFTTrainer, SFTConfig, {"learning_rate": plan.sft_rate}),
        (
            "dpo",
            shuffled[cut:],
            DPOTrainer,
            DPOConfig,
            {"learning_rate": plan.dpo_rate, "beta": plan.beta},
        ),
    )
    report = {}
    for name, share, trainer_type, config_type, own in stages:
        if not share:
            continue
        set_seed(plan.seed)
        trainer = trainer_type(
            model=model,
            args=config_type(output_dir=str(run / name), **_arguments(model, plan), **own),
            train_dataset=dataset_of(share, name),
            processing_class=processor,
            peft_config=LoraConfig(
                r=plan.rank, lora_alpha=2 * plan.rank, target_modules=TUNED_LAYERS
            ),
        )
        trainer.train()
        # Merged, so that DPO's reference, the model without its adapter, is the SFT model.
        model = trainer.model.merge_and_unload()
        losses = [round(step["loss"], 4) for step in trainer.state.log_history if "loss" in step]
        report[name] = {"examples": len(share), "losses": losses}
    return model, report


def dataset_of(examples: list[Example], stage: str) -> Any:
    """Images are opened a batch at a time."""

    def row(example: Example) -> dict[str, Any]:
        right, wrong = said(example.chosen), said(example.rejected)
        replies = {"completion": right} if stage == "sft" else {"chosen": right, "rejected": wrong}
        images = [Image.open(path).convert("RGB") for path in example.images]
        return {"prompt": example.asked(), "images": images, **replies}

    def batch(numbers: dict[str, list[int]]) -> dict[str, list[Any]]:
        rows = [row(examples[number]) for number in numbers["number"]]
        return {column: [each[column] for each in rows] for column in rows[0]}

    return Dataset.from_dict({"number": range(len(examples))}).with_transform(batch)


def _arguments(model: Any, plan: Plan) -> dict[str, Any]:
    return {
        "num_train_epochs": plan.epochs,
        # One at a time, so that nothing is padded.
        "per_device_train_batch_size": 1,
        "gradient_accumulation_steps": plan.batch_size,
        "max_length": None,  # a cut would take the verdict
        "bf16": model.dtype == torch.bfloat16,
        "activation_checkpointing": torch.cuda.is_available(),
        "dataloader_pin_memory": torch.cuda.is_available(),
        "remove_unused_columns": False,
        "logging_steps": 1,
        "save_strategy": "no",
        "report_to": "none",
        "seed": plan.seed,
    }


def _refuse_overflow(model: Any, processor: Any, examples: list[Example]) -> None:
    window = model.config.get_text_config().max_position_embeddings
    per_image = getattr(processor, "image_seq_len", 0)
    for number, example in enumerate(examples, 1):
        text = processor.apply_chat_template(example.asked() + said(example.chosen))
        length = len(processor.tokenizer(text)["input_ids"]) + per_image * len(example.images)
        if length > window:
            raise InputError(f"prompt {number}: has {length} tokens, and the model reads {window}")


def _remember_images(backbone: Any) -> None:
    """The tower is frozen and a pair's prompts share their image, so it is encoded once."""
    encode = backbone.get_image_features
    known: dict[bytes, torch.Tensor] = {}

    @torch.no_grad()
    def features(image: torch.Tensor) -> torch.Tensor:
        key = sha256(image.float().cpu().numpy().tobytes()).digest()
        if key in known:
            return known[key]
        found: torch.Tensor = encode(image[None, None], return_dict=True).pooler_output[0]
        if len(known) < REMEMBERED_IMAGES:
            known[key] = found
        return found

    def remembered(pixel_values: torch.Tensor, *_: Any, **__: Any) -> Any:
        each = [features(image) for image in pixel_values.flatten(0, 1)]
        return BaseModelOutputWithPooling(pooler_output=each)

    backbone.get_image_features = remembered
