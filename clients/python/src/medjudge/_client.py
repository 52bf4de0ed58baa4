from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, overload

from medjudge._case import Case
from medjudge._loop import run, run_async
from medjudge._options import ClientOptions, refuse_unknown
from medjudge._results import Judge, Outcome, Score, Verdict
from medjudge._session import Pair, Session

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class _BaseClient:
    def __init__(self, url: str | None = None, **options: Unpack[ClientOptions]) -> None:
        """`url` defaults to `MEDJUDGE_URL`, then to http://127.0.0.1:8080."""
        _check(options)
        self._url, self._options = url, options
        self._sessions = {os.getpid(): Session(url, options)}

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self._url, **self._options), ()

    @property
    def _session(self) -> Session:
        """A forked child opens connections of its own."""
        if os.getpid() not in self._sessions:
            self._sessions.setdefault(os.getpid(), Session(self._url, self._options))
        return self._sessions[os.getpid()]


class Client(_BaseClient):
    """Safe to share between threads, to pickle and to use after a fork.

    >>> Client().score(["B", "C"], options=["Aspirin", "Naloxone", "Insulin"], reference="B")
    """

    def score(self, responses: Sequence[str], /, **case: Unpack[Case]) -> list[Score]:
        """Score i belongs to response i. Raises `MedjudgeError` unless all were judged."""
        return self.score_pairs(_pairs(case, responses))

    @overload
    def score_pairs(
        self, pairs: Iterable[Pair], *, return_errors: Literal[False] = False
    ) -> list[Score]: ...
    @overload
    def score_pairs(self, pairs: Iterable[Pair], *, return_errors: bool) -> list[Outcome]: ...
    def score_pairs(self, pairs: Iterable[Pair], *, return_errors: bool = False) -> list[Any]:
        """Scores `(case, response)` pairs in order, sending each distinct case once.

        With `return_errors`, a pair that fails gets its `MedjudgeError` in place of a score.
        """
        return run(self._session.score_pairs(list(pairs), return_errors))

    def compare(self, response_a: str, response_b: str, /, **case: Unpack[Case]) -> Verdict:
        return run(self._session.compare(response_a, response_b, case))

    def judges(self) -> list[Judge]:
        """Waits, within `retry_seconds`, for a server that is still starting."""
        return run(self._session.judges())

    def close(self) -> None:
        run(self._session.transport.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_BaseClient):
    """`Client` with coroutines. It may be awaited from any event loop, or from several."""

    async def score(self, responses: Sequence[str], /, **case: Unpack[Case]) -> list[Score]:
        return await self.score_pairs(_pairs(case, responses))

    @overload
    async def score_pairs(
        self, pairs: Iterable[Pair], *, return_errors: Literal[False] = False
    ) -> list[Score]: ...
    @overload
    async def score_pairs(self, pairs: Iterable[Pair], *, return_errors: bool) -> list[Outcome]: ...
    async def score_pairs(self, pairs: Iterable[Pair], *, return_errors: bool = False) -> list[Any]:
        return await run_async(self._session.score_pairs(list(pairs), return_errors))

    async def compare(self, response_a: str, response_b: str, /, **case: Unpack[Case]) -> Verdict:
        return await run_async(self._session.compare(response_a, response_b, case))

    async def judges(self) -> list[Judge]:
        return await run_async(self._session.judges())

    async def close(self) -> None:
        await run_async(self._session.transport.close())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


def _pairs(case: Case, responses: Sequence[str]) -> list[Pair]:
    if isinstance(responses, str):
        raise TypeError("responses: expected a list of texts, not one text")
    return [(case, response) for response in responses]


def _check(options: ClientOptions) -> None:
    refuse_unknown(options, ClientOptions.__annotations__)
    given: dict[str, Any] = dict(options)
    for name, least in (("concurrency", 1), ("timeout_seconds", 0.001), ("retry_seconds", 0)):
        value = given.get(name, least)
        if not isinstance(value, int | float) or not value >= least:
            raise ValueError(f"{name}: expected a number, at least {least}")
    if isinstance(given.get("version"), int | float):
        raise ValueError("version: expected text; quote it in a config")
