"""The units, sizes and special rules that a rule set allows a scenario."""

from functools import cache

from ..files.lists.library import shared_entries
from ..files.lists.scenario_units import scenario_units
from ..files.lists.unit_tables import UnitTables
from ..files.text.cross_checks import CrossChecks
from ..model.names import Index
from ..model.rules import RuleSet
from ..model.units import Option
from ..muster.named import SIZE, Extras


@cache
def scenario_extras(rule_set: RuleSet) -> Extras:
    shared = shared_entries(rule_set.id)
    tables = UnitTables(rule_set, shared, CrossChecks())
    sizes = [
        tables.option(table) for table in shared.get("options", ()) if table.get("group") == SIZE
    ]
    # A size's rule is never taken without its change to the profile.
    rules_of_sizes = {rule for size in sizes for rule in size.rules}
    special_rules = [
        Option(rule.id, rule.name, rule.aliases, rules=(rule,))
        for rule in rule_set.rules
        if rule not in rules_of_sizes
    ]
    return Extras(rule_set, scenario_units(rule_set), Index((*sizes, *special_rules)))
