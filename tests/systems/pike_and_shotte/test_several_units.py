"""Combats of several units: by hand, against thrown dice, and through each door."""

import json
from random import Random

import battalia
import pytest
from battalia.model.problems import UserError
from battalia.odds.common import effort
from battalia.odds.common.effort import TooBigError
from battalia.odds.common.questions import ImpossibleError
from battalia.systems.pike_and_shotte import melee_answer
from battalia.systems.pike_and_shotte.faces import Face, divided
from battalia.systems.pike_and_shotte.several.answer import combat
from oracles.comparing import differences, flattened, sums_to_one
from oracles.several import Engagement
from oracles.simulation import shares
from oracles.troops import random_unit, troops

THROWS = 1000
HORSE, PIKES, SHOT = "ecw-royalist/cavalry", "ecw-parliament/pikemen", "ecw-parliament/musketeers"
RULES = ["crack", "stubborn", "steady", "valiant", "wavering", "first-fire", "freshly-raised", "fanatic"]
RULES += ["ferocious-charge", "tough-fighters", "swordsmen", "double-handed", "terrifying-charge"]
SHAPES = [(2, 1), (1, 2), (2, 2), (3, 1), (1, 3), (3, 2)]


def by_unit(result):
    """With each unit beside the sides, as the oracle names it."""
    answer = result.as_json()
    for side in ("attacker", "defender"):
        for place, unit in enumerate(answer[side].pop("units")):
            answer[f"{side}{place}"] = {name: unit[name] for name in ("holds", "retires", "broken", "casualties")}
        answer[side].pop("commander_falls", None)
    return answer


def drawn(rng, side):
    unit = random_unit(rng, RULES, lambda unit: side == "defender" or not (unit.skirmishing or unit.arm == "ordnance"))
    flags = {}
    for name, value in (("casualties", rng.randint(0, 2)), ("supports", 1), ("commander", "8")):
        if rng.random() < 0.2:
            flags[f"{side}_{name}"] = value
    if side == "attacker" and rng.random() < 0.3:
        flags[rng.choice(["flank", "rear"])] = True
    if side == "defender":
        flags["response"] = rng.choice(["stand", "fire", "fire", "countercharge", "turn"])
        flags |= {name: True for name in ("cover", "defender_disordered") if rng.random() < 0.15}
    return unit, flags


def written(unit, flags):
    words = [name.split("_")[-1] + ("" if value is True else f"={value}") for name, value in flags.items()]
    return ",".join([unit, *words])


def asked(attackers, defenders, **terms):
    (attacker, ours), (defender, theirs) = attackers[0], defenders[0]
    attacker_with, defender_with = ([written(*unit) for unit in side[1:]] for side in (attackers, defenders))
    return battalia.melee(
        attacker, defender, attacker_with=attacker_with, defender_with=defender_with, **ours, **theirs, **terms
    )


def disagreements(rng, attackers, defenders, to_finish, throws=THROWS):
    answer = by_unit(asked(attackers, defenders, to_finish=to_finish))
    assert sums_to_one(answer)
    sides = [[(troops(unit), flags) for unit, flags in side] for side in (attackers, defenders)]
    table = Engagement(rng)
    events = (event for _ in range(throws) for event in table.combat(*sides, to_finish))
    return differences(answer, shares(events, throws), throws)


def random_disagreements(seed, throws=THROWS):
    rng = Random(seed)
    ours, theirs = SHAPES[seed % len(SHAPES)]
    to_finish = ours + theirs == 3 and seed // len(SHAPES) % 2 == 1
    while True:
        attackers = [drawn(rng, "attacker") for _ in range(ours)]
        defenders = [drawn(rng, "defender") for _ in range(theirs)]
        if any("untested" in troops(unit).rules for unit, _ in attackers):
            continue  # the oracle rolls for stamina too late for a charge that was never fired on
        try:
            return disagreements(rng, attackers, defenders, to_finish, throws), attackers, defenders
        except (ImpossibleError, TooBigError):
            continue


@pytest.mark.parametrize("seed", range(12))
def test_random_combats_agree_with_thrown_dice(seed):
    found, *units = random_disagreements(seed)
    assert not found, units


@pytest.mark.parametrize(
    ("attackers", "defenders", "to_finish"),
    [
        ([(PIKES, {}), (HORSE, {})], [(PIKES, {"response": "stand"})], True),
        ([(HORSE, {}), (HORSE, {"flank": True})], [(PIKES, {"response": "stand"})], False),
        ([(PIKES, {"attacker_casualties": 3}), (PIKES, {})], [(SHOT, {"response": "fire"})] * 2, False),
        ([(HORSE, {})] * 2, [(HORSE, {"response": "countercharge"})] * 2, True),
    ],
)
def test_common_combats_agree_with_thrown_dice(attackers, defenders, to_finish):
    assert not disagreements(Random(1), attackers, defenders, to_finish)


def test_two_tiny_units_against_one_by_hand():
    """Each has one die, stamina 1, a hit on 4+ and a save on 4+: a casualty one time in four."""
    tiny = f"{PIKES}+tiny"
    result = battalia.melee(tiny, tiny, attacker_with=tiny, ongoing="draw")
    none, one, two = 9 / 16, 6 / 16, 1 / 16
    assert result.defender.casualties == pytest.approx([none, one, two])
    assert result.attacker.wins == pytest.approx(one * 3 / 4 + two)
    assert result.defender.wins == pytest.approx(none / 4)
    first, second = result.attacker.units
    assert (first.casualties, second.casualties) == (pytest.approx([3 / 4, 1 / 4]), pytest.approx([1]))
    # 2D6 breaks on 4 or less, one time in six. The unhurt unit tests only when its side loses.
    assert second.broken == pytest.approx(none / 4 / 6)
    assert first.broken == pytest.approx((none + one) / 4 / 6)
    assert result.attacker.broken == pytest.approx(none / 4 / 36)


@pytest.mark.parametrize(
    ("dice", "faces", "expected"),
    [
        (7, (Face.FRONT, Face.FLANK), (4, 3)),
        (7, (Face.FRONT, Face.FRONT), (4, 3)),
        (7, (Face.FLANK,), (3,)),
        (7, (Face.FLANK, Face.REAR), (3, 3)),
        (8, (Face.REAR, Face.FRONT, Face.FLANK), (2, 4, 2)),
    ],
)
def test_dice_are_divided_as_the_book_says(dice, faces, expected):
    assert divided(dice, faces) == expected


@pytest.mark.parametrize("to_finish", [False, True])
@pytest.mark.parametrize(
    ("attacker", "defender", "facts"),
    [
        (HORSE, SHOT, {"response": "hedgehog"}),
        (HORSE, PIKES, {"hedgehog": True}),
        (PIKES, "ecw-parliament/dragoons", {"response": "fire-and-evade", "defender_dismounted": True}),
        (f"{HORSE}+trotting-and-firing", f"{HORSE}+trotting-and-firing", {"attacker_commander": "8"}),
        (f"{PIKES}+untested+freshly-raised", f"{SHOT}+freshly-raised", {"building": True}),
        (f"{HORSE}+terrifying-charge", PIKES, {"column": True, "flank": True}),
        (PIKES, PIKES, {"ongoing": "attacker", "cover": True, "defender_commander": "8"}),
    ],
)
def test_one_against_one_is_the_same_by_either_road(monkeypatch, attacker, defender, facts, to_finish):
    """The dice of the oracle leave these circumstances out, and the plain fight is checked in them."""
    expected = battalia.melee(attacker, defender, to_finish=to_finish, **facts)
    monkeypatch.setattr(melee_answer, "_fight", combat)
    found = battalia.melee(attacker, defender, to_finish=to_finish, **facts)
    figures = found.as_json()
    for side in ("attacker", "defender"):
        del figures[side]["units"]
    assert not differences(figures, flattened(expected.as_json()))
    assert found.rounds == pytest.approx(expected.rounds)


def test_a_fight_too_big_to_finish_says_what_to_do(monkeypatch):
    monkeypatch.setattr(effort, "MOST_STEPS", 100_000)
    with pytest.raises(TooBigError, match="one round"):
        battalia.melee(PIKES, PIKES, attacker_with=PIKES, defender_with=PIKES, to_finish=True)


def test_one_against_one_has_no_units():
    assert "units" not in battalia.melee(HORSE, SHOT, attacker_with=[]).as_json()["attacker"]


def test_a_further_unit_has_its_own_commander():
    result = battalia.melee(HORSE, PIKES, attacker_with=f"{HORSE},commander=8,casualties=2")
    first, second = result.attacker.units
    assert first.commander_falls is None
    assert result.attacker.commander_falls == pytest.approx(second.commander_falls)
    assert second.commander_falls > second.broken > 0


@pytest.mark.parametrize("to_finish", [False, True])
def test_rolls_follow_the_odds(to_finish):
    terms = {"attacker_with": f"{PIKES},flank", "to_finish": to_finish}
    rolls = [battalia.melee(SHOT, PIKES, roll=True, seed=seed, **terms) for seed in range(150)]
    exact = battalia.melee(SHOT, PIKES, **terms)
    assert sum(roll.attacker.wins for roll in rolls) / 150 == pytest.approx(exact.attacker.wins, abs=0.13)
    assert all(sums_to_one(by_unit(roll)) for roll in rolls)


def test_the_command_line_says_who_fights_whom(run):
    arguments = ("odds", "melee", HORSE, SHOT, "--attacker-with", f"2x{HORSE}", "--defender-with", PIKES)
    text = run(*arguments).out
    assert "Cavalry 2 charges Pikemen, which stands" in text
    assert "Against Cavalry 3: " in text
    assert "Cavalry 3 charges Musketeers, which is engaged by then" in text
    answer = json.loads(run(*arguments, "--json").out)
    assert [unit["name"] for unit in answer["defender"]["units"]] == ["Musketeers", "Pikemen"]


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"attacker_with": [HORSE] * 4}, "3 at most"),
        ({"attacker_with": f"{HORSE},casualties=some"}, "whole number"),
        ({"attacker_with": f"{HORSE},casualties"}, "no value"),
        ({"attacker_with": f"{HORSE},response=fire"}, "cannot be told"),
        ({"attacker_with": f"{HORSE},disordered"}, "cannot charge"),
        ({"attacker_with": f"{HORSE},supports=2", "attacker_supports": 3}, "outer flanks"),
        ({"defender_with": "rc-league/tercio"}, "different games"),
        ({"defender_with": [3]}, "a unit as text"),
    ],
)
def test_what_cannot_be_is_refused(terms, words):
    with pytest.raises((UserError, TypeError), match=words):
        battalia.melee(HORSE, SHOT, **terms)


def test_fast_play_refuses_by_name():
    with pytest.raises(UserError, match=r"attacker.with.* means nothing in"):
        battalia.melee("fast-french/gendarmes", "fast-spanish/tercio", attacker_with="fast-french/gendarmes")
