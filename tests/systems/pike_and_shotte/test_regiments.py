"""A regiment of pike and shot as one unit."""

from itertools import product
from math import comb

import battalia
import pytest
from battalia.files.lists.library import army_at, bundled_army
from battalia.model.problems import UserError
from battalia.systems.pike_and_shotte.regiments import is_pike_and_shot
from support import BOOK_ARMIES, number_of, odds, pdf_text

LIST = """\
id: small-scale
extends: ecw-royalist
remove: [pikemen, musketeers]
units:
  - {use: pike-and-shot-regiment, id: shared}
  - id: written
    name: Written
    arm: foot
    type: battle-line
    weapons: [pike, musket]
    profile: {hand_to_hand: 6, shooting: 3, morale: 4, stamina: 4}
    rules: [hedgehog]
    points: 40
"""
HORSE = "ecw-royalist/cavalry"  # 8 dice, saving on 4+
PIKES = "ecw-royalist/pikemen"  # the regiment's profile, but for the shooting


@pytest.fixture(autouse=True)
def own_list(write, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return write("own.yaml", LIST)


@pytest.fixture(params=["shared", "written"])
def regiment(request):
    return f"own.yaml/{request.param}"


def chance_of(number, dice, chance):
    return comb(dice, number) * chance**number * (1 - chance) ** (dice - number)


def horse_wins(dice, chance, foot_dice, foot_bonus):
    """Each of the foot's dice hits on 4+ and is saved on 4+."""
    scores = product(range(dice + 1), range(foot_dice + 1))
    return sum(
        chance_of(ours, dice, chance) * chance_of(theirs, foot_dice, 1 / 4)
        for ours, theirs in scores
        if ours > theirs + foot_bonus
    )


def test_it_meets_horse_as_pikes_do(regiment):
    charge = odds("melee", HORSE, regiment, response="stand")
    assert charge["attacker"]["wins"] == pytest.approx(horse_wins(8, 1 / 4, foot_dice=12, foot_bonus=2))
    assert charge == odds("melee", HORSE, PIKES, response="stand")


def test_it_shoots_and_gives_closing_fire(regiment):
    assert odds("shoot", regiment, HORSE, range=[18])["casualties"][3] == pytest.approx((1 / 4) ** 3)
    charge = battalia.melee(HORSE, regiment)
    assert charge.response == "fire" and "\n  3 dice" in charge.text


def test_it_turns_to_face(regiment):
    assert odds("melee", HORSE, regiment, flank=True) == odds("melee", HORSE, PIKES, flank=True, response="turn")


def test_its_formed_hedgehog_has_its_own_dice_and_no_flank(regiment):
    charge = odds("melee", HORSE, regiment, hedgehog=True, response="stand", flank=True)
    assert charge["attacker"]["wins"] == pytest.approx(horse_wins(8, 1 / 4, foot_dice=12, foot_bonus=3))
    assert charge["defender"]["retires"] == 0
    firing = battalia.melee(HORSE, regiment, hedgehog=True)
    assert firing.response == "fire" and "one at most from a hedgehog" in firing.text


@pytest.mark.parametrize("casualties", [0, 3])
def test_it_forms_one_when_charged_if_it_passes_a_command_test(regiment, casualties):
    def breaks(**facts):
        return odds("melee", HORSE, regiment, defender_casualties=casualties, **facts)["defender"]["broken"]

    passes = 26 / 36  # 8 or less
    expected = passes * breaks(hedgehog=True, response="stand") + (1 - passes) * breaks(response="stand")
    assert breaks(response="hedgehog") == pytest.approx(expected)


def test_it_forms_none_in_disorder(regiment):
    with pytest.raises(UserError, match="it is disordered"):
        odds("melee", HORSE, regiment, response="hedgehog", defender_disordered=True)


def test_others_may_still_shelter_in_it(regiment):
    charge = odds("melee", HORSE, regiment, hedgehog=True, response="stand", partner=["commanded-shotte"])
    assert charge["attacker"]["wins"] == pytest.approx(horse_wins(8, 1 / 4, foot_dice=12 + 3, foot_bonus=3))


def test_no_unit_of_the_book_is_one():
    units = [unit for name in BOOK_ARMIES for unit in bundled_army(name).units]
    equipped = [unit.taking([option]) for unit in units for option in unit.options]
    assert not any(map(is_pike_and_shot, units + equipped))


def test_the_shared_one_is_an_estimate_at_the_formulas_price(run, own_list):
    assert army_at(own_list).units.by_id["shared"].guesses >= {
        "hand_to_hand",
        "shooting",
        "morale",
        "stamina",
        "points",
    }
    assert run("price", "own.yaml/shared", "--json").json["points"] == 6 + 3 * 2 + 3 * 4 + 4 * 4


def test_the_reference_sheet_says_that_it_forms_a_hedgehog_alone(run, write, tmp_path):
    write("f.yaml", "army: own.yaml\nbattalias: [{units: [shared]}]\n")
    assert run("print", "f.yaml", "--only", "reference", "-o", "sheet.pdf").status == 0
    assert "Forms one alone" in pdf_text(tmp_path / "sheet.pdf")


def test_its_card_says_that_it_forms_a_hedgehog_alone(run, write, tmp_path):
    write("f.yaml", "army: own.yaml\nbattalias: [{units: [shared, written]}]\n")
    assert run("print", "f.yaml", "--only", "cards", "-o", "cards.pdf").status == 0
    text = pdf_text(tmp_path / "cards.pdf")
    assert text.count("Forms one alone") == 2 and "may shelter in it" not in text


@pytest.mark.parametrize("changes", ["", "remove: [pikemen, musketeers]\n"])
def test_build_fields_it_unasked(write, changes):
    write("one.yaml", f"id: one\nextends: ecw-royalist\n{changes}units: [{{use: pike-and-shot-regiment}}]\n")
    musters = [battalia.build("one.yaml", points=700, seed=seed) for seed in (1, 2, 3)]
    assert all(muster.legal for muster in musters)
    fielded = [number_of(muster, "pike-and-shot-regiment") for muster in musters]
    assert min(fielded) >= 3 if changes else max(fielded) >= 1
