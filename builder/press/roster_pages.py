"""Where a roster turns its pages. Lengths are in CSS pixels, and none is less than in print."""

from collections.abc import Iterable, Iterator
from math import ceil

from ..model.commanders import Ability
from .fonts import BOLD, ITALIC, TEXT, TITLE, Typeface
from .heights import PIXELS_A_MM, lines_of, masthead_height, page_in_pixels, running_head_height
from .needs import Miniatures, Models
from .page_turns import Piece, page_starts
from .paper import Paper
from .roster_view import GEOMETRY, OPEN, BattaliaTable, LeaderLine, Roster, Row, Spacing

_PREAMBLE_SIZE = 11
_PREAMBLE_LINE = 17
_NAME_SIZE = 14
_NAME_MARGINS = 100  # for its badge and price
_RULE = 3
_BANNER = 20  # about the words of a notice, or a warning's
_WARNING_HEADING = 34
_INSET = 28  # of words in a frame
_GAP = 4  # above a note or a paragraph
_GENERALS_SHARE = 0.42
_TURNS_SHARE = 0.45
_ARMYS_SHARE = 0.24
_TOTAL = 60
_TAILPIECE = 24
_SAFETY = 4
_RUBRIC = "M" * 10  # as wide as the longest
_ROLLED = "Rolled:\u00a0MMM"  # as wide as with its box

# The harm of a turn, in sheets of paper.
_PARTING_A_SHORT_BATTALIA = 1.5
_PARTING_A_TALL_BATTALIA = 0.5
_TALL_SHARE = 0.4  # of a page
_PARTING_THE_CLOSING = 2


def _paragraphs(texts: Iterable[str], width: float, face: Typeface = TEXT) -> float:
    lines = (lines_of(text, width, face=face) for text in texts if text)
    return sum(number * GEOMETRY.line + _GAP for number in lines)


def _run_in(paragraphs: Iterable[Ability]) -> str:
    return " ".join(f"{name}: {words}." for name, words in paragraphs)


def _leader_words(leader: LeaderLine) -> str:
    said = _run_in((*leader.abilities, *leader.remarks))
    rating = f"{leader.rating} {_ROLLED}" if leader.is_rolled else leader.rating
    return f"{leader.name}, {leader.title}, {leader.fee} points. {rating} {said}"


def _note_words(leader: LeaderLine) -> str:
    return f"{leader.name}: {leader.note}" if leader.note else ""


def _warning(errors: list[str], width: float) -> float:
    if not errors:
        return 0
    return _BANNER + _WARNING_HEADING + _paragraphs(errors, width - _INSET)


def _notices(view: Roster, width: float) -> float:
    height = _warning(view.errors, width)
    for notice in (view.own_list, view.part):
        if notice:
            height += _BANNER + _paragraphs([notice], width - _INSET, BOLD)
    if view.note:
        lines = lines_of(view.note, width, _PREAMBLE_SIZE, ITALIC)
        height += lines * _PREAMBLE_LINE + GEOMETRY.block_margin
    return height


def _generals(view: Roster, width: float) -> float:
    general = view.general
    in_the_corner = [_leader_words(general)]
    beneath = []
    if general.has_long_note:
        beneath.append(_note_words(general))
    else:
        in_the_corner.append(general.note)
    if view.further_generals:
        beneath.append("Further generals")
    for further in view.further_generals:
        beneath += [_leader_words(further), further.note]
    summary = max(
        GEOMETRY.line + _paragraphs(in_the_corner, width * _GENERALS_SHARE),
        GEOMETRY.line + _paragraphs([view.break_point], width * _ARMYS_SHARE),
        _TOTAL,
    )
    return summary + _paragraphs(beneath, width - _INSET)


def _tracks(view: Roster, width: float) -> float:
    turns_a_line = (width * _TURNS_SHARE) // GEOMETRY.turn_width
    lines = ceil(view.tracks.turns / turns_a_line)
    losses = view.tracks.losses.pitch if view.tracks.losses else 0
    return _GAP + GEOMETRY.line + max(lines * (GEOMETRY.turn + _GAP), losses)


def _key(view: Roster, width: float) -> float:
    return lines_of(view.key, width, GEOMETRY.small_size) * GEOMETRY.small_line + _GAP


def _opening(view: Roster, width: float) -> float:
    top = masthead_height(view.masthead, width) + _notices(view, width)
    return top + _generals(view, width) + _tracks(view, width) + _key(view, width)


def _heading(table: BattaliaTable, spacing: Spacing, width: float) -> float:
    """All that stands above its first row."""
    leader = table.leader
    command = _leader_words(leader) if leader else f"Led by {table.led_by}."
    lead_width = width - GEOMETRY.lead_indent
    lead = lines_of(f"{command} {_run_in(table.options)} {table.break_point}.", lead_width)
    notes = [_run_in(table.remarks), _note_words(leader) if leader else "", table.note]
    name = lines_of(table.name, width - _NAME_MARGINS, _NAME_SIZE, TITLE)
    return (
        spacing.battalia_margin
        + name * spacing.battalia_heading
        + _RULE
        + 2 * spacing.lead_padding
        + lead * GEOMETRY.line
        + _paragraphs(notes, lead_width - _INSET)
        + GEOMETRY.small_line
    )


def _unit_width(view: Roster, width: float) -> float:
    stats = sum(column.width for column in view.columns.stats) * PIXELS_A_MM
    fixed = GEOMETRY.spans + GEOMETRY.points + GEOMETRY.tags + view.columns.boxes_width
    return width - stats - fixed - _GAP


def _row(row: Row, spacing: Spacing, unit_width: float, width: float) -> float:
    boxes = row.boxes.picture.height if row.boxes else 0
    line = row.line
    if not line:
        return boxes
    name = lines_of(f"{line.number} × {line.label} {line.own_name}", unit_width, face=BOLD)
    face = BOLD if line.remarks else TEXT
    about = lines_of(f"{row.about}. {line.remarks}", unit_width, GEOMETRY.small_size, face)
    flags = sum(lines_of(flag, unit_width, GEOMETRY.small_size) for flag in row.flags)
    words = name * GEOMETRY.line + (about + flags) * spacing.about_line
    note = _paragraphs([line.note], width - GEOMETRY.spans - _INSET)
    return max(words, boxes) + 2 * spacing.row_padding + 1 + note


def _battalia(table: BattaliaTable, view: Roster, width: float, room: float) -> Iterator[Piece]:
    """A piece for each row, the first with the heading."""
    unit_width = _unit_width(view, width)
    first, *others = [_row(row, view.spacing, unit_width, width) for row in table.rows] or [0]
    first += _heading(table, view.spacing, width)
    is_tall = first + sum(others) > _TALL_SHARE * room
    harm = _PARTING_A_TALL_BATTALIA if is_tall else _PARTING_A_SHORT_BATTALIA
    top = running_head_height(view.running_head, width) + _key(view, width)
    yield Piece(first, heading=top)
    for height in others:
        yield Piece(height, harm, heading=top + _GAP + GEOMETRY.small_line)


def _counts(counts: Iterable[Models]) -> str:
    return "; ".join(f"{name} {number} {aside}" for name, number, aside in counts)


def _needs(miniatures: Miniatures | None, width: float) -> float:
    if not miniatures:
        return 0
    said = [_counts(miniatures.needed), f"{_counts(miniatures.in_all)} {miniatures.estimate}"]
    if miniatures.to_buy is not None:
        purchases = "; ".join(f"{name}: {lacking}" for name, lacking in miniatures.to_buy)
        said.append(f"{purchases} Allies are not counted.")
    return _TAILPIECE + _paragraphs((f"{_RUBRIC} {words}" for words in said), width)


def _closing(view: Roster, width: float) -> float:
    house_rules = _paragraphs((_run_in([rule]) for rule in view.house_rules), width)
    if house_rules:
        house_rules += GEOMETRY.block_margin + GEOMETRY.line
    errors = _warning(view.later_errors, width - _INSET)
    return _GAP + house_rules + errors + _needs(view.miniatures, width)


def _turning(table: BattaliaTable, first: int, starts: frozenset[int]) -> BattaliaTable:
    """`first` is the place of its first piece."""
    rows = [
        row._replace(starts_a_page=place > first and place in starts)
        for place, row in enumerate(table.rows, first)
    ]
    return table._replace(rows=rows, starts_a_page=first in starts)


def _paged_as_set(view: Roster, paper: Paper, taken: float) -> tuple[Roster, int]:
    """With the number of its turns."""
    width, room = page_in_pixels(paper)
    pieces = [Piece(taken + _opening(view, width))]
    firsts = []
    for table in view.battalias:
        firsts.append(len(pieces))
        pieces += _battalia(table, view, width, room)
    running_head = running_head_height(view.running_head, width)
    pieces.append(Piece(_closing(view, width), _PARTING_THE_CLOSING, running_head))
    starts = page_starts(pieces, room - _SAFETY)
    tables = zip(view.battalias, firsts, strict=True)
    turned = view._replace(
        battalias=[_turning(table, first, starts) for table, first in tables],
        closing_starts_a_page=len(pieces) - 1 in starts,
    )
    return turned, len(starts)


def _no_taller(row: Row, unit_width: float, width: float) -> Row:
    """With its troop type and flags only as far as they make it no taller."""
    bare = row._replace(troop_type="", flags=())
    height = _row(bare, OPEN, unit_width, width)
    for fuller in (row, row._replace(flags=())):
        if _row(fuller, OPEN, unit_width, width) <= height:
            return fuller
    return bare


def _trimmed(view: Roster, paper: Paper) -> Roster:
    width = page_in_pixels(paper).width
    unit_width = _unit_width(view, width)
    tables = [
        table._replace(rows=[_no_taller(row, unit_width, width) for row in table.rows])
        for table in view.battalias
    ]
    return view._replace(battalias=tables)


def paged(view: Roster, paper: Paper, taken: float = 0) -> Roster:
    """Set closer only if that saves a page. `taken` is what stands above it on its first."""
    view = _trimmed(view, paper)
    attempts = []
    for spacing in view.spacings:
        masthead = view.masthead._replace(size=spacing.title_size)
        as_set = view._replace(spacing=spacing, masthead=masthead)
        attempts.append(_paged_as_set(as_set, paper, taken))
    shortest, _ = min(attempts, key=lambda attempt: attempt[1])
    return shortest
