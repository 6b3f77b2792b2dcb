"""A sheet's rows as the lines that would say the same, so that one matching serves both."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...model.document import Column, Document, Line
from ...model.reading import Answers
from ..words.tables import HEADQUARTERS, ROLES, SUMMARIES, SUMMING, Role
from ..words.vocabulary import phrase_key, word_keys
from ..words.words import in_quotes
from .cells import Cells, cleaned, officer_text, unit_text
from .lines import LONGEST_LINE, Plain

_OPENS_BATTALIA = re.compile(r"Commander(?::|$| \()|Led by the (?:further )?general|No commander")
_LABELS = {Column.ARMY: "Army", Column.PLAYER: "Player"}
_LOOSE = (Column.COUNT, Column.NAME, Column.OPTIONS, Column.NOTES)
_OF_THE_GENERAL = (Column.COMMANDER, Column.UNIT, Column.NAME, Column.OPTIONS)
_NONE_TAKEN = ("0", "-", "–", "—", "none", "nil")
_PARTS_OF_AN_ARMY = (Role.ARM, Role.GROUP)
_FEWEST_WORDS_OF_A_REMARK = 9
_WORDS_OF_A_TOTAL = 2


class _Text(NamedTuple):
    words: str
    is_unit: bool = False  # whether it is from the column of units
    notes: str = ""


@lru_cache(maxsize=1024)
def _starts_with_total(cell: str) -> bool:
    """As in "Total before officers" and "Points limit"."""
    if ROLES.get(phrase_key(cell)) in (Role.TOTAL, Role.LIMIT):
        return True
    return not SUMMING.isdisjoint(word_keys(cell)[:_WORDS_OF_A_TOTAL])


def _is_total(cells: Cells) -> bool:
    if Column.UNIT in cells:
        return _starts_with_total(cells[Column.UNIT])
    return any(_starts_with_total(cell) for column, cell in cells.items() if column != Column.NAME)


def _total_text(cells: Cells) -> str:
    """A row such as "Foot total" is a battalia's, and names no troops."""
    text = " ".join(cells.values())
    is_of_a_part = any(ROLES.get(key) in _PARTS_OF_AN_ARMY for key in word_keys(text)[:1])
    if is_of_a_part and Column.POINTS in cells:
        return f"Subtotal {cells[Column.POINTS]}"
    return text


def _depends_on_neighbours(cells: Cells) -> bool:
    """Alone in its row, "HORSE" may be a heading, and "+ Large" an option of the unit above."""
    if cells.keys() != {Column.UNIT}:
        return False
    if cells[Column.UNIT].startswith(("+", "-", "with ")):
        return True
    return any(ROLES.get(key) in _PARTS_OF_AN_ARMY for key in word_keys(cells[Column.UNIT]))


def _is_summary(cells: Cells) -> bool:
    """As "Commanders, 80" is, below rows that name them."""
    label = cells.get(Column.UNIT) or cells.get(Column.BATTALIA, "")
    return label.lower() in SUMMARIES and Column.COMMANDER not in cells


def _is_remark(cells: Cells) -> bool:
    """Whether the row is one sentence, typed in whichever cell came to hand."""
    if len(cells) != 1:
        return False
    (cell,) = cells.values()
    return not cell.startswith("Unread: ") and len(cell.split()) >= _FEWEST_WORDS_OF_A_REMARK


def _is_headquarters(battalia: str) -> bool:
    key = phrase_key(battalia)
    return key in HEADQUARTERS or ROLES.get(key) is Role.GENERAL


def _is_of_the_general(cells: Cells) -> bool:
    key = phrase_key(cells.get(Column.BATTALIA, ""))
    return ROLES.get(key) is Role.GENERAL and cells.get(Column.COUNT, "1") == "1"


def _is_not_taken(written: Cells) -> bool:
    """A sheet may list all that is on offer, with none or no cost beside what is left out."""
    if _OPENS_BATTALIA.match(written.get(Column.UNIT, "")):
        return False
    if Column.COUNT in written:
        return written[Column.COUNT].lower() in _NONE_TAKEN
    return Column.POINTS_EACH in written and written.get(Column.POINTS) == "0"


class _Sheet:
    """Remembers the battalia and commander, which may be given once or on every row."""

    def __init__(self) -> None:
        self.battalia = ""
        self.commander = ""

    def _heading(self, cells: Cells, written: str) -> Iterator[_Text]:
        battalia = cells.get(Column.BATTALIA, "")
        if written and _OPENS_BATTALIA.match(cells.get(Column.UNIT, "")):
            yield _Text(f"Battalia: {in_quotes(written)}")
        elif battalia and battalia != self.battalia and not _is_headquarters(battalia):
            yield _Text(f"Battalia: {battalia}")
        else:
            return
        self.battalia, self.commander = battalia, ""

    def _new_commander(self, cells: Cells) -> Iterator[_Text]:
        commander = cells.get(Column.COMMANDER, self.commander)
        if commander != self.commander:
            self.commander = commander
            post = "Commander" if self.battalia or Column.UNIT in cells else "General"
            yield _Text(officer_text(post, cells, (Column.COMMANDER,)))

    def _members(self, cells: Cells, written: Cells) -> Iterator[_Text]:
        yield from self._heading(cells, written.get(Column.BATTALIA, ""))
        yield from self._new_commander(cells)
        unit = cells.get(Column.UNIT, "")
        if unit.startswith("Unread: "):
            yield _Text(unit)
        elif _is_not_taken(written):
            return
        elif unit:
            is_unit = not _depends_on_neighbours(cells)
            yield _Text(unit_text(cells), is_unit, cells.get(Column.NOTES, ""))
        elif Column.COMMANDER not in cells:
            yield _Text(" ".join(cell for column, cell in cells.items() if column in _LOOSE))

    def texts(self, written: Cells) -> Iterator[_Text]:
        cells = cleaned(written)
        for column, label in _LABELS.items():
            if column in cells:
                yield _Text(f"{label}: {cells[column]}")
        if _is_summary(cells):
            return
        if _is_total(cells):
            yield _Text(_total_text(cells))
        elif _is_remark(cells):
            yield _Text(" ".join(cells.values()))
        elif _is_of_the_general(cells):
            yield _Text(officer_text("General", cells, _OF_THE_GENERAL))
        else:
            yield from self._members(cells, written)


def _battalia_of(line: Line) -> str:
    return line.cells.get(Column.BATTALIA, "")


def _gathered(run: list[Line]) -> list[Line]:
    """With each battalia's rows together, unless rows of their own open the battalias."""
    if any(_OPENS_BATTALIA.match(line.cells.get(Column.UNIT, "")) for line in run):
        return run
    battalias: dict[tuple[str, str], list[Line]] = {}
    commanders: dict[str, str] = {}
    for line in run:
        name = _battalia_of(line)
        commanders[name] = line.cells.get(Column.COMMANDER) or commanders.get(name, "")
        battalias.setdefault((name, commanders[name]), []).append(line)
    return [line for rows in battalias.values() for line in rows]


def _by_battalia(lines: Sequence[Line]) -> Iterator[Line]:
    """A sheet that names the battalia on every row may be sorted by something else."""
    for is_named, run in groupby(lines, key=lambda line: Column.BATTALIA in line.cells):
        rows = list(run)
        yield from _gathered(rows) if is_named else rows


def _row_lines(line: Line, sheet: _Sheet, answer: str | None) -> Iterator[Plain]:
    """An answer stands for the row's troops, or for its only cell."""
    for words, is_unit, notes in sheet.texts(line.cells):
        if answer is not None and (is_unit or len(line.cells) == 1):
            words, notes = answer[:LONGEST_LINE], ""
        if words:
            yield Plain(line.number, words, is_row=is_unit, notes=notes)


def numbered_texts(document: Document, answers: Answers) -> Iterator[tuple[int, str] | Plain]:
    """What there is to read, with the player's answers in place of their lines."""
    sheet = _Sheet()
    for line in _by_battalia(document.lines):
        answer = answers.get(line.number)
        if line.is_header or (line.is_detail and answer is None):
            continue
        if line.cells:
            yield from _row_lines(line, sheet, answer)
        elif answer is None:
            yield line.number, line.text
        elif answer:
            yield Plain(line.number, answer[:LONGEST_LINE])
