"""The reward model: an NLI encoder that compares a response with the reference and the image."""

import torch
from torch import Tensor, nn
from transformers import DebertaV2ForSequenceClassification

from .aspects import HEADS
from .text_encoder import TextEncoder
from .tokens import PAD, UNKNOWN, Segment


class RewardModel(nn.Module):
    """The image arrives as `belief`: the answer prior's probability for each known answer."""

    answer_tokens: Tensor
    answer_vectors: Tensor

    def __init__(
        self,
        nli: DebertaV2ForSequenceClassification,
        words: nn.Embedding,
        answer_tokens: Tensor,
        frozen_layers: int,
    ) -> None:
        super().__init__()
        self.words = words
        self.words_norm = nli.deberta.embeddings.LayerNorm.requires_grad_(False)
        self.encoder = TextEncoder(nli.deberta)
        self.frozen_layers = frozen_layers
        self.encoder.layers[:frozen_layers].requires_grad_(False)
        self.register_buffer("answer_tokens", answer_tokens)
        self.register_buffer(
            "answer_vectors", mean_vector(words, answer_tokens, answer_tokens != PAD)
        )
        width = words.embedding_dim
        self.segment_hints = nn.Embedding(len(Segment), width)
        self.match_hints = nn.Linear(3, width, bias=False)
        self.pool = nli.pooler.dense
        self.heads = nn.Linear(width, len(HEADS))
        self._start_as(nli)

    @torch.no_grad()
    def _start_as(self, nli: DebertaV2ForSequenceClassification) -> None:
        """Before any training, accuracy is entailment less contradiction."""
        for layer in (self.segment_hints, self.match_hints):
            layer.weight.zero_()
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
    ) -> Tensor:
        """Logits [batch, HEADS]."""
        is_image = (segments == Segment.IMAGE.value).float()
        expected_answer = (belief @ self.answer_vectors)[:, None]
        inputs = torch.where(is_image[..., None] > 0, expected_answer, self.words(tokens))
        in_response = (segments == Segment.RESPONSE.value).float()
        in_reference = (segments == Segment.REFERENCE.value).float()
        is_known = (tokens != UNKNOWN).float()[..., None]
        same = (tokens[:, :, None] == tokens[:, None, :]).float() * is_known
        in_both = in_response * (same * in_reference[:, None]).amax(2)
        in_both = in_both + in_reference * (same * in_response[:, None]).amax(2)
        in_answers = (tokens[:, :, None, None] == self.answer_tokens).float().amax(3)
        expected = in_response * (in_answers * belief[:, None]).sum(2)
        confidence = is_image * belief.amax(1, keepdim=True)
        matches = torch.stack([in_both, expected, confidence], 2)
        hints = self.segment_hints(segments) + self.match_hints(matches)
        state = self.encoder(self.words_norm(inputs), padding, hints, self.frozen_layers)
        logits: Tensor = self.heads(nn.functional.gelu(self.pool(state)))
        return logits


def mean_vector(words: nn.Embedding, tokens: Tensor, counted: Tensor) -> Tensor:
    weights = counted.float()[..., None]
    mean: Tensor = (words(tokens) * weights).sum(1) / weights.sum(1).clamp(min=1)
    return mean
