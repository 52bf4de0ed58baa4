"""Writes a folder that the `vlm` judge loads, laid out as the hub's ONNX models are."""

import json
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from .graphs import DecoderGraph, VisionGraph

OPSET = 17
# In log-probability. Float32 rounding alone stays far below it.
TOLERANCE = 2e-3
PROBE = "Which lung is abnormal? The response says that the left one has collapsed."


def export(model: Any, processor: Any, out: Path) -> float:
    """The largest gap from PyTorch in a token's log-probability. A wrong export leaves nothing."""
    model = model.float().cpu().eval()
    model.set_attn_implementation("eager")
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out) as scratch:
        draft = Path(scratch, "onnx")
        draft.mkdir()
        _write_graphs(model, _side_of(processor), draft)
        gap = gap_from_pytorch(model, processor, draft)
        if not gap <= TOLERANCE:
            raise RuntimeError(f"the export differs from PyTorch by {gap} in a log-probability")
        (out / "onnx").mkdir(exist_ok=True)
        for file in draft.iterdir():
            file.replace(out / "onnx" / file.name)
    _write_configs(model, processor, out)
    return gap


def _side_of(processor: Any) -> int:
    return int(processor.image_processor.max_image_size["longest_edge"])


def _cache_names(model: Any, prefix: str) -> list[str]:
    layers = range(model.config.text_config.num_hidden_layers)
    return [f"{prefix}.{layer}.{part}" for layer in layers for part in ("key", "value")]


def _cache_shape(model: Any, length: int) -> tuple[int, ...]:
    text = model.config.text_config
    return 1, text.num_key_value_heads, length, text.head_dim


def _write_graphs(model: Any, side: int, folder: Path) -> None:
    _trace(
        model.get_input_embeddings(),
        folder / "embed_tokens.onnx",
        {"input_ids": (torch.zeros(1, 3, dtype=torch.long), {1: "tokens"})},
        {"inputs_embeds": {1: "tokens"}},
    )
    # The smallest image that exercises every step, since tracing runs the tower.
    small = min(side, 2 * model.config.vision_config.patch_size * model.config.scale_factor)
    _trace(
        VisionGraph(model),
        folder / "vision_encoder.onnx",
        {"pixel_values": (torch.zeros(1, 1, 3, small, small), {3: "height", 4: "width"})},
        {"image_features": {1: "tokens"}},
    )
    width = model.config.text_config.hidden_size
    _trace(
        DecoderGraph(model),
        folder / "decoder_model_merged.onnx",
        {
            "inputs_embeds": (torch.zeros(1, 3, width), {1: "tokens"}),
            "position_ids": (torch.arange(2, 5)[None], {1: "tokens"}),
            **{
                name: (torch.zeros(_cache_shape(model, 2)), {2: "past_sequence_length"})
                for name in _cache_names(model, "past_key_values")
            },
        },
        {"logits": {}, **{name: {2: "all_tokens"} for name in _cache_names(model, "present")}},
    )


Axes = dict[int, str]


def _trace(
    graph: nn.Module, path: Path, inputs: dict[str, tuple[Tensor, Axes]], outputs: dict[str, Axes]
) -> None:
    # Past 2 GB the exporter scatters weights over many files; they are gathered into one.
    with TemporaryDirectory(dir=path.parent) as scratch, warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        traced = Path(scratch, path.name)
        torch.onnx.export(
            graph.eval(),
            tuple(example for example, _ in inputs.values()),
            str(traced),
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: axes for name, (_, axes) in inputs.items()} | outputs,
            opset_version=OPSET,
            dynamo=False,
        )
        built = onnx.load(traced)
    for node in built.graph.node:
        node.doc_string = ""  # the exporter writes the paths of source files here
    onnx.save(built, path, save_as_external_data=True, location=f"{path.name}_data")
    path.with_name(f"{path.name}_data").chmod(path.stat().st_mode)


def _write_configs(model: Any, processor: Any, out: Path) -> None:
    def write(name: str, content: Any) -> None:
        (out / name).write_text(json.dumps(content, indent=2, sort_keys=True) + "\n")

    config = json.loads(model.config.to_json_string())
    write("config.json", config | {"transformers.js_config": {"use_external_data_format": True}})
    write("preprocessor_config.json", json.loads(processor.image_processor.to_json_string()))
    with TemporaryDirectory() as scratch:
        processor.tokenizer.save_pretrained(scratch)
        write("tokenizer.json", json.loads(Path(scratch, "tokenizer.json").read_text("utf-8")))
        settings = json.loads(Path(scratch, "tokenizer_config.json").read_text("utf-8"))
    write("tokenizer_config.json", settings | {"chat_template": processor.chat_template})


def gap_from_pytorch(model: Any, processor: Any, graphs: Path) -> float:
    """Reads an image and a prompt in two runs, as serving does, so the cache is checked too."""
    from onnxruntime import InferenceSession, SessionOptions

    def session(name: str) -> Any:
        options = SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        return InferenceSession(graphs / f"{name}.onnx", options, ["CPUExecutionProvider"])

    side = _side_of(processor)
    pixels = np.random.default_rng(0).integers(0, 256, (side, side, 3), dtype=np.uint8)
    content = [{"type": "image"}, {"type": "text", "text": PROBE}]
    text = processor.apply_chat_template(
        [{"role": "user", "content": content}], add_generation_prompt=True
    )
    inputs = processor(text=text, images=[pixels], return_tensors="pt")
    with torch.no_grad():
        expected = model(**inputs, logits_to_keep=1).logits[0, -1].log_softmax(0)

    ids, pixel_values = inputs["input_ids"].numpy(), inputs["pixel_values"].numpy()
    [embeds] = session("embed_tokens").run(None, {"input_ids": ids})
    [features] = session("vision_encoder").run(None, {"pixel_values": pixel_values})
    embeds[ids == model.config.image_token_id] = features[0]
    decoder, names = session("decoder_model_merged"), _cache_names(model, "past_key_values")
    cache = [np.zeros(_cache_shape(model, 0), np.float32)] * len(names)
    for positions in np.split(np.arange(ids.shape[1]), [-5]):
        feeds = {"inputs_embeds": embeds[:, positions], "position_ids": positions[None]}
        logits, *cache = decoder.run(None, feeds | dict(zip(names, cache, strict=True)))
    return float((torch.from_numpy(logits[0, -1]).log_softmax(0) - expected).abs().max())
