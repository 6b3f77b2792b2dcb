"""Figures that depend on a rule, a weapon or other figures follow them, or get advice."""

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from support import mustered, units_of

NOTES, BOOK = "notes-swedish", "ecw-royalist"


def refit(army, unit, rules=(), **changes):
    """The unit, and the codes of the advice that is no mere departure."""
    muster = mustered(army, {"units": [{"unit": unit, **changes}]}, scenario=True, rules=list(rules))
    assert not muster.errors
    return units_of(muster)[0].unit, [problem.code for problem in muster.problems if problem.code != "departure"]


def listed(system, wanted):
    armies = (bundled_army(listing.id) for listing in bundled_armies() if listing.system == system)
    return next((army.id, unit) for army in armies for unit in army.units if wanted(unit))


def plain_horse():
    return listed("renaissance-commander", lambda unit: unit.arm == "horse" and not unit.options.get("attached-shot"))


@pytest.mark.parametrize("option", ["attached-shot", "loose-files"])
def test_an_added_stand_is_counted_armed_and_paid_for(option):
    army, horse = plain_horse()
    unit, advice = refit(army, horse.id, [{"id": "loose-files", "like": "attached-shot"}], options=[option])
    assert (unit.profile["attached"], advice) == (horse.profile["attached"] + 1, [])
    assert "attached-firearm" in [weapon.id for weapon in unit.weapons]
    armour = {0: 0, 6: 3, 5: 8, 4: 15}[horse.profile["armour"]]
    # One attack, its hits and armour, and a firearm of 20cm.
    assert unit.points == horse.points + 2 + 2 * horse.profile["hits"] + armour + 4


def test_a_removed_stand_takes_its_figure_and_weapon_and_a_house_rule_adds_no_second():
    army, plain = listed("renaissance-commander", lambda unit: unit.options.get("attached-shot"))
    unit, advice = refit(army, plain.id, options=["attached-shot"], remove=["attached-shot"])
    assert (unit.profile, unit.weapons, unit.points, advice) == (plain.profile, plain.weapons, plain.points, [])
    unit, _ = refit(army, plain.id, [{"id": "x", "like": "attached-shot"}], options=["attached-shot", "x"])
    assert unit.profile["attached"] == 1


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"profile": {"attached": 2}}, "attached-stands-differ"),
        ({"options": ["attached-shot"], "weapons": ["sword"]}, "unarmed-attached-stand"),
        ({"profile": {"hits": 0}}, "no-hits"),
        ({"weapons": ["attached-firearm"]}, "no-attached-stand"),
        ({"profile": {"peripheral": 2}, "weapons": []}, "unarmed-peripheral-stands"),
        ({"options": ["heavy-guns"], "weapons": ["musket"]}, "dice-of-a-gun"),
    ],
)
def test_stands_that_do_not_agree_get_advice(changes, code):
    army, horse = plain_horse()
    assert refit(army, horse.id, **changes)[1] == [code]


def test_a_printed_size_goes_with_its_figures_unless_they_are_written(write):
    block = "{id: pikemen, rules: [large], profile: {hand_to_hand: 8, stamina: 5}, points: 40}"
    army = str(write("mine.yaml", f"id: mine\nextends: {BOOK}\nunits: [{block}]\n"))
    unit, advice = refit(army, "pikemen", remove=["large"])
    assert (unit.profile["hand_to_hand"], unit.profile["stamina"], advice) == (6, 4, [])
    # Two dice at 1, and a point of stamina at 4.
    assert unit.points == 40 - 6
    assert refit(army, "pikemen", remove=["large"], profile={"stamina": 9})[0].profile["stamina"] == 9


@pytest.mark.parametrize("size", ["large", "small"])
def test_a_size_taken_and_removed_leaves_the_printed_figures(size):
    unit, _ = refit(BOOK, "musketeers", options=[size], remove=[size])
    assert unit.profile == bundled_army(BOOK).units.by_id["musketeers"].profile


@pytest.mark.parametrize(
    ("army", "unit", "changes", "codes"),
    [
        (BOOK, "pikemen", {"options": ["tiny"], "remove": ["tiny"]}, ["figures-of-lost-rule"]),
        (BOOK, "pikemen", {"weapons": ["musket"]}, ["no-shooting-dice"]),
        (BOOK, "pikemen", {"weapons": ["musket"], "profile": {"shooting": 2}}, []),
        (BOOK, "musketeers", {"profile": {"shooting": 0}}, []),
        (BOOK, "musketeers", {"remove": ["musket"]}, ["nothing-to-shoot-with"]),
        (BOOK, "musketeers", {"weapons": ["light-gun"]}, ["dice-of-small-arms"]),
        (BOOK, "medium-gun", {"weapons": ["musket"]}, ["dice-of-a-gun"]),
        (NOTES, "pikemen", {"weapons": ["musket"]}, ["no-shooting-dice"]),
        (NOTES, "pikemen", {"profile": {"pike": 0}}, ["no-bases"]),
        (NOTES, "pikemen", {"profile": {"fire": 2}}, ["nothing-to-shoot-with"]),
        (NOTES, "pikemen", {"options": ["skirmishers"]}, ["rule-changes-no-odds"]),
        (NOTES, "cuirassiers", {"remove": ["pistol-volley"]}, ["rule-changes-no-odds"]),
    ],
)
def test_what_cannot_follow_gets_advice(army, unit, changes, codes):
    assert refit(army, unit, **changes)[1] == codes


@pytest.mark.parametrize(
    ("unit", "changes", "melee", "fire"),
    [
        # A figure is worth 1.5 as a pikeman, 1 as shot, 2 as a cuirassier and 3 as an officer.
        ("regiment", {"profile": {"pike": 2, "shot": 8}}, 8 * 1.5 + 32 + 8 * 3, 4),
        ("regiment", {"profile": {"shot": 8, "melee": 50, "fire": 1}}, 50, 1),
        ("regiment", {"weapons": ["pike", "arquebus"]}, 64, 4),
        ("regiment", {"remove": ["musket"]}, 64, 0),
        ("cuirassiers", {"profile": {"troopers": 4, "officers": 1}}, 16 * 2 + 3, 4),
        ("pikemen", {"weapons": ["pike", "musket"], "profile": {"shot": 2}}, 16 * 1.5 + 8 + 4 * 3, 1),
    ],
)
def test_melee_and_fire_follow_the_bases(unit, changes, melee, fire):
    changed, advice = refit(NOTES, unit, **changes)
    assert (changed.profile["melee"], changed.profile["fire"], advice) == (melee, fire, [])
