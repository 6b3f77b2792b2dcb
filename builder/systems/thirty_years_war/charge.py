"""What is settled about a charge before any die is rolled: who may fire, and what each side is worth."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...model.problems import Problem, UserError
from ...odds.common.questions import ImpossibleError
from .luck import Strength, Volley
from .shooting import volley
from .tables import bands, figure, row
from .troops import FIGURES_A_BASE, Troops

SIDES = ("attacker", "defender")
EVADE = "fire-and-evade"

Term = tuple[str, float]
UNHURT = (0, 0)


class Charge(NamedTuple):
    attacker: Troops
    defender: Troops
    facts: Mapping[str, Any]

    @property
    def sides(self) -> tuple[Troops, Troops]:
        return self.attacker, self.defender

    def heading(self, side: int) -> str:
        return f"{self.sides[side].name}, {'defending' if side else 'attacking'}"

    def told(self, *names: str) -> bool:
        return any(self.facts.get(name) for name in names)

    @property
    def helpless(self) -> bool:
        """The defender can neither fire nor countercharge."""
        return self.told("flank", "rear", "defender-reforming", "defender-routed")

    @property
    def overrun(self) -> bool:
        """The defender routs without a fight."""
        by_horse = self.attacker.mounted or self.told("horse-too")
        caught = self.defender.skirmishing or (by_horse and self.defender.kind == "shot")
        return caught and not self.told("defender-routed")

    @property
    def response(self) -> str:
        if "response" in self.facts:
            return str(self.facts["response"])
        if self.helpless or self.overrun:
            return "stand"
        if self.attacker.mounted and self.defender.mounted:
            return "countercharge"
        return "fire" if self.defender.fire_dice else "stand"

    def check(self) -> None:
        attacker, defender = self.sides
        if self.told("flank") and self.told("rear"):
            raise UserError(Problem("UNCODED", "A charge strikes the flank or the rear. Keep one."))
        if attacker.skirmishing:
            raise ImpossibleError(
                Problem(
                    "UNCODED",
                    f"{attacker.name} is skirmishing, and cannot charge. Choose a formed unit.",
                )
            )
        for flag, troops in (
            ("attacker-gallops", attacker),
            ("defender-gallops", defender),
            ("defender-reforming", defender),
        ):
            if self.told(flag) and not troops.mounted:
                raise ImpossibleError(
                    Problem("UNCODED", f"{troops.name} fights on foot. Leave out --{flag}.")
                )
        able = {
            "stand": True,
            "fire": defender.fire_dice,
            "countercharge": defender.mounted,
            EVADE: "light" in defender.unit.type.traits and attacker.stat("pike"),
        }
        if not able[self.response] or (
            self.response != "stand" and (self.helpless or self.overrun)
        ):
            raise ImpossibleError(
                Problem(
                    "UNCODED",
                    f"{defender.name} cannot {self.response} against this charge. Leave out --response.",
                )
            )

    def volley(self, side: int) -> Volley:
        """A side's fire as the two meet. Of those who charge, only horse with pistols fires."""
        troops = self.sides[side]
        if self.overrun or self.told("defender-routed") or (side and self.response == "stand"):
            return Volley()
        if troops.pistols and self.response != EVADE:
            return Volley(troops.bases, bands("pistols")[0].score)
        return (
            volley(troops, 0)
            if side and self.response != "countercharge" and troops.fire_dice
            else Volley()
        )

    def can_disorder(self, side: int) -> bool:
        """Whether a 6 in this side's fire disorders the other."""
        enemy = self.sides[1 - side]
        small = enemy.mounted or enemy.bases <= figure("contact", "most-bases")
        return self.sides[side].pistols and small and self.response != EVADE

    def _impetus(self, side: int) -> str | None:
        troops, enemy = self.sides[side], self.sides[1 - side]
        if self.response != "countercharge" if side else self.told("turned"):
            return None
        if troops.mounted:
            return "gallop" if troops.gallops or self.told(f"{SIDES[side]}-gallops") else "impetus"
        return None if troops.stat("shot") or enemy.mounted else "impetus"

    def terms(
        self, side: int, hits: Sequence[int] = UNHURT, pistolled: bool = False, first: bool = True
    ) -> list[Term]:
        """The parts of a side's melee value, after the hits that each side took on the way in."""
        troops, enemy = (self.sides[each].losing(hits[each]) for each in (side, 1 - side))
        terms: list[Term] = [("Melee value", troops.unit.profile["melee"])]
        if enemy.mounted or (side and self.told("horse-too")):
            terms.append((row("values", "shot-v-horse").text, -troops.shot_discount))
        ranks = max(
            sum(value for _, value in terms)
            - troops.stat("officers") * figure("values", "officer"),
            0,
        )
        terms.append(("Figures lost", -ranks * troops.lost / (FIGURES_A_BASE * troops.full_bases)))
        modifiers: dict[str | None, int] = {
            self._impetus(side): troops.bases * (first and not pistolled),
            "disorder": troops.bases * (pistolled or self.told(f"{SIDES[side]}-disordered")),
            "obstructed": min(troops.stat("pike"), troops.bases) * self.told("obstructed"),
            **{name: enemy.bases * (not side and self.told(name)) for name in ("flank", "rear")},
        }
        for name, bases in modifiers.items():
            if name and bases:
                terms.append((row("modifiers", name).text, figure("modifiers", name) * bases))
        if side and self.told("defender-reforming"):
            reforming = row("modifiers", "reforming")
            terms.append((reforming.text, sum(value for _, value in terms) * (reforming.value - 1)))
        return [each for each in terms if each[1]]

    def strength(
        self, side: int, hits: Sequence[int] = UNHURT, pistolled: bool = False, first: bool = True
    ) -> Strength:
        value = sum(value for _, value in self.terms(side, hits, pistolled, first))
        return Strength(
            max(value, figure("melee", "least")), self.sides[side].losing(hits[side]).melee_dice
        )

    def working(
        self, side: int, hits: Sequence[int] = UNHURT, pistolled: bool = False
    ) -> tuple[str, ...]:
        value, dice = self.strength(side, hits, pistolled)
        terms = (
            f"{round(amount, 2):+g} {name}" for name, amount in self.terms(side, hits, pistolled)
        )
        return *terms, f"Scores {round(value, 2):g} x {dice}D6"
