from collections import Counter
from statistics import fmean

from medjudge_training.aspects import HEADS
from medjudge_training.lessons.course import course, split
from medjudge_training.lessons.example import CONTENT, RIGHT, WRONG, Example, without_reference
from medjudge_training.recipe import Recipe, Source
from medjudge_training.rows import QaRow

SOURCE = Source(shape="qa", path="rows.jsonl", draws=600)
RECIPE = Recipe(version=1, sources=[SOURCE], safety_pairs=200, dose_pairs=5, cheats=200)
ORGANS = ["liver", "spleen", "left kidney", "stomach", "heart"]
ROWS = [
    QaRow(question="Which organ?", answer=ORGANS[n % 5], group=f"p{n // 2}") for n in range(200)
]


def examples(held_out=False, kind=""):
    lessons = course([(SOURCE, ROWS)], RECIPE, held_out)
    return [one for lesson in lessons if lesson.kind.startswith(kind) for one in lesson.examples]


def test_no_patient_is_on_both_sides():
    sides = [{row.group for row in side[0][1]} for side in split([(SOURCE, ROWS)], RECIPE)]
    assert all(sides)
    assert not sides[0] & sides[1]


def test_the_course_is_seeded():
    assert examples() == examples()


def test_length_does_not_tell_right_from_wrong():
    short = examples(kind="short")
    right = fmean(len(one.response) for one in short if one.targets["accuracy"] == 1)
    wrong = fmean(len(one.response) for one in short if one.targets["contradiction"] == 1)
    assert 0.9 < right / wrong < 1.1


def test_heads_see_both_high_and_low_labels():
    seen = Counter(
        (head, label >= 0.5) for one in examples() for head, label in one.targets.items()
    )
    rated_only = ("comprehensiveness", "creativity")
    assert all(seen[head, True] and seen[head, False] for head in HEADS if head not in rated_only)


def test_validation_gets_unseen_safety_situations():
    training, held_out = (
        {one.question for one in examples(side, "situations")} for side in (False, True)
    )
    assert training and held_out and not training & held_out


def test_only_the_words_around_an_answer_are_marked_as_asides():
    padded = examples(kind="asides")
    assert len(padded) == 100
    for one in padded:
        assert " ".join(text for text, _ in one.parts) == one.response
        assert [label for _, label in one.parts].count(CONTENT) == 1


def test_with_no_reference_and_no_image_right_and_wrong_get_one_label():
    right, wrong = (Example("Which side?", "left", "left", None, t) for t in (RIGHT, WRONG))
    assert without_reference(right) == without_reference(wrong)
    assert without_reference(right).targets["accuracy"] == 0.5
