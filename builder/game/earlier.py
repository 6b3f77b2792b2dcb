"""Marks of the first format: `BATTALIA-UNIT-NTH.TRACK=BOXES`, by the tracks of a printed card."""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Protocol, cast

from ..model.units import Unit
from ..muster.result import TaggedUnit
from ..systems import Track, part_of
from ..systems.play import Flag, Loss
from .position import Position, positions_of
from .state import Fact, Forces, Game, Key, Side

_GONE = "left"  # in place of a track's number
_FLAGS = (Flag.DISORDERED, Flag.FIRED)  # the tracks that follow those of losses
_MOST_DIGITS = 3


class _CardNotes(Protocol):
    def tracks(self, unit: Unit) -> tuple[Track, ...]: ...
    def boxes_lost(self, unit: Unit, casualties: int) -> int: ...


def _ticks_by_card(words: list[str]) -> dict[str, dict[str, int]]:
    cards: dict[str, dict[str, int]] = {}
    for word in words:
        key, _, number = word.partition("=")
        card, _, track = key.rpartition(".")
        if number.isdecimal():
            cards.setdefault(card, {})[track] = int(number[:_MOST_DIGITS])
    return cards


def _groups(track: Track) -> list[int]:
    """How many boxes each had, when every penalty began a track of its own."""
    starts = sorted({1, *track.penalties, track.boxes + 1})
    return [following - start for start, following in pairwise(starts)]


def _boxes_filled(groups: list[int], ticks: Mapping[str, int], at_the_start: int) -> int:
    filled = 0
    for number, boxes in enumerate(groups):
        crossed = min(at_the_start, boxes)
        at_the_start -= crossed
        filled += min(ticks.get(str(number), crossed), boxes)
    return filled


def _marks(position: Position, unit: TaggedUnit, ticks: Mapping[str, int]) -> dict[Key, int]:
    notes = cast(_CardNotes, part_of(position.muster.army.rule_set.id, "card_notes"))
    fielded = unit.fielded
    tracks = [track for track in notes.tracks(fielded.unit) if track.full]
    of_losses = [boxes for track in tracks for boxes in _groups(track)]
    flags = {str(number): flag for number, flag in enumerate(_FLAGS, len(of_losses))}
    flags[_GONE] = Flag.GONE
    marks = {
        position.key(unit.identity, flag): 1 for track, flag in flags.items() if ticks.get(track)
    }

    at_the_start = notes.boxes_lost(fielded.unit, fielded.casualties)
    filled = _boxes_filled(of_losses, ticks, at_the_start)
    if of_losses and filled != at_the_start:
        losses = [0, *position.rules.tallies(position.condition(unit))[0].steps]
        marks[position.key(unit.identity, Loss.CASUALTIES)] = losses[min(filled, len(losses) - 1)]
    return marks


def earlier_game(words: list[str], forces: Forces) -> Game:
    position = positions_of(Game(), forces)[Side.OURS]
    cards = _ticks_by_card(words)
    seen = Counter[str]()
    marks: dict[Key, int] = {}
    for unit in position.muster.units:
        kind = f"{unit.battalia.position}-{unit.fielded.unit.id}"
        seen[kind] += 1
        its_marks = _marks(position, unit, cards.get(f"{kind}-{seen[kind]}", {}))
        marks |= its_marks
        if its_marks and unit.battalia.written.arrives:
            marks[position.key(unit.battalia.identity, Fact.ARRIVED)] = 1
    return Game(marks=marks)
