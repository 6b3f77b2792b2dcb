"""Telling a whole PNG or JPEG by its structure, since a browser's Python cannot decode one."""

import re
import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_FIELD = 4  # bytes in a chunk's length, in its kind and in its checksum

_JPEG_START = b"\xff\xd8"
# Within a scan's data, FF is followed only by 00 or by a restart, D0 to D7.
_JPEG_MARKER = re.compile(rb"\xff([^\x00\xd0-\xd7\xff])")
_JPEG_FRAMES = (b"\xc0", b"\xc1", b"\xc2")  # the kinds that browsers show
_JPEG_SCAN = b"\xda"
_JPEG_END = b"\xd9"

# A kind, and its data.
_Parts = Iterator[tuple[bytes, bytes]]


class Format(NamedTuple):
    media_type: str
    pixels: int


def _png_chunks(content: bytes) -> _Parts:
    position = len(_PNG_START)
    kind = b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", content, position)
        start = position + 2 * _PNG_FIELD
        data = content[start : start + length]
        (checksum,) = struct.unpack_from(">I", content, start + length)
        if zlib.crc32(kind + data) != checksum:
            raise ValueError("a chunk is damaged")
        yield kind, data
        position = start + length + _PNG_FIELD


def _png(content: bytes) -> Format:
    chunks = dict(_png_chunks(content))
    if b"IDAT" not in chunks:
        raise ValueError("it has no pixels")
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    return Format("image/png", width * height)


def _jpeg_segments(content: bytes) -> _Parts:
    """Each is passed over whole, so the end of a thumbnail is not taken for the picture's."""
    position = len(_JPEG_START)
    while marker := _JPEG_MARKER.search(content, position):
        if marker[1] == _JPEG_END:
            return
        (length,) = struct.unpack_from(">H", content, marker.end())
        position = marker.end() + length
        yield marker[1], content[marker.end() : position]
    raise ValueError("it is cut short")


def _jpeg(content: bytes) -> Format:
    segments = dict(_jpeg_segments(content))
    if _JPEG_SCAN not in segments:
        raise ValueError("it has no pixels")
    (frame,) = (segments[kind] for kind in _JPEG_FRAMES if kind in segments)
    _length, _bits, height, width = struct.unpack_from(">HBHH", frame)
    return Format("image/jpeg", width * height)


def format_of(content: bytes) -> Format | None:
    """None for any other file, and for a picture that is cut short."""
    try:
        if content.startswith(_PNG_START):
            return _png(content)
        if content.startswith(_JPEG_START):
            return _jpeg(content)
    except (KeyError, ValueError, struct.error):
        pass
    return None
