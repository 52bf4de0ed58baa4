import json

import pytest

from medjudge import MedjudgeError
from medjudge._rows import RowReader

CHAT = [{"role": "user", "content": "Context. Which?"}]


def read(row, **options):
    case = RowReader(options).read(row)
    return case and {name: value for name, value in case.items() if value is not None}


def test_columns_named_as_case_fields_are_taken_and_the_prompt_is_the_question():
    row = {"prompt": CHAT, "question": "Which?", "reference": 0, "unit": "", "id": 7}
    assert read(row) == {"messages": CHAT, "reference": 0}


@pytest.mark.parametrize("column", ["answer", "solution", "ground_truth", "label"])
def test_the_usual_names_of_a_reference_are_known(column):
    assert read({"prompt": "Q", column: "x"}) == {"question": "Q", "reference": "x"}


def test_a_class_index_is_not_taken_for_a_reference():
    assert read({"prompt": "Q", "label": 2, "answer": "x"})["reference"] == "x"


def test_two_possible_references_are_not_guessed_between():
    row = {"prompt": "Q", "answer": "4", "solution": "2 + 2 = 4"}
    with pytest.raises(MedjudgeError, match="answer or solution"):
        read(row)
    assert read(row, columns={"reference": "answer"})["reference"] == "4"


def test_an_absent_reference_is_reported_once_unless_it_is_meant(caplog):
    read({"prompt": "Q", "answer": "x"}, columns={"reference": None})
    assert caplog.messages == []
    reader = RowReader({})
    for _ in range(2):
        reader.read({"prompt": "Q", "gold": "x"})
    assert ["gold" in message for message in caplog.messages] == [True]


def test_a_named_column_must_exist():
    with pytest.raises(MedjudgeError, match="no column is named 'glod'; there are gold, prompt"):
        read({"prompt": "Q", "gold": "x"}, columns={"reference": "glod"})


def test_a_named_question_replaces_the_prompt_but_keeps_its_images():
    image = {"type": "image", "image": b"png"}
    row = {"prompt": [{"role": "user", "content": [image]}], "q": "Which?", "reference": "x"}
    case = read(row, columns={"question": "q"})
    assert case == {"question": "Which?", "images": [image], "reference": "x"}


@pytest.mark.parametrize("pack", [dict, json.dumps])
@pytest.mark.parametrize("columns", [{}, {"reference": "solution"}])
def test_a_packed_reference_holds_case_fields(pack, columns):
    label = pack({"reference": 5, "unit": "mg", "options": None, "data_source": "doses"})
    case = read({"prompt": "Q", "solution": label}, judges={"doses": "exact"}, columns=columns)
    assert case == {"question": "Q", "reference": 5, "unit": "mg", "judge": "exact"}


def test_a_badly_packed_label_is_not_graded_against():
    with pytest.raises(MedjudgeError, match="not JSON"):
        read({"prompt": "Q", "label": str({"reference": "B"})})
    assert read({"prompt": "Q", "label": "{B}"})["reference"] == "{B}"


def test_a_misspelt_packed_field_goes_on_to_be_refused():
    assert "refrence" in read({"prompt": "Q", "reference": '{"refrence": "x"}'})


def test_the_map_stands_before_the_option_and_that_before_the_row():
    row = {"prompt": "Q", "reference": "x", "data_source": "a", "judge": "row"}
    assert read(row, judges={"a": "map"}, judge="option")["judge"] == "map"
    assert read(row, judges={"b": "map"}, judge="option")["judge"] == "option"
    assert read(row, judges={"b": "map"})["judge"] == "row"
    assert read(row, judges={"a": None}) is None


def test_a_source_missing_from_the_map_does_not_fall_to_the_default_judge():
    with pytest.raises(MedjudgeError, match="'medqa' is not in `judges`"):
        read({"prompt": "Q", "reference": "x", "data_source": "medqa"}, judges={"MedQA": "choice"})


def test_to_case_may_be_named_in_a_config(tmp_path):
    file = tmp_path / "cases.py"
    file.write_text("KEY = 'gold'\ndef to_case(row): return {'reference': row[KEY]}")
    case = read({"gold": 2}, to_case=f"{file}:to_case", defaults={"kind": "integer"})
    assert case == {"reference": 2, "kind": "integer"}
    assert read({"reference": 2}, to_case="builtins:dict") == {"reference": 2}


@pytest.mark.parametrize(
    "prompt", ["Q\n<think>\n", [*CHAT, {"role": "assistant", "content": "<think>"}]]
)
def test_a_prompt_that_opens_reasoning_is_noticed(prompt):
    assert read({"prompt": prompt, "reference": "x"})["reasoning_open"] is True


def test_a_rubric_column_reaches_the_case():
    assert read({"prompt": "Q", "rubric": ["Names the drug"]})["rubric"] == ["Names the drug"]
