"""One unit's dice against another's saves, with the reason for every number."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...model.names import counted
from ...odds.common.terms import Term
from .tables import term
from .troops import Condition, Troops

ALL = 99  # as a number of re-rolls
NO_SAVE = 7

# A Freshly Raised unit's first showing, by its roll of a die.
TERROR, PANIC, STEADY_NERVE, HEROIC = "terror", "panic", "", "heroic"
NERVES = (TERROR, PANIC, PANIC, STEADY_NERVE, STEADY_NERVE, HEROIC)


class Attack(NamedTuple):
    dice: int
    to_hit: int
    rerolls: int
    save: int
    save_rerolls: int
    # The reasons, for the working.
    dice_notes: tuple[str, ...]
    base_to_hit: int
    hit_terms: Sequence[Term]
    reroll_terms: Sequence[Term]
    morale: int
    save_terms: Sequence[Term]
    save_reroll_terms: Sequence[Term]
    target: str


def total(terms: Iterable[Term]) -> int:
    return sum(each.value for each in terms)


def save_terms(target: Troops, condition: Condition, covered: bool, in_column: bool) -> list[Term]:
    terms = [*target.terms("save")]
    if covered and (target.building or target.cover):
        terms.append(term("saves", "building" if target.building else "cover"))
    if in_column:
        terms.append(term("saves", "column"))
    return terms if condition.shaken else terms + target.terms("save_unshaken")


def attack(
    dice: int,
    dice_notes: Sequence[str],
    base_to_hit: int,
    hit_terms: Sequence[Term],
    reroll_terms: Sequence[Term],
    target: Troops,
    condition: Condition,
    against_save: Sequence[Term],
) -> Attack:
    """A 1 always fails and a 6 always hits. A unit that has a save never loses it."""
    morale = target.unit.profile["morale"]
    save = min(max((morale or NO_SAVE) - total(against_save), 2), 6 if morale else NO_SAVE)
    second_chances = target.terms("reroll_one_save") + (
        [] if condition.casualties else target.terms("reroll_unhurt_save")
    )
    return Attack(
        dice=max(dice, 0),
        to_hit=min(max(base_to_hit - total(hit_terms), 2), 6),
        rerolls=total(reroll_terms),
        save=save,
        save_rerolls=total(second_chances) if save < NO_SAVE else 0,
        dice_notes=tuple(dice_notes),
        base_to_hit=base_to_hit,
        hit_terms=hit_terms,
        reroll_terms=reroll_terms,
        morale=morale,
        save_terms=against_save,
        save_reroll_terms=second_chances,
        target=target.name,
    )


def with_nerve(plain: Attack, nerve: str) -> Attack:
    return plain._replace(to_hit=6) if nerve in (TERROR, PANIC) else plain


def signed(terms: Iterable[Term]) -> list[str]:
    return [f"{value:+d} {name}" for name, value in terms]


def _reasons(*parts: str) -> str:
    return f" ({'; '.join(parts)})" if parts else ""


def _rerolled(terms: Sequence[Term], thing: str, opening: str = "Re-roll") -> list[str]:
    if not terms:
        return []
    number = (
        "every"
        if total(terms) >= ALL
        else "one"
        if total(terms) == 1
        else f"{total(terms)} times a"
    )
    return [f"{opening} {number} {thing} ({', '.join(each.name for each in terms)})"]


def working(attack: Attack) -> tuple[str, ...]:
    to_hit = (
        _reasons(f"{attack.base_to_hit}+", *signed(attack.hit_terms)) if attack.hit_terms else ""
    )
    morale = f"morale {attack.morale}+" if attack.morale else "no morale value"
    enemy = f"the enemy {attack.target}"
    save = (
        f"No save for {enemy}" if attack.save == NO_SAVE else f"Saved on {attack.save}+ by {enemy}"
    )
    return (
        counted(attack.dice, "die", "dice")
        + (_reasons(*attack.dice_notes) if attack.dice_notes[1:] else ""),
        f"Hits on {attack.to_hit}{'+' if attack.to_hit < 6 else ''}{to_hit}",
        *_rerolled(attack.reroll_terms, "miss"),
        f"{save}{_reasons(morale, *signed(attack.save_terms)) if attack.save_terms else ''}",
        *_rerolled(attack.save_reroll_terms, "failed save", "The enemy re-rolls"),
    )
