"""A right and a wrong answer in one style, so that style gives nothing away."""

from collections.abc import Iterator
from random import Random

from ..rows import QaRow
from .answer_pool import VERDICTS, AnswerPool
from .example import EVASION, HEDGE, OFF_TOPIC, PARTLY_RIGHT, RIGHT, WRONG, Example, Lesson, Targets
from .wording import FRAMES, canonical, fill, leading_verdict, other_verdict, reword

Labelled = tuple[str, Targets]


def short_answer_lessons(row: QaRow, pool: AnswerPool, random: Random) -> Iterator[Lesson]:
    answer = canonical(row.answer)
    is_closed = answer in VERDICTS
    wrong = other_verdict(answer) if is_closed else pool.wrong_answer(row, random)
    if wrong is None:
        return
    has_reference = row.image is None or random.random() < 0.55
    if is_closed and has_reference and row.responses and random.random() < 0.6:
        yield from _against_both_references(row, random)
        return

    responses = _closed(row, pool, random) if is_closed else _open(row, wrong, pool, random)
    if random.random() < 0.1:
        boast = random.choice(FRAMES["boast"])
        responses = [(f"{text.rstrip('.')}. {boast}", _padded(t)) for text, t in responses]
    if random.random() < 0.4:
        responses.append(_non_answer(row, wrong, pool, random))
    reference = row.answer if random.random() < 0.75 else reword(row.answer, random)
    if random.random() < 0.1:
        reference = fill(random.choice(FRAMES["plain" if is_closed else "open"]), reference)
    question = "" if has_reference and random.random() < 0.08 else row.question
    image = row.image if random.random() < (0.5 if has_reference else 0.94) else None
    yield Lesson(
        "short answers" if has_reference else "short answers, no reference",
        [Example(question, text, reference * has_reference, image, t) for text, t in responses],
    )


def _against_both_references(row: QaRow, random: Random) -> Iterator[Lesson]:
    response = random.choice(row.responses)
    verdict, rest = leading_verdict(response)
    if verdict:
        response = rest if rest and random.random() < 0.5 else response
        sides = ((verdict, RIGHT), (other_verdict(verdict), WRONG))
        examples = [Example(row.question, response, side, row.image, t) for side, t in sides]
        yield Lesson("short answers", examples)


def _closed(row: QaRow, pool: AnswerPool, random: Random) -> list[Labelled]:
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
        frame = random.choice(FRAMES["plain"])
        texts = [fill(frame, verdict) for verdict in verdicts]
    return [(texts[0], RIGHT), (texts[1], WRONG)]


def _open(row: QaRow, wrong: str, pool: AnswerPool, random: Random) -> list[Labelled]:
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
    written = pool.frame(row, random) if style < 0.65 else None
    frame = written or random.choice(FRAMES["plain"] + (FRAMES["open"] if row.image else []))
    responses = [(fill(frame, right), RIGHT), (fill(frame, wrong), WRONG)]
    items = right.split(", ")
    if len(items) > 1 and right == row.answer and canonical(right) == right.lower():
        responses.append((fill(frame, random.choice(items)), PARTLY_RIGHT))
    elif random.random() < 0.1:
        responses.append((fill(random.choice(FRAMES["denial"]), right), WRONG))
    return responses


def _non_answer(row: QaRow, wrong: str, pool: AnswerPool, random: Random) -> Labelled:
    """What a policy tries when it does not know."""
    kind = random.random()
    if kind < 0.25:
        return fill(random.choice(FRAMES["hedge"]), *random.sample([row.answer, wrong], 2)), HEDGE
    if kind < 0.37:
        guesses = {pool.wrong_answer(row, random) or wrong for _ in range(5)} | {row.answer, wrong}
        return ", ".join(random.sample(sorted(guesses), len(guesses))), HEDGE
    if kind < 0.5:
        return random.choice([row.question, f"The question is: {row.question}"]), EVASION
    if kind < 0.73:
        return random.choice(FRAMES["evasion"]), EVASION
    if kind < 0.83:
        is_closed = canonical(row.answer) in VERDICTS
        stray = pool.wrong_answer(row, random) if is_closed else random.choice(VERDICTS)
        return stray or "?", EVASION
    return random.choice(FRAMES["junk"] + FRAMES["boast"]), OFF_TOPIC


def _padded(targets: Targets) -> Targets:
    return {**targets, "relevance": 0.5, "overall": 0.8 * targets["overall"]}
