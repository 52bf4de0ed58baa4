"""What the answer prior learns from: the rows' own questions, and those that their facts imply."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from .lessons.answer_pool import VERDICTS
from .lessons.course import Sources
from .lessons.wording import canonical, fill, reword
from .rows import QaRow, RatedRow

_FACTS = tomllib.loads(Path(__file__).with_name("image_facts.toml").read_text(encoding="utf-8"))
IMPLIED_WEIGHT = 0.7


@dataclass(frozen=True)
class Sighting:
    """A question about an image, with its true answer in canonical wording."""

    image: Path
    question: str
    answer: str
    weight: float


def sightings_in(sources: Sources, seed: int) -> list[Sighting]:
    random = Random(seed)
    found: dict[tuple[Path, str], Sighting] = {}
    described: dict[Path, list[str]] = defaultdict(list)
    diagnosed: list[tuple[Path, str]] = []
    for source, rows in sources:
        for row in rows:
            answer = row.reference if isinstance(row, RatedRow) else getattr(row, "answer", None)
            if not row.image or not answer:
                continue
            sighting = Sighting(row.image, row.question, canonical(answer), source.prior_weight)
            found[row.image, row.question] = sighting
            if isinstance(row, QaRow):
                described[row.image] += _descriptions(row)
                if row.question_type == "diagnosis" and sighting.answer not in VERDICTS:
                    diagnosed.append((row.image, sighting.answer))
    implied = [one for image, words in described.items() for one in _implied(image, words, random)]
    diagnoses = sorted({answer for _, answer in diagnosed})
    implied += [_closed(image, truth, diagnoses, random) for image, truth in diagnosed]
    for sighting in implied:
        found.setdefault((sighting.image, sighting.question), sighting)
    return list(found.values())


def _descriptions(row: QaRow) -> list[str]:
    metadata = [str(getattr(row, field, None) or "") for field in ("modality", "organ")]
    is_about_image = row.question_type in ("modality", "plane") and " not " not in row.question
    return [*metadata, row.answer * is_about_image]


def _implied(image: Path, descriptions: list[str], random: Random) -> Iterator[Sighting]:
    text = " ; ".join(descriptions).lower()
    known: set[str] = set()
    for fact in _FACTS["facts"]:
        holding = [
            value
            for value, keywords in fact["values"].items()
            if any(re.search(rf"\b{re.escape(keyword)}\b", text) for keyword in keywords)
        ]
        if len(holding) == 1 and ("given" not in fact or known.intersection(fact["given"])):
            known.add(holding[0])
            yield Sighting(image, random.choice(fact["questions"]), holding[0], IMPLIED_WEIGHT)
            yield _closed(image, holding[0], list(fact["values"]), random)


def _closed(image: Path, truth: str, values: list[str], random: Random) -> Sighting:
    # The first values are the commonest, and so the ones that people ask about.
    others = [value for value in values if value != truth] or [truth]
    other = random.choices(others, [1 / rank for rank in range(1, len(others) + 1)])[0]
    if random.random() < 0.15:
        options = random.sample([reword(truth, random), reword(other, random)], 2)
        question = fill(random.choice(_FACTS["either"]), *options)
        return Sighting(image, question, truth, IMPLIED_WEIGHT)
    named = random.choice([truth, other])
    question = fill(random.choice(_FACTS["is_this"]), random.choice([named, reword(named, random)]))
    return Sighting(image, question, "yes" if named == truth else "no", IMPLIED_WEIGHT)
