"""Numbers and names that belong to history, or to the other side."""

import pytest

from .test_habits import read, troops
from .test_prose import FOOT, commanders


@pytest.mark.parametrize(
    "line",
    [
        "The dragoons had less than two months to live.",
        "Rupert lost two guns at Naseby.",
        "The cavalry charged three times that day.",
        "In 1644 the pikemen marched 20 miles in a day.",
        "At Edgehill the King had 12,000 foot and 20 guns.",
        "Waller lost 600 cavalry at Roundway Down.",
        "The cuirassiers won 2 games out of 3.",
        "Two days later the cavalry fled.",
    ],
)
def test_history_is_neither_troops_nor_unread(line):
    muster = read(f"{FOOT}\n{line}")
    assert troops(muster) == "2 pikemen"
    assert commanders(muster) == ["Astley"]
    assert not muster.force.unread


@pytest.mark.parametrize("line", ["Astley had 2 pike and 3 ninjas.", "2 ninjas who fought for three years."])
def test_the_past_tense_hides_no_counted_troops(line):
    assert read(f"{FOOT}{line}").force.unread


@pytest.mark.parametrize("line", ["The enemy has 750 pts", "Enemy: 750 pts"])
def test_the_opponents_points_head_no_battalia(line):
    assert troops(read(f"{FOOT}\n{line}\n2 musketeers")) == "2 pikemen, 2 musketeers"


@pytest.mark.parametrize(
    "other",
    [
        "(vice Rupert)",
        "vice Rupert",
        ", replacing Prince Rupert",
        "(in place of Rupert)",
        "(instead of Rupert)",
        "(standing in for Rupert)",
    ],
)
def test_the_man_who_is_replaced_does_not_lead(other):
    assert commanders(read(f"{FOOT}\nHorse: Wilmot {other}\n2 cavalry")) == ["Astley", "Wilmot"]


@pytest.mark.parametrize(
    "line",
    [
        "Historically the horse galloped off and lost him the day.",
        "SKIPPON TOOK A BALL IN THE RIBS AND RUPERT STAYED ON THE FIELD!",
        "- the guns were chained together in 1526",
        "2 weeks to go and nothing is painted",
        "9 mins to spare",
    ],
)
def test_a_story_straight_under_troops_changes_nothing(line):
    muster = read(FOOT + line)
    assert commanders(muster) == ["Astley"]
    assert not muster.force.unread


@pytest.mark.parametrize("line", ["Some 3,000 men died there.", "They purged 3,000 good soldiers."])
def test_a_headcount_is_no_limit(line):
    assert read(f"Royalists\n{line}\nGeneral: Hopton\n2 pike").force.points is None
