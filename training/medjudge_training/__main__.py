"""python -m medjudge_training RECIPE --data FOLDER --out BUNDLE"""

import argparse
import json
import sys
from pathlib import Path

import torch

from .export import export
from .recipe import InputError, read_recipe
from .train import train
from .validate import margins_of, pair_accuracies, sharpness


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="medjudge-train", description="Train a reward model and export it as a bundle."
    )
    parser.add_argument("recipe", type=Path, help="a TOML recipe, such as recipe.toml")
    parser.add_argument("--data", type=Path, required=True, help="where the recipe's paths start")
    parser.add_argument("--out", type=Path, required=True, help="the bundle's folder")
    parser.add_argument("--run", type=Path, default=Path("runs"), help="where checkpoints go")
    parser.add_argument("--threads", type=int, help="CPU threads (default: all)")
    options = parser.parse_args()
    if options.threads:
        torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    try:
        run = train(read_recipe(options.recipe), options.data, options.run)
    except InputError as error:
        sys.exit(f"medjudge-train: {error}")
    margins = margins_of(run.model, run.validation)
    print(json.dumps({"validation": pair_accuracies(margins)}, indent=2))
    export(run, sharpness(margins), options.out)


if __name__ == "__main__":
    main()
