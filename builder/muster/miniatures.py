"""The miniatures that a force needs."""

from collections.abc import Mapping
from typing import NamedTuple

from ..model.rules import RuleSet
from ..model.units import Unit
from .result import Muster


class Need(NamedTuple):
    name: str
    units: int
    fewest_models: int
    most_models: int
    units_to_buy: int
    models_to_buy: int  # the fewest that would do

    @property
    def models(self) -> str:
        return (
            f"{self.fewest_models}–{self.most_models}"
            if self.most_models > self.fewest_models
            else str(self.most_models)
        )


def _models(unit: Unit, rule_set: RuleSet) -> list[int]:
    if number := sum(unit.profile[stat] for stat in rule_set.models_stats):
        return [number, number]
    sizes = unit.type.models
    return next(
        (sizes[rule.id] for rule in unit.rules if rule.id in sizes), sizes.get("standard", [0, 0])
    )


def models_needed(muster: Muster, owned: Mapping[Unit, int] | None = None) -> list[Need]:
    """A line for each list entry. A unit owned is taken to be of the entry's own size, with the fewest models."""
    fielded = [each for battalia in muster.battalias for each in battalia.units]
    needs = []
    outsiders = {
        each.unit.id: each.unit for each in fielded if each.unit.id not in muster.army.units.by_id
    }
    for entry in (*muster.army.units, *outsiders.values()):
        if alike := [each for each in fielded if each.unit.id == entry.id]:
            units = sum(each.number for each in alike)
            fewest, most = (
                sum(_models(each.unit, muster.army.rule_set)[end] * each.number for each in alike)
                for end in (0, 1)
            )
            have = units if owned is None else owned.get(entry, 0)
            short = (
                0
                if owned is None
                else max(fewest - have * _models(entry, muster.army.rule_set)[0], 0)
            )
            needs.append(Need(entry.name, units, fewest, most, max(units - have, 0), short))
    return needs
