import csv
import errno
import io
from pathlib import Path

import battalia
import pytest
from battalia.model.problems import Problem, UserError
from openpyxl import Workbook

HEADINGS = "round,table,player,opponent,player_score,opponent_score\n"
PLAYED = HEADINGS + "1,1,Ann,Bob,5,2\n1,2,Cy,Di,1,1\n1,,Ed,,,\n"
PLAYERS = ["Ann", "Bob", "Cy", "Di", "Ed"]
CUP = ("entries", "--event", "cup.yaml")
PAIR = ("pair", *CUP, "-o", "round.html")
GAMES = Path("games.csv")


def entry(player, units="pikemen, 2 x musketeers"):
    return f'player: "{player}"\narmy: ecw-royalist\nbattalias: [units: [{units}]]\n'


@pytest.fixture(autouse=True)
def cup(run, write):
    write("cup.yaml", "name: Cup\nrounds: 2\n")
    for player in PLAYERS:
        write(f"entries/{player.lower()}.yaml", entry(player))


def rows_of(number):
    rows = csv.DictReader(io.StringIO(GAMES.read_text(encoding="utf-8-sig")))
    return [row for row in rows if row["round"] == str(number)]


def seated(number):
    games = [row for row in rows_of(number) if row["opponent"] != "withdrawn"]
    return sorted(name for row in games for name in (row["player"], row["opponent"]) if name)


def test_the_first_round_makes_the_file_and_a_print(run):
    result = run("pair", *CUP, "--json")
    assert result.status == 0, result.err
    assert GAMES.read_text().startswith(HEADINGS)
    assert seated(1) == PLAYERS
    shown = [(game["player"], game["opponent"] or "") for game in result.json["games"]]
    assert shown == [(row["player"], row["opponent"]) for row in rows_of(1)]
    assert Path("output/cup-round-1.pdf").read_bytes().startswith(b"%PDF")


def test_the_file_is_beside_the_event(run, write):
    write("day/cup.yaml", "name: Cup\n")
    run("pair", "entries", "--event", "day/cup.yaml", "-o", "round.html")
    assert Path("day/games.csv").exists()
    assert not GAMES.exists()


def test_it_refuses_while_scores_are_missing(run):
    run(*PAIR)
    before = GAMES.read_bytes()
    result = run(*PAIR, "--withdraw", "Ann")
    assert result.status == 1
    assert "games.csv:2:" in result.err
    assert GAMES.read_bytes() == before
    assert "leave out 2 games" in run("standings", *CUP).err


def test_a_later_round_is_appended_and_says_what_it_gave_up(run, write):
    saved = PLAYED.replace(",", ";").replace("\n", "\r\n").rstrip().encode("utf-16")
    write(GAMES, saved)
    result = run(*PAIR)
    assert GAMES.read_bytes().startswith(saved)
    assert GAMES.read_bytes().decode("utf-16").endswith("\r\n2;;Bob;;;\r\n")
    # Ann and Ed may meet, but then Cy and Di would meet again.
    assert result.out.count("2 points apart") == 2


def test_there_is_no_round_after_the_last(run, write):
    write(GAMES, PLAYED + "2,1,Ann,Ed,1,0\n")
    assert "has 2 rounds" in run(*PAIR).err


@pytest.mark.parametrize("list_stays", [True, False])
def test_a_withdrawal(run, write, list_stays):
    write(GAMES, PLAYED)
    if not list_stays:
        Path("entries/bob.yaml").unlink()
        assert 'games.csv:2: "Bob" is not an entrant' in run(*PAIR).err
    assert run(*PAIR, "--withdraw", "bob", "--withdraw", "BOB").status == 0
    assert GAMES.read_text().count("2,,Bob,withdrawn,,\n") == 1
    assert seated(2) == ["Ann", "Cy", "Di", "Ed"]
    assert "Bob (withdrawn)" in run("standings", *CUP).out


def test_a_mistyped_withdrawal_changes_nothing(run):
    assert "Did you mean Ann?" in run(*PAIR, "--withdraw", "Anne").err
    assert not GAMES.exists()


def test_a_late_arrival_with_an_illegal_list_is_paired(run, write):
    write(GAMES, PLAYED)
    write("entries/flo.yaml", entry("=Flo", "pikemen, 9 x musketeers"))
    assert "=Flo is paired, with a list that is not legal" in run(*PAIR).out
    assert seated(2) == ["'=Flo", *PLAYERS]
    assert ",'=Flo," in run("standings", *CUP, "--csv").out


@pytest.mark.parametrize(("name", "content"), [("ann-2.yaml", entry("ann")), ("flo.pdf", "%PDF-1.4")])
def test_doubtful_entries_stop_a_round_but_not_the_standings(run, write, name, content):
    write(f"entries/{name}", content)
    refusal = run(*PAIR)
    assert (refusal.status, GAMES.exists()) == (1, False)
    assert name in refusal.err
    table = run("standings", *CUP)
    assert table.status == 0
    assert name in table.err


def test_a_failed_print_keeps_the_round_once(run, monkeypatch):
    def fail(*_):
        raise UserError(Problem("disk-full", "No room."))

    with monkeypatch.context() as patch:
        patch.setattr("battalia.cli.pairing.save_print", fail)
        result = run(*PAIR)
    assert result.status == 2
    assert "--reprint 1" in result.err
    kept = GAMES.read_bytes()
    assert run(*PAIR).status == 1
    assert run(*PAIR, "--reprint", 1).status == 0
    assert (GAMES.read_bytes(), seated(1)) == (kept, PLAYERS)
    assert "Quick reference" not in Path("round.html").read_text()
    run(*PAIR, "--reprint", 1, "--references")
    assert "Quick reference" in Path("round.html").read_text()
    assert "no round 2" in run(*PAIR, "--reprint", 2).err


@pytest.mark.parametrize("output", ["mine.html", "round.txt", "games.csv"])
def test_a_print_with_no_place_pairs_nothing(run, write, output):
    write("mine.html", "My own page")
    assert run("pair", *CUP, "-o", output).status == 2
    assert not GAMES.exists()


def test_a_locked_file_is_left_whole(run, write, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    write(GAMES, PLAYED)
    monkeypatch.setattr(Path, "replace", refuse)
    result = run(*PAIR)
    assert result.status == 2
    assert "Close it in the spreadsheet" in result.err
    assert GAMES.read_text() == PLAYED


def test_it_warns_of_a_spreadsheet_that_has_the_file_open(run, write):
    write(".~lock.games.csv#", "")
    assert "without saving" in run(*PAIR).err


def test_the_standings_in_every_form(run, write):
    write(GAMES, PLAYED)
    keys = ("rank", "player", "points", "wins", "draws", "losses", "opponents_points", "score_difference")
    expected = [
        (1, "Ann", 3, 1, 0, 0, 0, 3),
        (2, "Ed", 3, 1, 0, 0, 0, 0),
        (3, "Cy", 1, 0, 1, 0, 1, 0),
        (3, "Di", 1, 0, 1, 0, 1, 0),
        (5, "Bob", 0, 0, 0, 1, 3, -3),
    ]
    assert [tuple(row[key] for key in keys) for row in run("standings", *CUP, "--json").json] == expected
    assert [row[:8] for row in battalia.standings("entries", event="cup.yaml")] == expected
    text = run("standings", *CUP, "-o", "table.csv").out
    assert "5 Bob 0 0 0 1 3 -3" in " ".join(text.split())
    assert Path("table.csv").read_text(encoding="utf-8-sig").splitlines()[1].startswith("1,Ann,3,1,0,0,0,3,")
    assert run("standings", *CUP, "-o", "table.html").status == 0
    assert "Bob" in Path("table.html").read_text()


@pytest.mark.parametrize("arguments", [(*CUP, "--games", "gmaes.csv"), ("entires", "--event", "cup.yaml")])
def test_a_mistyped_path_gives_no_table(run, arguments):
    result = run("standings", *arguments)
    assert (result.status, result.out) == (2, "")


@pytest.mark.parametrize(
    ("command", "name", "content"),
    [
        ("standings entries --event cup.yaml", "games.csv", PLAYED),
        ("standings entries --event cup.yaml", "last-year.csv", PLAYED.encode("utf-16")),
        ("check entries", "day.csv", PLAYED),
        ("check entries", "games.csv", "1,1,Ann,Bob,5,2\n"),
        ("export entries/ann.yaml --format csv", "day.csv", PLAYED),
        ("odds matrix entries/ann.yaml entries/bob.yaml", "day.csv", PLAYED),
        ("print entries/ann.yaml", "day.html", PLAYED),
        ("new ecw-royalist", "day.yaml", PLAYED),
    ],
)
def test_nothing_replaces_a_games_file(run, write, command, name, content):
    before = write(name, content).read_bytes()
    result = run(*command.split(), "-o", name, "--force")
    assert result.status == 2
    assert "nothing replaces it" in result.err
    assert Path(name).read_bytes() == before


def test_the_tournaments_own_files_are_no_entries(run, write):
    write(GAMES, PLAYED)
    book = Workbook()
    for line in PLAYED.splitlines():
        book.active.append(line.split(","))
    book.save("entries/scores.xlsx")
    write("entries/table.txt", run("standings", *CUP).out)
    write("entries/table.json", run("standings", *CUP, "--json").out)
    write("entries/table.csv", run("standings", *CUP, "--csv").out.replace(",", ";"))
    run("standings", *CUP, "-o", "entries/table.html")
    write("entries/day.txt", f"Cup\n{PLAYED}".replace(",", "\t").encode("utf-16"))
    for name in ("games.csv", "games.csv~", "games (1).csv"):
        write(f"entries/{name}", PLAYED)
    for name in ("~$games.csv", ".~lock.games.csv#", "Backup of games.xlk", "games.ods"):
        write(f"entries/{name}", b"\0\1")
    assert [row["player"] for row in run("check", *CUP, "--json").json] == PLAYERS


def test_python_pairs_as_the_command_does_and_writes_nothing(run, write):
    write(GAMES, PLAYED)
    new = battalia.pair("entries", event="cup.yaml", seed=7, withdraw="Di")
    assert (new.number, GAMES.read_text()) == (2, PLAYED)
    run(*PAIR, "--seed", 7, "--withdraw", "Di")
    assert GAMES.read_bytes() == new.games_file


def test_a_games_file_that_is_named_is_no_entry_either(run, write):
    write("entries/games.csv", PLAYED)
    alone = run("check", "entries/games.csv")
    assert alone.status == 2
    assert "a tournament's games" in alone.err
    among_others = run("check", *sorted(Path("entries").iterdir()), "--json")
    assert [row["player"] for row in among_others.json] == PLAYERS


SECOND = "2,1,Ann,Ed,1,0\n2,2,Cy,Bob,1,0\n2,,Di,,,\n"


def test_a_score_on_a_bye_counts_for_nothing(run, write):
    write(GAMES, PLAYED.replace("Ed,,,", "Ed,,20,"))
    second = run("standings", *CUP, "--json").json[1]
    assert (second["player"], second["wins"], second["score_difference"]) == ("Ed", 1, 0)


@pytest.mark.parametrize(
    ("games", "missed", "title"),
    [
        (PLAYED + SECOND, {}, "Final standings"),
        (PLAYED + SECOND.replace("2,2,Cy,Bob,1,0\n", ""), {"Bob": [2], "Cy": [2]}, "Round 2 is incomplete"),
        (PLAYED + SECOND.replace("Di,,,", "Di,withdrawn,,"), {}, "Final standings"),
        (PLAYED.replace("1,,Ed,,,\n", "") + SECOND, {}, "Final standings"),
        (PLAYED.replace("1,,Ed,,,\n", ""), {}, "After round 1 of 2"),
        (HEADINGS + SECOND.replace("2,,Di,,,\n", ""), {"Di": [2]}, "Round 2 is incomplete"),
    ],
)
def test_the_standings_say_who_has_no_game(run, write, games, missed, title):
    write(GAMES, games)
    result = run("standings", *CUP, "--json", "-o", "table.html")
    assert {row["player"]: row["missed_rounds"] for row in result.json if row["missed_rounds"]} == missed
    page = Path("table.html").read_text()
    assert f">{title}</h1>" in page
    assert ("no game in round 2" in result.err, "no game in round 2" in page) == (bool(missed), bool(missed))


@pytest.mark.parametrize("typed", ["Fay", "fay v2", "Fay (1)"])
def test_a_name_from_a_file_has_no_version(run, write, typed):
    write("entries/fay v2.txt", "Royalists\nHorse\n3 cavalry\n")
    write(GAMES, PLAYED.replace("1,,Ed,,,", f"1,3,Ed,{typed},0,9"))
    assert run("standings", *CUP, "--json").json[0]["player"] == "fay"
    assert run(*PAIR).status == 0
    assert seated(2) == [*PLAYERS, "fay"]


@pytest.mark.parametrize("withdrawal", ["", "2,,Anne,withdrawn,,\n"])
def test_a_misspelt_entrant_never_becomes_a_player(run, write, withdrawal):
    write(GAMES, PLAYED.replace("Ann", "Anne") + withdrawal)
    result = run("standings", *CUP)
    assert (result.status, result.out) == (1, "")
    assert "Did you mean Ann?" in result.err
    assert "withdrawn" not in result.err


@pytest.mark.parametrize("name", ["Anne", "Ann (2)"])
def test_a_near_name_in_the_same_round_is_another_player(run, write, name):
    write(GAMES, PLAYED.replace("1,,Ed,,,", f"1,3,Ed,{name},1,0"))
    assert run(*PAIR, "--withdraw", name).status == 0
    assert f"{name} (withdrawn)" in run("standings", *CUP).out


def test_each_side_has_its_totals(run, write):
    write("cup.yaml", "name: Cup\nsides: {Parliament: [ecw-parliament], King: [ecw-royalist]}\n")
    for player in ("Bob", "Di"):
        write(f"entries/{player.lower()}.yaml", entry(player).replace("royalist", "parliament"))
    write(GAMES, PLAYED)
    totals = [
        "King: 7 points from 3 players (won 2 counting 1 bye, drew 1, lost 0)",
        "Parliament: 1 point from 2 players (won 0, drew 1, lost 1)",
    ]
    assert run("standings", *CUP, "-o", "table.html").out.splitlines()[-2:] == totals
    assert all(line in Path("table.html").read_text() for line in totals)
    Path("entries/di.yaml").unlink()
    write(GAMES, PLAYED + "2,,Di,withdrawn,,\n")
    assert run("standings", *CUP).out.splitlines()[-1] == "Counted for no side: Di (1 point)"
