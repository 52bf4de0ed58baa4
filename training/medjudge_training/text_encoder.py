"""DeBERTa-v3's layers, run without the work that a reward never needs.

Only the relative positions that a sequence can reach are multiplied, and the last layer is
computed for the first token alone.
"""

import math

import torch
from torch import Tensor, nn
from transformers.models.deberta_v2.modeling_deberta_v2 import (
    DebertaV2Layer,
    DebertaV2Model,
    make_log_bucket_position,
)

from .tokens import MAX_TOKENS


class TextEncoder(nn.Module):
    positions: Tensor
    buckets: Tensor

    def __init__(self, deberta: DebertaV2Model) -> None:
        super().__init__()
        config = deberta.config
        self.layers = deberta.encoder.layer
        self.heads: int = config.num_attention_heads
        span = config.position_buckets
        offsets = torch.arange(1 - MAX_TOKENS, MAX_TOKENS)
        buckets = make_log_bucket_position(offsets, span, config.max_position_embeddings)
        self.register_buffer("buckets", (buckets.long() + span).clamp(0, 2 * span - 1))
        self.register_buffer("positions", deberta.encoder.get_rel_embedding().detach())

    def forward(
        self, hidden: Tensor, padding: Tensor | None, hints: Tensor, at: int
    ) -> tuple[Tensor, Tensor]:
        """The first token's final state, and every token's state a layer earlier.

        `hints` are added to the input of layer `at`.
        """
        steps = torch.arange(hidden.shape[1], device=hidden.device)
        offsets = self.buckets[steps[:, None] - steps[None, :] + MAX_TOKENS - 1]
        reach = slice(offsets[0, -1], offsets[-1, 0] + 1)
        rows, columns = (
            (each - reach.start).expand(hidden.shape[0], self.heads, -1, -1)
            for each in (offsets, offsets.T)
        )
        for depth, layer in enumerate(self.layers):
            if depth == at:
                hidden = hidden + hints
            asking = hidden
            if depth == len(self.layers) - 1:
                asking, rows, columns = hidden[:, :1], rows[:, :, :1], columns[..., :1]
            context = self._attend(layer, asking, hidden, (reach, rows, columns), padding)
            attended = layer.attention.output(context, asking)
            earlier, hidden = hidden, layer.output(layer.intermediate(attended), attended)
        return hidden[:, 0], earlier

    def _attend(
        self,
        layer: DebertaV2Layer,
        asking: Tensor,
        hidden: Tensor,
        places: tuple[slice, Tensor, Tensor],
        padding: Tensor | None,
    ) -> Tensor:
        attention = layer.attention.self
        reach, rows, columns = places
        query = self._split(attention.query_proj(asking))
        key = self._split(attention.key_proj(hidden))
        value = self._split(attention.value_proj(hidden))
        to_place = query @ self._project_places(attention.key_proj, reach)
        from_place = key @ self._project_places(attention.query_proj, reach)
        scores = (
            query @ key.transpose(-1, -2)
            + to_place.gather(-1, rows)
            + from_place.gather(-1, columns).transpose(-1, -2)
        ) / math.sqrt(3 * attention.attention_head_size)
        if padding is not None:
            scores = scores.masked_fill(padding[:, None, None, :], -1e9)
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)

    def _project_places(self, projection: nn.Linear, reach: slice) -> Tensor:
        # An exported graph projects the whole table, which onnxruntime then does once, at load.
        whole = slice(None)
        before, after = (whole, reach) if torch.onnx.is_in_onnx_export() else (reach, whole)
        places = self._split(projection(self.positions[None, before]))
        return places.transpose(-1, -2)[..., after]

    def _split(self, states: Tensor) -> Tensor:
        size = self.positions.shape[1] // self.heads
        return states.reshape(states.shape[0], -1, self.heads, size).transpose(1, 2)
