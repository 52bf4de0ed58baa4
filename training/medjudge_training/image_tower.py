"""DINOv2 in two parts: a frozen trunk, run once an image, and a top that is fine-tuned."""

import copy
import hashlib
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm
from transformers import AutoModel

from .pixels import IMAGE_SIZE, load_pixels

REGIONS = 5  # the whole image, and its four quadrants: answers often name a side
EMBEDDING_WIDTH = 256


class ImageTrunk(nn.Module):
    """Bytes [batch, size, size, 3] to [batch, REGIONS, width], up to the last feed-forward."""

    mean: Tensor
    deviation: Tensor
    positions: Tensor

    def __init__(self, base: str) -> None:
        super().__init__()
        dino = AutoModel.from_pretrained(base, attn_implementation="eager").eval()
        self.width: int = dino.config.hidden_size
        self.grid: int = IMAGE_SIZE // dino.config.patch_size
        self.patches = dino.embeddings.patch_embeddings
        self.class_token = dino.embeddings.cls_token
        self.layers = dino.encoder.layer[:-1]
        self.last = dino.encoder.layer[-1]
        self.final_norm = dino.layernorm
        tokens = torch.zeros(1, self.grid**2 + 1, self.width)
        positions = dino.embeddings.interpolate_pos_encoding(tokens, IMAGE_SIZE, IMAGE_SIZE)
        self.register_buffer("positions", positions.detach())
        self.register_buffer("mean", torch.tensor([0.485, 0.456, 0.406]) * 255)
        self.register_buffer("deviation", torch.tensor([0.229, 0.224, 0.225]) * 255)
        self.requires_grad_(False)

    def forward(self, pixels: Tensor) -> Tensor:
        batch = pixels.shape[0]
        patches = self.patches(((pixels.float() - self.mean) / self.deviation).permute(0, 3, 1, 2))
        hidden = torch.cat([self.class_token.expand(batch, -1, -1), patches], 1) + self.positions
        for layer in self.layers:
            hidden = layer(hidden)
        hidden = hidden + self.last.layer_scale1(self.last.attention(self.last.norm1(hidden))[0])
        half = self.grid // 2
        quadrants = hidden[:, 1:].reshape(batch, 2, half, 2, half, self.width).mean((2, 4))
        return torch.cat([hidden[:, :1], quadrants.reshape(batch, 4, self.width)], 1)


class ImageTop(nn.Module):
    """The trunk's last feed-forward layer, and a projection to the image's embedding."""

    def __init__(self, trunk: ImageTrunk) -> None:
        super().__init__()
        last = trunk.last
        self.feed_forward = copy.deepcopy(nn.Sequential(last.norm2, last.mlp, last.layer_scale2))
        self.norm = copy.deepcopy(trunk.final_norm)
        self.project = nn.Sequential(
            nn.Dropout(0.3),
            nn.Linear(REGIONS * trunk.width, EMBEDDING_WIDTH),
            nn.LayerNorm(EMBEDDING_WIDTH),
        )
        self.requires_grad_(True)

    def forward(self, regions: Tensor) -> Tensor:
        embedding: Tensor = self.project(self.norm(regions + self.feed_forward(regions)).flatten(1))
        return embedding


def trunk_features(trunk: ImageTrunk, images: Iterable[Path], cache: Path) -> dict[Path, Tensor]:
    """Each image's trunk output, kept on disk by content so that a resumed run skips it."""
    cache.mkdir(parents=True, exist_ok=True)
    features = {}
    for image in tqdm(sorted(set(images)), desc="images"):
        stored = cache / f"{hashlib.sha256(image.read_bytes()).hexdigest()}.npy"
        if not stored.exists():
            pixels = torch.from_numpy(load_pixels(image))[None].to(trunk.positions.device)
            partial = stored.with_suffix(".partial.npy")
            np.save(partial, trunk(pixels)[0].cpu().numpy())
            partial.replace(stored)
        features[image] = torch.from_numpy(np.load(stored))
    return features
