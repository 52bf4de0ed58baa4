from __future__ import annotations

import random
import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz

_FIRST_WAIT_SECONDS = 0.25
_LONGEST_WAIT_SECONDS = 8.0

# Trainers seed the global generator alike on every rank, and replay it from checkpoints.
_jitter = random.SystemRandom()


class RetryPolicy:
    """Retries by time and not by count, because a restart lasts as long however often we ask."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.seconds = seconds
        self.clock = clock
        self.failing_since: float | None = None

    def succeeded(self) -> None:
        self.failing_since = None


class Retries:
    """One request's tries. Create it when the request is queued."""

    def __init__(self, policy: RetryPolicy) -> None:
        self._policy = policy
        self._queued_at = policy.clock()
        self._give_up_at: float | None = None
        self._ceiling = _FIRST_WAIT_SECONDS

    def next_wait(self, retry_after: float = 0) -> float | None:
        """Seconds to wait after a failure, or None to give up."""
        policy, now = self._policy, self._policy.clock()
        if policy.failing_since is None:
            policy.failing_since = now
        if self._give_up_at is None:
            # Requests that queued through an outage have waited it out already.
            self._give_up_at = max(policy.failing_since, self._queued_at) + policy.seconds
        left = self._give_up_at - now
        if left <= retry_after:
            self._give_up_at = now
            return None
        wait = retry_after + _jitter.uniform(self._ceiling / 2, self._ceiling)
        self._ceiling = min(2 * self._ceiling, _LONGEST_WAIT_SECONDS)
        return min(wait, left)


def read_retry_after(header: str | None) -> float:
    """Seconds, or an HTTP date. Anything else asks for no wait."""
    text = (header or "").strip()
    if text.isascii() and text.replace(".", "", 1).isdigit():
        return float(text)
    date = parsedate_tz(text)
    return max(0.0, mktime_tz(date) - time.time()) if date else 0.0
