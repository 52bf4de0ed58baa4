"""medjudge-export-classifier MODEL --out FOLDER"""

import argparse
import json
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnx
import onnxruntime
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from .first_token import first_token_only

OPSET = 18
TOLERANCE = 1e-3
INPUTS = ("input_ids", "attention_mask", "token_type_ids")
QUESTION = "Which lung is abnormal?"
ANSWER = "The left lower lobe is consolidated, which suggests pneumonia. "

Inputs = dict[str, torch.Tensor]


class ExportError(Exception):
    pass


class _Logits(torch.nn.Module):
    def __init__(self, model: Any, names: list[str]) -> None:
        super().__init__()
        self.model = model
        self.names = names

    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.model(**dict(zip(self.names, inputs, strict=True))).logits
        return logits


def load(name: str, revision: str = "main") -> tuple[Any, Any]:
    """The model in float32, and its tokenizer."""
    try:
        model, report = AutoModelForSequenceClassification.from_pretrained(
            name,
            revision=revision,
            dtype=torch.float32,
            attn_implementation="eager",
            output_loading_info=True,
        )
        tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
    except (OSError, ValueError) as error:
        raise ExportError(f"{name}: {error}") from error
    if report["missing_keys"]:
        # transformers fills them at random, and the rewards would be noise.
        missing = ", ".join(sorted(report["missing_keys"]))
        raise ExportError(f"{name} is no trained sequence classifier: it lacks {missing}")
    model.config.use_cache = False
    return model.eval(), tokenizer


def export(model: Any, tokenizer: Any, out: Path) -> float:
    """Writes the folder, and returns the graph's largest gap from PyTorch, in logits."""
    out.mkdir(parents=True, exist_ok=True)
    # A trace keeps the branches that it took, so it is shown a padded batch where one can run.
    traced = _encode(tokenizer, [1, 3] if _pads(model, tokenizer) else [3])
    with tempfile.TemporaryDirectory(dir=out) as name:
        scratch = Path(name)
        probes = [traced, *(_encode(tokenizer, [repeats]) for repeats in (1, 2, 24))]
        with first_token_only(model, probes):
            _trace(model, traced, scratch)
        gap = _largest_gap(model, scratch / "model.onnx", probes)
        if not gap <= TOLERANCE:
            raise ExportError(f"the graph's logits are up to {gap:.2g} from PyTorch's")
        for file in scratch.iterdir():
            file.replace(out / file.name)
    model.config.save_pretrained(out)
    tokenizer.save_pretrained(out)
    return gap


def _pads(model: Any, tokenizer: Any) -> bool:
    pad = getattr(model.config, "pad_token_id", None)
    return pad is not None and pad == tokenizer.pad_token_id


def _encode(tokenizer: Any, repeats: list[int]) -> Inputs:
    encoded = tokenizer(
        [QUESTION] * len(repeats),
        [ANSWER * count for count in repeats],
        padding=len(repeats) > 1,
        padding_side="right",
        truncation=True,
        return_tensors="pt",
    )
    return {name: encoded[name] for name in INPUTS if name in encoded}


def _trace(model: Any, inputs: Inputs, folder: Path) -> None:
    rows = {0: "batch"} if len(inputs["input_ids"]) > 1 else {}
    with tempfile.TemporaryDirectory(dir=folder) as name, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # Past 2 GB the exporter writes a file for each weight, and those are gathered below.
        path = Path(name) / "model.onnx"
        with torch.no_grad():
            torch.onnx.export(
                _Logits(model, list(inputs)).eval(),
                tuple(inputs.values()),
                str(path),
                input_names=list(inputs),
                output_names=["logits"],
                dynamic_axes={"logits": rows} | {each: rows | {1: "length"} for each in inputs},
                opset_version=OPSET,
                dynamo=False,
            )
        if len(list(path.parent.iterdir())) == 1:
            path.replace(folder / path.name)
            return
        graph = onnx.load(path)
    onnx.save(graph, folder / path.name, save_as_external_data=True, location="model.onnx_data")


def _largest_gap(model: Any, path: Path, probes: list[Inputs]) -> float:
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    names = [each.name for each in session.get_inputs()]
    gaps = []
    for inputs in probes:
        (logits,) = session.run(["logits"], {name: inputs[name].numpy() for name in names})
        with torch.no_grad():
            gaps.append((model(**inputs).logits - torch.from_numpy(logits)).abs().max())
    return float(torch.stack(gaps).max())


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="medjudge-export-classifier",
        description="Export a sequence-classification model to ONNX, for a reward-model judge.",
    )
    parser.add_argument("model", help="a hub name or a folder")
    parser.add_argument("--out", type=Path, required=True, help="the folder to write")
    parser.add_argument("--revision", default="main", help="a branch, tag or commit on the hub")
    options = parser.parse_args(arguments)
    try:
        model, tokenizer = load(options.model, options.revision)
        gap = export(model, tokenizer, options.out)
    except ExportError as error:
        sys.exit(f"medjudge-export-classifier: {error}")
    print(json.dumps({"labels": list(model.config.id2label.values()), "largest_gap": gap}))


if __name__ == "__main__":
    main()
