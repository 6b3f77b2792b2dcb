"""What one side of a charge is worth in the melee."""

from collections.abc import Iterable
from typing import NamedTuple

from ...odds.common.terms import reason
from ..roles import Role
from .charge import Charge
from .circumstances import Response
from .tables import figure, row
from .troops import Troops


class Strength(NamedTuple):
    value: float
    dice: int


class _Part(NamedTuple):
    """One line of a melee value."""

    reason: str
    value: float


class Contact(NamedTuple):
    """How the fire on the way in leaves one side."""

    hits_taken: int = 0
    hits_given: int = 0
    is_pistolled: bool = False  # and so disordered
    is_refight: bool = False  # of a tie


_UNHURT = Contact()


def _sum(parts: Iterable[_Part]) -> float:
    return sum(part.value for part in parts)


def _own_value(troops: Troops, faces_horse: bool) -> list[_Part]:
    parts = [_Part("Melee value", troops.profile.melee)]
    if faces_horse:
        parts.append(_Part(row("values", "shot-v-horse").text, -troops.shot_discount))
    officers = troops.profile.officers * figure("values", "officer")
    rank_and_file = max(_sum(parts) - officers, 0)
    parts.append(_Part("Figures lost", -rank_and_file * troops.lost / troops.full_figures))
    return parts


def _impetus(charge: Charge, role: Role) -> str | None:
    """The row of the modifiers table that the side's charge earns."""
    if role == Role.ATTACKER and charge.facts.turned:
        return None
    if role == Role.DEFENDER and charge.response != Response.COUNTERCHARGE:
        return None
    troops = charge.troops(role)
    if troops.is_mounted:
        return "gallop" if troops.gallops or charge.facts_of(role).gallops else "impetus"
    if troops.profile.shot or charge.troops(role.other).is_mounted:
        return None
    return "impetus"


def _for_each_base(row_id: str, bases: int) -> _Part:
    modifier = row("modifiers", row_id)
    return _Part(reason(modifier, bases), modifier.value * bases)


def _modifiers(
    charge: Charge, role: Role, contact: Contact, troops: Troops, enemy: Troops
) -> list[_Part]:
    parts = []
    impetus = _impetus(charge, role)
    if impetus and not contact.is_pistolled and not contact.is_refight:
        parts.append(_for_each_base(impetus, troops.bases))
    if contact.is_pistolled or charge.facts_of(role).disordered:
        parts.append(_for_each_base("disorder", troops.bases))
    if charge.facts.obstructed:
        parts.append(_for_each_base("obstructed", min(troops.profile.pike, troops.bases)))
    if role == Role.ATTACKER:
        if charge.facts.flank:
            parts.append(_for_each_base("flank", enemy.bases))
        if charge.facts.rear:
            parts.append(_for_each_base("rear", enemy.bases))
    return parts


class MeleeValue:
    def __init__(self, charge: Charge, role: Role, contact: Contact = _UNHURT) -> None:
        troops = charge.troops(role).losing(contact.hits_taken)
        enemy = charge.troops(role.other).losing(contact.hits_given)
        faces_horse = enemy.is_mounted or (role == Role.DEFENDER and charge.facts.horse_too)

        parts = _own_value(troops, faces_horse) + _modifiers(charge, role, contact, troops, enemy)
        if charge.facts_of(role).reforming:
            reforming = row("modifiers", "reforming")
            loss = _sum(parts) * (reforming.value - 1)
            parts.append(_Part(f"leaving {reforming.figure} {reforming.text}", loss))
        self._parts = parts
        self.strength = Strength(max(_sum(parts), figure("melee", "least")), troops.melee_dice)

    @property
    def working(self) -> list[str]:
        lines = [f"{round(part.value, 2):+g} {part.reason}" for part in self._parts if part.value]
        lines.append(f"Scores {round(self.strength.value, 2):g} x {self.strength.dice}D6")
        return lines
