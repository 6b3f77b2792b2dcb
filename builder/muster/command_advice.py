"""Advice on appointments that are legal, but may not be what the player meant."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from ..model.army import Army
from ..model.commanders import Commander
from ..model.names import is_called
from ..model.problems import Problem
from .appointments import is_the_general
from .result import Leader, Muster, MusteredBattalia


@lru_cache(maxsize=256)
def _persona_called(army: Army, name: str) -> Commander | None:
    """The persona whose name or surname this is, give or take a slip of the keys."""
    if not army.personae:
        return None
    _, _, surname = name.rpartition(" ")
    persona = army.personae.get(name) or army.personae.get(surname)
    return persona or army.lexicon.personae.only(name) or army.personae.nearly(name)


def _would_be_general(persona: Commander, leader: Leader) -> bool:
    """The persona would take this leader's post, if he may hold it."""
    return not persona.arms or (leader.is_general and persona.can_be_general)


def _on_persona(leader: Leader, army: Army, in_post: set[str]) -> Iterator[Problem]:
    if leader.commander.is_persona or not leader.has_own_name:
        return
    persona = _persona_called(army, leader.name)
    if not persona or persona.id in in_post:
        return
    if _would_be_general(persona, leader):
        code, key = "named-as-general-persona", "general"
    else:
        code, key = "named-as-commander-persona", "commander"
    yield Problem(
        code,
        f"{leader.name} is only a name here, with no special rules.",
        f"The list has the persona {persona.name}, at {persona.points} points: "
        f"to field him, write `{key}: {{persona: {persona.id}}}`.",
        subject=leader.name,
        figures={"points": persona.points},
        suggestions=(persona.name,),
    )


def _on_rating(leader: Leader, army: Army) -> Iterator[Problem]:
    rating = leader.appointment.rating
    if rating is None:
        return
    if leader.commander.has_rolled:
        code = "rating-taken-as-roll"
        outcome = f"The {rating} is taken as his roll, and costs nothing."
    elif army.event and rating in leader.commander.rolled_rating:
        code = "rating-rolled-at-event"
        outcome = f"For {army.event.name}, his card shows the table and not the {rating}."
    else:
        return
    finding = f"{leader.name}'s rating is rolled before a game. {outcome}"
    yield Problem(code, finding, subject=leader.name, figures={"rating": rating})


def _on_namesake(officer: Leader, general: Leader) -> Iterator[Problem]:
    if not (officer.has_own_name and general.has_own_name):
        return
    if is_called(general.name, officer.name) or is_called(officer.name, general.name):
        yield Problem(
            "generals-namesake",
            f"{officer.name} is paid for besides the general, {general.name}.",
            "If they are one man, write `commander: general` here.",
            subject=officer.name,
        )


def _on_post(battalia: MusteredBattalia, army: Army) -> Iterator[Problem]:
    leader = battalia.leader
    if leader.is_general and not is_the_general(leader.appointment):
        yield Problem(
            "general-named-again",
            f"{leader.name} is the general, "
            f"so he leads {battalia.name} himself and is paid for once.",
            "Write `commander: general`, or another name if this is another man.",
            subject=leader.name,
        )
    troops, commander = battalia.troops, leader.commander
    suited = army.specialist(troops)
    if suited and commander.id == army.default_commander(troops).id:
        yield Problem(
            "troops-have-own-commander",
            f"{battalia.name} has the {commander.name}, at {commander.points} points, "
            f"but its troops have their own: the {suited.name}, at {suited.points}.",
            f"Give its commander `type: {suited.id}`.",
            subject=battalia.name,
            figures={"points": commander.points, "suited_points": suited.points},
            suggestions=(suited.name,),
        )


def _remarks(muster: Muster) -> Iterator[tuple[Leader, Problem]]:
    army, general = muster.army, muster.general
    officers = [
        battalia.leader for battalia in muster.battalias if battalia.leader.commander.is_officer
    ]
    in_post = {leader.commander.id for leader in (general, *officers)}
    for leader in (general, *officers):
        for problem in (*_on_persona(leader, army, in_post), *_on_rating(leader, army)):
            yield leader, problem
    for officer in officers:
        for problem in _on_namesake(officer, general):
            yield officer, problem
    for battalia in muster.battalias:
        for problem in _on_post(battalia, army):
            yield battalia.leader, problem


def command_advice(muster: Muster) -> list[Problem]:
    return [
        replace(problem, severity="advice", file=muster.force.file, line=leader.appointment.line)
        for leader, problem in _remarks(muster)
    ]
