"""Reward functions for ms-swift. Call `register()` in a file given to `--external_plugins`."""

from __future__ import annotations

import logging
import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from medjudge._completions import response_text
from medjudge._loop import run
from medjudge._options import RewardOptions
from medjudge._rewarder import RATES, Reward, Rewarder
from medjudge._rows import rows_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["register", "reward_classes"]

# A child of the trainer's logger, so that its lines are printed with the trainer's own.
logger = logging.getLogger("swift.medjudge")

_ROLES = {"tool_call": "assistant", "tool_response": "tool"}


def register(
    name: str = "medjudge", *, chart: Sequence[str] = (), **options: Unpack[RewardOptions]
) -> None:
    """Makes `name` known to `--reward_funcs`.

    ms-swift charts only reward functions. So each aspect or rate in `chart` becomes one more,
    `<name>_<key>`, which costs no further request and needs the weight 0.
    """
    from swift.rewards import orms

    orms.update(reward_classes(name, chart=chart, **options))


def reward_classes(
    name: str = "medjudge", *, chart: Sequence[str] = (), **options: Unpack[RewardOptions]
) -> dict[str, type]:
    """What `register` adds to ms-swift's table. A class's name labels its metrics."""
    batch = _LatestBatch(name, options)
    keys = {name: None, **{f"{name}_{key}": key for key in chart}}
    return {each: type(each, (_Orm,), {"batch": batch, "key": key}) for each, key in keys.items()}


class _LatestBatch:
    """ms-swift hands the same list of completions to each function in turn."""

    def __init__(self, name: str, options: RewardOptions) -> None:
        self._name = name
        self._rewarder = Rewarder(options, can_skip=False)
        self._completions: Sequence[Any] | None = None
        self._rewards: list[Reward] = []
        self._served: set[str | None] = set()

    def rewards(
        self, key: str | None, completions: Sequence[Any], columns: Mapping[str, Any]
    ) -> list[Reward]:
        if completions is not self._completions or key in self._served:
            rows = [_with_prompt(row) for row in rows_of(columns, len(completions))]
            texts = [response_text(completion) for completion in completions]
            self._rewards = run(self._rewarder.rewards(self._rewarder.read(rows), texts))
            self._completions, self._served = completions, set()
            logger.info("%s: %s", self._name, _summary(self._rewards))
        self._served.add(key)
        return self._rewards


class _Orm:
    batch: _LatestBatch
    key: str | None

    def __init__(self, args: Any = None, **_: Any) -> None:
        name, listed = type(self).__name__, list(getattr(args, "reward_funcs", None) or [])
        if self.key is not None and name in listed:
            weights = getattr(args, "reward_weights", None)
            if not weights or weights[listed.index(name)] != 0:
                raise ValueError(f"{name} is only charted: give it 0 in --reward_weights")

    def __call__(self, completions: Sequence[Any], **columns: Any) -> list[float | None]:
        rewards = self.batch.rewards(self.key, completions, columns)
        if self.key is None:
            return [reward.value for reward in rewards]
        values = [reward.logged([self.key])[self.key] for reward in rewards]
        return [None if math.isnan(value) else value for value in values]


def _with_prompt(row: dict[str, Any]) -> dict[str, Any]:
    """`messages` ends with the policy's turns, which must not be judged as the question."""
    messages = row.pop("messages", None)
    if not messages:
        return row
    end = max((i for i, each in enumerate(messages) if each["role"] == "user"), default=-1) + 1
    prompt = [{**each, "role": _ROLES.get(each["role"], each["role"])} for each in messages[:end]]
    return {**row, "prompt": prompt}


def _summary(rewards: Sequence[Reward]) -> str:
    aspects = sorted({name for reward in rewards for name in reward.aspect_names})
    logged = [reward.logged(aspects) for reward in rewards]
    known = {k: [row[k] for row in logged if not math.isnan(row[k])] for k in (*aspects, *RATES)}
    return ", ".join(f"{key} {fmean(values):.3f}" for key, values in known.items() if values)
