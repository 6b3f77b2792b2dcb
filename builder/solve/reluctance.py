"""What a player would make further changes to avoid, reckoned in changes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..model.arms import Arm
from ..model.army import Army
from ..model.commanders import BattaliaOption
from ..model.limits import ANY_UNIT, Limit, Piece, Scope, Side
from ..model.units import Unit
from ..muster import Muster, MusteredBattalia
from .drafts import kept_draft
from .layout import Layout, Slot
from .program import Program
from .rows import hold_to
from .sums import Sum, ones

NAME_LOST = 1  # with the last unit that bears it
_PADDING_TAKEN = 1
_NAMED_MAN_UNSEATED = 1
_PERSONA_LOST = 2
_UNIT_SHORT = 2  # in a new battalia, for each after the first
_OPTION_WASTED = 4  # on a battalia that it does nothing for
_BATTALIA_BROKEN_UP = 4  # in a force that can afford it
_ARMS_MIXED = 5  # for each stranger in a battalia

# Units that may come to a battalia, and how many do.
Newcomers = Iterable[tuple[Unit, Sum]]


class ManKept(NamedTuple):
    serves: Sum  # 1 if he is still in the force
    worth: int  # in changes


def to_take(army: Army, ids: Iterable[str]) -> int:
    """For taking these units and options."""
    return 0 if army.doctrine.avoid.isdisjoint(ids) else _PADDING_TAKEN


def to_break_up(battalia: MusteredBattalia, force: Muster) -> int:
    is_over_points = force.limit and force.points > force.limit
    return _BATTALIA_BROKEN_UP if battalia.units and not is_over_points else 0


def named_man(slot: Slot, battalia: MusteredBattalia) -> ManKept | None:
    """One whom the player has named keeps his name in any of the list's own posts."""
    leader = battalia.leader
    if leader.is_general or leader.commander.is_persona:
        return None
    if not (leader.has_own_name and battalia.units):
        return None
    posts = ones(
        leads
        for commander, leads in slot.leaders.items()
        if not (commander.is_general or commander.is_persona)
    )
    return ManKept(posts, _NAMED_MAN_UNSEATED)


def personae(layout: Layout, force: Muster) -> Iterator[ManKept]:
    """A persona is kept if he has any post."""
    leaders = [force.general, *(battalia.leader for battalia in force.battalias)]
    serving = {leader.commander.id for leader in leaders}
    posts = list(layout.free_generals.items())
    for slot in layout.slots:
        posts += slot.leaders.items()
    for persona in force.army.personae:
        his_posts = [holds for commander, holds in posts if commander.id == persona.id]
        if persona.id in serving and his_posts:
            yield ManKept({layout.program.presence(his_posts): 1}, _PERSONA_LOST)


def is_stranger(army: Army, unit: Unit, battalia: MusteredBattalia) -> bool:
    return not kept_draft(army, patterns=(), kept=battalia).suits(unit)


def charge_for_strangers(layout: Layout, battalia: MusteredBattalia, newcomers: Newcomers) -> None:
    """Horse joins horse, and foot and guns join foot."""
    draft = kept_draft(layout.army, patterns=(), kept=battalia)
    for unit, number in newcomers:
        if not draft.suits(unit):
            layout.program.charge(number, _ARMS_MIXED)


def _benefits(option: BattaliaOption, piece: Piece) -> bool:
    return any(grant.to.selects(piece) for grant in option.grants)


def _was_wasted(option: BattaliaOption, battalia: MusteredBattalia | None) -> bool:
    """By the player, whose own affair that is."""
    if not (battalia and option in battalia.options):
        return False
    return not any(_benefits(option, fielded.unit) for fielded in battalia.units)


def charge_for_wasted_options(
    program: Program, slot: Slot, before: MusteredBattalia | None
) -> None:
    """An option goes to a battalia that has units for it to act on."""
    for option, taken in slot.options.items():
        if option.grants and not _was_wasted(option, before):
            gainers = ones(number for unit, number in slot.unit_terms if _benefits(option, unit))
            wasted = program.variable(cost=_OPTION_WASTED)
            program.require({**gainers, wasted: 1, taken: -1}, least=0)


def advised_sizes(limits: Iterable[Limit]) -> Iterator[Limit]:
    """The list's advice on the fewest units in a battalia."""
    for limit in limits:
        is_of_size = (limit.count, limit.scope, limit.side) == (ANY_UNIT, Scope.BATTALIA, Side.MIN)
        if limit.advice and is_of_size:
            yield limit


def charge_for_token_battalias(
    layout: Layout, limits: Iterable[Limit], points: int, new_slots: Sequence[Slot]
) -> None:
    """A new one may be a unit short of the advice, which is better than dropping its troops."""
    for limit in advised_sizes(limits):
        hold_to(layout, replace(limit, amount=limit.amount - 1), points, _UNIT_SHORT, new_slots)


def charge_for_both_arms(program: Program, newcomers: Newcomers) -> None:
    """For a battalia that begins empty, and may be of either."""
    horse: list[int] = []
    foot: list[int] = []
    for unit, number in newcomers:
        arm = horse if unit.arm == Arm.HORSE else foot
        arm.extend(number)
    if horse and foot:
        mixed = program.variable(cost=_ARMS_MIXED)
        arms = ones([program.presence(horse), program.presence(foot)])
        program.require({**arms, mixed: -1}, most=1)
