"""The tables of a list that describe units and options, as model objects."""

from collections.abc import Iterable
from typing import Any

from ...model.arms import Arm
from ...model.names import Index, listed, name_key, suggestion
from ...model.rules import Profile, RuleSet
from ...model.units import ARMS, Option, Place, Unit
from ..text.cross_checks import CrossChecks
from ..text.located import Table
from .profiles import StatShape, stat_shapes


def _misshapen(shape: StatShape, key: str, name: str, value: Any) -> str:
    """What is wrong with the figure, if anything."""
    if key == "profile":
        return "" if shape.allows(value) else f"`{name}` cannot be {value}. Make it {shape.wanted}."
    if isinstance(value, list):
        return (
            f"`{key}` takes one number for `{name}`, not a list. To replace the row, use `profile`."
        )
    least = -shape.most if key == "adjust" else shape.least
    if shape.allows_between(value, least):
        return ""
    return f"`{name}` cannot be {value} under `{key}`. Make it a {shape.noun} from {least} to {shape.most}."


class UnitTables:
    def __init__(self, rule_set: RuleSet, shared: Table, checks: CrossChecks) -> None:
        self.rule_set = rule_set
        self.shared = shared
        self.checks = checks
        self.shapes = stat_shapes(rule_set.id)
        self.stat_ids = {name_key(stat.id): stat.id for stat in rule_set.stats}

    def expanded(self, tables: Iterable[Table], section: str) -> list[Table]:
        """The tables with each `use` filled in from that section of the shared entries."""
        shared = {each["id"]: each for each in self.shared.get(section, ())}
        full = []
        for table in tables:
            if "use" not in table:
                full.append(table)
            elif table["use"] in shared:
                full.append(table.over(shared[table["use"]]))
            else:
                offer = suggestion(table["use"], {name_key(each): each for each in shared})
                self.checks.fault(
                    table,
                    "UNCODED",
                    f'"{table["use"]}" is not among the shared {section}. {offer}',
                    key="use",
                )
        return self.checks.unique(
            full, section.replace("_", " ").removesuffix("s").removesuffix("e")
        )

    def _stats(self, table: Table, key: str) -> Profile:
        """A `profile`, an `adjust` or an `at_most`, less any stat that is at fault."""
        profile = {}
        for name, value in table.get(key, {}).items():
            stat = self.stat_ids.get(name_key(name))
            if not stat:
                fault = f'"{name}" is not a stat. {suggestion(name, self.stat_ids)}'
            elif not (fault := _misshapen(self.shapes[stat], key, name, value)):
                profile[stat] = self.shapes[stat].as_meant(value) if key == "profile" else value
                continue
            self.checks.fault(table[key].source_of(name), "UNCODED", fault, key=name)
        return profile

    def _unit_profile(self, table: Table) -> Profile:
        given = {self.stat_ids.get(name_key(name)) for name in table["profile"]}
        for stat in self.rule_set.stats:
            if stat.id not in given:
                self.checks.fault(
                    table,
                    "UNCODED",
                    f"The profile of `{table['id']}` lacks `{stat.id}`. Add it.",
                    key="profile",
                )
        return self._stats(table, "profile")

    def option(self, table: Table, needs: str | None = None) -> Option:
        rule_set, checks = self.rule_set, self.checks
        removable = Index((*rule_set.rules, *rule_set.weapons))
        removes = checks.all(removable, table, "removes", "a special rule or weapon")
        if (stat := table.get("points_for_each")) and stat not in (
            stats := [each.id for each in rule_set.stats]
        ):
            checks.fault(
                table,
                "UNCODED",
                f'"{stat}" is not a stat. Choose {listed(stats, "or")}.',
                key="points_for_each",
            )
        for name in table.get("estimated_stats", ()):
            if name not in self.shapes:
                checks.fault(
                    table,
                    "UNCODED",
                    f'"{name}" is not a stat. {suggestion(name, self.stat_ids)}',
                    key="estimated_stats",
                )
        return Option(
            id=table["id"],
            name=table.get("name", table["id"].replace("-", " ").title()),
            aliases=tuple(table.get("aliases", ())),
            points=table.get("points", 0),
            group=table.get("group"),
            type=checks.one(rule_set.types, table, "type", "a troop type"),
            rules=checks.all(rule_set.rules, table, "rules", "a special rule"),
            weapons=checks.all(rule_set.weapons, table, "weapons", "a weapon"),
            removes=frozenset(each.id for each in removes),
            adjust=self._stats(table, "adjust"),
            profile=self._stats(table, "profile"),
            at_most=self._stats(table, "at_most"),
            at_least={stat: shape.least for stat, shape in self.shapes.items()},
            estimated_stats=frozenset(table.get("estimated_stats", ())),
            note=table.get("note", ""),
            needs=needs,
            estimated=table.get("estimated", False),
            excludes=frozenset(table.get("excludes", ())),
            points_for_each=table.get("points_for_each"),
        )

    def _option_ids(self, own: Iterable[Option]) -> set[str]:
        """A shared option may exclude another that this unit does not offer."""
        return {
            *(each.id for each in own),
            *(each["id"] for each in self.shared.get("options", ())),
        }

    def unit(
        self, table: Table, options: Iterable[Option], needs: str | None = None
    ) -> Unit | None:
        rule_set, checks = self.rule_set, self.checks
        if table["id"] in ("any", "ordnance") or (
            table["id"] in ARMS and table["id"] != table.get("arm")
        ):
            checks.fault(
                table,
                "UNCODED",
                f"Limits use `{table['id']}` for a whole arm. Give the unit another id.",
                key="id",
            )
        if not checks.complete(table, ("name", "arm", "type", "profile", "points")):
            return None
        profile = self._unit_profile(table)
        for figure in set(table.get("estimated", ())) - {*self.shapes, "points", "move", "range"}:
            checks.fault(
                table,
                "UNCODED",
                f'"{figure}" is not a stat, `points`, `move` or `range`.',
                key="estimated",
            )
        options = Index(options)
        for stranger in sorted(
            {name for each in options for name in each.excludes} - self._option_ids(options)
        ):
            checks.fault(
                table,
                "UNCODED",
                f'An option excludes "{stranger}", which is not an option\'s id. Mend it.',
                key="options",
            )
        weapons = checks.all(rule_set.weapons, table, "weapons", "a weapon")
        if "range" in table:
            main = max(weapons, key=lambda each: each.range, default=None)
            weapons = tuple(
                each._replace(range=table["range"], estimated=False) if each is main else each
                for each in weapons
            )
        return Unit(
            id=table["id"],
            name=table["name"],
            aliases=tuple(table.get("aliases", ())),
            arm=Arm(table["arm"]),
            # Standing in for an unknown type lets the rest of the file be checked.
            type=checks.one(rule_set.types, table, "type", "a troop type")
            or rule_set.types.items[0],
            weapons=weapons,
            profile=profile,
            source=Place(table.file, table.line),
            own_move=table.get("move"),
            estimated=frozenset(table.get("estimated", ())),
            printed_rules=checks.all(rule_set.rules, table, "rules", "a special rule"),
            points=table["points"],
            options=options,
            note=table.get("note", ""),
            needs=needs,
        )
