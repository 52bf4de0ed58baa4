from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypedDict

Row = Mapping[str, Any]
ToCase = Callable[[Row], Mapping[str, Any] | None]


class ClientOptions(TypedDict, total=False):
    api_key: str | None
    """Default: `MEDJUDGE_API_KEY`."""
    version: str | Sequence[str] | None
    """Fail unless the judge has this version, or one of these."""
    concurrency: int
    """The most requests in flight. Default: 32."""
    timeout_seconds: float
    """For one try. Default: 130, which is past the server's own deadline."""
    retry_seconds: float
    """How long to keep trying after a failure that may pass. Default: 300."""
    proxy: str | None
    """`HTTP_PROXY` is not read, so that patient text takes no route that nobody chose."""


class RewardOptions(ClientOptions, total=False):
    url: str | None
    """Default: `MEDJUDGE_URL`, then http://127.0.0.1:8080."""
    judge: str | None
    """For every row that `judges` does not list."""
    judges: Mapping[str, str | None] | None
    """From a row's `data_source` to its judge. None leaves those rows to other functions."""
    columns: Mapping[str, str | None] | None
    """From a case field to the column that holds it. None leaves the field out."""
    to_case: ToCase | str | None
    """Builds each case in place of `columns`. In a config, `module:name` or `file.py:name`."""
    defaults: Mapping[str, Any] | None
    """Case fields for the rows that lack them."""
    aspects: Sequence[str] | None
    """The aspects to log. Default: all that the judges have."""
    on_error: Literal["raise", "skip"] | float
    """What a response earns when judging has finally failed. Default: raise."""


def likely_meant(name: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(name, list(known), n=1, cutoff=0.8)), None)


def refuse_unknown(given: Iterable[str], known: Iterable[str]) -> None:
    known = sorted(known)
    for name in given:
        if name not in known:
            meant = likely_meant(name, known)
            hint = f"did you mean {meant!r}?" if meant else f"the options are {', '.join(known)}"
            raise TypeError(f"unknown option {name!r}; {hint}")
