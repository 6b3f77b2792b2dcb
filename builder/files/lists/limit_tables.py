"""The limit language, as model objects."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...model.army import Army
from ...model.commanders import BattaliaOption, Commander
from ...model.limits import ANY_UNIT, SIDES, Cap, Kind, Limit, Measure, Scope, Selector, Side
from ...model.names import Index, Named, listed
from ...model.rules import RuleSet
from ...model.units import Option, Unit
from ..text.cross_checks import CrossChecks, as_list
from ..text.located import Table


class Noun(NamedTuple):
    id: str
    name: str
    aliases: tuple[str, ...] = ()


_ARM_NOUNS = (
    Noun("any", "unit"),
    Noun("horse", "horse unit"),
    Noun("foot", "foot unit"),
    Noun("ordnance", "artillery piece", ("artillery", "guns")),
)
_SELECTED = {
    "units": (Kind.UNIT, "a unit or arm"),
    "types": (Kind.UNIT, "a troop type"),
    "commanders": (Kind.COMMANDER, "a commander"),
    "battalia": (Kind.BATTALIA, "a battalia option"),
}


def _unit_noun(unit: Unit) -> str:
    return (
        unit.name
        if unit.arm == "ordnance" and not unit.name.endswith(("s", "y"))
        else f"{unit.name} unit"
    )


def nouns_selector(nouns: Iterable[Noun], kind: Kind = Kind.UNIT) -> Selector:
    nouns = list(nouns)
    singular = listed((noun.name for noun in nouns), "or")
    plural = (
        singular if kind == "commander" and nouns[0].id not in ("any", "named") else f"{singular}s"
    )
    return Selector(singular, plural, kind, frozenset(noun.id for noun in nouns))


def unit_selector(*units: Unit) -> Selector:
    return nouns_selector(Noun(unit.id, _unit_noun(unit)) for unit in units)


def qualified(
    selector: Selector, having: Iterable[Named] = (), lacking: Iterable[Named] = ()
) -> Selector:
    having, lacking = list(having), list(lacking)
    clause = "".join(
        f" {word} {listed((option.name for option in options), 'or')}"
        for word, options in (("with", having), ("without", lacking))
        if options
    )
    return selector._replace(
        singular=selector.singular + clause,
        plural=selector.plural + clause,
        having=frozenset(option.id for option in having),
        lacking=frozenset(option.id for option in lacking),
    )


def shorthand_limits(table: Table, unit: Unit, option: Option | None = None) -> Iterator[Limit]:
    """The limits that `max` and `share` on a unit or an option stand for."""
    whole = unit_selector(unit)
    count = qualified(whole, [option]) if option else whole
    name = f"{unit.id}-{option.id}" if option else unit.id
    cap = Cap(unit.id, option.id if option else None)
    if "max" in table:
        yield Limit(f"max-{name}", count, Side.MAX, table["max"], cap_on=cap)
    if "share" in table:
        amount, every = map(int, table["share"].split("/"))
        yield Limit(f"share-{name}", count, Side.MAX, amount, per=whole, every=every, cap_on=cap)


class LimitTables:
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
        self.nouns = {
            "units": Index(
                [
                    *(
                        Noun(unit.id, _unit_noun(unit), (unit.name, *unit.aliases))
                        for unit in units
                    ),
                    *_ARM_NOUNS,
                ]
            ),
            "commanders": Index(
                [
                    *(
                        Noun(each.id, each.name, getattr(each, "aliases", ()))
                        for each in commanders
                    ),
                    Noun("named", "named commander"),
                    Noun("any", "commander"),
                ]
            ),
            "types": Index(
                Noun(f"type:{each.id}", f"{each.name.lower()} unit", (each.id,))
                for each in rule_set.types
            ),
            "battalia": Index(
                Noun(each.id, f"{each.name} {rule_set.words['battalia']}", (each.name,))
                for each in battalia_options
            ),
        }

    def selector(self, owner: Table, key: str) -> Selector:
        table = owner[key]
        if not isinstance(table, Table):
            table = Table(owner.file, owner.lines.get(key, owner.line))
            table["units"] = owner[key]
        kinds = [each for each in self.nouns if each in table] or ["units"]
        if len(kinds) > 1:
            self.checks.fault(table, "UNCODED", f"Select {listed(kinds, 'or')}, not both.")
        kind, what = _SELECTED[kinds[0]]
        nouns = self.checks.all(self.nouns[kinds[0]], table, kinds[0], f"{what} of this list")
        having, lacking = (
            self.checks.all(self.options, table, each, "an option") for each in ("with", "without")
        )
        # Names that this list lacks select nothing, which matters to an event that covers several lists.
        stand_ins = (
            [Noun("-", " or ".join(as_list(table[kinds[0]])))]
            if table.get(kinds[0])
            else _ARM_NOUNS[:1]
        )
        selector = qualified(nouns_selector(nouns or stand_ins, kind), having, lacking)
        if table.get("with") and not having:
            selector = selector._replace(names=frozenset("-"))
        if "called" in table:
            return selector._replace(singular=table["called"], plural=f"{table['called']}s")
        return selector

    def limits(self, tables: Iterable[Table], persona: str | None = None) -> Iterator[Limit]:
        for table in self.checks.unique(tables, "limit"):
            if table.get("measure") == "percent" and ("per" in table or "per_points" in table):
                self.checks.fault(
                    table,
                    "UNCODED",
                    "A per cent is of the points limit. Remove `per` and `per_points`.",
                )
            if "every" in table and "per" not in table:
                self.checks.fault(
                    table, "UNCODED", "`every` needs `per`, to say what it counts.", key="every"
                )
            for side in (side for side in SIDES if side in table):
                yield Limit(
                    id=table.get("id", f"line-{table.line}"),
                    count=self.selector(table, "count"),
                    side=side,
                    amount=table[side],
                    measure=Measure(table.get("measure", "units")),
                    scope=Scope(table.get("scope", "army")),
                    per=self.selector(table, "per") if "per" in table else None,
                    every=table.get("every", 1),
                    per_points=table.get("per_points"),
                    when=self.selector(table, "when") if "when" in table else None,
                    persona=persona,
                    advice=table.get("advice", False),
                    estimated=table.get("estimated", False),
                    says=table.get("says", "").removesuffix("."),
                    note=table.get("note", ""),
                    reading=table.get("reading", "").removesuffix("."),
                )


def request_selector(army: Army, name: str) -> Selector:
    """What a request or a ban means by a unit, an arm, an option, `unit+option`, a persona or a battalia option."""
    unit_name, _, option_name = (part.strip() for part in name.partition("+"))
    if option_name and (unit := army.units.get(unit_name)):
        return qualified(
            unit_selector(unit), [unit.options.find(option_name, f"an option of {unit.name}")]
        )
    options = [option for unit in army.units for option in unit.options]
    choices: Index[Named] = Index(
        (*army.units, *_ARM_NOUNS[1:], *army.personae, *options, *army.battalia_options)
    )
    match found := choices.find(name, f"a unit, option or persona of the {army.name} list"):
        case Unit():
            return unit_selector(found)
        case Option():
            return qualified(ANY_UNIT, [found])
        case Commander() | BattaliaOption():
            return nouns_selector([Noun(found.id, found.name)], found.kind)
    return nouns_selector([Noun(found.id, found.name)])


def unlifted(
    limits: Iterable[Limit], lifters: Iterable[Table], checks: CrossChecks
) -> tuple[Limit, ...]:
    """The limits, less those that the tables name under `lift`."""
    limits = list(limits)
    ids = Index(Noun(limit.id, limit.id) for limit in limits)
    lifted = {
        each.id
        for table in lifters
        for each in checks.all(ids, table, "lift", "a limit of this list")
    }
    return tuple(limit for limit in limits if limit.id not in lifted)
