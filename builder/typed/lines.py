"""The first stage: lines without their markup, and with what their layout tells."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from .words import QUOTED

# No line of troops is so long. A longer one is cut, and is in doubt.
LONGEST_LINE = 1000
_WRAPPED_AT = 55
_LONGEST_LABEL = 25

_QUOTING = re.compile(r"(?:[ \t]*>)+ ?")
_TAG = re.compile(
    r"\[/?(?:b|i|u|h\d?|size|colou?r|font|list|ul|ol|li|cent(?:er|re)|code|quote|spoiler|url|hr"
    r"|table|tr|td|th|indent)(?:[= ][^\[\]]*)?\]"
    r"|</?(?:b|i|u|p|br|em|strong|h\d|ul|ol|li|div|span|pre)\b[^<>]*>",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"~~[^~]+~~|\[s\][^\[]*\[/s\]|<(?:s|del)>[^<]*</(?:s|del)>")
_NAME_OR_STRUCK_OUT = re.compile(rf'((?<!\w)"(?:\\.|[^"\\])*")|{_STRUCK_OUT.pattern}')
_ADDRESS = re.compile(r"https?://\S+|www\.\S+|(?<!\S)[^\s@]+@[a-z]\S*\.\S+")
_EMPHASIS = re.compile(r"\*{2,}|_+|`+|\|\||(?<![\w ])\*|\*(?![ ]?[0-9])(?<![0-9]\*)(?<![0-9] \*)")
_HEADING = re.compile(r"#+ |\*\*|__|\[(?:b|u|h\d?|size)\b|<(?:b|h\d|strong)>|={2,}|-{2,} ?\w", re.I)
_BULLET = re.compile(r"\[\*\] *|\[li\]|<li>|[-–—+*o] +|-(?=\w)|[^\w\s\"“„«'‘(\[*#=<@-]+ *")
_NUMBERING = re.compile(r"\(?(?:[0-9]{1,2}|[a-hA-H]|[ivIV]{1,3})(?:\)|\.(?![0-9])|\.[0-9]\.? ) *")
_UNDERLINE = re.compile(r"[-=~_]{3,}")
_UNFINISHED = re.compile(r"\b(?:of|with|by|the|an?|two|three|four|under|and)$")
_MAIL_HEADER = re.compile(
    r"(?:to|cc|date|sent): |on .*wrote:$|last edited |by .* » ", re.IGNORECASE
)


_TIME = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?:\W?[ap]m\b)?"
_DATE = r"[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{2,4}"
# What a chat program puts before each message, or on a line above it.
_STAMP = re.compile(
    rf"\[?(?:{_DATE},? )?{_TIME}(?:, {_DATE})?(?:\]| -) [^:]{{1,40}}: "
    rf"|.{{1,40}} [—–-] (?:today at|yesterday at|{_DATE},?) {_TIME}$",
    re.IGNORECASE,
)
_WHEN = re.compile(rf"(?<![0-9])(?:{_DATE}|{_TIME})(?![0-9])|\(edited\)|(?<!\S):[a-z_]+:", re.I)
_KEYCAP = re.compile("[0-9]\ufe0f?\u20e3 *")
_IN_BRACKETS = re.compile(r"\(([0-9]+)\)")


class Plain(NamedTuple):
    number: int
    text: str
    indent: int = 0
    is_bulleted: bool = False
    is_marked: bool = False  # as a heading
    is_quoted: bool = False  # from an earlier mail
    follows_gap: bool = False
    is_row: bool = False  # from a sheet's column of units, so never chat or a heading
    is_cut: bool = False
    in_brackets: int | None = None  # a number before it, as in "(2) Azabs"
    runs_on: tuple[int, ...] = ()  # the later lines that were wrapped from it


def _outside_quotes(text: str) -> str:
    text = _TAG.sub(" ", text)
    text = re.sub(r"\\(?=[^\w\s]|_)", "", text)
    return _EMPHASIS.sub(" ", _WHEN.sub(" ", _ADDRESS.sub(" ", text)))


def without_markup(text: str) -> str:
    text = _NAME_OR_STRUCK_OUT.sub(lambda found: found[1] or " ", text)
    pieces = []
    done = 0
    for name in QUOTED.finditer(text):
        if text[name.start() - 1 : name.start()] != "=":  # as in [quote="Ann"]
            pieces += [_outside_quotes(text[done : name.start()]), name.group()]
            done = name.end()
    pieces.append(_outside_quotes(text[done:]))
    return "".join(pieces).strip().strip("#=~ ")


def plain(number: int, written: str) -> Plain:
    text = written[:LONGEST_LINE].replace("\xa0", " ").rstrip()
    quoting = _QUOTING.match(text)
    if quoting:
        text = text[quoting.end() :]
    indent = len(text.expandtabs(4)) - len(text.expandtabs(4).lstrip())
    text = text.lstrip()
    if struck_out := _STRUCK_OUT.match(text):
        text = text[struck_out.end() :].lstrip()
    if stamp := _STAMP.match(text):
        text = text[stamp.end() :]
    is_marked = bool(_HEADING.match(text))
    bullet = _KEYCAP.match(text) or _BULLET.match(text)
    if bullet:
        text = text[bullet.end() :]
    text = without_markup(text)
    numbering = _NUMBERING.match(text)
    in_brackets = _IN_BRACKETS.match(text)
    if numbering:
        text = text[numbering.end() :]
    if _MAIL_HEADER.match(text) or not any(map(str.isalnum, text)):
        text = ""
    is_cut = len(written.rstrip()) > LONGEST_LINE
    is_bulleted = bool(bullet or numbering)
    line = Plain(number, text, indent, is_bulleted, is_marked, bool(quoting), is_cut=is_cut)
    return line._replace(in_brackets=int(in_brackets[1])) if numbering and in_brackets else line


def _runs_on(line: Plain, following: Plain) -> bool:
    """Whether a mail program or the writer wrapped one sentence over both."""
    if following.is_bulleted or line.is_quoted != following.is_quoted:
        return False
    if len(line.text) + len(following.text) > LONGEST_LINE:
        return False
    if _UNFINISHED.search(line.text) and " " in line.text:
        return True
    is_prose = len(line.text) >= _WRAPPED_AT and not line.is_bulleted
    is_open = line.text[-1].isalpha() or line.text[-1] == ","
    is_labelled = ":" in following.text[:_LONGEST_LABEL]
    return is_prose and is_open and following.text[0].islower() and not is_labelled


def _unwrapped(numbered: Iterable[tuple[int, str] | Plain]) -> Iterator[Plain]:
    held = None
    gap = True
    for given in numbered:
        line = given if isinstance(given, Plain) else plain(*given)
        if not line.text:
            if held and not gap and _UNDERLINE.fullmatch(given[1].strip()) and held.follows_gap:
                held = held._replace(is_marked=True)
            else:
                gap = True
            continue
        if held and not gap and not isinstance(given, Plain) and _runs_on(held, line):
            runs_on = (*held.runs_on, line.number)
            held = held._replace(text=f"{held.text} {line.text}", runs_on=runs_on)
            continue
        if held:
            yield held
        held, gap = line._replace(follows_gap=gap), False
    if held:
        yield held


def plain_lines(numbered: Iterable[tuple[int, str] | Plain]) -> list[Plain]:
    """The lines that have words. One that is plain already is kept as it is."""
    lines = list(_unwrapped(numbered))
    numbers = [line.in_brackets for line in lines if line.in_brackets]
    if all(number in (1, last + 1) for last, number in pairwise([0, *numbers])):
        return lines
    # They are out of order, so they count the units and do not number the lines.
    return [
        line._replace(text=f"{line.in_brackets} x {line.text}") if line.in_brackets else line
        for line in lines
    ]
