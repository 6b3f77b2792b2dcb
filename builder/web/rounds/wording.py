"""What the Rounds and Standings tabs say of things that stand in the way."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ...model.names import listed
from ...model.problems import Problem, UserError
from ...model.tournament import Game
from ...tournament import running
from .day import Day

UNKNOWN_PLAYER = "unknown-player"
CONCEDING = "For a concession or a no-show, give the opponent the higher score, such as 1 to 0."

_MOST_TABLES_NAMED = 8
_OF_SCORES = ("missing-scores", "one-score")


def placed(problem: Problem) -> str:
    """For a problem in the games file. The page's usual remedies are for a force."""
    message = problem.message
    if problem.code == UNKNOWN_PLAYER:
        meant = f" Did you mean {listed(problem.suggestions, 'or')}?" if problem.suggestions else ""
        message = (
            f"{problem.finding}{meant} Correct the file, or add the player’s list under Entries."
        )
    place = f"{problem.file}, line {problem.line}" if problem.line else problem.file
    return f"{place}: {message}" if place else message


def refusal(*sentences: str) -> UserError:
    return UserError(*(Problem("refused-in-the-rounds", sentence) for sentence in sentences))


def _tables(games: Sequence[Game]) -> str:
    if len(games) > _MOST_TABLES_NAMED:
        return f"{len(games)} tables"
    if not all(game.table for game in games):
        return listed(" against ".join(game.players) for game in games)
    word = "table" if len(games) == 1 else "tables"
    return f"{word} {listed(str(game.table) for game in games)}"


def awaited_scores(day: Day) -> Iterator[str]:
    unfinished = sorted(day.unfinished, key=lambda game: game.round)
    for number, games in groupby(unfinished, key=lambda game: game.round):
        yield f"Round {number} still needs scores for {_tables(list(games))}."


def other_obstacles(day: Day) -> list[str]:
    """To the next round, apart from scores and the event's end."""
    if day.is_all_paired:
        return []
    problems = running.obstacles(day.running)
    return [placed(problem) for problem in problems if problem.code not in _OF_SCORES]


def illegal_lists(tournament: running.Tournament) -> list[str]:
    latest = [game for game in tournament.games if game.round == tournament.last_round]
    return [str(problem.finding) for problem in running.illegal_lists(tournament, latest)]
