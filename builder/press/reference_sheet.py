"""The quick-reference sheet: its sections poured into the columns of two sides. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.commanders import Ability
from ..model.reference import Reference, Row, Section
from ..model.rules import RuleSet
from ..model.units import Unit
from ..report import wording
from .measure import MM_A_POINT, line_height, text_height
from .settings import Paper, Scale

COLUMNS, SIDES = 3, 2
GUTTER, MASTHEAD = 4.5, 13
HEADING, GAP, ROW_PADDING, SECTION_GAP = 6.2, 0.8, 0.7, 1.8
_SIZES = [10.5 - step / 4 for step in range(19)]


class Block(NamedTuple):
    """A section, or some of the special rules. It stays in one column."""

    section: Section
    rules: tuple[Ability, ...] = ()

    def lead_width(self, size: float) -> float:
        """The width of the column of figures."""
        longest = max(
            map(len, (*(row.figure for row in self.section.rows), *self.section.columns[:1])),
            default=0,
        )
        return round((0.56 * longest + 0.7) * size * MM_A_POINT, 1)

    def height(self, size: float, width: float) -> float:
        section = self.section
        rest = width - self.lead_width(size)
        paragraphs = [*(Ability("", text) for text in (*section.text, *section.after)), *self.rules]
        height = sum(text_height(text, size, width, lead) + GAP for lead, text in paragraphs)
        heading = [Row(cells=section.columns[1:])] if section.columns else []
        for row in (*heading, *section.rows):
            cells = row.cells or (row.text,)
            tallest = max(text_height(cell, size, rest / len(cells) - 0.6) for cell in cells)
            height += max(tallest, line_height(size)) + ROW_PADDING
        return (
            height + (HEADING + SECTION_GAP if section.title else 0) + (GAP if section.rows else 0)
        )


class Poured(NamedTuple):
    size: float
    width: float
    sides: list[list[list[Block]]]


def _ranges(units: Sequence[Unit], rule_set: RuleSet) -> tuple[Row, ...]:
    by_range: dict[tuple[int, bool], list[str]] = {}
    for reach, estimated, name in sorted(
        {(each.range, each.estimated, each.name) for unit in units for each in unit.weapons}
    ):
        if reach:
            by_range.setdefault((reach, estimated), []).append(name.lower())
    return tuple(
        Row(
            shown=wording.distance(reach, rule_set),
            text=", ".join(names).capitalize(),
            estimated=estimated,
        )
        for (reach, estimated), names in by_range.items()
    )


def _scaled(section: Section, scale: Scale) -> Section:
    rows = (
        Row(
            shown=scale.of(row.figure),
            text=scale.of(row.text),
            cells=tuple(map(scale.of, row.cells)),
        )
        for row in section.rows
    )
    return section._replace(
        text=tuple(map(scale.of, section.text)),
        rows=tuple(rows),
        after=tuple(map(scale.of, section.after)),
    )


def blocks(
    reference: Reference,
    rule_set: RuleSet,
    units: Sequence[Unit],
    rules: Iterable[Ability],
    scale: Scale,
) -> Iterator[Block]:
    """The rule set's sections, with the weapons of these units alone, and then these special rules."""
    for section in reference.values():
        ranges = _ranges(units, rule_set) if section.id == "ranges" else ()
        yield Block(_scaled(section._replace(rows=(*section.rows, *ranges)), scale))
    for position, (name, summary) in enumerate(rules):
        yield Block(
            Section("rules", "" if position else "Special rules"),
            (Ability(name, scale.of(summary)),),
        )


def _columns(
    content: Sequence[Block], size: float, width: float, height: float
) -> list[list[Block]]:
    columns: list[list[Block]] = [[]]
    used = 0.0
    for block in content:
        needed = block.height(size, width)
        if columns[-1] and used + needed > height:
            columns.append([])
            used = 0
        columns[-1].append(block)
        used += needed
    return columns


def poured(content: Sequence[Block], paper: Paper) -> Poured:
    """On one side if that is comfortable, else as large as two allow; the last side's columns are levelled."""
    page_width, page_height = paper.printable
    width = (page_width - GUTTER * (COLUMNS - 1)) / COLUMNS
    height = page_height - MASTHEAD - 1
    tries = [*((each, 1) for each in _SIZES if each >= 8.5), *((each, SIDES) for each in _SIZES)]
    size = next(
        (
            each
            for each, sides in tries
            if len(_columns(content, each, width, height)) <= COLUMNS * sides
        ),
        _SIZES[-1],
    )
    columns = _columns(content, size, width, height)
    sides = [columns[start : start + COLUMNS] for start in range(0, len(columns), COLUMNS)]
    last = [block for column in sides[-1] for block in column]
    levels = (_columns(last, size, width, height * part / 40) for part in range(8, 41))
    sides[-1] = next(each for each in levels if len(each) <= COLUMNS)
    return Poured(size, width, sides)
