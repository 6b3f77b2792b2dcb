"""`price`."""

from collections.abc import Sequence
from dataclasses import replace
from inspect import Parameter
from typing import Annotated

import typer

from ..api.arguments import names_in
from ..files.lists.library import find_army, is_path, rule_set, system_ids
from ..loading.extras import scenario_extras
from ..model.arms import Arm
from ..model.names import listed
from ..model.problems import Problem, UserError
from ..model.rules import RuleSet, Stat
from ..model.units import Unit
from ..muster.named import SIZE
from ..muster.scenario import formula_price
from ..odds.asking.combatants import combatants
from ..odds.common.questions import Combatant
from ..systems import PriceLine, system_of
from .described_unit import TypedStats, armed, blank_unit, changed_profile, new_profile, trained
from .options import AsJson, VariantOption
from .parameters import with_flags
from .terminal import show_json, tell


def _rule_set_called(name: str) -> RuleSet:
    """An own list's has its house rules and weapons."""
    return find_army(name).rule_set if is_path(name) else rule_set(name)


def _rule_set_of(base: Combatant | None, system: str | None) -> RuleSet:
    if not base:
        return _rule_set_called(system or system_ids()[0])
    if not system:
        return base.rule_set
    asked = _rule_set_called(system)
    if asked.id != base.rule_set.id:
        finding = f"{base.name} is a unit of {base.rule_set.name}."
        raise UserError(Problem("wrong-rule-set", finding, "Leave out --rules."))
    return asked if is_path(system) else base.rule_set


def _with_profile(
    base: Combatant | None, rules: RuleSet, arm: str | None, typed: TypedStats
) -> Unit:
    if not base:
        unit = blank_unit(rules, arm or Arm.FOOT)
        return replace(unit, profile=new_profile(unit.profile, rules, typed))
    unit = blank_unit(rules, arm) if arm else base.unit
    return replace(unit, profile=changed_profile(base.unit.profile, rules, typed))


def _refuse_sizes(
    start: str | None, rules: RuleSet, names: Sequence[str], typed: TypedStats
) -> None:
    """As a rule alone, a size would leave the unit's profile and price as they were."""
    if not (start and names) or typed:
        return
    options = scenario_extras(rules).options
    for name in names:
        option = options.get(name)
        if option and option.group == SIZE:
            finding = f"{option.name} is a size, which changes the profile."
            remedy = f"Write it after the unit: {start}+{option.id}."
            raise UserError(Problem("size-as-a-rule", finding, remedy, subject=option.id))


def _estimated_stats(unit: Unit, rules: RuleSet, typed: TypedStats) -> list[Stat]:
    """Those of its stats that are estimates, and that no flag replaces."""
    kept = [stat for stat in rules.stats if stat.id not in typed]
    return [stat for stat in kept if stat.id in unit.guesses and unit.profile[stat.id]]


def _show(lines: list[PriceLine], estimated: list[Stat], as_json: bool) -> None:
    total = sum(line.points for line in lines)
    if as_json:
        as_tables = [line._asdict() for line in lines]
        ids = [stat.id for stat in estimated]
        show_json({"points": total, "lines": as_tables, "estimated": ids})
        return
    width = max(len(line.reason) for line in lines)
    for reason, points in (*lines, PriceLine("Total", total)):
        typer.echo(f"{reason:{width}} {points:4}")
    if estimated:
        names = listed(stat.name.lower() for stat in estimated)
        tell(f"The project's estimate, not the rules' own: {names}.")


def _tell_what_is_charged(base: Combatant, by_formula: int) -> None:
    from ..report import wording

    unit = base.unit
    charged = wording.price(unit, base.army.rule_set)
    liberties = listed(option.name for option in unit.taken if option.is_liberty)
    if liberties:
        tell(f"The list does not offer {liberties} to {unit.name}. A scenario charges {charged}.")
    elif unit.id not in base.army.units.by_id:
        tell(f"The list does not offer {unit.name}. A scenario charges {charged}.")
    elif unit.points != by_formula:
        tell(f"The list charges {charged}, and its price stands.")


def _price(
    start: Annotated[
        str | None, typer.Argument(metavar="[UNIT]", help="ARMY/UNIT+OPTION, to start from.")
    ] = None,
    arm: Annotated[
        str | None, typer.Option(metavar="horse|foot|ordnance", help="[default: foot]")
    ] = None,
    troop_type: Annotated[
        str | None, typer.Option("--type", metavar="ID", help="Such as dragoons.")
    ] = None,
    weapons: Annotated[
        list[str] | None, typer.Option("--weapon", metavar="NAME", help="Each weapon.")
    ] = None,
    reach: Annotated[
        int | None, typer.Option("--range", metavar="N", min=1, help="If no weapon gives it.")
    ] = None,
    special_rules: Annotated[
        list[str] | None, typer.Option("--rule", metavar="NAME", help="Each special rule.")
    ] = None,
    system: Annotated[
        str | None,
        typer.Option("--rules", metavar="ID", help="The rule set, or your own list's file."),
    ] = None,
    variant: VariantOption = None,
    as_json: AsJson = False,
    **stats: str | None,
) -> None:
    """Cost a unit by the points formula, line by line."""
    base = combatants(start, variant)[0] if start else None
    rules = _rule_set_of(base, system)
    typed = {stat: text for stat, text in stats.items() if text is not None}
    _refuse_sizes(start, rules, names_in(special_rules), typed)
    unit = _with_profile(base, rules, arm, typed)
    unit = trained(unit, rules, troop_type, names_in(special_rules))
    unit = armed(unit, rules, names_in(weapons), reach)
    if problem := system_of(rules).pricing_problem(unit):
        raise UserError(problem)
    estimated = _estimated_stats(base.unit, rules, typed) if base else []
    _show(system_of(rules).formula(unit), estimated, as_json)
    is_changed = any((arm, troop_type, weapons, reach, special_rules, typed))
    if base and not is_changed and not as_json:
        _tell_what_is_charged(base, formula_price(unit, rules))


def _stat_flags() -> list[Parameter]:
    """A stat that two rule sets share is explained by the first."""
    helps = {}
    for system in reversed(system_ids()):
        for stat in rule_set(system).stats:
            helps[stat.id] = f"{stat.name} ({system})."
    flags = []
    for name, text in reversed(helps.items()):
        annotation = Annotated[str | None, typer.Option(metavar="N", help=text)]
        flags.append(Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=annotation))
    return flags


price = with_flags(_price, _stat_flags())
