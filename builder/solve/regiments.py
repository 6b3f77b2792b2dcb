"""Fitting regiments and colours for the battalias that the builder raises."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from ..files.lists.regiments import regiments_for
from ..model.army import Army
from ..model.colours import Regiment
from ..model.force import Battalia, Entry
from ..model.units import Unit


class RegimentPicker:
    def __init__(self, army: Army, kept: Iterable[Battalia], dice: Random) -> None:
        self.army = army
        self.regiments = regiments_for(army)
        dice.shuffle(self.regiments)
        self.used = Counter(
            (entry.colours or "").partition("/")[0] for each in kept for entry in each.units
        )

    def _fitting(self, unit: Unit) -> tuple[Regiment, ...]:
        shape = (
            "guidon"
            if "dragoons" in unit.type.traits
            else {"horse": "cornet", "foot": "ensign"}.get(unit.arm)
        )
        own = tuple(each for each in self.regiments if unit.id in each.units)
        return own or tuple(
            each for each in self.regiments if each.shape == shape and not each.units
        )

    def issue(self, battalia: Battalia) -> Battalia:
        """Units that the same regiments suit are one regiment. Real regiments go first, and none goes twice early."""
        chosen: dict[tuple[Regiment, ...], str] = {}
        entries: list[Entry] = []
        for entry in battalia.units:
            fitting = self._fitting(self.army.units.by_id[entry.unit])
            if fitting and fitting not in chosen:
                chosen[fitting] = min(
                    fitting, key=lambda each: (self.used[each.id], each.generic)
                ).id
                self.used[chosen[fitting]] += 1
            entries.append(entry._replace(colours=chosen.get(fitting)))
        return battalia._replace(units=tuple(entries))
