"""A sheet of markers to cut out, with what each means. Lengths are in CSS pixels."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..model.arms import Arm
from ..model.army import Army
from ..model.commanders import Ability
from ..model.rules import RuleSet
from ..model.units import Unit
from ..systems import Troops
from ..systems.markers import Marker, Tone, markers_of
from . import pictures
from .fonts import BOLD
from .heights import lines_of, masthead_height, page_in_pixels
from .measure import one_line_size
from .page_turns import Piece, page_starts
from .paper import Paper
from .selection import Printed
from .views import Masthead, subtitle_of

_SIDE = 68  # 18 mm
_TITLE_SIZE = 20
_NAME_SIZE = 8.5
_NAME_MM = 16.5
_KEY_LINE = 15
_KEY_GAP = 3
_KEY_MARGINS = 40  # with the line about their numbers
_PARTING_THE_KEY = 2
_INSTRUCTIONS = "Glue to card, and cut along the lines"
# Of its band, and of the name on it.
_INKS = {
    Tone.LOSS: ("#8c1d18", "#fff"),
    Tone.TROUBLE: ("#1d1a16", "#fff"),
    Tone.POSTURE: ("#1f4e79", "#fff"),
    Tone.RESERVE: ("#e3c878", "#1d1a16"),
}


class Chit(NamedTuple):
    name: str
    size: float
    figure: int
    picture: str  # if it has no figure
    band: str
    letters: str


class Strip(NamedTuple):
    chits: list[Chit]
    starts_a_page: bool


class MarkerSheet(NamedTuple):
    masthead: Masthead
    strips: list[Strip]
    key: list[Ability]
    key_starts_a_page: bool
    across: int
    side: int = _SIDE


def _chit(marker: Marker) -> Chit:
    size = one_line_size(marker.name, BOLD, _NAME_SIZE, _NAME_MM)
    picture = pictures.emblem(marker.emblem) if marker.emblem else ""
    return Chit(marker.name, size, marker.figure, picture, *_INKS[marker.tone])


def _key(markers: Iterable[Marker]) -> list[Ability]:
    """Ones, twos and threes share a meaning, which stands under the name of the last."""
    names = {marker.meaning: marker.name for marker in markers}
    return [Ability(name, meaning) for meaning, name in names.items()]


def _key_height(key: Iterable[Ability], width: float) -> float:
    paragraphs = (f"{name}. {name} {meaning}" for name, meaning in key)
    lines = (lines_of(text, width) for text in paragraphs)
    return _KEY_MARGINS + sum(number * _KEY_LINE + _KEY_GAP for number in lines)


def _sheet(title: str, battalias: Sequence[Troops], rule_set: RuleSet, paper: Paper) -> MarkerSheet:
    numbers = {marker: marker.number_for(battalias) for marker in markers_of(rule_set)}
    chits = [_chit(marker) for marker, number in numbers.items() for _ in range(number)]
    key = _key(marker for marker, number in numbers.items() if number)
    masthead = Masthead("Markers", title, subtitle_of(rule_set.name, _INSTRUCTIONS), _TITLE_SIZE)

    width, room = page_in_pixels(paper)
    across = int(width // _SIDE)
    rows = [chits[start : start + across] for start in range(0, len(chits), across)]
    pieces = [
        Piece(masthead_height(masthead, width)),
        *(Piece(_SIDE) for _ in rows),
        Piece(_key_height(key, width), _PARTING_THE_KEY),
    ]
    starts = page_starts(pieces, room)
    return MarkerSheet(
        masthead=masthead,
        strips=[Strip(row, place in starts) for place, row in enumerate(rows, 1)],
        key=key,
        across=across,
        key_starts_a_page=len(pieces) - 1 in starts,
    )


def force_markers(force: Printed, paper: Paper) -> MarkerSheet:
    battalias = [
        [(fielded.unit, fielded.number) for fielded in battalia.units if fielded.fights]
        for battalia in force.battalias
    ]
    return _sheet(force.muster.name, battalias, force.muster.army.rule_set, paper)


def list_markers(army: Army, paper: Paper) -> MarkerSheet:
    """As for one of each of its units, in a battalia for each arm."""
    by_arm: dict[Arm, list[tuple[Unit, int]]] = {}
    for unit in army.units:
        by_arm.setdefault(unit.arm, []).append((unit, 1))
    return _sheet(army.name, list(by_arm.values()), army.rule_set, paper)
