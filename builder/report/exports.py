"""A force as plain text, Markdown or a chat message, each of which reads back as that force."""

import re
from collections.abc import Iterable, Iterator

from ..model.army import Army
from ..model.problems import PLAIN, Voice
from ..model.rules import RuleSet
from ..muster import Fielded, Muster, MusteredBattalia
from . import wording
from .order_of_battle import PricedLine, aligned, member_line, total_line
from .statements import (
    Fact,
    Statement,
    battalia_statement,
    battalia_title,
    commander_statement,
    force_facts,
    general_statement,
    option_names,
    unit_statement,
    unread_facts,
)

CHAT_WIDTH = 40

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


def _text_lines(muster: Muster) -> Iterator[PricedLine]:
    general = general_statement(muster)
    yield total_line(general.line, general.points)
    for position, battalia in enumerate(muster.battalias, 1):
        heading = battalia_statement(battalia, position, muster.army)
        yield total_line(heading.line, heading.points)
        members = [commander_statement(battalia, muster.army)]
        members += [unit_statement(fielded) for fielded in battalia.units]
        for member in members:
            yield member_line(member.line, member.points)


def as_text(muster: Muster, voice: Voice = PLAIN) -> str:
    closing = _closing(muster, voice)
    if muster.army.has_estimates:
        closing.append(wording.ESTIMATES)
    facts = _lines(force_facts(muster))
    unread = _lines(unread_facts(muster))
    return _paragraphs([facts, aligned(_text_lines(muster)), unread, closing])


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
    return [line, *(fact.aside for fact in beneath)]


def _chat_battalia(battalia: MusteredBattalia, position: int, army: Army) -> list[str]:
    lines = [_priced(battalia_title(battalia, position, army), battalia.points)]
    if battalia.options:
        lines.append(Fact("Options", option_names(battalia)).line)
    lines += _chat_lines(commander_statement(battalia, army))
    for fielded in battalia.units:
        lines += _chat_lines(unit_statement(fielded))
    return lines


def as_chat(muster: Muster) -> str:
    """Narrow, and with nothing that a chat or a forum would take for markup or a mention."""
    paragraphs = [_lines(force_facts(muster)), _chat_lines(general_statement(muster))]
    for position, battalia in enumerate(muster.battalias, 1):
        paragraphs.append(_chat_battalia(battalia, position, muster.army))
    paragraphs.append(_lines(unread_facts(muster)))
    paragraphs.append([_outcome(muster)])
    return _escaped(_paragraphs(paragraphs), _CHAT_SIGN).replace("@", _SILENT_AT)


def _markdown(text: str) -> str:
    return _escaped(text, _MARKDOWN_SIGN)


def _markdown_line(statement: Statement) -> str:
    return _markdown(_priced(statement.line, statement.points))


def _markdown_row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(_markdown(cell) for cell in cells) + " |"


def _markdown_unit(fielded: Fielded, rule_set: RuleSet) -> str:
    units = unit_statement(fielded, times="×").line
    stats = [value for _, value in wording.stat_line(fielded.unit, rule_set)]
    about = wording.about(fielded.unit, rule_set)
    return _markdown_row([units, *stats, about, str(fielded.points)])


def _markdown_battalia(battalia: MusteredBattalia, position: int, army: Army) -> list[str]:
    stats = [stat.short for stat in army.rule_set.stats]
    headings = ["Unit", "Move", *stats, "Arms and rules", "Points"]
    return [
        f"## {_markdown_line(battalia_statement(battalia, position, army))}",
        "",
        _markdown_line(commander_statement(battalia, army)),
        "",
        _markdown_row(headings),
        "|---" * len(headings) + "|",
        *(_markdown_unit(fielded, army.rule_set) for fielded in battalia.units),
    ]


def as_markdown(muster: Muster, voice: Voice = PLAIN) -> str:
    title, *facts = _lines(force_facts(muster))
    facts.append(Fact("Rules", muster.army.rule_set.name).line)
    paragraphs = [
        [f"# {_markdown(title)}"],
        [f"- {_markdown(fact)}" for fact in facts],
        [_markdown_line(general_statement(muster))],
    ]
    for position, battalia in enumerate(muster.battalias, 1):
        paragraphs.append(_markdown_battalia(battalia, position, muster.army))
    closing = [*_lines(unread_facts(muster)), *_closing(muster, voice)]
    if muster.army.has_estimates:
        closing.append(wording.ESTIMATES)
    paragraphs += [[_markdown(line)] for line in closing]
    return _paragraphs(paragraphs)
