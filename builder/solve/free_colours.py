"""The colours that no unit of a force has yet, and which of them suit a unit."""

from collections.abc import Iterable, Sequence
from random import Random

from ..files.lists.regiments import regiments_for
from ..model.army import Army
from ..model.colours import Fit, Regiment
from ..model.names import name_key
from ..model.units import Unit
from ..muster import Fielded


class FreeColours:
    def __init__(self, army: Army, kept: Iterable[Fielded], dice: Random) -> None:
        self._regiments = regiments_for(army)
        dice.shuffle(self._regiments)
        # By name, since a player may name a regiment and give it no flag.
        self._taken: set[str] = set()
        for fielded in kept:
            self._taken.add(name_key(fielded.name))
            self._taken.update(name_key(colour.regiment.name) for colour in fielded.colours[:1])

    def take(self, unit: Unit, battalia_options: Sequence[str]) -> Regiment | None:
        """Each is handed out once."""
        for regiment in self._suiting(unit, battalia_options):
            if regiment.most_units and name_key(regiment.name) not in self._taken:
                self._taken.add(name_key(regiment.name))
                return regiment
        return None

    def _suiting(self, unit: Unit, battalia_options: Sequence[str]) -> list[Regiment]:
        """The real regiments that fit it best, and then the generic flags, closest first."""
        fits = {regiment: regiment.fit(unit, battalia_options) for regiment in self._regiments}
        suiting = [regiment for regiment, fit in fits.items() if fit]
        # Troops that have colours of their own never pass for another real regiment.
        best = max(fits.values(), default=Fit.NONE)
        real = [regiment for regiment in suiting if not regiment.generic and fits[regiment] == best]
        generic = [regiment for regiment in suiting if regiment.generic]
        return real + sorted(generic, key=lambda regiment: -fits[regiment])
