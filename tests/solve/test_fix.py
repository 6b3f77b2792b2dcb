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
        [under("rupert", "3 pikemen")],
        {},
        ["Gave Battalia 1 to the standard Infantry Commander, in place of Prince Rupert of the Rhine."],
    ),
    "a man who makes way for the general": (
        [battalia("3 pikemen", commander={"name": "Astley"})],
        {"points": 150},
        ["Gave Battalia 1 to the general, in place of Astley."],
    ),
    "a commander who was never listed": (
        ["3 pikemen"],
        {"points": 150},
        [
            "Put the general in charge of Battalia 1, which otherwise has "
            "its own Infantry Commander (40 points), listed or not."
        ],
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
