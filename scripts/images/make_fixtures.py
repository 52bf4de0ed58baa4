"""Writes tests/fixtures/images, from patterns that the tests know.

pip install pydicom numpy pillow pillow-heif imagecodecs
"""

from pathlib import Path

import imagecodecs
import numpy as np
import pillow_heif
from PIL import Image
from pydicom import Dataset, uid
from pydicom.dataset import FileMetaDataset
from pydicom.encaps import encapsulate, encapsulate_extended

FOLDER = Path(__file__).parents[2] / "tests/fixtures/images"
# tests/images/dicom/codecs.test.ts has the same formulas.
Y, X = np.mgrid[:12, :16]
GREY = (X * 200 + Y * 70).astype(np.uint16)
SIGNED = (GREY.astype(np.int16) - 2000).astype(np.int16)
COLOUR = np.dstack([X * 16, Y * 20, 255 - X * 8]).astype(np.uint8)
FRAMES = np.stack([GREY // 2, GREY, GREY // 4])


def scan(pixels, photometric):
    data = Dataset()
    data.file_meta = FileMetaDataset()
    data.SOPClassUID = uid.SecondaryCaptureImageStorage
    data.SOPInstanceUID = "2.25.1"
    data.PatientName = "Roe^Secret"
    bits = 8 if pixels.dtype == np.uint8 else 12
    data.set_pixel_data(pixels, photometric, bits, generate_instance_uid=False)
    return data


def save(name, data):
    data.save_as(FOLDER / f"{name}.dcm", enforce_file_format=True)


def compressed(pixels, photometric, syntax, frames, **fragmenting):
    data = scan(pixels, photometric)
    data.file_meta.TransferSyntaxUID = syntax
    data.PixelData = encapsulate([bytes(frame) for frame in frames], **fragmenting)
    data["PixelData"].VR = "OB"
    return data


def write_scans():
    kinds = {
        "grey": (GREY, "MONOCHROME2"),
        "signed": (SIGNED, "MONOCHROME2"),
        "colour": (COLOUR, "RGB"),
    }
    for kind, (pixels, photometric) in kinds.items():
        bits = 8 if kind == "colour" else 12
        words = pixels.view(np.uint16) & 0xFFF if kind == "signed" else pixels
        codecs = {
            "jpeg-lossless": (
                uid.JPEGLosslessSV1,
                imagecodecs.jpeg8_encode(words, lossless=True, predictor=1, bitspersample=bits),
            ),
            "jpeg-ls": (uid.JPEGLSLossless, imagecodecs.jpegls_encode(words)),
            "jpeg-2000": (
                uid.JPEG2000Lossless,
                imagecodecs.jpeg2k_encode(pixels, codecformat="j2k", bitspersample=bits),
            ),
        }
        for codec, (syntax, frame) in codecs.items():
            save(f"{kind}-{codec}", compressed(pixels, photometric, syntax, [frame]))
        data = scan(pixels, photometric)
        data.compress(uid.RLELossless, generate_instance_uid=False)
        save(f"{kind}-rle", data)

    frame = imagecodecs.htj2k_encode(GREY, reversible=True)
    save("grey-htj2k", compressed(GREY, "MONOCHROME2", uid.HTJ2KLossless, [frame]))
    for photometric, space in (("YBR_FULL", "YCBCR"), ("RGB", "RGB")):
        frame = imagecodecs.jpeg8_encode(COLOUR, 100, outcolorspace=space, subsampling="444")
        data = compressed(COLOUR, photometric, uid.JPEGBaseline8Bit, [frame])
        save(f"colour-jpeg-{space.lower()}", data)
    frame = imagecodecs.jpeg8_encode(GREY, bitspersample=12)
    save("unsupported-jpeg-12", compressed(GREY, "MONOCHROME2", uid.JPEGExtended12Bit, [frame]))

    frames = [bytes(imagecodecs.jpegls_encode(frame)) for frame in FRAMES]
    volume = (FRAMES, "MONOCHROME2", uid.JPEGLSLossless, frames)
    save("grey-frames-table", compressed(*volume, fragments_per_frame=2))
    save("grey-frames-no-table", compressed(*volume, fragments_per_frame=2, has_bot=False))
    data = compressed(*volume)
    data.PixelData, data.ExtendedOffsetTable, data.ExtendedOffsetTableLengths = (
        encapsulate_extended(frames)
    )
    save("grey-frames-extended-table", data)


def write_photos():
    """Each shows a red corner at the top left of a blue field, 96 wide and 64 high."""
    upright = Image.new("RGB", (96, 64), (30, 90, 160))
    upright.paste((200, 60, 40), (0, 0, 32, 16))
    turns = Image.Transpose
    stored = {1: None, 2: turns.FLIP_LEFT_RIGHT, 6: turns.ROTATE_90, 7: turns.TRANSVERSE}
    for orientation, turn in stored.items():
        exif = Image.Exif()
        exif[0x0112], exif[0x010E] = orientation, "Roe^Secret"
        image = upright if turn is None else upright.transpose(turn)
        photo = pillow_heif.from_bytes("RGB", image.size, image.tobytes())
        photo.save(FOLDER / f"orientation-{orientation}.heic", exif=exif.tobytes())
    deep = np.asarray(upright).astype(np.uint16) * 257
    pillow_heif.from_bytes("RGB;16", upright.size, deep.tobytes()).save(FOLDER / "10-bit.heic")
    burst = pillow_heif.from_pillow(Image.new("RGB", upright.size))
    burst.add_from_pillow(upright)
    burst.save(FOLDER / "burst.heic", primary_index=1)
    upright.putalpha(0)
    pillow_heif.from_pillow(upright).save(FOLDER / "transparent.heic")


def write_fine_lines():
    """tests/images/decode.test.ts draws the same lines."""
    y, x = np.mgrid[:2048, :2048]
    lines = np.where(np.where(y < 1024, x % 3 == 0, (x + y) % 16 < 2), 255, 0).astype(np.uint8)
    shrunk = Image.fromarray(lines).resize((224, 224), Image.Resampling.LANCZOS)
    shrunk.save(FOLDER / "fine-lines-pillow.png", optimize=True)


if __name__ == "__main__":
    write_scans()
    write_photos()
    write_fine_lines()
