from __future__ import annotations

import asyncio
from typing import Any

from medjudge._errors import MedjudgeError
from medjudge._rewarder import Reward, Rewarder

_GATHER_SECONDS = 0.01

_Waiting = list[tuple[dict[str, Any], str, "asyncio.Future[Reward]"]]
_open: dict[tuple[Rewarder, asyncio.AbstractEventLoop], _Waiting] = {}
# A loop holds its tasks only weakly.
_running: set[asyncio.Task[None]] = set()


async def reward_in_batch(rewarder: Rewarder, case: dict[str, Any], response: str) -> Reward:
    """Joins calls that come together, so that a group sent sample by sample is one request."""
    loop = asyncio.get_running_loop()
    if (rewarder, loop) not in _open:
        _open[rewarder, loop] = []
        task = loop.create_task(_send(rewarder, loop))
        _running.add(task)
        task.add_done_callback(_running.discard)
    future: asyncio.Future[Reward] = loop.create_future()
    _open[rewarder, loop].append((case, response, future))
    return await future


async def _send(rewarder: Rewarder, loop: asyncio.AbstractEventLoop) -> None:
    try:
        await asyncio.sleep(_GATHER_SECONDS)
    finally:
        waiting = _open.pop((rewarder, loop))
    try:
        await rewarder.aspects()  # Once here, or each sample of the first burst would ask.
        outcomes = await rewarder.outcomes([(case, text) for case, text, _ in waiting])
    except Exception as error:
        for *_, future in waiting:
            if not future.done():
                future.set_exception(error)
        return
    for (*_, future), outcome in zip(waiting, outcomes, strict=True):
        if future.done():
            continue
        try:
            future.set_result(rewarder.reward_of(outcome))
        except MedjudgeError as error:
            future.set_exception(error)
