"""What the answer probably is, from the image and the question alone.

This is how the model reads images. The text encoder learns from beliefs that were predicted
without the patient's own rows, or it would trust them far more than they deserve on new patients.
"""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import trange

from .image_tower import EMBEDDING_WIDTH, ImageTop, ImageTrunk

FOLDS = 3
MAX_ANSWERS = 384
IMAGES_PER_STEP = 32
HIDDEN = 384


@dataclass(frozen=True)
class Sighting:
    """A question about an image, with its true answer in canonical wording."""

    image: Path
    question: str
    answer: str
    weight: float


class AnswerPrior(nn.Module):
    def __init__(self, question_width: int, answers: int) -> None:
        super().__init__()
        self.question = nn.Sequential(
            nn.LayerNorm(question_width),
            nn.Dropout(0.1),
            nn.Linear(question_width, HIDDEN),
            nn.GELU(),
        )
        self.gate = nn.Linear(HIDDEN, EMBEDDING_WIDTH)
        self.decide = nn.Sequential(
            nn.Linear(HIDDEN + EMBEDDING_WIDTH, HIDDEN),
            nn.GELU(),
            nn.Dropout(0.2),
            nn.Linear(HIDDEN, answers + 1),  # the last class is "none of these"
        )

    def forward(self, image: Tensor, question: Tensor) -> Tensor:
        asked = self.question(question)
        logits: Tensor = self.decide(torch.cat([asked, image * self.gate(asked)], 1))
        return logits

    def belief(self, image: Tensor, question: Tensor) -> Tensor:
        return self.forward(image, question).softmax(1)[:, :-1]


@dataclass(frozen=True)
class PriorInputs:
    trunk: ImageTrunk
    features: dict[Path, Tensor]
    questions: dict[str, Tensor]
    answers: list[str]
    epochs: int
    seed: int


def commonest_answers(sightings: list[Sighting]) -> list[str]:
    counts = Counter({"yes": 2.0, "no": 2.0})
    for sighting in sightings:
        counts[sighting.answer] += sighting.weight  # type: ignore[assignment]
    return [answer for answer, count in counts.most_common(MAX_ANSWERS) if count > 1]


def fit_prior(sightings: list[Sighting], inputs: PriorInputs) -> tuple[ImageTop, AnswerPrior]:
    torch.manual_seed(inputs.seed)
    device = inputs.trunk.positions.device
    width = len(inputs.questions[""])
    top = ImageTop(inputs.trunk).to(device).train()
    prior = AnswerPrior(width, len(inputs.answers)).to(device).train()
    classes = {answer: index for index, answer in enumerate(inputs.answers)}
    by_image = defaultdict(list)
    for sighting in sightings:
        by_image[sighting.image].append(sighting)
    images = sorted(by_image)
    starts = range(0, len(images), IMAGES_PER_STEP)
    pretrained = [*top.feed_forward.parameters(), *top.norm.parameters()]
    fresh = [*top.project.parameters(), *prior.parameters()]
    optimizer = torch.optim.AdamW(
        [{"params": pretrained}, {"params": fresh}], weight_decay=0.05, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, [1e-4, 1.5e-3], total_steps=inputs.epochs * len(starts) + 10, pct_start=0.15
    )
    order = random.Random(inputs.seed)
    for _ in trange(inputs.epochs, desc="answer prior"):
        order.shuffle(images)
        for start in starts:
            batch = images[start : start + IMAGES_PER_STEP]
            seen = [(at, one) for at, image in enumerate(batch) for one in by_image[image]]
            embeddings = top(torch.stack([inputs.features[image] for image in batch]).to(device))
            questions = torch.stack([inputs.questions[one.question] for _, one in seen]).to(device)
            truth = torch.tensor([classes.get(one.answer, len(classes)) for _, one in seen])
            weights = torch.tensor([one.weight for _, one in seen], device=device)
            logits = prior(embeddings[[at for at, _ in seen]], questions)
            losses = nn.functional.cross_entropy(logits, truth.to(device), reduction="none")
            optimizer.zero_grad()
            torch.autograd.backward((losses * weights).sum() / weights.sum())
            optimizer.step()
            schedule.step()
    return top.cpu().eval(), prior.cpu().eval()
