"""What the list's doctrine asks of one force: enough of its backbone, and few of its auxiliaries.

These are wishes. A sketch tries to meet them, and a search pays for missing them but never fails.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ..files.lists.selectors import qualified, unit_selector
from ..model.arms import Arm
from ..model.doctrine import QUOTA_POINTS, Quota
from ..model.limits import WHOLE_IN_PERCENT, Holding, Limit, Scope, Side
from ..model.units import Option, Unit
from . import habits
from .brief import Brief
from .loadouts import weakens
from .staff import Staff
from .taste import is_welcome


class Need(NamedTuple):
    """So many units in all, of any of these."""

    units: tuple[Unit, ...]
    limit: Limit

    def lacking(self, holdings: Sequence[Holding]) -> int:
        return max(0, self.limit.amount - self.limit.figure(holdings))


def _style_factor(brief: Brief, quota: Quota) -> float:
    """The share of the points that the style gives to the quota's arm, against the usual share."""
    usual = brief.army.doctrine.horse
    change = habits.HORSE_BY_STYLE[brief.style]
    if quota.units[0].arm != Arm.HORSE:
        usual, change = WHOLE_IN_PERCENT - usual, -change
    return max(usual + change, 0) / max(usual, 1)


def _number_needed(brief: Brief, quota: Quota) -> int:
    number = quota.number * brief.points / QUOTA_POINTS
    return max(1, round(number * min(_style_factor(brief, quota), 1)))


def _applies(brief: Brief, staff: Staff, quota: Quota) -> bool:
    if quota.persona:
        return staff.provides(quota.persona)
    return brief.points >= habits.FEWEST_POINTS_FOR_BACKBONE


def backbone_needs(brief: Brief, staff: Staff) -> list[Need]:
    """The backbone, at this size of game, as far as the limits and the player allow it."""
    if not brief.follows_quotas:
        return []
    needs = []
    for quota in brief.army.doctrine.backbone:
        if not _applies(brief, staff, quota):
            continue
        units = [unit for unit in quota.units if staff.provides(unit.needs)]
        units = [unit for unit in units if is_welcome(brief, unit)]
        if units:
            number = min(_number_needed(brief, quota), sum(map(brief.most_allowed, units)))
            limit = Limit(
                "backbone", unit_selector(*units), Side.MIN, number, persona=quota.persona
            )
            needs.append(Need(tuple(units), limit))
    return needs


def with_their_men(needs: Iterable[Need], staff: Staff) -> Iterator[Limit]:
    """A persona who leads a battalia has some of his own troops in it."""
    for need in needs:
        for persona in (staff.general, *staff.commanders):
            if persona.id == need.limit.persona and need.units[0].arm in persona.arms:
                he_leads = persona.selector()
                troops = need.limit.count
                yield Limit("his-men", troops, Side.MIN, 1, scope=Scope.BATTALIA, when=he_leads)


def auxiliary_limits(brief: Brief) -> list[Limit]:
    """A player who builds from his collection fields what he has."""
    if not brief.follows_quotas or brief.owned is not None:
        return []
    thousands = max(brief.points / QUOTA_POINTS, 1)
    limits = list(one_drill(brief))
    for quota in brief.army.doctrine.auxiliaries:
        most = ceil(quota.number * thousands * max(_style_factor(brief, quota), 1))
        limits.append(Limit("auxiliaries", unit_selector(*quota.units), Side.MAX, most))
    return limits


def drills_of(unit: Unit) -> list[Option]:
    """Its ways of fighting, such as Galloper: rules that make it cheaper, but no weaker."""
    if unit.arm != Arm.HORSE:
        return []
    cheaper = [option for option in unit.options if option.points < 0]
    return [option for option in cheaper if option.rules and not weakens(option)]


def one_drill(brief: Brief) -> Iterator[Limit]:
    """An army's horse of one kind all fight in one way."""
    for unit in brief.army.units:
        for drill in drills_of(unit):
            drilled = qualified(unit_selector(unit), having=[drill])
            others = qualified(unit_selector(unit), lacking=[drill])
            yield Limit("one-drill", drilled, Side.MAX, 0, when=others)
