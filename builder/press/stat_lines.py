"""A force's stat lines, condensed to one page. Lengths are in millimetres."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.rules import RuleSet
from ..muster import Fielded, Leader, Muster
from ..report import wording
from . import glossary, house, remarks
from .fonts import BOLD, TEXT, TITLE
from .measure import MM_A_POINT, SMALLEST_SIZE, fitted, line_count, line_height, sizes
from .selection import Printed
from .settings import Scale, Settings
from .stat_columns import StatColumn, stat_columns
from .views import TITLE_SIZE, Masthead, UnitLine, joined, subtitle_of, unit_line


class Columns(NamedTuple):
    """Widths and a row's padding in ems, so that they shrink with the type."""

    number: float = 2.6
    points: float = 3
    padding: float = 0.225  # above a row, and again below it


_Spanned = tuple[Fielded, str]  # an entry, with its units' tags

_COLUMNS = Columns()
_UNIT_SHARE = 0.4  # of the room that the figures leave
_HEADING_SHARE = 0.8  # of the size of the type
_MASTHEAD_HEIGHT = 22  # without its title
_TITLE_HEIGHT = 12
_RULE_HEIGHT = 0.15
_LARGEST_SIZE = 11
# For the table's headings and the army's break point.
_SPARE_LINES = 5
_LONGEST_NOTE = 160  # letters


class Group(NamedTuple):
    """The units that share a list, a player and an arrival."""

    heading: str
    units: list[UnitLine]


class StatLines(NamedTuple):
    masthead: Masthead
    size: float
    heading_size: float
    columns: Columns
    unit_width: float
    stats: list[StatColumn]
    groups: list[Group]
    command: str
    break_point: str
    footnote: str


def _shortened(note: str | None) -> str:
    if note and len(note) > _LONGEST_NOTE:
        return "See its note on the roster."
    return note or ""


def _officer_words(leader: Leader, muster: Muster, scale: Scale) -> str:
    commander = leader.commander
    details = []
    if commander.rating is not None or commander.rolled_rating:
        rule_set = muster.army.rule_set
        details.append(f"{rule_set.words['rating']} {wording.rating_figure(commander, rule_set)}")
    details += [house.marked(rule) for rule in commander.given_rules]
    details += [f"{name}: {words}" for name, words in remarks.of_leader(leader, scale)]
    return f"{leader.name} ({'; '.join(details)})" if details else leader.name


def _command(force: Printed, scale: Scale) -> str:
    leaders = [battalia.leader for battalia in force.battalias]
    officers = [*force.generals, *(leader for leader in leaders if leader.commander.is_officer)]
    alike = Counter(_officer_words(officer, force.muster, scale) for officer in officers)
    phrases = [f"{number} × {name}" if number > 1 else name for name, number in alike.items()]
    return ("; ".join(phrases) or "None") + "."


def _unit_lines(units: Sequence[_Spanned], muster: Muster, scale: Scale) -> Iterator[UnitLine]:
    """A line for each kind of unit, in the list's order, and the plainest first."""
    kinds: dict[object, list[Fielded]] = {}
    spans: dict[object, list[str]] = {}
    for fielded, span in units:
        entry = fielded.entry
        kind = (fielded.unit.id, fielded.unit.option_ids, entry.changes, entry.bases, entry.note)
        kinds.setdefault(kind, []).append(fielded)
        spans.setdefault(kind, []).append(span)
    # Units from outside the list come last.
    order = [*muster.army.units.by_id, *(fielded.unit.id for fielded, _ in units)]

    def place(kind: object) -> tuple[int, int]:
        unit = kinds[kind][0].unit
        return order.index(unit.id), len(unit.taken)

    for kind_of_unit in sorted(kinds, key=place):
        alike = kinds[kind_of_unit]
        first = alike[0]
        number = sum(fielded.number for fielded in alike)
        line = unit_line(first.unit, muster.army.rule_set, scale, number)
        about = (line.about, *remarks.of_unit(first), scale.of(_shortened(first.entry.note)))
        yield line._replace(about=joined(". ", about), spans=tuple(spans[kind_of_unit]))


def _groups(force: Printed, scale: Scale) -> list[Group]:
    by_heading: dict[str, list[_Spanned]] = {"": []}
    for battalia in force.battalias:
        said = remarks.of_battalia(battalia, scale)
        heading = " · ".join(f"{name}: {words}" for name, words in said)
        fighting = [(fielded, span) for fielded, span in battalia.spans if fielded.fights]
        by_heading.setdefault(heading, []).extend(fighting)
    return [
        Group(heading, list(_unit_lines(units, force.muster, scale)))
        for heading, units in by_heading.items()
        if units
    ]


def _footnote(force: Printed) -> str:
    notes = [force.muster.force.note, *(general.appointment.note for general in force.generals)]
    for battalia in force.battalias:
        notes += [battalia.written.note, battalia.leader.appointment.note]
    sentences = []
    if glossary.house_entries([glossary.of_printed(force)], Scale.INCHES):
        sentences.append(house.KEY)
    if any(notes):
        sentences.append("The roster has further notes.")
    return " ".join(sentences)


def _heading_size(size: float) -> float:
    return max(round(size * _HEADING_SHARE, 1), SMALLEST_SIZE)


def _stats(groups: Sequence[Group], rule_set: RuleSet, size: float) -> list[StatColumn]:
    lines = (line for group in groups for line in group.units)
    return stat_columns(rule_set, lines, size, _heading_size(size))


def _room_for_words(size: float, stats: Sequence[StatColumn], page_width: float) -> float:
    other_figures = size * MM_A_POINT * (_COLUMNS.number + _COLUMNS.points)
    return page_width - other_figures - sum(column.width for column in stats)


def _height(
    groups: Sequence[Group], command: str, size: float, rule_set: RuleSet, page_width: float
) -> float:
    em = size * MM_A_POINT
    room = _room_for_words(size, _stats(groups, rule_set, size), page_width)
    lines = line_count(command, TEXT, size, page_width) + _SPARE_LINES
    headings = [group.heading for group in groups if group.heading]
    lines += sum(line_count(heading, BOLD, size, page_width) for heading in headings)
    units = [unit for group in groups for unit in group.units]
    for unit in units:
        label = f"{unit.label} {', '.join(unit.spans)}"
        label_lines = line_count(label, BOLD, size, room * _UNIT_SHARE - em)
        about_lines = line_count(unit.about, TEXT, size, room * (1 - _UNIT_SHARE) - em)
        lines += max(label_lines, about_lines)
    between_rows = 2 * _COLUMNS.padding * em + _RULE_HEIGHT
    return lines * line_height(size) + (len(units) + len(headings)) * between_rows


def _masthead(force: Printed, size: float) -> Masthead:
    muster = force.muster
    rubric = "Stat lines of part of the force" if force.is_part else "Stat lines"
    if muster.errors:
        rubric += ": this force is not legal"
    army_name = "" if muster.army.name == muster.name else muster.army.name
    return Masthead(rubric, muster.name, subtitle_of(army_name, wording.spending(muster)), size)


def stat_lines(force: Printed, settings: Settings) -> StatLines:
    muster = force.muster
    page = settings.paper.printable
    title = fitted(muster.name, TITLE, TITLE_SIZE, page.width, _TITLE_HEIGHT)
    rule_set = muster.army.rule_set
    groups = _groups(force, settings.scale)
    footnote = _footnote(force)
    command = _command(force, settings.scale)
    room = page.height - _MASTHEAD_HEIGHT - title.height
    fitting = (
        size
        for size in sizes(_LARGEST_SIZE)
        if _height(groups, f"{command} {footnote}", size, rule_set, page.width) <= room
    )
    size = next(fitting, SMALLEST_SIZE)
    stats = _stats(groups, rule_set, size)
    return StatLines(
        masthead=_masthead(force, title.size),
        size=size,
        heading_size=_heading_size(size),
        columns=_COLUMNS,
        unit_width=_room_for_words(size, stats, page.width) * _UNIT_SHARE,
        stats=stats,
        groups=groups,
        command=command,
        break_point=muster.break_point.words,
        footnote=footnote,
    )
