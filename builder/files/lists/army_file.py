"""An army list and its personae, in layers, as an Army."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...model.army import Army
from ...model.commanders import Ability, BattaliaOption, Commander, Grant, Role
from ...model.limits import Limit, Scope
from ...model.names import Index
from ...model.rules import RuleSet
from ...model.units import Unit
from ..text.cross_checks import CrossChecks
from ..text.located import Table
from .doctrine_table import doctrine_from
from .layers import Layer, flattened
from .limit_tables import LimitTables, Noun, shorthand_limits, unlifted
from .unit_tables import UnitTables


class _ArmyReading:
    def __init__(self, data: Table, personae: Sequence[Table], tables: UnitTables) -> None:
        self.tables, self.checks, self.personae = tables, tables.checks, personae
        # Whatever a persona brings needs him; what the list itself prints needs nobody.
        self.owners: list[tuple[Table, str | None]] = [
            (data, None),
            *((each, each["id"]) for each in self.personae),
        ]
        self.caps: list[Limit] = []
        self.units = Index(self._units())
        self.generic = data["commanders"]
        self.limit_tables = LimitTables(
            self.units,
            (
                _noun(each)
                for each in self.checks.unique((*self.generic, *self.personae), "commander")
            ),
            (_noun(each) for owner, _ in self.owners for each in owner.get("battalia_options", ())),
            tables.rule_set,
            self.checks,
        )

    def _units(self) -> Iterator[Unit]:
        owned = [
            (table, needs)
            for owner, needs in self.owners
            for table in self.tables.expanded(owner.get("units", ()), "units")
        ]
        ids = Index(
            _noun(table) for table in self.checks.unique((table for table, _ in owned), "unit")
        )
        unlocked = [
            (target.id, table, persona["id"])
            for persona in self.personae
            for unlock in persona.get("options", ())
            for target in self.checks.all(ids, unlock, "to", "a unit of this list")
            for table in self.tables.expanded([unlock["option"]], "options")
        ]
        for table, needs in owned:
            offered: list[tuple[Table, str | None]] = [
                (each, None) for each in self.tables.expanded(table.get("options", ()), "options")
            ]
            offered += [
                (each, persona) for target, each, persona in unlocked if target == table["id"]
            ]
            self.checks.unique((each for each, _ in offered), "option")
            options = [(each, self.tables.option(each, persona)) for each, persona in offered]
            if unit := self.tables.unit(table, (option for _, option in options), needs):
                self.caps += shorthand_limits(table, unit)
                self.caps += (
                    limit
                    for each, option in options
                    for limit in shorthand_limits(each, unit, option)
                )
                yield unit

    def _grants(self, giver: Table, scope: str) -> tuple[Grant, ...]:
        return tuple(
            Grant(
                self.limit_tables.selector(grant, "to"),
                Scope(grant.get("scope", scope)),
                self.tables.option(option),
            )
            for grant in giver.get("grants", ())
            for option in self.tables.expanded([grant["option"]], "options")
        )

    def commanders(self, tables: Sequence[Table], is_persona: bool) -> Index[Commander]:
        return Index(
            Commander(
                id=table["id"],
                name=table["name"],
                aliases=tuple(table.get("aliases", ())),
                roles=tuple(map(Role, table["roles"])),
                rating=table.get("rating"),
                rolled_rating=() if "rating" in table else tuple(table.get("rolled_rating", ())),
                points=table["points"],
                note=table.get("note", ""),
                is_persona=is_persona,
                abilities=tuple(Ability(**each) for each in table.get("rules", ())),
                grants=self._grants(table, "army"),
                includes=tuple(
                    unit.id for unit in self.checks.all(self.units, table, "includes", "a unit")
                ),
                imposes=tuple(
                    each.id
                    for each in self.checks.all(
                        self.limit_tables.nouns["battalia"], table, "imposes", "a battalia option"
                    )
                ),
                estimated=table.get("estimated", False),
                meant_for=self.limit_tables.selector(table, "meant_for")
                if "meant_for" in table
                else None,
                joined=self.checks.all(
                    self.tables.rule_set.rules, table, "joined", "a special rule"
                ),
                nearby=self.checks.all(
                    self.tables.rule_set.rules, table, "nearby", "a special rule"
                ),
            )
            for table in tables
            if self.checks.complete(table, ("name", "roles", "points"))
        )

    def battalia_options(self) -> Index[BattaliaOption]:
        return Index(
            BattaliaOption(
                id=table["id"],
                name=table["name"],
                aliases=tuple(table.get("aliases", ())),
                summary=table.get("summary", ""),
                group=table.get("group"),
                grants=self._grants(table, "battalia"),
                needs=needs,
            )
            for owner, needs in self.owners
            for table in self.checks.unique(owner.get("battalia_options", ()), "battalia option")
        )

    def limits(self) -> tuple[Limit, ...]:
        stated = (
            limit
            for owner, persona in self.owners
            for limit in self.limit_tables.limits(owner.get("limits", ()), persona)
        )
        return (*self.caps, *stated)


def _noun(table: Table) -> Noun:
    return Noun(table["id"], table.get("name", table["id"]), tuple(table.get("aliases", ())))


def _removed(layers: Sequence[Layer], reading: _ArmyReading) -> set[str]:
    """The ids of units and personae, and of options as `unit+option`."""
    names = [Noun(unit.id, unit.name, unit.aliases) for unit in reading.units] + [
        _noun(each) for each in reading.personae
    ]
    names += [
        Noun(f"{unit.id}+{each.id}", f"{unit.name}+{each.name}")
        for unit in reading.units
        for each in unit.options
    ]
    what = "a unit, persona or `unit+option` of the extended list"
    return {
        each.id
        for data, _ in layers
        for each in reading.checks.all(Index(names), data, "remove", what)
    }


def army_from(layers: Sequence[Layer], rule_set: RuleSet, shared: Table) -> Army:
    checks = CrossChecks()
    tables = UnitTables(rule_set, shared, checks)
    data, personae = flattened(layers, tables)
    reading = _ArmyReading(data, personae, tables)
    # What is removed stays known until now, so that the limits and doctrine that name it still read.
    gone: set[str | None] = {*_removed(layers, reading)}
    units = Index(
        replace(
            unit,
            options=Index(
                each
                for each in unit.options
                if gone.isdisjoint((f"{unit.id}+{each.id}", each.needs))
            ),
        )
        for unit in reading.units
        if gone.isdisjoint((unit.id, unit.needs))
    )
    limits = unlifted(reading.limits(), (layer.data for layer in layers), checks)
    army = Army(
        id=data["id"],
        name=data.get("name", data["id"]),
        rule_set=rule_set,
        page=data.get("page"),
        note=data.get("note", ""),
        units=units,
        commanders=reading.commanders(reading.generic, is_persona=False),
        personae=Index(
            replace(each, includes=tuple(unit for unit in each.includes if unit not in gone))
            for each in reading.commanders(personae, is_persona=True)
            if each.id not in gone
        ),
        battalia_options=Index(
            each for each in reading.battalia_options() if each.needs not in gone
        ),
        listed_limits=tuple(
            each
            for each in limits
            if not (each.persona in gone or (each.side == "max" and each.count.names <= gone))
        ),
        doctrine=doctrine_from(data, shared, reading.units, units, checks),
        colour_files=tuple(data["colours"]),
        kin=frozenset(
            (*(layer.data.get("id", "") for layer in layers), *data.get("colours_like", ()))
        ),
    )
    if not (len(units) or checks.problems):
        checks.fault(data, "UNCODED", "The list has no units. Add some under `units`.")
    for role in (Role.GENERAL, *map(Role, rule_set.commands)):
        if not any(role in commander.roles for commander in army.commanders):
            checks.fault(
                data, "UNCODED", f"No commander has the role `{role}`. Add one.", key="commanders"
            )
    checks.settle()
    return army
