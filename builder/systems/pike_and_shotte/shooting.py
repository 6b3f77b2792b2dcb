"""A volley, and what it does to its target."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.problems import Problem
from ...odds.common.effort import spend
from ...odds.common.questions import ImpossibleError
from ...odds.common.terms import Term
from .attacks import HEROIC, STEADY_NERVE, Attack, attack, save_terms, with_nerve
from .break_tests import HOLDS, break_test, nerves, starting_conditions
from .luck import Luck
from .tables import close_range, figure, term
from .troops import Condition, Troops

_STEPS_A_VOLLEY, _STEPS_A_DIE = 40, 15


class Shot(NamedTuple):
    shooter: Troops
    distance: float
    unclear: bool = False
    enfilade: bool = False
    overhead: bool = False
    confined: bool = False
    closing: bool = False


def traits(troops: Troops) -> frozenset[str]:
    weapon = troops.unit.main_weapon
    return weapon.traits if weapon else frozenset()


def check_possible(shot: Shot, target: Troops) -> None:
    shooter, weapon = shot.shooter, shot.shooter.unit.main_weapon
    if not (weapon and shooter.unit.profile["shooting"]):
        raise ImpossibleError(
            Problem("UNCODED", f"{shooter.name} cannot shoot: the unit has no shooting value.")
        )
    if shot.distance > weapon.range:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f'Out of range: {shooter.name} can shoot {weapon.range}", and the target is at {shot.distance:g}".',
            )
        )
    close = figure("shooting", "close-range")
    if "mortar" in weapon.traits and shot.distance < close:
        raise ImpossibleError(
            Problem("UNCODED", f'Out of range: a mortar cannot shoot at less than {close}".')
        )
    if shot.overhead and "cannon" in weapon.traits and shot.distance <= 2 * close:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f'A gun shoots over troops only if they are more than {close}" from both it and its target.',
            )
        )
    if shot.overhead and shooter.arm != "ordnance":
        raise ImpossibleError(
            Problem("UNCODED", f"{shooter.name} cannot shoot over other troops; only guns can.")
        )
    if shot.enfilade and (
        target.skirmishing or target.hedgehog or target.building or target.arm == "ordnance"
    ):
        raise ImpossibleError(
            Problem(
                "UNCODED",
                "Skirmishers, hedgehogs, guns and units in buildings cannot be enfiladed.",
            )
        )


def _dice(shot: Shot, nerve: str) -> tuple[int, list[str]]:
    shooter, values = shot.shooter, shot.shooter.unit.profile["shooting"]
    reach = shooter.unit.main_weapon.range if shooter.unit.main_weapon else 0
    band = (
        0
        if shot.distance <= figure("shooting", "close-range")
        else 1
        if 2 * shot.distance <= reach
        else 2
    )
    dice = values[min(band, len(values) - 1)]
    notes = [
        f"shooting {dice}"
        + (f" at {('short', 'medium', 'long')[band]} range" if values[1:] else "")
    ]
    extras = [] if shooter.facts.get("seasoned") else shooter.terms("first_volley_dice")
    for name, more in (*extras, *([Term("Freshly Raised", 1)] if nerve == HEROIC else [])):
        dice += more
        notes.append(f"{more:+d} {name}")
    if shot.enfilade:
        able = "firearm" in traits(shooter) and not (shooter.skirmishing or shot.overhead)
        dice *= figure("shooting", "enfilade") if able else 1
        notes.append(
            "doubled for enfilade" if able else "no enfilade for skirmishers, bows or lobbed shot"
        )
    # The limit comes last, so that enfilade cannot lift it.
    if shot.confined and shooter.arm != "ordnance":
        dice = min(dice, figure("shooting", "confined"))
        notes.append("one at most from a hedgehog or a building's face")
    return dice, notes


def _hit_terms(shot: Shot, unsteady: bool, target: Troops) -> list[Term]:
    shooter, weapon = shot.shooter, shot.shooter.unit.main_weapon
    close = close_range(shooter.unit)
    applying = {
        ("shooting", "close"): close and shot.distance <= close,
        ("shooting", "unsteady"): unsteady,
        ("shooting", "unclear"): shot.unclear
        or target.skirmishing
        or target.building
        or target.arm == "ordnance",
    }
    if weapon and "cannon" in weapon.traits:
        applying["artillery", "dense"] = target.column or target.hedgehog
        applying["artillery", "long"] = 2 * shot.distance > weapon.range
        applying["artillery", "overhead"] = shot.overhead
    return [term(*row) for row, applies in applying.items() if applies]


def volley(
    shot: Shot, unsteady: bool, target: Troops, condition: Condition, nerve: str = STEADY_NERVE
) -> Attack:
    shooter = shot.shooter
    hit_terms: list[Term]
    if "mortar" in traits(shooter):
        to_hit, hit_terms = figure("artillery", "mortar"), []
    elif shooter.has("shots_need"):
        to_hit, hit_terms = shooter.amount("shots_need"), []
    else:
        to_hit = figure("artillery" if "cannon" in traits(shooter) else "shooting", "to-hit")
        hit_terms = _hit_terms(shot, unsteady, target)
    against_save = save_terms(
        target, condition, covered=True, in_column=target.column
    ) + shooter.terms("shots_saved")
    against_save += [
        term("saves", row)
        for row in ("lighter-gun", "heavy-gun")
        if shooter.has(row.replace("-", "_"))
    ]
    dice, notes = _dice(shot, nerve)
    return with_nerve(
        attack(
            dice,
            notes,
            to_hit,
            hit_terms,
            shooter.terms("reroll_one_shot"),
            target,
            condition,
            against_save,
        ),
        nerve,
    )


def struck(
    luck: Luck, shot: Shot, attack: Attack, target: Troops, condition: Condition
) -> Iterator[tuple[Condition, bool, float]]:
    """The target after a volley, with its excess casualties, and whether the volley cost it any."""
    spend(_STEPS_A_VOLLEY + _STEPS_A_DIE * attack.dice)
    for (casualties, sixes), chance in luck.volley(
        f"{shot.shooter.name} shooting", attack, shot.shooter.arm == "ordnance"
    ):
        after = condition._replace(casualties=condition.casualties + casualties)
        if sixes and not (condition.disordered or shot.shooter.has("never_disorders")):
            absorbs = (
                target.facts.get("absorbs")
                and target.has("absorbs_disorder")
                and after.casualties + 1 < after.stamina
            )
            luck.say(
                f"A 6: {target.name} {'takes a casualty in place of disorder' if absorbs else 'is disordered'}"
            )
            after = (
                after._replace(casualties=after.casualties + 1)
                if absorbs
                else after._replace(disordered=True)
            )
        yield after, after.casualties > condition.casualties, chance


class Aftermath(NamedTuple):
    casualties: int
    disordered: bool
    shaken: bool
    tested: bool
    fate: str


def under_fire(luck: Luck, shots: Sequence[Shot], target: Troops) -> dict[Aftermath, float]:
    """The shooters fire in turn, and the target then tests once."""
    before = target.condition().casualties
    states: dict[tuple[Condition, bool], float] = {
        (each, False): chance for each, chance in starting_conditions(luck, target)
    }
    for shot in shots:
        following: dict[tuple[Condition, bool], float] = defaultdict(float)
        for nerve, nerve_chance in nerves(luck, shot.shooter):
            for (condition, by_artillery), chance in states.items():
                dice = volley(shot, shot.shooter.condition().unsteady, target, condition, nerve)
                for after, hurt, volley_chance in struck(luck, shot, dice, target, condition):
                    following[after, by_artillery or (hurt and shot.shooter.arm == "ordnance")] += (
                        nerve_chance * chance * volley_chance
                    )
        states = following
    outcomes: dict[Aftermath, float] = defaultdict(float)
    for (condition, by_artillery), chance in states.items():
        suffered = condition.casualties - before
        tests = condition.casualties > condition.stamina or bool(
            suffered and target.has("tests_when_hurt")
        )
        fates = (
            break_test(luck, target, condition, False, by_artillery)
            if tests
            else [((condition, HOLDS), 1.0)]
        )
        for (_, fate), fate_chance in fates:
            outcomes[Aftermath(suffered, condition.disordered, condition.shaken, tests, fate)] += (
                chance * fate_chance
            )
    return outcomes
