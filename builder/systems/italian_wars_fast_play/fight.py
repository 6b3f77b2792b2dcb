"""A round of melee, and a fight of as many rounds as it takes."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ...model.names import counted
from ...odds.common.effort import spend
from ...odds.common.roller import Chances, Roller, certain
from ...odds.common.rounds import to_the_finish
from ...odds.common.terms import Term, total
from ..roles import Role
from .tables import figure

_STEPS_A_ROUND = 150


class Side(NamedTuple):
    """What stays the same about a side throughout a fight."""

    name: str
    factor: Term
    modifiers: tuple[Term, ...]
    hits: int  # that break it, with no general

    @property
    def bonus(self) -> int:
        return self.factor.value + total(self.modifiers)

    def breaks_at(self, has_general: bool) -> int:
        if has_general:
            return self.hits + figure("generals", "hits")
        return self.hits


Sides = Mapping[Role, Side]


class Condition(NamedTuple):
    hits: int
    has_general: bool
    is_broken: bool = False


class State(NamedTuple):
    attacker: Condition
    defender: Condition
    has_advantage: bool = False  # the attacker breaks the defender by winning this round

    def of(self, role: Role) -> Condition:
        return self.attacker if role == Role.ATTACKER else self.defender

    @property
    def is_over(self) -> bool:
        return self.attacker.is_broken or self.defender.is_broken

    @property
    def all_hits(self) -> int:
        return self.attacker.hits + self.defender.hits


class Outcome(NamedTuple):
    state: State
    winner: Role | None  # of the last round fought


class _Blow(NamedTuple):
    winner: Role | None
    hits: int


@cache
def _blow(attacker_score: int, defender_score: int) -> _Blow:
    if attacker_score == defender_score:
        return _Blow(None, 0)
    winner = Role.ATTACKER if attacker_score > defender_score else Role.DEFENDER
    lower, higher = sorted((attacker_score, defender_score))
    return _Blow(winner, figure("melee", "double" if higher >= 2 * lower else "win"))


def _roll_text(side: Side, face: int) -> str:
    return f"{side.name} rolls {face}, scoring {face + side.bonus}"


def _blows(roller: Roller, sides: Sides, heading: str) -> dict[_Blow, float]:
    attacker, defender = sides[Role.ATTACKER], sides[Role.DEFENDER]
    attacker_bonus, defender_bonus = attacker.bonus, defender.bonus
    attacker_faces = roller.best_die()
    defender_faces = roller.best_die()
    blows: dict[_Blow, float] = defaultdict(float)
    for attacker_face, attacker_chance in attacker_faces:
        for defender_face, defender_chance in defender_faces:
            blow = _blow(attacker_face + attacker_bonus, defender_face + defender_bonus)
            blows[blow] += attacker_chance * defender_chance
            if roller.is_rolling:
                lines = [_roll_text(attacker, attacker_face), _roll_text(defender, defender_face)]
                if blow.winner is None:
                    lines.append("A tie")
                roller.say(heading, *lines)
    return blows


def _general_survives(roller: Roller, story: list[str]) -> Chances[bool]:
    outcomes = []
    for face, chance in roller.best_die():
        lives = face > figure("generals", "dies")
        outcomes.append((lives, chance))
        if roller.is_rolling:
            fate = "lives" if lives else "dies"
            story.append(f"Rolls {face} for the general: he {fate}")
    return outcomes


def _beaten(
    roller: Roller, side: Side, before: Condition, hits: int, breaks_at_once: bool
) -> dict[Condition, float]:
    """What losing the round leaves of a side."""
    story: list[str] = []
    generals = _general_survives(roller, story) if before.has_general else certain(False)
    hits_taken = before.hits + hits
    conditions: dict[Condition, float] = defaultdict(float)
    for has_general, chance in generals:
        breaks_at = side.breaks_at(has_general)
        is_broken = breaks_at_once or hits_taken >= breaks_at
        conditions[Condition(hits_taken, has_general, is_broken)] += chance
        if roller.is_rolling:
            fate = "Breaks at once" if breaks_at_once else f"Has {hits_taken} of {breaks_at} hits"
            roller.say(f"{side.name} loses, taking {counted(hits, 'hit')}", *story, fate)
    return conditions


def _after(roller: Roller, sides: Sides, state: State, blow: _Blow) -> Chances[State]:
    """The advantage lasts for one round only, so none of these states has it."""
    if blow.winner == Role.ATTACKER:
        side = sides[Role.DEFENDER]
        beaten = _beaten(roller, side, state.defender, blow.hits, state.has_advantage)
        return [(State(state.attacker, loser), chance) for loser, chance in beaten.items()]
    if blow.winner == Role.DEFENDER:
        side = sides[Role.ATTACKER]
        beaten = _beaten(roller, side, state.attacker, blow.hits, breaks_at_once=False)
        return [(State(loser, state.defender), chance) for loser, chance in beaten.items()]
    return certain(State(state.attacker, state.defender))


def fight_round(
    roller: Roller, sides: Sides, state: State, heading: str = "The round"
) -> dict[Outcome, float]:
    spend(_STEPS_A_ROUND)
    outcomes: dict[Outcome, float] = defaultdict(float)
    for blow, blow_chance in _blows(roller, sides, heading).items():
        for next_state, chance in _after(roller, sides, state, blow):
            outcomes[Outcome(next_state, blow.winner)] += blow_chance * chance
    return outcomes


def fight_to_finish(
    roller: Roller, sides: Sides, start: State
) -> tuple[dict[Outcome, float], float]:
    """Each ending with its chance, and the mean number of rounds."""
    if roller.is_rolling:
        outcome = Outcome(start, None)
        rounds = 0
        while not outcome.state.is_over:
            rounds += 1
            (outcome,) = fight_round(roller, sides, outcome.state, f"Round {rounds}")
        return {outcome: 1.0}, rounds

    def one_round(state: State) -> tuple[dict[State, float], dict[Outcome, float]]:
        goes_on: dict[State, float] = defaultdict(float)
        endings = {}
        for outcome, chance in fight_round(roller, sides, state).items():
            if outcome.state.is_over:
                endings[outcome] = chance
            else:
                goes_on[outcome.state] += chance
        return goes_on, endings

    return to_the_finish({start: 1.0}, one_round, lambda state: state.all_hits)
