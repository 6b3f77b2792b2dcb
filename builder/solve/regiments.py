"""Fitting regiments and colours for the battalias that the builder raises."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from ..files.lists.regiments import regiments_for
from ..model.army import Army
from ..model.colours import Regiment
from ..model.force import Battalia
from ..model.units import Unit


class RegimentPicker:
    def __init__(self, army: Army, kept: Iterable[Battalia], dice: Random) -> None:
        self._army = army
        self._regiments = regiments_for(army)
        dice.shuffle(self._regiments)
        self._uses: Counter[str] = Counter()
        for battalia in kept:
            for entry in battalia.units:
                if entry.colours:
                    regiment_id, _, _rank = entry.colours.partition("/")
                    self._uses[regiment_id] += 1

    def with_colours(self, battalia: Battalia) -> Battalia:
        """Units that the same regiments suit are made one regiment."""
        chosen: dict[tuple[Regiment, ...], str] = {}
        entries = []
        for entry in battalia.units:
            fitting = self._fitting(self._army.units.by_id[entry.unit])
            if fitting and fitting not in chosen:
                chosen[fitting] = self._pick(fitting).id
            entries.append(entry._replace(colours=chosen.get(fitting)))
        return battalia._replace(units=tuple(entries))

    def _fitting(self, unit: Unit) -> tuple[Regiment, ...]:
        """The regiments of just this unit or, failing those, any with the right shape of flag."""
        its_own = tuple(regiment for regiment in self._regiments if unit.id in regiment.units)
        if its_own:
            return its_own
        return tuple(
            regiment
            for regiment in self._regiments
            if regiment.shape == unit.flag_shape and not regiment.units
        )

    def _pick(self, fitting: Iterable[Regiment]) -> Regiment:
        """The least used and, of those, a real regiment before a generic one."""
        picked = min(fitting, key=lambda regiment: (self._uses[regiment.id], regiment.generic))
        self._uses[picked.id] += 1
        return picked
