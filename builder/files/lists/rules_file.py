"""A rules file as a RuleSet."""

from ...model.arms import Arm
from ...model.names import Index
from ...model.pieces import Selector
from ...model.rules import Reading, Rule, RuleSet, Stat, TroopType, Weapon
from ..text.cross_checks import CrossChecks
from ..text.located import Table

_USUAL_WORDS = {"rating": "rating", "model": "model", "models": "models"}


def _rule(table: Table) -> Rule:
    return Rule(
        id=table["id"],
        name=table["name"],
        summary=table["summary"],
        aliases=tuple(table.get("aliases", ())),
        move=table.get("move"),
        cost=table.get("cost", {}),
        effect=table.get("effect", {}),
        restates_ability=table.get("restates_ability", False),
        variant=table.get("variant"),
    )


def _weapon(table: Table, rules: Index[Rule], checks: CrossChecks) -> Weapon:
    return Weapon(
        id=table["id"],
        name=table["name"],
        range=table.get("range", 0),
        traits=frozenset(table.get("traits", ())),
        rules=checks.all(rules, table, "rules", "a special rule"),
        emblem=table.get("emblem", ""),
        variant=table.get("variant"),
        estimated=table.get("estimated", False),
    )


def _troop_type(table: Table, rules: Index[Rule], checks: CrossChecks) -> TroopType:
    return TroopType(
        id=table["id"],
        name=table["name"],
        move=table["move"],
        traits=frozenset(table.get("traits", ())),
        rules=checks.all(rules, table, "rules", "a special rule"),
        models=table.get("models", {}),
        estimated=table.get("estimated", False),
        fights=table.get("fights", True),
        flag_shape=table.get("flag"),
    )


def _troops_led(command: Table) -> Selector:
    return Selector(command["singular"], command["plural"], names=frozenset(command["leads"]))


def rule_set_from(data: Table) -> RuleSet:
    checks = CrossChecks()
    rules = Index(_rule(table) for table in checks.unique(data["rules"], "rule"))
    weapon_tables = checks.unique(data["weapons"], "weapon")
    weapons = Index(_weapon(table, rules, checks) for table in weapon_tables)
    type_tables = checks.unique(data["types"], "troop type")
    types = Index(_troop_type(table, rules, checks) for table in type_tables)
    checks.settle()
    estimates = data.get("estimates", {})
    return RuleSet(
        id=data["id"],
        name=data["name"],
        credit=data["credit"],
        words={**_USUAL_WORDS, **data["words"]},
        stats=tuple(Stat(**table) for table in data["stats"]),
        types=types,
        weapons=weapons,
        rules=rules,
        commands={Arm(arm): _troops_led(table) for arm, table in data["commands"].items()},
        measure="cm" if data.get("measure") == "cm" else '"',
        models_stats=tuple(data.get("models_stat", ())),
        readings=readings_in(data),
        usual_points=data.get("usual_points", RuleSet.usual_points),
        aliases=tuple(data.get("aliases", ())),
        unmarked_estimates=frozenset(estimates.get("unmarked", ())),
        estimates_words=estimates.get("words", ""),
    )


def readings_in(data: Table) -> tuple[Reading, ...]:
    return tuple(Reading(table["about"], table["note"]) for table in data.get("readings", ()))
