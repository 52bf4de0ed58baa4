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
from .lessons.answer_pool import VERDICTS
from .sightings import Sighting
from .tokens import PAD

FOLDS = 3
MAX_ANSWERS = 384
IMAGES_PER_STEP = 16
HIDDEN = 384
GLANCES = 2
VERDICT_DOUBT = 0.08


class Doubt(nn.Module):
    """Draws yes or no towards even odds for the kinds of question that new patients get wrong."""

    def __init__(self, word_width: int) -> None:
        super().__init__()
        self.trust = nn.Linear(word_width, 1)
        for weights in self.parameters():
            nn.init.zeros_(weights)

    def forward(self, verdicts: Tensor, words: Tensor, counted: Tensor) -> Tensor:
        """The log odds of yes."""
        trust = (self.trust(words)[..., 0] * counted).sum(1, True) / (
            counted.sum(1, True) + 1
        ) ** 0.5
        log_odds: Tensor = torch.log(verdicts[:, :1] / verdicts[:, 1:]) * trust.sigmoid()
        return log_odds


class AnswerPrior(nn.Module):
    centre: Tensor
    spread: Tensor

    def __init__(self, vocabulary: Tensor, answers: int) -> None:
        super().__init__()
        word_width = vocabulary.shape[1]
        self.register_buffer("centre", vocabulary.mean(0))
        self.register_buffer("spread", vocabulary.std(0))
        # A plain mean would drown the one word that a question turns on.
        self.glance = nn.Linear(word_width, GLANCES)
        self.question = nn.Sequential(
            nn.Dropout(0.1),
            nn.Linear(GLANCES * word_width, HIDDEN),
            nn.GELU(),
        )
        self.gate = nn.Linear(HIDDEN, EMBEDDING_WIDTH)
        # Whether the image holds what a closed question names, without a hidden layer to learn.
        self.sought = nn.Linear(GLANCES * word_width, EMBEDDING_WIDTH, bias=False)
        self.doubt = Doubt(word_width)
        self.decide = nn.Sequential(
            nn.Linear(HIDDEN + EMBEDDING_WIDTH, HIDDEN),
            nn.GELU(),
            nn.Dropout(0.2),
            nn.Linear(HIDDEN, answers + 1),  # the last class is "none of these"
        )

    def forward(self, image: Tensor, words: Tensor, counted: Tensor) -> Tensor:
        """`words` are word vectors, of which those `counted` are the question."""
        words = self.standardised(words)
        weights = self.glance(words).masked_fill(~counted[..., None], -1e4).softmax(1)
        gist = ((weights * counted[..., None]).transpose(1, 2) @ words).flatten(1)
        asked = self.question(gist)
        logits = self.decide(torch.cat([asked, image * self.gate(asked)], 1))
        found = (self.sought(gist) * image).sum(1, keepdim=True) / EMBEDDING_WIDTH**0.5
        return torch.cat([logits[:, :1] + found, logits[:, 1:2] - found, logits[:, 2:]], 1)

    def belief(self, image: Tensor, words: Tensor, counted: Tensor) -> Tensor:
        chances = self.forward(image, words, counted).softmax(1)
        verdicts = chances[:, :2] + 1e-6
        yes = self.doubt(verdicts, self.standardised(words), counted).sigmoid()
        return torch.cat(
            [torch.cat([yes, 1 - yes], 1) * verdicts.sum(1, True), chances[:, 2:-1]], 1
        )

    def standardised(self, words: Tensor) -> Tensor:
        return (words - self.centre) / self.spread


@dataclass(frozen=True)
class PriorInputs:
    trunk: ImageTrunk
    features: dict[Path, Tensor]
    words: Tensor
    questions: dict[str, Tensor]
    answers: list[str]
    epochs: int
    seed: int

    def spelt(self, questions: list[str]) -> tuple[Tensor, Tensor]:
        each = [self.questions[question] for question in questions]
        tokens = nn.utils.rnn.pad_sequence(each, batch_first=True, padding_value=PAD)
        return self.words[tokens], tokens != PAD


def commonest_answers(sightings: list[Sighting]) -> list[str]:
    """Yes and no come first."""
    counts: Counter[str] = Counter()
    for sighting in sightings:
        counts[sighting.answer] += sighting.weight  # type: ignore[assignment]
    common = [answer for answer, count in counts.most_common(MAX_ANSWERS) if count > 1]
    return [*VERDICTS, *(answer for answer in common if answer not in VERDICTS)]


def fit_prior(sightings: list[Sighting], inputs: PriorInputs) -> tuple[ImageTop, AnswerPrior]:
    torch.manual_seed(inputs.seed)
    device = inputs.trunk.positions.device
    top = ImageTop(inputs.trunk).to(device).train()
    prior = AnswerPrior(inputs.words, len(inputs.answers)).to(device).train()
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
        optimizer, [5e-5, 1e-3], total_steps=inputs.epochs * len(starts) + 10, pct_start=0.15
    )
    order = random.Random(inputs.seed)
    for _ in trange(inputs.epochs, desc="answer prior"):
        order.shuffle(images)
        for start in starts:
            batch = images[start : start + IMAGES_PER_STEP]
            seen = [(at, one) for at, image in enumerate(batch) for one in by_image[image]]
            embeddings = top(torch.stack([inputs.features[image] for image in batch]).to(device))
            words, counted = inputs.spelt([one.question for _, one in seen])
            truth = torch.tensor([classes.get(one.answer, len(classes)) for _, one in seen])
            weights = torch.tensor([one.weight for _, one in seen], device=device)
            logits = prior(embeddings[[at for at, _ in seen]], words.to(device), counted.to(device))
            losses = nn.functional.cross_entropy(logits, _softened(truth, logits), reduction="none")
            optimizer.zero_grad()
            torch.autograd.backward((losses * weights).sum() / weights.sum())
            optimizer.step()
            schedule.step()
    return top.cpu().eval(), prior.cpu().eval()


def _softened(truth: Tensor, logits: Tensor) -> Tensor:
    """Most findings cannot be seen at this size, and a firm yes or no would be learnt by heart."""
    targets = nn.functional.one_hot(truth, logits.shape[1]).to(logits)
    targets[:, :2] = targets[:, :2].lerp(targets[:, :2].flip(1), VERDICT_DOUBT)
    return targets
