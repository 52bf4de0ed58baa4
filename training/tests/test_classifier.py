from pathlib import Path

import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import (
    BertConfig,
    BertForSequenceClassification,
    LlamaConfig,
    LlamaForSequenceClassification,
    LlamaModel,
    PreTrainedTokenizerFast,
)

from medjudge_training.classifier.export import TOLERANCE, ExportError, export, load
from medjudge_training.classifier.first_token import first_token_only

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


def bert():
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    config = BertConfig(vocab_size=len(WORDS), num_hidden_layers=2, initializer_range=0.5, **sizes)
    return BertForSequenceClassification(config).eval()


@pytest.mark.parametrize(
    ("pool", "tokens"),
    [(None, 1), (lambda states: states.mean(1), 4), (lambda states: states[:, 2], 4)],
    ids=["first token", "mean", "third token"],
)
def test_the_last_layer_drops_only_tokens_that_the_head_does_not_read(pool, tokens):
    model, inputs = bert(), {"input_ids": torch.tensor([[2, 3, 4, 5]])}
    if pool:
        model.bert.pooler.forward = pool
    with first_token_only(model, [inputs]):
        assert model.bert(**inputs).last_hidden_state.shape[1] == tokens
    assert model.bert(**inputs).last_hidden_state.shape[1] == 4


def test_an_encoder_is_exported_within_the_tolerance_of_the_whole_model(tmp_path):
    model, tokenizer = load(save(bert(), tmp_path / "model"))
    assert export(model, tokenizer, tmp_path / "out") <= TOLERANCE
