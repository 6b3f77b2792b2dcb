"""A unit as bases of figures, some of which may be lost."""

from math import ceil
from typing import NamedTuple

from ...model.units import Unit
from .tables import figure, fire_bands

FIGURES_A_BASE = 4


class Troops(NamedTuple):
    unit: Unit
    name: str = ""
    lost: int = 0

    def stat(self, name: str) -> int:
        return int(self.unit.profile[name])

    @property
    def full_bases(self) -> int:
        return self.stat("pike") + self.stat("shot") + self.stat("troopers")

    @property
    def figures(self) -> int:
        """The rank and file that remain."""
        return max(FIGURES_A_BASE * self.full_bases - self.lost, 0)

    @property
    def bases(self) -> int:
        return ceil(self.figures / FIGURES_A_BASE)

    @property
    def mounted(self) -> bool:
        """Dragoons are not: their bases are shot."""
        return self.stat("troopers") > 0

    @property
    def skirmishing(self) -> bool:
        return "skirmishing" in self.unit.type.traits

    @property
    def kind(self) -> str:
        """Which results it suffers: those of pikes, heavy, light or shot."""
        if self.mounted:
            return "heavy" if "heavy" in self.unit.type.traits else "light"
        guarded = self.stat("pike") * figure("contact", "shot-a-pike") >= self.stat("shot")
        return "pikes" if guarded else "shot"

    @property
    def mixed(self) -> bool:
        return self.kind == "pikes" and self.stat("shot") > 0

    @property
    def pistols(self) -> bool:
        return self.mounted and any(each.id == "pistols" for each in self.unit.weapons)

    @property
    def gallops(self) -> bool:
        return any("gallops" in rule.effect for rule in self.unit.rules)

    @property
    def melee_dice(self) -> int:
        bases = figure("melee", "horse-bases" if self.mounted else "foot-bases")
        return ceil(figure("melee", "dice") * self.bases / bases)

    @property
    def fire_dice(self) -> int:
        return (
            ceil(self.stat("fire") * self.bases / self.full_bases)
            if self.bases and fire_bands(self.unit)
            else 0
        )

    @property
    def shot_discount(self) -> float:
        """What its shot is worth less against horse."""
        return (
            FIGURES_A_BASE
            * self.stat("shot")
            * (figure("values", "shot") - figure("values", "shot-v-horse"))
        )

    def losing(self, figures: int) -> "Troops":
        return self._replace(lost=self.lost + figures)
