"""A roster's rows of units, with their boxes."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..model.rules import RuleSet
from ..model.tags import span_at, tag_at
from ..model.units import Unit
from ..muster import Fielded, MusteredBattalia
from ..report import wording
from ..systems.play import play_of
from . import remarks
from .loss_boxes import ticking, unit_boxes
from .roster_view import GEOMETRY, BattaliaTable, Columns, Row
from .settings import Scale
from .stat_columns import stat_columns
from .views import UnitLine, joined, unit_line

_TALLEST_BOXES = 160  # pixels in one row, since a page can turn only between rows
_NARROWEST_BOXES = 60  # which holds their heading


def _changed_stats(fielded: Fielded, rule_set: RuleSet) -> tuple[int, ...]:
    """Their places in its line, where the move is first."""
    if not fielded.unchanged:
        return ()
    before, after = fielded.unchanged.profile, fielded.unit.profile
    stats = enumerate(rule_set.stats, 1)
    changed = tuple(place for place, stat in stats if before[stat.id] != after[stat.id])
    return changed if fielded.unit.move == fielded.unchanged.move else (0, *changed)


def _line_of_one(fielded: Fielded, rule_set: RuleSet, scale: Scale) -> UnitLine:
    return unit_line(fielded.unit, rule_set, scale)._replace(
        own_name=fielded.further_name,
        changed=_changed_stats(fielded, rule_set),
        remarks=joined(". ", remarks.of_unit(fielded)),
        note=scale.of(fielded.entry.note or ""),
    )


def _troop_type(unit: Unit) -> str:
    return "" if unit.type.name.casefold() in unit.name.casefold() else unit.type.name


def _flags(alike: Sequence[tuple[Fielded, range]], position: int) -> tuple[str, ...]:
    carried = [
        (fielded.colours[0].regiment.name if fielded.colours else "", span_at(position, places))
        for fielded, places in alike
    ]
    if len({flag for flag, _ in carried}) == 1:
        return ()
    return tuple(f"Flag of {span}: {flag}" for flag, span in carried if flag)


def _entry_rows(
    fielded: Fielded, line: UnitLine, tags: list[str], rule_set: RuleSet
) -> Iterator[Row]:
    boxes = unit_boxes(fielded.unit, fielded.casualties, rule_set)
    of_one = ticking(boxes, 1, GEOMETRY.most_boxes)
    if not of_one:
        yield Row(line, [], None)
        return
    units_a_row = max(_TALLEST_BOXES // of_one.pitch, 1)
    for start in range(0, len(tags), units_a_row):
        some = tags[start : start + units_a_row]
        yield Row(None if start else line, some, ticking(boxes, len(some), GEOMETRY.most_boxes))


def rows_of(battalia: MusteredBattalia, rule_set: RuleSet, scale: Scale) -> list[Row]:
    """Neighbours that read alike share a row, though their flags may differ."""
    rows: list[Row] = []
    runs = groupby(battalia.places, lambda placed: _line_of_one(placed[0], rule_set, scale))
    for line_of_one, run in runs:
        alike = list(run)
        (fielded, first_places), (_, last_places) = alike[0], alike[-1]
        places = range(first_places.start, last_places.stop)
        line = line_of_one._replace(
            number=len(places),
            spans=(span_at(battalia.position, places),),
            points=wording.price(fielded.unit, rule_set, len(places)),
        )
        tags = [tag_at(battalia.position, place) for place in places]
        first, *others = _entry_rows(fielded, line, tags, rule_set)
        flags = _flags(alike, battalia.position)
        rows += [first._replace(troop_type=_troop_type(fielded.unit), flags=flags), *others]
    return rows


def columns_of(tables: Sequence[BattaliaTable], rule_set: RuleSet) -> Columns:
    """The same for every battalia, so that they line up."""
    widths = [row.boxes.picture.width for table in tables for row in table.rows if row.boxes]
    return Columns(
        stats=stat_columns(rule_set, (line for table in tables for line in table.lines)),
        boxes_heading=play_of(rule_set).boxes_heading,
        boxes_width=max([_NARROWEST_BOXES, *widths]),
    )
