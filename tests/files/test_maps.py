"""Pillow makes the pictures, so their kinds and sizes are known."""

from io import BytesIO
from random import Random

import pytest
from battalia.files.battles.picture_formats import format_of
from PIL import Image

NOISE = Image.frombytes("RGB", (40, 30), Random(1).randbytes(40 * 30 * 3))


def saved(kind, mode="RGB", **settings):
    content = BytesIO()
    NOISE.convert(mode).save(content, kind, **settings)
    return content.getvalue()


PICTURES = {
    "PNG": saved("PNG"),
    "PNG with a palette": saved("PNG", "P"),
    "JPEG": saved("JPEG"),
    "JPEG in grey": saved("JPEG", "L"),
    "JPEG in CMYK": saved("JPEG", "CMYK"),
    "JPEG in several scans": saved("JPEG", progressive=True),
    "JPEG with restarts": saved("JPEG", restart_marker_rows=1),
    "JPEG with a thumbnail": saved("JPEG", exif=b"Exif\0\0" + saved("JPEG", "L")),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_known_only_if_it_is_whole(name):
    content = PICTURES[name]
    known = (f"image/{name.split()[0].lower()}", 40 * 30)
    assert format_of(content) == known
    assert format_of(content + b"a phone's own notes") == known
    assert not any(format_of(content[:length]) for length in range(len(content)))


def test_a_phones_pair_of_pictures_is_a_jpeg():
    pair = saved("MPO", save_all=True, append_images=[NOISE.resize((4, 3))])
    assert format_of(pair) == ("image/jpeg", 40 * 30)


def test_a_damaged_png_is_not_known():
    content = bytearray(PICTURES["PNG"])
    content[len(content) // 2] ^= 1
    assert format_of(bytes(content)) is None


@pytest.mark.parametrize("content", [saved("GIF"), saved("WEBP"), b"<svg/>", b"\xff\xd8\xff\xd9"], ids=range(4))
def test_no_other_file_is_known(content):
    assert format_of(content) is None
