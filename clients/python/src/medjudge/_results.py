"""The server's replies as typed values. Fields that a newer server adds are ignored."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from medjudge._errors import MedjudgeError, read_error

Json = Mapping[str, Any]
Winner = Literal["A", "B", "tie"]


@dataclass(frozen=True)
class JudgeWarning:
    code: str
    message: str


@dataclass(frozen=True)
class Score:
    reward: float
    """In [0, 1], like every aspect."""
    aspects: dict[str, float]
    truncated: bool
    warnings: list[JudgeWarning]
    judge: str
    version: str
    extracted: str | float | list[str] | None = None
    """From exact judges: the answer that they read."""
    members: dict[str, Score] = field(default_factory=dict)
    """From composite judges: each member's own score."""
    judged: str | None = None
    """With `explain`: the text that was judged."""
    reason: str | None = None
    """With `explain`, from generative judges."""
    criteria: list[float] | None = None
    """With a rubric: the probability that each criterion is met."""
    decided_by: str | None = None
    """From a cascade: the member whose score counts."""
    logit: float | None = None
    logits: dict[str, float] | None = None
    """From a hosted classifier: each label's raw output."""


@dataclass(frozen=True)
class Preference:
    winner: Winner
    probability: float
    """That A is better."""


@dataclass(frozen=True)
class Verdict(Preference):
    aspects: dict[str, Preference]
    warnings: list[JudgeWarning]
    judge: str
    version: str
    judged_a: str | None = None
    judged_b: str | None = None
    reason: str | None = None
    reason_swapped: str | None = None


@dataclass(frozen=True)
class Judge:
    name: str
    kind: str
    version: str
    default: bool
    deterministic: bool
    aspects: list[str]


Outcome = Score | MedjudgeError


def read_outcomes(reply: Json, count: int) -> list[Outcome]:
    if len(reply["results"]) != count:
        raise ValueError(f"expected {count} results")
    return [
        read_error(result["error"])
        if "error" in result
        else _read_score(result, reply["judge"], reply["version"])
        for result in reply["results"]
    ]


def read_verdict(reply: Json) -> Verdict:
    return Verdict(
        winner=reply["winner"],
        probability=float(reply["probability"]),
        aspects={
            name: Preference(aspect["winner"], float(aspect["probability"]))
            for name, aspect in reply["aspects"].items()
        },
        warnings=_read_warnings(reply),
        judge=reply["judge"],
        version=reply["version"],
        judged_a=reply.get("judged_a"),
        judged_b=reply.get("judged_b"),
        reason=reply.get("reason"),
        reason_swapped=reply.get("reason_swapped"),
    )


def read_judges(reply: Json) -> list[Judge]:
    fields = Judge.__dataclass_fields__
    return [Judge(**{name: judge[name] for name in fields}) for judge in reply["judges"]]


def _read_score(result: Json, judge: str, version: str) -> Score:
    return Score(
        reward=float(result["reward"]),
        aspects={name: float(value) for name, value in result["aspects"].items()},
        truncated=result["truncated"],
        warnings=_read_warnings(result),
        judge=judge,
        version=version,
        extracted=result.get("extracted"),
        members={
            name: _read_score(member, name, version)
            for name, member in result.get("members", {}).items()
        },
        judged=result.get("judged"),
        reason=result.get("reason"),
        criteria=result.get("criteria"),
        decided_by=result.get("decided_by"),
        logit=result.get("logit"),
        logits=result.get("logits"),
    )


def _read_warnings(reply: Json) -> list[JudgeWarning]:
    return [JudgeWarning(each["code"], each["message"]) for each in reply["warnings"]]
