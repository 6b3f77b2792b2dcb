"""What a force loses with its units: a name that the player gave, or a regiment's balance."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.army import Army
from ..model.names import name_key
from ..muster import Fielded
from . import disturbance, reluctance
from .program import Program
from .sums import Sum, added, ones
from .wings import USUAL_WINGS, wings_by_block


class Loss(NamedTuple):
    """How many units of an entry leave their battalia."""

    fielded: Fielded
    dropped: Sum
    moved: Sum


def _by_name(losses: Iterable[Loss]) -> Iterable[list[Loss]]:
    """A block is known by its colours, and its wings by the name that is written on them."""
    named: dict[str, list[Loss]] = {}
    for loss in losses:
        if loss.fielded.name:
            named.setdefault(name_key(loss.fielded.name), []).append(loss)
    return named.values()


def _strength(losses: Iterable[Loss]) -> int:
    return sum(loss.fielded.number for loss in losses)


def _leaving(losses: Iterable[Loss]) -> Sum:
    return ones(variable for loss in losses for variable in (*loss.dropped, *loss.moved))


def charge_for_names(program: Program, losses: Iterable[Loss]) -> None:
    """A name that the player wrote is lost only with the last unit that bears it."""
    for bearers in _by_name(losses):
        if any(loss.fielded.entry.name for loss in bearers):
            lost = program.variable(cost=reluctance.NAME_LOST)
            dropped = added(*((1, loss.dropped) for loss in bearers))
            program.require({**dropped, lost: -1}, most=_strength(bearers) - 1)


def regiments_weakened(program: Program, army: Army, losses: Sequence[Loss]) -> Iterator[Sum]:
    """The disturbance to each regiment of losing its wings, or its block."""
    wings_of = wings_by_block(army.doctrine)
    wing_ids = frozenset[str]().union(*wings_of.values())
    for regiment in _by_name(losses):
        blocks = [loss for loss in regiment if loss.fielded.unit.id in wings_of]
        wings = [loss for loss in regiment if loss.fielded.unit.id in wing_ids]
        if blocks and wings:
            yield _thinning(program, wings, usual=USUAL_WINGS * _strength(blocks))
            yield added((disturbance.BLOCK_LOST, _leaving(blocks)))


def _thinning(program: Program, wings: Sequence[Loss], usual: int) -> Sum:
    # A variable for each wing, which is 1 if it leaves. The solver takes the cheapest first.
    amounts = {
        program.variable(): disturbance.of_losing_a_wing(surplus=strength - usual)
        for strength in range(1, _strength(wings) + 1)
    }
    program.require_exactly(added((1, _leaving(wings)), (-1, ones(amounts))), 0)
    moved = added(*((1, loss.moved) for loss in wings))
    # A spare wing is let off the charge for its name, which one that moves has not paid.
    return added((1, amounts), (disturbance.NAMED_UNIT_DROPPED, moved))
