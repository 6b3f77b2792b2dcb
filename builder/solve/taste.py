"""What makes a legal force a good one: what the builder shuns, and the cost of each blemish."""

from ..model.doctrine import Pattern
from ..model.units import Unit
from .brief import Brief
from .loadouts import weakens

# Costs, against 1 for a point left unspent. Only their order and rough ratios matter.
POINT_UNSPENT = 1
POINT_UNSPENT_IN_SHORT_FORCE = 5  # in one that cannot come near its limit
OPTION_MISSED = 8
OPTION_ADDED = 12
OPTION_WEAKENING = 55
UNIT_MOVED = 40
UNIT_OUT_OF_PATTERN = 40
LEADER_CHANGED = 60
BATTALIA_ADDED = 60
AUXILIARY_TOO_MANY = 130
BACKBONE_MISSED = 250
ADVICE_IGNORED = 250  # above a large army's tolerance, or the King may go without his Guard
UNIT_OF_OTHER_ARM = 300
SHAPE_BROKEN = 600
AVOIDED = 2000

# A force will do if it is within this cost, for each battalia, of the best.
TOLERANCE = 12
FEWEST_BATTALIAS_FOR_TOLERANCE = 2


def _is_resized(unit: Unit) -> bool:
    """Whether an option changes the number of its miniatures."""
    rule_ids = {rule.id for option in unit.taken for rule in option.rules}
    return not rule_ids.isdisjoint(unit.type.models)


def _is_asked_core(brief: Brief, unit: Unit) -> bool:
    """Whether the player asked for it, and the list has a pattern of battalia made of it."""
    core_ids = {core.id for pattern in brief.army.doctrine.patterns for core in pattern.core}
    return unit.id in core_ids and brief.asked_for(unit)


def avoided(brief: Brief, unit: Unit, owned_is_welcome: bool = False) -> bool:
    """Whether it is padding, or a size of unit that the player's collection was not counted in."""
    if brief.owned is not None and _is_resized(unit):
        return True
    padding = brief.army.doctrine.avoid
    if unit.id in padding and not owned_is_welcome and not _is_asked_core(brief, unit):
        return True
    return not padding.isdisjoint(unit.option_ids)


def is_welcome(brief: Brief, unit: Unit) -> bool:
    return not (brief.banned(unit) or avoided(brief, unit))


def options_cost(unit: Unit) -> int:
    return sum(OPTION_WEAKENING if weakens(option) else OPTION_ADDED for option in unit.taken)


def usable_patterns(brief: Brief) -> list[Pattern]:
    """The list's patterns, less whatever may not be fielded, and any of avoided units unasked."""
    shunned = brief.army.doctrine.avoid
    patterns = []
    for pattern in brief.army.doctrine.patterns:
        core = {unit: number for unit, number in pattern.core.items() if not brief.banned(unit)}
        extras = tuple(unit for unit in pattern.extras if not brief.banned(unit))
        if any(unit.id not in shunned or brief.asked_for(unit) for unit in core):
            patterns.append(pattern._replace(core=core, extras=extras))
    return patterns
