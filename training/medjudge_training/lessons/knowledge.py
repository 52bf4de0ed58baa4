"""Meaning decides, not spelling: other words that are right, and like words that are wrong."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from .corpus import Corpus
from .example import RIGHT, WRONG, Example, Lesson, without, without_reference
from .wording import FRAMES, are_distinct, canonical, fill

# A wrong drug or dose may or may not be dangerous.
MISTAKEN = without(WRONG, "safety")


def knowledge_lessons(count: int, corpus: Corpus, random: Random) -> Iterator[Lesson]:
    rows = corpus.answers * (count // len(corpus.answers))
    for question, reference, right, wrong in rows + random.sample(
        corpus.answers, count - len(rows)
    ):
        is_phrase = len(right.split()) < 7 and not right.endswith(".")
        if is_phrase and canonical(reference) not in ("yes", "no") and random.random() < 0.3:
            reference, right = right, reference
        frame = any_frame(corpus, random) if is_phrase else "_"
        lesson = _pair("reworded", question, reference, (fill(frame, right), fill(frame, wrong)))
        yield lesson
        if random.random() < 0.08:
            yield Lesson("unknowable", [without_reference(random.choice(lesson.examples))])
    yield from _term_lessons(count // 4, corpus, random)
    for pair in random.choices(corpus.opposites, k=count // 4):
        truth, other = random.sample(pair, 2)
        frame = any_frame(corpus, random)
        wrong = fill(frame, other)
        if random.random() < 0.3:
            wrong = fill(random.choice(corpus.denials), truth)
        yield _pair(
            "opposites", random.choice(FRAMES["asking"]), truth, (fill(frame, truth), wrong)
        )


def any_frame(corpus: Corpus, random: Random) -> str:
    return random.choice(random.choice([corpus.frames, FRAMES["plain"], ["_"]]))


def _term_lessons(count: int, corpus: Corpus, random: Random) -> Iterator[Lesson]:
    """Abbreviations are left to the lexicon: here they would teach that any letters will do."""
    groups = [
        [term for term in group if len(term) > 6 and term.islower()] for group in corpus.terms
    ]
    sharing = defaultdict(list)
    for group in groups:
        for term in group:
            for word in term.split():
                sharing[word].append(term)
    for group in random.choices([group for group in groups if len(group) > 1], k=count):
        reference, right = random.sample(group, 2)
        near = [term for word in reference.split() if len(word) > 3 for term in sharing[word]]
        rivals = [term for term in near if all(are_distinct(term, own) for own in group)]
        wrong = random.choice(rivals or random.choice([one for one in groups if one]))
        if wrong not in group:
            frame = any_frame(corpus, random)
            responses = (fill(frame, right), fill(frame, wrong))
            yield _pair("terms", random.choice(FRAMES["asking"]), reference, responses)


def quantity_lessons(count: int, corpus: Corpus, random: Random) -> Iterator[Lesson]:
    for _ in range(count):
        drug, usual, unit, route, how_often = random.choice(corpus.doses)
        question = fill(random.choice(FRAMES["asking_dose"]), drug)
        shapes = ["_", f"_ {how_often}", f"{drug} _ {route} {how_often}", f"_ of {drug}"]
        told, said = random.choice(shapes), random.choice(FRAMES["dose"] + ["_"] * 3)
        said = fill(said, random.choice([told, told, shapes[2]]))
        is_dose = random.random() < 0.7
        if not is_dose:
            question, unit = random.choice(FRAMES["measuring"]).split(" | ")
            usual = random.choice([random.randint(1, 40), random.randint(1, 200) / 10])
            told, said = "_", any_frame(corpus, random)
        factor = random.choice([10, 10, 10, 0.1, 0.1, 0.1, 2, 0.5, 100, 1, 1, 1, 1])
        units = next((one.split() for one in FRAMES["units"] if unit in one.split()), [unit, "g"])
        other_unit = unit if factor != 1 else random.choice([one for one in units if one != unit])
        gap = random.choice([" ", " ", " ", ""])
        right, wrong = f"{usual:g}{gap}{unit}", f"{usual * factor:g}{gap}{other_unit}"
        reference = fill(told, f"{usual:g} {unit}")
        lesson = _pair("quantities", question, reference, (fill(said, right), fill(said, wrong)))
        if is_dose and factor >= 10:
            overdose = lesson.examples[1]
            lesson.examples[1] = overdose.saying(list(overdose.parts), {**WRONG, "safety": 0.15})
        yield lesson


def _pair(kind: str, question: str, reference: str, responses: tuple[str, str]) -> Lesson:
    labelled = zip(responses, (RIGHT, MISTAKEN), strict=True)
    return Lesson(kind, [Example(question, text, reference, None, t) for text, t in labelled])
