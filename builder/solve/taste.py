"""What makes a legal force a good one: the builder's own limits, and the cost of straying from a sketch."""

from collections.abc import Iterator
from math import ceil

from ..files.forces.force_file import MOST_ALIKE
from ..files.lists.limit_tables import unit_selector
from ..model.army import Army
from ..model.doctrine import Pattern
from ..model.limits import ANY_UNIT, Limit, Selector
from ..model.standing_limits import ARM_SELECTORS, commander_selector
from ..model.units import Unit
from .brief import Brief
from .loadouts import weakens

# Costs, against 1 for a point left unspent. Only their order and rough ratios matter.
TOLERANCE = 12
OPTION_MISSED = 8
OPTION_ADDED = 12
OPTION_WEAKENING = 55
UNIT_MOVED = 40
UNIT_OUT_OF_PATTERN = 40
LEADER_CHANGED = 60
BATTALIA_ADDED = 60
ADVICE_IGNORED = 60
UNIT_OF_OTHER_ARM = 300
SHAPE_BROKEN = 600
AVOIDED = 2000

_HORSE, _FOOT = ARM_SELECTORS["horse"], ARM_SELECTORS["foot"]


def avoided(brief: Brief, unit: Unit, owned_is_welcome: bool = False) -> bool:
    """Whether it is padding, or a size of unit that the player's collection was not counted in."""
    resized = brief.owned is not None and any(
        rule.id in unit.type.models for o in unit.taken for rule in o.rules
    )
    return resized or not brief.army.doctrine.avoid.isdisjoint(
        unit.option_ids if owned_is_welcome else {unit.id, *unit.option_ids}
    )


def options_cost(unit: Unit) -> int:
    return sum(OPTION_WEAKENING if weakens(option) else OPTION_ADDED for option in unit.taken)


def usable_patterns(brief: Brief) -> list[Pattern]:
    """The list's patterns, less whatever may not be fielded at all."""
    trimmed = (
        pattern._replace(
            core={unit: number for unit, number in pattern.core.items() if not brief.banned(unit)},
            extras=tuple(unit for unit in pattern.extras if not brief.banned(unit)),
        )
        for pattern in brief.army.doctrine.patterns
    )
    return [pattern for pattern in trimmed if pattern.core]


def battalia_shape(brief: Brief, size: tuple[int, int]) -> Iterator[Limit]:
    yield Limit("fewest-units", ANY_UNIT, "min", size[0], scope="battalia")
    yield Limit("most-units", ANY_UNIT, "max", size[1], scope="battalia")
    yield Limit("mostly-foot", _HORSE, "max", 1, scope="battalia", per=_FOOT, every=3, when=_FOOT)
    # Pike and its shot stand together, near enough in the pattern's proportions.
    cores = {
        tuple(each.core): each.core for each in usable_patterns(brief) if each.arm == "foot"
    }.values()
    for one in dict.fromkeys(unit for core in cores for unit in core):
        its_cores = [core for core in cores if one in core]
        if all(len(core) > 1 for core in its_cores):
            ratios = {
                other: ceil(1.5 * core[one] / core[other])
                for core in its_cores
                for other in core
                if other is not one
            }
            # A unit of several patterns needs the partners of one of them, not of all.
            for partners in [list(ratios)] if its_cores[1:] else [[other] for other in ratios]:
                most = max(ratios[each] for each in partners)
                yield Limit(
                    "together",
                    unit_selector(one),
                    "max",
                    most,
                    scope="battalia",
                    per=unit_selector(*partners),
                )


def own_commanders(army: Army) -> Iterator[Limit]:
    """Troops who have a commander of their own get him in place of the usual man, and nobody else does."""
    for specialist in army.commanders:
        if not (troops := specialist.meant_for):
            continue
        others = frozenset(
            unit.id for unit in army.units if unit.arm != "ordnance" and not troops.selects(unit)
        )
        strangers = Selector("other unit", "other units", names=others)
        yield Limit(
            "only-his-own",
            strangers,
            "max",
            0,
            scope="battalia",
            when=commander_selector(specialist),
        )
        for arm in specialist.arms:
            usual = commander_selector(army.own(arm))._replace(having=frozenset({"commander"}))
            yield Limit(
                "their-own-man",
                troops,
                "max",
                MOST_ALIKE,
                scope="battalia",
                per=strangers,
                when=usual,
            )


def both_arms(brief: Brief) -> Iterator[Limit]:
    for arm in ("horse", "foot"):
        if any(
            unit.arm == arm and not (brief.banned(unit) or avoided(brief, unit))
            for unit in brief.army.units
        ):
            yield Limit(f"some-{arm}", Selector(arm, arm, names=frozenset({arm})), "min", 1)
