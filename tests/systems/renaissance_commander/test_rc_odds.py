"""Cases worked by hand from the rules, and against icepool."""

import re
from random import Random

import pytest
from battalia.files.lists.library import bundled_army
from battalia.odds.asking.ask import ask
from battalia.odds.asking.combatants import combatants, in_list
from battalia.odds.common.questions import ImpossibleError, Question
from icepool import d6
from icepool import map as pooled
from pytest import approx
from support import odds

PIKES, SWISS, GENDARMES, BOWS = (
    f"rc-french/{each}" for each in ("pikemen", "swiss-pikemen", "gendarmes", "crossbowmen")
)
SHOT, MIXED, TERCIO, REITERS, CUIRASSIERS, DRAGOONS, CROATS, HEAVY, LIGHT = (
    f"rc-league/{each}"
    for each in (
        *("musketeers", "pike-and-shot", "tercio", "reiters", "cuirassiers"),
        *("dragoons", "croats", "heavy-artillery", "light-artillery"),
    )
)
PLUG, SOCKET = "rc-austrian/plug-bayonet-foot", "rc-austrian/socket-bayonet-foot"
GALLOPERS, SIPAHIS, AZABS = "rc-swedish/gallopers", "rc-ottoman/sipahis", "rc-ottoman/azabs"


def working(kind, actor, target, **facts):
    facts = {name.replace("_", "-"): value for name, value in facts.items()}
    return ask("renaissance-commander", kind, Question(tuple(combatants(actor)), *combatants(target), facts)).working


def throws(*question, **facts):
    """Each handful of dice in order: how many, the score to hit, and the save or 0."""
    pattern = r"(\d+) di\w+, hitting on (\d)\+, (?:saved on (\d))?"
    found = (re.match(pattern, step.lines[0]) for step in working(*question, **facts))
    return [tuple(int(each or 0) for each in match.groups()) for match in found if match]


@pytest.mark.parametrize(
    ("shooter", "target", "facts", "expected"),
    [
        (AZABS, GENDARMES, {}, (3, 4, 4)),
        (SHOT, GENDARMES, {}, (3, 4, 5)),
        (SHOT, GALLOPERS, {}, (3, 4, 0)),
        (SHOT, GENDARMES, {"target_ranks": 2}, (3, 4, 6)),
        (CROATS, GENDARMES, {"target_ranks": 2}, (2, 4, 5)),
        (MIXED, PIKES, {"cover": True}, (1, 5, 0)),
        (SHOT, PIKES, {"fortified": True, "shooter_disordered": True}, (3, 6, 0)),
        (SHOT, PIKES, {"shooter_casualties": 4}, (2, 4, 0)),
        (SHOT + "+4-stands", PIKES, {"shooter_ranks": 2}, (2, 4, 0)),
        (REITERS + "+6-stands", PIKES, {}, (6, 4, 0)),
        (REITERS + "+6-stands", PIKES, {"shooter_ranks": 3}, (4, 4, 0)),
        (SOCKET + "+4-stands", PIKES, {"shooter_ranks": 2}, (3, 4, 0)),
        (SOCKET + "+4-stands", PIKES, {"shooter_ranks": 2, "shooter_disordered": True}, (2, 5, 0)),
        (DRAGOONS, PIKES, {}, (2, 4, 0)),
        (GALLOPERS + "+attached-shot", PIKES, {}, (1, 4, 0)),
        (HEAVY, GENDARMES, {}, (3, 4, 0)),
        (HEAVY, SWISS + "+8-stands", {"target_ranks": 4}, (9, 4, 0)),
        (HEAVY, PIKES, {"flank": True}, (9, 4, 0)),
        (LIGHT, SWISS, {}, (4, 4, 0)),
    ],
)
def test_shooting_dice(shooter, target, facts, expected):
    assert throws("shoot", shooter, target, range=[10], **facts) == [expected]


@pytest.mark.parametrize(
    ("attacker", "defender", "facts", "expected"),
    [
        (PIKES, PIKES, {}, [(15, 4, 0), (9, 4, 0)]),
        (PIKES, PIKES, {"pursuit": 7}, [(21, 4, 0), (9, 4, 0)]),
        (PIKES, PIKES, {"attacker_disordered": True, "attacker_touching": 1}, [(4, 4, 0), (9, 4, 0)]),
        (GENDARMES, PIKES, {}, [(8, 5, 0), (9, 4, 4)]),
        (GENDARMES, PIKES, {"flank": True}, [(8, 5, 0), (2, 4, 4)]),
        (GENDARMES, PIKES, {"flank": True, "defender_disordered": True}, [(12, 4, 0), (1, 4, 4)]),
        (GENDARMES, PIKES, {"rear": True}, [(12, 4, 0), (6, 4, 4)]),
        (GENDARMES, PIKES, {"engaged": True}, [(12, 4, 0), (6, 4, 4)]),
        # Three files of 4 + 2 attacks, and 12 from the second rank; half the third rank's 12 cancel 6 of 9.
        (SWISS + "+9-stands", PIKES, {"attacker_ranks": 3}, [(30, 4, 0), (3, 4, 0)]),
        (SWISS + "+9-stands", AZABS, {"attacker_ranks": 3, "response": "stand"}, [(30, 4, 0), (6, 4, 0)]),
        (GENDARMES, SOCKET, {}, [(3, 4, 5), (8, 5, 0), (9, 4, 4)]),
        (GENDARMES, PLUG, {}, [(8, 5, 0), (6, 4, 4)]),
        (GENDARMES, PLUG, {"response": "fire"}, [(3, 4, 5), (12, 4, 0), (6, 4, 4)]),
        (GENDARMES, PLUG + "+pike-stand", {}, [(3, 4, 5), (8, 5, 0), (9, 4, 4)]),
        (CUIRASSIERS, GALLOPERS, {}, [(3, 4, 5), (3, 4, 0), (12, 4, 6), (9, 4, 4)]),
        (GALLOPERS, GENDARMES, {}, [(15, 4, 4), (8, 4, 6)]),
        (SIPAHIS, GENDARMES, {}, [(12, 4, 4), (8, 4, 6)]),
        (SIPAHIS, AZABS, {"response": "stand"}, [(15, 4, 0), (6, 4, 6)]),
        (SOCKET, PIKES, {"fortified": True}, [(9, 6, 0), (9, 4, 0)]),
        (SOCKET + "+grenadiers", PIKES, {"fortified": True}, [(12, 5, 0), (9, 4, 0)]),
        (SOCKET + "+grenadiers", PIKES, {"cover": True}, [(16, 4, 0), (9, 4, 0)]),
        (PIKES, DRAGOONS, {}, [(15, 4, 0), (3, 4, 0)]),
        (PIKES, DRAGOONS, {"defender_dismounted": True}, [(2, 4, 0), (15, 4, 0), (4, 4, 0)]),
    ],
)
def test_combat_dice(attacker, defender, facts, expected):
    assert throws("melee", attacker, defender, **facts) == expected


@pytest.mark.parametrize(
    ("attacker", "defender", "facts", "number"),
    [
        (REITERS, AZABS, {}, 2),
        (REITERS, GENDARMES, {}, 0),
        (SIPAHIS + "+6-stands", GENDARMES, {}, 3),
        (SIPAHIS + "+6-stands", GENDARMES, {"attacker_ranks": 1}, 2),
        (SIPAHIS + "+6-stands", AZABS, {}, 0),
        (SWISS, PIKES, {}, 0),
        (SWISS + "+attached-shot", PIKES, {"attacker_supports": 2}, 3),
        (GENDARMES + "+attached-riders", PIKES, {}, 0),
        (AZABS + "+4-stands", PIKES, {"attacker_ranks": 2}, 2),
    ],
)
def test_supports(attacker, defender, facts, number):
    assert working("melee", attacker, defender, **facts)[-1].lines[1].startswith(f"The attacker has {number} ")


def test_three_muskets_by_hand():
    plain, steadfast = (odds("shoot", SHOT, target, range=[30]) for target in (PIKES, SWISS))
    assert plain["casualties"] == approx([1 / 8, 3 / 8, 3 / 8, 1 / 8])
    assert plain["stands_lost"] == approx([7 / 8, 1 / 8])
    assert plain["disordered"] == approx(1 - (11 / 12) ** 3)
    assert steadfast["disordered"] == approx(3 / 8 / 6 + 1 / 8 * 11 / 36)
    assert steadfast["driven_back"][0] == approx(1 / 2)
    assert odds("shoot", SHOT, PIKES, range=[30], target_casualties=7)["broken"] == approx(1 / 2)


def same(chances, die):
    return chances == approx([float(die.probability(number)) for number in range(len(chances))])


def test_drive_back_against_icepool():
    expected = (6 @ (d6 >= 5)).map(lambda hits: max(hits - 2, 0) @ d6)
    assert same(odds("shoot", HEAVY, SWISS, range=[60], cover=True)["driven_back"], expected)


@pytest.mark.parametrize(
    ("defender", "facts", "score"),
    [
        (PIKES, {}, 5),
        (PIKES, {"flank": True}, 5),
        (PIKES, {"flank": True, "defender_disordered": True}, 4),
        (PIKES, {"rear": True}, 4),
        (PIKES, {"engaged": True}, 4),
        (PIKES, {"fortified": True}, 6),
        (SOCKET, {"response": "stand"}, 5),
        (SHOT, {"response": "stand"}, 4),
    ],
)
def test_pikes_and_bayonets_are_defended_against_the_pistols_of_a_charge(defender, facts, score):
    assert throws("melee", CUIRASSIERS, defender, **facts)[0] == (3, score, 0)


def test_trotters_charging_steadfast_musketeers_against_icepool():
    def wounds(dice, save):
        return dice @ pooled(lambda hit, saved: int(hit >= 4 and saved < save), d6, d6)

    def fight(shot, pistols, confused):
        def result(taken, given):
            taken, given = min(shot + taken, 9), min(pistols + given, 9)
            if 9 in (taken, given):
                return (given > taken) - (given < taken), 0
            return (given > taken) - (given < taken), max(given - taken - 1, 0)

        return pooled(result, wounds((3 - pistols // 3) * (3 - confused), 4), wounds((3 - shot // 3) * 4, 7))

    def contact(shot):
        return wounds(3 - shot // 3, 7).map(lambda hits: (hits @ (d6 == 6)).map(lambda n: fight(shot, hits, n > 0)))

    expected, found = wounds(3, 5).map(contact), odds("melee", CUIRASSIERS, "rc-ottoman/janissaries")
    assert same([found["defender"]["wins"], found["draw"], found["attacker"]["wins"]], expected.marginals[0] + 1)
    assert same(found["defender"]["retreat"], expected.marginals[1])


@pytest.mark.parametrize(
    ("units", "facts", "in_36"),
    [
        ([PIKES], {}, 26),
        ([PIKES], {"distance": 19.9}, 26),
        ([PIKES], {"distance": 40, "earlier_orders": 1}, 10),
        ([SHOT], {"enemy_close": True, "dense": True}, 15),
        ([SHOT], {"enemy_close": True, "to_shoot": True}, 26),
        ([HEAVY], {}, 21),
        # The rules' example: six stands suffer -1 with two lost, and -2 with four.
        *(([TERCIO], {"stands_lost": lost}, n) for lost, n in ((1, 26), (2, 21), (3, 21), (4, 15))),
    ],
)
def test_orders(units, facts, in_36):
    found = odds("order", *units, **facts)
    assert (found["success"], found["blunder"]) == approx((in_36 / 36, 1 / 36))


@pytest.mark.parametrize(
    ("kind", "units", "facts"),
    [
        ("shoot", [SHOT, PIKES], {"range": [30.5]}),
        ("shoot", [GALLOPERS, PIKES], {"range": [5]}),
        ("shoot", [PIKES, PIKES], {"range": [5]}),
        ("shoot", [SHOT, "rc-league/field-defences"], {"range": [5]}),
        ("melee", [REITERS, MIXED], {}),
        ("melee", [HEAVY, MIXED], {}),
        ("melee", [PIKES, PIKES], {"response": "fire"}),
        ("melee", [PIKES, GENDARMES], {"cover": True}),
        ("melee", [GENDARMES, PIKES], {"attacker_supports": 1}),
        ("melee", [SWISS, PIKES], {"attacker_ranks": 3}),
        ("melee", [SWISS, PIKES], {"attacker_ranks": 0}),
        ("melee", [SWISS, PIKES], {"defender_casualties": 9}),
        ("melee", [SWISS, PIKES], {"defender_dismounted": True}),
        ("order", [MIXED], {"dense": True}),
        ("order", [LIGHT], {"to_shoot": True, "earlier_orders": 1}),
        ("order", [PIKES], {"stands_lost": 3}),
    ],
)
def test_refusals(kind, units, facts):
    with pytest.raises(ImpossibleError):
        odds(kind, *units, **facts)


def test_every_unit_has_whole_odds_and_can_be_rolled():
    dice = Random(1)
    everyone = [
        each for army in ("french", "league", "austrian", "ottoman") for each in in_list(bundled_army(f"rc-{army}"))
    ]
    troops = [each for each in everyone if each.unit.profile["hits"]]
    for actor in (each for each in troops if each.unit.arm != "ordnance"):
        for source in (None, dice):
            question = Question((actor,), dice.choice(troops), {"defender-disordered": True}, source)
            found = ask("renaissance-commander", "melee", question).data
            assert found["attacker"]["wins"] + found["draw"] + found["defender"]["wins"] == approx(1)
            assert [sum(found["defender"][key]) for key in ("casualties", "stands_lost", "retreat")] == approx([1] * 3)


def test_rolls_follow_the_odds():
    dice = Random(2)
    rolls = [odds("shoot", SHOT, PIKES, range=[30], dice=dice)["disordered"] for _ in range(400)]
    assert sum(rolls) / 400 == approx(1 - (11 / 12) ** 3, abs=0.07)
