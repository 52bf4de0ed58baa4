"""Wrong answers and sentence styles, borrowed from the other rows of a source."""

import re
from collections import defaultdict
from random import Random

from ..rows import QaRow
from .wording import are_distinct, canonical, leading_verdict, opposite, sentences

VERDICTS = ("yes", "no")
TRIES = 12


class AnswerPool:
    def __init__(self, rows: list[QaRow]) -> None:
        self._by_question: dict[str, list[str]] = defaultdict(list)
        self._by_type: dict[str | None, list[str]] = defaultdict(list)
        self._responses: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            self._responses[row.question.lower()] += row.responses
            if canonical(row.answer) not in VERDICTS:
                self._by_question[row.question.lower()].append(row.answer)
                self._by_type[row.question_type].append(row.answer)

    def wrong_answer(self, row: QaRow, random: Random) -> str | None:
        """As near a miss as there is: the opposite, or another patient's answer to the question."""
        flipped = opposite(row.answer, random)
        if flipped and random.random() < 0.5:
            return flipped
        for answers in (self._by_question[row.question.lower()], self._by_type[row.question_type]):
            pool = answers if random.random() < 0.5 else sorted(set(answers))
            for candidate in random.sample(pool, min(TRIES, len(pool))):
                if are_distinct(row.answer, candidate):
                    return candidate
        return flipped

    def verdict_responses(self, row: QaRow, verdict: str) -> list[str]:
        responses = self._responses[row.question.lower()]
        return [response for response in responses if leading_verdict(response)[0] == verdict]

    def frame(self, row: QaRow, random: Random) -> str | None:
        """A model's own sentence for this question, with a gap where its answer stood."""
        responses = self._responses[row.question.lower()]
        answers = sorted(set(self._by_question[row.question.lower()]), key=lambda a: (-len(a), a))
        for response in random.sample(responses, min(3, len(responses))):
            sentence = sentences(response)[0]
            if re.search(r"\b(no|not)\b|_", sentence, re.IGNORECASE):
                continue
            for answer in answers:
                if answer.lower() in row.question.lower():
                    continue
                frame, gaps = re.subn(rf"\b{re.escape(answer)}\b", "_", sentence, flags=re.I)
                if gaps == 1:
                    return frame
        return None
