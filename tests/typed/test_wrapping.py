"""Which lower-case lines go on from the line above, and options left as a question."""

import pytest

from .test_habits import read, troops
from .test_layout import TITLE, reported

LONG_TITLE = "sorry this is so late everyone, royalists again, 600pts\n"
LONG_TALK = "sorry this is so late everyone, the printer ate my homework\n"
BOTH = "2 cavalry, 1 dragoons | 2 pikemen, 4 musketeers"


@pytest.mark.parametrize("above", [LONG_TITLE, TITLE + LONG_TALK])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cmd 1 - 2 cavalry, 1 dragoons\ncmd 2 - 2 pike, 4 shot", BOTH),
        ("cmd 1\n2 cavalry, 1 dragoons\ncmd 2\n2 pike, 4 shot", BOTH),
        ("horse - 2 cavalry, 1 dragoons\nfoot - 2 pike, 4 shot", BOTH),
        ("horse under byron 2 cavalry 1 dragoons\nfoot under astley 2 pike 4 shot", BOTH),
        ("pikemen x2, musketeers x4", "2 pikemen, 4 musketeers"),
    ],
)
def test_a_line_with_its_own_label_or_count_stands_alone(above, text, expected):
    assert troops(read(above + text)) == expected


def test_a_name_wrapped_over_two_lines_is_one_unit():
    text = "first battalia has 2 pikemen, 4 musketeers and 1 storming\nparty"
    assert troops(read(TITLE + text)) == "2 pikemen, 4 musketeers, 1 storming-party"


@pytest.mark.parametrize(
    "line",
    [
        "2 cavalry, carbines?",
        "2 cavalry carbines?",
        "2 cavalry (carbines?)",
        "2 cavalry with carbines (?)",
        "2 cavalry, carbines??",
        "carbines?",
    ],
)
def test_an_option_with_a_question_mark_is_reported(line):
    assert line in reported(f"{TITLE}2 pike\n1 cavalry\n{line}")


def test_talk_under_a_finished_line_of_troops_is_not_joined_to_it():
    text = "horse under lord wilmot 3 cavalry and a unit of dragoons\nmight be a bit slow sunday"
    assert troops(read(TITLE + text)) == "3 cavalry, 1 dragoons"


def test_each_line_under_a_heading_of_several_battalias_is_one():
    text = f"{TITLE}Battalias:\n1) 2 cavalry, 1 dragoons\n2) 2 pike & 4 shot\n3) 1 pike, 2 shot"
    assert troops(read(text)) == f"{BOTH} | 1 pikemen, 2 musketeers"
    assert reported(text) == []


def test_numbered_lines_of_mixed_troops_are_not_merged_in_silence():
    line = "2) 3 clubmen & 1 cavalry"
    assert reported(f"{TITLE}1) 2 pike, 3 shot\n{line}") == [line]


def test_an_option_with_the_name_of_a_unit_is_reported():
    line = "2 line infantry, grenadiers, light gun"
    assert reported(f"Grand Alliance\n\n{line}") == [line]


def test_a_dictated_list_needs_no_stops():
    first = "the first battalia is two cavalry and one dragoons"
    assert troops(read(f"{TITLE}{first} the second battalia is two pike and four shot")) == BOTH


def test_greetings_may_close_a_list():
    assert reported(f"{TITLE}2 pike\n4 shot\nGreetings!") == []


def test_an_equals_sign_may_follow_a_heading():
    assert troops(read(f"{TITLE}horse = 2 cavalry, 1 dragoons\nfoot = 2 pike, 4 shot")) == BOTH
