"""Advice on appointments that are legal, but may not be what the player meant."""

from collections.abc import Iterator
from functools import lru_cache

from ..model.army import Army
from ..model.commanders import Commander
from ..model.names import is_called
from ..model.problems import Problem
from .appointments import is_the_general
from .result import Leader, Muster, MusteredBattalia


@lru_cache(maxsize=256)
def _namesake(army: Army, name: str) -> Commander | None:
    """The persona whose name or surname this is, give or take a slip of the keys."""
    if not army.personae:
        return None
    surname = name.rpartition(" ")[2]
    return army.personae.get(name) or army.personae.get(surname) or army.personae.nearly(name)


def _on_persona(leader: Leader, army: Army, in_post: set[str]) -> Iterator[str]:
    if leader.commander.is_persona or leader.name == leader.commander.name:
        return
    persona = _namesake(army, leader.name)
    if not persona or persona.id in in_post:
        return
    key = "general" if leader.is_general else "commander"
    if not persona.arms:
        key = "general"
    elif "general" not in persona.roles:
        key = "commander"
    yield (
        f"{leader.name} is only a name here, with no special rules. The list has the persona {persona.name}, "
        f"at {persona.points} points: to field him, write `{key}: {{persona: {persona.id}}}`."
    )


def _on_rating(leader: Leader, army: Army) -> Iterator[str]:
    rating, commander = leader.appointment.rating, leader.commander
    if commander.has_rolled:
        yield f"{leader.name}'s rating is rolled before a game. The {rating} is taken as his roll, and costs nothing."
    elif army.event and rating in commander.rolled_rating:
        yield (
            f"{leader.name}'s rating is rolled before a game. "
            f"For {army.event.name}, his card shows the table and not the {rating}."
        )


def _on_post(battalia: MusteredBattalia, army: Army) -> Iterator[str]:
    leader = battalia.leader
    if leader.is_general and not is_the_general(leader.appointment):
        yield (
            f"{leader.name} is the general, so he leads {battalia.name} himself and is paid for once. "
            "Write `commander: general`, or another name if this is another man."
        )
    suited = army.specialist(battalia.troops)
    if suited and leader.commander.id == army.default_commander(battalia.troops).id:
        yield (
            f"{battalia.name} has the {leader.commander.name}, at {leader.commander.points} points, "
            f"but its troops have their own: the {suited.name}, at {suited.points}. "
            f"Give its commander `type: {suited.id}`."
        )


def _on_namesake(officer: Leader, general: Leader) -> Iterator[str]:
    if any(leader.name == leader.commander.name for leader in (officer, general)):
        return
    if is_called(general.name, officer.name) or is_called(officer.name, general.name):
        yield (
            f"{officer.name} is paid for besides the general, {general.name}. "
            "If they are one man, write `commander: general` here."
        )


def command_advice(muster: Muster) -> Iterator[Problem]:
    army = muster.army
    officers = [
        battalia.leader for battalia in muster.battalias if battalia.leader.commander.is_officer
    ]
    leaders = [muster.general, *officers]
    in_post = {leader.commander.id for leader in leaders}
    for leader in leaders:
        for message in (*_on_persona(leader, army, in_post), *_on_rating(leader, army)):
            yield Problem(
                "UNCODED",
                message,
                line=leader.appointment.line,
                file=muster.force.file,
                severity="advice",
            )
    for officer in officers:
        for message in _on_namesake(officer, muster.general):
            yield Problem(
                "UNCODED",
                message,
                line=officer.appointment.line,
                file=muster.force.file,
                severity="advice",
            )
    for battalia in muster.battalias:
        for message in _on_post(battalia, army):
            yield Problem(
                "UNCODED",
                message,
                line=battalia.leader.appointment.line,
                file=muster.force.file,
                severity="advice",
            )
