import codecs

import pytest
from battalia.files.events.games_file import games_in, is_games_file, with_rows, with_scores, without_rows
from battalia.model.problems import UserError
from battalia.model.tournament import Game, Withdrawal

PLAYERS = ["Ann Lee", "René", "=Cy", "Smith, Di", "Ed"]
HEADINGS = "round,table,player,opponent,player_score,opponent_score\n"
CLEAN = HEADINGS + '1,1,Ann Lee,René,3,1.5\n1,2,\'=Cy,"Smith, Di",-2,0\n1,,Ed,,,\n'
GAMES = [(1, 1, "Ann Lee", "René", 3, 1.5), (1, 2, "=Cy", "Smith, Di", -2, 0), (1, None, "Ed", None, None, None)]
SEMICOLONS = HEADINGS.replace(",", ";") + "1;1;Ann Lee;René;3;1,5\n1;2;'=Cy;Smith, Di;-2;0\n1;;Ed;;;\n"
TABS = SEMICOLONS.replace(";", "\t")
SAVED = {
    "clean": CLEAN.encode(),
    "mark": CLEAN.encode("utf-8-sig"),
    "windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "unicode text": codecs.BOM_UTF16_LE + TABS.replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian": codecs.BOM_UTF16_BE + TABS.encode("utf-16-be"),
    "semicolons": SEMICOLONS.encode(),
    "hint": f"sep=;\n{SEMICOLONS}".encode("utf-8-sig"),
    "no last newline": CLEAN.rstrip().encode(),
    "title and blanks": f"Winter Cup,,,,,\n\n{CLEAN},,,,,\n\n".encode(),
    "ragged": CLEAN.replace("Ed,,,", "Ed").replace("1.5", "1.5,,a close one").encode(),
    "retyped": (HEADINGS + '1.0,1.0, ann  LEE ,Rene,3.0,"1,5"\n1,2,=Cy,smith di,−2,0\n1,-,ED,Bye,-,-\n').encode(),
    "rearranged": (
        '"Notes",Opponent,Player,Round,Opponent\'s Score,Player Score,TABLE\n'
        '"two\nlines",René,Ann Lee,1,1.5,3,1\nlunch at one\n,"Smith, Di",\'=Cy,1,0,-2,2\n,,Ed,1\n'
    ).encode(),
}


def read(content, players=PLAYERS):
    rows = games_in(content, "games.csv", players)
    return [
        (row.round, row.table, row.player, row.opponent, row.player_score, row.opponent_score)
        if isinstance(row, Game)
        else (row.round, row.player)
        for row in rows
    ]


@pytest.mark.parametrize("form", SAVED)
def test_it_is_read_as_spreadsheets_save_it(form):
    assert read(SAVED[form]) == GAMES
    assert is_games_file(SAVED[form])


@pytest.mark.parametrize("form", SAVED)
def test_adding_keeps_every_byte(form):
    rows = [Game(2, 1, "René", "=Cy", None, None, None), Withdrawal(2, "Smith, Di", None)]
    longer = with_rows(SAVED[form], "games.csv", rows)
    assert longer.startswith(SAVED[form])
    assert read(longer) == [*GAMES, (2, 1, "René", "=Cy", None, None), (2, "Smith, Di")]


def test_new_rows_are_in_the_files_own_manner():
    content = "Player;Opponent;Round;Table;Player score;Opponent score;Notes\r\nRené;Ed;1;1;1;0;".encode("cp1252")
    added = with_rows(content, "games.csv", [Game(2, 1, "René", "=Cy", 2.5, -1, None)])
    assert added == content + b"\r\nRen\xe9;'=Cy;2;1;2,5;-1;\r\n"


def test_a_new_file_is_marked_only_if_excel_needs_it():
    assert with_rows(b"", "g", [Withdrawal(1, "Ed", None)]) == f"{HEADINGS}1,,Ed,withdrawn,,\n".encode()
    assert with_rows(b"", "g", [Withdrawal(1, "René", None)]).startswith(codecs.BOM_UTF8 + b"round")


def test_a_name_that_the_encoding_lacks_is_refused():
    with pytest.raises(UserError, match="CSV UTF-8"):
        with_rows(SAVED["windows"], "games.csv", [Withdrawal(2, "Łukasz", None)])


@pytest.mark.parametrize("form", SAVED)
def test_one_game_is_changed_or_removed(form):
    first, second, _ = games_in(SAVED[form], "games.csv", PLAYERS)
    changed = with_scores(SAVED[form], "games.csv", first.line, 0.5, None)
    assert read(changed) == [(1, 1, "Ann Lee", "René", 0.5, None), *GAMES[1:]]
    assert read(without_rows(changed, "games.csv", [first.line, second.line])) == GAMES[2:]


def test_a_change_of_scores_keeps_the_organisers_notes():
    changed = with_scores(SAVED["rearranged"], "games.csv", 2, 7, 8)
    assert changed == SAVED["rearranged"].replace(b"1.5,3", b"8,7")


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("2,1,Ann Le,Ed,1,0", "unknown-player"),
        ("2,,Ann Le,withdrawn", "unknown-player"),
        ("2,1,Ed,René,won,lost", "bad-score"),
        ("2,1,Ed,René,nan,1", "bad-score"),
        ('2,1,Ed,René,"1,250",900', "ambiguous-score"),
        ("2,1,Ed,René,2,5,1", "cell-without-heading"),
        (",1,Ed,René,1,0", "bad-round"),
        ("1.5,1,Ed,René,1,0", "bad-round"),
        ("2,one,Ed,René,1,0", "bad-table"),
        ("2,1,Ed,,7,12", "scored-bye"),
        ("2,,Ed,bye,,12", "scored-bye"),
        ("2,1,,René,1,0", "no-player"),
        ("2,1,Ed,withdrawn,,", "unclear-withdrawal"),
        ('2,1,"Ed,René,1,0\n3,1,Ed,René,1,0', "stray-quote"),
    ],
)
def test_a_bad_row_is_named_by_its_line(row, code):
    with pytest.raises(UserError) as raised:
        read(f"{CLEAN}{row}\n".encode())
    (problem,) = raised.value.problems
    assert (problem.code, problem.file, problem.line) == (code, "games.csv", 5)
    assert problem.remedy


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"1,1,Ed,Ann Lee,1,0\n", "no-games-headings"),
        (b"round,table,player,opponent,player_score\n", "missing-column"),
        (f"Player,{HEADINGS}".encode(), "doubled-column"),
        (b"PK\3\4xl/workbook", "games-not-text"),
        (HEADINGS.encode() + b"\n" * 20_000, "games-too-large"),
        (HEADINGS.encode() + b"x" * 1_000_000, "games-too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_will_not_do_says_why(content, code):
    with pytest.raises(UserError) as raised:
        read(content)
    assert [problem.code for problem in raised.value.problems] == [code]


def test_one_who_withdrew_needs_no_list():
    content = f"{CLEAN}2,,rene,Withdrawn,,\n".encode()
    assert read(content, [name for name in PLAYERS if name != "René"]) == [*GAMES, (2, "René")]


def test_names_that_differ_by_a_plural_are_two_players():
    content = f"{HEADINGS}1,1,roberts,robert,1,0\n".encode()
    assert read(content, ["Robert", "Roberts"]) == [(1, 1, "Roberts", "Robert", 1, 0)]
