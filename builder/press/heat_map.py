"""A matrix of odds on one page. Lengths are in millimetres."""

from typing import NamedTuple

from ..model.army import Army
from ..odds.asking.answer_text import heat
from ..odds.asking.matrix import Matrix
from .fonts import BOLD, TITLE
from .measure import MM_A_POINT, Fitted, fitted
from .pages import Print, print_of
from .paper import Paper, Size
from .settings import Settings
from .views import Masthead, Part

_MASTHEAD_HEIGHT = 34
_NAMES_ROOM = 42  # beside the rows, and above the columns
_NAME_WIDTH = _NAMES_ROOM - 2
_COLUMN_NAMES_FOOT = _NAMES_ROOM - 1.5
_NAME_SIZE = 9.5
_LARGEST_CELL = Size(13, 10.4)
_CELL_GAP = 0.3
_LARGEST_FIGURE_SIZE = 11
_FIGURE_EMS = Size(1.7, 1.2)  # the room that "100" needs
_EVEN_CHANCE = 0.5


class Cell(NamedTuple):
    left: float
    text: str
    background: str = ""
    weight: int = 400


class ColumnName(NamedTuple):
    name: Fitted
    left: float


class HeatRow(NamedTuple):
    name: Fitted
    name_top: float
    top: float
    cells: list[Cell]


class HeatMap(NamedTuple):
    masthead: Masthead
    caption: str
    whole: Size
    cell: Size
    size: float
    columns: list[ColumnName]
    rows: list[HeatRow]
    name_width: float = _NAME_WIDTH
    column_names_foot: float = _COLUMN_NAMES_FOOT


def _cell(chance: float | None, left: float) -> Cell:
    if chance is None:
        return Cell(left, "–")
    weight = 700 if chance > _EVEN_CHANCE else 400
    return Cell(left, f"{chance * 100:.0f}", heat(chance), weight)


def _column_name(text: str, left: float, width: float) -> ColumnName:
    name = fitted(text, BOLD, _NAME_SIZE, _NAME_WIDTH, width)
    return ColumnName(name, left + (width - name.height) / 2)


def _row(text: str, top: float, height: float, cells: list[Cell]) -> HeatRow:
    name = fitted(text, BOLD, _NAME_SIZE, _NAME_WIDTH, height)
    return HeatRow(name, top + (height - name.height) / 2, top, cells)


def _heat_map(matrix: Matrix, title: str, paper: Paper) -> HeatMap:
    page = paper.printable
    width = min((page.width - _NAMES_ROOM) / len(matrix.columns), _LARGEST_CELL.width)
    rows_room = page.height - _MASTHEAD_HEIGHT - _NAMES_ROOM
    height = min(rows_room / len(matrix.rows), _LARGEST_CELL.height)
    lefts = [_NAMES_ROOM + width * index for index in range(len(matrix.columns))]

    rows = []
    for index, (name, chances) in enumerate(zip(matrix.rows, matrix.cells, strict=True)):
        cells = [_cell(chance, left) for chance, left in zip(chances, lefts, strict=True)]
        rows.append(_row(name, _NAMES_ROOM + height * index, height, cells))
    columns = [
        _column_name(name, left, width) for name, left in zip(matrix.columns, lefts, strict=True)
    ]

    figure_em = min(width / _FIGURE_EMS.width, height / _FIGURE_EMS.height)
    title_size = fitted(title, TITLE, largest=20, width=page.width, height=14).size
    return HeatMap(
        masthead=Masthead("The odds", title, size=title_size),
        caption=matrix.caption,
        whole=Size(_NAMES_ROOM + width * len(columns), _NAMES_ROOM + height * len(rows)),
        cell=Size(width - _CELL_GAP, height - _CELL_GAP),
        size=min(_LARGEST_FIGURE_SIZE, figure_em / MM_A_POINT),
        columns=columns,
        rows=rows,
    )


def heat_map_print(
    matrix: Matrix,
    sides: tuple[str, str],
    armies: list[Army],
    settings: Settings,
    self_contained: bool,
) -> Print:
    title = " against ".join(sides)
    part = Part("matrix", "Odds", _heat_map(matrix, title, settings.paper))
    return print_of(title, armies, [part], settings, self_contained)
