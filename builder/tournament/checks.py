"""The slips that a record edited by hand may hold."""

from collections.abc import Iterable, Iterator, Sequence

from ..model.problems import InvalidError, Problem
from ..model.tournament import Game, Row
from .record import games_in


def _against_himself(game: Game) -> Problem:
    return Problem(
        "own-opponent",
        f"{game.player} is both player and opponent in round {game.round}.",
        "Correct one name, or leave the opponent empty for a bye.",
        line=game.line,
        subject=game.player,
    )


def _one_score(game: Game) -> Problem:
    lacking = game.player if game.player_score is None else game.opponent
    return Problem(
        "one-score",
        f"{game.player} against {game.opponent} in round {game.round} has no score for {lacking}.",
        "Enter it, even if it is 0.",
        line=game.line,
        subject=lacking or "",
    )


def _no_scores(game: Game) -> Problem:
    return Problem(
        "missing-scores",
        f"{game.player} against {game.opponent} in round {game.round} has no scores.",
        "Enter both before pairing the next round.",
        line=game.line,
        subject=game.player,
    )


def _twice_in_a_round(player: str, game: Game, first: Game) -> Problem:
    where = f", here and on line {first.line}" if first.line else ""
    return Problem(
        "twice-in-a-round",
        f"{player} plays twice in round {game.round}{where}.",
        "Correct the name or the round, or remove one game.",
        line=game.line,
        subject=player,
    )


def _slips(games: Iterable[Game]) -> Iterator[Problem]:
    seated: dict[tuple[int, str], Game] = {}
    for game in games:
        if game.player == game.opponent:
            yield _against_himself(game)
        elif not game.is_bye and (game.player_score is None) != (game.opponent_score is None):
            yield _one_score(game)
        for player in dict.fromkeys(game.players):
            if first := seated.get((game.round, player)):
                yield _twice_in_a_round(player, game, first)
            else:
                seated[game.round, player] = game


def _refuse(problems: Iterable[Problem], file: str | None) -> None:
    if placed := [problem.at(file, problem.line if file else None) for problem in problems]:
        raise InvalidError(*placed)


def check_games(games: Sequence[Row], file: str | None = None) -> None:
    """Refuses games that cannot have been played. One with no scores yet is sound."""
    _refuse(_slips(games_in(games)), file)


def check_finished(games: Sequence[Row], file: str | None = None) -> None:
    _refuse((_no_scores(game) for game in games_in(games) if not game.is_finished), file)
