import asyncio
from pathlib import Path

import hydra
import numpy as np
import pytest
import torch
import verl
from verl.trainer.ppo.reward import load_reward_manager

from exchanges import EXCHANGES, expected, tokenizer

JUDGES = "{exam: choice, dose: calculation, qa: baseline}"
WITH_PROMPT = [
    "reward.reward_manager.source=importlib",
    "reward.reward_manager.module.path=pkg://medjudge.verl_manager",
    "reward.reward_manager.name=PromptRewardManager",
]


def sample(exchange, extra_info):
    tokens = torch.tensor([exchange.tokens])
    source = "exam" if "options" in exchange.case else "dose" if "unit" in exchange.case else "qa"
    columns = {
        "data_source": source,
        "reward_model": {"ground_truth": exchange.label},
        "extra_info": extra_info,
        "raw_prompt": exchange.chat,
    }
    return verl.DataProto.from_dict(
        tensors={"responses": tokens, "attention_mask": torch.ones_like(tokens)},
        non_tensors={name: np.array([value], dtype=object) for name, value in columns.items()},
    )


@pytest.mark.parametrize("manager", [[], WITH_PROMPT], ids=["naive", "with-prompt"])
def test_the_loader_and_manager_get_the_rewards(server, manager):
    overrides = [
        "reward.custom_reward_function.path=pkg://medjudge.verl",
        f"+reward.custom_reward_function.reward_kwargs.url={server.url}",
        f"+reward.custom_reward_function.reward_kwargs.judges={JUDGES}",
        *manager,
    ]
    folder = Path(verl.__file__).parent / "trainer/config"
    with hydra.initialize_config_dir(str(folder), version_base=None):
        config = hydra.compose("ppo_trainer", overrides)
    samples = [
        sample(each, {} if manager else {"question": each.case["question"]}) for each in EXCHANGES
    ]

    async def results():
        loaded = load_reward_manager(config, tokenizer())
        return await asyncio.gather(*map(loaded.run_single, samples))

    outputs = asyncio.run(results())
    assert [output["reward_score"] for output in outputs] == expected(server)
    assert len({tuple(output["reward_extra_info"]) for output in outputs}) == 1
