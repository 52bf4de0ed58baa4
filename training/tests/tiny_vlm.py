"""A SmolVLM of 50,000 weights. `python -m tests.tiny_vlm` rewrites the TypeScript tests' copy.

The weights are random but for one attention head. It looks for the words "is abnormal.", and the
more often and the later they stand, the likelier the replies 4, yes and B. The judges' contract
needs a model that prefers something, and this one needs no training.
"""

import json
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import (
    Idefics3Config,
    Idefics3ForConditionalGeneration,
    Idefics3ImageProcessor,
    Idefics3Processor,
    PreTrainedTokenizerFast,
)

from medjudge_training.vlm.base import see_one_square
from medjudge_training.vlm.examples import Example, read_examples, said
from medjudge_training.vlm.export import export

FIXTURE = Path(__file__).parents[2] / "tests/fixtures/vlm"
SOUGHT = "is abnormal."
START, END = "<|im_start|>", "<end_of_utterance>"
SPECIAL = ["<|pad|>", START, END, "<image>", "<fake_token_around_image>", "<global-img>"]
TEMPLATE = (
    START + "{% for turn in messages %}{{ turn.role | capitalize }}: "
    "{% for part in turn.content %}{{ part.text if part.type == 'text' else '<image>' }}"
    "{% endfor %}"
    + END
    + "{{ '\\n' }}{% endfor %}{{ 'Assistant:' if add_generation_prompt else '' }}"
)
SIDE = 32
# Channels of the residual stream that the planted head keeps to itself.
ALWAYS, IS_SOUGHT, FOUND = range(3)
# A rotary pair that turns a radian in about 300 tokens.
SLOW = 5


def tiny_tokenizer() -> Any:
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    core = Tokenizer(models.BPE({symbol: at for at, symbol in enumerate(alphabet)}, []))
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    core.add_special_tokens(SPECIAL)
    core.add_tokens([SOUGHT])
    return PreTrainedTokenizerFast(
        tokenizer_object=core, pad_token=SPECIAL[0], bos_token=START, eos_token=END
    )


def tiny_vlm() -> tuple[Any, Any]:
    torch.manual_seed(0)
    tokenizer = tiny_tokenizer()
    processor = Idefics3Processor(Idefics3ImageProcessor(), tokenizer, chat_template=TEMPLATE)
    shape = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = Idefics3Config(
        vision_config={**shape, "num_hidden_layers": 1, "image_size": 64, "patch_size": 8},
        text_config={
            **shape,
            "model_type": "llama",
            "num_hidden_layers": 2,
            "num_key_value_heads": 1,
            "vocab_size": len(tokenizer),
            "max_position_embeddings": 8192,
            "pad_token_id": tokenizer.pad_token_id,
        },
        scale_factor=2,
        image_token_id=tokenizer.convert_tokens_to_ids("<image>"),
        pad_token_id=tokenizer.pad_token_id,
        tie_word_embeddings=False,
    )
    model = Idefics3ForConditionalGeneration(config).eval()
    _set_weights(model, tokenizer.convert_tokens_to_ids)
    see_one_square(model, processor, SIDE)
    return model, processor


@torch.no_grad()
def _set_weights(model: Any, id_of: Any) -> None:
    for weights in model.parameters():
        if weights.ndim > 1:
            weights.normal_(0, 0.1)
    text, own = model.model.text_model, slice(FOUND + 1)
    words = text.embed_tokens.weight.normal_()
    words[:, own] = 0
    words[:, ALWAYS] = 4
    words[id_of(SOUGHT), IS_SOUGHT] = 4
    model.model.connector.modality_projection.proj.weight[own] = 0
    for layer in text.layers:
        layer.self_attn.o_proj.weight[own] = layer.mlp.down_proj.weight[own] = 0

    head = text.layers[0].self_attn
    head.q_proj.weight[: head.head_dim] = 0
    head.k_proj.weight[SLOW] = head.v_proj.weight[0] = 0
    head.q_proj.weight[SLOW, ALWAYS] = head.k_proj.weight[SLOW, IS_SOUGHT] = 1.5
    head.v_proj.weight[0, IS_SOUGHT] = head.o_proj.weight[FOUND, 0] = 1.5
    model.lm_head.weight[:, own] = 0
    for yes, no in ("40", "yn", "BA"):
        model.lm_head.weight[id_of(yes), FOUND] = 2
        model.lm_head.weight[id_of(no), ALWAYS] = 1


@torch.no_grad()
def _chances(model: Any, processor: Any, example: Example) -> list[float]:
    """Of A, B and tie, from the inputs that training would make of the example."""
    choices = ("A", "B", "tie")
    images = [Image.open(path) for path in example.images] or None
    texts = [processor.apply_chat_template(example.asked() + said(choice)) for choice in choices]
    inputs = [processor(text=text, images=images, return_tensors="pt") for text in texts]
    replies = [each["input_ids"][0] for each in inputs]
    fork = next(at for at in range(len(replies[0])) if replies[0][at] != replies[1][at])
    logits = model(**inputs[0]).logits[0, fork - 1]
    tokens = [int(reply[fork]) for reply in replies]
    a, b, *ties = logits[[*tokens, processor.tokenizer.convert_tokens_to_ids("T")]].softmax(0)
    return [float(a), float(b), float(sum(ties))]


def pytorch_chances(model: Any, processor: Any) -> list[list[float]]:
    examples = read_examples(FIXTURE / "prompts")
    return [_chances(model, processor, each) for each in examples]


if __name__ == "__main__":
    tiny = tiny_vlm()
    print("gap from PyTorch:", export(*tiny, FIXTURE / "model"))
    lines = [f"{json.dumps(chances)}\n" for chances in pytorch_chances(*tiny)]
    (FIXTURE / "pytorch.jsonl").write_text("".join(lines))
