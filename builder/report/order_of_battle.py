"""A Muster as lines of plain text."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..model.army import Army
from ..model.force import Appointment, Battalia
from ..model.names import counted
from ..model.rules import RuleSet
from ..muster import Fielded, Leader, Muster, MusteredBattalia
from .wording import about, stat_line, title_of

# The points of a battalia's members are in one column, and the totals in another to its right.
_MEMBER_POINTS_WIDTH = 4
_TOTAL_POINTS_WIDTH = 10
_GAP = 2
_INDENT = "  "


class PricedLine(NamedTuple):
    text: str
    points: int | None  # None for a line that has no price
    points_width: int


def total_line(text: str, points: int | None) -> PricedLine:
    return PricedLine(text, points, _TOTAL_POINTS_WIDTH)


def member_line(text: str, points: int | None) -> PricedLine:
    return PricedLine(_INDENT + text, points, _MEMBER_POINTS_WIDTH)


def unit_line(fielded: Fielded) -> str:
    named = f": {fielded.further_name}" if fielded.further_name else ""
    return f"{fielded.number} x {fielded.unit.label}{named}"


def _remarks(depth: int, *texts: str | None) -> Iterator[PricedLine]:
    """Lines with no price, which may run past the columns."""
    for text in filter(None, texts):
        for line in text.splitlines():
            yield PricedLine(_INDENT * depth + line, points=None, points_width=0)


def _staging(written: Appointment | Battalia) -> list[str]:
    facts = []
    if written.player:
        facts.append(f"Player: {written.player}")
    if written.arrives:
        facts.append(f"Arrives: {written.arrives.words}")
    return facts


def _about_leader(leader: Leader, usual_ally: Army | None, muster: Muster) -> list[str | None]:
    facts: list[str | None] = []
    if leader.ally is not usual_ally:
        facts.append(f"From: {muster.list_of(leader).name}")
    if rules := leader.commander.given_rules:
        facts.append("Rules: " + ", ".join(rule.name for rule in rules))
    return [*facts, *_staging(leader.appointment), leader.appointment.note]


def _about_unit(fielded: Fielded, rule_set: RuleSet) -> list[str | None]:
    facts: list[str | None] = []
    if fielded.unchanged:
        cells = stat_line(fielded.unit, rule_set)
        facts.append(", ".join(f"{heading} {figure}" for heading, figure in cells))
        facts.append(about(fielded.unit, rule_set))
    if fielded.casualties:
        facts.append(f"Starts with {counted(fielded.casualties, 'casualty', 'casualties')}")
    if fielded.entry.bases:
        facts.append(f"On {counted(fielded.entry.bases, 'base')}")
    return [*facts, fielded.entry.note]


def _general_lines(general: Leader, muster: Muster) -> Iterator[PricedLine]:
    heading = title_of(general)
    if general.name != heading:
        heading += f": {general.name}"
    yield total_line(heading, general.commander.points)
    yield from _remarks(1, *_about_leader(general, None, muster))


def _commander_lines(battalia: MusteredBattalia, muster: Muster) -> Iterator[PricedLine]:
    leader = battalia.leader
    if not leader.is_general:
        price = None if leader.commander.is_nobody else leader.commander.points
        yield member_line(leader.name, price)
        usual_ally = None if leader.commander.is_nobody else battalia.ally
        yield from _remarks(2, *_about_leader(leader, usual_ally, muster))
        return
    yield member_line(f"Led by {leader.name if muster.further_generals else 'the general'}", None)
    if leader.appointment.note != muster.generals[leader.seniority].appointment.note:
        yield from _remarks(2, leader.appointment.note)


def _battalia_lines(battalia: MusteredBattalia, muster: Muster) -> Iterator[PricedLine]:
    options = "".join(f" ({option.name})" for option in battalia.options)
    yield total_line(battalia.name + options, battalia.points)
    if battalia.ally:
        yield from _remarks(1, f"Allies: {battalia.ally.name}")
    if battalia.written.independent:
        yield from _remarks(1, "Independent units")
    yield from _remarks(1, *_staging(battalia.written), battalia.written.note)
    yield from _commander_lines(battalia, muster)
    for fielded in battalia.units:
        yield member_line(unit_line(fielded), fielded.points)
        yield from _remarks(2, *_about_unit(fielded, muster.army.rule_set))


def _priced_lines(muster: Muster) -> Iterator[PricedLine]:
    yield from _remarks(0, muster.force.note)
    for general in muster.generals:
        yield from _general_lines(general, muster)
    for battalia in muster.battalias:
        yield from _battalia_lines(battalia, muster)


def aligned(lines: Iterable[PricedLine]) -> list[str]:
    priced_lines = list(lines)
    text_width = max(len(line.text) for line in priced_lines if line.points_width) + _GAP
    rows = []
    for line in priced_lines:
        points = "" if line.points is None else str(line.points)
        row = line.text.ljust(text_width) + points.rjust(line.points_width)
        rows.append(row.rstrip())
    return rows


def order_of_battle(muster: Muster) -> str:
    title = muster.name
    if muster.name != muster.army.name:
        title += f" ({muster.army.name})"
    return "\n".join([title, *aligned(_priced_lines(muster))])
