"""A row's cells in the words that a player would type."""

from collections.abc import Mapping
from unicodedata import normalize

from ...model.document import Column
from ..words.tables import ROLES, Role
from ..words.vocabulary import phrase_key
from ..words.words import in_quotes
from .lines import LONGEST_LINE
from .markup import without_markup

_NOTHING = ("", "-", "–", "—", "none", "n/a", "na", "no")
_DITTO = ('"', "''", "〃", "”", "ditto", "do.", "same", "as above")
_CARRIED_DOWN = (Column.BATTALIA, Column.COMMANDER)  # an empty cell means the same as above
_KEPT_AS_WRITTEN = (Column.NAME, Column.COLOURS)
# A bare number needs its column's meaning put beside it.
_AROUND_A_NUMBER = {
    Column.COUNT: "{} units of",
    Column.FIGURES: "({} figures)",
    Column.STANDS: "({} stands)",
    Column.RATING: "(rating {})",
    Column.POINTS_EACH: "@{}",
    Column.POINTS: "= {}",
}

Cells = Mapping[Column, str]


def _settle_kind(cells: dict[Column, str]) -> None:
    """A commander's post goes before his name. An arm says nothing, and the rest is a note."""
    kind = cells.pop(Column.KIND, "")
    if not kind:
        return
    key = phrase_key(kind)
    if Column.UNIT not in cells:
        cells[Column.UNIT] = kind
    elif ROLES.get(key) in (Role.COMMANDER, Role.GENERAL):
        cells[Column.UNIT] = f"{kind}: {cells[Column.UNIT]}"
    elif ROLES.get(key) not in (Role.ARM, Role.UNITS):
        cells[Column.NOTES] = ", ".join(filter(None, (kind, cells.get(Column.NOTES))))


def cleaned(cells: Cells) -> Cells:
    """Without markup, or cells that say nothing."""
    kept = {}
    for column, cell in cells.items():
        if column in _CARRIED_DOWN and cell.lower() in _DITTO:
            continue
        text = cell[:LONGEST_LINE]
        if column not in _KEPT_AS_WRITTEN:
            text = without_markup(normalize("NFC", text))
        if column in _KEPT_AS_WRITTEN or text.lower() not in _NOTHING:
            kept[column] = text
    _settle_kind(kept)
    return kept


def _worded(cells: Cells, column: Column) -> str:
    cell = cells.get(column, "")
    return _AROUND_A_NUMBER[column].format(cell) if cell.replace(",", "").isdecimal() else cell


def _prices(cells: Cells) -> str:
    prices = (_worded(cells, Column.POINTS_EACH), _worded(cells, Column.POINTS))
    return " ".join(price for price in prices if price.startswith(("@", "=")))


def unit_text(cells: Cells) -> str:
    parts = [_worded(cells, Column.COUNT), cells[Column.UNIT]]
    parts += [f"({cells[column]})" for column in (Column.OPTIONS, Column.NOTES) if column in cells]
    parts += [_worded(cells, Column.FIGURES), _worded(cells, Column.STANDS)]
    if Column.NAME in cells:
        parts.append(in_quotes(cells[Column.NAME]))
    if Column.COLOURS in cells:
        parts.append(f"(colours: {in_quotes(cells[Column.COLOURS])})")
    if Column.COMMANDER not in cells:
        parts.append(_worded(cells, Column.RATING))
    return " ".join(filter(None, [*parts, _prices(cells)]))


def officer_text(post: str, cells: Cells, columns: tuple[Column, ...]) -> str:
    """`columns` are those that speak of him. A price beside troops is theirs."""
    names = ", ".join(cells[column] for column in columns if column in cells)
    has_troops = Column.UNIT in cells and Column.UNIT not in columns
    price = "" if has_troops else _prices(cells)
    return f"{post}: {names} {_worded(cells, Column.RATING)} {price}"
