"""Reads what `medjudge prompts` wrote. The serving code words every prompt, so none can drift."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from ..recipe import InputError

Chat = list[dict[str, Any]]


class Example(BaseModel):
    version: Literal[1]
    # Set for a `vlm` judge, whose images are already squares of this size.
    image_side: int | None = None
    images: list[Path]
    prompt: str
    chosen: str
    rejected: str

    def asked(self) -> Chat:
        images = [{"type": "image"} for _ in self.images]
        return [{"role": "user", "content": [*images, {"type": "text", "text": self.prompt}]}]


def said(text: str) -> Chat:
    return [{"role": "assistant", "content": [{"type": "text", "text": text}]}]


def read_examples(folder: Path) -> list[Example]:
    path = folder / "prompts.jsonl"
    try:
        lines = path.read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        cause = "is not what `medjudge prompts` writes"
        raise InputError(f"{path}: {cause} ({type(error).__name__})") from error
    examples = [
        _example(line, folder, f"{path}, line {number}")
        for number, line in enumerate(lines, 1)
        if line.strip()
    ]
    if not examples:
        raise InputError(f"{path}: holds no prompts")
    if len({example.image_side for example in examples}) > 1:
        raise InputError(f"{path}: its lines differ in image_side")
    return examples


def _example(line: str, folder: Path, place: str) -> Example:
    try:
        example = Example.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        field = "".join(f"{part}: " for part in fault["loc"][:1])
        raise InputError(f"{place}: {field}{fault['msg']}") from None
    example.images = [folder / image for image in example.images]
    for image in example.images:
        if not image.is_file():
            raise InputError(f"{place}: images: {image} is not a file")
    return example
