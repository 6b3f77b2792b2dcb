"""What the quick-reference sheet says. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..files.lists.reference_file import reference
from ..model.army import Army
from ..model.reference import Row, Section
from ..model.rules import RuleSet
from ..report import wording
from . import glossary
from .glossary import InPlay
from .reference_fit import (
    GAP,
    GUTTER,
    HEADING,
    MASTHEAD,
    ROW_PADDING,
    SECTION_GAP,
    Block,
    Column,
    Line,
    Poured,
    poured,
)
from .settings import Paper, Scale
from .views import scaled

_LARGEST_TABLE_SIZE = 9


class ReferenceStyle(NamedTuple):
    columns_height: float
    masthead_height: float = MASTHEAD - 2  # less the margin below it
    heading_height: float = HEADING - 1  # likewise
    above_heading: float = SECTION_GAP + GAP
    gap: float = GAP
    row_padding: float = ROW_PADDING / 2


class SetBlock(NamedTuple):
    block: Block
    figures_width: float


class SetColumn(NamedTuple):
    left: float
    blocks: list[SetBlock]


class Side(NamedTuple):
    rubric: str
    columns: list[SetColumn]


class ReferenceSheet(NamedTuple):
    style: ReferenceStyle
    title: str
    size: float
    table_size: float
    column_width: float
    sides: list[Side]


class _Reach(NamedTuple):
    distance: int
    estimated: bool


def _range_rows(sides: Sequence[InPlay], rule_set: RuleSet) -> Iterator[Row]:
    """A row for each range that a weapon in play has."""
    names: dict[_Reach, set[str]] = {}
    units = [unit for side in sides for unit in side.units]
    for unit in units:
        for weapon in unit.weapons:
            if weapon.range:
                names.setdefault(_Reach(weapon.range, weapon.estimated), set()).add(weapon.name)
    for reach in sorted(names):
        yield Row(
            shown=wording.distance(reach.distance, rule_set),
            text=", ".join(sorted(names[reach])).capitalize(),
            estimated=reach.estimated,
        )


def _line(row: Row, scale: Scale) -> Line:
    return Line(scale.of(row.figure), scale.of(row.text), tuple(map(scale.of, row.cells)))


def _section_block(section: Section, rows: Sequence[Row], scale: Scale) -> Block:
    headings = None
    if section.columns:
        over_figures, *over_cells = section.columns
        headings = Line(over_figures, "", tuple(over_cells))
    return Block(
        title=section.title,
        text=tuple(map(scale.of, section.text)),
        headings=headings,
        lines=tuple(_line(row, scale) for row in rows),
        after=tuple(map(scale.of, section.after)),
    )


def _sections(armies: Sequence[Army]) -> list[Section]:
    """The rule set's, as these armies' variants amend them."""
    sections = dict(reference(armies[0].rule_set.id))
    for army in armies:
        if army.variant:
            sections.update(army.variant.sections)
    return list(sections.values())


def _blocks(sides: Sequence[InPlay], rule_set: RuleSet, scale: Scale) -> Iterator[Block]:
    for section in _sections([side.army for side in sides]):
        rows = list(section.rows)
        if section.id == "ranges":
            rows += _range_rows(sides, rule_set)
        yield _section_block(section, rows, scale)
    title = "Special rules"
    for rule in scaled(glossary.entries(sides), scale):
        yield Block(title, rule=rule)
        title = ""


def _set_columns(columns: Sequence[Column], layout: Poured) -> Iterator[SetColumn]:
    for index, column in enumerate(columns):
        blocks = [SetBlock(block, block.figures_width(layout.size)) for block in column]
        yield SetColumn(index * (layout.column_width + GUTTER), blocks)


def _sides(layout: Poured) -> Iterator[Side]:
    for number, columns in enumerate(layout.sides, 1):
        rubric = "Quick reference"
        if len(layout.sides) > 1:
            rubric += f" · {number} of {len(layout.sides)}"
        yield Side(rubric, list(_set_columns(columns, layout)))


def reference_sheet(sides: Sequence[InPlay], paper: Paper, scale: Scale) -> ReferenceSheet:
    """The rule set's sections, with the weapons and special rules that are in play."""
    rule_set = sides[0].army.rule_set
    layout = poured(list(_blocks(sides, rule_set, scale)), paper)
    # A little short of the page, so that rounding starts no new one.
    columns_height = paper.printable.height - MASTHEAD - 0.5
    return ReferenceSheet(
        style=ReferenceStyle(columns_height),
        title=rule_set.name,
        size=layout.size,
        table_size=min(layout.size, _LARGEST_TABLE_SIZE),
        column_width=layout.column_width,
        sides=list(_sides(layout)),
    )
