"""The units that the Odds tab offers, named as a player knows them."""

from collections.abc import Mapping
from typing import NamedTuple

from ...model.army import Army
from ...model.commanders import Commander
from ...muster import Muster, TaggedUnit
from ...odds.asking.combatants import in_force, in_list
from ...odds.common.questions import Combatant


class Duellist(NamedTuple):
    key: str  # its identity in a force, or its id in a list
    label: str  # in the menu
    combatant: Combatant
    group: str = ""  # its battalia's heading
    tagged: TaggedUnit | None = None


class State(NamedTuple):
    """How the game has left a unit."""

    combatant: Combatant
    facts: Mapping[str, str]  # as they would be typed, by the circumstances' fields
    words: tuple[str, ...] = ()
    is_in_play: bool = True
    rolls: tuple[tuple[Commander, str], ...] = ()  # who rolled a rating, and how it is told


def can_duel(muster: Muster) -> bool:
    return not muster.unknown_names and any(battalia.units for battalia in muster.battalias)


def of_list(army: Army) -> list[Duellist]:
    return [Duellist(combatant.unit.id, combatant.name, combatant) for combatant in in_list(army)]


def _duellist(combatant: Combatant, tagged: TaggedUnit) -> Duellist:
    name = f"{tagged.tag} {combatant.name}"
    if tagged.fielded.further_name:
        name = f"{name}: {tagged.fielded.further_name}"
    label = f"{name} · {combatant.changes}" if combatant.changes else name
    group = f"{tagged.battalia.numeral} {tagged.battalia.name}"
    return Duellist(tagged.identity, label, combatant._replace(name=name), group, tagged)


def of_force(muster: Muster) -> list[Duellist]:
    """Every single unit, since each has its own commander and its own losses."""
    of_lines = iter(in_force(muster))
    found = []
    for tagged in muster.units:
        if tagged.place_in_entry == 0:
            combatant = next(of_lines)
        found.append(_duellist(combatant, tagged))
    return found
