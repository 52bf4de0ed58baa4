"""From a recipe to a trained model, keeping each stage's work in the run folder."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from .answer_prior import PriorInputs, commonest_answers
from .batches import Batch, Batcher
from .beliefs import Prior, beliefs_about, fit_priors
from .calibrate import calibrate
from .evidence import KnownAnswers
from .fit import fit, save_whole
from .image_tower import ImageTrunk, trunk_features
from .lessons.course import course, split
from .model import RewardModel
from .recipe import InputError, Recipe
from .rows import read_source
from .sightings import sightings_in
from .start import start_from
from .tokens import PAD, QUESTION_TAIL, encode, prune


@dataclass(frozen=True)
class Run:
    tokenizer: Tokenizer
    trunk: ImageTrunk
    prior: Prior
    model: RewardModel
    batches: list[Batch]
    validation: list[Batch]
    checkpoint: Path


def train(recipe: Recipe, data: Path, folder: Path) -> Run:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    run = prepare(recipe, data, folder, device)
    model = run.model.to(device)
    tuned = [*model.encoder.parameters(), *model.pool.parameters()]
    pretrained = [weights.detach().clone() for weights in tuned]
    fit(model, run.batches, recipe.learning_rate, run.checkpoint)
    # Moving part of the way back recovers what the starting weights knew and no lesson showed.
    for weights, start in zip(tuned, pretrained, strict=True):
        weights.data.lerp_(start, recipe.pretrained_share)
    calibrate(model, run.validation)
    return run


def prepare(recipe: Recipe, data: Path, folder: Path, device: torch.device) -> Run:
    sources = [(source, read_source(source, data)) for source in recipe.sources]
    training_rows, validation_rows = split(sources, recipe)
    if not any(rows for _, rows in training_rows):
        raise InputError("every row fell into the validation split: add rows of more patients")
    lessons = course(training_rows, recipe, held_out=False)
    held_out = course(validation_rows, recipe, held_out=True)
    sightings = sightings_in(training_rows, recipe.seed)

    torch.manual_seed(recipe.seed)
    nli = AutoModelForSequenceClassification.from_pretrained(recipe.text_encoder).float()
    taught = [one for lesson in lessons for one in lesson.examples]
    texts = [text for one in taught for text in (one.question, one.response, one.reference)]
    base = AutoTokenizer.from_pretrained(recipe.text_encoder).backend_tokenizer
    tokenizer, kept = prune(base, texts + [one.question for one in sightings], recipe.vocabulary)
    vectors = nli.get_input_embeddings().weight.detach()
    words = nn.Embedding.from_pretrained(vectors[kept])  # type: ignore[no-untyped-call]

    examples = taught + [one for lesson in held_out for one in lesson.examples]
    asked = {(one.image, one.question) for one in examples if one.image}
    seen = asked | {(one.image, one.question) for one in sightings}
    trunk = ImageTrunk(recipe.image_encoder).to(device)
    cache = folder / "image-features" / recipe.image_encoder.strip("/").replace("/", "--")
    inputs = PriorInputs(
        trunk=trunk,
        features=trunk_features(trunk, (image for image, _ in seen), cache),
        words=words.weight,
        questions={question: _tail(encode(tokenizer, question)) for _, question in seen},
        answers=commonest_answers(sightings),
        epochs=recipe.prior_epochs,
        seed=recipe.seed,
    )
    encoders = (recipe.text_encoder, recipe.image_encoder)
    stored = folder / f"priors-{_stamp(sightings, encoders, recipe.prior_epochs, recipe.seed)}.pt"
    if not stored.exists():
        folder.mkdir(parents=True, exist_ok=True)
        save_whole(fit_priors(training_rows, sightings, inputs), stored)
    priors: list[Prior] = torch.load(stored, weights_only=False)

    torch.manual_seed(recipe.seed)
    answers = KnownAnswers(inputs.answers, tokenizer, words)
    model = RewardModel(nli, words, answers, recipe.frozen_layers)
    if recipe.start_from:
        start_from(data / recipe.start_from, model)
    beliefs = beliefs_about(asked, training_rows, priors, inputs)
    batcher = Batcher(tokenizer, beliefs, len(inputs.answers), recipe.batch_tokens)
    random = Random(recipe.seed)
    learning = recipe.model_dump(exclude={"pretrained_share"})
    return Run(
        tokenizer=tokenizer,
        trunk=trunk.cpu(),
        prior=priors[-1],
        model=model,
        batches=batcher.batches(lessons, random),
        validation=batcher.batches(held_out, random),
        checkpoint=folder / f"text-{_stamp(learning, lessons, sightings)}.pt",
    )


def _tail(question: list[int]) -> Tensor:
    return torch.tensor(question[-QUESTION_TAIL:] or [PAD])


def _stamp(*inputs: object) -> str:
    """Names a stored stage, so that a changed recipe or data file never resumes an old run."""
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
