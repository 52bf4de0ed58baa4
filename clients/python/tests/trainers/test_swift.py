import torch
from swift.rewards import orms
from swift.rl_core.data import GRPOSample
from swift.rl_core.grpo_algorithm import compute_rewards_per_func

from medjudge.swift import register

from exchanges import EXCHANGES, expected


def test_the_registered_functions_get_the_rewards(server):
    register(url=server.url, chart=["unfinished"])
    functions = [orms[name](args=None) for name in ("medjudge", "medjudge_unfinished")]
    samples = [
        GRPOSample.from_row(
            {
                "messages": [*each.chat, {"role": "assistant", "content": each.response}],
                "solution": each.label,
            }
        )
        for each in EXCHANGES
    ]
    rewards = compute_rewards_per_func(samples, functions, None, torch.device("cpu"))
    assert rewards[:, 0].tolist() == expected(server)
    assert rewards[:, 1].tolist() == [each.response == "<think>B, surely" for each in EXCHANGES]
