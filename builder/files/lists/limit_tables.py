"""The limit language of lists and events, as model objects."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...model.limits import Cap, Limit, Measure, Scope, Side
from ...model.names import Index, Named, aliases_of, listed
from ...model.pieces import ANY, NAMED, Kind, Selector, type_name
from ...model.rules import RuleSet
from ...model.units import Option, Unit
from ..text.cross_checks import CrossChecks, as_list
from ..text.located import Table
from .selectors import ARM_NOUNS, Noun, nouns_selector, qualified, unit_noun, unit_selector

_ANY_UNIT_NOUN = Noun(ANY, "unit")
# No piece has this id, so a selector of it selects nothing.
NO_ID = "-"


class _Selectable(NamedTuple):
    """What one key of a selector's table may name."""

    kind: Kind
    what: str  # completes "… is not"
    nouns: Index[Noun]


def shorthand_limits(table: Table, unit: Unit, option: Option | None = None) -> Iterator[Limit]:
    """The limits that `max` and `share` on a unit or an option stand for."""
    if "max" not in table and "share" not in table:
        return
    whole = unit_selector(unit)
    if option:
        count = qualified(whole, [option])
        name = f"{unit.id}-{option.id}"
        cap = Cap(unit.id, option.id)
    else:
        count = whole
        name = unit.id
        cap = Cap(unit.id)
    if "max" in table:
        yield Limit(f"max-{name}", count, Side.MAX, table["max"], cap_on=cap)
    if "share" in table:
        amount, every = map(int, table["share"].split("/"))
        yield Limit(f"share-{name}", count, Side.MAX, amount, per=whole, every=every, cap_on=cap)


def _selector_table(owner: Table, key: str) -> Table:
    """A selector written as bare names is short for those names under `units`."""
    written = owner[key]
    if isinstance(written, Table):
        return written
    table = Table(owner.file, owner.lines.get(key, owner.line))
    table["units"] = written
    return table


class LimitTables:
    """Reads limits and selectors against the things that one list has."""

    def __init__(
        self,
        units: Iterable[Unit],
        commanders: Iterable[Named],
        battalia_options: Iterable[Named],
        rule_set: RuleSet,
        checks: CrossChecks,
    ) -> None:
        units = list(units)
        self.checks = checks
        self.options = Index(option for unit in units for option in unit.options)

        unit_nouns = Index([*map(unit_noun, units), _ANY_UNIT_NOUN, *ARM_NOUNS])
        men = [Noun(man.id, man.name, aliases_of(man)) for man in commanders]
        commander_nouns = Index([*men, Noun(NAMED, "named commander"), Noun(ANY, "commander")])
        type_nouns = Index(
            Noun(type_name(troop_type.id), f"{troop_type.name.lower()} unit", (troop_type.id,))
            for troop_type in rule_set.types
        )
        battalia = rule_set.words["battalia"]
        self.battalia_nouns = Index(
            Noun(option.id, f"{option.name} {battalia}", (option.name,))
            for option in battalia_options
        )
        self._selectable = {
            "units": _Selectable(Kind.UNIT, "a unit or arm", unit_nouns),
            "commanders": _Selectable(Kind.COMMANDER, "a commander", commander_nouns),
            "types": _Selectable(Kind.UNIT, "a troop type", type_nouns),
            "battalia": _Selectable(Kind.BATTALIA, "a battalia option", self.battalia_nouns),
        }

    def _named_in(self, table: Table) -> Selector:
        """What the table selects, before `with` and `without` narrow it."""
        keys = [key for key in self._selectable if key in table]
        if len(keys) > 1:
            self.checks.fault(table, "mixed-selector", f"Select {listed(keys, 'or')}, not both.")
        key = keys[0] if keys else "units"
        kind, what, known = self._selectable[key]
        if not table.get(key):
            return nouns_selector([_ANY_UNIT_NOUN], kind)
        nouns = self.checks.all(known, table, key, f"{what} of this list")
        # An event covers several lists, so names that this one lacks must select nothing.
        unknown = Noun(NO_ID, " or ".join(as_list(table[key])))
        return nouns_selector(nouns or [unknown], kind)

    def selector(self, owner: Table, key: str) -> Selector:
        table = _selector_table(owner, key)
        named = self._named_in(table)
        having = self.checks.all(self.options, table, "with", "an option")
        lacking = self.checks.all(self.options, table, "without", "an option")
        selector = qualified(named, having, lacking)
        if table.get("with") and not having:
            selector = selector._replace(names=frozenset({NO_ID}))
        if "called" in table:
            selector = selector._replace(singular=table["called"], plural=f"{table['called']}s")
        return selector

    def optional_selector(self, owner: Table, key: str) -> Selector | None:
        return self.selector(owner, key) if key in owner else None

    def _check_keys(self, table: Table) -> None:
        is_percent = table.get("measure") == Measure.PERCENT
        if is_percent and ("per" in table or "per_points" in table):
            self.checks.fault(
                table,
                "percent-with-per",
                "A per cent is of the points limit.",
                "Remove `per` and `per_points`.",
            )
        if "every" in table and "per" not in table:
            finding = "`every` needs `per`, to say what it counts."
            self.checks.fault(table, "every-without-per", finding, key="every")

    def _limit(self, table: Table, side: Side, persona: str | None) -> Limit:
        return Limit(
            id=table.get("id", f"line-{table.line}"),
            count=self.selector(table, "count"),
            side=side,
            amount=table[side],
            measure=Measure(table.get("measure", Measure.UNITS)),
            scope=Scope(table.get("scope", Scope.ARMY)),
            per=self.optional_selector(table, "per"),
            every=table.get("every", 1),
            per_points=table.get("per_points"),
            when=self.optional_selector(table, "when"),
            persona=persona,
            advice=table.get("advice", False),
            estimated=table.get("estimated", False),
            says=table.get("says", "").removesuffix("."),
            note=table.get("note", ""),
            reading=table.get("reading", "").removesuffix("."),
        )

    def limits(self, tables: Iterable[Table], persona: str | None = None) -> Iterator[Limit]:
        """A table with both `min` and `max` makes two limits."""
        for table in self.checks.unique(tables, "limit"):
            self._check_keys(table)
            for side in Side:
                if side in table:
                    yield self._limit(table, side, persona)


def unlifted(
    limits: Iterable[Limit], lifters: Iterable[Table], checks: CrossChecks
) -> tuple[Limit, ...]:
    """The limits, less those that the tables name under `lift`."""
    limits = list(limits)
    known = Index(Noun(limit.id, limit.id) for limit in limits)
    lifted: set[str] = set()
    for table in lifters:
        lifted.update(noun.id for noun in checks.all(known, table, "lift", "a limit of this list"))
    return tuple(limit for limit in limits if limit.id not in lifted)
