"""What stands before a line's words: quoting, an indent, a bullet or a heading's marks."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from .markup import STRUCK_OUT, without_markup, without_stamp

_TAB_WIDTH = 4

_UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\ufeff\xad](?<!@\u200b)")
_QUOTING = re.compile(r"(?:[ \t]*>)+ ?")
_HEADING = re.compile(
    r"#+ |\*\*|__|\[(?:b|u|h\d?|size)\b|<(?:b|h\d|strong)>|={2,}|-{2,} ?\w|\*\w[^*]*\S\*:?$", re.I
)
_FRAMED = re.compile(r"\++ (.*\S) \++")  # as army builders write "+ Horse +"
# With spaces inside them, tildes adorn a heading and strike nothing out.
_IN_TILDES = re.compile(r"~{2,} +([^~0-9 ](?:(?! x?[0-9]{1,2}x? [a-z])[^~])*) ~{2,}")
# In "**Brigade 2** cavalry", the number counts nothing.
_BOLD_NUMBERED = re.compile(r"(?:\*\*|\[b\])[a-z]{3,} [0-9]{1,2}(?:\*\*|\[/b\])(?= +\w)", re.I)
_BULLET = re.compile(
    r"[0-9]\ufe0f?\u20e3 *|\[\*\] *|\[li\]|<li>|(?:[-*] )?\[[ xX✓]\] +|[-–—+*o] +|-(?=\w)"
    r"|(?:[Ii]tem|[Ii]mprimis), +|[①-⑳❶-❿] *|#[0-9]{1,2}[.:]? +|[^\w\s\"“„«'‘(\[*#=<@-]+ *"
)
_NUMBERING = re.compile(
    r"\((?P<in_brackets>[0-9]{1,2})\) *"
    r"|\(?(?:[0-9]{1,2}[a-h]?|[a-hA-H]|[ivIV]{1,3})(?:\)|\.(?![0-9])|\.[0-9]{1,2}\.? ) *"
)
_HASH_AND_PLACE = re.compile(r"#([1-9])[.:]?")
_SHORT_HEADING = re.compile(r"^[Bb]([1-9])\b")
_HAS_WORDS = re.compile(r"[^\W_]")
_MAIL_HEADER = re.compile(
    r"(?:to|cc|date|sent): |on .*wrote:$|last edited |by .* » |<media omitted>"
    r"|-+ ?(?:original|forwarded) message",
    re.IGNORECASE,
)


class Form(NamedTuple):
    """What a line shows by itself."""

    text: str = ""
    indent: int = 0
    is_bulleted: bool = False
    is_marked: bool = False
    is_quoted: bool = False
    in_brackets: int | None = None


def _split_off(start: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = start.match(text)
    return found, text[found.end() :] if found else text


def _visible(text: str) -> str:
    if not text.isascii():
        text = normalize("NFC", _UNSEEN.sub("", text)).replace("\xa0", " ")
    return text.rstrip()


def _indent(text: str) -> int:
    spaced = text.expandtabs(_TAB_WIDTH)
    return len(spaced) - len(spaced.lstrip())


def _opening(indented: str) -> str:
    """Less what stands before the line's own start."""
    if adorned := _IN_TILDES.fullmatch(indented.lstrip()):
        return f"# {adorned[1]}"
    _, text = _split_off(STRUCK_OUT, indented.lstrip())
    text = without_stamp(text.lstrip())
    if place := _HASH_AND_PLACE.fullmatch(text):
        return f"Battalia {place[1]}"
    if framed := _FRAMED.fullmatch(text):
        return f"# {framed[1]}"
    if numbered := _BOLD_NUMBERED.match(text):
        return f"{numbered.group()}:{text[numbered.end() :]}"
    return text


@lru_cache(maxsize=4096)
def form_of(written: str) -> Form:
    quoting, indented = _split_off(_QUOTING, _visible(written))
    text = _opening(indented)
    is_marked = bool(_HEADING.match(text))
    bullet, text = _split_off(_BULLET, text)
    numbering, text = _split_off(_NUMBERING, without_markup(text))
    if _MAIL_HEADER.match(text) or not _HAS_WORDS.search(text):
        return Form()
    text = _SHORT_HEADING.sub(r"Battalia \1", text)
    is_bulleted = bool(bullet or numbering)
    digits = numbering["in_brackets"] if numbering else None
    in_brackets = int(digits) if digits else None
    return Form(text, _indent(indented), is_bulleted, is_marked, bool(quoting), in_brackets)
