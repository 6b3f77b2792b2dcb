"""Hedgehogs, pike companies, columns and guns on the move, worked by hand."""

from random import Random

import pytest
from battalia.odds.common.questions import ImpossibleError
from oracles.simulation import Table
from oracles.troops import troops
from pytest import approx
from support import odds

HORSE, PIKES, SHOT = (f"ecw-royalist/{unit}" for unit in ("cavalry", "pikemen", "musketeers"))


def most_casualties(result, side):
    return len(result[side]["casualties"]) - 1


@pytest.mark.parametrize("defender", [PIKES, SHOT])
def test_a_formed_hedgehog_fires_one_die(defender):
    # The pikes' six dice are doubled, and the musketeers add three.
    fired, stood = (odds("melee", HORSE, defender, hedgehog=True, **facts) for facts in ({}, {"response": "stand"}))
    assert (most_casualties(fired, "attacker"), most_casualties(stood, "attacker")) == (12 + 3 + 1, 12 + 3)
    # The shot hits on 3+, and is saved on 4+.
    assert fired["attacker"]["casualties"][0] / stood["attacker"]["casualties"][0] == approx(1 - 4 / 6 / 2)


def test_only_units_with_firearms_fire_from_a_hedgehog():
    result = odds("melee", HORSE, PIKES, hedgehog=True, partner=["musketeers", "musketeers"])
    assert most_casualties(result, "attacker") == 12 + 6 + 2
    assert odds("melee", HORSE, "tudor-english/bowmen", hedgehog=True)["response"] == "stand"


def test_shot_that_runs_to_the_pikes_does_not_fire():
    assert most_casualties(odds("melee", HORSE, SHOT, response="hedgehog"), "attacker") == 12 + 3


@pytest.mark.parametrize("facts", [{"hedgehog": True}, {"response": "hedgehog"}])
def test_a_later_round_against_a_hedgehog(facts):
    result = odds("melee", HORSE, SHOT, ongoing="draw", **facts)
    assert (most_casualties(result, "attacker"), result["defender"]["retires"]) == (6 + 3, 0)


@pytest.mark.parametrize(
    ("defender", "facts", "bonus"),
    [
        (f"{SHOT}+pike-company", [], False),
        (f"{SHOT}+pike-company", ["--ongoing", "draw"], False),
        (f"{SHOT}+pike-company", ["--defender-disordered"], True),
        (f"{SHOT}+pike-company", ["--column"], True),
        (PIKES, ["--defender-disordered"], False),
        (PIKES, ["--column"], True),
    ],
)
def test_when_horse_has_its_bonus_against_foot(run, defender, facts, bonus):
    outcome = run("odds", "melee", HORSE, defender, *facts)
    assert (outcome.status, "+2 to the result for horse against foot" in outcome.out) == (0, bonus)


def test_pikes_in_column_do_not_stop_horse():
    # Eight dice hit on 3+ and are saved on 5+. The column's one die cannot make up the horse's +2.
    result = odds("melee", HORSE, PIKES, column=True)
    assert (result["defender"]["casualties"][0], result["attacker"]["wins"]) == approx(((1 - 4 / 6 * 4 / 6) ** 8, 1))


@pytest.mark.parametrize(("unit", "needs"), [("tudor-irish/bonnachts", 4), (SHOT, 3)])
def test_only_firearms_have_the_bonus_for_closing_fire(run, unit, needs):
    answer = run("odds", "melee", HORSE, f"{unit}+fire-and-evade", "--response", "fire-and-evade", "--json").json
    (lines,) = (step["lines"] for step in answer["working"] if step["heading"].startswith("Closing fire"))
    assert lines[1].startswith(f"Hits on {needs}+")


@pytest.mark.parametrize(
    ("unit", "facts", "throws"),
    [
        ("heavy-gun", {}, [35, 0, 0, 0]),
        ("mortar+superbly-drilled", {}, [35, 0, 0, 0]),
        ("medium-gun", {}, [9, 26, 0, 0]),
        ("medium-gun", {"column": True}, [5, 9, 6, 15]),
        ("light-gun", {}, [9, 11, 15, 0]),
        ("pikemen", {"rough": True}, [9, 26, 0, 0]),
        ("dragoons", {"rough": True}, [9, 11, 5, 10]),
        ("musketeers", {"hedgehog": True}, [9, 26, 0, 0]),
    ],
)
def test_caps_on_moves_by_the_36_throws(unit, facts, throws):
    assert odds("order", f"ecw-royalist/{unit}", rating=8, **facts)["moves"] == approx([ways / 36 for ways in throws])


def test_a_heavy_gun_has_no_limber():
    with pytest.raises(ImpossibleError, match="limbered"):
        odds("order", "ecw-royalist/heavy-gun", road=True)


def test_french_horse_against_a_pike_company():
    attacker, defender = "french-1690/cavalry", "grand-alliance/infantry+pike-company"
    result, table = odds("melee", attacker, defender), Table(Random(1))
    fights = (table.melee(troops(attacker), troops(defender), {"response": "fire"})[1] for _ in range(4000))
    assert result["attacker"]["wins"] == approx(sum("attacker wins" in events for events in fights) / 4000, abs=0.03)
    assert result["attacker"]["wins"] == approx(0.23, abs=0.005)
