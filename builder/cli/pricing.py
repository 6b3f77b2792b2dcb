"""`price`."""

import re
from dataclasses import replace
from inspect import Parameter
from typing import Annotated, Any

import typer

from ..files.lists.library import bundled_armies, bundled_army, rule_set, system_ids
from ..model.names import listed
from ..model.problems import Problem, UserError
from ..model.rules import RuleSet, Stat, Weapon
from ..model.units import Unit
from ..muster.scenario import formula_price
from ..odds.asking.combatants import combatants
from ..odds.common.questions import Combatant
from ..report import wording
from ..systems import PriceLine, system_of
from .options import AsJson, VariantOption
from .parameters import split_names, with_flags
from .terminal import show_json, tell


def _blank_unit(rules: RuleSet, arm: str) -> Unit:
    """The commonest troop type of that arm, with nothing else."""
    armies = (bundled_army(each.id) for each in bundled_armies() if each.system == rules.id)
    known = next(armies).units
    if not (units := [unit for unit in known if unit.arm == arm.lower()]):
        raise UserError(
            Problem(
                "UNCODED",
                f"--arm cannot be {arm}. Choose {listed(dict.fromkeys(each.arm for each in known), 'or')}.",
            )
        )
    plainest = min(units, key=lambda each: len(each.type.rules) + len(each.type.traits))
    profile: dict[str, Any] = {
        stat: [] if isinstance(value, list) else None for stat, value in plainest.profile.items()
    }
    return replace(plainest, name="Your unit", weapons=(), printed_rules=(), profile=profile)


def _profile(unit: Unit, rules: RuleSet, given: dict[str, str | None]) -> dict[str, Any]:
    profile = dict(unit.profile)
    for stat, text in ((stat, text) for stat, text in given.items() if text is not None):
        flag = f"--{stat.replace('_', '-')}"
        if stat not in profile:
            raise UserError(
                Problem(
                    "UNCODED",
                    f"{flag} is not a stat of {rules.name}. Leave it out, or choose the rule set with --rules.",
                )
            )
        if not re.fullmatch(
            r"[0-9]{1,2}(\.5)?\+?"
            + (r"([-,][0-9]{1,2}){0,2}" if isinstance(profile[stat], list) else ""),
            text,
        ):
            raise UserError(
                Problem(
                    "UNCODED",
                    f"{flag} cannot be {text}. Give a number{', or a row such as 3-2-1' * isinstance(profile[stat], list)}.",
                )
            )
        numbers = [
            float(each) if "." in each else int(each) for each in re.findall(r"[0-9.]+", text)
        ]
        profile[stat] = (
            [each for each in numbers if each] if isinstance(profile[stat], list) else numbers[0]
        )
    if missing := [
        f"--{stat.replace('_', '-')}" for stat, value in profile.items() if value is None
    ]:
        raise UserError(
            Problem(
                "UNCODED",
                f"Give {listed(missing)} too, or start from a unit such as ecw-royalist/pikemen.",
            )
        )
    return profile


def _guessed_stats(unit: Unit, rules: RuleSet, given: dict[str, str | None]) -> list[Stat]:
    """Those of its stats that are estimates, and that no flag replaces."""
    return [
        stat
        for stat in rules.stats
        if stat.id in unit.guesses and unit.profile[stat.id] and not given[stat.id]
    ]


def _tell_what_is_charged(base: Combatant, by_formula: int) -> None:
    unit = base.unit
    if liberties := [option.name for option in unit.taken if option.is_liberty]:
        tell(
            f"The list does not offer {listed(liberties)} to {unit.name}. A scenario charges {wording.price(unit)}."
        )
    elif unit.id not in base.army.units.by_id:
        tell(f"The list does not offer {unit.name}. A scenario charges {wording.price(unit)}.")
    elif unit.points != by_formula:
        tell(f"The list charges {wording.price(unit)}, and its price stands.")


def _rule_set_of(base: Combatant | None, system: str | None) -> RuleSet:
    rules = base.army.rule_set if base else rule_set(system or system_ids()[0])
    if base and system and rule_set(system) is not rules:
        raise UserError(
            Problem("UNCODED", f"{base.name} is a unit of {rules.name}. Leave out --rules.")
        )
    return rules


def _armed(unit: Unit, rules: RuleSet, names: list[str] | None, reach: int | None) -> Unit:
    weapons = (
        tuple(rules.weapons.find(name, "a weapon") for name in split_names(names)) or unit.weapons
    )
    if reach:
        weapons = (
            *(weapon._replace(range=0) for weapon in weapons),
            Weapon("", "", reach, frozenset(), (), "", False),
        )
    if unit.profile.get("shooting") and not any(weapon.range for weapon in weapons):
        raise UserError(
            Problem(
                "UNCODED", "Shooting is priced by range. Add --weapon, such as musket, or --range."
            )
        )
    return replace(unit, weapons=weapons)


def _trained(unit: Unit, rules: RuleSet, troop_type: str | None, names: list[str] | None) -> Unit:
    gained = (rules.rules.find(name, "a special rule") for name in split_names(names))
    return replace(
        unit,
        type=rules.types.find(troop_type, "a troop type") if troop_type else unit.type,
        printed_rules=(*unit.printed_rules, *gained),
    )


def _show(charges: list[PriceLine], guessed: list[Stat], as_json: bool) -> None:
    total = sum(charge.points for charge in charges)
    if as_json:
        lines = [charge._asdict() for charge in charges]
        show_json({"points": total, "lines": lines, "estimated": [stat.id for stat in guessed]})
        return
    width = max(len(charge.reason) for charge in charges)
    typer.echo(
        "\n".join(f"{reason:{width}} {points:4}" for reason, points in (*charges, ("Total", total)))
    )
    if guessed:
        tell(
            f"The project's estimate, not the rules' own: {listed(stat.name.lower() for stat in guessed)}."
        )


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
        str | None, typer.Option("--rules", metavar="ID", help="The rule set, if no unit says.")
    ] = None,
    variant: VariantOption = None,
    as_json: AsJson = False,
    **stats: str | None,
) -> None:
    """Cost a unit by the points formula, line by line."""
    base = combatants(start, variant)[0] if start else None
    rules = _rule_set_of(base, system)
    unit = base.unit if base and not arm else _blank_unit(rules, arm or "foot")
    unit = replace(unit, profile=_profile(base.unit if base else unit, rules, stats))
    unit = _armed(_trained(unit, rules, troop_type, special_rules), rules, weapons, reach)
    _show(
        system_of(rules).formula(unit),
        _guessed_stats(base.unit, rules, stats) if base else [],
        as_json,
    )
    changed = any((arm, troop_type, weapons, reach, special_rules, *stats.values()))
    if base and not (changed or as_json):
        _tell_what_is_charged(base, formula_price(unit, rules))


def _stat_flags() -> list[Parameter]:
    stats = {
        stat.id: f"{stat.name} ({system})."
        for system in reversed(system_ids())
        for stat in rule_set(system).stats
    }
    return [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[str | None, typer.Option(metavar="N", help=text)],
        )
        for name, text in reversed(stats.items())
    ]


price = with_flags(_price, _stat_flags())
