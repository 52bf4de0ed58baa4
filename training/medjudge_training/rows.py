"""Reads the qa, rated and pair shapes from JSON Lines, gzipped or not."""

import gzip
import hashlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from .aspects import ASPECTS
from .recipe import InputError, Source

Text = Annotated[str, Field(min_length=1)]
Choice = Annotated[Literal["a", "b", "tie"], BeforeValidator(lambda value: str(value).lower())]
Shape = TypeVar("Shape", bound=BaseModel)


class Row(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, str_strip_whitespace=True)

    id: str = ""
    question: Text
    image: Annotated[Path | None, BeforeValidator(lambda value: value or None)] = None
    group: str | None = None
    patient_group: str | None = None

    @property
    def patient(self) -> str:
        """Rows of one patient stay on one side of every split."""
        return (
            self.patient_group or self.group or (self.image.name if self.image else self.question)
        )

    def draw(self, purpose: str) -> float:
        """A number in [0, 1) that is fixed for the patient and the purpose."""
        return int(hashlib.sha256(f"{purpose}:{self.patient}".encode()).hexdigest()[:8], 16) / 2**32


class QaRow(Row):
    answer: Text
    question_type: str | None = None
    responses: list[str] = []


class RatedRow(Row):
    response: str
    reference: str | None = None
    ratings: dict[str, float]


class PairRow(Row):
    response_a: str
    response_b: str
    reference: str | None = None
    preference: dict[str, Choice]


class _Response(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    response: str


SHAPES: dict[str, type[Row]] = {"qa": QaRow, "rated": RatedRow, "pair": PairRow}


def read_source(source: Source, data: Path) -> list[Row]:
    path = data / source.path
    barred = set()
    if source.exclude_groups_of:
        barred = {row.patient for _, row in _read(data / source.exclude_groups_of, Row)}
    responses = defaultdict(list)
    for file in source.responses:
        for _, line in _read(data / file, _Response):
            responses[line.id].append(line.response)

    rows = []
    for place, row in _read(path, SHAPES[source.shape]):
        flagged = source.exclude_flag and getattr(row, source.exclude_flag, None)
        if flagged or row.patient in barred or (source.exclude_id and source.exclude_id in row.id):
            continue
        if row.draw("share") >= source.patient_share:
            continue
        if row.image:
            row.image = (path.parent / row.image).resolve()
            if not row.image.is_file():
                raise InputError(f"{place}: image: {row.image} is not a file")
        if isinstance(row, QaRow):
            row.responses += responses[row.id]
        elif isinstance(row, RatedRow):
            named = {
                aspect: rating
                for name, rating in row.ratings.items()
                for aspect in source.rates.get(name, [name])
            }
            row.ratings = _unit_ratings(_by_aspect(named, f"{place}: ratings"), source, place)
        elif isinstance(row, PairRow):
            row.preference = _by_aspect(row.preference, f"{place}: preference")
        rows.append(row)
    if not rows:
        raise InputError(f"{path}: no rows to train on")
    return rows


Label = TypeVar("Label")


def _by_aspect(labels: dict[str, Label], place: str) -> dict[str, Label]:
    for name in labels:
        if name.lower() not in ASPECTS:
            raise InputError(f"{place}: {name} is not one of {', '.join(ASPECTS)}")
    return {name.lower(): label for name, label in labels.items()}


def _unit_ratings(ratings: dict[str, float], source: Source, place: str) -> dict[str, float]:
    low, high = source.scale
    for name, rating in ratings.items():
        if not low <= rating <= high or low == high:
            raise InputError(f"{place}: ratings.{name}: {rating} is off the scale {low} to {high}")
    return {name: (rating - low) / (high - low) for name, rating in ratings.items()}


def _read(path: Path, shape: type[Shape]) -> Iterator[tuple[str, Shape]]:
    try:
        content = path.read_bytes()
        if content.startswith(b"\x1f\x8b"):
            content = gzip.decompress(content)
        text = content.decode(
            "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        )
    except (OSError, EOFError, UnicodeError) as error:
        raise InputError(f"{path}: {error}") from error
    # Not splitlines(): JSON strings may hold U+2028 as it is.
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip():
            try:
                yield f"{path}:{number}", shape.model_validate_json(line)
            except ValidationError as error:
                raise InputError.at(f"{path}:{number}", error) from error
