"""From a row of a trainer's data set to a case."""

from __future__ import annotations

import json
import logging
import pkgutil
import re
import runpy
from collections.abc import Mapping
from typing import Any

from medjudge._case import Case, is_image_part, is_list, is_missing
from medjudge._errors import field_error
from medjudge._images import image_in
from medjudge._options import RewardOptions, Row, ToCase

logger = logging.getLogger("medjudge")

_REFERENCE_COLUMNS = ("answer", "solution", "ground_truth")
# "{A}" is a reference. What opens like an object must be one, or it would be graded against.
_OPENS_OBJECT = re.compile(r"""\s*\{\s*(["']|\}\s*$)""")
# The prompt is what the policy saw, so it stands before a `question` column, which may hold less.
_PROMPT_FIELDS = ("question", "messages")


class RowReader:
    """A row holds the data set's columns, and `prompt` where the trainer hands that over."""

    def __init__(self, options: RewardOptions) -> None:
        self._judge = options.get("judge")
        self._judges = dict(options.get("judges") or {})
        self._columns = dict(options.get("columns") or {})
        self._defaults = dict(options.get("defaults") or {})
        to_case = options.get("to_case")
        self._to_case = _load_function(to_case) if isinstance(to_case, str) else to_case
        self._source_column = self._columns.pop("data_source", None) or "data_source"
        self._saw_reference = "reference" in self._columns or self._judge == "format"
        if self._to_case and self._columns:
            raise ValueError("give columns or to_case, not both")

    @property
    def judge_names(self) -> set[str] | None:
        """The judges that rows can reach, or None if the rows themselves decide."""
        if not self._judge:
            return None
        return {self._judge, *filter(None, self._judges.values())}

    def read(self, row: Row) -> dict[str, Any] | None:
        """None for a row that is left to other reward functions."""
        row, label = self._unpacked(row)
        source: Any = row.get(self._source_column)
        if source in self._judges and self._judges[source] is None:
            return None
        fields = self._to_case(row) if self._to_case else self._from_columns(row, label)
        if fields is None:
            return None
        present = {name: value for name, value in fields.items() if not is_missing(value)}
        case = {**self._defaults, **present}
        judge = self._judges.get(source) or self._judge or case.get("judge")
        if self._judges and not judge:
            cause = f"{source!r} is not in `judges`; list it, or give `judge` for the rest"
            raise field_error(self._source_column, cause, "unknown_judge")
        return {**case, "judge": judge}

    def _unpacked(self, row: Row) -> tuple[Row, dict[str, Any]]:
        """A reference that is an object, or JSON of one, holds case fields, as a label does."""
        column = self._reference_column(row)
        label = _as_object(row.get(column)) if column else None
        if label is None:
            return row, {"reference": row.get(column)} if column else {}
        filled = {name: value for name, value in label.items() if not is_missing(value)}
        renamed = {self._source_column, *self._columns.values()}
        fields = {name: value for name, value in filled.items() if name not in renamed}
        return {**label, **row, "reference": None, **filled}, fields

    def _reference_column(self, row: Row) -> str | None:
        named = self._columns.get("reference", "reference")
        if named is None or not is_missing(row.get(named)):
            return named
        filled = [name for name in _REFERENCE_COLUMNS if not is_missing(row.get(name))]
        # A `label` that is a number is a class's index, which is no answer.
        if isinstance(row.get("label"), str | Mapping) and row["label"]:
            filled.append("label")
        if "reference" in self._columns or self._to_case:
            # The named column may lie inside a packed one.
            return next((name for name in filled if _as_object(row[name]) is not None), None)
        if len({repr(row[name]) for name in filled}) > 1:
            cause = f"{' or '.join(filled)}? Say which, with columns={{'reference': ...}}"
            raise field_error("reference", cause, "invalid_config")
        return next(iter(filled), None)

    def _from_columns(self, row: Row, label: dict[str, Any]) -> dict[str, Any]:
        case = {name: row.get(name) for name in Case.__annotations__}
        if is_missing(case["images"]):
            case["images"] = row.get("image")
        chosen = {**label, **self._named_columns(row, label)}
        prompt = row.get("prompt")
        if any(name in chosen for name in _PROMPT_FIELDS):
            case.update(question=None, messages=None)
            case["images"] = _images_in(prompt) or case["images"]
        elif not is_missing(prompt):
            case.update(_from_prompt(prompt))
        if _opens_reasoning(prompt):
            case["reasoning_open"] = True
        case.update(chosen)
        self._notice_reference(case, row)
        return case

    def _named_columns(self, row: Row, label: dict[str, Any]) -> dict[str, Any]:
        named: dict[str, Any] = {}
        for name, column in self._columns.items():
            if column is not None and column not in row:
                cause = f"no column is named {column!r}; there are {', '.join(sorted(row))}"
                raise field_error(f"columns.{name}", cause, "invalid_config")
            value = None if column is None else row[column]
            is_packed = name == "reference" and _as_object(value) is not None
            named[name] = label.get(name) if is_packed else value
        return named

    def _notice_reference(self, case: Row, row: Row) -> None:
        """Said once, since a reference under another name would silently go unused."""
        if not self._saw_reference and all(
            is_missing(case.get(name)) for name in ("reference", "calculator")
        ):
            logger.warning(
                "medjudge: no reference among the columns %s, so the judge works without one. "
                "Name it with columns={'reference': ...}, or give None there to mean this.",
                ", ".join(sorted(row)),
            )
        self._saw_reference = True


def rows_of(columns: Mapping[str, Any], count: int) -> list[dict[str, Any]]:
    """Trainers pass each column as a list, among other keywords."""
    lists = {
        name: values for name, values in columns.items() if is_list(values) and len(values) == count
    }
    return [{name: values[index] for name, values in lists.items()} for index in range(count)]


def with_ground_truth(row: Row, ground_truth: Any) -> dict[str, Any]:
    """For trainers that name the reference themselves, so that no other column is taken for it."""
    reference = row.get("reference") if is_missing(ground_truth) else ground_truth
    return {**row, "ground_truth": ground_truth, "reference": reference}


def _from_prompt(prompt: Any) -> dict[str, Any]:
    if isinstance(prompt, str):
        return {"question": prompt, "messages": None}
    # A last turn by the assistant is a prefill, which the response continues.
    messages = list(prompt)
    while messages and messages[-1].get("role") == "assistant":
        messages.pop()
    return {"question": None, "messages": messages}


def _opens_reasoning(prompt: Any) -> bool:
    """Otherwise reasoning that never closes would be judged as an answer."""
    if is_list(prompt) and len(prompt) > 0 and prompt[-1].get("role") == "assistant":
        prompt = prompt[-1].get("content")
    return isinstance(prompt, str) and prompt.rstrip().endswith("<think>")


def _images_in(prompt: Any) -> list[Any]:
    contents = [message.get("content") for message in prompt] if is_list(prompt) else []
    parts = [part for content in contents if is_list(content) for part in content]
    return [part for part in parts if is_image_part(part) and image_in(part) is not None]


def _as_object(value: Any) -> Mapping[str, Any] | None:
    if isinstance(value, str) and _OPENS_OBJECT.match(value):
        try:
            value = json.loads(value)
        except ValueError as error:
            cause = f"opens like an object, but is not JSON ({error}); write it with json.dumps"
            raise field_error("reference", cause, "invalid_reference") from error
    return value if isinstance(value, Mapping) else None


def _load_function(name: str) -> ToCase:
    path, _, attribute = name.rpartition(":")
    found = runpy.run_path(path)[attribute] if path.endswith(".py") else pkgutil.resolve_name(name)
    function: ToCase = found
    return function
