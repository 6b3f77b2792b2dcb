"""The tables of a battle's hand-outs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..loading.battle_players import Player, players_of
from ..loading.mustered_battle import Latecomer, MusteredBattle, MusteredSide
from ..model.arrivals import Arrival
from ..muster import Muster, MusteredBattalia
from .inks import Badge, badge
from .liveries import Side
from .settings import Scale

# The rows of a track for a battle of no set length.
_FEWEST_TURNS = 12
_MOST_TURNS = 60


class Command(NamedTuple):
    badge: Badge
    name: str
    commander: str
    player: str
    arrives: str
    is_readers: bool


class Commands(NamedTuple):
    rows: list[Command]

    @property
    def has_players(self) -> bool:
        return any(row.player for row in self.rows)


class Arriving(NamedTuple):
    name: str
    how: str  # empty if the turn says it all


class Turn(NamedTuple):
    label: str
    arrivals: list[list[Arriving]]  # for each side


class Track(NamedTuple):
    sides: list[str]
    turns: list[Turn]
    has_set_length: bool
    other_times: list[list[Arriving]]  # for each side, those who come on no turn of the track


def _arrival_words(arrives: Arrival | None) -> str:
    return arrives.words if arrives else "At the start"


def _general_rows(muster: Muster, player: Player, is_reader: bool) -> dict[int, Command]:
    rows = {}
    for place in player.generals:
        general = muster.generals[place - 1]
        arrives = _arrival_words(general.appointment.arrives)
        rows[place] = Command(
            badge(0), "General", general.name, player.name or "", arrives, is_reader
        )
    return rows


def _commander_words(battalia: MusteredBattalia) -> str:
    if battalia.leader.commander.is_nobody:
        return "Independent"
    if battalia.is_independent:
        return f"{battalia.leader.name} (independent)"
    return battalia.leader.name


def _battalia_rows(side: MusteredSide, player: Player, is_reader: bool) -> dict[int, Command]:
    rows = {}
    for place in player.battalias:
        battalia = side.muster.battalias[place - 1]
        commander = _commander_words(battalia)
        arrives = _arrival_words(battalia.written.arrives)
        mark = badge(place, Side(side.place))
        rows[place] = Command(mark, battalia.name, commander, player.name or "", arrives, is_reader)
    return rows


def commands(
    side: MusteredSide, reader: Player | None = None, scale: Scale = Scale.INCHES
) -> Commands:
    """Who plays what, in the order of the force."""
    players = players_of(side.muster)
    generals: dict[int, Command] = {}
    battalias: dict[int, Command] = {}
    for player in players:
        is_reader = len(players) > 1 and player == reader
        generals |= _general_rows(side.muster, player, is_reader)
        battalias |= _battalia_rows(side, player, is_reader)
    rows = [generals[place] for place in sorted(generals)]
    rows += [battalias[place] for place in sorted(battalias)]
    return Commands([row._replace(arrives=scale.of(row.arrives)) for row in rows])


def _arriving(latecomer: Latecomer, is_on_the_track: bool, scale: Scale) -> Arriving:
    arrives = latecomer.arrives
    says_no_more = is_on_the_track and arrives.words.casefold() == f"turn {arrives.turn}"
    return Arriving(latecomer.name, "" if says_no_more else scale.of(arrives.words))


def _length(battle: MusteredBattle) -> int:
    turns = [late.arrives.turn or 0 for side in battle.sides for late in side.latecomers]
    return battle.written.turns or min(max([_FEWEST_TURNS, *turns]), _MOST_TURNS)


def _arrivals(
    sides: Sequence[MusteredSide],
    fits: Callable[[int | None], bool],
    is_on_the_track: bool,
    scale: Scale,
) -> list[list[Arriving]]:
    return [
        [
            _arriving(late, is_on_the_track, scale)
            for late in side.latecomers
            if fits(late.arrives.turn)
        ]
        for side in sides
    ]


def _turn(number: int, sides: Sequence[MusteredSide], scale: Scale) -> Turn:
    return Turn(
        str(number),
        _arrivals(sides, lambda turn: turn == number, is_on_the_track=True, scale=scale),
    )


def turn_track(battle: MusteredBattle, scale: Scale = Scale.INCHES) -> Track:
    numbers = range(1, _length(battle) + 1)
    others = _arrivals(
        battle.sides, lambda turn: turn not in numbers, is_on_the_track=False, scale=scale
    )
    return Track(
        sides=[side.name for side in battle.sides],
        turns=[_turn(number, battle.sides, scale) for number in numbers],
        has_set_length=bool(battle.written.turns),
        other_times=others if any(others) else [],
    )
