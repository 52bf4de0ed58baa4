"""What both clients do: group, bound, send and retry. All of it runs on the shared loop."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from medjudge._case import PreparedCase
from medjudge._errors import MedjudgeError, field_error
from medjudge._options import ClientOptions
from medjudge._results import (
    Judge,
    Outcome,
    Score,
    Verdict,
    read_judges,
    read_outcomes,
    read_verdict,
)
from medjudge._retry import Retries, RetryPolicy
from medjudge._transport import RefusalError, Transport

T = TypeVar("T")
Pair = tuple[Mapping[str, Any], str]

logger = logging.getLogger("medjudge")


@dataclass
class _Group:
    case: PreparedCase
    responses: dict[int, str] = field(default_factory=dict)
    """By their place in the call."""


class Session:
    def __init__(self, url: str | None, options: ClientOptions) -> None:
        self.transport = Transport(url, options)
        self._slots = asyncio.Semaphore(options.get("concurrency", 32))
        self._policy = RetryPolicy(options.get("retry_seconds", 300))

    async def score_pairs(self, pairs: Sequence[Pair], return_errors: bool) -> list[Outcome]:
        groups, outcomes = await asyncio.to_thread(_group, pairs)
        tasks = [asyncio.create_task(self._score_group(group)) for group in groups]
        try:
            if not return_errors:
                _raise_first(outcomes)
            for task in asyncio.as_completed(tasks):
                finished = await task
                if not return_errors:
                    _raise_first(finished)
                outcomes.update(finished)
        finally:
            for unfinished in tasks:
                unfinished.cancel()
        return [outcomes[place] for place in range(len(pairs))]

    async def compare(self, first: str, second: str, case: Mapping[str, Any]) -> Verdict:
        retries = Retries(self._policy)
        async with self._slots:
            prepared = await asyncio.to_thread(PreparedCase, case)
            body = await asyncio.to_thread(prepared.body, response_a=first, response_b=second)
            return await self._call("compare", body, read_verdict, retries)

    async def judges(self) -> list[Judge]:
        return await self._call("judges", None, read_judges, Retries(self._policy))

    async def _score_group(self, group: _Group) -> dict[int, Outcome]:
        retries = Retries(self._policy)
        # The slot is held between tries, so an outage never has more bodies in memory than slots.
        async with self._slots:
            outcomes = _of_one_version(await self._send(group.case, group.responses, retries))
            while failed := _retryable(outcomes):
                if not await self._pause(retries, next(iter(failed.values()))):
                    break
                again = {place: group.responses[place] for place in failed}
                outcomes = _of_one_version(outcomes | await self._send(group.case, again, retries))
        return outcomes

    async def _send(
        self, case: PreparedCase, responses: dict[int, str], retries: Retries
    ) -> dict[int, Outcome]:
        try:
            body = await asyncio.to_thread(case.body, responses=list(responses.values()))
            read = partial(read_outcomes, count=len(responses))
            return dict(zip(responses, await self._call("score", body, read, retries), strict=True))
        except MedjudgeError as error:
            too_many = error.code == "limit_exceeded" and error.field in (None, "body", "responses")
            if not too_many or len(responses) == 1:
                return dict.fromkeys(responses, error)
        items, middle = list(responses.items()), len(responses) // 2
        first_half = await self._send(case, dict(items[:middle]), retries)
        return first_half | await self._send(case, dict(items[middle:]), retries)

    async def _call(
        self, path: str, body: bytes | None, read: Callable[[Any], T], retries: Retries
    ) -> T:
        while True:
            try:
                reply = await self.transport.exchange(path, body, read)
            except RefusalError as refusal:
                error = refusal.error
                if not error.retryable or not await self._pause(
                    retries, error, refusal.retry_after
                ):
                    raise error from refusal.__cause__
            else:
                self._policy.succeeded()
                return reply

    async def _pause(self, retries: Retries, error: MedjudgeError, retry_after: float = 0) -> bool:
        is_news = self._policy.failing_since is None
        wait = retries.next_wait(retry_after)
        if wait is None:
            return False
        if is_news:
            logger.warning("medjudge: %s; retrying for up to %g s", error, self._policy.seconds)
        await asyncio.sleep(wait)
        return True


def _group(pairs: Sequence[Pair]) -> tuple[list[_Group], dict[int, Outcome]]:
    """The pairs by case, and an error for each pair that cannot be sent."""
    groups: dict[str, _Group] = {}
    by_identity: dict[int, _Group] = {}
    errors: dict[int, Outcome] = {}
    for place, (case, response) in enumerate(pairs):
        try:
            if not isinstance(response, str):
                raise field_error("responses", f"expected text, not {type(response).__name__}")
            if id(case) not in by_identity:
                prepared = PreparedCase(case)
                by_identity[id(case)] = groups.setdefault(prepared.key, _Group(prepared))
            by_identity[id(case)].responses[place] = response
        except MedjudgeError as error:
            errors[place] = error
    return list(groups.values()), errors


def _of_one_version(outcomes: dict[int, Outcome]) -> dict[int, Outcome]:
    """Rewards are compared within a group, so a group that straddles an upgrade starts again."""
    if len({each.version for each in outcomes.values() if isinstance(each, Score)}) <= 1:
        return outcomes
    cause = "two versions of the judge scored parts of one group"
    return dict.fromkeys(outcomes, MedjudgeError("version_mismatch", cause, retryable=True))


def _retryable(outcomes: Mapping[int, Outcome]) -> dict[int, MedjudgeError]:
    return {
        place: outcome
        for place, outcome in outcomes.items()
        if isinstance(outcome, MedjudgeError) and outcome.retryable
    }


def _raise_first(outcomes: Mapping[int, Outcome]) -> None:
    for outcome in outcomes.values():
        if isinstance(outcome, MedjudgeError):
            raise outcome
