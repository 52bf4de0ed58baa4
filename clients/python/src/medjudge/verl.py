"""The reward function for verl.

reward.custom_reward_function.path=pkg://medjudge.verl
+reward.custom_reward_function.reward_kwargs.url=http://127.0.0.1:8080
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from medjudge._batcher import reward_in_batch
from medjudge._options import RewardOptions, likely_meant
from medjudge._rewarder import required, shared_rewarder
from medjudge._rows import with_ground_truth

__all__ = ["compute_score"]


async def compute_score(
    data_source: str,
    solution_str: str,
    ground_truth: Any,
    extra_info: Mapping[str, Any] | None = None,
    **kwargs: Any,
) -> dict[str, float | str | None]:
    """A row is `extra_info` with `data_source` and `ground_truth`; `kwargs` are `RewardOptions`.

    Every sample gets the same keys, because verl reads them from the first.
    """
    # verl adds keywords of its own, so only a near miss is taken for a mistake.
    options = {k: v for k, v in kwargs.items() if likely_meant(k, RewardOptions.__annotations__)}
    rewarder = shared_rewarder(options)
    row = with_ground_truth({**(extra_info or {}), "data_source": data_source}, ground_truth)
    case = required(rewarder.read([row])[0])
    reward = await reward_in_batch(rewarder, case, solution_str)
    aspects = await rewarder.aspects()
    logged = {f"medjudge_{key}": value for key, value in reward.logged(aspects).items()}
    return {"score": reward.value, **logged, "medjudge_warnings": reward.notes}
