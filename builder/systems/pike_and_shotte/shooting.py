"""The dice of one unit's volley, and the scores that they need."""

from typing import NamedTuple

from ...odds.common.terms import Term, signed, total
from .attacks import HEROIC_DIE, Aim, Attack, Dice, Nerve, attack_with, defence_of, save_terms
from .tables import close_range, figure, term
from .troops import Condition, Troops

_BAND_NAMES = ("short", "medium", "long")
_SHORT, _MEDIUM, _LONG = range(len(_BAND_NAMES))
_SAVE_ROW_BY_EFFECT = {"lighter_gun": "lighter-gun", "heavy_gun": "heavy-gun"}


class Shot(NamedTuple):
    shooter: Troops
    distance: float = 0
    unclear: bool = False
    enfilade: bool = False
    overhead: bool = False
    confined: bool = False  # the shooter is in a hedgehog or a building

    @property
    def is_over_half_range(self) -> bool:
        weapon = self.shooter.unit.main_weapon
        reach = weapon.range if weapon else 0
        return 2 * self.distance > reach


def _profile_dice(shot: Shot) -> Dice:
    values = shot.shooter.profile.shooting
    if len(values) == 1:
        return Dice(values[0], [f"shooting {values[0]}"])
    if shot.distance <= figure("shooting", "close-range"):
        band = _SHORT
    elif shot.is_over_half_range:
        band = _LONG
    else:
        band = _MEDIUM
    number = values[min(band, len(values) - 1)]
    return Dice(number, [f"shooting {number} at {_BAND_NAMES[band]} range"])


def _can_enfilade(shot: Shot) -> bool:
    shooter = shot.shooter
    return "firearm" in shooter.weapon_traits and not (shooter.skirmishing or shot.overhead)


def _dice(shot: Shot, nerve: Nerve) -> Dice:
    shooter = shot.shooter
    usual = _profile_dice(shot)
    extras = [] if shooter.facts.seasoned else shooter.terms("first_volley_dice")
    if nerve == Nerve.HEROIC:
        extras.append(HEROIC_DIE)
    number = usual.number + total(extras)
    notes = [*usual.notes, *signed(extras)]
    if shot.enfilade and _can_enfilade(shot):
        number *= figure("shooting", "enfilade")
        notes.append("doubled for enfilade")
    elif shot.enfilade:
        notes.append("no enfilade for skirmishers, bows or lobbed shot")
    # The limit comes last, so that enfilade cannot lift it.
    if shot.confined and not shooter.is_gun:
        number = min(number, figure("shooting", "confined"))
        notes.append("one at most from a hedgehog or a building's face")
    return Dice(number, notes)


def _modifiers(shot: Shot, unsteady: bool, target: Troops) -> list[Term]:
    close = close_range(shot.shooter.unit)
    rows = {
        "close": close > 0 and shot.distance <= close,
        "unsteady": unsteady,
        "unclear": shot.unclear or target.skirmishing or target.building or target.is_gun,
    }
    return [term("shooting", row) for row, applies in rows.items() if applies]


def _cannon_modifiers(shot: Shot, target: Troops) -> list[Term]:
    rows = {
        "dense": target.column or target.hedgehog,
        "long": shot.is_over_half_range,
        "overhead": shot.overhead,
    }
    return [term("artillery", row) for row, applies in rows.items() if applies]


def _aim(shot: Shot, unsteady: bool, target: Troops) -> Aim:
    shooter = shot.shooter
    traits = shooter.weapon_traits
    rerolls = shooter.terms("reroll_one_shot")
    if "mortar" in traits:
        return Aim(figure("artillery", "mortar"), [], rerolls)
    if shooter.has("shots_need"):
        return Aim(shooter.amount("shots_need"), [], rerolls)
    modifiers = _modifiers(shot, unsteady, target)
    if "cannon" in traits:
        modifiers += _cannon_modifiers(shot, target)
        return Aim(figure("artillery", "to-hit"), modifiers, rerolls)
    return Aim(figure("shooting", "to-hit"), modifiers, rerolls)


def volley(
    shot: Shot, unsteady: bool, target: Troops, condition: Condition, nerve: Nerve = Nerve.USUAL
) -> Attack:
    """`unsteady` and `nerve` are the shooter's, and `condition` is the target's."""
    save_modifiers = save_terms(target, condition, covered=True, in_column=target.column)
    save_modifiers += shot.shooter.terms("shots_saved")
    for effect, row in _SAVE_ROW_BY_EFFECT.items():
        if shot.shooter.has(effect):
            save_modifiers.append(term("saves", row))
    defence = defence_of(target, condition, save_modifiers)
    return attack_with(_dice(shot, nerve), _aim(shot, unsteady, target), defence, nerve)
