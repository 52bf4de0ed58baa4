"""One event loop on a thread of its own, which carries every request of this process.

A connection belongs to the loop that opened it. Trainers call from plain threads, from their own
loop, or from a new loop each step; with this one, all of them share kept-alive connections.
"""

from __future__ import annotations

import asyncio
import os
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

_lock = threading.Lock()
_loop: asyncio.AbstractEventLoop | None = None


def io_loop() -> asyncio.AbstractEventLoop:
    global _loop
    with _lock:
        if _loop is None:
            _loop = asyncio.new_event_loop()
            threading.Thread(target=_loop.run_forever, name="medjudge", daemon=True).start()
        return _loop


def run(work: Coroutine[Any, Any, T]) -> T:
    future = asyncio.run_coroutine_threadsafe(work, io_loop())
    try:
        return future.result()
    finally:
        future.cancel()  # After Ctrl-C, the requests stop too.


async def run_async(work: Coroutine[Any, Any, T]) -> T:
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, io_loop()))


def _forget_parent() -> None:
    global _lock, _loop
    _lock, _loop = threading.Lock(), None


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_parent)
