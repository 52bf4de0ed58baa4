"""SmolVLM as the three graphs that transformers.js runs.

The model's own forward passes branch on their data, which tracing would freeze. These use its
layers on one unpadded input, and the export checks them against it.
"""

from typing import Any

import torch
from torch import Tensor, nn


class VisionGraph(nn.Module):
    """One square image, of any size that the connector can fold."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.tower = model.model.vision_model
        self.connector = model.model.connector

    def forward(self, pixel_values: Tensor) -> Tensor:
        patches = self.tower.embeddings.patch_embedding(pixel_values[0])
        side = patches.size(2)
        hidden = patches.flatten(2).transpose(1, 2) + self._positions(patches)
        hidden = self.tower.post_layernorm(self.tower.encoder(hidden).last_hidden_state)
        fold = self.connector.scale_factor
        blocks = hidden.reshape(side // fold, fold, side // fold, -1).transpose(1, 2)
        features: Tensor = self.connector.modality_projection(blocks.flatten(2).flatten(0, 1))
        return features[None]

    def _positions(self, patches: Tensor) -> Tensor:
        """A smaller grid takes the nearest positions of the one that the tower was trained on."""
        embeddings = self.tower.embeddings
        trained = embeddings.num_patches_per_side
        ones = torch.ones_like(patches[0, 0, 0])
        fractions = (ones.cumsum(0) - 1) * (1.0 / ones.sum())
        nearest = (fractions[:, None] >= torch.arange(1 / trained, 1.0, 1 / trained)).long().sum(1)
        found: Tensor = embeddings.position_embedding(nearest[:, None] * trained + nearest)
        return found.flatten(0, 1)


class DecoderGraph(nn.Module):
    """Gives the last position's logits alone: the rest would add a quarter to the cost."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.text = model.model.text_model
        self.head = model.lm_head
        self.groups = model.config.text_config.num_key_value_heads

    def forward(self, inputs_embeds: Tensor, position_ids: Tensor, *past: Tensor) -> list[Tensor]:
        hidden, positions = inputs_embeds, position_ids[0]
        rotary = self.text.rotary_emb
        angles = positions[:, None].float() * rotary.inv_freq.float().repeat(2)
        turn = angles.cos() * rotary.attention_scaling, angles.sin() * rotary.attention_scaling
        is_later = torch.arange(past[0].size(2) + hidden.size(1)) > positions[:, None]
        mask = is_later.float() * torch.finfo(torch.float32).min
        present: list[Tensor] = []
        for layer, old_keys, old_values in zip(
            self.text.layers, past[::2], past[1::2], strict=True
        ):
            attention, normed = layer.self_attn, layer.input_layernorm(hidden)
            queries, keys, values = (
                project(normed).unflatten(2, (-1, attention.head_dim)).transpose(1, 2)
                for project in (attention.q_proj, attention.k_proj, attention.v_proj)
            )
            keys = torch.cat([old_keys, _rotate(keys, *turn, attention.head_dim)], 2)
            values = torch.cat([old_values, values], 2)
            present += [keys, values]
            queries = _rotate(queries, *turn, attention.head_dim) * attention.scaling
            # Heads that share keys are broadcast, so the cache is never copied for each.
            scores = queries.unflatten(1, (self.groups, -1)) @ keys[:, :, None].transpose(3, 4)
            mixed = (scores + mask).softmax(-1) @ values[:, :, None]
            hidden = hidden + attention.o_proj(mixed.permute(0, 3, 1, 2, 4).flatten(2))
            hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
        return [self.head(self.text.norm(hidden[:, -1:])), *present]


def _rotate(heads: Tensor, cos: Tensor, sin: Tensor, width: int) -> Tensor:
    first, second = heads[..., : width // 2], heads[..., width // 2 :]
    return heads * cos + torch.cat([-second, first], -1) * sin
