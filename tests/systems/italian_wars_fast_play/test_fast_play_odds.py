from random import Random

import icepool
import pytest
from battalia.cli.voice import COMMAND_LINE
from battalia.files.lists.library import bundled_army
from battalia.model.problems import UserError
from battalia.odds.asking.ask import ask
from battalia.odds.asking.combatants import in_list
from battalia.odds.asking.matrix import matrix
from battalia.odds.common.questions import ImpossibleError, Question
from icepool import d6
from pytest import approx
from support import odds

LISTS = [bundled_army(f"fast-{name}") for name in ("french", "imperial", "spanish")]


class Loaded:
    """Dice that show these faces, in order."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def randint(self, *_):
        return self.faces.pop(0)


def named(unit):
    return unit if "/" in unit else next(f"{army.id}/{unit}" for army in LISTS if army.units.get(unit))


def shoot(shooter, target, distance, **facts):
    return odds("shoot", named(shooter), named(target), range=[distance], **facts)


def melee(attacker, defender, **facts):
    return odds("melee", named(attacker), named(defender), **facts)


def order(dice=None, **facts):
    return ask("italian-wars-fast-play", "order", Question((), None, facts, dice)).data


def test_the_article_s_command_of_seven():
    first, second = order(Loaded(3), units=7), order(Loaded(6), units=6)
    assert (first["command_number"], first["moved"][5], first["extra_move"]) == (2, 1, 0)
    assert (second["command_number"], second["moved"][6], second["extra_move"]) == (1, 1, 1)


def test_the_article_s_big_gun_and_tercio():
    assert shoot("big gun", "tercio", 20, dice=Loaded(4, 2))["casualties"] == [0, 1]
    broken = [shoot("big gun", "tercio", 20, dice=Loaded(4, 2), target_casualties=n)["broken"] for n in (4, 5)]
    assert broken == [0, 1]


@pytest.mark.parametrize(("face", "hits", "broken"), [(1, 3, 1), (2, 3, 1), (3, 1, 0), (6, 1, 0)])
def test_the_article_s_gendarmes_and_reiters(face, hits, broken):
    reiters = melee("gendarmes", "reiters", dice=Loaded(6, face))["defender"]
    assert (reiters["casualties"][hits], reiters["broken"]) == (1, broken)


def test_orders():
    assert order(units=7)["moved"] == approx([0, 0, 0, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 2 / 6])
    assert order(units=7)["at_least"][5] == approx(4 / 6)
    assert order(units=2)["moved"] == approx([3 / 6, 1 / 6, 2 / 6])
    assert order()["extra_move"] == approx(1 / 6)
    assert order(manoeuvre=True)["disordered"] == approx(1 / 2)


# Of 36 pairs, a die at -2, -1, 0, +1 and +2 beats another in 6, 10, 15, 21 and 26.
@pytest.mark.parametrize(
    ("shooter", "distance", "wins"),
    [
        *[("crossbowmen", 9, 15), ("crossbowmen", 9.5, 10), ("archers", 18, 10), ("stradiots", 4, 10)],
        *[("arquebusiers", 12, 15), ("arquebusiers", 1, 15), ("reiters", 6, 15)],
        *[("heavy-gun", 12, 26), ("heavy-gun", 13, 21), ("heavy-gun", 24, 21), ("heavy-gun", 25, 15)],
        *[("light-gun", 6, 15), ("light-gun", 12, 10), ("light-gun", 24, 6), ("medium-gun", 18, 15)],
    ],
)
def test_firing_modifiers(shooter, distance, wins):
    assert shoot(shooter, "pikemen", distance)["casualties"] == approx([1 - wins / 36, wins / 36])


def test_disorder_adds_to_long_range():
    assert shoot("crossbowmen", "pikemen", 18, shooter_disordered=True)["casualties"][1] == approx(6 / 36)


@pytest.mark.parametrize("target", ["gendarmes", "reiters", "lancers", "skirmish-crossbowmen"])
def test_two_defence_dice_but_one_against_guns(target):
    assert shoot("arquebusiers", target, 6)["casualties"][1] == approx((1 + 4 + 9 + 16 + 25) / 216)
    assert shoot("medium-gun", target, 18)["casualties"][1] == approx(15 / 36)


def test_reloading():
    assert shoot("medium-gun", "tercio", 18, reloading=True)["casualties"][1] == approx(15 / 72)
    assert shoot("medium-gun", "tercio", 18, turns=2)["casualties"][2] == approx(15 / 36 * 15 / 72)
    assert shoot("arquebusiers", "tercio", 6, turns=2)["casualties"][2] == approx((15 / 36) ** 2)


def test_a_battery_s_three_turns_against_icepool():
    hit = (d6 + 2 > d6).if_else(1, 0)
    later = (d6 >= 4).if_else(hit, 0)
    answer = shoot("2xfast-french/heavy-gun", "reiters", 12, turns=3)
    assert answer["broken"] == approx(float((2 @ hit + 4 @ later).probability(">=", 3)))
    assert sum(answer["casualties"]) == approx(1)


@pytest.mark.parametrize(
    "question",
    [
        lambda: shoot("2xfast-imperial/light-gun", "pikemen", 6),
        lambda: shoot("3xfast-french/light-gun", "pikemen", 6),
        lambda: shoot("pikemen", "pikemen", 1),
        lambda: shoot("arquebusiers", "pikemen", 12.5),
        lambda: shoot("arquebusiers", "reiters", 6, target_casualties=3),
        lambda: melee("light-gun", "pikemen"),
        lambda: melee("gendarmes", "reiters", defender_casualties=3),
        lambda: order(units=0),
    ],
)
def test_what_the_rules_forbid(question):
    with pytest.raises(ImpossibleError):
        question()


def test_a_shot_needs_a_range():
    with pytest.raises(UserError) as caught:
        odds("shoot", named("arquebusiers"), named("pikemen"))
    assert "--range 12" in COMMAND_LINE.message(caught.value.problems[0])


def test_a_round_by_hand():
    # 6 against 4 wins 26 of 36 and ties 4. It doubles with 10, 11 or 12 against 5, and 12 against 6.
    answer = melee("gendarmes", "reiters")
    assert answer["defender"]["casualties"] == approx([10 / 36, 22 / 36, 0, 4 / 36])
    assert (answer["draw"], answer["defender"]["broken"]) == approx((4 / 36, 4 / 36))
    assert melee("gendarmes", "reiters", attacker_disordered=True)["attacker"]["wins"] == approx(21 / 36)


def test_a_general_holds_his_unit_unless_he_dies():
    reiters = melee("gendarmes", "reiters", defender_general=True)["defender"]
    assert (reiters["broken"], reiters["general_killed"]) == approx((4 / 36 / 6, 26 / 36 / 6))


@pytest.mark.parametrize(
    ("attacker", "defender", "facts", "sudden"),
    [
        ("stradiots", "skirmish-crossbowmen", {}, True),
        ("stradiots", "heavy-gun", {}, True),
        ("gendarmes", "stradiots", {}, True),
        ("pikemen", "heavy-gun", {}, False),
        ("reiters", "tercio", {"defender_disordered": True}, True),
        ("reiters", "halberdiers", {"defender_disordered": True}, True),
        ("reiters", "halberdiers", {}, False),
        ("stradiots", "pikemen", {"defender_disordered": True}, False),
        ("gendarmes", "arquebusiers", {"broken_ground": True}, True),
        ("reiters", "arquebusiers", {"broken_ground": True}, False),
        ("gendarmes", "arquebusiers", {"later_round": True}, False),
        ("swiss", "pikemen", {"defender_disordered": True}, True),
        ("pikemen", "swiss", {"defender_disordered": True}, False),
        ("swiss", "pikemen", {}, False),
        ("sword-and-buckler", "swiss", {}, True),
        ("blood-flag", "tercio", {}, True),
        ("blood-flag", "halberdiers", {}, False),
        ("swiss", "blood-flag", {}, False),
    ],
)
def test_the_five_advantages(attacker, defender, facts, sudden):
    answer = melee(attacker, defender, **facts)
    assert bool(answer["advantage"]) == sudden
    assert (answer["defender"]["broken"] == approx(answer["attacker"]["wins"])) == sudden


@pytest.mark.parametrize(
    ("units", "facts", "factors", "hits", "sudden"),
    [
        (("gendarmes", "reiters"), {"defender_general": True}, (6, 4), (3, 3), False),
        (("sword-and-buckler", "swiss"), {"attacker_general": True}, (3, 5), (3, 5), True),
        (("stradiots", "pikemen"), {"flank": True, "attacker_disordered": True}, (1, 2), (2, 5), False),
    ],
)
def test_fights_to_the_finish_against_icepool(units, facts, factors, hits, sudden):
    def step(state, one, other, risk):
        first, *left, ours, theirs = state
        generals, scores = [ours, theirs], (one + factors[0], other + factors[1])
        if min(left[0] + ours, left[1] + theirs) <= 0:
            return state
        if scores[0] != scores[1]:
            loser = scores.index(min(scores))
            left[loser] -= 9 if first and loser else 3 if max(scores) >= 2 * min(scores) else 1
            generals[loser] = generals[loser] and not risk
        return (False, *left, *generals)

    start = (sudden, *hits, facts.get("attacker_general", False), facts.get("defender_general", False))
    ends = icepool.map(step, icepool.Die([start]), d6, d6, d6 == 1, repeat="inf", star=False)
    won = sum(count for end, count in ends.items() if end[2] + end[4] <= 0) / ends.denominator()
    answer = melee(*units, to_finish=True, **facts)
    assert (answer["defender"]["broken"], answer["attacker"]["broken"]) == approx((won, 1 - won))


def test_distributions_sum_to_one_and_a_rolled_fight_ends():
    for seed, unit in enumerate(LISTS[2].units):
        for to_finish in (False, True):
            answer = melee("lancers", unit.id, to_finish=to_finish, attacker_general=True)
            assert answer["attacker"]["wins"] + answer["defender"]["wins"] + answer["draw"] == approx(1)
            assert [sum(answer[side]["casualties"]) for side in ("attacker", "defender")] == approx([1, 1])
        rolled = melee("lancers", unit.id, to_finish=True, dice=Random(seed))
        assert rolled["attacker"]["broken"] + rolled["defender"]["broken"] == 1


def test_a_matrix_has_no_charge_for_a_gun():
    cells = matrix(in_list(LISTS[0]), in_list(LISTS[1]), None, False).cells
    assert (cells[0][2], cells[-1][0]) == (approx(26 / 36), None)
