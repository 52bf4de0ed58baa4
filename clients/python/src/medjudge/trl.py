"""Reward functions for TRL's `GRPOTrainer` and `RLOOTrainer`.

>>> GRPOTrainer(model=..., train_dataset=..., reward_funcs=reward_function())
"""

from __future__ import annotations

import math
from collections.abc import Callable, Coroutine, Sequence
from typing import TYPE_CHECKING, Any

from medjudge._completions import response_text
from medjudge._loop import run
from medjudge._options import RewardOptions
from medjudge._rewarder import RATES, Reward, Rewarder
from medjudge._rows import rows_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["async_reward_function", "reward_function"]

Rewards = list[float | None]


def reward_function(
    url: str | None = None, /, *, name: str | None = None, **options: Unpack[RewardOptions]
) -> Callable[..., Rewards]:
    """`name` labels its metrics; by default `medjudge`, or `medjudge_<judge>` with a `judge`."""
    return _RewardFunction(url, name, options)


def async_reward_function(
    url: str | None = None, /, *, name: str | None = None, **options: Unpack[RewardOptions]
) -> Callable[..., Coroutine[Any, Any, Rewards]]:
    """TRL runs several of these at once."""
    function = _RewardFunction(url, name, options)

    # Older TRL awaits only a real `async def`, not an object with an async `__call__`.
    async def reward(prompts: Sequence[Any], completions: Sequence[Any], **kwargs: Any) -> Rewards:
        return await function.judge(function.read(prompts, kwargs), completions, kwargs)

    reward.__name__ = function.__name__
    return reward


class _RewardFunction:
    """An object and not a closure, so that it can be pickled."""

    def __init__(self, url: str | None, name: str | None, options: RewardOptions) -> None:
        judge = options.get("judge")
        self.__name__ = name or (f"medjudge_{judge}" if judge else "medjudge")
        self._rewarder = Rewarder({"url": url, **options}, can_skip=True)

    def __call__(
        self, prompts: Sequence[Any], completions: Sequence[Any], **kwargs: Any
    ) -> Rewards:
        return run(self.judge(self.read(prompts, kwargs), completions, kwargs))

    def read(self, prompts: Sequence[Any], kwargs: dict[str, Any]) -> list[dict[str, Any] | None]:
        return self._rewarder.read(rows_of({**kwargs, "prompt": prompts}, len(prompts)))

    async def judge(
        self, cases: list[dict[str, Any] | None], completions: Sequence[Any], kwargs: dict[str, Any]
    ) -> Rewards:
        log_metric, log_extra = kwargs.get("log_metric"), kwargs.get("log_extra")
        aspects = await self._rewarder.aspects() if log_metric else []
        rewards = await self._rewarder.rewards(cases, [response_text(c) for c in completions])
        if log_metric:
            self._log(rewards, aspects, log_metric)
        if log_extra:
            log_extra(f"{self.__name__}/warnings", [reward.notes for reward in rewards])
        return [reward.value for reward in rewards]

    def _log(
        self, rewards: list[Reward], aspects: Sequence[str], log: Callable[[str, float], None]
    ) -> None:
        logged = [reward.logged(aspects) for reward in rewards]
        for key in (*aspects, *RATES):
            # Older TRL hangs unless every process logs the same keys. It drops NaN.
            for value in [row[key] for row in logged if not math.isnan(row[key])] or [math.nan]:
                log(f"{self.__name__}/{key}", value)
