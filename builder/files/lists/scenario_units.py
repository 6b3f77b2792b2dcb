"""The units that a rule set keeps for scenarios, which are in no army list."""

from functools import cache

from ...model.names import Index
from ...model.rules import RuleSet
from ...model.units import Unit
from ..text.cross_checks import CrossChecks
from .library import shared_entries
from .unit_tables import UnitTables


@cache
def scenario_units(rule_set: RuleSet) -> Index[Unit]:
    shared = shared_entries(rule_set.id)
    tables = UnitTables(rule_set, shared, CrossChecks())
    units = [tables.unit(table, ()) for table in shared.get("scenario_units", ())]
    return Index(filter(None, units))
