"""Names, numerals and dates that look like troops, and several commanders on a line."""

import pytest

from .test_habits import read, troops
from .test_layout import FOOT, TITLE, reported

QUIET = {
    "Foot\nPikemen I\nPikemen II\n4 shot": "1 pikemen, 1 pikemen, 4 musketeers",
    "Foot\n2 pike\nPikemen III (elite)": "2 pikemen, 1 pikemen+elite",
    "Battalia 1 Rupert cavalry x2 dragoons x1": "2 cavalry, 1 dragoons",
}


@pytest.mark.parametrize(("text", "expected"), QUIET.items())
def test_a_numeral_or_a_name_is_no_part_of_the_unit(text, expected):
    assert troops(read(TITLE + text)) == expected
    assert reported(TITLE + text) == []


@pytest.mark.parametrize("heading", ["The Forlorn Hope", "Newcastle's Whitecoats"])
def test_a_proper_name_over_counted_troops_is_a_heading_with_advice(heading):
    text = f"{TITLE}Horse\n3 cavalry\n{heading}\n2 pike\n4 shot"
    assert troops(read(text)) == f"3 cavalry | {FOOT}"
    assert heading in reported(text)


def test_one_without_is_a_further_plain_unit_with_advice():
    line = "3 cavalry with carbines, one without"
    assert troops(read(TITLE + line)) == "3 cavalry+carbines, 1 cavalry"
    assert reported(TITLE + line) == [line]


def test_commanders_on_one_line_take_the_posts_in_their_brackets():
    staff = "Commanders: Hopton (general), Rupert (horse) and Astley (the foot, rating 9)"
    force = read(f"{TITLE}{staff}\n\nFoot\n2 pike\n4 shot\n\nHorse\n3 cavalry").force
    foot, horse = force.battalias
    assert "hopton" in force.general.persona
    assert (foot.commander.name, foot.commander.rating) == ("Astley", 9)
    assert horse.commander.persona == "prince-rupert"


def test_a_day_of_the_month_counts_no_troops():
    muster = read("# Auldearn, 9 May 1645\n\nMontrose's army, 550 points\n\n2 Highlanders")
    assert troops(muster) == "2 highlanders"


@pytest.mark.parametrize("greeting", ["Sir,", "My Lord,", "Dear Sir,"])
def test_a_greeting_is_not_the_general(greeting):
    force = read(f"{greeting}\n\n{TITLE}The general is Prince Rupert.\n\nHorse\n3 cavalry").force
    assert force.general.persona == "prince-rupert"
    assert len(force.battalias) == 1


def test_the_rules_may_be_named_in_quotes():
    force = read('Swedes, for the "Thirty Years War notes" rules\n\n2 cuirassiers').force
    assert force.army == "notes-swedish"
