import re
from pathlib import Path

import pytest
from support import BOOK_ARMIES, OXFORD, pdf_text


def test_with_no_seed_it_says_which_it_picked(run):
    first = run("build", "ottoman", "--points", 900, "-o", "a.yaml")
    run("build", "ottoman", "--points", 900, "-o", "b.yaml", "--seed", re.search(r"--seed (\d+)", first.err)[1])
    assert Path("a.yaml").read_text() == Path("b.yaml").read_text()


def test_a_conflict_exits_1_and_writes_nothing(run):
    outcome = run("build", "ecw-royalist", "--points", 750, "--with", "musketeers", "--without", "pikemen")
    assert (outcome.status, outcome.out, Path("output").exists()) == (1, "", False)
    assert "At most 2 Musketeers units for each Pikemen unit" in outcome.err


@pytest.mark.parametrize("enemy", ["ecw-parliament", "ecw-royalist"])
def test_against_builds_both_sides(run, enemy):
    assert run("build", "ecw-royalist", "--points", 600, "--against", enemy).status == 0
    reports = run("check", "output", "--json").json
    assert sorted((each["army"], each["limit"], each["legal"]) for each in reports) == sorted(
        [("ecw-royalist", 600, True), (enemy, 600, True)]
    )


def test_from_needs_neither_army_nor_points(run):
    assert run("build", "--from", OXFORD, "--json").json["points"] >= 495


@pytest.mark.parametrize("army", BOOK_ARMIES[::5])
def test_new_writes_a_legal_commented_file(run, army):
    assert run("new", army, "-o", "mine.yaml").status == run("check", "mine.yaml").status == 0
    assert "#   light-gun" in Path("mine.yaml").read_text()


def test_a_collection_may_hold_other_armies_units_but_not_misspelt_ones(run, write):
    write("shelf.yaml", "owned: {Pikemen: 1, musketeers: 2, janissaries: 4}")
    outcome = run("build", "ecw-royalist", "--points", 500, "--owned", "shelf.yaml")
    assert (outcome.status, "janissaries" in outcome.err) == (0, True)
    write("shelf.yaml", "owned: {pikmen: 1}")
    assert "shelf.yaml:1: " in run("build", "ecw-royalist", "--points", 500, "--owned", "shelf.yaml").err


def test_the_roster_counts_models_and_what_is_still_to_buy(run, write):
    write("shelf.yaml", "owned: {pikemen: 1, musketeers: 2, cavalry: 1, dragoons: 1, light-gun: 1}")
    run("print", OXFORD, "--only", "roster", "--owned", "shelf.yaml")
    text = pdf_text("output/oxford-army.pdf")
    # Within the book's 6 to 12 horse, 26 to 40 in a large block and 8 to 20 in a line.
    assert all(each in text for each in ("Cavalry 24 (3 × 8)", "Pikemen 32;", "Musketeers 24 (2 × 12)"))
    assert "Unit sizes are the project's estimate" in text
    assert "Cavalry: 2 units, at least 12 models; Pikemen: at least 14 models." in text
