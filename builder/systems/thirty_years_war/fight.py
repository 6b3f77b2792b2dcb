"""A charge, from the fire on the way in to the results tables."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ...odds.common.effort import spend
from .charge import EVADE, Charge
from .luck import Hits, Luck, Strength
from .tables import DISORDER, ROUTED, figure, result

STOPPED = "stopped by fire"
EVADED = "retreats, to rally next turn"
DESTROYED = "destroyed"
_STEPS_A_MELEE, _STEPS_A_PAIR = 300, 10


class Fate(NamedTuple):
    losses: int = 0
    words: str = ""
    pistolled: bool = False

    @property
    def broken(self) -> bool:
        return self.words in (ROUTED, DESTROYED)

    @property
    def disordered(self) -> bool:
        return not self.broken and (
            self.pistolled or DISORDER in self.words or self.words == EVADED
        )


class Ending(NamedTuple):
    winner: int | None
    fates: tuple[Fate, ...]


Endings = Iterator[tuple[Ending, float]]


def _beaten(
    luck: Luck, charge: Charge, winner: int, fates: tuple[Fate, ...], was_stronger: bool
) -> Endings:
    victor, loser = charge.sides[winner], charge.sides[1 - winner]
    for difference, chance in luck.difference():
        killed, wounded, words = result(loser.kind, difference, not victor.mounted)
        if charge.told("defender-routed"):
            words = ROUTED
        costly = was_stronger or (loser.kind in ("pikes", "heavy") and words != ROUTED)
        luck.say(charge.heading(1 - winner), f"{killed} killed and {wounded} wounded")
        won, lost = fates[winner], fates[1 - winner]
        won = won._replace(losses=won.losses + costly * int(figure("results", "victor")))
        lost = lost._replace(losses=lost.losses + killed + wounded, words=words)
        yield Ending(winner, (lost, won) if winner else (won, lost)), chance


def _melee(luck: Luck, charge: Charge, fates: tuple[Fate, ...], first: bool = True) -> Endings:
    strengths: list[Strength] = []
    hits = [fate.losses for fate in fates]
    for side, fate in enumerate(fates):
        strengths.append(charge.strength(side, hits, fate.pistolled, first))
        if first:
            luck.say(charge.heading(side), *charge.working(side, hits, fate.pistolled))
    spend(_STEPS_A_MELEE + _STEPS_A_PAIR * strengths[0].dice * strengths[1].dice)
    for winner, chance in luck.contest(strengths[0], strengths[1], refight=not first):
        if winner is not None:
            endings = _beaten(
                luck, charge, winner, fates, strengths[1 - winner].value > strengths[winner].value
            )
        elif charge.told("to-finish"):
            endings = _melee(luck, charge, fates, first=False)
        else:
            endings = iter([(Ending(None, fates), 1.0)])
        yield from ((ending, chance * each) for ending, each in endings)


def _after_fire(luck: Luck, charge: Charge, ours: Hits, theirs: Hits) -> Endings:
    attacker = Fate(theirs.number, pistolled=theirs.six and charge.can_disorder(1))
    defender = Fate(ours.number, pistolled=ours.six and charge.can_disorder(0))
    stopped = theirs.six and charge.defender.mixed
    standing = [
        side
        for side, fate in enumerate((attacker, defender))
        if fate.losses < charge.sides[side].figures
    ]
    if charge.response == EVADE:
        yield Ending(None, (attacker, Fate(words=EVADED))), 1.0
    elif stopped:
        luck.say("The charge is stopped", "One of the hits falls on an officer")
        # The volley's disorder lasts only for a melee, and there is none.
        yield Ending(None, (attacker._replace(words=STOPPED), Fate(defender.losses))), 1.0
    elif len(standing) < 2:
        yield Ending(standing[0] if standing else None, (attacker, defender)), 1.0
    else:
        yield from _melee(luck, charge, (attacker, defender))


def _endings(luck: Luck, charge: Charge) -> Endings:
    if charge.overrun:
        luck.say(charge.heading(1), "Routs without a fight")
        yield Ending(0, (Fate(), Fate(int(figure("contact", "overrun")), ROUTED))), 1.0
    elif charge.told("defender-routed"):
        yield from _beaten(luck, charge, 0, (Fate(), Fate()), was_stronger=False)
    else:
        volleys = (
            luck.volley(f"Fire of {charge.heading(side)}", charge.volley(side)) for side in (0, 1)
        )
        for (ours, one), (theirs, other) in product(*volleys):
            yield from (
                (ending, one * other * each)
                for ending, each in _after_fire(luck, charge, ours, theirs)
            )


def _within(fate: Fate, figures: int) -> Fate:
    """A unit is gone with the last of its rank and file. The officer who falls to a stopping volley is not of them."""
    most = figures + (fate.words == STOPPED)
    return Fate(most, DESTROYED) if fate.losses >= most else fate


def fight(luck: Luck, charge: Charge) -> dict[Ending, float]:
    endings: dict[Ending, float] = {}
    figures = [each.figures for each in charge.sides]
    for (winner, fates), chance in _endings(luck, charge):
        ending = Ending(winner, tuple(map(_within, fates, figures)))
        endings[ending] = endings.get(ending, 0) + chance
    return endings
