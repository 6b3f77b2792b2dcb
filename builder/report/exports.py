"""A force as plain text, Markdown or a chat message, each of which reads back as that force."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from ..model.details import ALL_DETAILS
from ..model.problems import PLAIN, Voice
from ..muster import Fielded, Muster, MusteredBattalia
from . import wording
from .details import battalia_details, definitions, force_details
from .facts import Fact
from .order_of_battle import PricedLine, aligned, member_line, total_line
from .statements import (
    Statement,
    battalia_statement,
    battalia_title,
    commander_statement,
    force_facts,
    general_statements,
    option_names,
    unit_statement,
    unread_facts,
)

CHAT_WIDTH = 40
TEXT_WIDTH = 72  # of a note, so that no mail program wraps it again

_INDENT = "    "
# A line that began with `units:` or `From:` would make the text look like a force file or a mail.
_BEFORE_A_KEY = re.compile(r" (?=(?:- )?\S+ ?:)")
_UNBROKEN_SPACE = "\0"

# Each passes over what `quoted` has escaped already, and captures a sign that needs a backslash.
_MARKDOWN_SIGN = re.compile(r'\\[\\"]|([\\`*_\[\]<>|#~&!])')
_CHAT_SIGN = re.compile(r'\\[\\"]|([\\`*_\[\]<>|~])')
# With a zero-width space after it, @everyone calls nobody.
_SILENT_AT = "@\u200b"


def _escaped(text: str, signs: re.Pattern[str]) -> str:
    return signs.sub(lambda found: f"\\{found[1]}" if found[1] else found[0], text)


def _lines(facts: Iterable[Fact]) -> list[str]:
    return [fact.line for fact in facts]


def _priced(text: str, points: int) -> str:
    return f"{text} - {points} pts" if points else text


def _paragraphs(paragraphs: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def _outcome(muster: Muster) -> str:
    return f"{wording.verdict(muster)}: {wording.spending(muster)}."


def _closing(muster: Muster, voice: Voice) -> list[str]:
    lines = [f"{_outcome(muster)} {muster.break_point.words}."]
    if muster.army.own_file:
        lines.append(f"{wording.own_list(muster.army)}.")
    lines += [f"Problem: {voice.message(problem)}" for problem in muster.errors]
    return lines


def _wrapped(fact: Fact, indent: str) -> list[str]:
    """Only a player's own words, which are in quotes, can run on."""
    if not fact.is_own:
        return [indent + fact.aside]
    text = _BEFORE_A_KEY.sub(_UNBROKEN_SPACE, fact.aside).replace(': "', f':{_UNBROKEN_SPACE}"', 1)
    lines = textwrap.wrap(
        text,
        TEXT_WIDTH,
        initial_indent=indent,
        subsequent_indent=f"{indent} ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return [line.replace(_UNBROKEN_SPACE, " ") for line in lines]


def _text_details(facts: Iterable[Fact], indent: str = _INDENT) -> list[str]:
    return [line for fact in facts for line in _wrapped(fact, indent)]


def _total(statement: Statement) -> tuple[PricedLine, list[str]]:
    return total_line(statement.line, statement.points or None), _text_details(statement.beneath)


def _member(statement: Statement) -> tuple[PricedLine, list[str]]:
    beneath = _text_details(statement.beneath, f"  {_INDENT}")
    return member_line(statement.line, statement.points or None), beneath


def _text_entries(muster: Muster) -> Iterator[tuple[PricedLine, list[str]]]:
    yield from map(_total, general_statements(muster))
    for position, battalia in enumerate(muster.battalias, 1):
        yield _total(battalia_statement(battalia, position, muster))
        yield _member(commander_statement(battalia, muster))
        for fielded in battalia.units:
            yield _member(unit_statement(fielded, battalia, muster))


def _text_order(muster: Muster) -> list[str]:
    entries = list(_text_entries(muster))
    rows = aligned(priced for priced, _ in entries)
    lines = []
    for row, (_, beneath) in zip(rows, entries, strict=True):
        lines += [row, *beneath]
    return lines


def as_text(muster: Muster, voice: Voice = PLAIN) -> str:
    closing = _closing(muster, voice)
    if muster.army.has_estimates:
        closing.append(wording.estimates_notice(muster.army.rule_set))
    facts = _lines(force_facts(muster)) + _text_details(force_details(muster), indent="")
    defined = []
    for title, details in definitions(muster):
        defined += [title.line, *_text_details(details)]
    unread = _lines(unread_facts(muster))
    return _paragraphs([facts, _text_order(muster), defined, unread, closing])


def _asides(facts: Iterable[Fact]) -> list[str]:
    return [fact.aside for fact in facts]


def _chat_lines(statement: Statement) -> list[str]:
    """What does not fit on its line goes beneath, in brackets."""
    beneath: list[Fact] = []
    line = _priced(statement.line, statement.points)
    if len(line) > CHAT_WIDTH:
        beneath = list(statement.details)
        statement = statement._replace(details=())
        line = _priced(statement.line, statement.points)
    if len(line) > CHAT_WIDTH and statement.name and not statement.is_bare_label:
        beneath.insert(0, Fact("name", statement.name, is_own=True))
        line = _priced(statement.subject, statement.points)
    return [line, *_asides(beneath), *_asides(statement.beneath)]


def _chat_battalia(battalia: MusteredBattalia, position: int, muster: Muster) -> list[str]:
    lines = [_priced(battalia_title(battalia, position, muster.army), battalia.points)]
    lines += _asides(battalia_details(battalia, muster))
    if options := option_names(battalia):
        lines.append(Fact("Options", options).line)
    lines += _chat_lines(commander_statement(battalia, muster))
    for fielded in battalia.units:
        lines += _chat_lines(unit_statement(fielded, battalia, muster))
    return lines


def as_chat(muster: Muster) -> str:
    """Narrow, and with nothing that a chat or a forum would take for markup or a mention."""
    generals = [line for general in general_statements(muster) for line in _chat_lines(general)]
    paragraphs = [_lines(force_facts(muster)) + _asides(force_details(muster)), generals]
    for position, battalia in enumerate(muster.battalias, 1):
        paragraphs.append(_chat_battalia(battalia, position, muster))
    paragraphs += [[title.line, *_asides(details)] for title, details in definitions(muster)]
    paragraphs.append(_lines(unread_facts(muster)))
    paragraphs.append([_outcome(muster)])
    return _escaped(_paragraphs(paragraphs), _CHAT_SIGN).replace("@", _SILENT_AT)


def _markdown(text: str) -> str:
    return _escaped(text, _MARKDOWN_SIGN)


def _bullets(facts: Iterable[Fact]) -> list[str]:
    return [f"- {_markdown(fact.aside)}" for fact in facts]


def _markdown_paragraphs(statement: Statement, mark: str = "") -> list[list[str]]:
    line = _markdown(_priced(statement.line, statement.points))
    return [[mark + line], _bullets(statement.beneath)]


def _markdown_row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(_markdown(cell) for cell in cells) + " |"


def _unit_cells(fielded: Fielded, battalia: MusteredBattalia, muster: Muster) -> list[str]:
    rule_set = muster.army.rule_set
    statement = unit_statement(fielded, battalia, muster, times="×")
    stats = [value for _, value in wording.stat_line(fielded.unit, rule_set)]
    about = wording.about(fielded.unit, rule_set)
    details = "; ".join(_lines(statement.beneath))
    return [statement.line, *stats, about, str(fielded.points), details]


def _markdown_table(battalia: MusteredBattalia, muster: Muster) -> list[str]:
    """The last column is there only if it is used."""
    stats = [stat.short for stat in muster.army.rule_set.stats]
    headings = ["Unit", "Move", *stats, "Arms and rules", "Points"]
    rows = [_unit_cells(fielded, battalia, muster) for fielded in battalia.units]
    if any(row[-1] for row in rows):
        headings.append(ALL_DETAILS)
    return [
        _markdown_row(headings),
        "|---" * len(headings) + "|",
        *(_markdown_row(row[: len(headings)]) for row in rows),
    ]


def _markdown_order(muster: Muster) -> Iterator[list[str]]:
    for general in general_statements(muster):
        yield from _markdown_paragraphs(general)
    for position, battalia in enumerate(muster.battalias, 1):
        yield from _markdown_paragraphs(battalia_statement(battalia, position, muster), "## ")
        yield from _markdown_paragraphs(commander_statement(battalia, muster))
        yield _markdown_table(battalia, muster)
    for title, details in definitions(muster):
        yield [f"## {_markdown(title.line)}"]
        yield _bullets(details)


def as_markdown(muster: Muster, voice: Voice = PLAIN) -> str:
    title, *facts = _lines(force_facts(muster))
    facts.append(Fact("Rules", muster.army.rule_set.name).line)
    paragraphs = [
        [f"# {_markdown(title)}"],
        [f"- {_markdown(fact)}" for fact in facts] + _bullets(force_details(muster)),
        *_markdown_order(muster),
    ]
    closing = [*_lines(unread_facts(muster)), *_closing(muster, voice)]
    if muster.army.has_estimates:
        closing.append(wording.estimates_notice(muster.army.rule_set))
    paragraphs += [[_markdown(line)] for line in closing]
    return _paragraphs(paragraphs)
