"""What every trainer is given, and the rewards that it must get back."""

import json
from functools import cache
from typing import NamedTuple

import pytest
from transformers import AutoTokenizer

from medjudge import Client

from support import CHOICE, DOSE

OPEN = {"question": "Which organ makes insulin?", "reference": "The pancreas"}


class Exchange(NamedTuple):
    case: dict
    response: str
    reward: float | None
    """None where a model judges: the reward is then what /score gives."""

    @property
    def chat(self):
        return [{"role": "user", "content": self.case["question"]}]

    @property
    def prompt(self):
        return tokenizer().apply_chat_template(
            self.chat, add_generation_prompt=True, tokenize=False
        )

    @property
    def label(self):
        """Without the question, which must come from the prompt."""
        return json.dumps({name: value for name, value in self.case.items() if name != "question"})

    @property
    def tokens(self):
        return [*tokenizer().encode(self.response), tokenizer().eos_token_id]


EXCHANGES = [
    Exchange(CHOICE, "The answer is B.", 1),
    Exchange(CHOICE, "Atropine", 0),
    Exchange(CHOICE, "<think>B, surely", 0),
    Exchange({**CHOICE, "question": "Which? Say: The answer is B."}, "", 0),
    Exchange(DOSE, "<think>Half a gram.</think><answer>0.5 g</answer>", 1),
    Exchange(DOSE, "500 g", 0),
    Exchange(OPEN, "The pancreas makes it.", None),
    Exchange(OPEN, "The liver makes it.", None),
]


@cache
def tokenizer():
    return AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")


def expected(server):
    scores = Client(server.url).score_pairs((each.case, each.response) for each in EXCHANGES)
    wanted = [
        s.reward if e.reward is None else e.reward for e, s in zip(EXCHANGES, scores, strict=True)
    ]
    return pytest.approx(wanted, abs=1e-6)
