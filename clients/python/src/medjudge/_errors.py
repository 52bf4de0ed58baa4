from __future__ import annotations

from collections.abc import Mapping
from typing import Any


class MedjudgeError(Exception):
    """Something could not be judged.

    `code` is one of the server's error codes, or `unreachable` (no reply came) or
    `unexpected_reply` (the reply was not medjudge's, as from a proxy).
    """

    def __init__(
        self, code: str, message: str, retryable: bool = False, field: str | None = None
    ) -> None:
        # Pickling rebuilds an exception from these, and Ray pickles a worker's exceptions.
        super().__init__(code, message, retryable, field)
        self.code = code
        self.message = message
        self.retryable = retryable
        self.field = field

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


def read_error(body: Mapping[str, Any]) -> MedjudgeError:
    return MedjudgeError(body["code"], body["message"], body["retryable"], body.get("field"))


def field_error(field: str, cause: str, code: str = "invalid_request") -> MedjudgeError:
    return MedjudgeError(code, f"{field}: {cause}", field=field)
