"""The volley that some horse fires just before contact, under the cavalry amendments."""

from collections.abc import Iterator

from .attacks import Attack
from .fight import State
from .luck import Luck
from .shooting import Shot, struck, volley
from .troops import Condition, Troops


def pistol_volley(
    shooter: Troops, own: Condition, target: Troops, theirs: Condition
) -> tuple[Shot, Attack]:
    shot = Shot(shooter, 0, closing=True)
    return shot, volley(shot, own.unsteady, target, theirs)


def after_pistols(
    luck: Luck, sides: tuple[Troops, Troops], firing: tuple[bool, bool], state: State
) -> Iterator[tuple[State, float]]:
    """Both fire at once, and nobody tests."""
    outcomes = []
    for target in (0, 1):
        shooter, condition = 1 - target, state.conditions[target]
        if firing[shooter]:
            shot, dice = pistol_volley(
                sides[shooter], state.conditions[shooter], sides[target], condition
            )
            outcomes.append(
                [
                    (after, chance)
                    for after, _, chance in struck(luck, shot, dice, sides[target], condition)
                ]
            )
        else:
            outcomes.append([(condition, 1.0)])
    for ours, our_chance in outcomes[0]:
        for theirs, their_chance in outcomes[1]:
            yield state._replace(conditions=(ours, theirs)), our_chance * their_chance
