"""The bytes of a typed list as its lines."""

import codecs
import re

from charset_normalizer import CharsetMatch, from_bytes

from ...model.problems import Problem, UserError

# A list is too short to tell one code page from another, so only what editors save is tried.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Bullets and ruled lines look like noise to the library, and make it prefer a wrong encoding.
# With a sample of one letter, and no noise too much, the first that fits the whole text wins.
_SAMPLE = 1
_ANY_NOISE = 100.0
_LINE_END = re.compile("\r\n?|\n")


def _match(content: bytes, file: str) -> CharsetMatch:
    match = from_bytes(
        content,
        steps=1,
        chunk_size=_SAMPLE,
        threshold=_ANY_NOISE,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        remedy = "If it holds a list, save it as UTF-8, or paste its text."
        raise UserError(Problem("not-text", "This is not plain text.", remedy, file=file))
    return match


def text_of(content: bytes, file: str) -> str:
    return str(_match(content, file))


def codec_of(content: bytes, file: str) -> str:
    """The one in which its text, with any byte-order mark as a letter, gives these very bytes."""
    encoding = _match(content, file).encoding
    if encoding not in ("utf_16", "utf_32"):
        return encoding
    order = "le" if content.startswith(codecs.BOM_UTF16_LE) else "be"
    return f"{encoding}_{order}"


def lines_of(text: str) -> list[str]:
    """Unlike `str.splitlines`, it ends a line only where an editor does."""
    return _LINE_END.split(text.rstrip("\r\n"))
