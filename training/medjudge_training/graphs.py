"""The two functions that a bundle serves, as PyTorch computes them."""

from pathlib import Path

import torch
from torch import Tensor, nn

from .aspects import HEADS
from .image_tower import EMBEDDING_WIDTH
from .pixels import load_pixels
from .tokens import Segment, Sequence
from .train import Run


class ImageGraph(nn.Module):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self.trunk = run.trunk
        self.top = run.prior[0]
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
        self.prior = run.prior[1]
        self.eval()

    def forward(
        self,
        tokens: Tensor,
        segments: Tensor,
        image: Tensor,
        has_image: Tensor,
        padding: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """The heads, and for each token the chance that it is in an aside."""
        is_question = segments == Segment.QUESTION_TAIL.value
        belief = self.prior.belief(image, self.model.words(tokens), is_question) * has_image
        heads, asides = self.model(tokens, segments, belief, padding)
        return heads[:, : len(HEADS)].sigmoid(), asides.sigmoid()

    @torch.no_grad()
    def score(self, sequence: Sequence, image: Tensor | None) -> dict[str, float]:
        heads, _ = self.forward(*score_inputs(sequence, image))
        return dict(zip(HEADS, heads[0].tolist(), strict=True))


def score_inputs(sequence: Sequence, image: Tensor | None) -> tuple[Tensor, ...]:
    return (
        torch.tensor([sequence.tokens]),
        torch.tensor([sequence.segments]),
        torch.zeros(1, EMBEDDING_WIDTH) if image is None else image,
        torch.tensor([[float(image is not None)]]),
        torch.zeros(1, len(sequence.tokens), dtype=torch.bool),
    )
