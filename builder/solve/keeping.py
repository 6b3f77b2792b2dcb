"""What holds a player's force as it was, while the builder adds to it."""

from collections.abc import Iterator, Mapping

from ..model.limits import Limit, Selector
from ..model.standing_limits import commander_selector
from ..muster import Muster, MusteredBattalia
from .changes import alike, has_a_name
from .layout import Layout, Slot
from .program import Sum, added, ones

_NEVER_REPLACED = "and a named man is never replaced unless you take him out yourself"

# A sum of variables that is 0 or 1, and which of those it was in the player's force.
_Fact = tuple[Sum, bool]


def _same_man(force: Muster, battalia: MusteredBattalia) -> Selector:
    leader, army = battalia.leader, force.army
    selector = commander_selector(leader.commander)
    if leader.commander.is_persona and not leader.is_general:
        # He keeps his battalia even if he is made the general.
        return selector
    if leader.is_default and not leader.is_general:
        # The list makes him a commander of whichever arm he has most of.
        selector = selector._replace(names=frozenset({army.own("foot").id, army.own("horse").id}))
    return selector._replace(having=leader.commander.option_ids)


def named_men(force: Muster) -> dict[Limit, MusteredBattalia | None]:
    """A limit that keeps each named man in his post, with the battalia that it is about."""
    limits: dict[Limit, MusteredBattalia | None] = {}
    if has_a_name(force.general):
        post = commander_selector(force.general.commander)._replace(having=frozenset({"general"}))
        says = f"{force.general.name} is your general, {_NEVER_REPLACED}"
        limits[Limit("named-general", post, "min", 1, says=says)] = None
    for battalia in force.battalias:
        if has_a_name(battalia.leader):
            says = f"{battalia.leader.name} leads {battalia.name}, {_NEVER_REPLACED}"
            limit = Limit(
                "named-commander", _same_man(force, battalia), "min", 1, scope="battalia", says=says
            )
            limits[limit] = battalia
    return limits


def _facts(layout: Layout, slot: Slot, battalia: MusteredBattalia) -> Iterator[_Fact]:
    leader = battalia.leader
    if leader.is_general:
        yield (
            ones(leads for commander, leads in slot.leaders.items() if commander.post == "general"),
            True,
        )
    else:
        yield (
            ones(
                leads for commander, leads in slot.leaders.items() if commander is leader.commander
            ),
            True,
        )
    for choice, taken in slot.options.items():
        yield {taken: 1}, choice in battalia.options
    for fielded in battalia.units:
        for option, givers in layout.grants_to(slot, fielded.chosen):
            if not alike(fielded.chosen, fielded.chosen.taking([option])):
                yield {layout.program.presence(givers): 1}, option.id in fielded.unit.option_ids


def count_changes(layout: Layout, force: Muster, kept: Mapping[Slot, MusteredBattalia]) -> Sum:
    """How many things differ from the force: its general, commanders, options, and what those impose on units."""
    general = force.general.commander
    facts: list[_Fact] = [
        (ones(serves for commander, serves in layout.generals if commander.id == general.id), True)
    ]
    for slot, battalia in kept.items():
        facts += _facts(layout, slot, battalia)
    differences = added(*((-1 if was_so else 1, total) for total, was_so in facts))
    changes = layout.program.variable(len(facts))
    were_so = sum(was_so for _, was_so in facts)
    layout.program.require({**differences, changes: -1}, -were_so, -were_so)
    return {changes: 1}
