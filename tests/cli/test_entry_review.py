"""Two lists from one player, the replies to send, and entries that are held in memory."""

import csv
import io
from pathlib import Path

import pytest
from battalia.files.events.event_file import event_in, read_event
from battalia.loading import muster_text
from battalia.loading.duplicates import from_one_player
from battalia.loading.handed_in import submissions_in
from battalia.loading.submissions import submissions
from battalia.report.differences import differences
from battalia.report.entries import line_for
from support import force_yaml, pdf_text, under

CUP = "name: Cup\npoints: 170\nbanned: [petard]"
CHECK = ("check", "in", "--event", "in/cup.yaml")


def force(*battalias):
    return force_yaml("ecw-royalist", *battalias)


# The general and the commander cost 40 each, and cavalry 41.
ONE, TWO, THREE = (force(f"{number} cavalry") for number in (1, 2, 3))


@pytest.fixture
def hand_in(write):
    def hand_in(files):
        for name, text in {"cup.yaml": CUP, **files}.items():
            write(f"in/{name}", text)

    return hand_in


def groups(files):
    return [[entry.name for entry in group] for group in from_one_player(submissions_in(files))]


@pytest.mark.parametrize("other", ["Ann.yaml", "ann (1).txt", "ann-v2.yaml", "ann - Copy (2).txt", "ann_final.pdf"])
def test_versions_of_a_file_are_one_player_s(other):
    assert [set(group) for group in groups({"ann.txt": ONE, other: ONE})] == [{"ann.txt", other}]


@pytest.mark.parametrize(
    "names",
    [
        ("player-1.yaml", "player-2.yaml"),
        ("player (1).yaml", "player (2).yaml"),
        ("list.txt", "list (1).txt"),
        ("royalists.txt", "royalists (1).txt"),
        ("william.txt", "williams.txt"),
        ("ann/list.txt", "bob/list.txt"),
    ],
)
def test_two_people_are_not_taken_for_one(names):
    assert groups(dict.fromkeys(names, ONE)) == []


def test_a_name_counts_for_more_than_a_file_s():
    mail = "From: Zoe Lee <z@example.org>\nSubject: Royalists\n\nHorse\n2 cavalry\n"
    files = {"a.yaml": f"player: Zoë  LEE\n{ONE}", "a (1).yaml": f"player: Al\n{ONE}", "b.eml": mail}
    assert groups(files) == [["a.yaml", "b.eml"]]


def test_an_event_is_not_clean_until_one_list_is_removed(run, hand_in):
    hand_in({"ann.yaml": ONE, "ann-v2.yaml": TWO, "bob.yaml": ONE})
    status, out, _ = run(*CHECK, "-o", "report.pdf")
    assert (status, out.count("Duplicate"), "1 of 3 legal" in out, out.count("Hello")) == (1, 2, True, 1)
    for text in (out, pdf_text("report.pdf"), run(*CHECK, "--csv").out):
        assert "Added 1 x Cavalry" in text
        assert "from 121 to 162 points" in text
    reports = run(*CHECK, "--json").json
    assert [(report["legal"], bool(report["duplicates"])) for report in reports] == [
        (False, True),
        (False, True),
        (True, False),
    ]
    Path("in/ann.yaml").unlink()
    assert run(*CHECK).status == 0


def test_a_player_may_keep_several_forces(run, hand_in):
    hand_in({"a.yaml": f"player: Ann\n{ONE}", "b.yaml": f"player: Ann\n{ONE}"})
    status, out, _ = run("check", "in")
    assert (status, "2 of 2 legal" in out, "same force" in out, "Hello" in out) == (0, True, True, False)


@pytest.mark.parametrize(
    ("after", "words"),
    [
        (force("2 pikemen", "3 cavalry"), "They are the same force."),
        (force("2 cavalry, cavalry + carbines", "2 pikemen"), "took Carbines."),
        (force("2 cavalry", "2 pikemen, cavalry"), "Moved 1 x Cavalry from"),
        (force("3 cavalry", "pikemen"), "Dropped 1 x Pikemen from"),
        (force(under("rupert", "3 cavalry"), "2 pikemen"), "Rupert"),
        (force("3 cavalry"), "Removed"),
        (force_yaml("ecw-parliament", "cavalry"), "Changed army"),
    ],
    ids=range(7),
)
def test_what_changed(after, words):
    assert words in differences(muster_text(force("3 cavalry", "2 pikemen")), muster_text(after))[0]


def test_a_reply_has_the_changes_of_fix_and_the_new_total(run, hand_in):
    hand_in({"ann.yaml": f"player: Ann\n{THREE}", "bob.yaml": ONE})
    fixed = run("fix", "in/ann.yaml", "--event", "in/cup.yaml", "--json").json
    ann, bob = csv.DictReader(io.StringIO(run(*CHECK, "--csv").out))
    assert all(words in ann["Reply"] for words in ("Hello Ann,", "203", *fixed["changes"], f"{fixed['points']} of 170"))
    assert bob["Reply"] == ""


def test_replies_suit_somebody_without_battalia(run, hand_in):
    files = {
        "a.txt": "Royalists\nHorse\n2 cavalry 80",
        "b.txt": "Royalists\nHorse\n3 cavalry\n2 wibbles",
        "c.docx": "x",
        "d.yaml": f"scenario: true\n{ONE}",
    }
    hand_in(files)
    reports = run(*CHECK, "--json").json
    for report, words in zip(reports, ("charges 82", '"2 wibbles"', "plain text", "scenario"), strict=True):
        assert (words in report["reply"], "`" in report["reply"], report["fix"]) == (True, False, None)


def test_only_so_many_fixes_are_sought(run, hand_in):
    hand_in({f"player-{number:02}.yaml": THREE for number in range(22)})
    reports = run(*CHECK, "--json").json
    assert [bool(report["fix"]) for report in reports] == [True] * 20 + [False] * 2
    assert all(report["reply"] for report in reports)
    assert "no fix was sought for 21 lists" in run(*CHECK, "--fixes", "1").out


def test_files_in_memory_give_what_their_folder_does(hand_in, tmp_path):
    files = {
        "cup.yaml": CUP,
        "games.csv": "round,table,player,opponent,player_score,opponent_score\n",
        "__MACOSX/ann.yaml": "x",
        "ann.yaml": THREE,
        "Ann (1).txt": "Royalists\nHorse\n2 cavalry",
        "late/bob.yaml": ONE,
        "cy.pdf": "x",
    }
    hand_in(files)
    on_disk = [line_for(entry) for entry in submissions([tmp_path / "in"], read_event(tmp_path / "in/cup.yaml"))]
    assert [line_for(entry) for entry in submissions_in(files, event_in(CUP))] == on_disk
    assert [line.verdict for line in on_disk] == ["Duplicate", "Not legal", "Unreadable", "Legal"]


def test_a_file_is_read_again_only_when_it_or_what_it_names_changes():
    files = {"ann.yaml": force_yaml("club.yaml", "cavalry"), "club.yaml": "id: one\nextends: ecw-royalist"}
    [first] = submissions_in(files)
    assert submissions_in({**files, "bob.yaml": ONE})[0].muster is first.muster
    [changed] = submissions_in({**files, "club.yaml": "id: two\nextends: ecw-royalist"})
    assert (first.muster.army.id, changed.muster.army.id) == ("one", "two")


def test_fixes_that_the_clock_stops_are_announced(run, hand_in, monkeypatch):
    monkeypatch.setattr("battalia.report.review._SECONDS_FOR_ALL_FIXES", 0)
    hand_in({"ann.yaml": THREE, "bob.yaml": THREE})
    assert "Time ran out before a fix was found for 2 lists." in run(*CHECK).out


def test_each_kind_that_a_limit_counts_is_plural(run, hand_in):
    limits = "limits: [{count: [heavy-gun, mortar], max: 2}]"
    hand_in({"cup.yaml": f"name: Cup\n{limits}", "ann.yaml": force("pikemen, 3 mortar")})
    assert "2 Heavy Guns or Mortars" in run(*CHECK).out
