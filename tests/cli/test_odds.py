import csv
import io

import pypdfium2
import pytest
from battalia.files.lists.library import bundled_army
from support import OXFORD, battalia, force_yaml, pdf_text, under

MUSKETS_AT_PIKES = ("odds", "shoot", "ecw-royalist/musketeers", "ecw-parliament/pikemen")


def test_the_working_names_each_modifier(run):
    text = run(*MUSKETS_AT_PIKES, "--range", 5, "--cover", "--shooter-disordered").out
    assert all(
        each in text
        for each in ("2 dice", "+1 to hit with firearms", "-1 to hit if the shooter is shaken", "Saved on 3+", "█")
    )


def test_casualties_already_taken(run):
    result = run(*MUSKETS_AT_PIKES, "--range", 12, "--target-casualties", 3, "--json").json
    assert result["shaken"] == pytest.approx(7 / 16)
    # Two hits, both unsaved: one excess casualty, and disorder unless neither hit was a six.
    assert result["broken"] == pytest.approx(1 / 16 * (4 / 9 * 10 / 36 + 5 / 9 * 15 / 36))


def test_several_shooters(run):
    result = run(
        "odds",
        "shoot",
        "2x ecw-royalist/musketeers",
        "polish/light-gun",
        "ecw-parliament/pikemen",
        "--range",
        12,
        "--json",
    )
    assert len(result.json["casualties"]) - 1 == 2 + 2 + 2


@pytest.mark.parametrize(
    ("flags", "said"), [(("--range", 19), "Out of range"), ((), "--range"), (("--range", -1), "0 to")]
)
def test_a_bad_range_is_said_plainly(run, flags, said):
    outcome = run(*MUSKETS_AT_PIKES, *flags)
    assert (outcome.status, outcome.out, said in outcome.err) == (2, "", True)


def test_a_unit_of_a_force_has_its_commander_s_gifts(run):
    assert "Ferocious Charge" in run("odds", "melee", f"{OXFORD}/cavalry", f"{OXFORD}/musketeers").out
    assert "8 dice" in run("odds", "melee", f"{OXFORD}/King's Lifeguard", "polish/pikemen").out


def test_units_that_differ_are_told_apart_by_battalia(run, write):
    write(
        "a.yaml", force_yaml("ecw-royalist", under("rupert", "cavalry", name="Right"), battalia("cavalry", name="Left"))
    )
    assert "Left/Cavalry" in run("odds", "melee", "a.yaml/cavalry", "polish/pancerni").err
    assert "Ferocious" not in run("odds", "melee", "a.yaml/left/cavalry", "polish/pancerni").out + "."
    assert "Ferocious" in run("odds", "melee", "a.yaml/right/cavalry", "polish/pancerni").out


def test_a_seed_repeats_a_roll(run):
    rolls = [run(*MUSKETS_AT_PIKES, "--range", 6, "--roll", "--seed", seed).out for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]
    assert "Rolls" in rolls[0]


def test_the_matrix_as_csv_and_as_one_page(run):
    rows = {
        row[""]: row
        for row in csv.DictReader(io.StringIO(run("odds", "matrix", "ecw-royalist", "ecw-parliament", "--csv").out))
    }
    assert (rows["Pikemen"]["Pikemen"], rows["Cavalry"]["Pikemen"], rows["Mortar"]["Pikemen"]) == (
        "0.501914",
        "0.032111",
        "",
    )
    assert run("odds", "matrix", "italian-wars-french", "tyw-imperial", "-o", "a.pdf", "--paper", "letter").status == 0
    assert len(pypdfium2.PdfDocument("a.pdf")) == 1
    assert "Swiss Pikemen" in pdf_text("a.pdf")


def test_a_side_s_block_says_whose_save_it_shows(run):
    answer = run("odds", "melee", "ecw-royalist/cavalry", "ecw-royalist/pikemen+stubborn", "--json").json
    ours, theirs = (step["lines"] for step in answer["working"][:2])
    assert {"Saved on 4+ by the enemy Pikemen (Stubborn)", "The enemy re-rolls one failed save (Stubborn)"} <= {*ours}
    assert "Saved on 4+ by the enemy Cavalry" in theirs


@pytest.mark.parametrize("army", ["ecw-royalist", "rc-austrian", "notes-imperial", "fast-french"])
def test_the_blocks_of_like_units_are_told_apart_in_every_rule_set(run, army):
    unit = f"{army}/{bundled_army(army).units.items[0].id}"
    steps = run("odds", "melee", unit, unit, "--json").json["working"]
    headings = " ".join(step["heading"] for step in steps).lower()
    assert "attack" in headings
    assert "defend" in headings
    assert all("enemy" in line for step in steps for line in step["lines"] if "save" in line.lower())


def test_an_officer_of_the_force_is_found_by_his_surname_and_offered_for_a_slip(run):
    unit = f"{OXFORD}/musketeers"
    assert run("odds", "order", unit, "--commander", "Astley", "--json").json["rating"] == 8
    assert "Did you mean Lord Forth" in run("odds", "order", unit, "--commander", "Lord Forht").err
