"""What the quick-reference sheet says. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..files.lists.reference_file import reference
from ..model.army import Army
from ..model.commanders import Ability
from ..model.reference import Row, Section
from ..model.rules import RuleSet, Weapon
from ..report import wording
from . import glossary
from .glossary import InPlay
from .paper import Paper
from .reference_fit import (
    CELL_PADDING,
    GAP,
    GUTTER,
    MASTHEAD,
    ROW_PADDING,
    SECTION_GAP,
    Block,
    Column,
    Line,
    Poured,
    heading_height,
    heading_size,
    poured,
    table_size,
)
from .settings import Scale
from .views import Masthead, scaled

_RANGES = "ranges"  # the section that lists the weapons in play


class ReferenceStyle(NamedTuple):
    columns_height: float
    heading_size: float
    heading_height: float
    masthead_height: float = MASTHEAD - 2  # less the margin below it
    above_heading: float = SECTION_GAP + GAP
    gap: float = GAP
    row_padding: float = ROW_PADDING / 2
    cell_padding: float = CELL_PADDING


class SetBlock(NamedTuple):
    block: Block
    figures_width: float


class SetColumn(NamedTuple):
    left: float
    blocks: list[SetBlock]


class Side(NamedTuple):
    title: str
    rubric: str
    columns: list[SetColumn]


class ReferenceSheet(NamedTuple):
    style: ReferenceStyle
    size: float
    table_size: float
    column_width: float
    sides: list[Side]


class _Reach(NamedTuple):
    distance: int
    estimated: bool


def _weapon_list(weapons: Iterable[Weapon]) -> str:
    """A player's own names keep their capitals."""
    names = {weapon.name if weapon.is_own else weapon.name.lower() for weapon in weapons}
    text = ", ".join(sorted(names, key=str.lower))
    return text[:1].upper() + text[1:]


def _range_lines(sides: Sequence[InPlay], rule_set: RuleSet, scale: Scale) -> Iterator[Line]:
    """A line for each range that a weapon in play has."""
    weapons: dict[_Reach, list[Weapon]] = {}
    units = [unit for side in sides for unit in side.units]
    for unit in units:
        for weapon in unit.weapons:
            if weapon.range:
                weapons.setdefault(_Reach(weapon.range, weapon.estimated), []).append(weapon)
    for reach in sorted(weapons):
        distance = wording.distance(reach.distance, rule_set)
        row = Row(shown=distance, text=_weapon_list(weapons[reach]), estimated=reach.estimated)
        yield Line(scale.of(row.figure), row.text)


def _line(row: Row, scale: Scale) -> Line:
    return Line(scale.of(row.figure), scale.of(row.text), tuple(map(scale.of, row.cells)))


def _section_block(section: Section, lines: Sequence[Line], scale: Scale) -> Block:
    headings = None
    if section.columns:
        over_figures, *over_cells = section.columns
        headings = Line(over_figures, "", tuple(over_cells))
    return Block(
        title=section.title,
        text=tuple(map(scale.of, section.text)),
        headings=headings,
        lines=tuple(lines),
        after=tuple(map(scale.of, section.after)),
    )


def _sections(armies: Sequence[Army]) -> list[Section]:
    """The rule set's, as these armies' variants amend them."""
    sections = dict(reference(armies[0].rule_set.id))
    for army in armies:
        if army.variant:
            sections.update(army.variant.sections)
    return list(sections.values())


def _rule_blocks(title: str, rules: Iterable[Ability]) -> Iterator[Block]:
    for rule in rules:
        yield Block(title, rule=rule)
        title = ""


def _section_blocks(section: Section, lines: Sequence[Line], scale: Scale) -> list[Block]:
    notes = [
        Block("", rule=Ability(note.name, scale.of(note.text)), rank=note.rank)
        for note in section.notes
    ]
    if lines or section.text or section.after or not notes:
        return [_section_block(section, lines, scale), *notes]
    # A heading stays with what it heads, and gives way only with the last of that.
    first, *others = notes
    return [first._replace(title=section.title, rank=min(note.rank for note in notes)), *others]


def _blocks(sections: Iterable[Section], sides: Sequence[InPlay], scale: Scale) -> Iterator[Block]:
    for section in sections:
        lines = [_line(row, scale) for row in section.rows]
        if section.id == _RANGES:
            lines += _range_lines(sides, sides[0].army.rule_set, scale)
        yield from _section_blocks(section, lines, scale)


def _glossary_blocks(
    sections: Iterable[Section], sides: Sequence[InPlay], scale: Scale
) -> Iterator[Block]:
    defined = {rule_id for section in sections for rule_id in section.defines}
    yield from _rule_blocks("Special rules", scaled(glossary.entries(sides, defined), scale))
    yield from _rule_blocks("House rules", glossary.house_entries(sides, scale))


def _poured(sides: Sequence[InPlay], paper: Paper, scale: Scale, cover: Masthead | None) -> Poured:
    sections = _sections([side.army for side in sides])
    rules = list(_glossary_blocks(sections, sides, scale))
    if not cover:
        return poured([*_blocks(sections, sides, scale), *rules], paper)
    common = [section for section in sections if section.id != _RANGES]
    ranges = [section for section in sections if section.id == _RANGES]
    opening = Block("The battle", text=(cover.subtitle,))
    in_play = [*_blocks(ranges, sides, scale), *rules]
    private = [block._replace(is_private=True) for block in in_play]
    return poured([opening, *_blocks(common, sides, scale), *private], paper)


def _set_columns(columns: Sequence[Column], layout: Poured) -> Iterator[SetColumn]:
    for index, column in enumerate(columns):
        blocks = [SetBlock(block, block.figures_width(layout.size)) for block in column]
        yield SetColumn(index * (layout.column_width + GUTTER), blocks)


def _sides(layout: Poured, title: str) -> Iterator[Side]:
    for number, columns in enumerate(layout.sides, 1):
        rubric = "Quick reference"
        if len(layout.sides) > 1:
            rubric += f" · {number} of {len(layout.sides)}"
        yield Side(title, rubric, list(_set_columns(columns, layout)))


def reference_sheet(
    sides: Sequence[InPlay], paper: Paper, scale: Scale, cover: Masthead | None = None
) -> ReferenceSheet:
    """The rule set's sections, with the weapons and special rules that are in play.

    As a pack's `cover`, its first side has that title, and tells nothing of what is in play.
    """
    layout = _poured(sides, paper, scale, cover)
    front, *others = _sides(layout, sides[0].army.rule_set.name)
    if cover:
        front = front._replace(title=cover.title, rubric=cover.rubric)
    # A little short of the page, so that rounding starts no new one.
    columns_height = paper.printable.height - MASTHEAD - 0.5
    style = ReferenceStyle(columns_height, heading_size(layout.size), heading_height(layout.size))
    return ReferenceSheet(
        style=style,
        size=layout.size,
        table_size=table_size(layout.size),
        column_width=layout.column_width,
        sides=[front, *others],
    )
