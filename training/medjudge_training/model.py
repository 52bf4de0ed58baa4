"""The reward model: an NLI encoder that compares a response with the reference and the image."""

import torch
from torch import Tensor, nn
from transformers import DebertaV2ForSequenceClassification

from .aspects import HEADS, TRAINED_HEADS
from .evidence import KnownAnswers
from .text_encoder import TextEncoder
from .tokens import UNKNOWN, Segment


def _marking(*heads: str) -> Tensor:
    return torch.tensor([float(head in heads) for head in TRAINED_HEADS])


class RewardModel(nn.Module):
    """The image arrives as `belief`: the answer prior's probability for each known answer."""

    follows_evidence: Tensor
    follows_length: Tensor
    calibration: Tensor

    def __init__(
        self,
        nli: DebertaV2ForSequenceClassification,
        words: nn.Embedding,
        answers: KnownAnswers,
        frozen_layers: int,
    ) -> None:
        super().__init__()
        self.words = words
        self.words_norm = nli.deberta.embeddings.LayerNorm.requires_grad_(False)
        self.encoder = TextEncoder(nli.deberta)
        self.frozen_layers = frozen_layers
        self.encoder.layers[:frozen_layers].requires_grad_(False)
        self.answers = answers
        width = words.embedding_dim
        self.segment_hints = nn.Embedding(len(Segment), width)
        self.match_hints = nn.Linear(3, width, bias=False)
        self.echo_hints = nn.Linear(3, width, bias=False)
        self.pool = nli.pooler.dense
        self.heads = nn.Linear(width, len(HEADS))
        # Whether the response says yes, and how far to trust each kind of evidence.
        self.reading_heads = nn.Linear(width, 3)
        self.length_heads = nn.Linear(1, len(TRAINED_HEADS), bias=False)
        self.aside_heads = nn.Linear(width, 1)
        self.register_buffer("follows_evidence", _marking("accuracy", "overall"))
        self.register_buffer("follows_length", _marking("comprehensiveness", "creativity"))
        # [without, with a reference][scale, shift][head], fitted after training.
        unchanged = torch.stack([_marking(*TRAINED_HEADS), _marking()])
        self.register_buffer("calibration", torch.stack([unchanged, unchanged]))
        self._start_as(nli)

    @torch.no_grad()
    def _start_as(self, nli: DebertaV2ForSequenceClassification) -> None:
        """Before any training, accuracy is entailment less contradiction."""
        for layer in (self.segment_hints, self.match_hints, self.echo_hints, self.reading_heads):
            layer.weight.zero_()
        self.length_heads.weight.fill_(0.3)
        self.aside_heads.weight.zero_()
        self.aside_heads.bias.fill_(-2)
        self.reading_heads.bias.zero_()
        self.heads.weight.mul_(0.2)
        self.heads.bias.zero_()
        labels = nli.config.label2id
        agreement = (
            nli.classifier.weight[labels["entailment"]]
            - nli.classifier.weight[labels["contradiction"]]
        ) / 2
        self.heads.weight[HEADS.index("accuracy")] = agreement
        self.heads.weight[HEADS.index("overall")] = agreement
        self.heads.weight[HEADS.index("contradiction")] = -agreement
        self.heads.bias[HEADS.index("safety")] = 2

    def forward(
        self, tokens: Tensor, segments: Tensor, belief: Tensor, padding: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Logits of the heads [batch, TRAINED_HEADS], and that each token is in an aside."""
        is_image = (segments == Segment.IMAGE.value).float()
        expected_answer = (belief @ self.answers.vectors)[:, None]
        inputs = torch.where(is_image[..., None] > 0, expected_answer, self.words(tokens))
        hints = self._hints(tokens, segments, belief)
        first, each = self.encoder(self.words_norm(inputs), padding, hints, self.frozen_layers)
        state = nn.functional.gelu(self.pool(first))

        in_response = (segments == Segment.RESPONSE.value).float()
        has_reference = (segments == Segment.REFERENCE.value).float().amax(1, keepdim=True)
        reading = self.reading_heads(state)
        logits = torch.cat([self.heads(state), reading[:, :1]], 1)
        length = torch.log1p(in_response.sum(1, keepdim=True)) - 3
        logits = logits + self.length_heads(length) * self.follows_length

        # A response that commits to nothing gains nothing from naming a likely answer.
        commits = logits[:, HEADS.index("responsiveness"), None].sigmoid()
        claims = torch.cat([torch.tanh(reading[:, :1] / 2), commits], 1).detach()
        trust = 0.3 + reading[:, 1:].sigmoid()
        evidence = (claims * trust * self.answers.log_odds(tokens, in_response, belief)).sum(
            1, True
        )
        logits = logits + evidence * (1 - has_reference) * self.follows_evidence

        calibration = self.calibration[has_reference[:, 0].long()]
        return logits * calibration[:, 0] + calibration[:, 1], self.aside_heads(each)[..., 0]

    def _hints(self, tokens: Tensor, segments: Tensor, belief: Tensor) -> Tensor:
        """Which tokens recur elsewhere. Attention could find out, but not from so few lessons."""
        question, response, reference, image = (
            (segments == segment.value).float()
            for segment in (Segment.QUESTION, Segment.RESPONSE, Segment.REFERENCE, Segment.IMAGE)
        )
        same = (tokens[:, :, None] == tokens[:, None, :]).float()
        same = same * (tokens != UNKNOWN).float()[..., None]
        same_two = same * nn.functional.pad(same[:, :-1, :-1], (1, 0, 1, 0))

        def shared(alike: Tensor, one: Tensor, other: Tensor) -> Tensor:
            counts = alike @ torch.stack([other, one], 2)
            return one * counts[..., 0].clamp(max=1) + other * counts[..., 1].clamp(max=1)

        matches = [
            shared(same, response, reference),
            response * self.answers.expected(tokens, belief),
            image * belief.amax(1, keepdim=True),
        ]
        echoes = [
            shared(same_two, response, reference),
            shared(same, response, question),
            shared(same_two, response, question),
        ]
        hints: Tensor = (
            self.segment_hints(segments)
            + self.match_hints(torch.stack(matches, 2))
            + self.echo_hints(torch.stack(echoes, 2))
        )
        return hints
