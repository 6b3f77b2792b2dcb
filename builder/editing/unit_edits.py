"""Edits to the entries of a battalia."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from ..model.army import Army
from ..model.force import Battalia, Entry, Force
from ..model.names import Index
from ..model.units import Option
from .changes import shifted, spliced, toggled, with_battalia, with_battalias


class Place(NamedTuple):
    """Where an entry is in a force."""

    battalia: int
    entry: int


def _with_one_more(battalia: Battalia, unit: str) -> tuple[Entry, ...]:
    """The unit joins an entry of its kind that has no options, name or colours, if there is one."""
    for position, entry in enumerate(battalia.units):
        if entry == Entry(unit, entry.number, line=entry.line):
            return spliced(battalia.units, position, entry._replace(number=entry.number + 1))
    return (*battalia.units, Entry(unit))


@dataclass
class AddUnit:
    battalia: int
    unit: str

    def applied_to(self, force: Force, army: Army) -> Force:
        battalia = force.battalias[self.battalia]
        units = _with_one_more(battalia, self.unit)
        return with_battalia(force, army, self.battalia, battalia._replace(units=units))


@dataclass
class ShiftEntry:
    place: Place
    steps: int  # down the battalia, or up it if below zero

    def applied_to(self, force: Force, army: Army) -> Force:
        battalia = force.battalias[self.place.battalia]
        units = shifted(battalia.units, self.place.entry, self.steps)
        return with_battalia(force, army, self.place.battalia, battalia._replace(units=units))


@dataclass
class MoveEntry:
    place: Place
    to_battalia: int

    def applied_to(self, force: Force, army: Army) -> Force:
        battalias = list(force.battalias)
        origin = battalias[self.place.battalia]
        entry = origin.units[self.place.entry]
        units_left = spliced(origin.units, self.place.entry)
        battalias[self.place.battalia] = origin._replace(units=units_left)
        destination = battalias[self.to_battalia]
        battalias[self.to_battalia] = destination._replace(units=(*destination.units, entry))
        return with_battalias(force, army, battalias)


@dataclass
class _EntryEdit(ABC):
    """An edit that puts any number of entries in the place of one."""

    place: Place

    @abstractmethod
    def replacements(self, entry: Entry, army: Army) -> list[Entry]: ...

    def applied_to(self, force: Force, army: Army) -> Force:
        battalia = force.battalias[self.place.battalia]
        replacements = self.replacements(battalia.units[self.place.entry], army)
        units = spliced(battalia.units, self.place.entry, *replacements)
        return with_battalia(force, army, self.place.battalia, battalia._replace(units=units))


class RemoveEntry(_EntryEdit):
    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        return []


class CopyEntry(_EntryEdit):
    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        # With no line, the copy takes none of the entry's comments.
        return [entry, entry._replace(line=None)]


class OneMore(_EntryEdit):
    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        return [entry._replace(number=entry.number + 1)]


class OneFewer(_EntryEdit):
    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        return [entry._replace(number=entry.number - 1)]


class SplitOneOff(_EntryEdit):
    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        return [entry._replace(number=entry.number - 1), entry._replace(number=1, line=None)]


@dataclass
class RenameEntry(_EntryEdit):
    name: str | None

    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        return [entry._replace(name=self.name)]


@dataclass
class SetColours(_EntryEdit):
    colours: str | None

    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        return [entry._replace(colours=self.colours)]


@dataclass
class ToggleOption(_EntryEdit):
    option: str

    def replacements(self, entry: Entry, army: Army) -> list[Entry]:
        unit = army.units.get(entry.unit)
        offered = unit.options if unit else Index[Option]()
        return [entry._replace(options=toggled(entry.options, self.option, offered))]
