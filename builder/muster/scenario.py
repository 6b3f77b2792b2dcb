"""What a refight may do that a list does not allow. Each liberty taken is recorded as a departure."""

from collections.abc import Iterable
from dataclasses import replace

from ..model.commanders import Commander
from ..model.names import Index, listed
from ..model.problems import Problem, UserError
from ..model.rules import RuleSet
from ..model.units import Option, Unit, clashes
from ..systems import system_of
from .named import SIZE, Extras, Named, lender_and_unit


def beyond_the_list(rule_set: RuleSet) -> Index[Option]:
    return _extras(rule_set).options


def _extras(rule_set: RuleSet) -> Extras:
    from importlib import import_module

    extras: Extras = import_module("battalia.loading.extras").scenario_extras(rule_set)
    return extras


def formula_price(unit: Unit, rule_set: RuleSet) -> int:
    return sum(charge.points for charge in system_of(rule_set).formula(unit))


def outside_unit(name: str, named: Named) -> tuple[Unit, str] | None:
    """Baggage, or `ARMY/UNIT` from another bundled list; with what the departure is."""
    if unit := named.extras.units.get(name):
        return unit, f"{unit.name} is in no army list"
    lender_name, unit_name = lender_and_unit(name)
    lender = named.lenders.get(lender_name)
    if not (unit_name and lender) or lender.rule_set is not named.extras.rule_set:
        return None
    unit = lender.units.find(unit_name, f"a unit of the {lender.name} list")
    return replace(
        unit, id=f"{lender.id}/{unit.id}", needs=None
    ), f"{unit.name} is borrowed from the {lender.name} list"


def already_has(unit: Unit, extra: Option) -> bool:
    """Whether this size or special rule is the unit's without being taken."""
    return bool(extra.rules) and all(unit.has(rule.id) for rule in extra.rules)


def _in_place_of_printed_size(unit: Unit, size: Option, extras: Extras) -> Option:
    """The size, undoing any other that the unit's printed profile includes."""
    for printed in extras.options:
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


def with_liberty(unit: Unit, option: Option, extras: Extras) -> Unit:
    """The printed price, changed by as much as the formula says, but never to below nothing."""
    if option.group == SIZE:
        option = _in_place_of_printed_size(unit, option, extras)
    rule_set = extras.rule_set
    change = formula_price(unit.taking([option]), rule_set) - formula_price(unit, rule_set)
    priced = replace(option, points=max(change, -unit.points), is_liberty=True)
    return replace(unit, options=Index((*unit.options, priced))).taking([priced])


def equipped(unit: Unit, names: Iterable[str], extras: Extras | RuleSet) -> Unit:
    """The unit as a scenario fields it: with options of its own, and any size or special rule."""
    if isinstance(extras, RuleSet):
        extras = _extras(extras)
    choices = Index((*unit.options, *extras.options))
    chosen = {choices.find(name, f"an option of {unit.name}, or a special rule") for name in names}
    unit = unit.taking(option for option in unit.options if option in chosen)
    for extra in extras.options:
        if extra in chosen and not already_has(unit, extra):
            unit = with_liberty(unit, extra, extras)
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
