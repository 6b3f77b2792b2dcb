"""Small signs and period words that change what a line means."""

import pytest

from .test_habits import read, troops
from .test_layout import TITLE, reported


@pytest.mark.parametrize(
    "line",
    [
        "1.5 cavalry",
        "2,5 cavalry",
        "- 2.5 x cavalry",
        "2 cavalry +1",
        "2+1 cavalry",
        "2 cavalry, carbines? no",
        "2 cavalry (carbines? nope)",
        "2 cavalry -carbines",
        "2 cavalry (-carbines)",
        '2 cavalry "carbines"',
        "2 cavalry 'with carbines'",
        "~~ dragoons ~~",
        "~ dragoons ~",
    ],
)
def test_a_sign_that_may_change_the_troops_is_reported(line):
    assert line in reported(f"{TITLE}2 pike\n{line}")


QUIET = {
    "1.1 Pikemen\n1.2 Dragoons": "1 pikemen, 1 dragoons",
    "2 cavalry, carbines +1": "2 cavalry+carbines",
    "2 cavalry, carbines? yes": "2 cavalry+carbines",
    "2 cavalry - carbines": "2 cavalry+carbines",
    '2 cavalry "The Blues"': "2 cavalry",
    "~~ Horse ~~\n2 cavalry": "2 cavalry",
    "Ye Horse\n2 cavalry\n\nSecond Brigade, being the Trayne of Artillery:\n2 sakers": "2 cavalry | 2 medium-gun",
    "Vantguard\n2 cavalry\nBattaile\n2 pike\nRereward\n1 dragoons": ("2 cavalry | 2 pikemen | 1 dragoons"),
}


@pytest.mark.parametrize(("text", "expected"), QUIET.items())
def test_harmless_signs_and_old_spellings_are_read_quietly(text, expected):
    assert troops(read(TITLE + text)) == expected
    assert reported(TITLE + text) == []


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("half a thousand points", 500),
        ("one and a half thousand points", 1500),
        ("a thousand and a half points", 1500),
        ("My opponent and I agreed on 500 points", 500),
    ],
)
def test_the_limit_in_words(line, limit):
    assert read(f"Royalists\n{line}\n2 cavalry").force.points == limit


@pytest.mark.parametrize("line", ["My opponent is bringing 500 points", "My opponent has 750 pts"])
def test_the_opponents_points_are_no_limit(line):
    text = f"Royalists\n{line}\n2 cavalry"
    assert read(text).force.points is None
    assert reported(text) == [line]


def leaders(text):
    men = [battalia.commander for battalia in read(text).force.battalias]
    return [man and (man.name or man.persona or man.word) for man in men]


@pytest.mark.parametrize("verb", ["looks", "will look", "is looking", "will be looking"])
def test_a_man_who_looks_after_troops_leads_them(verb):
    text = f"{TITLE}Foot\n2 pike\n\nGuns\n2 sakers\n\nColonel Smith {verb} after the guns"
    assert leaders(text) == [None, "Colonel Smith"]


def test_a_second_leader_for_the_same_troops_is_reported():
    line = "Colonel Smith leads the horse"
    assert reported(f"{TITLE}Horse: Rupert\n2 cavalry\n\nFoot\n2 pike\n\n{line}") == [line]


@pytest.mark.parametrize(
    ("heading", "leader"),
    [
        ("Left wing: Lord Wilmot (vice Rupert, wounded)", "Lord Wilmot"),
        ("Left wing (facing Cromwell)", None),
        ("Horse - Commissary-General Wilmot", "Commissary-General Wilmot"),
    ],
)
def test_the_leader_is_told_from_other_names(heading, leader):
    assert leaders(f"{TITLE}{heading}\n2 cavalry") == [leader]


@pytest.mark.parametrize("heading", ["TERCIO ALT-TILLY", "Brigade Jung-Wallenstein"])
def test_a_regiment_called_after_a_persona_is_not_led_by_him(heading):
    assert leaders(f"Thirty Years War Imperial\n\n{heading}\n2 musketeers") == [None]
