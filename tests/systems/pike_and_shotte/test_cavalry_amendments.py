import icepool
import pytest
from battalia.files.lists.library import bundled_army
from battalia.odds.common.questions import ImpossibleError
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.loadouts import loadouts
from battalia.solve.mended import fix
from battalia.systems.pike_and_shotte.system import formula
from layout import pages, words
from pytest import approx
from support import battalia, errors, mustered, odds, under, units_of

ON = {"variant": "ecw-cavalry"}
ECW = ["ecw-royalist", "ecw-parliament", "ecw-new-model", "ecw-covenanter", "ecw-montrose"]
# Hand-to-hand, shooting, morale, stamina and points, as printed, from Tiny to Large.
PRINTED = {
    "cuirassiers": [(3, 1, 3, 1, 27), (6, 2, 3, 2, 38), (9, 3, 3, 3, 49), (12, 4, 3, 4, 60)],
    "cavalry": [(3, 1, 4, 1, 23), (6, 2, 4, 2, 34), (9, 3, 4, 3, 45), (12, 4, 4, 4, 56)],
    "pistoleers": [(2, 2, 4, 1, 22), (4, 4, 4, 2, 32), (6, 6, 4, 3, 42), (8, 8, 4, 4, 52)],
    "dragoons": [(1, 1, 5, 1, 24), (2, 2, 5, 2, 32), (3, 3, 5, 3, 40), (4, 4, 5, 4, 48)],
}


def figures(army, entry):
    (each,) = units_of(mustered(army, entry, **ON))
    profile = each.unit.profile
    return profile["hand_to_hand"], *profile["shooting"], profile["morale"], profile["stamina"], each.unit.points


@pytest.mark.parametrize("unit", PRINTED)
def test_the_sixteen_profiles(unit):
    assert [figures("ecw-parliament", unit + size) for size in ("+tiny", "+small", "", "+large")] == PRINTED[unit]


@pytest.mark.parametrize(
    ("army", "entry", "expected"),
    [
        ("ecw-covenanter", "scots lancers", (9, 3, 5, 3, 41)),
        ("ecw-montrose", "irish horse + large", (8, 8, 5, 4, 48)),
        ("ecw-royalist", "cavalry + veteran + well armoured", (9, 3, 3, 4, 53)),
        ("ecw-royalist", "cavalry + raw + poorly armoured", (9, 3, 5, 2, 37)),
        ("ecw-royalist", "dragoons + carbines + large + no marauders", (4, 4, 5, 4, 48 - 4 - 5)),
        ("ecw-royalist", "dragoons + no fire and evade + no firelocks", (3, 3, 5, 3, 37)),
    ],
)
def test_adjustments(army, entry, expected):
    assert figures(army, entry) == expected


@pytest.mark.parametrize("army", ECW)
def test_combined_foot_is_an_estimate_priced_by_the_formula(army):
    for way in loadouts(bundled_army(army, "ecw-cavalry").units.by_id["pike-and-shot"]):
        assert (way.points, "points" in way.guesses) == (sum(each.points for each in formula(way)), True)


def test_a_battalia_with_cavalry_has_exactly_one_tactic():
    assert errors("ecw-royalist", battalia("cavalry", options="trot"), "dragoons", **ON) == []
    assert len(errors("ecw-royalist", "cavalry", **ON)) == 1
    assert len(errors("ecw-royalist", battalia("cavalry", options="trot, gallop"), **ON)) == 1
    assert len(errors("ecw-royalist", battalia("cavalry + tiny + raw", options="trot"), **ON)) == 1
    assert fix(mustered("ecw-royalist", "3 cavalry", **ON)).muster.legal


def test_a_famous_commander_fixes_the_tactic_of_all_his_horse():
    muster = mustered("ecw-royalist", under("rupert", "cavalry, cuirassiers, dragoons"), **ON)
    assert muster.legal
    assert [each.unit.has("charging-at-the-gallop") for each in units_of(muster)] == [True, True, False]
    assert len(errors("ecw-new-model", under("cromwell", "cavalry", options="gallop"), **ON)) == 1
    led = mustered("ecw-new-model", battalia("cavalry", commander="general"), general="fairfax", **ON)
    assert [each.id for each in led.battalias[0].options] == ["charging-at-the-gallop"]


@pytest.mark.parametrize("army", ECW)
def test_build_rolls_tactics(army):
    musters = [
        build(Brief(bundled_army(army, "ecw-cavalry"), points, points)).muster
        for points in (300, 750, 1000, 2000, 3000)
    ]
    assert all(
        each.legal and each.force.variant == "ecw-cavalry" and each.points >= 0.99 * each.limit for each in musters
    )
    assert len({option.id for each in musters for group in each.battalias for option in group.options}) > 1


def test_only_the_civil_war_lists_take_it(run):
    assert "do not cover polish" in run("build", "polish", "--points", 500, "--variant", "ecw-cavalry").err


def test_pistols_hit_on_sixes_and_never_disorder():
    result = odds("shoot", "ecw-parliament/pistoleers", "ecw-royalist/cavalry", range=[3], **ON)
    assert (result["casualties"][0], result["disordered"]) == (approx((11 / 12) ** 6), 0)


@pytest.mark.parametrize(
    ("tactic", "to_hit", "pistols"),
    [("charging-at-the-gallop", 2, 0), ("charging-at-the-trot", 3, 0), ("trotting-and-firing", 4, 3)],
)
def test_a_charge_at_standing_pistoleers_agrees_with_icepool(tactic, to_hit, pistols):
    def casualties(dice, score):
        return dice @ ((icepool.d6 >= score) & (icepool.d6 < 4))

    def margin(shot_at_us, shot_at_them):
        return casualties(9, to_hit + (shot_at_us >= 3)) - casualties(6, 4 + (shot_at_them >= 3))

    expected = icepool.map(margin, casualties(6, 6), casualties(pistols, 6))
    result = odds("melee", f"ecw-royalist/cavalry+{tactic}", "ecw-parliament/pistoleers+standing-and-firing", **ON)
    assert (result["attacker"]["wins"], result["draw"]) == approx(
        (expected.probability(">", 0), expected.probability(0))
    )
    finish = odds("melee", f"ecw-royalist/cavalry+{tactic}", "ecw-parliament/pikemen", to_finish=True, **ON)
    assert sum(finish["defender"]["casualties"]) == approx(1)


def test_a_column_fires_no_pistols():
    units = "ecw-royalist/cavalry+charging-at-the-trot", "ecw-parliament/pistoleers+standing-and-firing"
    # Its one die hits on 4+ and is saved on 4+.
    assert odds("melee", *units, column=True, **ON)["attacker"]["casualties"] == approx([3 / 4, 1 / 4])


def test_standing_horse_never_charges():
    with pytest.raises(ImpossibleError, match="Standing and Firing"):
        odds("melee", "ecw-parliament/pistoleers+standing-and-firing", "ecw-royalist/cavalry", **ON)


def test_the_prints_follow_it():
    muster = mustered("ecw-royalist", under("rupert", "cavalry + small"), "pike and shot", **ON)
    cards, reference = (words(pages(muster, only=part)) for part in ("cards", "reference"))
    assert all(
        each in cards for each in ("Charging at the Gallop.", 'Small Frontage. 6"', "41* pts", "The project's estimate")
    )
    assert "Cavalry tactics" in reference


def test_a_unit_that_reaches_a_hedgehog_fires_no_volley_before_contact():
    horse, shot = "ecw-royalist/cavalry", "ecw-parliament/musketeers"
    facts = {"response": "hedgehog", "rating": 10}
    sheltering = odds("melee", horse, f"{shot}+standing-and-firing", **facts)["attacker"]["broken"]
    # It fails its command test on 11 or 12, and only then stands and fires.
    gain_when_standing = (
        odds("melee", horse, f"{shot}+standing-and-firing", response="stand")["attacker"]["broken"]
        - odds("melee", horse, shot, response="stand")["attacker"]["broken"]
    )
    without_volley = odds("melee", horse, shot, **facts)["attacker"]["broken"]
    assert gain_when_standing > 0
    assert sheltering == approx(without_volley + gain_when_standing * 3 / 36)
