"""medjudge-train RECIPE --data FOLDER --out BUNDLE"""

import argparse
import json
import sys
from pathlib import Path

import torch

from .export import export
from .recipe import InputError, read_recipe
from .served import served_gaps
from .train import train
from .validate import margins_of, pair_accuracies, sharpness


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    if options.threads:
        torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    try:
        run = train(read_recipe(options.recipe), options.data, options.run)
        if options.compare:
            url, rows = options.compare
            report = served_gaps(run, url, Path(rows), options.every)
        else:
            margins = margins_of(run.model, run.validation)
            export(run, sharpness(margins), options.out)
            report = pair_accuracies(margins)
    except InputError as error:
        sys.exit(f"medjudge-train: {error}")
    print(json.dumps(report, indent=2))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="medjudge-train", description="Train a reward model and export it as a bundle."
    )
    parser.add_argument("recipe", type=Path, help="a TOML recipe, such as recipe.toml")
    parser.add_argument("--data", type=Path, required=True, help="where the recipe's paths start")
    parser.add_argument("--run", type=Path, default=Path("runs"), help="where checkpoints go")
    parser.add_argument("--threads", type=int, help="CPU threads (default: all)")
    goal = parser.add_mutually_exclusive_group(required=True)
    goal.add_argument("--out", type=Path, help="the bundle's folder")
    goal.add_argument(
        "--compare",
        nargs=2,
        metavar=("URL", "RATED"),
        help="compare a server's scores on a rated file with PyTorch's, and export nothing",
    )
    parser.add_argument("--every", type=int, default=1, help="compare every nth row (default: 1)")
    return parser


if __name__ == "__main__":
    main()
