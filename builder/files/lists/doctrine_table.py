"""A list's `doctrine`, as a model object."""

from ...model.doctrine import Doctrine, Pattern, Span
from ...model.names import Index
from ...model.problems import UserError
from ...model.units import Unit
from ..text.cross_checks import CrossChecks
from ..text.located import Table


def _pattern(table: Table, units: Index[Unit], checks: CrossChecks) -> Pattern:
    core = {}
    for name, number in table["core"].items():
        try:
            core[units.find(name, "a unit of this list")] = number
        except UserError as error:
            checks.fault(table, "UNCODED", str(error), key="core")
    extras = checks.all(units, table, "extras", "a unit of this list")
    return Pattern(table["name"], core, extras, table.get("weight", 1))


def _mixed_patterns(units: Index[Unit], avoid: frozenset[str]) -> list[Pattern]:
    """For a list that gives none: its first units of each arm in turn, with the others as extras."""
    patterns = []
    for arm in ("foot", "horse"):
        if of_arm := [
            unit for unit in units if unit.arm == arm and unit.id not in avoid and not unit.needs
        ]:
            patterns.append(Pattern(arm.title(), dict.fromkeys(of_arm[:2], 1), tuple(of_arm[2:])))
    return patterns


def _among(pattern: Pattern, units: Index[Unit]) -> Pattern:
    core = {
        units.by_id[unit.id]: number
        for unit, number in pattern.core.items()
        if unit.id in units.by_id
    }
    return pattern._replace(
        core=core,
        extras=tuple(units.by_id[each.id] for each in pattern.extras if each.id in units.by_id),
    )


def doctrine_from(
    data: Table, shared: Table, known: Index[Unit], units: Index[Unit], checks: CrossChecks
) -> Doctrine:
    """`known` also has the units that the list has removed from the one it extends."""
    own = data.get("doctrine", Table(data.file, data.line))
    usual = shared.get("doctrine", {})
    choices = Index((*known, *(option for unit in known for option in unit.options)))
    avoid = frozenset(
        (
            *usual.get("avoid", ()),
            *(each.id for each in checks.all(choices, own, "avoid", "a unit or option")),
        )
    )
    patterns = [_among(_pattern(each, known, checks), units) for each in own.get("battalias", ())]
    fewest, most = sorted(own.get("units_per_battalia", usual.get("units_per_battalia", (3, 12))))
    return Doctrine(
        horse=own.get("horse", usual.get("horse", 35)),
        ordnance=own.get("ordnance", usual.get("ordnance", 5)),
        patterns=tuple([each for each in patterns if each.core] or _mixed_patterns(units, avoid)),
        size=Span(fewest, most),
        avoid=avoid,
    )
