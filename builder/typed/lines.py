"""The first stage: lines without their markup, and with what their layout tells."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from .markup import STRUCK_OUT, without_markup, without_stamp
from .tables import ROLES, Role, key_of

# No line of troops is so long. A longer one is cut, and is in doubt.
LONGEST_LINE = 1000
_WRAPPED_AT = 55
_LONGEST_LABEL = 25
_TAB_WIDTH = 4
_MOST_LINES_ABOVE_A_MAIL = 2  # more are a reply, rather than its own headers

_UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\ufeff\xad](?<!@\u200b)")
_QUOTING = re.compile(r"(?:[ \t]*>)+ ?")
_OPENS_QUOTE = re.compile(r"\[quote\b", re.IGNORECASE)
_CLOSES_QUOTE = "[/quote]"
_EARLIER_MAIL = re.compile(r"-+ ?original message ?-+|sent: ", re.IGNORECASE)
_SIGN_OF_A_QUOTE = re.compile("quote|original|sent: ", re.IGNORECASE)
_HEADING = re.compile(
    r"#+ |\*\*|__|\[(?:b|u|h\d?|size)\b|<(?:b|h\d|strong)>|={2,}|-{2,} ?\w|\*\w[^*]*\S\*:?$", re.I
)
_FRAMED = re.compile(r"\++ (.*\S) \++")  # as army builders write "+ Horse +"
_BULLET = re.compile(
    r"[0-9]\ufe0f?\u20e3 *|\[\*\] *|\[li\]|<li>|(?:[-*] )?\[[ xX✓]\] +|[-–—+*o] +|-(?=\w)"
    r"|[①-⑳❶-❿] *|#[0-9]{1,2}[.:]? +|[^\w\s\"“„«'‘(\[*#=<@-]+ *"
)
_NUMBERING = re.compile(
    r"\((?P<in_brackets>[0-9]{1,2})\) *"
    r"|\(?(?:[0-9]{1,2}[a-h]?|[a-hA-H]|[ivIV]{1,3})(?:\)|\.(?![0-9])|\.[0-9]{1,2}\.? ) *"
)
_UNDERLINE = re.compile(r"[-=~_]{3,}")
_HAS_WORDS = re.compile(r"[^\W_]")
_UNFINISHED = (" of", " with", " by", " the", " an", " under", " and")
_COUNTING = (" a", " two", " three", " four")  # but a short line may be "battalia three"
_STARTS_WITH_COUNT = re.compile(r"(?:an?|one|two|three|four|five|six|seven|eight|nine|ten) ")
_LEADING_ON = (Role.FILLER, Role.JOIN, Role.CHANGE, Role.LEADS, Role.CHAT)
_MAIL_HEADER = re.compile(
    r"(?:to|cc|date|sent): |on .*wrote:$|last edited |by .* » |<media omitted>"
    r"|-+ ?(?:original|forwarded) message",
    re.IGNORECASE,
)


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
    notes: str = ""  # what a sheet's column of notes put in the text, in brackets


def _split_off(start: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    found = start.match(text)
    return found, text[found.end() :] if found else text


def _visible(written: str) -> str:
    text = written[:LONGEST_LINE]
    if not text.isascii():
        text = normalize("NFC", _UNSEEN.sub("", text)).replace("\xa0", " ")
    return text.rstrip()


def _indent(text: str) -> int:
    spaced = text.expandtabs(_TAB_WIDTH)
    return len(spaced) - len(spaced.lstrip())


def plain(number: int, written: str, follows_gap: bool = False) -> Plain:
    quoting, indented = _split_off(_QUOTING, _visible(written))
    _, text = _split_off(STRUCK_OUT, indented.lstrip())
    text = without_stamp(text.lstrip())
    if framed := _FRAMED.fullmatch(text):
        text = f"# {framed[1]}"
    is_marked = bool(_HEADING.match(text))
    bullet, text = _split_off(_BULLET, text)
    numbering, text = _split_off(_NUMBERING, without_markup(text))
    if _MAIL_HEADER.match(text) or not _HAS_WORDS.search(text):
        return Plain(number, "")
    in_brackets = numbering["in_brackets"] if numbering else None
    return Plain(
        number,
        text,
        _indent(indented),
        is_bulleted=bool(bullet or numbering),
        is_marked=is_marked,
        is_quoted=bool(quoting),
        follows_gap=follows_gap,
        is_cut=len(written.rstrip()) > LONGEST_LINE,
        in_brackets=int(in_brackets) if in_brackets else None,
    )


def _starts_more_troops(line: Plain, following: Plain) -> bool:
    """As "a pair of guns" does after "... units of shot", but not after "... he has"."""
    if line.text.endswith(",") or not _STARTS_WITH_COUNT.match(following.text):
        return False
    return ROLES.get(key_of(line.text.split()[-1])) not in _LEADING_ON


def _is_wrapped_prose(line: Plain, following: Plain) -> bool:
    if len(line.text) < _WRAPPED_AT or line.is_bulleted:
        return False
    is_open = line.text[-1].isalpha() or line.text[-1] == ","
    is_labelled = following.is_marked or ":" in following.text[:_LONGEST_LABEL]
    if not is_open or is_labelled or not following.text[0].islower():
        return False
    return not _starts_more_troops(line, following)


def _runs_on(line: Plain, following: Plain) -> bool:
    """Whether a mail program or the writer wrapped one sentence over both."""
    if following.follows_gap or following.is_bulleted or line.is_quoted != following.is_quoted:
        return False
    if len(line.text) + len(following.text) > LONGEST_LINE:
        return False
    if len(line.text) > _LONGEST_LABEL and line.text.endswith(_COUNTING):
        return True
    return line.text.endswith(_UNFINISHED) or _is_wrapped_prose(line, following)


def _joined(line: Plain, following: Plain) -> Plain:
    runs_on = (*line.runs_on, following.number)
    return line._replace(text=f"{line.text} {following.text}", runs_on=runs_on)


class _Lines:
    """Gathers the lines that have words, and remembers the gaps between them."""

    def __init__(self) -> None:
        self.lines: list[Plain] = []
        self.has_gap = True
        self.open_quotes = 0  # a forum's, or an earlier mail's, which is never closed

    def _is_in_quote(self, written: str) -> bool:
        """Whether the line is another's words, though it has no ">" to say so."""
        if not _SIGN_OF_A_QUOTE.search(written):
            return self.open_quotes > 0
        if _EARLIER_MAIL.match(written) and len(self.lines) > _MOST_LINES_ABOVE_A_MAIL:
            self.open_quotes += 1
        self.open_quotes += len(_OPENS_QUOTE.findall(written))
        is_quoted = self.open_quotes > 0
        self.open_quotes = max(self.open_quotes - written.lower().count(_CLOSES_QUOTE), 0)
        is_answered = not (self.open_quotes or written.rstrip().lower().endswith(_CLOSES_QUOTE))
        return is_quoted and not is_answered

    def add_plain(self, line: Plain) -> None:
        self.lines.append(line._replace(follows_gap=True) if self.has_gap else line)
        self.has_gap = False

    def _add_wordless(self, written: str) -> None:
        is_under_a_title = not self.has_gap and self.lines[-1].follows_gap
        if is_under_a_title and _UNDERLINE.fullmatch(written.strip()):
            self.lines[-1] = self.lines[-1]._replace(is_marked=True)
        else:
            self.has_gap = True

    def add_written(self, number: int, written: str) -> None:
        line = plain(number, written, self.has_gap) if written else None
        is_in_quote = self._is_in_quote(written[:LONGEST_LINE])
        if line is None or not line.text:
            self._add_wordless(written)
            return
        if is_in_quote:
            line = line._replace(is_quoted=True)
        if self.lines and _runs_on(self.lines[-1], line):
            self.lines[-1] = _joined(self.lines[-1], line)
        else:
            self.lines.append(line)
        self.has_gap = False


def _counted_by_brackets(lines: list[Plain]) -> Iterator[Plain]:
    for line in lines:
        yield line._replace(text=f"{line.in_brackets} x {line.text}") if line.in_brackets else line


def plain_lines(numbered: Iterable[tuple[int, str] | Plain]) -> list[Plain]:
    """The lines that have words. One that is plain already is kept as it is."""
    gathered = _Lines()
    for given in numbered:
        if isinstance(given, Plain):
            gathered.add_plain(given)
        else:
            gathered.add_written(*given)
    numbers = [line.in_brackets for line in gathered.lines if line.in_brackets]
    if all(number in (1, last + 1) for last, number in pairwise([0, *numbers])):
        return gathered.lines
    # They are out of order, so they count the units and do not number the lines.
    return list(_counted_by_brackets(gathered.lines))
