"""From what a player asks for to the builder's brief."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ..files.lists.library import find_army, is_path
from ..files.text.cross_checks import beside
from ..model.army import Army
from ..model.force import Force
from ..model.problems import Problem, Setting, UserError
from ..model.seeds import random_seed
from ..muster import Muster

if TYPE_CHECKING:
    from ..files.events.event_file import Event

MOST_POINTS = 100_000
MOST_BATTALIAS = 200


class Style(StrEnum):
    BALANCED = "balanced"
    HORSE = "horse"
    FOOT = "foot"
    FIREPOWER = "firepower"


class ChosenList(NamedTuple):
    army: Army  # bound by any event
    path: str | None = None  # from here, if a force must name the list by one


def list_named(name: str, variant: str | None, event: "Event | None") -> ChosenList:
    if not event:
        return ChosenList(find_army(name, variant=variant), name if is_path(name) else None)
    army = event.army_for(Force(name, (), variant=variant))
    reference = event.reference_for(army.id)
    if not reference:
        return ChosenList(army)
    return ChosenList(army, str(beside(event.data.file, reference)))


def list_to_build(
    name: str | None, kept: Muster | None, variant: str | None, event: "Event | None"
) -> ChosenList:
    if kept:
        if name and list_named(name, None, event).army.id != kept.army.id:
            finding = f"{kept.force.file or kept.name} is a force of {kept.army.id}, not of {name}."
            raise UserError(Problem("other-army", finding, "Leave the army out.", subject=name))
        return ChosenList(kept.army)
    if not name:
        raise UserError(Problem("no-army-given", "Say which army.", "One is ecw-royalist."))
    return list_named(name, variant, event)


def points_to_spend(asked: int | None, army: Army, kept: Muster | None) -> int:
    """An event's limit wins."""
    if army.event and army.event.points:
        return army.event.points
    if asked:
        return asked
    if kept and kept.limit:
        return kept.limit
    finding = ("Say how large a force, as in ", Setting("points"), " 750.")
    raise UserError(Problem("no-points-given", finding))


def seed_or_random(seed: int | None) -> int:
    return random_seed() if seed is None else seed
