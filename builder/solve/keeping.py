"""What holds a player's force as it was, while the builder adds to it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..model.army import Army
from ..model.limits import Limit, Post, Scope, Selector, Side
from ..muster import Leader, Muster, MusteredBattalia
from .changes import alike, has_a_name
from .layout import Layout, Slot
from .sums import Sum, added, ones

_NEVER_REPLACED = "and a named man is never replaced unless you take him out yourself"


class _Fact(NamedTuple):
    """Something that is so or not, such as that a battalia has an option."""

    is_so: Sum  # 1 or 0
    was_so: bool  # in the player's force


def _same_man(army: Army, leader: Leader) -> Selector:
    """Selects whoever counts as this leader of a battalia."""
    commander = leader.commander
    if commander.is_persona and not leader.is_general:
        # He keeps his battalia even if he is made the general.
        return commander.selector()
    selector = commander.selector(commander.post)
    if leader.is_default and not leader.is_general:
        # The list makes him a commander of whichever arm he has most of.
        either_arm = frozenset(usual.id for usual in army.usual_commanders)
        return selector._replace(names=either_arm)
    return selector


def named_men(force: Muster) -> dict[Limit, MusteredBattalia | None]:
    """A limit that keeps each named man in his post, with the battalia that it is about."""
    limits: dict[Limit, MusteredBattalia | None] = {}
    if has_a_name(force.general):
        general = force.general.commander.selector(Post.GENERAL)
        says = f"{force.general.name} is your general, {_NEVER_REPLACED}"
        limits[Limit("named-general", general, Side.MIN, 1, says=says)] = None
    for battalia in force.battalias:
        if has_a_name(battalia.leader):
            leader = _same_man(force.army, battalia.leader)
            says = f"{battalia.leader.name} leads {battalia.name}, {_NEVER_REPLACED}"
            limit = Limit("named-commander", leader, Side.MIN, 1, scope=Scope.BATTALIA, says=says)
            limits[limit] = battalia
    return limits


def _still_leads(slot: Slot, leader: Leader) -> Sum:
    if leader.is_general:
        return ones(leads for _, leads in slot.generals)
    return ones(leads for commander, leads in slot.leaders.items() if commander is leader.commander)


def _battalia_facts(layout: Layout, slot: Slot, battalia: MusteredBattalia) -> Iterator[_Fact]:
    yield _Fact(_still_leads(slot, battalia.leader), was_so=True)
    for choice, taken in slot.options.items():
        yield _Fact({taken: 1}, was_so=choice in battalia.options)
    for fielded in battalia.units:
        for option, givers in layout.impositions(slot, fielded.chosen):
            if not alike(fielded.chosen, fielded.chosen.taking([option])):
                is_imposed = layout.program.presence(givers)
                yield _Fact({is_imposed: 1}, was_so=option.id in fielded.unit.option_ids)


def count_changes(layout: Layout, force: Muster, kept: Mapping[Slot, MusteredBattalia]) -> Sum:
    """How many things differ from the force: general, commanders, options, and what they impose."""
    general_id = force.general.commander.id
    still_general = ones(serves for general, serves in layout.generals if general.id == general_id)
    facts = [_Fact(still_general, was_so=True)]
    for slot, battalia in kept.items():
        facts += _battalia_facts(layout, slot, battalia)

    # A fact that was so has changed by `1 - is_so`, and any other by `is_so`.
    signed = [(-1 if fact.was_so else 1, fact.is_so) for fact in facts]
    were_so = len([fact for fact in facts if fact.was_so])
    changes = layout.program.variable(len(facts))
    layout.program.require_exactly({**added(*signed), changes: -1}, -were_so)
    return {changes: 1}
