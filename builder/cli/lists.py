"""`armies` and `show`."""

import textwrap
from collections.abc import Iterator

import typer

from ..files.lists.library import bundled_armies, find_army, rule_set, variants
from ..model.arms import Arm
from ..model.army import Army
from ..model.names import Named, name_key
from ..model.rules import Rule, RuleSet, Weapon
from ..model.units import Unit
from ..report import wording
from ..report.json_reports import army_json
from .options import ArmyName, AsJson, VariantOption
from .tables import Column, figures, show_table, unwrapped
from .terminal import show_json, styled

_COLOURS_WIDTH = 100


def _show_section(title: str, lines: list[str]) -> None:
    if lines:
        typer.echo(f"\n{styled(title)}")
        typer.echo("\n".join(f"  {line}" for line in lines))


def armies(as_json: AsJson = False) -> None:
    """List the army lists."""
    lists = bundled_armies()
    if as_json:
        show_json([{"id": army.id, "name": army.name, "system": army.system} for army in lists])
        return
    rows = [(army.id, army.name, rule_set(army.system).name) for army in lists]
    show_table([unwrapped("Id"), Column("Army"), Column("Rules")], rows)
    named = [f"{variant.id}: {variant.name}" for variant in variants()]
    _show_section("Variants, for --variant", named)


def _name_unless_evident(entry: Named) -> str:
    return "" if name_key(entry.name) == name_key(entry.id) else entry.name


def _joined(*phrases: str) -> str:
    return "; ".join(phrase for phrase in phrases if phrase)


def _unit_rows(army: Army, unit: Unit) -> Iterator[list[str]]:
    rules = army.rule_set
    stats = [value for _, value in wording.stat_line(unit, rules)]
    about = _joined(
        _name_unless_evident(unit),
        unit.type.name,
        wording.arms_of(unit, rules),
        wording.rule_names(unit),
        wording.caps(army, unit),
    )
    yield [unit.id, *stats, wording.price(unit, army.rule_set), about]
    no_stats = [""] * len(stats)
    for option in unit.options:
        about = _joined(
            _name_unless_evident(option),
            wording.effect(option, unit, rules),
            wording.caps(army, unit, option),
        )
        yield [f"  + {option.id}", *no_stats, wording.signed(option, army.rule_set), about]


def _show_units(army: Army, arm: Arm) -> None:
    rows: list[list[str]] = []
    for unit in army.units:
        if unit.arm == arm:
            rows += _unit_rows(army, unit)
    if not rows:
        return
    stats = [figures(stat.short) for stat in army.rule_set.stats]
    columns = [unwrapped(arm.title()), figures("Move"), *stats, figures("Points"), Column("About")]
    typer.echo()
    show_table(columns, rows)


def _show_commanders(army: Army) -> None:
    rating = Column(army.rule_set.words["rating"].title())
    columns = [unwrapped("Commanders"), Column("Name"), Column("Post"), rating, figures("Points")]
    rows = []
    for commander in (*army.commanders, *army.personae):
        posts, fee = wording.posts(commander), wording.fee(commander, army.rule_set)
        rows.append(
            (
                commander.id,
                commander.name,
                posts,
                wording.rating_figure(commander, army.rule_set),
                fee,
            )
        )
    typer.echo()
    show_table(columns, rows)


def _house_rule(rule: Rule, rule_set: RuleSet) -> str:
    like = f"like {rule.like}" if rule.like else "only words"
    move = "" if rule.move is None else f"move {rule.move}{rule_set.measure}"
    price = "" if rule.points is None else f"points {rule.points:+}"
    return f"{rule.id} ({_joined(_name_unless_evident(rule), like, move, price)}): {rule.summary}"


def _house_weapon(weapon: Weapon, rule_set: RuleSet) -> str:
    like = f"like {weapon.like}" if weapon.like else ""
    reach = f"range {weapon.range}{rule_set.measure}" if weapon.range else "does not shoot"
    heading = f"{weapon.id} ({_joined(_name_unless_evident(weapon), like, reach)})"
    return f"{heading}: {weapon.summary}" if weapon.summary else heading


def _show_house_rules(army: Army) -> None:
    rule_set = army.rule_set
    rules = [_house_rule(rule, rule_set) for rule in rule_set.rules if rule.is_own]
    _show_section("House rules", rules)
    weapons = [_house_weapon(weapon, rule_set) for weapon in rule_set.weapons if weapon.is_own]
    _show_section("House weapons", weapons)


def _show_sections(army: Army) -> None:
    from ..files.lists.regiments import regiments_for

    _show_section("Limits", wording.wider_limits(army))
    options = [f"{option.id}: {option.summary}" for option in army.battalia_options]
    _show_section(f"Options for a {army.rule_set.words['battalia']}", options)
    for persona in army.personae:
        abilities = [f"{name}: {summary}" for name, summary in persona.abilities]
        _show_section(persona.name, abilities + wording.wider_limits(army, persona.id))
    colours = ", ".join(regiment.id for regiment in regiments_for(army))
    _show_section("Colours", textwrap.wrap(colours, _COLOURS_WIDTH, break_on_hyphens=False))
    _show_section("Notes", [f"{subject}: {note}" for subject, note in wording.notes(army)])


def show(army_name: ArmyName, variant: VariantOption = None, as_json: AsJson = False) -> None:
    """Show a list's units, options, limits, commanders and personae."""
    army = find_army(army_name, variant=variant)
    if as_json:
        show_json(army_json(army))
        return
    page = f", page {army.page}" if army.page else ""
    typer.echo(f"{styled(army.name)} ({army.id}): {army.rules_name}{page}")
    for arm in Arm:
        _show_units(army, arm)
    _show_commanders(army)
    _show_house_rules(army)
    _show_sections(army)
    if army.has_estimates:
        typer.echo(f"\n{wording.estimates_notice(army.rule_set)}")
