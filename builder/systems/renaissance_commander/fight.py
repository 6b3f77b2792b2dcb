"""A charge, from the shots at contact to the end of one round."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...odds.common.effort import spend
from ..roles import Role
from .attack import Attack
from .charge import Charge
from .combat import Side, blows, supports
from .protection import Protection
from .rolls import NotingRoller, suffered, throw
from .tables import figure
from .troops import Troops

_STEPS_A_LOSS = 40
_STEPS_A_VERDICT = 4


class Outcome(NamedTuple):
    attacker_hits: int  # suffered
    defender_hits: int
    winner: Role | None
    retreat: int  # of the loser, in cm

    def hits_on(self, role: Role) -> int:
        return self.attacker_hits if role == Role.ATTACKER else self.defender_hits


class _Contact(NamedTuple):
    """The two sides once the shooting is over."""

    attacker: Side
    defender: Side
    chance: float


class _Loss(NamedTuple):
    """One way in which the round may go for a side."""

    hits: int  # from shooting and combat together
    is_destroyed: bool
    supports: int  # that it has left
    chance: float


def _contacts(roller: NotingRoller, charge: Charge) -> Iterator[_Contact]:
    target = charge.defender.troops
    closing_fire = suffered(roller, charge.closing_shots, charge.attacker.troops.hits_left)
    for attacker_hits, attacker_chance in closing_fire:
        attacker = charge.attacker.after(attacker_hits)
        pistols = charge.shots_on_contact(attacker.troops)
        for defender_hits, defender_chance in suffered(roller, pistols, target.hits_left):
            six = throw(roller, "Confusion, on a 6", defender_hits).chance_of_six
            for confused, share in ((target.confused, 1 - six), (True, six)):
                if share:
                    troops = replace(target.after(defender_hits), confused=confused)
                    defender = charge.defender._replace(troops=troops)
                    yield _Contact(attacker, defender, attacker_chance * defender_chance * share)


def _losses(
    roller: NotingRoller, side: Side, attacks: list[Attack], before: Troops, enemy: Troops
) -> list[_Loss]:
    """`before` is the side's troops as they were before the shooting."""
    losses = []
    for hits, chance in suffered(roller, attacks, side.troops.hits_left):
        after = side.after(hits)
        all_hits = after.troops.hits_taken - before.hits_taken
        is_destroyed = not after.troops.hits_left
        supports_left = 0 if is_destroyed else supports(after, enemy)
        losses.append(_Loss(all_hits, is_destroyed, supports_left, chance))
    return losses


def _retreat(loser: Side, margin: int) -> int:
    distance = margin * figure("result", "retreat")
    if loser.troops.has("steadfast"):
        distance += figure("result", "steadfast")
    return max(distance, 0)


def _verdict(charge: Charge, attacker: _Loss, defender: _Loss) -> tuple[Role | None, int]:
    """The winner, and how far the loser retreats."""
    if attacker.is_destroyed and defender.is_destroyed:
        return None, 0
    if attacker.is_destroyed:
        return Role.DEFENDER, 0
    if defender.is_destroyed:
        return Role.ATTACKER, 0
    margin = (defender.hits + attacker.supports) - (attacker.hits + defender.supports)
    if margin > 0:
        return Role.ATTACKER, _retreat(charge.defender, margin)
    if margin < 0:
        return Role.DEFENDER, _retreat(charge.attacker, -margin)
    return None, 0


def fight(roller: NotingRoller, charge: Charge) -> dict[Outcome, float]:
    outcomes: dict[Outcome, float] = defaultdict(float)
    fresh_attacker, fresh_defender = charge.attacker.troops, charge.defender.troops
    for attacker, defender, chance in _contacts(roller, charge):
        on_defender, on_attacker = [], []
        if attacker.troops.hits_left and defender.troops.hits_left:
            protection = charge.protection(attacker.troops, defender.troops)
            on_defender.append(blows(attacker, defender, protection))
            on_attacker.append(blows(defender, attacker, Protection.OPEN))
        defender_losses = _losses(roller, defender, on_defender, fresh_defender, fresh_attacker)
        attacker_losses = _losses(roller, attacker, on_attacker, fresh_attacker, fresh_defender)

        spend(_STEPS_A_LOSS * (len(attacker_losses) + len(defender_losses)))
        spend(_STEPS_A_VERDICT * len(attacker_losses) * len(defender_losses))
        for attacker_loss in attacker_losses:
            for defender_loss in defender_losses:
                winner, retreat = _verdict(charge, attacker_loss, defender_loss)
                outcome = Outcome(attacker_loss.hits, defender_loss.hits, winner, retreat)
                outcomes[outcome] += chance * attacker_loss.chance * defender_loss.chance
    return outcomes
