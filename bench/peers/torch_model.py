"""A bundle's weights, back in the PyTorch modules that they were trained in."""

from pathlib import Path
from types import SimpleNamespace

import onnx
import torch
from medjudge_training.answer_prior import AnswerPrior
from medjudge_training.evidence import KnownAnswers
from medjudge_training.graphs import ImageGraph, ScoreGraph
from medjudge_training.image_tower import ImageTop, ImageTrunk
from medjudge_training.model import RewardModel
from medjudge_training.recipe import read_recipe
from onnx import numpy_helper
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoConfig, AutoModelForSequenceClassification

RECIPE = Path(__file__).parents[2] / "training" / "recipe.toml"


def load(bundle: Path, tokenizer: Tokenizer) -> tuple[ScoreGraph, ImageGraph]:
    recipe = read_recipe(RECIPE)
    config = AutoConfig.from_pretrained(recipe.text_encoder, vocab_size=tokenizer.get_vocab_size())
    nli = AutoModelForSequenceClassification.from_config(config).float()
    words = nli.get_input_embeddings()
    # Only the modules matter here: every tensor in them is replaced, whatever its shape.
    answers = KnownAnswers(["yes", "no", "left"], tokenizer, words)
    trunk = ImageTrunk(recipe.image_encoder)
    run = SimpleNamespace(
        model=RewardModel(nli, words, answers, recipe.frozen_layers),
        trunk=trunk,
        prior=(ImageTop(trunk), AnswerPrior(words.weight.detach(), 3)),
    )
    scorer, embedder = ScoreGraph(run), ImageGraph(run)
    _fill(scorer, bundle / "score.cuda.onnx")
    _fill(embedder, bundle / "image.cuda.onnx")
    return scorer, embedder


def _fill(module: nn.Module, path: Path) -> None:
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(numpy_helper.to_array(one)) for one in graph.initializer}
    # The export keeps one of several equal tensors.
    aliases = {node.output[0]: node.input[0] for node in graph.node if node.op_type == "Identity"}
    for name, tensor in module.state_dict(keep_vars=True).items():
        name = aliases.get(name, name)
        if name in stored:
            tensor.data = stored[name]
        elif f"{name}.int8" in stored:
            scales = stored[f"{name}.scale"]
            weights = stored[f"{name}.int8"] * scales
            is_table = scales.ndim == 2
            tensor.data = weights if is_table else weights.T.contiguous()
