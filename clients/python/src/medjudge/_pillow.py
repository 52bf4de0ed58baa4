"""PIL images as PNG, without the clipping at 255 that `convert("RGB")` does to deep pixels."""

from __future__ import annotations

import hashlib
import io
import math
import threading
from array import array

from PIL import Image, ImageOps

_PNG_MODES = {"1", "L", "LA", "P", "RGB", "RGBA", "I;16", "I;16B"}
_WITH_ALPHA = {"La": "LA", "PA": "RGBA", "RGBa": "RGBA"}
_ORIENTATION = 0x0112
_MAX_16_BIT = 65535

# Pillow reads a file's pixels and EXIF on first use, which two threads must not do at once.
_first_use = threading.Lock()


def pixel_digest(image: Image.Image) -> str:
    """Equal for copies of one image, which trainers decode anew for each response of a group."""
    with _first_use:
        image.load()
        orientation = image.getexif().get(_ORIENTATION)
    colours = (image.getpalette("RGBA"), image.info.get("transparency"))
    header = (image.mode, image.size, orientation, colours, image.info.get("icc_profile"))
    digest = hashlib.sha256(repr(header).encode())
    digest.update(image.tobytes())
    return digest.hexdigest()


def to_png(image: Image.Image) -> bytes:
    upright = ImageOps.exif_transpose(image)
    file = io.BytesIO()
    _in_png_mode(upright).save(file, "PNG", compress_level=1)
    return file.getvalue()


def _in_png_mode(image: Image.Image) -> Image.Image:
    if image.mode in _PNG_MODES:
        return image
    if image.mode in ("I;16L", "I;16N"):
        layout = image.mode.removesuffix("L")
        return Image.frombytes("I;16", image.size, image.tobytes(), "raw", layout)
    if image.mode in ("I", "F"):
        return _to_16_bit(image)
    converted = image.convert(_WITH_ALPHA.get(image.mode, "RGB"))
    converted.info.pop("icc_profile", None)
    return converted


def _to_16_bit(image: Image.Image) -> Image.Image:
    """Whole numbers that fit keep their steps, as Hounsfield units do; the rest are stretched."""
    values = array("i" if image.mode == "I" else "f", image.tobytes())
    if not math.isfinite(sum(values)):
        raise ValueError("the image holds NaN or infinity")
    low, high = min(values), max(values)
    if image.mode == "I" and high - low <= _MAX_16_BIT:
        scale, offset = 1.0, 0 if low >= 0 and high <= _MAX_16_BIT else low
    else:
        scale, offset = _MAX_16_BIT / ((high - low) or 1), low
    pixels = array("H", (round((value - offset) * scale) for value in values))
    return Image.frombytes("I;16", image.size, pixels.tobytes(), "raw", "I;16N")
