"""The tables of a list that describe units and options, as model objects."""

from collections.abc import Iterable
from dataclasses import replace

from ...model.arms import Arm
from ...model.names import Index, listed, name_key, unknown_name
from ...model.pieces import ANY
from ...model.problems import Problem
from ...model.rules import RuleSet, Weapon
from ...model.units import ARMS, Option, Place, Unit
from ..text.cross_checks import CrossChecks
from ..text.located import Table
from .profiles import StatTables

_ENTRY_OF_SECTION = {
    "units": "unit",
    "options": "option",
    "commanders": "commander",
    "battalia_options": "battalia option",
    "personae": "persona",
}
_NEEDED_KEYS = ("name", "arm", "type", "profile")
_POINTS_REMEDY = "Add it. `battalia price` gives the formula's."
_FIGURES_BESIDE_STATS = frozenset({"points", "move", "range"})


def _with_range(weapons: tuple[Weapon, ...], reach: int) -> tuple[Weapon, ...]:
    """The weapons, with this range for the one that reaches furthest."""
    main = max(weapons, key=lambda weapon: weapon.range, default=None)
    return tuple(
        weapon._replace(range=reach, estimated=False) if weapon is main else weapon
        for weapon in weapons
    )


class UnitTables:
    def __init__(self, rule_set: RuleSet, shared: Table, checks: CrossChecks) -> None:
        self.rule_set = rule_set
        self.shared = shared
        self.checks = checks
        self.stats = StatTables(rule_set, checks)
        self._removable = Index((*rule_set.rules, *rule_set.weapons))

    def expanded(self, tables: Iterable[Table], section: str) -> list[Table]:
        """The tables with each `use` filled in from that section of the shared entries."""
        shared = {entry["id"]: entry for entry in self.shared.get(section, ())}
        full = []
        for table in tables:
            if "use" not in table:
                full.append(table)
            elif table["use"] in shared:
                full.append(table.over(shared[table["use"]]))
            else:
                self._report_unshared(table, section, shared)
        return self.checks.unique(full, _ENTRY_OF_SECTION[section])

    def _report_unshared(self, table: Table, section: str, shared_ids: Iterable[str]) -> None:
        problem = unknown_name(
            table["use"],
            f'"{table["use"]}" is not among the shared {section}.',
            {name_key(shared_id): shared_id for shared_id in shared_ids},
            code="unknown-shared-entry",
        )
        self.checks.problems.append(table.placed(problem, "use"))

    def _check_stats_named(self, option: Table) -> None:
        priced_by = option.get("points_for_each")
        if priced_by and priced_by not in self.stats.shapes:
            choices = listed((stat.id for stat in self.rule_set.stats), "or")
            self.checks.fault(
                option,
                "unknown-stat",
                f'"{priced_by}" is not a stat.',
                f"Choose {choices}.",
                key="points_for_each",
            )
        for name in option.get("estimated_stats", ()):
            if name not in self.stats.shapes:
                problem = self.stats.not_a_stat(name)
                self.checks.problems.append(option.placed(problem, "estimated_stats"))

    def option(self, table: Table, needs: str | None = None) -> Option:
        rule_set = self.rule_set
        checks = self.checks
        removed = checks.all(self._removable, table, "removes", "a special rule or weapon")
        self._check_stats_named(table)
        return Option(
            id=table["id"],
            name=table.get("name", table["id"].replace("-", " ").title()),
            aliases=tuple(table.get("aliases", ())),
            points=table.get("points", 0),
            group=table.get("group"),
            type=checks.one(rule_set.types, table, "type", "a troop type"),
            rules=checks.all(rule_set.rules, table, "rules", "a special rule"),
            weapons=checks.all(rule_set.weapons, table, "weapons", "a weapon"),
            removes=frozenset(rule_or_weapon.id for rule_or_weapon in removed),
            adjust=self.stats.amounts(table, "adjust"),
            profile=self.stats.profile(table),
            at_most=self.stats.amounts(table, "at_most"),
            at_least=self.stats.least,
            estimated_stats=frozenset(table.get("estimated_stats", ())),
            note=table.get("note", ""),
            needs=needs,
            estimated=table.get("estimated", False),
            excludes=frozenset(table.get("excludes", ())),
            points_for_each=table.get("points_for_each"),
            bases=table.get("bases"),
        )

    def _check_id(self, unit: Table) -> None:
        """A unit of horse may have the id `horse`, and one of foot `foot`."""
        unit_id = unit["id"]
        names_another_arm = unit_id in ARMS and unit_id != unit.get("arm")
        if names_another_arm or unit_id in (ANY, Arm.ORDNANCE):
            self.checks.fault(
                unit,
                "reserved-id",
                f"Limits use `{unit_id}` for a whole arm.",
                "Give the unit another id.",
                key="id",
            )

    def _check_estimated(self, unit: Table) -> None:
        for figure in unit.get("estimated", ()):
            if figure not in self.stats.shapes and figure not in _FIGURES_BESIDE_STATS:
                finding = f'"{figure}" is not a stat, `points`, `move` or `range`.'
                self.checks.fault(unit, "unknown-figure", finding, key="estimated")

    def _check_exclusions(self, unit: Table, options: Index[Option]) -> None:
        excluded: set[str] = set()
        for option in options:
            excluded |= option.excludes
        # A shared option may exclude another that this unit does not offer.
        shared_ids = {option["id"] for option in self.shared.get("options", ())}
        for stranger in sorted(excluded - options.by_id.keys() - shared_ids):
            finding = f'An option excludes "{stranger}", which is not an option\'s id.'
            self.checks.fault(unit, "unknown-exclusion", finding, "Mend it.", key="options")

    def _is_complete(self, unit: Table) -> bool:
        if all(key in unit for key in _NEEDED_KEYS):
            return True
        types = listed((troop_type.id for troop_type in self.rule_set.types), "or")
        stats = listed(stat.id for stat in self.rule_set.stats)
        remedies = {
            "name": "Add what its card is to call it.",
            "arm": f"Add it: {listed(ARMS, 'or')}.",
            "type": f"Add it: {types}.",
            "profile": f"Add it, with {stats}.",
            "points": _POINTS_REMEDY,
        }
        return self.checks.complete(unit, remedies)

    def _report_unpriced(self, table: Table, unit: Unit, is_sound: bool) -> None:
        finding = f"`points` is missing from `{unit.id}`."
        problem = Problem("missing-key", finding, _POINTS_REMEDY, subject="points")
        if is_sound:
            problem = replace(problem, code="missing-points", unpriced=(unit, self.rule_set))
        self.checks.problems.append(table.placed(problem))

    def unit(
        self, table: Table, options: Iterable[Option], needs: str | None = None
    ) -> Unit | None:
        """The unit, or None if the table lacks too much to make one."""
        rule_set = self.rule_set
        checks = self.checks
        self._check_id(table)
        if not self._is_complete(table):
            return None
        faults_before = len(checks.problems)
        profile = self.stats.whole_profile(table)
        self._check_estimated(table)
        options = Index(options)
        self._check_exclusions(table, options)
        weapons = checks.all(rule_set.weapons, table, "weapons", "a weapon")
        if "range" in table:
            weapons = _with_range(weapons, table["range"])
        troop_type = checks.one(rule_set.types, table, "type", "a troop type")
        if troop_type is None:
            # A stand-in lets the rest of the file be checked.
            troop_type = rule_set.types.items[0]
        unit = Unit(
            id=table["id"],
            name=table["name"],
            aliases=tuple(table.get("aliases", ())),
            arm=Arm(table["arm"]),
            type=troop_type,
            weapons=weapons,
            profile=profile,
            source=Place(table.file, table.line),
            own_move=table.get("move"),
            own_flag_shape=table.get("flag"),
            bases=table.get("bases"),
            estimated=frozenset(table.get("estimated", ())),
            printed_rules=checks.all(rule_set.rules, table, "rules", "a special rule"),
            points=table.get("points", 0),
            options=options,
            note=table.get("note", ""),
            needs=needs,
        )
        if "points" not in table:
            self._report_unpriced(table, unit, is_sound=len(checks.problems) == faults_before)
        return unit
