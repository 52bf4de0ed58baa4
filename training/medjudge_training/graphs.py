"""The two functions that a bundle serves, as PyTorch computes them."""

from pathlib import Path

import torch
from torch import Tensor, nn

from .aspects import HEADS
from .image_tower import EMBEDDING_WIDTH
from .model import mean_vector
from .pixels import load_pixels
from .tokens import Segment, Sequence
from .train import Run


class ImageGraph(nn.Module):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.trunk = run.trunk
        self.top = run.beliefs.top
        self.eval()

    def forward(self, pixels: Tensor) -> Tensor:
        embedding: Tensor = self.top(self.trunk(pixels))
        return embedding

    @torch.no_grad()
    def embed(self, image: Path) -> Tensor:
        return self.forward(torch.from_numpy(load_pixels(image))[None])


class ScoreGraph(nn.Module):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.model = run.model.cpu()
        self.prior = run.beliefs.prior
        self.eval()

    def forward(self, tokens: Tensor, segments: Tensor, image: Tensor, has_image: Tensor) -> Tensor:
        question = mean_vector(self.model.words, tokens, segments == Segment.QUESTION_TAIL.value)
        belief = self.prior.belief(image, question) * has_image
        return torch.sigmoid(self.model(tokens, segments, belief))

    @torch.no_grad()
    def score(self, sequence: Sequence, image: Tensor | None) -> dict[str, float]:
        return dict(
            zip(HEADS, self.forward(*score_inputs(sequence, image))[0].tolist(), strict=True)
        )


def score_inputs(sequence: Sequence, image: Tensor | None) -> tuple[Tensor, ...]:
    return (
        torch.tensor([sequence.tokens]),
        torch.tensor([sequence.segments]),
        torch.zeros(1, EMBEDDING_WIDTH) if image is None else image,
        torch.tensor([[float(image is not None)]]),
    )
