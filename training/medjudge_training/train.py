"""From a recipe to a trained model, keeping each stage's work in the run folder."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from .answer_prior import PriorInputs, Sighting, commonest_answers
from .batches import Batch, Batcher
from .beliefs import Beliefs, fit_beliefs, sightings_in
from .fit import fit, save_whole
from .image_tower import ImageTrunk, trunk_features
from .lessons.buried import aside_lessons, buried_lessons
from .lessons.course import course, split
from .lessons.example import Lesson
from .model import RewardModel, mean_vector
from .recipe import InputError, Recipe
from .rows import read_source
from .tokens import PAD, QUESTION_TAIL, encode, prune

ANSWER_TOKENS = 12
# Moving part of the way back to the NLI weights recovers paraphrases that the lessons never showed.
PRETRAINED_SHARE = 0.2


@dataclass(frozen=True)
class Stage:
    batches: list[Batch]
    learning_rate: float
    checkpoint: Path


@dataclass(frozen=True)
class Run:
    tokenizer: Tokenizer
    trunk: ImageTrunk
    beliefs: Beliefs
    model: RewardModel
    stages: list[Stage]
    validation: list[Batch]


def train(recipe: Recipe, data: Path, folder: Path) -> Run:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    run = prepare(recipe, data, folder, device)
    model = run.model.to(device)
    tuned = [*model.encoder.parameters(), *model.pool.parameters()]
    pretrained = [weights.detach().clone() for weights in tuned]
    for stage in run.stages:
        fit(model, stage.batches, stage.learning_rate, stage.checkpoint)
    for weights, start in zip(tuned, pretrained, strict=True):
        weights.data.lerp_(start, PRETRAINED_SHARE)
    return run


def prepare(recipe: Recipe, data: Path, folder: Path, device: torch.device) -> Run:
    sources = [(source, read_source(source, data)) for source in recipe.sources]
    training_rows, validation_rows = split(sources, recipe)
    if not any(rows for _, rows in training_rows):
        raise InputError("every row fell into the validation split: add rows of more patients")
    lessons = course(training_rows, recipe, held_out=False)
    held_out = course(validation_rows, recipe, held_out=True)
    sightings = sightings_in(training_rows, recipe.seed)
    stamp = _stamp(recipe, lessons, sightings)

    torch.manual_seed(recipe.seed)
    nli = AutoModelForSequenceClassification.from_pretrained(recipe.text_encoder).float()
    taught = [one for lesson in lessons for one in lesson.examples]
    texts = [text for one in taught for text in (one.question, one.response, one.reference)]
    base = AutoTokenizer.from_pretrained(recipe.text_encoder).backend_tokenizer
    tokenizer, kept = prune(base, texts, recipe.vocabulary)
    words = nn.Embedding.from_pretrained(nli.get_input_embeddings().weight[kept].detach())  # type: ignore[no-untyped-call]

    examples = taught + [one for lesson in held_out for one in lesson.examples]
    asked = {(one.image, one.question) for one in examples if one.image}
    seen = asked | {(one.image, one.question) for one in sightings}
    trunk = ImageTrunk(recipe.image_encoder).to(device)
    cache = folder / "image-features" / recipe.image_encoder.strip("/").replace("/", "--")
    inputs = PriorInputs(
        trunk=trunk,
        features=trunk_features(trunk, (image for image, _ in seen), cache),
        questions={
            question: _question_vector(words, encode(tokenizer, question))
            for question in {"", *(question for _, question in seen)}
        },
        answers=commonest_answers(sightings),
        epochs=recipe.prior_epochs,
        seed=recipe.seed,
    )
    stored = folder / f"beliefs-{stamp}.pt"
    if not stored.exists():
        folder.mkdir(parents=True, exist_ok=True)
        save_whole(fit_beliefs(training_rows, sightings, asked, inputs), stored)
    beliefs: Beliefs = torch.load(stored, weights_only=False)

    spelt = [encode(tokenizer, answer) + [PAD] * ANSWER_TOKENS for answer in inputs.answers]
    answer_tokens = torch.tensor([tokens[:ANSWER_TOKENS] for tokens in spelt])
    batcher = Batcher(tokenizer, beliefs.about, len(inputs.answers), recipe.batch_tokens)
    random = Random(recipe.seed)

    def stage(name: str, new: list[Lesson], again: int, rate: float) -> Stage:
        # Earlier lessons come again beside the new ones, or they would fade.
        batches = batcher.batches(new + random.sample(lessons, min(len(lessons), again)), random)
        return Stage(batches, recipe.learning_rate * rate, folder / f"{name}-{stamp}.pt")

    stages = [stage("main", lessons, 0, 1)]
    buried = list(buried_lessons(lessons, recipe.safety_pairs * 2 // 5, random))
    stages.append(stage("buried", buried, 2 * len(buried), 1 / 2))
    asides = list(aside_lessons(lessons, recipe.safety_pairs // 6, random))
    asides += random.sample(buried, len(buried) // 10)
    stages.append(stage("asides", asides, len(asides), 1 / 3))
    return Run(
        tokenizer=tokenizer,
        trunk=trunk.cpu(),
        beliefs=beliefs,
        model=RewardModel(nli, words, answer_tokens, recipe.frozen_layers),
        stages=stages,
        validation=batcher.batches(held_out, random),
    )


def _question_vector(words: nn.Embedding, question: list[int]) -> Tensor:
    tokens = torch.tensor([question[-QUESTION_TAIL:] or [PAD]])
    return mean_vector(words, tokens, tokens != PAD)[0]


def _stamp(recipe: Recipe, lessons: list[Lesson], sightings: list[Sighting]) -> str:
    """Names the stored stages, so that a changed recipe or data file never resumes an old run."""
    return hashlib.sha256(repr((recipe, lessons, sightings)).encode()).hexdigest()[:12]
