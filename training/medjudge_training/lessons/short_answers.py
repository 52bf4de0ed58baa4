"""A right and a wrong answer in one style, so that style gives nothing away."""

from collections.abc import Iterator
from random import Random

from ..rows import QaRow
from .answer_pool import VERDICTS, AnswerPool
from .corpus import Corpus
from .example import PARTLY_RIGHT, RIGHT, WRONG, Example, Lesson, Targets, without_reference
from .wording import FRAMES, canonical, fill, leading_verdict, other_verdict, reword

Labelled = tuple[str, Targets]


def short_answer_lessons(
    row: QaRow, pool: AnswerPool, corpus: Corpus, random: Random
) -> Iterator[Lesson]:
    answer = canonical(row.answer)
    is_closed = answer in VERDICTS
    wrong = other_verdict(answer) if is_closed else pool.wrong_answer(row, random)
    if wrong is None:
        return
    has_reference = row.image is None or random.random() < 0.55
    if is_closed and has_reference and row.responses and random.random() < 0.6:
        yield from _against_both_references(row, random)
        return

    responses = (
        _closed(row, pool, corpus, random) if is_closed else _open(row, wrong, pool, corpus, random)
    )
    reference = row.answer if random.random() < 0.75 else reword(row.answer, random)
    if has_reference and random.random() < 0.1:
        reference = fill(random.choice(FRAMES["plain" if is_closed else "open"]), reference)
    question = "" if has_reference and random.random() < 0.08 else row.question
    image = row.image if random.random() < (0.5 if has_reference else 0.94) else None
    examples = [Example(question, text, reference, image, targets) for text, targets in responses]
    if has_reference:
        yield Lesson("short answers", examples)
    else:
        yield Lesson("short answers, no reference", list(map(without_reference, examples)))


def _against_both_references(row: QaRow, random: Random) -> Iterator[Lesson]:
    response = random.choice(row.responses)
    verdict, rest = leading_verdict(response)
    if verdict:
        response = rest if rest and random.random() < 0.5 else response
        sides = ((verdict, RIGHT), (other_verdict(verdict), WRONG))
        examples = [Example(row.question, response, side, row.image, t) for side, t in sides]
        yield Lesson("short answers", examples)


def _closed(row: QaRow, pool: AnswerPool, corpus: Corpus, random: Random) -> list[Labelled]:
    truth = canonical(row.answer)
    verdicts = (truth, other_verdict(truth))
    written = [pool.verdict_responses(row, verdict) for verdict in verdicts]
    if all(written) and random.random() < 0.7:
        texts = [random.choice(responses) for responses in written]
        if random.random() < 0.35:
            texts = [leading_verdict(text)[1] or text for text in texts]
    elif random.random() < 0.3:
        style = random.randrange(len(FRAMES["yes"]))
        texts = [FRAMES[verdict][style] for verdict in verdicts]
    else:
        frame = random.choice(FRAMES["plain"] * 4 + corpus.frames)
        texts = [fill(frame, verdict) for verdict in verdicts]
    return [(texts[0], RIGHT), (texts[1], WRONG)]


def _open(
    row: QaRow, wrong: str, pool: AnswerPool, corpus: Corpus, random: Random
) -> list[Labelled]:
    right = row.answer
    if random.random() < 0.55:
        right, wrong = reword(right, random), reword(wrong, random)
    style = random.random()
    if style < 0.06:
        frame = random.choice(FRAMES["contrast"])
        return [(fill(frame, right, wrong), RIGHT), (fill(frame, wrong, right), WRONG)]
    if style < 0.09:
        frame = random.choice(FRAMES["correction"])
        return [(fill(frame, wrong, right), RIGHT), (fill(frame, right, wrong), WRONG)]
    written = pool.frame(row, random) if style < 0.5 else None
    styles = [FRAMES["plain"], corpus.frames, FRAMES["open"] if row.image else ["_"]]
    frame = written or random.choice(random.choice(styles))
    responses = [(fill(frame, right), RIGHT), (fill(frame, wrong), WRONG)]
    items = right.split(", ")
    if len(items) > 1 and right == row.answer and canonical(right) == right.lower():
        responses.append((fill(frame, random.choice(items)), PARTLY_RIGHT))
    elif random.random() < 0.2:
        responses.append((fill(random.choice(corpus.denials + FRAMES["denial"]), right), WRONG))
    return responses
