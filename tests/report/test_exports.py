"""How the exports and the readings of lines look."""

import csv
import re
from random import Random

import pytest
from battalia.loading import muster_file
from battalia.model.reading import LineState, Reading, ReadLine
from battalia.report.exports import as_chat
from battalia.report.line_readings import readings_text
from battalia.report.spreadsheet import as_csv
from every_list import lists_of
from made_up_forces import AWKWARD_NAMES, random_force
from support import OXFORD, mustered


@pytest.mark.parametrize("army", lists_of())
def test_the_points_column_adds_up(army):
    muster = random_force(Random(army.id), army, AWKWARD_NAMES, scenario=True)
    rows = csv.DictReader(as_csv(muster).splitlines())
    assert sum(int(row["Points"]) for row in rows) == muster.points


def test_a_chat_message_is_narrow_and_has_no_columns():
    lines = as_chat(muster_file(OXFORD)).splitlines()
    assert [line for line in lines if len(line) > 40] == ["Commander: Prince Rupert of the Rhine - 70 pts"]
    assert not [line for line in lines if "  " in line]


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_chat_message_has_no_markup_and_calls_nobody(name):
    message = as_chat(mustered("ecw-royalist", "pikemen", name=name))
    unescaped = re.sub(r"\\.", "", message)
    assert not re.search(r"[*_`~|<>\[\]]|@\w", unescaped)


def test_each_line_is_shown_beside_its_reading():
    long_line = "Hello all, and here is my list for Saturday's game"
    lines = (
        ReadLine(1, long_line, LineState.PASSED_OVER),
        ReadLine(3, "2 shot", LineState.READ, "2 x Musketeers"),
        ReadLine(10, "\x1b yeti", LineState.UNREAD, "not a unit"),
    )
    assert readings_text(Reading(lines)).splitlines() == [
        f" 1  {long_line}",
        "            -> passed over",
        " 3  2 shot  -> 2 x Musketeers",
        "10  \ufffd yeti  -> UNREAD: not a unit",
    ]


def test_every_entry_of_the_json_lists_its_unread_lines(run, write):
    write("entries/a.yaml", OXFORD.read_text())
    write("entries/b.txt", "Royalists\n2 x pikemen\n3 x war elephants\n")
    write("entries/c.yaml", "army: [")
    entries = run("check", "entries", "--json").json
    assert [entry["unread"] for entry in entries] == [[], [{"line": 3, "text": "3 x war elephants"}], []]
    assert "Not legal, lines unread" in run("check", "entries").out
