"""The reward function for EasyR1, which loads it by path: `python -m medjudge.easyr1` prints that.

EasyR1 passes neither prompt nor image, so `ground_truth` may be JSON of the case's fields.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from medjudge._loop import run
from medjudge._options import RewardOptions
from medjudge._rewarder import Reward, required, shared_rewarder
from medjudge._rows import with_ground_truth

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["REWARD_NAME", "REWARD_TYPE", "compute_score"]

REWARD_NAME = "medjudge"
REWARD_TYPE = "batch"


def compute_score(
    reward_inputs: Sequence[Mapping[str, Any]], **options: Unpack[RewardOptions]
) -> list[dict[str, float | None]]:
    rewarder = shared_rewarder(options)
    rows = [with_ground_truth({}, each["ground_truth"]) for each in reward_inputs]
    cases = [required(case) for case in rewarder.read(rows)]
    rewards = run(rewarder.rewards(cases, [each["response"] for each in reward_inputs]))
    return [_as_metrics(reward, options.get("aspects")) for reward in rewards]


def _as_metrics(reward: Reward, aspects: Sequence[str] | None) -> dict[str, float | None]:
    """EasyR1 averages each key over the samples that have it. `overall` is its reward."""
    logged = reward.logged(reward.aspect_names if aspects is None else aspects)
    known = {f"medjudge_{key}": value for key, value in logged.items() if not math.isnan(value)}
    return {"overall": reward.value, **known}


if __name__ == "__main__":
    print(f"{__file__}:compute_score")
