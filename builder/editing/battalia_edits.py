"""Edits to whole battalias."""

from dataclasses import dataclass

from ..model.army import Army
from ..model.force import Battalia, Force
from .changes import shifted, spliced, toggled, with_battalia, with_battalias


@dataclass
class AddBattalia:
    def applied_to(self, force: Force, army: Army) -> Force:
        return with_battalias(force, army, (*force.battalias, Battalia()))


@dataclass
class RemoveBattalia:
    position: int

    def applied_to(self, force: Force, army: Army) -> Force:
        return with_battalias(force, army, spliced(force.battalias, self.position))


@dataclass
class ShiftBattalia:
    position: int
    steps: int  # down the force, or up it if below zero

    def applied_to(self, force: Force, army: Army) -> Force:
        return with_battalias(force, army, shifted(force.battalias, self.position, self.steps))


@dataclass
class RenameBattalia:
    position: int
    name: str | None

    def applied_to(self, force: Force, army: Army) -> Force:
        renamed = force.battalias[self.position]._replace(name=self.name)
        return with_battalia(force, army, self.position, renamed)


@dataclass
class ToggleBattaliaOption:
    position: int
    option: str

    def applied_to(self, force: Force, army: Army) -> Force:
        battalia = force.battalias[self.position]
        options = toggled(battalia.options, self.option, army.battalia_options)
        return with_battalia(force, army, self.position, battalia._replace(options=options))
