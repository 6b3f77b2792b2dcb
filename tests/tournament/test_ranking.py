"""The standings, against tables worked out on paper, and who is in them."""

import pytest
from battalia.files.events.event_file import event_in
from battalia.loading.submissions import submissions
from battalia.model.problems import InvalidError
from battalia.model.tournament import Game, Scoring, Withdrawal
from battalia.tournament import Entrant, check_entries, entrants_of, standings


def table(names, rows, *columns, scoring=(3, 1, 0)):
    found = standings([Entrant(name) for name in names], rows, Scoring(*scoring))
    return [tuple(getattr(row, column) for column in ("player", *columns)) for row in found]


def test_opponents_points_come_before_the_difference_in_scores():
    games = [
        *(Game(1, 1, "A", "B", 2, 1), Game(1, 2, "C", "D", 9, 0), Game(1, None, "E", None)),
        *(Game(2, 1, "A", "C", 4, 4), Game(2, 2, "E", "B", 0, 3), Game(2, None, "D", None, 50, 0)),
    ]
    columns = ("rank", "points", "opponents_points", "score_difference", "wins", "draws", "losses", "byes")
    assert table("ABCDE", games, *columns) == [
        ("C", 1, 4, 7, 9, 1, 1, 0, 0),
        ("A", 2, 4, 7, 1, 1, 1, 0, 0),
        ("B", 3, 3, 7, 2, 1, 0, 1, 0),
        ("D", 4, 3, 4, -9, 1, 0, 1, 1),
        ("E", 5, 3, 3, -3, 1, 0, 1, 1),
    ]


def test_equals_share_a_rank_even_where_floats_would_differ():
    games = [Game(1, 1, "D", "A", 0.3, 0.1), Game(1, 2, "C", "B", -0.2, -0.4)]
    assert table("DCBA", games, "rank", "score_difference") == [
        ("C", 1, 0.2),
        ("D", 1, 0.2),
        ("A", 3, -0.2),
        ("B", 3, -0.2),
    ]


def test_the_events_scoring_counts_and_an_unfinished_game_does_not():
    games = [Game(1, 1, "A", "B", 1, 1), Game(2, 1, "A", "B", 0, 1), Game(3, 1, "A", "B")]
    assert table("AB", games, "points", scoring=(2, 0.5, -1)) == [("B", 2.5), ("A", -0.5)]


def test_a_withdrawn_player_stays_without_his_list_and_a_late_one_has_no_points():
    rows = [Game(1, 1, "Gone", "A", 1, 0), Withdrawal(2, "Gone"), Withdrawal(3, "A")]
    assert table(["A", "Late"], rows, "points", "withdrawn") == [
        ("Gone", 3, True),
        ("A", 0, False),
        ("Late", 0, False),
    ]


EVENT = event_in("sides: {King: ecw-royalist, Parliament: ecw-parliament}")


def entries(folder, *players):
    for at, (player, army) in enumerate(players):
        force = f"army: {army}\nplayer: {player}\nbattalias: [{{units: [pikemen]}}]\n"
        (folder / f"{at}.yaml").write_text(force, encoding="utf-8")
    return list(submissions([folder], EVENT))


def test_each_entrant_is_on_the_side_of_his_list(tmp_path):
    found = entries(tmp_path, ("Williams", "ecw-royalist"), ("William", "ecw-parliament"), ("Ann", "ecw-covenanter"))
    check_entries(found)
    assert [entrant[:2] for entrant in entrants_of(found, EVENT)] == [
        ("Ann", None),
        ("William", "Parliament"),
        ("Williams", "King"),
    ]


def test_two_lists_or_an_unreadable_one_leave_the_field_in_doubt(tmp_path):
    found = entries(tmp_path, ("Zoë Li", "ecw-royalist"), ("zoe  li", "ecw-royalist"), ("Bob", "[no"))
    assert [entrant.name for entrant in entrants_of(reversed(found), EVENT)] == ["Zoë Li"]
    with pytest.raises(InvalidError) as refusal:
        check_entries(found)
    unreadable, twice = refusal.value.problems
    assert (unreadable.code, unreadable.subject) == ("unreadable-entry", "2.yaml")
    assert "0.yaml" in twice.message and "1.yaml" in twice.message
