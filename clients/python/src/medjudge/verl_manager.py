"""A reward manager that also hands `medjudge.verl` each sample's prompt and images.

reward.reward_manager.source=importlib
reward.reward_manager.module.path=pkg://medjudge.verl_manager
reward.reward_manager.name=PromptRewardManager
"""

from __future__ import annotations

from typing import Any

from verl.experimental.reward_loop.reward_manager.naive import NaiveRewardManager

__all__ = ["PromptRewardManager"]


class PromptRewardManager(NaiveRewardManager):  # type: ignore[misc]
    async def run_single(self, data: Any) -> Any:
        last = data[-1:]
        columns = last.non_tensor_batch
        # A copy, since the slice shares its arrays with the batch.
        extra_info = columns["extra_info"].copy()
        extra_info[0] = {**(extra_info[0] or {}), "prompt": list(columns["raw_prompt"][0])}
        columns["extra_info"] = extra_info
        return await super().run_single(last)
