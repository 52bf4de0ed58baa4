import base64
import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from medjudge import MedjudgeError

from support import CHOICE

FIXTURES = Path(__file__).parents[3] / "tests/fixtures/images"
RAMP = np.arange(0, 4096, 16).reshape(16, 16)


def saved(image, file_format="PNG", **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()


@pytest.fixture
def send(client, relay):
    """The bytes that reach the server for an image."""

    def send(image):
        client.score(["B"], images=[image], **CHOICE)
        return base64.b64decode(relay.bodies[-1]["images"][0].partition(",")[2])

    return send


def pixels(data):
    return np.asarray(Image.open(io.BytesIO(data)))


@pytest.mark.parametrize("name", ["fine-lines-pillow.png", "grey-rle.dcm", "orientation-6.heic"])
def test_files_and_bytes_arrive_untouched(send, tmp_path, name):
    data = (FIXTURES / name).read_bytes()
    path = tmp_path / "scan 1.jpg"
    path.write_bytes(data)
    forms = [data, path, str(path), f"file://{path}", {"bytes": None, "path": str(path)}]
    forms.append({"bytes": data, "path": "elsewhere.jpg"})
    assert [send(form) for form in forms] == [data] * len(forms)


@pytest.mark.parametrize(
    ("mode", "dtype"), [("I;16", "<u2"), ("I;16L", "<u2"), ("I;16B", ">u2"), ("I", "=i4")]
)
@pytest.mark.parametrize("scale", [1, 16])
def test_fault_21_deep_pixels_arrive_whole(send, mode, dtype, scale):
    image = Image.frombytes(mode, (16, 16), (RAMP * scale).astype(dtype).tobytes())
    assert np.array_equal(pixels(send(image)), RAMP * scale)


def test_signed_and_float_pixels_keep_every_level(send):
    assert np.array_equal(pixels(send(Image.fromarray((RAMP - 1024).astype("i4")))), RAMP)
    stretched = pixels(send(Image.fromarray((RAMP / 4096).astype("f4"))))
    assert np.array_equal(stretched.ravel(), np.arange(256) * 257)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "PA", "RGB", "RGBA", "CMYK", "YCbCr"])
def test_every_mode_keeps_its_colours(send, mode):
    image = Image.new("RGB", (4, 4), (204, 51, 0)).convert(mode)
    arrived = Image.open(io.BytesIO(send(image)))
    assert arrived.convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_exif_orientation_is_applied(send):
    exif = Image.Exif()
    exif[0x0112] = 2
    mirrored = saved(Image.fromarray(np.array([[0, 255]], "u1")), exif=exif)
    assert pixels(send(Image.open(io.BytesIO(mirrored)))).tolist() == [[255, 0]]


def test_a_group_sends_one_copy_of_an_image_held_many_times(client, relay):
    def case(colour):
        in_chat, in_column = (Image.new("RGB", (8, 8), colour) for _ in range(2))
        content = [{"type": "image", "image": in_chat}, {"type": "text", "text": "Which?"}]
        messages = [{"role": "user", "content": content}]
        return {**CHOICE, "question": None, "messages": messages, "images": [in_column]}

    client.score_pairs([(case(colour), "B") for colour in ["red", "blue"] * 4])
    assert [str(body).count(";base64,") for body in relay.bodies] == [1, 1]


def test_images_that_differ_only_in_palette_are_not_one_group(client, relay):
    images = [Image.new("P", (4, 4)) for _ in range(2)]
    images[0].putpalette([255, 0, 0])
    images[1].putpalette([0, 0, 255])
    client.score_pairs([({**CHOICE, "images": [image]}, "B") for image in images])
    assert len(relay.bodies) == 2


def test_an_image_that_cannot_be_sent_is_named(client, tmp_path):
    cut_short = Image.open(io.BytesIO(saved(Image.fromarray(RAMP.astype("u2")))[:60]))
    not_numbers = Image.fromarray(np.full((2, 2), np.nan, "f4"))
    for image in (tmp_path / "absent.png", cut_short, not_numbers, 7):
        with pytest.raises(MedjudgeError) as raised:
            client.score(["B"], images=[image], **CHOICE)
        assert raised.value.field == "images[0]"
