import gzip
import json

import pytest

from medjudge_training.recipe import InputError, Source
from medjudge_training.rows import read_source

RATED = {"question": "Side?", "response": "Left", "ratings": {"Accuracy": 1}}


def read(folder, content, **source):
    (folder / "rows.jsonl").write_bytes(content)
    return read_source(Source(**{"shape": "rated", "path": "rows.jsonl", **source}), folder)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: f"\r\n{text}\r\n\r\n".encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
    ],
)
def test_a_file_reads_however_it_was_saved(tmp_path, save):
    (row,) = read(tmp_path, save(json.dumps(RATED)))
    assert (row.response, row.ratings) == ("Left", {"accuracy": 0.5})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ratings": {"accuracy": 5}}, "2: ratings.accuracy: 5.0 is off the scale"),
        ({"ratings": {"style": 1}}, "2: ratings: style is not one of"),
        ({"image": "gone.png"}, "2: image: .*gone.png is not a file"),
        ({"question": ""}, "2: question"),
    ],
)
def test_a_bad_row_is_named(tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, f"{json.dumps(RATED)}\n{json.dumps(RATED | change)}".encode())


def test_patients_of_a_test_file_are_left_out(tmp_path):
    (tmp_path / "test.jsonl").write_text(json.dumps({"question": "q", "group": "a"}))
    rows = "\n".join(json.dumps(RATED | {"group": group}) for group in "ab")
    assert [row.group for row in read(tmp_path, rows.encode(), exclude_groups_of="test.jsonl")] == [
        "b"
    ]
