"""An army list and its personae as an Army."""

from collections.abc import Iterator, Sequence

from ..model.army import Army
from ..model.commanders import Ability, BattaliaOption, Commander, Grant
from ..model.limits import Limit
from ..model.names import Index
from ..model.rules import RuleSet
from ..model.units import Unit
from .doctrine_table import doctrine_from
from .limit_tables import LimitTables, Noun, shorthand_limits
from .located import Table
from .references import References, as_list, beside
from .unit_tables import UnitTables


class _ArmyReading:
    def __init__(self, data: Table, personae: Sequence[Table], rule_set: RuleSet, shared: Table) -> None:
        self.references = References()
        self.tables = UnitTables(rule_set, shared, self.references)
        self.personae = self.references.unique(personae, "persona")
        # Whatever a persona brings needs him; what the list itself prints needs nobody.
        self.owners: list[tuple[Table, str | None]] = [(data, None), *((each, each["id"]) for each in self.personae)]
        self.caps: list[Limit] = []
        self.units = Index(self._units())
        self.generic = self.tables.expanded(data["commanders"], "commanders")
        self.limit_tables = LimitTables(
            self.units,
            (_noun(each) for each in self.references.unique((*self.generic, *self.personae), "commander")),
            (_noun(each) for owner, _ in self.owners for each in owner.get("battalia_options", ())),
            rule_set.words["battalia"],
            self.references,
        )

    def _units(self) -> Iterator[Unit]:
        owned = [
            (table, needs)
            for owner, needs in self.owners
            for table in self.tables.expanded(owner.get("units", ()), "units")
        ]
        ids = Index(_noun(table) for table in self.references.unique((table for table, _ in owned), "unit"))
        unlocked = [
            (target.id, table, persona["id"])
            for persona in self.personae
            for unlock in persona.get("options", ())
            for target in self.references.all(ids, unlock, "to", "a unit of this list")
            for table in self.tables.expanded([unlock["option"]], "options")
        ]
        for table, needs in owned:
            offered: list[tuple[Table, str | None]] = [
                (each, None) for each in self.tables.expanded(table.get("options", ()), "options")
            ]
            offered += [(each, persona) for target, each, persona in unlocked if target == table["id"]]
            self.references.unique((each for each, _ in offered), "option")
            options = [(each, self.tables.option(each, persona)) for each, persona in offered]
            if unit := self.tables.unit(table, (option for _, option in options), needs):
                self.caps += shorthand_limits(table, unit)
                self.caps += (limit for each, option in options for limit in shorthand_limits(each, unit, option))
                yield unit

    def _grants(self, giver: Table, scope: str) -> tuple[Grant, ...]:
        return tuple(
            Grant(self.limit_tables.selector(grant, "to"), grant.get("scope", scope), self.tables.option(option))
            for grant in giver.get("grants", ())
            for option in self.tables.expanded([grant["option"]], "options")
        )

    def commanders(self, tables: Sequence[Table], is_persona: bool) -> Index[Commander]:
        return Index(
            Commander(
                id=table["id"],
                name=table["name"],
                aliases=tuple(table.get("aliases", ())),
                roles=tuple(table["roles"]),
                rating=table.get("rating"),
                rolled_rating=() if "rating" in table else tuple(table.get("rolled_rating", ())),
                points=table["points"],
                note=table.get("note", ""),
                is_persona=is_persona,
                abilities=tuple(Ability(**each) for each in table.get("rules", ())),
                grants=self._grants(table, "army"),
                includes=tuple(unit.id for unit in self.references.all(self.units, table, "includes", "a unit")),
                joined=self.references.all(self.tables.rule_set.rules, table, "joined", "a special rule"),
                nearby=self.references.all(self.tables.rule_set.rules, table, "nearby", "a special rule"),
            )
            for table in tables
            if self.references.complete(table, ("name", "roles", "points"))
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
            for table in self.references.unique(owner.get("battalia_options", ()), "battalia option")
        )

    def limits(self) -> tuple[Limit, ...]:
        stated = (
            limit
            for owner, persona in (*self.owners, (self.tables.shared, None))
            for limit in self.limit_tables.limits(owner.get("limits", ()), persona)
        )
        return (*self.caps, *stated)


def _noun(table: Table) -> Noun:
    return Noun(table["id"], table.get("name", table["id"]), tuple(table.get("aliases", ())))


def army_from(data: Table, personae: Sequence[Table], rule_set: RuleSet, shared: Table) -> Army:
    reading = _ArmyReading(data, personae, rule_set, shared)
    army = Army(
        id=data["id"],
        name=data["name"],
        rule_set=rule_set,
        page=data.get("page"),
        note=data.get("note", ""),
        units=reading.units,
        commanders=reading.commanders(reading.generic, is_persona=False),
        personae=reading.commanders(reading.personae, is_persona=True),
        battalia_options=reading.battalia_options(),
        listed_limits=reading.limits(),
        doctrine=doctrine_from(data, shared, reading.units, reading.references),
        colour_files=tuple(str(beside(data.file, each)) for each in as_list(data.get("colours"))),
    )
    for role in ("general", "foot", "horse"):
        if not any(role in commander.roles for commander in army.commanders):
            reading.references.fault(data, f"No commander has the role `{role}`. Add one.", "commanders")
    reading.references.settle()
    return army
