"""What a refight may do that a list does not allow. Each liberty taken is recorded as a departure."""

from dataclasses import replace
from functools import cache

from ..files.library import bundled_army, shared_entries
from ..files.references import References
from ..files.unit_tables import UnitTables
from ..model.army import Army
from ..model.commanders import Commander
from ..model.names import Index
from ..model.problems import UserError
from ..model.rules import RuleSet
from ..model.units import Option, Unit
from ..systems import system_of


@cache
def _extras(rule_set: RuleSet) -> tuple[Index[Unit], Index[Option]]:
    shared = shared_entries(rule_set.id)
    tables = UnitTables(rule_set, shared, References())
    units = (tables.unit(each, ()) for each in shared.get("scenario_units", ()))
    sizes = (tables.option(each) for each in shared.get("options", ()) if each.get("group") == "size")
    rules = (Option(each.id, each.name, each.aliases, rules=(each,)) for each in rule_set.rules)
    return Index(each for each in units if each), Index((*sizes, *rules))


def beyond_the_list(rule_set: RuleSet) -> Index[Option]:
    """Any size and any special rule, as options with no price."""
    return _extras(rule_set)[1]


def formula_price(unit: Unit, rule_set: RuleSet) -> int:
    return sum(charge.points for charge in system_of(rule_set).formula(unit))


def outside_unit(name: str, army: Army) -> tuple[Unit, str] | None:
    """Baggage, or `ARMY/UNIT` from another bundled list; with what the departure is."""
    if unit := _extras(army.rule_set)[0].get(name):
        return unit, f"{unit.name} is in no army list"
    lender_name, _, unit_name = name.partition("/")
    try:
        lender = bundled_army(lender_name) if unit_name else None
    except UserError:
        return None
    if not lender or lender.rule_set is not army.rule_set:
        return None
    unit = lender.units.find(unit_name, f"a unit of the {lender.name} list")
    return replace(
        unit, id=f"{lender.id}/{unit.id}", needs=None
    ), f"{unit.name} is borrowed from the {lender.name} list"


def with_liberty(unit: Unit, option: Option, rule_set: RuleSet) -> Unit:
    """The printed price, changed by as much as the formula says."""
    points = formula_price(unit.taking([option]), rule_set) - formula_price(unit, rule_set)
    priced = replace(option, points=points)
    return replace(unit, options=Index((*unit.options, priced))).taking([priced])


def rerated(commander: Commander, rating: int, rule_set: RuleSet) -> Commander:
    """At his price, changed by what the two ratings are worth. A rolled rating is taken to be worth its price."""
    worth = system_of(rule_set).rating_points
    now, before = worth(rating), commander.points if commander.rating is None else worth(commander.rating)
    change = 0 if now is None or before is None else now - before
    return replace(commander, rating=rating, rolled_rating=(), points=max(commander.points + change, 0))
