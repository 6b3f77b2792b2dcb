"""An army list and its personae, in layers, as an Army."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.army import Army
from ...model.commanders import BattaliaOption, Role
from ...model.limits import Limit
from ...model.names import Index
from ...model.rules import RuleSet
from ...model.units import Unit
from ..text.cross_checks import CrossChecks
from ..text.located import Table
from .commander_tables import CommanderTables
from .doctrine_table import doctrine_from
from .layers import Layer, flattened
from .limit_tables import LimitTables, shorthand_limits, unlifted
from .removals import Removals
from .selectors import Noun
from .synonym_tables import check_synonyms, everyday_names_in, synonyms_in
from .unit_tables import UnitTables


class _Offer(NamedTuple):
    """A table, and the persona who brings it. What the list itself prints needs nobody."""

    table: Table
    needs: str | None


def _noun(table: Table) -> Noun:
    return Noun(table["id"], table.get("name", table["id"]), tuple(table.get("aliases", ())))


class _ArmyReading:
    """All that a list and its personae offer, before anything is removed."""

    def __init__(self, flat: Layer, unit_tables: UnitTables) -> None:
        self.unit_tables = unit_tables
        self.checks = unit_tables.checks
        self.personae = flat.personae
        self.owners = [_Offer(flat.data, None)]
        self.owners += [_Offer(persona, persona["id"]) for persona in flat.personae]

        self.caps: list[Limit] = []  # gathered as the units are read
        self.units = self._units()

        commanders = self.checks.unique((*flat.data["commanders"], *flat.personae), "commander")
        battalia_options: list[Table] = []
        for owner in self.owners:
            battalia_options += owner.table.get("battalia_options", ())
        self.limit_tables = LimitTables(
            self.units,
            map(_noun, commanders),
            map(_noun, battalia_options),
            unit_tables.rule_set,
            self.checks,
        )
        self.commander_tables = CommanderTables(self.units, unit_tables, self.limit_tables)

    def _offers(self, owner: _Offer, section: str) -> list[_Offer]:
        tables = self.unit_tables.expanded(owner.table.get(section, ()), section)
        return [_Offer(table, owner.needs) for table in tables]

    def _unlocked_options(self, units: Index[Noun]) -> dict[str, list[_Offer]]:
        """The options that personae add, by the id of the unit that may take them."""
        unlocked: dict[str, list[_Offer]] = {}
        for persona in self.personae:
            for unlock in persona.get("options", ()):
                for unit in self.checks.all(units, unlock, "to", "a unit of this list"):
                    tables = self.unit_tables.expanded([unlock["option"]], "options")
                    offers = unlocked.setdefault(unit.id, [])
                    offers += [_Offer(table, persona["id"]) for table in tables]
        return unlocked

    def _unit(self, entry: _Offer, unlocked: Sequence[_Offer]) -> Unit | None:
        # The entry's own options need nobody, even if the entry does.
        offers = [*self._offers(_Offer(entry.table, None), "options"), *unlocked]
        self.checks.unique((offer.table for offer in offers), "option")
        options = [self.unit_tables.option(offer.table, offer.needs) for offer in offers]
        unit = self.unit_tables.unit(entry.table, options, entry.needs)
        if unit:
            self.caps += shorthand_limits(entry.table, unit)
            for offer, option in zip(offers, options, strict=True):
                self.caps += shorthand_limits(offer.table, unit, option)
        return unit

    def _units(self) -> Index[Unit]:
        entries: list[_Offer] = []
        for owner in self.owners:
            entries += self._offers(owner, "units")
        distinct = self.checks.unique((entry.table for entry in entries), "unit")
        unlocked = self._unlocked_options(Index(map(_noun, distinct)))
        units = [self._unit(entry, unlocked.get(entry.table["id"], ())) for entry in entries]
        return Index(unit for unit in units if unit)

    def battalia_options(self) -> Iterator[BattaliaOption]:
        for owner in self.owners:
            tables = owner.table.get("battalia_options", ())
            for table in self.checks.unique(tables, "battalia option"):
                yield self.commander_tables.battalia_option(table, owner.needs)

    def limits(self) -> Iterator[Limit]:
        yield from self.caps
        for owner in self.owners:
            yield from self.limit_tables.limits(owner.table.get("limits", ()), owner.needs)


def _check_can_be_fielded(army: Army, data: Table, checks: CrossChecks) -> None:
    # Other faults may be why no unit was read.
    if not army.units and not checks.problems:
        checks.fault(
            data, "list-without-units", "The list has no units.", "Add some under `units`."
        )
    for role in (Role.GENERAL, *army.rule_set.commands):
        if not any(role in commander.roles for commander in army.commanders):
            finding = f"No commander has the role `{role}`."
            checks.fault(data, "role-unfilled", finding, "Add one.", key="commanders")


def _with_house_rules(rule_set: RuleSet, layers: Sequence[Layer]) -> RuleSet:
    lists = [layer.data for layer in layers]
    if not any("rules" in data or "weapons" in data for data in lists):
        return rule_set
    from .house_rule_set import with_those_of_lists

    return with_those_of_lists(rule_set, lists)


def army_from(layers: Sequence[Layer], rule_set: RuleSet, shared: Table) -> Army:
    rule_set = _with_house_rules(rule_set, layers)
    checks = CrossChecks()
    unit_tables = UnitTables(rule_set, shared, checks)
    flat = flattened(layers, unit_tables)
    data = flat.data
    # Everything is read before any is removed, since limits and doctrine may name what goes.
    reading = _ArmyReading(flat, unit_tables)
    removals = Removals(layers, reading.units, map(_noun, flat.personae), checks)
    units = removals.units_left(reading.units)
    limits = unlifted(reading.limits(), (layer.data for layer in layers), checks)
    commanders = reading.commander_tables.commanders(data["commanders"], is_persona=False)
    personae = reading.commander_tables.commanders(flat.personae, is_persona=True)
    layer_ids = [layer.data.get("id", "") for layer in layers]
    files = [shared, *(layer.data for layer in layers)]
    army = Army(
        id=data["id"],
        name=data.get("name", data["id"]),
        rule_set=rule_set,
        page=data.get("page"),
        note=data.get("note", ""),
        units=units,
        commanders=commanders,
        personae=removals.personae_left(personae),
        battalia_options=removals.battalia_options_left(reading.battalia_options()),
        listed_limits=removals.limits_left(limits),
        doctrine=doctrine_from(data, shared, reading.units, units, Index(personae), checks),
        colour_files=tuple(data["colours"]),
        kin=frozenset((*layer_ids, *data.get("colours_like", ()))),
        period=data.get("period", ""),
        everyday_names=everyday_names_in(files),
        synonyms=synonyms_in(files),
    )
    check_synonyms(army, files[-1], checks)
    _check_can_be_fielded(army, data, checks)
    checks.settle()
    return army
