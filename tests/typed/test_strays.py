"""Every small number and option word among the troops is used, or else reported."""

import pytest

from .test_habits import advice, read, troops

FIRST_LINE = 4


def under_heading(lines, army="Royalist"):
    return read(f"{army}, 500 points\nGeneral: Bob Smith\nBattalia 1\n{lines}\n")


def reported(muster):
    problems = advice(muster, "put-right", "unread-line")
    return sorted({problem.line - FIRST_LINE + 1 for problem in problems})


@pytest.mark.parametrize(
    ("lines", "expected", "advised"),
    [
        ("Pikemen 1\nPikemen 2", "1 pikemen, 1 pikemen", [2]),
        ("Pike unit 1, Pike unit 2", "1 pikemen, 1 pikemen", [1]),
        ("Pike 1\nShot 1\nShot 2", "1 pikemen, 1 musketeers, 1 musketeers", [3]),
        ("Pike 1\n\nBattalia 2\nPike 2\nPike 3", "1 pikemen | 1 pikemen, 1 pikemen", [4, 5]),
        ("Pike 1\n\nBattalia 2\nPike 2", "1 pikemen | 2 pikemen", [4]),
        ("Pike 1\nShot 2\n\nBattalia 2\nPike 2", "1 pikemen, 2 musketeers | 2 pikemen", []),
        ("Pike x1\nPike x2", "1 pikemen, 2 pikemen", []),
        ("2 cavalry w/o carbines", "2 cavalry", []),
        ("Pikemen + large 34 + 6 = 40", "1 pikemen+large", []),
        ("Pikemen, large, 34pts + 6 = 40", "1 pikemen+large", []),
        ("Pikemen 34 + 6 large = 40", "1 pikemen+large", []),
        ("Cavalry 41 + 1 carbines = 42", "1 cavalry+carbines", []),
        ("pike (L)", "1 pikemen+large", [1]),
        ("2 pike (S)", "2 pikemen+small", [1]),
        ("2 pike, 1 gun (M)", "2 pikemen, 1 medium-gun", [1]),
        ("2 cavalry switched to carbines", "2 cavalry+carbines", []),
        ("2 pike swapped to musketeers", "", [1]),
        ("1 saker, pikemen and musketeers, 2 of each", "1 medium-gun, 2 pikemen, 2 musketeers", []),
        ("pikemen and cavalry (two of each)", "2 pikemen, 2 cavalry", []),
        ("2 cavalry (W/O carbines)", "2 cavalry", []),
        ("2 cavalry w/out carbines", "2 cavalry", []),
        ("2 cavalry minus carbines", "2 cavalry", []),
        ("2 cavalry w/ carbines", "2 cavalry+carbines", []),
        ("dragoons (no horses painted yet) 35", "1 dragoons", [1]),
    ],
)
def test_numbers_and_options_are_read_as_meant(lines, expected, advised):
    muster = under_heading(lines)
    assert (troops(muster), reported(muster)) == (expected, advised)


@pytest.mark.parametrize(
    "lines",
    [
        "2 pike\ncavalry\n2",
        "2 pike\ncavalry\nqty: 3",
        "2 pike\ncavalry\nand another",
        "2 pike\ncavalry\nI have three of those",
        "2 pike\ncavalry. Two of them.",
        "2 pike\nByron's (2): cavalry",
        "2 cavalry\nOh and give them carbines please",
        "2 cavalry\nI painted them up as gallopers and paid for it",
        "2 cavalry\n\nAll my cavalry have carbines by the way",
        "2 cavalry. I paid for carbines on these as well.",
        "2 cavalry (note: carbines)",
        "3 cavalry, some with carbines",
        "3 cavalry (half with carbines)",
        "3 cavalry\n  carbines x2",
        "3 cavalry\n1 dragoons\ncarbines",
        "3 cavalry\n1 dragoons\n(the cavalry have carbines)",
        "2 cavalry\nNote: carbines",
        "2 cavalry\nLarge: 2 pikemen",
        "2 cavalry\n\nBattalia 2 (all gallopers)",
    ],
)
def test_a_count_or_option_that_changes_nothing_is_reported(lines):
    assert reported(under_heading(lines)) == [lines.count("\n") + 1]


@pytest.mark.parametrize(
    "talk",
    [
        "I could not afford carbines this time, sorry",
        "I hope to be there by 9 on the day",
        "\nI hope there is a large table for us",
    ],
)
def test_ordinary_talk_under_troops_is_quiet(talk):
    assert reported(under_heading(f"2 pike\n2 cavalry\n{talk}")) == []


def test_a_slip_near_two_words_for_one_unit_is_put_right():
    assert troops(under_heading("2 boarder horse", "Tudor English")) == "2 border-horse"


def test_talk_in_lower_case_is_no_part_of_the_long_line_above():
    line = "2 pikemen, 4 musketeers, 1 dragoons, 2 cavalry, 1 heavy gun"
    muster = under_heading(f"foot: {line}\nhavent added it up sorry")
    assert troops(muster).endswith("2 cavalry, 1 heavy-gun")
    assert not muster.force.unread


@pytest.mark.parametrize(
    ("lines", "expected", "advised"),
    [
        ("2 pike\nTercio (P4S4)\n2 shot", "2 pikemen, 2 musketeers", [2]),
        ("2 pike\nNinjas (x2), cavalry", "2 pikemen", [2]),
        ("2 pike\nNinjas (2), cavalry", "2 pikemen", [2]),
        ("Dargoons (x2), cavalry", "2 dragoons, 1 cavalry", [1]),
        ("2 comanded shot", "2 commanded-shotte", [1]),
    ],
)
def test_a_strange_unit_is_no_heading_and_keeps_its_count(lines, expected, advised):
    muster = under_heading(lines)
    assert (troops(muster), reported(muster)) == (expected, advised)


def test_short_lines_under_a_long_one_are_a_list():
    title = "royalists 400 points, just the one battalia led by Lord Smith"
    muster = read(f"{title}\npikemen\nmusketeers\ndragoons\n")
    assert troops(muster) == "1 pikemen, 1 musketeers, 1 dragoons"


def test_a_forename_with_a_misspelt_surname_is_the_persona():
    muster = read("TYW Swedish\nGeneral: Gustavus Adolfus\nBattalia 1\n2 harquebusiers\n")
    assert muster.general.commander.id == "gustavus-adolphus"
