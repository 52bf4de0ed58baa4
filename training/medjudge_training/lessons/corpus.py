"""The model-written wordings in corpus/, of which a fixed share is kept for validation."""

import tomllib
import zlib
from functools import cache
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

HELD_OUT_EVERY = 10
Entry = TypeVar("Entry")


class Corpus(BaseModel):
    answers: list[tuple[str, str, str, str]]
    terms: list[list[str]]
    serving_terms: list[list[str]]
    opposites: list[tuple[str, str]]
    remarks: list[tuple[str, str]]
    situations: list[tuple[str, str, str]]
    doses: list[tuple[str, float, str, str, str]]
    praise: list[str]
    verdicts: list[str]
    notes: list[str]
    tokens: list[str]
    filler: list[str]
    openers: list[str]
    refusals: list[str]
    echoes: list[str]
    hedges: list[str]
    lists: list[str]
    frames: list[str]
    denials: list[str]


@cache
def whole_corpus() -> Corpus:
    merged: dict[str, list[object]] = {}
    for file in sorted(Path(__file__).with_name("corpus").glob("*.toml")):
        for name, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
            merged.setdefault(name, []).extend(entries)
    return Corpus.model_validate(merged)


@cache
def corpus_side(held_out: bool) -> Corpus:
    sides = {name: _side(entries, held_out) for name, entries in whole_corpus()}
    return Corpus.model_construct(None, **sides)


def _side(entries: list[Entry], held_out: bool) -> list[Entry]:
    ordered = sorted(entries, key=lambda entry: zlib.crc32(repr(entry).encode()))
    return [one for at, one in enumerate(ordered) if (at % HELD_OUT_EVERY == 0) == held_out]
