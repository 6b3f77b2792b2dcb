from pathlib import Path
from random import Random

import pytest
from battalia.files.lists.library import bundled_army
from battalia.solve.mended import fix
from support import BOOK_ARMIES, battalia, mustered, under

CASES = {
    "add": (["pikemen, 3 musketeers"], {}, ["Added 1 x Pikemen to Battalia 1."]),
    "drop": (
        [battalia("pikemen, 3 musketeers", commander="general")],
        {"points": 155},
        ["Dropped 1 x Musketeers from Battalia 1."],
    ),
    "move": (
        ["pikemen, 2 musketeers, light gun, mortar", "3 pikemen"],
        {},
        ["Moved 1 x Light Gun from Battalia 1 to Battalia 2.", "Moved 1 x Mortar from Battalia 1 to Battalia 2."],
    ),
    "an option": (["4 pikemen + large"], {}, ["1 x Pikemen (Large) in Battalia 1 gave up Large."]),
    "a commander": (
        [battalia("pikemen", commander="rupert")],
        {"points": 75},
        ["Gave Battalia 1 to the general, in place of Prince Rupert of the Rhine."],
    ),
    "a man who makes way for the general": (
        [battalia("pikemen", commander={"name": "Astley"})],
        {"points": 75},
        ["Gave Battalia 1 to the general, in place of Astley."],
    ),
    "a commander who was never listed": (
        ["3 pikemen"],
        {"points": 150},
        ["Put the general in charge of Battalia 1, to save paying 40 points for its Infantry Commander."],
    ),
    "an empty battalia": (
        [battalia("3 pikemen", commander="general"), battalia("", commander={"name": "Wilmot"})],
        {"points": 150},
        ["Removed Battalia 2 and its commander, Wilmot."],
    ),
}


@pytest.mark.parametrize(("battalias", "heading", "either"), CASES.values(), ids=CASES)
def test_one_change_in_words(battalias, heading, either):
    (change,) = fix(mustered("ecw-royalist", *battalias, **heading)).changes
    assert change in either


def test_what_an_option_does_to_the_units_is_said():
    # A pike block is 34 points, and 6 more for being Cornish.
    assert fix(mustered("ecw-royalist", "3 cavalry", "3 pikemen", general="hopton")).changes == [
        "Battalia 2 took Cornish Foot.",
        "As a result, 3 x Pikemen in Battalia 2 took Cornish, at 40 points a unit in place of 34.",
    ]


def _holdings(muster):
    return [{fielded.unit.id for fielded in group.units} for group in muster.battalias]


def test_cromwells_horse_is_given_no_pikemen():
    # One pike block among them would be a single change, and legal.
    before = mustered("ecw-parliament", under("cromwell", "4 cavalry, 2 musketeers"), points=600)
    after = fix(before).muster
    assert after.battalias[0].leader.name == "Oliver Cromwell"
    assert _holdings(after) == [{"cavalry"}, {"pikemen", "musketeers"}]


def test_foot_that_the_list_demands_gets_a_brigade_of_its_own():
    after = fix(mustered("notes-swedish", "4 cuirassiers", points=700)).muster
    assert _holdings(after) == [{"cuirassiers"}, {"regiment"}]


def test_pike_goes_to_the_shot_that_lacks_it():
    before = mustered("ecw-royalist", "2 pikemen, 4 musketeers", "4 musketeers", "2 musketeers")
    assert fix(before).changes == ["Added 2 x Pikemen to Battalia 2.", "Added 1 x Pikemen to Battalia 3."]


def test_veteran_shot_is_given_veteran_pike_though_saxons_are_cheaper():
    (change,) = fix(mustered("tyw-swedish", "2 veteran-musketeers", points=600)).changes
    assert change == "Added 1 x Swedish, German Veteran Pikemen to Battalia 1."


def test_troops_are_moved_to_a_new_battalia_sooner_than_dropped():
    after = fix(mustered("ottoman", "3 feudal-sipahis, 2 sipahis-of-the-porte", points=1000)).muster
    assert _holdings(after) == [{"feudal-sipahis"}, {"sipahis-of-the-porte"}]


def test_a_persona_in_the_wrong_post_is_given_another():
    after = fix(mustered("ecw-royalist", under("rupert", "3 pikemen"), "3 cavalry", points=600)).muster
    assert [group.leader.name for group in after.battalias] == ["Infantry Commander", "Prince Rupert of the Rhine"]


def test_a_persona_is_kept_at_the_cost_of_a_further_change():
    # Rupert's 70 points would be saved by one change. No unit here costs more than 41.
    force = (under("rupert", "4 cavalry"), battalia("3 pikemen", commander={"name": "Astley"}))
    points = mustered("ecw-royalist", *force).points - 60
    result = fix(mustered("ecw-royalist", *force, points=points))
    assert _names(result.muster) >= {"Prince Rupert of the Rhine", "Astley"}
    assert len(result.changes) == 2


def test_a_named_unit_outlasts_a_nameless_one_that_costs_more():
    units = [{"unit": "musketeers", "name": "The Bluecoats"}, "2 pikemen"]
    foot = {"commander": "general", "units": units}
    points = mustered("ecw-royalist", foot).points - 20
    assert fix(mustered("ecw-royalist", foot, points=points)).changes == ["Dropped 1 x Pikemen from Battalia 1."]


def _regiment(colours, name, wings):
    return [{"unit": "pikemen", "colours": colours}, {"unit": "musketeers", "count": wings, "name": name}]


def _oxford_army(wings=(2, 2, 2, 2), spare_points=0, **heading):
    """Two battalias of two regiments each, and one of horse. It has the points for two wings to a regiment."""
    regiments = [
        _regiment("northamptons-foot", "Northampton's Foot", wings[0]),
        _regiment("newcastles-foot", "Newcastle's Whitecoats", wings[1]),
        _regiment("appleyards-foot", "Appleyard's Foot", wings[2]),
        _regiment("ruperts-foot", "Prince Rupert's Bluecoats", wings[3]),
    ]
    battalias = [
        {"units": [*regiments[0], *regiments[1], "commanded-shotte"]},
        {"units": [*regiments[2], *regiments[3]]},
        {"units": [{"unit": "cavalry", "count": 3, "colours": "gerards-horse"}]},
    ]
    points = mustered("ecw-royalist", *battalias, **heading).points - 27 * (sum(wings) - 8)
    return mustered("ecw-royalist", *battalias, points=points + spare_points, **heading)


def _holding(group, unit_id):
    return [fielded.number for fielded in group.units if fielded.unit.id == unit_id]


@pytest.mark.parametrize("wings", [(3, 2, 4, 2), (2, 3, 2, 2), (2, 2, 2, 5), (3, 3, 3, 3)])
def test_surplus_wings_go_from_the_regiments_that_have_them(wings):
    result = fix(_oxford_army(wings))
    assert [_holding(group, "musketeers") for group in result.muster.battalias] == [[2, 2], [2, 2], []]
    assert all(change.startswith("Dropped") and "Musketeers" in change for change in result.changes)


@pytest.mark.parametrize("spare_points", [-15, 85])
def test_hopton_stays_and_his_cornish_are_a_battalia_with_pikes(spare_points):
    after = fix(_oxford_army(spare_points=spare_points, general="hopton")).muster
    assert (after.general.name, len(after.battalias)) == ("Lord Hopton", 3)
    assert [len(_holding(group, "pikemen")) for group in after.battalias] == [2, 2, 0]
    (cornish,) = [group for group in after.battalias if group.options]
    assert sum(fielded.number for fielded in cornish.units if "cornish" in fielded.unit.option_ids) >= 2


def test_an_option_is_not_given_to_a_battalia_that_it_does_nothing_for():
    # Calling the commanded shot Cornish would be one change, and legal.
    before = mustered("ecw-royalist", "3 commanded-shotte", "2 pikemen, 4 musketeers", general="hopton", points=900)
    (cornish,) = [group for group in fix(before).muster.battalias if group.options]
    assert "pikemen" in {fielded.unit.id for fielded in cornish.units}


@pytest.mark.parametrize("battalias", [("3 pikemen", "3 cavalry"), ("3 cavalry", "3 pikemen")])
def test_a_general_who_must_lead_goes_to_the_troops_that_he_improves(battalias):
    points = mustered("ecw-royalist", *battalias, general="rupert").points - 39
    after = fix(mustered("ecw-royalist", *battalias, general="rupert", points=points)).muster
    (led,) = [group for group in after.battalias if group.leader.is_general]
    assert _holding(led, "cavalry") == [3]


def test_no_battalia_is_raised_for_one_gun():
    before = mustered("ecw-royalist", "pikemen, 2 musketeers, light gun, mortar", points=900)
    assert len(fix(before).muster.battalias) == 1


def test_a_change_names_the_regiment_whose_colours_the_unit_bears():
    horse = {"commander": "general", "units": [{"unit": "cavalry", "count": 4, "colours": "wilmots-horse"}]}
    before = mustered("ecw-royalist", horse, points=mustered("ecw-royalist", horse).points - 35)
    assert fix(before).changes == ["Dropped 1 x Cavalry of Lord Wilmot's Horse from Battalia 1."]


def test_an_organisers_reply_offers_the_same_fix(run, write):
    write("cup.yaml", "points: 600")
    write(
        "in/ann.yaml", "army: ecw-royalist\nbattalias:\n- {commander: rupert, units: [3 pikemen]}\n- units: [3 cavalry]"
    )
    report = run("check", "in", "--event", "cup.yaml", "--json").out
    assert "Gave Battalia 2 to Prince Rupert" in report


MINE = """# For Saturday
name: Mine  # working title
army: ecw-royalist
battalias:
  # The old guard
  - name: Foot
    commander: {name: Astley}
    units:
      - {unit: Pikemen, name: "Lifeguard #1", colours: kings-lifeguard}
      - 3 x Musketeers  # still to paint
"""


def test_fix_keeps_everything_else_and_leaves_the_original_alone(run, write):
    original = write("mine.yaml", MINE)
    assert run("fix", "mine.yaml").out.startswith("Added 1 x Pikemen to Foot.")
    assert original.read_text() == MINE
    assert Path("output/mine-fixed.yaml").read_text() == MINE.replace('"', "'") + "      - pikemen\n"


def test_fix_does_not_guess_at_a_misspelt_unit(run, write):
    outcome = run("fix", write("mine.yaml", MINE.replace("Musketeers", "Muskateers")))
    assert (outcome.status, Path("output").exists()) == (1, False)
    assert "Did you mean musketeers" in outcome.err


def _names(muster):
    return {muster.general.name, *(each.leader.name for each in muster.battalias)}


@pytest.mark.parametrize("army_id", BOOK_ARMIES)
def test_any_jumble_is_made_legal(army_id):
    army, dice = bundled_army(army_id), Random(army_id)

    def entry():
        unit = dice.choice(army.units.items)
        return " + ".join(
            [f"{dice.randint(1, 3)} x {unit.id}", *(each.id for each in unit.options if dice.random() < 0.3)]
        )

    def leader():
        return dice.choice(
            [None, {"name": f"Colonel {dice.randrange(10**6)}"}, "general", *(each.id for each in army.personae)]
        )

    for _ in range(3):
        battalias = [
            battalia(", ".join(entry() for _ in range(3)), commander=leader()) for _ in range(dice.randint(1, 3))
        ]
        before = mustered(army_id, *battalias, points=dice.randint(200, 900), general=leader())
        result = fix(before)
        assert result.muster.legal
        assert bool(result.changes) != before.legal
        for leader_before in (before.general, *(each.leader for each in before.battalias)):
            assert leader_before.name in _names(result.muster) or leader_before.name in " ".join(result.changes)
