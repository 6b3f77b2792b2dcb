"""All that a roster's template may place. Lengths are in CSS pixels."""

from typing import NamedTuple

from ..model.commanders import Ability
from .inks import Badge
from .loss_boxes import Ticking
from .needs import Miniatures
from .stat_columns import StatColumn
from .views import TITLE_SIZE, Masthead, UnitLine, joined

_SHORT_NOTE = 200  # letters, which sit well in the general's corner


class Geometry(NamedTuple):
    """Whole pixels, which a browser need not round, so its rows are as tall as WeasyPrint's."""

    line: int = 15
    small_line: int = 12
    small_size: float = 8  # in points
    lead_indent: int = 38
    spans: int = 46
    points: int = 32
    tags: int = 42
    most_boxes: int = 135
    losses: int = 345
    turn: int = 20
    turn_width: int = 25
    rolled: int = 22  # the width of the box for a rolled rating
    block_margin: int = 12


class Spacing(NamedTuple):
    name: str  # its class in the style sheet
    title_size: float  # in points
    row_padding: int  # above, and again below
    about_line: int
    battalia_margin: int
    battalia_heading: int  # without its rule
    lead_padding: int


GEOMETRY = Geometry()
OPEN = Spacing(
    "open-set",
    title_size=TITLE_SIZE,
    row_padding=2,
    about_line=12,
    battalia_margin=12,
    battalia_heading=22,
    lead_padding=3,
)
CLOSE = Spacing(
    "close-set",
    title_size=20,
    row_padding=1,
    about_line=11,
    battalia_margin=5,
    battalia_heading=20,
    lead_padding=1,
)


class LeaderLine(NamedTuple):
    name: str
    title: str  # empty if his name says it
    rating: str
    is_rolled: bool  # his rating, for which he has a box
    fee: str
    abilities: tuple[Ability, ...]
    remarks: list[Ability]
    note: str

    @property
    def has_long_note(self) -> bool:
        return len(self.note) > _SHORT_NOTE


class Row(NamedTuple):
    """Some like units, each with its own boxes."""

    line: UnitLine | None  # None if the row above has it, since the units are too many for one
    tags: list[str]
    boxes: Ticking | None
    troop_type: str = ""  # unless its name says it
    flags: tuple[str, ...] = ()  # who carries which, if they differ
    starts_a_page: bool = False

    @property
    def about(self) -> str:
        return joined(". ", (self.troop_type, self.line.about if self.line else ""))


class BattaliaTable(NamedTuple):
    badge: Badge
    name: str
    points: int
    leader: LeaderLine | None  # if it has an officer of its own
    led_by: str  # the general who leads it in person, if one does
    remarks: list[Ability]
    note: str
    options: tuple[Ability, ...]
    break_point: str
    rows: list[Row]
    starts_a_page: bool = False

    @property
    def lines(self) -> list[UnitLine]:
        return [row.line for row in self.rows if row.line]

    @property
    def pages(self) -> list[list[Row]]:
        """Its rows, as they fall on each page."""
        pages: list[list[Row]] = [[]]
        for row in self.rows:
            if row.starts_a_page:
                pages.append([])
            pages[-1].append(row)
        return pages


class Tracks(NamedTuple):
    """What is kept for the whole army."""

    turns: int
    losses_heading: str
    losses: Ticking | None


class Columns(NamedTuple):
    stats: list[StatColumn]
    boxes_heading: str
    boxes_width: float


class Roster(NamedTuple):
    masthead: Masthead
    running_head: str  # of each page after the first
    own_list: str
    part: str  # which part of the force this is, if it is not the whole
    errors: list[str]
    later_errors: list[str]  # so that a long list does not bury a refight
    note: str
    general: LeaderLine
    further_generals: list[LeaderLine]
    break_point: str
    verdict: str
    spending: str
    fingerprint: str
    release: str
    tracks: Tracks
    columns: Columns
    battalias: list[BattaliaTable]
    key: str  # at the top of each page that has units
    house_rules: list[Ability]
    miniatures: Miniatures | None
    closing_starts_a_page: bool = False
    spacing: Spacing = OPEN
    spacings: tuple[Spacing, ...] = (OPEN, CLOSE)
    geometry: Geometry = GEOMETRY
