"""The exact odds against the same rules written in icepool, on seeded random matchups."""

from random import Random

import pytest
from battalia.odds.common.questions import ImpossibleError
from oracles.comparing import differences, sums_to_one
from oracles.icepool_fight import UNKNOWN, melee_odds, volley_odds
from oracles.troops import random_unit, troops
from support import odds

SAVES = ["crack", "stubborn", "fanatic"]
SHOOTING = ["sharp-shooters", "first-fire", *SAVES]
FIGHTING = ["ferocious-charge", "tough-fighters", "swordsmen", "double-handed", *SAVES]


def known(unit):
    return not unit.rules & UNKNOWN


def formed(unit):
    return known(unit) and unit.arm != "ordnance" and not unit.skirmishing


def both_foot(*checks):
    return all(troops(each).arm == "foot" for each in checks)


@pytest.mark.parametrize("seed", range(40))
def test_a_volley(seed):
    rng = Random(seed)
    shooter = random_unit(rng, SHOOTING, lambda unit: known(unit) and unit.arm != "ordnance" and unit.shots)
    target = random_unit(rng, SAVES, known)
    distance = rng.randint(1, troops(shooter).reach)
    answer = odds("shoot", shooter, target, range=[distance])
    assert sums_to_one(answer)
    assert not differences(answer, volley_odds(troops(shooter), troops(target), distance)), (shooter, target, distance)


@pytest.mark.parametrize(("seed", "to_finish"), [(seed, seed % 7 == 0) for seed in range(36)])
def test_a_charge(seed, to_finish):
    rng = Random(seed)
    while True:
        attacker, defender = random_unit(rng, FIGHTING, formed), random_unit(rng, FIGHTING, known)
        response = rng.choice(["stand", "countercharge"]) if troops(defender).arm == "horse" else "stand"
        # Icepool takes seconds over a long fight between two sturdy bodies of foot.
        if to_finish and troops(attacker).stamina * troops(defender).stamina > 6 and both_foot(attacker, defender):
            continue
        try:
            answer = odds("melee", attacker, defender, response=response, to_finish=to_finish)
        except ImpossibleError:
            continue
        break
    expected = melee_odds(
        troops(attacker), troops(defender), countercharge=response == "countercharge", to_finish=to_finish
    )
    assert sums_to_one(answer)
    assert not differences(answer, expected), (attacker, defender, response)
