"""The facts about a unit that the oracles work from, and a way to draw units at random."""

from dataclasses import dataclass
from functools import cache

from battalia.files.lists.library import bundled_army
from battalia.odds.asking.combatants import combatants
from support import BOOK_ARMIES


@dataclass(frozen=True)
class Troops:
    arm: str
    type: str
    skirmishing: bool
    dragoons: bool
    landsknechts: bool
    attacks: int
    shots: tuple[int, ...]
    morale: int
    stamina: int
    reach: int
    weapon: frozenset[str]
    rules: frozenset[str]


@cache
def troops(reference):
    unit = combatants(reference)[0].unit
    weapon = unit.main_weapon
    return Troops(
        arm=unit.arm,
        type=unit.type.id,
        skirmishing="skirmishing" in unit.type.traits,
        dragoons="dragoons" in unit.type.traits,
        landsknechts="landsknecht" in unit.id,
        attacks=unit.profile["hand_to_hand"],
        shots=tuple(unit.profile["shooting"]),
        morale=unit.profile["morale"],
        stamina=unit.profile["stamina"],
        reach=weapon.range if weapon else 0,
        weapon=frozenset((*weapon.traits, *(rule.id for rule in weapon.rules)) if weapon else ()),
        rules=frozenset(rule.id for rule in unit.rules),
    )


@cache
def every_unit():
    """Each entry of the book's lists, plain and with each of its options."""
    entries = []
    for name in BOOK_ARMIES:
        army = bundled_army(name)
        for unit in army.units:
            if not unit.needs:
                plain = f"{name}/{unit.id}"
                entries.append((plain, [f"{plain}+{option.id}" for option in unit.options if not option.needs]))
    return entries


def random_unit(rng, extras, suits=lambda _: True):
    """A reference to a unit that suits, with up to three of the extra rules."""
    while True:
        plain, variants = rng.choice(every_unit())
        reference = rng.choice(variants) if variants and rng.random() < 0.4 else plain
        unit = troops(reference)
        if suits(unit):
            added = [rule for rule in rng.sample(extras, rng.randrange(4)) if rule not in unit.rules]
            return "+".join((reference, *added))
