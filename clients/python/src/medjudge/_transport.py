"""One HTTP exchange with the server, on the shared loop."""

from __future__ import annotations

import asyncio
import io
import json
import os
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

import aiohttp
from yarl import URL

from medjudge._errors import MedjudgeError, read_error
from medjudge._options import ClientOptions
from medjudge._retry import read_retry_after

T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:8080"
# Longer than most training steps, shorter than the server's 620 s and the 240 s of some NATs.
_KEEP_ALIVE_SECONDS = 200
_CONNECT_SECONDS = 10
_PASSING_STATUSES = {408, 429, 500, 502, 503, 504}


class RefusalError(Exception):
    """A failed exchange, with how long the server asked us to stay away."""

    def __init__(self, error: MedjudgeError, retry_after: float = 0) -> None:
        self.error = error
        self.retry_after = retry_after


class Transport:
    def __init__(self, url: str | None, options: ClientOptions) -> None:
        address = _read_url(url or os.environ.get("MEDJUDGE_URL", "").strip() or DEFAULT_URL)
        # The server reads the same variable, where it may list several keys.
        listed_key = os.environ.get("MEDJUDGE_API_KEY", "").split(",")[0]
        key = (options.get("api_key") or address.password or address.user or listed_key).strip()
        version = options.get("version") or []
        self.url = address.with_user(None)
        self._headers = {"content-type": "application/json"}
        if key:
            self._headers["authorization"] = f"Bearer {key}"
        self._query = {"version": [version] if isinstance(version, str) else list(version)}
        self._timeout = aiohttp.ClientTimeout(
            total=options.get("timeout_seconds", 130), sock_connect=_CONNECT_SECONDS
        )
        self._proxy = options.get("proxy")
        self._http: aiohttp.ClientSession | None = None

    async def exchange(self, path: str, body: bytes | None, read: Callable[[Any], T]) -> T:
        try:
            async with self._session().request(
                "GET" if body is None else "POST",
                self.url / path,
                params=None if body is None else self._query,
                data=None if body is None else io.BytesIO(body),
                proxy=self._proxy,
                allow_redirects=False,
            ) as reply:
                text = await reply.read()
        except (aiohttp.ClientError, asyncio.TimeoutError, OSError) as cause:
            lasting = isinstance(cause, aiohttp.ClientSSLError)
            message = f"no reply from {self.url}: {str(cause) or 'timed out'}"
            raise RefusalError(MedjudgeError("unreachable", message, not lasting)) from cause
        try:
            parsed = json.loads(text)
            if reply.status == 200:
                return read(parsed)
            error = read_error(parsed["error"])
        except (AttributeError, KeyError, TypeError, ValueError):
            error = self._foreign_error(reply.status)
        raise RefusalError(error, read_retry_after(reply.headers.get("retry-after")))

    async def close(self) -> None:
        http, self._http = self._http, None
        if http is not None:
            self._closer.detach()
            await http.close()

    def _session(self) -> aiohttp.ClientSession:
        if self._http is None:
            # Without a DNS cache, a retry finds a server that came back at another address.
            connector = aiohttp.TCPConnector(
                limit=0, keepalive_timeout=_KEEP_ALIVE_SECONDS, use_dns_cache=False
            )
            self._http = aiohttp.ClientSession(
                connector=connector, headers=self._headers, timeout=self._timeout
            )
            loop = asyncio.get_running_loop()
            self._closer = weakref.finalize(self, _close_soon, self._http, loop, os.getpid())
        return self._http

    def _foreign_error(self, status: int) -> MedjudgeError:
        message = f"{self.url} answered HTTP {status}, but not as medjudge does"
        code = "limit_exceeded" if status == 413 else "unexpected_reply"
        return MedjudgeError(code, message, status in _PASSING_STATUSES)


def _read_url(text: str) -> URL:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or url.query_string:
        raise ValueError(f"url: expected the server's address, such as {DEFAULT_URL}")
    return url


_inherited: list[aiohttp.ClientSession] = []


def _close_soon(http: aiohttp.ClientSession, loop: asyncio.AbstractEventLoop, pid: int) -> None:
    """For clients that nobody closes, as trainers never do."""
    if pid != os.getpid():
        # Closing it in a forked child would take the sockets out of the parent's loop.
        _inherited.append(http)
        return
    connector = http.connector
    http.detach()

    async def close() -> None:
        if connector is not None:
            await connector.close()

    loop.call_soon_threadsafe(lambda: loop.create_task(close()))
