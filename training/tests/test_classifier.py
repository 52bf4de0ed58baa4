from pathlib import Path

import pytest
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import (
    LlamaConfig,
    LlamaForSequenceClassification,
    LlamaModel,
    PreTrainedTokenizerFast,
)

from medjudge_training.classifier.export import TOLERANCE, ExportError, export, load

WORDS = ["<pad>", "<unk>", "left", "lung", "lobe", "is"]
CONFIG = LlamaConfig(
    vocab_size=len(WORDS),
    hidden_size=16,
    intermediate_size=16,
    num_hidden_layers=1,
    num_attention_heads=2,
    num_labels=1,
    pad_token_id=0,
    initializer_range=0.5,
)


def save(model, folder: Path) -> str:
    words = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "<unk>"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    PreTrainedTokenizerFast(tokenizer_object=words, pad_token="<pad>").save_pretrained(folder)
    model.save_pretrained(folder)
    return str(folder)


def test_a_decoder_reward_model_is_exported_with_all_that_serving_needs(tmp_path):
    model, tokenizer = load(save(LlamaForSequenceClassification(CONFIG), tmp_path / "model"))
    assert export(model, tokenizer, tmp_path / "out") <= TOLERANCE
    names = {file.name for file in (tmp_path / "out").iterdir()}
    assert names == {"model.onnx", "config.json", "tokenizer.json", "tokenizer_config.json"}


def test_a_model_without_a_trained_head_is_refused(tmp_path):
    with pytest.raises(ExportError, match=r"lacks score\.weight"):
        load(save(LlamaModel(CONFIG), tmp_path))
