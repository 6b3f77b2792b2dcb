"""What a link holds after its `#`: a force file's text, deflated, in base64.

With an event or files, it is `2.` and a JSON bundle of them all, packed in the same way.
An event by itself is `3.` and such a bundle, with no force.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import NamedTuple

from ...model.problems import Problem, UserError
from ..text.json_text import json_in
from ..text.yaml_text import MOST_BYTES, decoded

BUNDLE = "2."  # base64 has no full stop
EVENT_ALONE = "3."

# A word of a text that is a link's whole address. Whatever `packed` makes begins with eN.
ADDRESS = re.compile(r"(?<!\S)[^\s#]++#(?P<link>(?:[23]\.)?eN[o-r][\w-]*+)\S*+")

_BYTES_AS_TEXT = "latin-1"  # which keeps every byte, whatever the file's own encoding
_TOO_LARGE = Problem(
    "link-too-large", f"This link holds over {MOST_BYTES // 10**6} MB.", "Ask for the files."
)
_DAMAGED = Problem(
    "damaged-link", "This link is damaged or cut short.", "Ask for it again, and copy all of it."
)


class Linked(NamedTuple):
    force: str
    event: str
    files: Mapping[str, bytes]


def packed(content: bytes) -> str:
    deflated = zlib.compress(content, zlib.Z_BEST_COMPRESSION)
    return urlsafe_b64encode(deflated).decode().rstrip("=")


def _unpacked(link: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(f"{link}=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise UserError(_DAMAGED) from None
    if len(content) > MOST_BYTES:
        raise UserError(_TOO_LARGE)
    if not unpacker.eof:
        raise UserError(_DAMAGED)
    return content


def bundle(force: str, event: str, contents: Mapping[str, bytes]) -> str:
    files = {path: content.decode(_BYTES_AS_TEXT) for path, content in contents.items()}
    return json.dumps({"force": force, "event": event, "files": files}, ensure_ascii=False)


def _unbundled(content: bytes) -> Linked:
    try:
        parts = json_in(content.decode())
        # JSON can spell half a character, which no file could hold.
        json.dumps(parts, ensure_ascii=False).encode()
        files = {path: text.encode(_BYTES_AS_TEXT) for path, text in parts["files"].items()}
        return Linked(str(parts["force"]), str(parts["event"]), files)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UserError(_DAMAGED) from None


def is_an_events_link(link: str) -> bool:
    return link.startswith(EVENT_ALONE)


def linked(link: str) -> Linked:
    if link.startswith((BUNDLE, EVENT_ALONE)):
        return _unbundled(_unpacked(link.partition(".")[2]))
    return Linked(decoded(_unpacked(link)), "", {})
