"""What a list takes out, under `remove`, of the one that it extends."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...model.commanders import BattaliaOption, Commander
from ...model.limits import Limit, Side
from ...model.names import Index
from ...model.units import Option, Unit
from ..text.cross_checks import CrossChecks
from .layers import Layer
from .selectors import Noun

_REMOVABLE = "a unit, persona or `unit+option` of the extended list"


def _option_noun(unit: Unit, option: Option) -> Noun:
    return Noun(f"{unit.id}+{option.id}", f"{unit.name}+{option.name}")


class Removals:
    """Each method gives what is left. Whatever a persona brings goes with him."""

    def __init__(
        self,
        layers: Sequence[Layer],
        units: Index[Unit],
        personae: Iterable[Noun],
        checks: CrossChecks,
    ) -> None:
        nouns = [Noun(unit.id, unit.name, unit.aliases) for unit in units]
        nouns += personae
        for unit in units:
            nouns += [_option_noun(unit, option) for option in unit.options]
        removable = Index(nouns)

        self._ids: set[str] = set()
        for layer in layers:
            named = checks.all(removable, layer.data, "remove", _REMOVABLE)
            self._ids.update(noun.id for noun in named)

    def _keeps_option(self, unit: Unit, option: Option) -> bool:
        return _option_noun(unit, option).id not in self._ids and option.needs not in self._ids

    def units_left(self, units: Iterable[Unit]) -> Index[Unit]:
        left = []
        for unit in units:
            if unit.id in self._ids or unit.needs in self._ids:
                continue
            options = Index(option for option in unit.options if self._keeps_option(unit, option))
            left.append(replace(unit, options=options))
        return Index(left)

    def personae_left(self, personae: Iterable[Commander]) -> Index[Commander]:
        left = []
        for persona in personae:
            if persona.id in self._ids:
                continue
            includes = tuple(unit_id for unit_id in persona.includes if unit_id not in self._ids)
            left.append(replace(persona, includes=includes))
        return Index(left)

    def battalia_options_left(self, options: Iterable[BattaliaOption]) -> Index[BattaliaOption]:
        return Index(option for option in options if option.needs not in self._ids)

    def _is_idle(self, limit: Limit) -> bool:
        if limit.persona in self._ids:
            return True
        return limit.side == Side.MAX and limit.count.names <= self._ids

    def limits_left(self, limits: Iterable[Limit]) -> tuple[Limit, ...]:
        return tuple(limit for limit in limits if not self._is_idle(limit))
