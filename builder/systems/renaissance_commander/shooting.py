"""The dice that a unit shoots with."""

from collections import Counter
from typing import NamedTuple

from ...model.names import counted
from ...model.rules import Weapon
from ...odds.common.terms import Term, total
from .attack import NO_SAVE, Attack
from .profile import effect
from .protection import Protection
from .stands import StandKind, is_attached_weapon
from .tables import figure, term
from .troops import Troops

_HARDEST_SCORE = 6


class _Explained(NamedTuple):
    """A number of dice or a score, with the reasons for it."""

    value: int
    reasons: tuple[str, ...] = ()


def _stands_by_weapon(shooter: Troops) -> Counter[Weapon]:
    """Of the core, only the front rank shoots in its own right."""
    outside_core = [stand for stand in shooter.stands if stand.kind != StandKind.CORE]
    return Counter(stand.weapon for stand in shooter.rank(1) + outside_core if stand.weapon)


def _can_shoot(shooter: Troops, weapon: Weapon, distance: float | None) -> bool:
    if shooter.is_mounted_dragoons:
        return False
    if distance is None:
        return True
    if shooter.has("only_when_charged") and not is_attached_weapon(weapon):
        return False
    return distance <= weapon.range


def _second_rank(shooter: Troops, weapon: Weapon, shots_a_stand: int) -> list[Term]:
    shots = sum(shots_a_stand for stand in shooter.rank(2) if stand.weapon == weapon)
    if shots and shooter.has("caracole"):
        return [Term("Reiters' second rank", shots)]
    if shots and shooter.has("bayonets") and not shooter.confused:
        return [Term("Half the second rank", shots // 2)]
    return []


def _shots(shooter: Troops, weapon: Weapon, stands: int, depth: int) -> _Explained:
    """`depth` is the number of the target's stands in the line of fire."""
    shots_a_stand = effect(shooter.unit, "shots") or 1
    from_behind = _second_rank(shooter, weapon, shots_a_stand)
    shots = stands * shots_a_stand + total(from_behind)
    reasons = [f"{counted(stands, 'stand')} with {counted(shots_a_stand, 'shot')} each"]
    reasons += map(str, from_behind)

    struck = min(depth, figure("artillery", "stands"))
    if "artillery" in weapon.traits and struck > 1:
        shots *= struck
        reasons.append(f"The shot passes through {struck} stands")
    return _Explained(shots, tuple(reasons))


def _to_hit(shooter: Troops, protection: Protection) -> _Explained:
    score = protection.to_hit
    reasons = []
    if protection != Protection.OPEN:
        reasons.append(f"The target is {protection.id}")
    if shooter.confused:
        confusion = term("to-hit", "confused")
        score -= confusion.value
        reasons.append(str(confusion))
    return _Explained(min(score, _HARDEST_SCORE), tuple(reasons))


def _save(weapon: Weapon, shooter: Troops, target: Troops) -> _Explained:
    armour = target.profile.armour
    if not armour:
        return _Explained(NO_SAVE)
    if "artillery" in weapon.traits:
        return _Explained(NO_SAVE, ("The enemy's armour is no use against artillery",))
    if "firearm" not in weapon.traits:
        return _Explained(armour)

    is_skirmish = (
        is_attached_weapon(weapon) or shooter.has("skirmishers") or target.has("skirmishers")
    )
    is_deep = len(target.ranks) > 1 and not is_skirmish
    penalty = term("armour", "deep" if is_deep else "firearms")
    reason = f"The enemy's armour {armour}+: {penalty}"
    return _Explained(min(armour - penalty.value, NO_SAVE), (reason,))


def volleys(
    shooter: Troops,
    target: Troops,
    protection: Protection = Protection.OPEN,
    distance: float | None = None,
    into_flank: bool = False,
) -> list[Attack]:
    """One for each weapon that can shoot. With no distance, the shot is part of a charge."""
    to_hit = _to_hit(shooter, protection)
    depth = len(target.front) if into_flank else len(target.ranks)
    when = "in the charge" if distance is None else f"at {distance:g}cm"
    attacks = []
    for weapon, stands in _stands_by_weapon(shooter).items():
        if not _can_shoot(shooter, weapon, distance):
            continue
        shots = _shots(shooter, weapon, stands, depth)
        save = _save(weapon, shooter, target)
        attack = Attack(
            heading=f"{shooter.name}: {weapon.name.lower()} {when}",
            dice=shots.value,
            to_hit=to_hit.value,
            save=save.value,
            reasons=shots.reasons + to_hit.reasons + save.reasons,
            target=target.name,
        )
        attacks.append(attack)
    return attacks
