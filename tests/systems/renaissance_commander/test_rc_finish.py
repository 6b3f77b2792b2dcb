"""Fights to the finish: by hand, and against a simulation."""

from collections import Counter
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest
from battalia.files.lists.library import bundled_army
from battalia.odds.asking.combatants import in_list
from battalia.odds.asking.matrix import matrix
from oracles.commander_fight import Body, simulated
from oracles.comparing import STANDARD_ERRORS, differences, flattened
from pytest import approx
from support import odds

THROWS = 3000
BODIES = {
    "rc-french/pikemen": Body("foot", 3, 3, pikes=True),
    "rc-french/swiss-pikemen": Body("foot", 4, 4, width=2, pikes=True, steadfast=True),
    "rc-french/crossbowmen": Body("foot", 3, 1, shoots="bow"),
    "rc-french/gendarmes": Body("horse", 2, 4, armour=4, shock=True),
    "rc-league/musketeers+4-stands": Body("foot", 4, 2, shoots="firearm"),
    "rc-league/cuirassiers": Body("horse", 3, 3, armour=4, shoots="firearm", trotters=True),
    "rc-league/light-artillery": Body("guns", 2, 1, hits_a_stand=2, shoots="gun"),
    "rc-swedish/gallopers": Body("horse", 3, 3, armour=6, shock=True, shoots="firearm"),
}
PIKES, SWISS, BOWS, GENDARMES, SHOT, CUIRASSIERS, GUNS, GALLOPERS = BODIES
FIGHTS = [
    (GALLOPERS, CUIRASSIERS, {}),
    (CUIRASSIERS, GENDARMES, {}),
    (CUIRASSIERS, CUIRASSIERS, {"attacker_disordered": True}),
    (CUIRASSIERS, SWISS, {"flank": True}),
    (GENDARMES, PIKES, {}),
    (PIKES, GENDARMES, {"flank": True}),
    (BOWS, GENDARMES, {"flank": True}),
    (BOWS, BOWS, {"attacker_disordered": True, "defender_disordered": True}),
    (BOWS, SHOT, {"flank": True, "defender_supports": 1}),
    (SHOT, BOWS, {"cover": True, "attacker_supports": 1}),
    (SWISS, SHOT, {"fortified": True}),
    (PIKES, SWISS, {"cover": True, "attacker_supports": 3}),
    (BOWS, GUNS, {}),
]


def expected(rng, throws, attacker, defender, facts):
    bodies = [
        replace(BODIES[unit], confused=f"{side}_disordered" in facts, helpers=facts.get(f"{side}_supports", 0))
        for side, unit in (("attacker", attacker), ("defender", defender))
    ]
    works = 4 + ("cover" in facts) + 2 * ("fortified" in facts)
    return simulated(rng, throws, *bodies, flank="flank" in facts, works=works)


@pytest.mark.parametrize(("attacker", "defender", "facts"), FIGHTS)
def test_against_the_simulation(attacker, defender, facts):
    answer = odds("melee", attacker, defender, to_finish=True, **facts)
    shares, rounds = expected(Random(1), THROWS, attacker, defender, facts)
    assert differences(answer, shares, THROWS) == {}
    assert answer["rounds"] == approx(fmean(rounds), abs=STANDARD_ERRORS * pstdev(rounds) / sqrt(THROWS) + 1e-9)
    assert sum(answer["defender"]["casualties"]) == approx(1)


def test_a_last_stand_of_crossbowmen_by_hand():
    # The attacker has one hit left and 2 dice; the defender two hits and 1 die. All hit on 4+.
    # The defender's hit (1/2) ends it, in a draw if it takes two hits itself (1/4).
    # If it misses: no hits is a draw (1/8), two destroy it (1/8), and one (1/4) brings a pursuit.
    # That is 2 dice against 1, and any hit destroys: the attacker wins 3/8 and loses 1/8.
    answer = odds("melee", BOWS, BOWS, to_finish=True, response="stand", attacker_casualties=8, defender_casualties=7)
    assert answer["attacker"]["wins"] == approx(1 / 8 + 1 / 4 * 3 / 8)
    assert answer["defender"]["wins"] == approx(3 / 8 + 1 / 4 * 1 / 8)
    assert answer["defender"]["broken"] == approx(1 / 4 + 1 / 4 * 3 / 4)
    assert answer["rounds"] == approx(1 + 1 / 4)


def test_a_support_wins_round_after_round_until_someone_is_hit():
    # Each round is 2 dice against 1, and has no hits once in 8. Of the other 7, the attacker wins 3.
    last_hits = {"attacker_casualties": 8, "defender_casualties": 8}
    answer = odds("melee", BOWS, BOWS, to_finish=True, response="stand", attacker_supports=1, **last_hits)
    assert (answer["attacker"]["wins"], answer["rounds"]) == approx((3 / 7, 8 / 7))


def test_a_defender_with_another_enemy_does_not_pursue():
    # As above, with the support on the other side. Its win with no hits (1/8) ends the fight.
    last_hits = {"attacker_casualties": 8, "defender_casualties": 8}
    answer = odds("melee", BOWS, BOWS, to_finish=True, engaged=True, defender_supports=1, **last_hits)
    assert (answer["attacker"]["retreat"], answer["rounds"]) == (approx([7 / 8, 1 / 8]), approx(1))


def test_guns_that_lose_one_round_are_destroyed():
    answer = odds("melee", BOWS, GUNS)
    assert answer["defender"]["retreat"] == approx([1])
    assert answer["defender"]["broken"] == approx(answer["attacker"]["wins"])


@pytest.mark.parametrize(("attacker", "defender", "facts"), [FIGHTS[2], FIGHTS[8], FIGHTS[11]])
def test_rolls_follow_the_odds(attacker, defender, facts):
    rolls, dice, totals = 300, Random(2), Counter()
    for _ in range(rolls):
        totals.update(flattened(odds("melee", attacker, defender, to_finish=True, dice=dice, **facts)))
    shares = {event: count / rolls for event, count in totals.items()}
    assert differences(odds("melee", attacker, defender, to_finish=True, **facts), shares, rolls) == {}


def test_a_roll_tells_each_round_and_turn(run):
    stories = [run("odds", "melee", BOWS, BOWS, "--to-finish", "--roll", "--seed", seed).out for seed in range(8)]
    longest = max(stories, key=len)
    assert "Round 2. Attacker: Crossbowmen" in longest
    assert "Round 3, turn 2. Result" in longest
    assert "+1 attack when pursuing" in longest


def test_the_list_with_the_longest_fights_fits():
    side = in_list(bundled_army("rc-league"))
    table = matrix(side, side, None, True)
    place = table.rows.index("Cuirassiers")
    assert table.cells[place][place] == approx(
        odds("melee", CUIRASSIERS, CUIRASSIERS, to_finish=True)["attacker"]["wins"]
    )
