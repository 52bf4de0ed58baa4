"""An image file as the pixels that the model sees. The twin of src/images/decode.ts."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

IMAGE_SIZE = 224
DEEP_GREY_MODES = ("I", "I;16", "I;16B", "I;16L", "F")


def load_pixels(path: Path, size: int = IMAGE_SIZE) -> NDArray[np.uint8]:
    """Upright RGB, squashed to size x size: a crop could cut off the finding."""
    with Image.open(path) as stored:
        image = ImageOps.exif_transpose(stored)
    if image.mode in DEEP_GREY_MODES:
        image = _stretch(image)
    white = Image.new("RGBA", image.size, "white")
    flat = Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    return np.array(flat.resize((size, size), Image.Resampling.LANCZOS))


def _stretch(image: Image.Image) -> Image.Image:
    """Scanners fill 10 to 12 of the 16 bits, so the top 8 alone would be nearly black."""
    values = np.asarray(image, dtype=np.float64)
    low, high = values.min(), values.max()
    if high == low:
        low, high = 0, 65535
    return Image.fromarray(np.rint((values - low) * 255 / (high - low)).astype(np.uint8))
