"""A sheet's rows as the lines that would say the same, so that one matching serves both."""

import re
from collections.abc import Iterator, Mapping

from ..model.document import Column, Document
from ..model.reading import Answers
from .lines import LONGEST_LINE, Plain
from .markup import without_markup
from .tables import ROLES, Role
from .words import in_quotes, words_in

_OPENS_BATTALIA = re.compile(r"Commander(?::|$| \()|Led by the general|No commander")
_LABELS = {Column.ARMY: "Army", Column.PLAYER: "Player"}
_NOTHING = ("", "-", "–", "—", "none", "n/a", "na", "no")

Cells = Mapping[Column, str]


def _role(cell: str) -> Role | None:
    return ROLES.get("".join(word.key for word in words_in(cell) if word.role != Role.MARK))


def _cleaned(cells: Cells) -> dict[Column, str]:
    cleaned: dict[Column, str] = {}
    for column, cell in cells.items():
        text = cell[:LONGEST_LINE]
        if (
            column in (Column.NAME, Column.COLOURS)
            or (text := without_markup(text)).lower() not in _NOTHING
        ):
            cleaned[column] = text
    return cleaned


def _with_word(cell: str, pattern: str) -> str:
    """A bare number needs its column's meaning put beside it."""
    return pattern.format(cell) if cell.replace(",", "").isdecimal() else cell


def _prices(cells: Cells) -> str:
    each = _with_word(cells.get(Column.POINTS_EACH, ""), "@{}")
    points = _with_word(cells.get(Column.POINTS, ""), "= {}")
    return " ".join(price for price in (each, points) if price.startswith(("@", "=")))


def _unit_text(cells: Cells) -> str:
    parts = [_with_word(cells.get(Column.COUNT, ""), "{} units of"), cells[Column.UNIT]]
    if Column.OPTIONS in cells:
        parts.append(f"({cells[Column.OPTIONS]})")
    if Column.NOTES in cells:
        parts.append(f"({cells[Column.NOTES]})")
    if Column.FIGURES in cells:
        parts.append(_with_word(cells[Column.FIGURES], "({} figures)"))
    if Column.STANDS in cells:
        parts.append(_with_word(cells[Column.STANDS], "({} stands)"))
    if Column.NAME in cells:
        parts.append(in_quotes(cells[Column.NAME]))
    if Column.COLOURS in cells:
        parts.append(f"(colours: {in_quotes(cells[Column.COLOURS])})")
    if Column.RATING in cells and Column.COMMANDER not in cells:
        parts.append(_with_word(cells[Column.RATING], "(rating {})"))
    return " ".join([*parts, _prices(cells)]).strip()


def _officer_text(post: str, cells: Cells, columns: tuple[Column, ...]) -> str:
    names = [cells[column] for column in columns if column in cells]
    rating = _with_word(cells.get(Column.RATING, ""), "(rating {})")
    price = "" if Column.UNIT in cells and Column.UNIT not in columns else _prices(cells)
    return f"{post}: {', '.join(names)} {rating} {price}"


class _Sheet:
    """Remembers the battalia and commander, which may be given once or on every row."""

    def __init__(self) -> None:
        self.battalia = ""
        self.commander = ""

    def _heading(self, cells: Cells, written: str) -> Iterator[str]:
        battalia = cells.get(Column.BATTALIA, "")
        if written and _OPENS_BATTALIA.match(cells.get(Column.UNIT, "")):
            yield f"Battalia: {in_quotes(written)}"
        elif battalia and battalia != self.battalia:
            yield f"Battalia: {battalia}"
        else:
            return
        self.battalia, self.commander = battalia, ""

    def texts(self, written: Cells) -> Iterator[tuple[str, bool]]:
        """Each with whether it is from the column of units."""
        cells = _cleaned(written)
        for column, label in _LABELS.items():
            if column in cells:
                yield f"{label}: {cells[column]}", False
        roles = {column: _role(cell) for column, cell in cells.items() if column != Column.NAME}
        if Role.TOTAL in roles.values() and roles.get(Column.UNIT, Role.TOTAL) == Role.TOTAL:
            yield " ".join(cells.values()), False
        elif roles.get(Column.BATTALIA) == Role.GENERAL and Column.COUNT not in cells:
            columns = (Column.COMMANDER, Column.UNIT, Column.NAME, Column.OPTIONS)
            yield _officer_text("General", cells, columns), False
        else:
            yield from self._members(cells, written.get(Column.BATTALIA, ""))

    def _members(self, cells: Cells, battalia: str) -> Iterator[tuple[str, bool]]:
        if _role(battalia) != Role.GENERAL:
            for heading in self._heading(cells, battalia):
                yield heading, False
        commander = cells.get(Column.COMMANDER, self.commander)
        if commander != self.commander:
            self.commander = commander
            post = "Commander" if self.battalia or Column.UNIT in cells else "General"
            yield _officer_text(post, cells, (Column.COMMANDER,)), False
        if cells.get(Column.UNIT, "").startswith("Unread: "):
            yield cells[Column.UNIT], False
        elif Column.UNIT in cells:
            yield _unit_text(cells), True
        elif Column.COMMANDER not in cells:
            yield " ".join(cell for column, cell in cells.items() if column in _LOOSE), False


_LOOSE = (Column.COUNT, Column.NAME, Column.OPTIONS, Column.NOTES)


def numbered_texts(document: Document, answers: Answers) -> Iterator[tuple[int, str] | Plain]:
    """What there is to read, with the player's answers in place of their lines."""
    sheet = _Sheet()
    for line in document.lines:
        answer = answers.get(line.number)
        if line.is_header:
            continue
        if not line.cells:
            if answer is None:
                yield line.number, line.text
            elif answer:
                yield Plain(line.number, answer[:LONGEST_LINE])
            continue
        for text, is_unit in sheet.texts(line.cells):
            if is_unit and answer is not None:
                text = answer[:LONGEST_LINE]
            if text:
                yield Plain(line.number, text, is_row=is_unit)
