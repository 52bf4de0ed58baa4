"""Every lesson of one side of the split, from the recipe's sources."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from ..recipe import Recipe, Source
from ..rows import PairRow, QaRow, RatedRow, Row
from .answer_pool import AnswerPool
from .example import Example, Lesson
from .labelled import pair_lesson, rated_lessons, rated_targets
from .long_answers import LONG_ANSWER_WORDS, long_answer_lessons
from .safety import dose_lessons, safety_lessons
from .short_answers import short_answer_lessons

Sources = list[tuple[Source, list[Row]]]


def split(sources: Sources, recipe: Recipe) -> tuple[Sources, Sources]:
    """Training and validation rows, by patient."""

    def side(held_out: bool) -> Sources:
        share = recipe.validation_share
        return [
            (source, [row for row in rows if (row.draw("validation") < share) == held_out])
            for source, rows in sources
        ]

    return side(False), side(True)


def course(sources: Sources, recipe: Recipe, held_out: bool) -> list[Lesson]:
    random = Random(recipe.seed + held_out)
    share = recipe.validation_share if held_out else 1
    lessons: list[Lesson] = []
    for source, rows in sources:
        count = len(rows) if source.draws is None else round(source.draws * share)
        drawn = _draw(rows, count, random)
        questions = [row for row in rows if isinstance(row, QaRow)]
        pool = AnswerPool(questions)
        if held_out:
            lessons += _rated_groups([row for row in rows if isinstance(row, RatedRow)])
        for row in drawn:
            if isinstance(row, QaRow) and len(row.answer.split()) >= LONG_ANSWER_WORDS:
                lessons += long_answer_lessons(row, random.choice(questions), random)
            elif isinstance(row, QaRow):
                lessons += short_answer_lessons(row, pool, random)
            elif isinstance(row, PairRow):
                lessons.append(pair_lesson(row))
            elif isinstance(row, RatedRow) and not held_out:
                lessons += rated_lessons(row, source.passes, random)
    answered = [row for _, rows in sources for row in rows if isinstance(row, QaRow)]
    lessons += safety_lessons(round(recipe.safety_pairs * share), answered, held_out, random)
    if not held_out:
        lessons += dose_lessons(recipe.dose_pairs, random)
    return lessons


def _draw(rows: list[Row], count: int, random: Random) -> list[Row]:
    """No row twice until each has come once."""
    if not rows:
        return []
    return rows * (count // len(rows)) + random.sample(rows, count % len(rows))


def _rated_groups(rows: list[RatedRow]) -> Iterator[Lesson]:
    """The responses to one question together, as they were rated, so that they can be ranked."""
    groups = defaultdict(list)
    for row in rows:
        groups[row.group, row.question].append(row)
    for group in groups.values():
        for kind, keep in (("rated", True), ("rated, no reference", False)):
            examples = [
                Example(
                    r.question, r.response, (r.reference or "") * keep, r.image, rated_targets(r)
                )
                for r in group
            ]
            yield Lesson(kind, examples)
