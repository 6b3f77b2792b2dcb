"""The builder's own limits, which give a force the shape of an army of the period."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from ..files.lists.selectors import unit_selector
from ..model.arms import Arm
from ..model.army import Army
from ..model.doctrine import Span
from ..model.force_size import MOST_ALIKE
from ..model.limits import ANY_UNIT, Limit, Post, Scope, Selector, Side
from ..model.units import Unit
from . import habits
from .brief import Brief
from .taste import is_welcome, usable_patterns

# A unit may outnumber its partners by this many times its pattern's proportion.
_PROPORTION_STRETCH = 1.5

_Core = Mapping[Unit, int]


def battalia_shape(brief: Brief, size: Span) -> Iterator[Limit]:
    yield Limit("fewest-units", ANY_UNIT, Side.MIN, size.fewest, scope=Scope.BATTALIA)
    yield Limit("most-units", ANY_UNIT, Side.MAX, size.most, scope=Scope.BATTALIA)
    commands = brief.army.rule_set.commands
    horse, foot = commands[Arm.HORSE], commands[Arm.FOOT]
    yield Limit(
        "mostly-foot",
        horse,
        Side.MAX,
        1,
        scope=Scope.BATTALIA,
        per=foot,
        every=habits.FOOT_UNITS_AN_ESCORT,
        when=foot,
    )
    for unit, cores in _foot_cores_by_unit(brief).items():
        yield from _with_partners(unit, cores)


def _foot_cores_by_unit(brief: Brief) -> dict[Unit, list[_Core]]:
    """The cores that each unit of foot is in. Of those with the same units, the last counts."""
    distinct: dict[tuple[Unit, ...], _Core] = {}
    for pattern in usable_patterns(brief):
        if pattern.arm == Arm.FOOT:
            distinct[tuple(pattern.core)] = pattern.core
    by_unit: dict[Unit, list[_Core]] = {}
    for core in distinct.values():
        for unit in core:
            by_unit.setdefault(unit, []).append(core)
    return by_unit


def _with_partners(unit: Unit, cores: Sequence[_Core]) -> Iterator[Limit]:
    """Pike and its shot stand together, near enough in the pattern's proportions."""
    if any(len(core) == 1 for core in cores):
        return  # it may stand alone
    most_for_each: dict[Unit, int] = {}
    for core in cores:
        for partner, number in core.items():
            if partner is not unit:
                most_for_each[partner] = ceil(_PROPORTION_STRETCH * core[unit] / number)
    if len(cores) > 1:
        # A unit of several patterns needs the partners of one of them, not of all.
        yield _together(unit, max(most_for_each.values()), list(most_for_each))
    else:
        for partner, most in most_for_each.items():
            yield _together(unit, most, [partner])


def _together(unit: Unit, most: int, partners: Sequence[Unit]) -> Limit:
    per = unit_selector(*partners)
    return Limit("together", unit_selector(unit), Side.MAX, most, scope=Scope.BATTALIA, per=per)


def own_commanders(army: Army) -> Iterator[Limit]:
    """Troops who have a commander of their own get him, and nobody else does."""
    for specialist in army.commanders:
        troops = specialist.meant_for
        if not troops:
            continue
        others = frozenset(
            unit.id for unit in army.units if unit.arm != Arm.ORDNANCE and not troops.selects(unit)
        )
        strangers = Selector("other unit", "other units", names=others)
        he_leads = specialist.selector()
        yield Limit("only-his-own", strangers, Side.MAX, 0, scope=Scope.BATTALIA, when=he_leads)
        for arm in specialist.arms:
            # The usual man may lead any number of them, so long as there is a stranger too.
            yield Limit(
                "their-own-man",
                troops,
                Side.MAX,
                MOST_ALIKE,
                scope=Scope.BATTALIA,
                per=strangers,
                when=army.own(arm).selector(Post.COMMANDER),
            )


def both_arms(brief: Brief) -> Iterator[Limit]:
    """Some horse and some foot, where they can be had."""
    for arm in (Arm.HORSE, Arm.FOOT):
        if any(unit.arm == arm and is_welcome(brief, unit) for unit in brief.army.units):
            yield Limit(f"some-{arm}", Selector(arm, arm, names=frozenset({arm})), Side.MIN, 1)
