"""A case as Python holds it, made into JSON."""

from __future__ import annotations

import datetime
import json
import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal, TypedDict

from medjudge._errors import field_error
from medjudge._images import PendingImage, image_in, read_image

_IMAGE_PARTS = ("image", "image_url", "input_image")


class Case(TypedDict, total=False):
    """What a group of responses shares. None means absent."""

    question: str | None
    messages: Sequence[Mapping[str, Any]] | None
    images: Sequence[Any] | None
    """PIL images, bytes, paths, `{bytes, path}` dicts, base64 or URLs."""
    reference: str | float | Sequence[str | float] | None
    judge: str | None
    options: Sequence[str] | Mapping[str, str] | str | None
    kind: Literal["decimal", "integer", "date", "gestational-age"] | None
    unit: str | None
    analyte: str | None
    tolerance: Mapping[str, float] | None
    calculator: Mapping[str, Any] | None
    rubric: Sequence[str | Mapping[str, Any]] | str | None
    reasoning_open: bool | None
    explain: bool | None


class PreparedCase:
    """Cases with one `key` are the same case. Unknown fields go on, for the server to refuse."""

    def __init__(self, case: Mapping[str, Any]) -> None:
        self._in_chat: set[str] = set()
        self._fields: dict[str, Any] = {}
        present = {name: value for name, value in case.items() if not is_missing(value)}
        if "messages" in present:
            self._fields["messages"] = self._read_messages(present.pop("messages"))
        if "images" in present:
            self._fields["images"] = self._read_images(present.pop("images"))
        self._fields.update({name: _plain(value, name) for name, value in present.items()})
        self.key = json.dumps(self._fields, sort_keys=True, default=lambda image: image.digest)

    def body(self, **fields: Any) -> bytes:
        return json.dumps({**self._fields, **fields}, default=lambda image: image.encode()).encode()

    def _read_messages(self, messages: Any) -> list[Any]:
        if not is_list(messages) or not all(isinstance(each, Mapping) for each in messages):
            raise field_error("messages", "expected a list of {role, content}")
        read = []
        for turn, message in enumerate(messages):
            content, field = message.get("content"), f"messages[{turn}].content"
            if is_list(content):
                content = [self._read_part(part, f"{field}[{i}]") for i, part in enumerate(content)]
            else:
                content = _plain(content, field)
            read.append({"role": _plain(message.get("role"), field), "content": content})
        return read

    def _read_part(self, part: Any, field: str) -> Any:
        if not isinstance(part, Mapping):
            raise field_error(field, "expected a part such as {type, text}")
        if not is_image_part(part):
            return _plain({"type": part.get("type"), "text": part.get("text")}, field)
        if image_in(part) is None:
            return {"type": "image"}
        image = read_image(part, field)
        self._in_chat.add(image.digest)
        return {"type": "image", "image": image}

    def _read_images(self, images: Any) -> list[PendingImage]:
        listed = images if is_list(images) else [images]
        read = [
            read_image(image, f"images[{index}]")
            for index, image in enumerate(listed)
            if not is_missing(image)
        ]
        # Trainers hold an image both in the chat and in a column of its own.
        return [image for image in read if image.digest not in self._in_chat]


def is_image_part(part: Any) -> bool:
    return isinstance(part, Mapping) and part.get("type") in _IMAGE_PARTS


def is_list(value: Any) -> bool:
    """Parquet's lists reach some trainers as NumPy arrays."""
    if isinstance(value, str | bytes | bytearray | memoryview):
        return False
    return isinstance(value, Sequence) or getattr(value, "ndim", None) == 1


def is_missing(value: Any) -> bool:
    """As the server has it, and NaN too, which is how pandas writes an empty cell."""
    if isinstance(value, str):
        return not value
    return value is None or (isinstance(value, float) and math.isnan(value))


def _plain(value: Any, field: str) -> Any:
    if isinstance(value, float) and math.isinf(value):
        raise field_error(field, "is infinite")
    if isinstance(value, float) and math.isnan(value):
        return None
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {str(key): _plain(member, f"{field}.{key}") for key, member in value.items()}
    if is_list(value):
        return [_plain(member, f"{field}[{index}]") for index, member in enumerate(value)]
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, datetime.date):
        # Arrow reads "2024-10-07" in a JSON file as a timestamp at midnight.
        return value.isoformat().removesuffix("T00:00:00")
    if getattr(value, "ndim", None) == 0:
        # The shortest text of a float32 is the number that was meant: 0.1, not 0.10000000149.
        is_float = getattr(value.dtype, "kind", None) == "f"
        return _plain(float(str(value)) if is_float else value.item(), field)
    raise field_error(field, f"a {type(value).__name__} cannot be sent as JSON")
