"""One unit's dice against another's saves, with the reason for every number."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ...model.names import counted
from ...model.reference import needing
from ...odds.common.terms import Term, signed, total
from .tables import term
from .troops import Condition, Troops

ALL = 99  # as a number of re-rolls
NO_SAVE = 7
_EASIEST_SCORE = 2  # a 1 always fails
_HARDEST_SCORE = 6  # a 6 always succeeds


class Nerve(StrEnum):
    """A Freshly Raised unit's first showing."""

    TERROR = "terror"
    PANIC = "panic"
    USUAL = ""
    HEROIC = "heroic"


HEROIC_DIE = Term("Freshly Raised", 1)


class Dice(NamedTuple):
    number: int
    notes: Sequence[str]  # the first is the profile's value, and the rest are changes to it


class Aim(NamedTuple):
    usual_score: int
    modifiers: Sequence[Term]
    rerolls: Sequence[Term]


class Defence(NamedTuple):
    name: str
    morale: int
    modifiers: Sequence[Term]
    rerolls: Sequence[Term]


class Throw(NamedTuple):
    """All that the odds of an attack depend on."""

    dice: int
    to_hit: int
    rerolls: int
    save: int
    save_rerolls: int


class Attack(NamedTuple):
    throw: Throw
    # The reasons, for the working.
    dice: Dice
    aim: Aim
    defence: Defence


def save_terms(target: Troops, condition: Condition, covered: bool, in_column: bool) -> list[Term]:
    terms = target.terms("save")
    if covered and target.building:
        terms.append(term("saves", "building"))
    elif covered and target.cover:
        terms.append(term("saves", "cover"))
    if in_column:
        terms.append(term("saves", "column"))
    if not condition.shaken:
        terms += target.terms("save_unshaken")
    return terms


def defence_of(target: Troops, condition: Condition, modifiers: Sequence[Term]) -> Defence:
    rerolls = target.terms("reroll_one_save")
    if not condition.casualties:
        rerolls += target.terms("reroll_unhurt_save")
    return Defence(target.name, target.profile.morale, modifiers, rerolls)


def _on_a_die(score: int) -> int:
    return min(max(score, _EASIEST_SCORE), _HARDEST_SCORE)


def _save(defence: Defence) -> int:
    """A unit that has a save never loses it, and one that has none may gain one."""
    bonus = total(defence.modifiers)
    if defence.morale:
        return _on_a_die(defence.morale - bonus)
    return _on_a_die(NO_SAVE - bonus) if bonus > 0 else NO_SAVE


def attack_with(dice: Dice, aim: Aim, defence: Defence, nerve: Nerve) -> Attack:
    to_hit = _on_a_die(aim.usual_score - total(aim.modifiers))
    if nerve in (Nerve.TERROR, Nerve.PANIC):
        to_hit = _HARDEST_SCORE
    save = _save(defence)
    throw = Throw(
        dice=max(dice.number, 0),
        to_hit=to_hit,
        rerolls=total(aim.rerolls),
        save=save,
        save_rerolls=total(defence.rerolls) if save < NO_SAVE else 0,
    )
    return Attack(throw, dice, aim, defence)


def explained(text: str, start: str, changes: Sequence[str]) -> str:
    """The text and, if anything changed its figure, the reckoning in brackets."""
    if not changes:
        return text
    reckoning = "; ".join((start, *changes))
    return f"{text} ({reckoning})"


def _reroll_line(opening: str, terms: Sequence[Term], thing: str) -> str:
    number = total(terms)
    rules = ", ".join(reroll.name for reroll in terms)
    if number >= ALL:
        return f"{opening} every {thing} ({rules})"
    if number == 1:
        return f"{opening} one {thing} ({rules})"
    return f"{opening} {number} times a {thing} ({rules})"


def _save_line(save: int, defence: Defence) -> str:
    if save == NO_SAVE:
        text = f"No save for the enemy {defence.name}"
    else:
        text = f"Saved on {save}+ by the enemy {defence.name}"
    morale = f"morale {defence.morale}+" if defence.morale else "no morale value"
    return explained(text, morale, signed(defence.modifiers))


def working(attack: Attack) -> tuple[str, ...]:
    throw, dice, aim, defence = attack
    usual_dice, *changes = dice.notes
    lines = [
        explained(counted(throw.dice, "die", "dice"), usual_dice, changes),
        explained(f"Hits on {needing(throw.to_hit)}", f"{aim.usual_score}+", signed(aim.modifiers)),
    ]
    if aim.rerolls:
        lines.append(_reroll_line("Re-roll", aim.rerolls, "miss"))
    lines.append(_save_line(throw.save, defence))
    if defence.rerolls:
        lines.append(_reroll_line("The enemy re-rolls", defence.rerolls, "failed save"))
    return tuple(lines)
