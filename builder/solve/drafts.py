"""A draft: one battalia of a sketch, in pencil."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil

from ..model.arms import Arm
from ..model.army import Army
from ..model.commanders import Commander
from ..model.doctrine import Pattern
from ..model.limits import Limit, Measure, Scope, Side
from ..model.units import Unit
from ..muster import MusteredBattalia

# A minimum that counts neither units nor battalias is given a spare for each so many points.
_POINTS_A_SPARE = 200

# More would make a program too large to solve in time.
_MOST_SPARES = 200


@dataclass(eq=False)
class Draft:
    arm: Arm  # horse or foot
    pattern: Pattern | None
    leader: Commander
    kept: MusteredBattalia | None = None  # the player's battalia that it starts from
    units: Counter[Unit] = field(default_factory=Counter)
    # The loadout that it favours for each of the list's units.
    favourites: dict[Unit, Unit] = field(default_factory=dict)

    @property
    def points(self) -> int:
        """The general is paid for by the army, even where he leads it."""
        points = points_of(self.units.items())
        if self.leader.is_general:
            return points
        return points + self.leader.points

    @property
    def size(self) -> int:
        return self.units.total()

    @property
    def holding(self) -> list[tuple[Unit, int]]:
        return list(self.units.items())

    @property
    def is_spare(self) -> bool:
        return not (self.units or self.kept)

    def number_of_arm(self, arm: Arm) -> int:
        return sum(number for unit, number in self.units.items() if unit.arm == arm)

    def suits(self, unit: Unit) -> bool:
        """Whether the unit is of its arm. Guns count as foot."""
        return (unit.arm == Arm.HORSE) == (self.arm == Arm.HORSE)


def points_of(units: Iterable[tuple[Unit, int]]) -> int:
    return sum(unit.points * number for unit, number in units)


def number_of_entry(units: Iterable[tuple[Unit, int]], unit_id: str) -> int:
    """How many are of this entry of the list, whatever their options."""
    return sum(number for unit, number in units if unit.id == unit_id)


def main_arm(units: Iterable[tuple[Unit, int]]) -> Arm:
    """Horse if they outnumber all the rest, and otherwise foot."""
    horse = others = 0
    for unit, number in units:
        if unit.arm == Arm.HORSE:
            horse += number
        else:
            others += number
    return Arm.HORSE if horse > others else Arm.FOOT


def has_chief_unit(pattern: Pattern, units: Iterable[tuple[Unit, int]]) -> bool:
    """Whether they include the first unit of the pattern, for which it is named."""
    chief_unit = pattern.chief
    return number_of_entry(units, chief_unit.id) > 0


def _nearest_pattern(patterns: Sequence[Pattern], arm: Arm, unit_ids: set[str]) -> Pattern | None:
    def likeness(pattern: Pattern) -> tuple[int, int]:
        shared = [unit for unit in pattern.core if unit.id in unit_ids]
        return len(shared), pattern.weight

    return max((pattern for pattern in patterns if pattern.arm == arm), key=likeness, default=None)


def kept_draft(army: Army, patterns: Sequence[Pattern], kept: MusteredBattalia) -> Draft:
    """The player's battalia, with the pattern that it is most like."""
    units: Counter[Unit] = Counter()
    for fielded in kept.units:
        if not fielded.included:
            units[fielded.chosen] += fielded.number
    leader = kept.leader.commander
    fitting_leader = army.default_commander(kept.troops) if kept.units else leader
    arms = fitting_leader.arms
    arm = arms[0] if len(arms) == 1 else main_arm(units.items())
    pattern = _nearest_pattern(patterns, arm, {fielded.chosen.id for fielded in kept.units})
    return Draft(arm, pattern, leader, kept, units)


def spare_drafts(army: Army, *, foot: int, horse: int) -> list[Draft]:
    """Empty battalias, which the solver may raise or leave."""
    arms = [Arm.FOOT] * foot + [Arm.HORSE] * horse
    return [Draft(arm, None, army.own(arm)) for arm in arms]


def _always_demands(limit: Limit) -> bool:
    if limit.advice or limit.when or limit.per or limit.persona:
        return False
    return limit.side == Side.MIN and limit.scope == Scope.ARMY


def battalias_demanded(limits: Iterable[Limit], points: int) -> int:
    """Enough spare battalias to meet every army-wide minimum, even at one unit to a battalia."""
    spares = 1
    for limit in filter(_always_demands, limits):
        if limit.measure in (Measure.UNITS, Measure.BATTALIAS):
            spares += limit.coefficients(points).constant
        else:
            spares += ceil(points / _POINTS_A_SPARE)
    return min(spares, _MOST_SPARES)
