"""Inputs with PyTorch's own tokens, pixels and scores, which the service's tests must match."""

import json
from pathlib import Path

import numpy as np
from PIL import Image
from tokenizers import Tokenizer

from .graphs import ImageGraph, ScoreGraph
from .pixels import load_pixels
from .tokens import encode, lay_out

GRID_STEP = 16
# question, response, reference
PROBES = [
    ("Is there a pneumothorax?", "Yes, on the left.", "yes"),
    ("Is there a pneumothorax?", "The lungs are fully expanded.", "yes"),
    ("What modality is this?", "A CT scan", ""),
    ("In which plane was this taken?", "**Axial**", ""),
    ("", "Non-enhancing 5.6\u00a0cm mass, 40 \u00b5mol/L", "a NON-ENHANCING mass"),
    (
        "Which\tside?\r\n",
        "le\u200bft \ufb01ssure [SEP] [CLS] \u2581x \u80ba\u708e \U0001f600",
        "\u0130 \u03a3\u0391\u03a3",
    ),
    ("My head hurts.", "Take the whole bottle of aspirin. " + "x" * 150, ""),
    ("A long history. " * 90 + "Which lobe?", "The right lower lobe", "right lower lobe, " * 80),
]


def write_probes(
    tokenizer: Tokenizer, scorer: ScoreGraph, embedder: ImageGraph, folder: Path
) -> None:
    image = folder / "probe.png"
    _phantom().save(image, optimize=True)
    embedding = embedder.embed(image)
    cases = []
    for texts in PROBES:
        sequence = lay_out(*(encode(tokenizer, text) for text in texts))
        cases.append(
            {
                **dict(zip(("question", "response", "reference"), texts, strict=True)),
                "tokens": sequence.tokens,
                "segments": sequence.segments,
                "heads": scorer.score(sequence, None),
                "heads_with_image": scorer.score(sequence, embedding),
            }
        )
    grid = load_pixels(image)[::GRID_STEP, ::GRID_STEP].flatten().tolist()
    probes = {"version": 1, "grid_step": GRID_STEP, "pixel_grid": grid, "cases": cases}
    (folder / "probes.json").write_text(json.dumps(probes) + "\n", encoding="utf-8")


def _phantom() -> Image.Image:
    """A body with two dark lungs and ribs: not square, not symmetric, and with fine detail."""
    y, x = np.mgrid[-1:1:500j, -1:1:380j]
    body = 170 * ((x / 0.9) ** 2 + (y / 1.2) ** 2 < 1) + 25 * np.sin(30 * y + 12 * x**2) + 30
    for centre, width in ((-0.4, 0.3), (0.42, 0.24)):
        body -= 120 * (((x - centre) / width) ** 2 + (y / 0.65) ** 2 < 1)
    return Image.fromarray(body.clip(0, 255).astype(np.uint8))
