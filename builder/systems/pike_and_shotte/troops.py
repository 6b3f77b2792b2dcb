"""A unit as it stands in a volley or a fight."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...model.rules import Rule
from ...odds.common.effort import check_size
from ...odds.common.questions import Combatant
from ...odds.common.terms import Term
from .commanders import Presence, influence
from .tables import term


class Condition(NamedTuple):
    """What a fight changes."""

    stamina: int
    casualties: int = 0
    disordered: bool = False
    exposed: bool = False  # it has lost a round, and with it its cover
    steady: bool = False
    valiant: bool = False

    @property
    def shaken(self) -> bool:
        return self.casualties >= self.stamina

    @property
    def unsteady(self) -> bool:
        return self.disordered or self.casualties >= self.stamina


def _commanders(facts: Mapping[str, Any], giver: Presence | None) -> list[Presence]:
    present = [giver] if giver else []
    if facts.get("commander"):
        present.append(Presence(facts["commander"], leads=True, joined=True))
    if facts.get("near"):
        present.append(Presence(facts["near"], near=True))
    return present


class Troops:
    """What a fight leaves unchanged. The facts are those stated about its side, without the side's name."""

    def __init__(
        self,
        combatant: Combatant,
        facts: Mapping[str, Any],
        place: Mapping[str, Any] | None = None,
        giver: Presence | None = None,  # of an order
    ) -> None:
        led = influence(combatant, _commanders(facts, giver))
        if led.unit is not combatant.unit:
            check_size(combatant._replace(unit=led.unit))
        self.name, self.unit, self.facts = combatant.name, led.unit, facts
        unit, place = self.unit, place or {}
        self.rules: list[Rule] = [*unit.rules, *led.rules]
        self.commander_notes = led.notes
        self.extra_dice: list[Term] = []
        if led.adds_die:
            self.extra_dice.append(term("melee", "commander")._replace(name="Commander"))
        self._effects: dict[str, list[Term]] = {}
        for rule in dict.fromkeys(self.rules):
            for effect, value in rule.effect.items():
                self._effects.setdefault(effect, []).append(Term(rule.name, value))
        self.dragoons = "dragoons" in unit.type.traits
        self.arm = "foot" if self.dragoons and facts.get("dismounted") else unit.arm
        self.cover, self.building, self.column, self.hedgehog = (
            bool(place.get(each)) for each in ("cover", "building", "column", "hedgehog")
        )
        usually = "skirmishing" in unit.type.traits and not (
            self.column or self.building or self.hedgehog
        )
        self.skirmishing = bool(place.get("skirmishing")) or (usually and not place.get("formed"))
        self.exposed = False
        self.supports: int = facts.get("supports", 0)
        self.bayonets = bool(facts.get("bayonets")) and self.has("bayonet_dice")

    def terms(self, effect: str) -> list[Term]:
        """What each of its rules gives under this heading."""
        return self._effects.get(effect, [])

    def has(self, effect: str) -> bool:
        return effect in self._effects

    def amount(self, effect: str) -> int:
        return sum(each.value for each in self.terms(effect))

    def condition(self, stamina: int | None = None) -> Condition:
        """As it was said to be at the start."""
        facts = self.facts
        stamina = stamina or max(self.unit.profile["stamina"], 1)
        unspent = not facts.get("tested")
        return Condition(
            stamina=stamina,
            casualties=stamina if facts.get("shaken") else min(facts.get("casualties", 0), stamina),
            disordered=bool(facts.get("disordered")),
            exposed=self.exposed,
            steady=unspent and self.has("passes_first_test"),
            valiant=unspent and self.has("reroll_one_test"),
        )


def facts_about(side: str, facts: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name.removeprefix(f"{side}-"): value
        for name, value in facts.items()
        if name.startswith(f"{side}-")
    }
