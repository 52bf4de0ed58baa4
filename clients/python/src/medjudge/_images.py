"""Images in the forms that trainers hold them, as the strings that the server reads."""

from __future__ import annotations

import base64
import hashlib
import os
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from medjudge._errors import MedjudgeError, field_error


@dataclass(frozen=True)
class PendingImage:
    """Encoding waits until a request is sent, so that a group's copies are encoded once."""

    digest: str
    encode: Callable[[], str]


def read_image(image: Any, field: str) -> PendingImage:
    if isinstance(image, Mapping):
        return read_image(image_in(image), field)
    if isinstance(image, bytes | bytearray | memoryview):
        return _from_bytes(bytes(image))
    if isinstance(image, os.PathLike):
        return _from_file(Path(image), field)
    if isinstance(image, str):
        return _from_text(image, field)
    # Pillow is no dependency: whoever holds one of its images has imported it.
    if "PIL.Image" in sys.modules and isinstance(image, sys.modules["PIL.Image"].Image):
        return _from_pillow(image, field)
    raise field_error(field, f"expected a PIL image, bytes or a path, not {type(image).__name__}")


def image_in(holder: Mapping[str, Any]) -> Any:
    """Of a content part or a `datasets` image. The file comes first, as decoding can lose bits."""
    for key in ("bytes", "image", "image_url", "url", "path"):
        image = holder.get(key)
        if image is not None and not (isinstance(image, str | bytes) and not image):
            return image
    return None


def _from_text(text: str, field: str) -> PendingImage:
    path = text.removeprefix("file://")
    # Unlike Path.is_file, this takes base64 that is too long to be a file's name.
    if os.path.isfile(path):  # noqa: PTH113
        return _from_file(Path(path), field)
    return PendingImage(_digest(text.encode(errors="replace")), lambda: text)


def _from_file(path: Path, field: str) -> PendingImage:
    def unreadable(error: OSError) -> MedjudgeError:
        return field_error(field, f"cannot read the file: {error.strerror}", "unreadable_image")

    def encode() -> str:
        try:
            return _base64(path.read_bytes())
        except OSError as error:
            raise unreadable(error) from error

    return PendingImage(_digest(b"file:" + os.fsencode(path.absolute())), encode)


def _from_bytes(data: bytes) -> PendingImage:
    return PendingImage(_digest(data), lambda: _base64(data))


def _from_pillow(image: Any, field: str) -> PendingImage:
    from medjudge._pillow import pixel_digest, to_png

    def guarded(step: Callable[[], str]) -> str:
        try:
            return step()
        except (OSError, ValueError) as error:
            raise field_error(field, str(error), "unreadable_image") from error

    return PendingImage(
        guarded(lambda: pixel_digest(image)), lambda: guarded(lambda: _base64(to_png(image)))
    )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _base64(data: bytes) -> str:
    # A bare string could be taken for a path. The server finds the format from the bytes.
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()
