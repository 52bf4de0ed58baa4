"""What every trainer's reward function does between its own arguments and its own results."""

from __future__ import annotations

import logging
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from medjudge._client import AsyncClient
from medjudge._errors import MedjudgeError
from medjudge._options import ClientOptions, RewardOptions, Row, refuse_unknown
from medjudge._results import Outcome, Score
from medjudge._rows import RowReader
from medjudge._session import Pair

logger = logging.getLogger("medjudge")

# These follow the policy, so each gets a curve. Any warning at all counts in `warned`.
_CHARTED_WARNINGS = ("unfinished", "empty_response", "no_answer", "hedged", "conflicting_answers")
RATES = ("failed", "truncated", "warned", *_CHARTED_WARNINGS)
# Every row would fail alike, and a fallback would hide that for the whole run.
_SETUP_ERRORS = {"unauthorized", "not_found", "unknown_judge", "version_mismatch", "invalid_config"}


@dataclass(frozen=True)
class Reward:
    value: float | None
    outcome: Outcome | None
    """None for a row that was left to other reward functions."""

    def logged(self, aspects: Sequence[str] = ()) -> dict[str, float]:
        """Numbers for the trainer's logs: always `RATES` and `aspects`, NaN where there is none."""
        values = dict.fromkeys((*aspects, *RATES), math.nan)
        if self.outcome is not None:
            values["failed"] = float(isinstance(self.outcome, MedjudgeError))
        if isinstance(score := self.outcome, Score):
            codes = {warning.code for warning in score.warnings}
            values.update({name: score.aspects[name] for name in aspects if name in score.aspects})
            values.update({code: float(code in codes) for code in _CHARTED_WARNINGS})
            values.update(truncated=float(score.truncated), warned=float(bool(codes)))
        return values

    @property
    def aspect_names(self) -> list[str]:
        return list(self.outcome.aspects) if isinstance(self.outcome, Score) else []

    @property
    def notes(self) -> str:
        """The codes of its warnings, or of its error."""
        if isinstance(self.outcome, Score):
            return ",".join(warning.code for warning in self.outcome.warnings)
        return self.outcome.code if self.outcome else ""


class Rewarder:
    def __init__(self, options: RewardOptions, *, can_skip: bool) -> None:
        refuse_unknown(options, RewardOptions.__annotations__)
        given: dict[str, Any] = dict(options)
        client_options = {key: given[key] for key in ClientOptions.__annotations__ if key in given}
        self._client = AsyncClient(options.get("url"), **client_options)
        self._reader = RowReader(options)
        self._on_error = _read_on_error(options.get("on_error", "raise"), can_skip)
        self._aspects = options.get("aspects")
        self._versions: dict[str, str] = {}
        self._warned: set[str] = set()

    def read(self, rows: Sequence[Row]) -> list[dict[str, Any] | None]:
        return [self._reader.read(row) for row in rows]

    async def rewards(
        self, cases: Sequence[dict[str, Any] | None], responses: Sequence[str]
    ) -> list[Reward]:
        pairs = [(case, text) for case, text in zip(cases, responses, strict=True) if case]
        outcomes = await self.outcomes(pairs, return_errors=self._on_error != "raise")
        judged = iter([self.reward_of(outcome) for outcome in outcomes])
        return [next(judged) if case else Reward(None, None) for case in cases]

    async def outcomes(self, pairs: Sequence[Pair], return_errors: bool = True) -> list[Outcome]:
        outcomes = await self._client.score_pairs(pairs, return_errors=return_errors)
        self._report(outcomes)
        return outcomes

    async def aspects(self) -> Sequence[str]:
        """Asked of the server, since every process must log the same keys from the first step."""
        if self._aspects is None:
            names = self._reader.judge_names
            judges = [j for j in await self._client.judges() if names is None or j.name in names]
            self._aspects = sorted({aspect for judge in judges for aspect in judge.aspects})
        return self._aspects

    def reward_of(self, outcome: Outcome) -> Reward:
        if isinstance(outcome, Score):
            return Reward(outcome.reward, outcome)
        if self._on_error == "raise" or outcome.code in _SETUP_ERRORS:
            raise outcome
        return Reward(None if isinstance(self._on_error, str) else self._on_error, outcome)

    def _report(self, outcomes: Sequence[Outcome]) -> None:
        failures = Counter(str(each) for each in outcomes if isinstance(each, MedjudgeError))
        for cause, count in failures.items():
            logger.warning("medjudge: %d responses could not be judged: %s", count, cause)
        for score in (each for each in outcomes if isinstance(each, Score)):
            before, self._versions[score.judge] = self._versions.get(score.judge), score.version
            if before not in (None, score.version):
                self._warn_once(
                    score.version,
                    f"{score.judge} changed from version {before} to {score.version} during this "
                    "run; pass `version` to make that an error",
                )
            for warning in score.warnings:
                self._warn_once(warning.code, f"first {warning.code} warning: {warning.message}")

    def _warn_once(self, key: str, message: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            logger.warning("medjudge: %s", message)


def _read_on_error(choice: Any, can_skip: bool) -> str | float:
    if choice == "raise" or (choice == "skip" and can_skip):
        return str(choice)
    if isinstance(choice, int | float) and not isinstance(choice, bool) and math.isfinite(choice):
        return float(choice)
    if choice == "skip":
        raise ValueError("on_error: this trainer cannot leave a response out; give a number")
    raise ValueError("on_error: expected 'raise', 'skip' or a number")


_shared: dict[str, Rewarder] = {}


def shared_rewarder(options: Any) -> Rewarder:
    """For trainers that pass the options anew with every call."""
    key = repr(sorted(options.items()))
    if key not in _shared:
        _shared.setdefault(key, Rewarder(options, can_skip=False))
    return _shared[key]


def required(case: dict[str, Any] | None) -> dict[str, Any]:
    if case is None:
        cause = "`judges` or `to_case` left a row out, but this trainer needs a reward for each"
        raise MedjudgeError("invalid_config", cause)
    return case
