"""The panel that adds units to a battalia. A refight may take them from any bundled list."""

from typing import NamedTuple

from ...files.lists.library import bundled_army, is_path
from ...model.units import Unit
from ...muster import MusteredBattalia
from ...report import wording
from ..choices import Named, offered_or_first
from .controls import Controls
from .parts import Pick, Select

_ITS_OWN_LIST = ""
_NO_LIST = Named("no-list", "Units for scenarios")


class Recruits(NamedTuple):
    source: Select | None
    picks: list[Pick]


def _source(controls: Controls, battalia: MusteredBattalia, position: int) -> Select:
    army = controls.draft.muster.list_of(battalia)
    choices = [Named(_ITS_OWN_LIST, army.name)]
    if controls.extras_of(battalia).units:
        choices.append(_NO_LIST)
    for lender in controls.draft.offered.lists_of(army.rule_set.id):
        if not is_path(lender.id) and (army.own_file or lender.id != army.id):
            choices.append(lender)
    field = f"recruits-{position}"
    return Select("From", field, choices, offered_or_first(controls.form.get(field), choices))


def _units(controls: Controls, battalia: MusteredBattalia, source: str | None) -> dict[str, Unit]:
    """By what an entry calls them."""
    if not source:
        return controls.draft.muster.list_of(battalia).units.by_id
    if source == _NO_LIST.id:
        return controls.extras_of(battalia).units.by_id
    return {f"{source}/{unit.id}": unit for unit in bundled_army(source).units}


def recruits(controls: Controls, battalia: MusteredBattalia, position: int) -> Recruits:
    rule_set = controls.army.rule_set
    source = _source(controls, battalia, position) if controls.is_refight else None
    picks = []
    for name, unit in _units(controls, battalia, source.chosen if source else None).items():
        stats = " · ".join(f"{label} {value}" for label, value in wording.stat_line(unit, rule_set))
        about = f"{stats}. {wording.about(unit, rule_set)}"
        # The rows that a pick adds are often off the screen, above the panel.
        if number := sum(entry.number for entry in battalia.written.units if entry.unit == name):
            about = f"{number} here. {about}"
        price = wording.price(unit, rule_set)
        picks.append(controls.pick(f"add/{position}", name, unit.name, price=price, about=about))
    return Recruits(source, picks)
