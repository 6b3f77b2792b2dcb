"""Rounds are held to every other way of pairing a small field, and to their promises in large ones."""

from collections import Counter
from random import Random

import pytest
from battalia.files.events.event_file import event_in
from battalia.model.problems import InvalidError
from battalia.model.tournament import Game, Withdrawal
from battalia.tournament import Entrant, next_round, standings

SIDES = "sides: {King: ecw-royalist, Parliament: ecw-parliament}\n"
PLAIN = event_in("name: Cup")
WITH_SIDES = event_in(SIDES)
EVENTS = (PLAIN, WITH_SIDES, event_in(SIDES + "scoring: {win: 1, draw: 0.5, loss: -0.25}"))


def named(names):
    return [Entrant(name) for name in names]


def pairs_in(games):
    return [frozenset(game.players) for game in games]


class Day:
    """A random tournament, which keeps its own count of everything."""

    def __init__(self, seed, size):
        self.dice = Random(seed)
        self.event = self.dice.choice(EVENTS)
        self.sides = {}
        self.entrants = []
        self.playing = set()
        self.games = []
        self.withdrawals = []
        self.number = 1
        for _ in range(size):
            self.arrive()

    def arrive(self):
        name = f"Player {len(self.sides)}"
        self.sides[name] = self.dice.choice([*self.event.sides] * 4 + [None])
        self.entrants.append(Entrant(name, self.sides[name]))
        self.playing.add(name)

    def withdraw(self):
        name = self.dice.choice(sorted(self.playing))
        self.playing.remove(name)
        self.withdrawals.append(Withdrawal(self.number, name))
        if self.dice.random() < 0.5:
            self.entrants.remove(Entrant(name, self.sides[name]))

    def scored(self, game):
        if game.is_bye:
            return game
        return game._replace(player_score=self.dice.randrange(4), opponent_score=self.dice.randrange(4))

    def play(self, paired, most):
        self.games += map(self.scored, paired.games)
        self.number += 1
        if self.dice.random() < 0.3 and len(self.playing) > 2:
            self.withdraw()
        if self.dice.random() < 0.3 and len(self.playing) < most:
            self.arrive()
        if self.dice.random() < 0.5:
            at = self.dice.randrange(len(self.games))
            self.games[at] = self.scored(self.games[at])

    @property
    def rows(self):
        return self.games + self.withdrawals

    def points(self):
        win, draw, loss = self.event.scoring
        points = dict.fromkeys(self.sides, 0)
        for game in self.games:
            if game.is_bye:
                points[game.player] += win
            elif game.player_score == game.opponent_score:
                points[game.player] += draw
                points[game.opponent] += draw
            else:
                winner, loser = game.players[:: 1 if game.player_score > game.opponent_score else -1]
                points[winner] += win
                points[loser] += loss
        return points

    def judge(self):
        """What gives a round's faults, the gravest first."""
        met = Counter(pairs_in(self.games))
        points = self.points()

        def faults(pairs):
            tables = [tuple(pair) for pair in pairs if len(pair) == 2]
            byes = [pair for pair in pairs if len(pair) == 1]
            return (
                sum(met[frozenset(table)] for table in tables),
                sum(met[bye] for bye in byes),
                sum(self.sides[one] == self.sides[other] is not None for one, other in tables),
                sum(points[name] for bye in byes for name in bye),
                sum((points[one] - points[other]) ** 2 for one, other in tables),
            )

        return faults


def every_round(names):
    if not names:
        yield []
        return
    first, *others = names
    if len(names) % 2:
        for rest in every_round(others):
            yield [frozenset([first]), *rest]
    for other in others:
        for rest in every_round([name for name in others if name != other]):
            yield [frozenset([first, other]), *rest]


@pytest.mark.parametrize("size", range(2, 10))
def test_no_way_of_pairing_a_small_field_is_better(size):
    for seed in range(20 if size < 8 else 5):
        day = Day(seed, size)
        for _ in range(size + 2):
            paired = next_round(day.entrants, day.rows, day.event, seed)
            faults = day.judge()
            rounds = list(every_round(sorted(day.playing)))
            assert set(pairs_in(paired.games)) in map(set, rounds)
            assert faults(pairs_in(paired.games)) == min(map(faults, rounds))
            assert_concessions_are_told(day, paired)
            day.play(paired, most=9)


def assert_concessions_are_told(day, paired):
    met = pairs_in(day.games)
    points = day.points()
    expected = []
    for game in paired.games:
        if frozenset(game.players) in met:
            expected.append(("second-bye" if game.is_bye else "rematch", game))
        if game.is_bye:
            if points[game.player] > min(points[player] for player in day.playing):
                expected.append(("bye-above-lowest", game))
            continue
        if day.sides[game.player] == day.sides[game.opponent] is not None:
            expected.append(("same-side", game))
        if points[game.player] != points[game.opponent]:
            expected.append(("unequal-points", game))
    assert [(told.kind, told.game) for told in paired.concessions] == expected
    assert [(told.code, told.severity) for told in paired.problems] == [(kind, "advice") for kind, _ in expected]


def assert_tables_run_from_the_top(day, paired):
    order = [row.player for row in standings(day.entrants, day.rows, day.event.scoring)]
    tables = [game for game in paired.games if not game.is_bye]
    assert [game.table for game in tables] == list(range(1, len(day.playing) // 2 + 1))
    best_places = [min(map(order.index, game.players)) for game in tables]
    assert best_places == sorted(best_places)
    for game in tables:
        first, second = (day.sides[name] for name in game.players)
        if first == second:
            assert order.index(game.player) < order.index(game.opponent)
        else:
            assert first != "Parliament" and second != "King"


@pytest.mark.parametrize("size", range(3, 65))
def test_a_random_event_keeps_its_promises(size):
    day = Day(size, size)
    for number in range(1, 6):
        paired = next_round(day.entrants, day.rows, day.event, size)
        assert {game.round for game in paired.games} == {paired.number} == {number}
        assert sorted(name for game in paired.games for name in game.players) == sorted(day.playing)
        rematches, second_byes, same_side, *_ = day.judge()(pairs_in(paired.games))
        # By Dirac's theorem, a round exists while everyone has yet to meet half of the field.
        if 2 * number <= len(day.playing):
            assert rematches == second_byes == 0
        if number == 1:
            count = Counter(day.sides.values())
            spare = abs(count["King"] - count["Parliament"]) - count[None]
            assert same_side == max(spare, 0) // 2
        assert_concessions_are_told(day, paired)
        assert_tables_run_from_the_top(day, paired)
        entrants, rows = (day.dice.sample(items, len(items)) for items in (day.entrants, day.rows))
        assert next_round(entrants, rows, day.event, size) == paired
        day.play(paired, most=64)


def test_the_leaders_are_parted_if_their_game_would_force_a_rematch():
    games = [Game(1, 1, "C", "D", 0, 0), Game(1, None, "A", None), Game(1, None, "B", None)]
    pairs = pairs_in(next_round(named("ABCD"), games, PLAIN).games)
    assert {"A", "B"} not in pairs
    assert {"C", "D"} not in pairs


def test_seeds_reach_every_first_round():
    drawn = {frozenset(pairs_in(next_round(named("ABCDE"), [], PLAIN, seed).games)) for seed in range(150)}
    assert drawn == set(map(frozenset, every_round("ABCDE")))


def test_with_no_seed_a_rerun_gives_the_same_round_and_names_its_seed():
    entrants = named("ABCDEFGHIJKL")
    paired = next_round(entrants, [], PLAIN)
    assert paired == next_round(entrants, [], PLAIN) == next_round(entrants, [], PLAIN, paired.seed)


def test_a_player_plays_until_the_round_of_his_withdrawal():
    rows = [Withdrawal(2, "D")]
    first = next_round(named("ABCD"), rows, PLAIN)
    assert set().union(*pairs_in(first.games)) == set("ABCD")
    rows += [game._replace(player_score=1, opponent_score=0) for game in first.games]
    assert set().union(*pairs_in(next_round(named("ABCD"), rows, PLAIN).games)) == set("ABC")


def test_what_was_given_up_is_put_in_words():
    entrants = [Entrant("Ann", "King"), Entrant("Bob", "King")]
    paired = next_round(entrants, [Game(1, 1, "Ann", "Bob", 0, 2)], WITH_SIDES)
    assert [problem.message for problem in paired.problems] == [
        "Table 1: Bob and Ann meet again, after round 1.",
        "Table 1: Bob and Ann are on the same side, King.",
        "Table 1: Bob and Ann are 3 points apart.",
    ]


@pytest.mark.parametrize(
    ("rows", "code", "line"),
    [
        ([Game(1, 1, "A", "B", line=2)], "missing-scores", 2),
        ([Game(1, 1, "A", "B", 0, None, 2)], "one-score", 2),
        ([Game(1, 1, "A", "B", None, 0, 2)], "one-score", 2),
        ([Game(1, 1, "A", "A", 1, 0, 2)], "own-opponent", 2),
        ([Game(1, 1, "A", "B", 1, 0, 2), Game(1, None, "B", None, line=3)], "twice-in-a-round", 3),
        ([Game(2, 1, "A", "B", 1, 0, 2)], "no-more-rounds", None),
        ([Withdrawal(1, "A"), Withdrawal(1, "B")], "too-few-players", None),
    ],
)
def test_it_refuses(rows, code, line):
    with pytest.raises(InvalidError) as refusal:
        next_round(named("ABC"), rows, event_in("rounds: 2"), file="games.csv")
    (problem,) = refusal.value.problems
    assert (problem.code, problem.place) == (code, f"games.csv:{line}" if line else "")


def test_it_refuses_a_field_that_would_take_too_long():
    with pytest.raises(InvalidError, match="at most 512 players"):
        next_round(named(map(str, range(513))), [], PLAIN)
