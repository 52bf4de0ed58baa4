"""Writes a trained run as a model bundle."""

import copy
import hashlib
import io
import json
import warnings
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from .aspects import HEADS, REWARD_WEIGHTS
from .graphs import ImageGraph, ScoreGraph, score_inputs
from .image_tower import EMBEDDING_WIDTH
from .lessons.corpus import whole_corpus
from .pixels import IMAGE_SIZE
from .probes import write_probes
from .quantise import write_graphs
from .rounding import round_encoder
from .tokens import MAX_TOKENS, OVERLAP, QUESTION_TAIL, WINDOW, lay_out
from .train import Run

FORMAT_VERSION = 2
OPSET = 17
ROUNDING_BATCHES = 12
SCORE_OUTPUTS = ["heads", "asides"]
SCORE_AXES = {
    **{name: {0: "batch"} for name in ("image", "has_image", "heads")},
    **{name: {0: "batch", 1: "length"} for name in ("tokens", "segments", "padding", "asides")},
}
TEXT_IN_INTEGERS = ("_proj.weight", "intermediate.dense.weight", "output.dense.weight")


def export(run: Run, sharpness: dict[str, float], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    scorer, embedder = ScoreGraph(run), ImageGraph(run)
    names = ("tokens", "segments", "image", "has_image", "padding")
    sample = score_inputs(lay_out([5] * 4, [6] * 5, [7] * 3), None)
    on_grid = copy.deepcopy(scorer)
    round_encoder(on_grid.model, run.batches[:ROUNDING_BATCHES])
    score = _trace(on_grid, dict(zip(names, sample, strict=True)), SCORE_OUTPUTS, SCORE_AXES)
    pixels = torch.zeros(1, IMAGE_SIZE, IMAGE_SIZE, 3, dtype=torch.uint8)
    image = _trace(embedder, {"pixels": pixels}, ["embedding"], {})
    graphs = {
        "score": write_graphs(score, folder / "score", TEXT_IN_INTEGERS),
        # Rounding DINOv2's activations to bytes turns its embeddings by over 20 degrees.
        "image": write_graphs(image, folder / "image", ()),
    }
    run.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    write_probes(run.tokenizer, scorer, embedder, folder)
    lexicon = {"version": 1, "terms": whole_corpus().terms + whole_corpus().serving_terms}
    (folder / "lexicon.json").write_text(json.dumps(lexicon) + "\n", encoding="utf-8")
    files = ["tokenizer.json", "lexicon.json"]
    for name, by_provider in graphs.items():
        files += [f"{name}.weights", *by_provider.values()]
    manifest = {
        "format": "medjudge-bundle",
        "version": FORMAT_VERSION,
        "heads": HEADS,
        "reward_weights": REWARD_WEIGHTS,
        "calibration": {"sharpness": sharpness},
        "text": {
            "tokenizer": "tokenizer.json",
            "lexicon": "lexicon.json",
            "max_tokens": MAX_TOKENS,
            "window": WINDOW,
            "overlap": OVERLAP,
            "question_tail": QUESTION_TAIL,
        },
        "image": {"size": IMAGE_SIZE, "embedding_width": EMBEDDING_WIDTH},
        "graphs": {
            provider: {name: by_provider[provider] for name, by_provider in graphs.items()}
            for provider in ("cpu", "cuda")
        },
        "files": {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in files},
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


def _trace(
    module: nn.Module,
    inputs: dict[str, Tensor],
    outputs: list[str],
    axes: dict[str, dict[int, str]],
) -> onnx.ModelProto:
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            module,
            tuple(inputs.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=OPSET,
            do_constant_folding=False,  # folded weights would lose their names
            dynamo=False,
        )
    return onnx.load_from_string(buffer.getvalue())
