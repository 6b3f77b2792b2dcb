"""A rules file as a RuleSet."""

from ...model.names import Index
from ...model.rules import Rule, RuleSet, Stat, TroopType, Weapon
from ..text.cross_checks import CrossChecks
from ..text.located import Table


def rule_set_from(data: Table) -> RuleSet:
    checks = CrossChecks()
    rules = Index(
        Rule(
            id=each["id"],
            name=each["name"],
            summary=each["summary"],
            aliases=tuple(each.get("aliases", ())),
            move=each.get("move"),
            cost=each.get("cost", {}),
            effect=each.get("effect", {}),
        )
        for each in checks.unique(data["rules"], "rule")
    )

    def brought(table: Table) -> tuple[Rule, ...]:
        return checks.all(rules, table, "rules", "a special rule")

    weapons = Index(
        Weapon(
            each["id"],
            each["name"],
            each.get("range", 0),
            frozenset(each.get("traits", ())),
            brought(each),
            each.get("emblem", ""),
            each.get("estimated", False),
        )
        for each in checks.unique(data["weapons"], "weapon")
    )
    types = Index(
        TroopType(
            id=each["id"],
            name=each["name"],
            move=each["move"],
            traits=frozenset(each.get("traits", ())),
            rules=brought(each),
            models=each.get("models", {}),
            estimated=each.get("estimated", False),
        )
        for each in checks.unique(data["types"], "troop type")
    )
    checks.settle()
    stats = tuple(Stat(**each) for each in data["stats"])
    return RuleSet(
        id=data["id"],
        name=data["name"],
        credit=data["credit"],
        words={"rating": "rating", "models": "models", **data["words"]},
        stats=stats,
        types=types,
        weapons=weapons,
        rules=rules,
        measure="cm" if data.get("measure") == "cm" else '"',
        models_stats=tuple(data.get("models_stat", ())),
        readings=readings_in(data),
    )


def readings_in(data: Table) -> tuple[tuple[str, str], ...]:
    return tuple((each["about"], each["note"]) for each in data.get("readings", ()))
