"""EasyR1's package is also named `verl`, so this file runs in a process of its own."""

import json

import numpy as np
import torch
from verl.protocol import DataProto
from verl.workers.reward import AutoRewardManager, RewardConfig

from medjudge import easyr1

from exchanges import EXCHANGES, expected, tokenizer


def test_the_manager_gets_the_rewards(server):
    config = RewardConfig(f"{easyr1.__file__}:compute_score", {"url": server.url})
    config.post_init()
    padded = tokenizer().pad({"input_ids": [e.tokens for e in EXCHANGES]}, padding_side="right")
    data = DataProto.from_single_dict(
        {
            "responses": torch.tensor(padded["input_ids"]),
            "response_mask": torch.tensor(padded["attention_mask"]),
            "ground_truth": np.array([json.dumps(each.case) for each in EXCHANGES], dtype=object),
        }
    )
    rewards, metrics = AutoRewardManager(config, tokenizer()).compute_reward(data)
    assert rewards.sum(dim=1).tolist() == expected(server)
    assert sum(metrics["medjudge_unfinished"]) == 1
