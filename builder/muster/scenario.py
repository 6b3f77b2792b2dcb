"""What a refight may do that a list does not allow. Each liberty taken is recorded as a departure."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from ..files.lists.library import bundled_army, shared_entries
from ..files.lists.unit_tables import UnitTables
from ..files.text.cross_checks import CrossChecks
from ..model.army import Army
from ..model.commanders import Commander
from ..model.names import Index, listed
from ..model.problems import Problem, UserError
from ..model.rules import RuleSet
from ..model.units import Option, Unit, clashes
from ..systems import system_of

SIZE = "size"  # the group of options that are sizes


@cache
def _extras(rule_set: RuleSet) -> tuple[Index[Unit], Index[Option]]:
    shared = shared_entries(rule_set.id)
    tables = UnitTables(rule_set, shared, CrossChecks())
    units = (tables.unit(each, ()) for each in shared.get("scenario_units", ()))
    sizes = [
        tables.option(table) for table in shared.get("options", ()) if table.get("group") == SIZE
    ]
    # A size's rule is never taken without its change to the profile.
    of_sizes = {rule for size in sizes for rule in size.rules}
    rules = (
        Option(rule.id, rule.name, rule.aliases, rules=(rule,))
        for rule in rule_set.rules
        if rule not in of_sizes
    )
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


def already_has(unit: Unit, extra: Option) -> bool:
    """Whether this size or special rule is the unit's without being taken."""
    return bool(extra.rules) and all(unit.has(rule.id) for rule in extra.rules)


def _in_place_of_printed_size(unit: Unit, size: Option, rule_set: RuleSet) -> Option:
    """The size, undoing any other that the unit's printed profile includes."""
    for printed in beyond_the_list(rule_set):
        if (
            printed.group == SIZE
            and printed.id not in unit.option_ids
            and already_has(unit, printed)
        ):
            stats = {**printed.adjust, **size.adjust}
            adjust = {
                stat: size.adjust.get(stat, 0) - printed.adjust.get(stat, 0) for stat in stats
            }
            return replace(
                size, adjust=adjust, removes=size.removes | {rule.id for rule in printed.rules}
            )
    return size


def with_liberty(unit: Unit, option: Option, rule_set: RuleSet) -> Unit:
    """The printed price, changed by as much as the formula says, but never to below nothing."""
    if option.group == SIZE:
        option = _in_place_of_printed_size(unit, option, rule_set)
    change = formula_price(unit.taking([option]), rule_set) - formula_price(unit, rule_set)
    priced = replace(option, points=max(change, -unit.points), is_liberty=True)
    return replace(unit, options=Index((*unit.options, priced))).taking([priced])


def equipped(unit: Unit, names: Iterable[str], rule_set: RuleSet) -> Unit:
    """The unit as a scenario fields it: with options of its own, and any size or special rule."""
    extras = beyond_the_list(rule_set)
    choices = Index((*unit.options, *extras))
    chosen = {choices.find(name, f"an option of {unit.name}, or a special rule") for name in names}
    unit = unit.taking(option for option in unit.options if option in chosen)
    for extra in extras:
        if extra in chosen and not already_has(unit, extra):
            unit = with_liberty(unit, extra, rule_set)
    for clash in clashes(unit.taken):
        raise UserError(
            Problem(
                "UNCODED",
                f"{unit.name} cannot have {listed(option.name for option in clash)} together. Keep one.",
            )
        )
    return unit


def rerated(commander: Commander, rating: int, rule_set: RuleSet) -> Commander:
    """At his price, changed by what the two ratings are worth. A rolled rating is taken to be worth its price."""
    worth = system_of(rule_set).rating_points
    now, before = (
        worth(rating),
        commander.points if commander.rating is None else worth(commander.rating),
    )
    change = 0 if now is None or before is None else now - before
    return replace(
        commander, rating=rating, rolled_rating=(), points=max(commander.points + change, 0)
    )
