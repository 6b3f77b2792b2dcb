"""`armies` and `show`."""

import textwrap
from collections.abc import Iterator

import typer

from ..files.lists.library import bundled_armies, find_army, rule_set, variants
from ..model.army import Army
from ..model.names import name_key
from ..model.units import ARMS, Unit
from ..report import wording
from ..report.json_reports import army_json
from .options import ArmyName, AsJson, VariantOption
from .terminal import show_json, show_table, styled


def armies(as_json: AsJson = False) -> None:
    """List the army lists."""
    if as_json:
        show_json(
            [{"id": each.id, "name": each.name, "system": each.system} for each in bundled_armies()]
        )
    else:
        rows = ((each.id, each.name, rule_set(each.system).name) for each in bundled_armies())
        show_table(("!Id", "Army", "Rules"), rows)
        _section("Variants, for --variant", [f"{each.id}: {each.name}" for each in variants()])


def _unless_evident(name: str, from_id: str) -> str:
    return "" if name_key(name) == name_key(from_id) else name


def _unit_rows(army: Army, unit: Unit) -> Iterator[tuple[str | int, ...]]:
    rules = army.rule_set
    about = (
        _unless_evident(unit.name, unit.id),
        unit.type.name,
        wording.arms_of(unit, rules),
        wording.rule_names(unit),
        wording.caps(army, unit),
    )
    yield (
        unit.id,
        *(value for _, value in wording.stat_line(unit, rules)),
        wording.price(unit),
        "; ".join(filter(None, about)),
    )
    for option in unit.options:
        details = (
            _unless_evident(option.name, option.id),
            wording.effect(option, unit, rules),
            wording.caps(army, unit, option),
        )
        yield (
            f"  + {option.id}",
            "",
            *("" for _ in rules.stats),
            wording.signed(option),
            "; ".join(filter(None, details)),
        )


def _section(title: str, lines: list[str]) -> None:
    if lines:
        typer.echo("\n".join((f"\n{styled(title)}", *(f"  {line}" for line in lines))))


def show(army_name: ArmyName, variant: VariantOption = None, as_json: AsJson = False) -> None:
    """Show a list's units, options, limits, commanders and personae."""
    from ..files.lists.regiments import regiments_for

    army = find_army(army_name, variant=variant)
    if as_json:
        show_json(army_json(army))
        return
    rules = army.rule_set
    typer.echo(
        f"{styled(army.name)} ({army.id}): {army.rules_name}{f', page {army.page}' if army.page else ''}"
    )
    for arm in ARMS:
        if rows := [
            row for unit in army.units if unit.arm == arm for row in _unit_rows(army, unit)
        ]:
            typer.echo()
            show_table(
                (
                    f"!{arm.title()}",
                    ">Move",
                    *(f">{stat.short}" for stat in rules.stats),
                    ">Points",
                    "About",
                ),
                rows,
            )
    typer.echo()
    commanders = (*army.commanders, *army.personae)
    show_table(
        ("!Commanders", "Name", "Post", rules.words["rating"].title(), ">Points"),
        (
            (each.id, each.name, wording.posts(each), each.rating_words, wording.fee(each))
            for each in commanders
        ),
    )
    _section("Limits", wording.wider_limits(army))
    _section(
        f"Options for a {rules.words['battalia']}",
        [f"{each.id}: {each.summary}" for each in army.battalia_options],
    )
    for persona in army.personae:
        abilities = [f"{name}: {summary}" for name, summary in persona.abilities]
        _section(persona.name, abilities + wording.wider_limits(army, persona.id))
    colours = ", ".join(each.id for each in regiments_for(army))
    _section("Colours", textwrap.wrap(colours, 100, break_on_hyphens=False))
    _section("Notes", [f"{subject}: {note}" for subject, note in wording.notes(army)])
    if army.has_estimates:
        typer.echo(f"\n{wording.ESTIMATES}")
