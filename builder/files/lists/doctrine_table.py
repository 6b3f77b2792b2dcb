"""A list's `doctrine`, as a model object."""

from collections.abc import Iterator, Sequence

from ...model.arms import Arm
from ...model.commanders import Commander
from ...model.doctrine import Doctrine, Pattern, Quota, Span
from ...model.names import Index
from ...model.problems import UserError
from ...model.units import Unit
from ..text.cross_checks import CrossChecks
from ..text.located import Table

# For what neither the list nor its rule set says.
_USUAL_HORSE_PERCENT = 35
_USUAL_ORDNANCE_PERCENT = 5
_USUAL_SIZE = Span(fewest=3, most=12)
_UNITS_IN_MIXED_CORE = 2
_REGIMENTS_IN_CORE = 3


def _pattern(table: Table, units: Index[Unit], checks: CrossChecks) -> Pattern:
    core = {}
    for name, number in table["core"].items():
        try:
            core[units.find(name, "a unit of this list")] = number
        except UserError as error:
            checks.problems += [table.placed(problem, "core") for problem in error.problems]
    extras = checks.all(units, table, "extras", "a unit of this list")
    return Pattern(table["name"], core, extras, table.get("weight", 1))


def _mixed_patterns(units: Index[Unit], avoid: frozenset[str]) -> list[Pattern]:
    """For a list that gives none: its first units of each arm in turn, and the rest as extras."""
    usable = [unit for unit in units if unit.id not in avoid and not unit.needs]
    patterns = []
    for arm in (Arm.FOOT, Arm.HORSE):
        of_arm = [unit for unit in usable if unit.arm == arm]
        if of_arm:
            core = dict.fromkeys(of_arm[:_UNITS_IN_MIXED_CORE], 1)
            extras = tuple(of_arm[_UNITS_IN_MIXED_CORE:])
            patterns.append(Pattern(arm.title(), core, extras))
    return patterns


def _among(pattern: Pattern, units: Index[Unit]) -> Pattern:
    """The pattern, made of only these units."""
    left = units.by_id
    core = {left[unit.id]: number for unit, number in pattern.core.items() if unit.id in left}
    extras = tuple(left[unit.id] for unit in pattern.extras if unit.id in left)
    return pattern._replace(core=core, extras=extras)


def _has_pikes(unit: Unit) -> bool:
    return any(weapon.model_id == "pike" for weapon in unit.weapons)


def _is_whole_regiment(unit: Unit) -> bool:
    return unit.arm == Arm.FOOT and _has_pikes(unit) and unit.main_weapon is not None


def _in_no_pattern(units: Index[Unit], patterns: Sequence[Pattern]) -> list[Unit]:
    placed = {unit for pattern in patterns for unit in (*pattern.core, *pattern.extras)}
    return [unit for unit in units if unit not in placed]


def _of_added_regiments(
    patterns: Sequence[Pattern], units: Index[Unit], doctrine_file: str
) -> list[Pattern]:
    """A doctrine that a list inherits knows nothing of the pike and shot units that it adds."""
    of_foot = [pattern for pattern in patterns if pattern.arm == Arm.FOOT]
    weight = max((pattern.weight for pattern in of_foot), default=1)
    added = [unit for unit in _in_no_pattern(units, patterns) if unit.source.file != doctrine_file]
    return [
        Pattern(Arm.FOOT.title(), {unit: _REGIMENTS_IN_CORE}, (), weight)
        for unit in added
        if _is_whole_regiment(unit) and not unit.needs
    ]


def _avoided_ids(table: Table, units: Index[Unit], checks: CrossChecks) -> list[str]:
    options = [option for unit in units for option in unit.options]
    avoided = checks.all(Index((*units, *options)), table, "avoid", "a unit or option")
    return [choice.id for choice in avoided]


def _quota(
    table: Table, number: int, known: Index[Unit], personae: Index[Commander], checks: CrossChecks
) -> Quota:
    units = checks.all(known, table, "units", "a unit of this list")
    persona = checks.one(personae, table, "persona", "a persona of this list")
    return Quota(units, number, persona.id if persona else None)


def _quotas_left(quotas: Sequence[Quota], units: Index[Unit]) -> Iterator[Quota]:
    """The quotas, of only these units."""
    for quota in quotas:
        left = [units.by_id[unit.id] for unit in quota.units if unit.id in units.by_id]
        if left:
            yield quota._replace(units=tuple(dict.fromkeys(left)))


def _met_by_regiments(quota: Quota, added: Sequence[Pattern]) -> Quota:
    """The pike and shot units that a list adds stand in for its pikemen."""
    if not any(map(_has_pikes, quota.units)):
        return quota
    regiments = [unit for pattern in added for unit in pattern.core]
    return quota._replace(units=(*quota.units, *regiments))


def doctrine_from(
    data: Table,
    shared: Table,
    known: Index[Unit],
    units: Index[Unit],
    personae: Index[Commander],
    checks: CrossChecks,
) -> Doctrine:
    """`known` and `personae` also have what the list has removed from the one it extends."""
    own = data.get("doctrine", Table(data.file, data.line))
    usual = shared.get("doctrine", {})
    avoid = frozenset((*usual.get("avoid", ()), *_avoided_ids(own, known, checks)))
    patterns = []
    for table in own.get("battalias", ()):
        pattern = _among(_pattern(table, known, checks), units)
        if pattern.core:
            patterns.append(pattern)
    added = _of_added_regiments(patterns, units, own.file) if "battalias" in own else []
    patterns += added
    backbone = [
        _met_by_regiments(_quota(table, table["min"], known, personae, checks), added)
        for table in own.get("backbone", ())
    ]
    auxiliaries = [
        _quota(table, table["max"], known, personae, checks) for table in own.get("auxiliaries", ())
    ]
    figures = {**usual, **own}
    return Doctrine(
        horse=figures.get("horse", _USUAL_HORSE_PERCENT),
        ordnance=figures.get("ordnance", _USUAL_ORDNANCE_PERCENT),
        patterns=tuple(patterns or _mixed_patterns(units, avoid)),
        size=Span(*sorted(figures.get("units_per_battalia", _USUAL_SIZE))),
        avoid=avoid,
        backbone=tuple(_quotas_left(backbone, units)),
        auxiliaries=tuple(_quotas_left(auxiliaries, units)),
    )
