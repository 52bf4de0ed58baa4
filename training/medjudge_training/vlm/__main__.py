"""medjudge-train-vlm tune PROMPTS --out FOLDER, and medjudge-train-vlm export MODEL --out FOLDER"""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

import torch

from ..recipe import InputError
from .base import load, require_local, see_one_square
from .examples import read_examples
from .export import export

DEFAULT_BASE = "HuggingFaceTB/SmolVLM-256M-Instruct"


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if options.threads:
        torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        report = options.run(options)
    except (InputError, OSError) as error:
        sys.exit(f"medjudge-train-vlm: {error}")
    except ModuleNotFoundError as error:
        sys.exit(f"medjudge-train-vlm: {error}; install medjudge-training[vlm]")
    print(json.dumps(report))


def _export(options: argparse.Namespace) -> dict[str, Any]:
    model, processor = load(options.model)
    require_local(model, options.model)
    side = options.image_side or processor.image_processor.max_image_size["longest_edge"]
    see_one_square(model, processor, side)
    return {"gap_from_pytorch": export(model, processor, options.out)}


def _tune(options: argparse.Namespace) -> dict[str, Any]:
    from .tune import Plan, tune

    examples = read_examples(options.prompts)
    side = examples[0].image_side
    # The vlm judge serves float32, and merging in bfloat16 would round small updates away.
    is_halved = not side and torch.cuda.is_available() and torch.cuda.is_bf16_supported()
    model, processor = load(options.base, torch.bfloat16 if is_halved else torch.float32)
    if side:
        require_local(model, options.base)
        see_one_square(model, processor, side)
    plan = Plan(**{field.name: getattr(options, field.name) for field in fields(Plan)})
    model, report = tune(model, processor, examples, plan, options.out)
    # Before the export, so that a failure there costs no training.
    merged = options.out / "pytorch" if side else options.out
    model.save_pretrained(merged)
    processor.save_pretrained(merged)
    if side:
        report["gap_from_pytorch"] = export(model, processor, options.out)
    return report


def _within(kind: Callable[[str], float], low: float, high: float = 1e9) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:g} to {high:g}")
        return kind(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="medjudge-train-vlm", description="Tune or export a vision-language judge."
    )
    commands = parser.add_subparsers(required=True)
    tuning = commands.add_parser("tune", help="SFT, then DPO, with LoRA; then merge and export")
    tuning.set_defaults(run=_tune)
    tuning.add_argument("prompts", type=Path, help="the folder that `medjudge prompts` wrote")
    for flag, kind, default, meaning in (
        ("--base", str, DEFAULT_BASE, "a folder or a hub name"),
        ("--rank", _within(int, 1), 16, "LoRA's rank"),
        ("--epochs", _within(float, 0.001), 1, "for each stage"),
        ("--batch-size", _within(int, 1), 8, "prompts to a step"),
        ("--sft-rate", _within(float, 0, 1), 2e-4, "SFT's learning rate"),
        ("--dpo-rate", _within(float, 0, 1), 2e-5, "DPO's learning rate"),
        ("--dpo-share", _within(float, 0, 1), 0.5, "of the prompts; SFT takes the rest"),
        ("--beta", _within(float, 0.001), 0.1, "how closely DPO keeps to the SFT model"),
        ("--seed", _within(int, 0), 0, "for the split, the order and LoRA's first weights"),
    ):
        tuning.add_argument(
            flag, type=kind, default=default, help=f"{meaning} (default: {default})"
        )

    exporting = commands.add_parser("export", help="write SmolVLM as ONNX, for the vlm judge")
    exporting.set_defaults(run=_export)
    exporting.add_argument("model", help="a folder or a hub name")
    exporting.add_argument(
        "--image-side", type=_within(int, 1), help="the judge's default (default: the model's own)"
    )
    for command in (tuning, exporting):
        command.add_argument("--out", type=Path, required=True, help="the model's folder")
        command.add_argument("--threads", type=_within(int, 1), help="CPU threads (default: all)")
    return parser


if __name__ == "__main__":
    main()
