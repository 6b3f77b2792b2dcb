"""The stands that make up a unit."""

from typing import NamedTuple

from ...model.rules import Rule, Weapon
from ...model.units import Unit


class Stand(NamedTuple):
    kind: str  # core, peripheral or attached
    attacks: int
    weapon: Weapon | None
    pike: bool = False
    rule: Rule | None = None  # what an attached stand is

    def does(self, name: str) -> bool:
        return bool(self.rule and self.rule.effect.get(name))


def _missile(unit: Unit, attached: bool) -> Weapon | None:
    weapons = (
        each for each in unit.weapons if each.range and ("attached" in each.traits) == attached
    )
    return max(weapons, key=lambda each: each.range, default=None)


def stands_of(unit: Unit) -> tuple[Stand, ...]:
    """Core stands first, and attached ones last. Losses come off the end."""
    attacks, peripheral, missile = (
        unit.profile["attacks"] or [0],
        unit.profile["peripheral"],
        _missile(unit, False),
    )
    core = Stand("core", attacks[0], None if peripheral else missile, unit.has("pikes"))
    attached = (
        Stand(
            "attached",
            rule.effect["attached_attacks"],
            _missile(unit, True) if rule.effect.get("missiles") else None,
            bool(rule.effect.get("pike")),
            rule,
        )
        for rule in unit.rules
        if "attached_attacks" in rule.effect
    )
    return (
        *[core] * unit.profile["core"],
        *[Stand("peripheral", attacks[-1], missile)] * peripheral,
        *attached,
    )


def own_stands(unit: Unit) -> int:
    """Those whose loss hinders orders."""
    return int(unit.profile["core"] + unit.profile["peripheral"])


def thirds_lost(lost: int, stands: int) -> int:
    """Up to three stands this is one for each stand lost, as in the parent rules."""
    return 3 * lost // stands


def is_works(unit: Unit) -> bool:
    return "works" in unit.type.traits
