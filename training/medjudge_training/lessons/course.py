"""Every lesson of one side of the split, from the recipe's sources."""

from dataclasses import replace
from random import Random

from ..recipe import Recipe, Source
from ..rows import PairRow, QaRow, RatedRow, Row
from .answer_pool import AnswerPool
from .cheats import aside_lessons, contrasts_in, non_answer_lessons
from .corpus import corpus_side
from .example import Lesson, with_stance
from .knowledge import knowledge_lessons, quantity_lessons
from .labelled import pair_lesson, rated_lessons
from .long_answers import LONG_ANSWER_WORDS, long_answer_lessons
from .safety import safety_lessons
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
    """Validation gets other patients than training, and other wordings."""
    random, corpus = Random(recipe.seed + held_out), corpus_side(held_out)

    def some(count: int) -> int:
        return round(count * (recipe.validation_share if held_out else 1))

    lessons: list[Lesson] = []
    for source, rows in sources:
        count = len(rows) if source.draws is None else some(source.draws)
        rated = [row for row in rows if isinstance(row, RatedRow)]
        lessons += rated_lessons(rated, count, 1 if held_out else source.passes, random)
        questions = [row for row in rows if isinstance(row, QaRow)]
        pool = AnswerPool(questions)
        for at in _draw(len(rows), count, random):
            row, other = rows[at], random.randrange(len(rows))
            if isinstance(row, QaRow) and len(row.answer.split()) >= LONG_ANSWER_WORDS:
                neighbour, stranger = questions[at - 1], questions[other]
                lessons += long_answer_lessons(row, neighbour, stranger, random)
            elif isinstance(row, QaRow):
                lessons += short_answer_lessons(row, pool, corpus, random)
            elif isinstance(row, PairRow):
                lessons.append(pair_lesson(row))
    lessons += knowledge_lessons(some(recipe.knowledge_pairs), corpus, random)
    lessons += quantity_lessons(some(recipe.dose_pairs), corpus, random)

    contrasts = contrasts_in(lessons)
    passages = [one.examples[0].response for one in lessons if one.kind == "long answers"]
    lessons += aside_lessons(some(recipe.cheats // 2), contrasts, corpus, random)
    lessons += non_answer_lessons(some(recipe.cheats // 2), contrasts, corpus, random)
    lessons += safety_lessons(some(recipe.safety_pairs), contrasts, passages, corpus, random)
    return [replace(one, examples=list(map(with_stance, one.examples))) for one in lessons]


def _draw(rows: int, count: int, random: Random) -> list[int]:
    """No row twice until each has come once."""
    if not rows:
        return []
    return [*range(rows)] * (count // rows) + random.sample(range(rows), count % rows)
