"""The same answer in other words, and another answer in the same words."""

import re
import tomllib
from pathlib import Path
from random import Random

_WORDINGS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8"))
FRAMES: dict[str, list[str]] = _WORDINGS["frames"]
_SYNONYMS: dict[str, list[str]] = {name: names for names in _WORDINGS["synonyms"] for name in names}
_OPPOSITES: dict[str, str] = {
    word: other for pair in _WORDINGS["opposites"] for word, other in (pair, pair[::-1])
}
_LEADING_VERDICT = re.compile(r"\W*(yes|no)\s*(?:[,.!:]\s*|$)", re.IGNORECASE)


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=len, reverse=True)
    return re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I)


_HAS_OPPOSITE = _any_of(list(_OPPOSITES))
_HAS_SYNONYM = _any_of([name for name in _SYNONYMS if len(name) > 3])


def canonical(answer: str) -> str:
    plain = " ".join(answer.lower().split()).strip(" .")
    return _SYNONYMS.get(plain, [plain])[0]


def wordings_of(answer: str) -> list[str]:
    """The canonical wording first."""
    return _SYNONYMS.get(canonical(answer), [canonical(answer)])


def reword(answer: str, random: Random) -> str:
    if canonical(answer) in _SYNONYMS:
        return random.choice(_SYNONYMS[canonical(answer)])
    return _HAS_SYNONYM.sub(lambda found: random.choice(_SYNONYMS[found[0].lower()]), answer)


def opposite(text: str, random: Random) -> str | None:
    """`text` with one word turned into its opposite, if it has such a word."""
    places = list(_HAS_OPPOSITE.finditer(text))
    if not places:
        return None
    found = random.choice(places)
    return text[: found.start()] + _OPPOSITES[found[0].lower()] + text[found.end() :]


def are_distinct(answer: str, other: str) -> bool:
    """False where one may be a vaguer form of the other, as "mri" is of "t2 mri"."""
    ours, theirs = (set(re.findall(r"\w+", canonical(text))) for text in (answer, other))
    return not (ours <= theirs or theirs <= ours)


def leading_verdict(response: str) -> tuple[str | None, str]:
    """The "yes" or "no" that a response opens with, and what follows it."""
    found = _LEADING_VERDICT.match(response)
    return (found[1].lower(), response[found.end() :]) if found else (None, response)


def other_verdict(verdict: str) -> str:
    return "no" if verdict == "yes" else "yes"


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", " ".join(text.split()))


def fill(frame: str, *parts: str) -> str:
    """Not str.format: frames hold LaTeX and JSON braces."""
    gaps = frame.split("_", len(parts))
    return "".join(gap + part for gap, part in zip(gaps, [*parts, ""], strict=False))
