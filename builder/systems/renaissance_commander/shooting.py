"""The dice that a unit shoots with."""

from collections import Counter

from ...model.names import counted
from ...model.rules import Weapon
from ...odds.common.terms import Term
from .luck import NO_SAVE, Attack
from .tables import effect, figure, term
from .troops import PROTECTION, Troops


def _shots(shooter: Troops) -> dict[Weapon, tuple[int, list[str]]]:
    able = [*shooter.rank(1), *(each for each in shooter.stands if each.kind != "core")]
    second = [each.weapon for each in shooter.rank(2)]
    each_stand = effect(shooter.unit, "shots") or 1
    found = {}
    for weapon, stands in Counter(each.weapon for each in able if each.weapon).items():
        behind, terms = second.count(weapon) * each_stand, []
        if behind and shooter.has("caracole"):
            terms = [Term("Reiters' second rank", behind)]
        elif behind and shooter.has("bayonets") and not shooter.confused:
            terms = [Term("Half the second rank", behind // 2)]
        reasons = [
            f"{counted(stands, 'stand')} with {counted(each_stand, 'shot')} each",
            *map(str, terms),
        ]
        found[weapon] = (stands * each_stand + sum(each.value for each in terms), reasons)
    return found


def _save(weapon: Weapon, shooter: Troops, target: Troops) -> tuple[int, list[str]]:
    armour = target.unit.profile["armour"]
    if not armour:
        return NO_SAVE, []
    if "artillery" in weapon.traits:
        return NO_SAVE, ["The enemy's armour is no use against artillery"]
    if "firearm" not in weapon.traits:
        return armour, []
    loose = "attached" in weapon.traits or shooter.has("skirmishers") or target.has("skirmishers")
    worse = term("armour", "deep" if len(target.ranks) > 1 and not loose else "firearms")
    return min(armour - worse.value, NO_SAVE), [f"The enemy's armour {armour}+: {worse}"]


def volleys(
    shooter: Troops,
    target: Troops,
    level: int = 0,
    distance: float | None = None,
    flank: bool = False,
) -> list[Attack]:
    """One for each of its weapons that can shoot. With no distance, the shot is part of a charge."""
    to_hit, hindered = figure("to-hit", PROTECTION[level]), []
    if level:
        hindered.append(f"The target is {PROTECTION[level]}")
    if shooter.confused:
        to_hit -= figure("to-hit", "confused")
        hindered.append(str(term("to-hit", "confused")))
    attacks = []
    for weapon, (count, reasons) in _shots(shooter).items():
        held = "attached" not in weapon.traits and shooter.has("only_when_charged")
        if distance is not None and (distance > weapon.range or held):
            continue
        if shooter.has("dragoons") and not shooter.dismounted:
            continue
        struck = min(len(target.front if flank else target.ranks), figure("artillery", "stands"))
        if "artillery" in weapon.traits and struck > 1:
            count *= struck
            reasons.append(f"The shot passes through {struck} stands")
        save, pierced = _save(weapon, shooter, target)
        when = "in the charge" if distance is None else f"at {distance:g}cm"
        heading = f"{shooter.name}: {weapon.name.lower()} {when}"
        attacks.append(
            Attack(
                heading, count, min(to_hit, 6), save, (*reasons, *hindered, *pierced), target.name
            )
        )
    return attacks
