"""Words that stand where a commander's name or a new heading might, and are neither."""

import pytest

from .test_habits import read, troops
from .test_layout import TITLE, reported

FOOT = "Foot\n2 pike\n4 shot\n"
TALK = [
    "Haven't pushed lead since 1989 so bear with me.",
    "Finished painting my general last night.",
    "Dusted off the old lead for this one.",
    "Painted lead beats plastic every time.",
    "Might be ten minutes late.",
]


@pytest.mark.parametrize("talk", TALK)
def test_the_first_word_of_talk_is_no_general(talk):
    text = f"{TITLE}{talk}\n\n{FOOT}"
    assert read(text).force.general == read(TITLE + FOOT).force.general
    assert reported(text) == []


def test_a_man_may_start_a_sentence():
    text = f"{TITLE}Goring reluctantly takes overall command of this rabble.\n\n{FOOT}"
    assert read(text).force.general.name == "Goring"


@pytest.mark.parametrize("heading", ["Left Wing - Marston Moor", "Left Wing (Naseby)", "Horse (Naseby)"])
def test_a_battle_is_no_commander(heading):
    battalia = read(f"{TITLE}{heading}\n3 cavalry\n").force.battalias[0]
    assert not (battalia.commander and battalia.commander.name)


def test_a_commander_who_may_be_a_place_is_reported():
    assert reported(f"{TITLE}Left Wing - Basing House\n3 cavalry\n") == ["Left Wing - Basing House"]


@pytest.mark.parametrize("heading", ["Tercio de Tilly", "Brigade of Count Tilly"])
def test_a_battalia_called_after_a_general_does_not_appoint_him(heading):
    text = f"TYW Imperial 500 pts\n\n{heading}\n2 pikemen\n2 musketeers\n"
    force = read(text).force
    assert not (force.general and force.general.persona)
    assert force.battalias[0].name == heading
    assert reported(text) == [heading]


@pytest.mark.parametrize(
    "text",
    [
        "1st lot 2 cavalry 1 dragoons\n2nd lot 3 cavalry",
        "Battalia 1 horse: 2 cavalry\nBattalia 1 foot: 1 dragoons\nBattalia 2 units: 3 cavalry",
    ],
)
def test_battalias_go_by_their_numbers(text):
    assert troops(read(TITLE + text)) == "2 cavalry, 1 dragoons | 3 cavalry"
