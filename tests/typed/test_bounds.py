"""Where one battalia ends and the next starts, and advice where that is a guess."""

import pytest
from battalia.files.documents.headings import columns_under
from battalia.model.document import Column

from .test_habits import read, troops
from .test_layout import FOOT, TITLE, reported

RUN = "2 pike\n4 shot\n"
HORSE = "3 cavalry, 1 dragoons"

PLAIN = {
    "Rupert: 3 cavalry, Wilmot: 2 cavalry": "3 cavalry | 2 cavalry",
    f"A) Rupert: {HORSE}\nB) Astley: 2 pike, 4 shot": f"{HORSE} | {FOOT}",
    f"A: 2 pike, 4 shot\nB: {HORSE}": f"{FOOT} | {HORSE}",
    f"1: 2 pike, 4 shot\n2: {HORSE}": f"{FOOT} | {HORSE}",
    f"I. Foot\n{RUN}\nII. The Rest\n{HORSE}": f"{FOOT} | {HORSE}",
    f"## Foot\n{RUN}\n## The Others\n\n{HORSE}": f"{FOOT} | {HORSE}",
    f"FOOT\n{RUN}\nTHE REST\n{HORSE}": f"{FOOT} | {HORSE}",
    "Foot\n2 pike\nI really must paint these\n4 shot": FOOT,
    "Foot\nGerard's Regiment: 2 pike\nLisle's Regiment: 4 shot": FOOT,
}
# Each is reported at its last line.
GUESSED = {
    "Rupert's horse is 3 cavalry; Wilmot's is 2 cavalry": "3 cavalry | 2 cavalry",
    f"2 pike, 4 shot\n\n{HORSE}": f"{FOOT} | {HORSE}",
    f"1) 2 pike, 4 shot\n2) {HORSE}": f"{FOOT}, {HORSE}",
    "Foot: 2 pike, 4 shot\nGoring: 3 cavalry": f"{FOOT}, 3 cavalry",
    f"Foot\n{RUN}then the next lot\n{HORSE}": f"{FOOT}, {HORSE}",
    f"Foot\n{RUN}\nnext one\n\n2 pike, 4 shot": f"{FOOT}, {FOOT}",
    f"Foot\n{RUN}\n2 pike, 4 shot": f"{FOOT}, {FOOT}",
    f"Foot\n{RUN}\nByron's Regiment\n3 cavalry": f"{FOOT}, 3 cavalry",
    f"Foot\n{RUN}Horse: 3 cavalry": f"{FOOT}, 3 cavalry",
}


@pytest.mark.parametrize(("text", "expected"), PLAIN.items())
def test_plain_bounds_need_no_advice(text, expected):
    assert troops(read(TITLE + text)) == expected
    assert reported(TITLE + text) == []


@pytest.mark.parametrize(("text", "expected"), GUESSED.items())
def test_guessed_bounds_are_reported(text, expected):
    assert troops(read(TITLE + text)) == expected
    assert reported(TITLE + text) == text.splitlines()[-1:]


def test_a_name_set_like_a_commander_is_one():
    muster = read(f"{TITLE}Rupert: 3 cavalry\nWilmot: 2 cavalry\nAstley: 2 pike")
    assert [battalia.leader.name for battalia in muster.battalias[1:]] == ["Wilmot", "Astley"]


def test_a_unit_over_its_own_count_is_a_heading():
    text = f"{TITLE}Left wing\n3 cavalry\n\nDragoons\n2 dragoons"
    assert troops(read(text)) == "3 cavalry | 2 dragoons"
    assert reported(text) == ["Dragoons"]


def test_talk_set_like_a_heading_is_one_with_advice():
    text = f"{TITLE}I. Foot\n{RUN}\nII. Our Trayne\n{HORSE}"
    assert troops(read(text)) == f"{FOOT} | {HORSE}"
    assert reported(text) == ["II. Our Trayne"]


WORDINGS = {
    f"~~ Foot ~~\n{RUN}~~~ Left Wing, led by Byron ~~~\n{HORSE}": f"{FOOT} | {HORSE}",
    f"Foot\n{RUN}~~ 2 dragoons ~~\n~~dragoons~~": FOOT,
    "Brigade = Red Regiment (pike), Blue Regiment (pike), 4 shot": "1 pikemen, 1 pikemen, 4 musketeers",
    "Foot\nImprimis, two units of pike\nItem, shot, four units thereof\nthe end": FOOT,
    "Foot\nPikemen .................. two\nMusketeers ............... four": FOOT,
    "Centre:\nIR Starhemberg, pike, 2 units.\nIR Baden, shot, 4 units.\nEnds.": FOOT,
}


@pytest.mark.parametrize(("text", "expected"), WORDINGS.items())
def test_ornament_and_names_hide_no_troops(text, expected):
    muster = read(TITLE + text)
    assert troops(muster) == expected
    assert not muster.force.unread


def test_a_wordy_heading_keeps_its_commander():
    text = f"{TITLE}general lord forth\n\nbattalia of oxford town, forth leads it in person\n{RUN}"
    assert read(text).force.battalias[0].commander.word == "general"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Foot - Astley\n- Pride's - 2 pike\n- The General's Regiment - 4 shot", FOOT),
        ("Grenville's Tertia (this is the big battalia)\n  Arundell's Foot - 2 pike\n  Slanning's Foot - 4 shot", FOOT),
        ("Foot\n2 gallopers 1 dragoons", "2 cavalry+galloper, 1 dragoons"),
    ],
)
def test_regiments_stay_in_their_battalia(text, expected):
    assert troops(read(f"{TITLE}General: Forth\n\n{text}")) == expected


def test_the_next_place_in_order_is_a_heading():
    text = "Grand Alliance\n\nFirst Line - Count Solms\n2 cavalry\n\nSecond Line - Ginkel\n1 dragoons"
    assert troops(read(text)) == "2 cavalry | 1 dragoons"


def test_a_column_may_have_two_names():
    assert columns_under(["Pułk / Battalia", "Unit"]) == {0: Column.BATTALIA, 1: Column.UNIT}
