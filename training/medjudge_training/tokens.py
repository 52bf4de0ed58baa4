"""Text as the model's input. The twin of src/inference/{tokenizer,layout}.ts."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from tokenizers import Tokenizer, models, pre_tokenizers

# In upper case, so that no text can spell one: all text is lower-cased first.
CONTROL_TOKENS = ("[PAD]", "[CLS]", "[SEP]", "[UNK]", "[MASK]")
PAD, START, SEPARATOR, UNKNOWN, MARK = range(5)

MAX_TOKENS = 512
WINDOW = 192
OVERLAP = 32
QUESTION_TAIL = 24
LONGEST_WORD = 64
FRAME_TOKENS = 6


class Segment(IntEnum):
    FRAME = 0
    QUESTION = 1
    RESPONSE = 2
    QUESTION_TAIL = 3
    REFERENCE = 4
    IMAGE = 5


@dataclass(frozen=True)
class Sequence:
    tokens: list[int]
    segments: list[int]


def words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).lower()
    kinds = ((char, unicodedata.category(char)) for char in folded)
    spaced = "".join(" " if kind == "Cc" else char for char, kind in kinds if kind != "Cf")
    return [
        word[start : start + LONGEST_WORD]
        for word in spaced.split()
        for start in range(0, len(word), LONGEST_WORD)
    ]


def encode(tokenizer: Tokenizer, text: str) -> list[int]:
    ids: list[int] = tokenizer.encode(words(text), is_pretokenized=True).ids
    return ids


def lay_out(question: list[int], response: list[int], reference: list[int]) -> Sequence:
    """(question, response) against (question, reference, image), as an NLI model reads a pair."""
    tail = question[-QUESTION_TAIL:]
    room = MAX_TOKENS - FRAME_TOKENS - WINDOW - len(tail)
    reference = reference[: room - len(tail)]
    question = question[max(0, len(question) - (room - len(reference))) :]
    parts = [
        (Segment.FRAME, [START]),
        (Segment.QUESTION, question),
        (Segment.FRAME, [MARK]),
        (Segment.RESPONSE, response[:WINDOW]),
        (Segment.FRAME, [SEPARATOR]),
        (Segment.QUESTION_TAIL, tail),
        (Segment.FRAME, [MARK]),
        (Segment.REFERENCE, reference),
        (Segment.IMAGE, [PAD]),
        (Segment.FRAME, [SEPARATOR]),
    ]
    return Sequence(
        tokens=[token for _, part in parts for token in part],
        segments=[int(segment) for segment, part in parts for _ in part],
    )


def prune(base: Tokenizer, texts: Iterable[str], size: int) -> tuple[Tokenizer, list[int]]:
    """A tokenizer of the pieces that `texts` use, then the commonest, and their ids in `base`."""
    pieces: list[tuple[str, float]] = json.loads(base.to_str())["model"]["vocab"]
    corpus = sorted({word for text in texts for word in words(text)})
    used = set(base.encode(corpus, is_pretokenized=True, add_special_tokens=False).ids)
    usable = [
        index for index, (piece, score) in enumerate(pieces) if score < 0 and piece == piece.lower()
    ]

    def is_needed(index: int) -> bool:
        piece = pieces[index][0]
        return index in used or (len(piece) == 1 and ord(piece) < 0x2600)

    kept = sorted(sorted(usable, key=lambda index: not is_needed(index))[:size])
    vocabulary = [(token, 0.0) for token in CONTROL_TOKENS] + [
        (pieces[index][0], round(pieces[index][1], 4)) for index in kept
    ]
    tokenizer = Tokenizer(models.Unigram(vocabulary, unk_id=UNKNOWN, byte_fallback=False))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    base_ids = base.get_vocab()
    return tokenizer, [base_ids[token] for token in CONTROL_TOKENS] + kept
