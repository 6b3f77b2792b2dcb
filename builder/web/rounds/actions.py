"""What the organiser does to the games file. Each action names what he saw, so that one from a
screen that is behind does no harm."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from ...editing.edits import StaleEditError
from ...files.events.games_file import (
    rows_as_typed,
    score_in,
    with_rows,
    with_scores,
    without_rows,
)
from ...model.problems import UserError
from ...model.tournament import Game, Row, Withdrawal
from ...tournament import entrants_of, last_round
from ...tournament.record import can_take_back, games_in
from ...tournament.running import paired, with_withdrawals
from ..organise.checked import submissions_of
from ..organise.tournament import GAMES, Change, Tournament
from .day import Day
from .seats import SCORE, Seat
from .wording import CONCEDING, awaited_scores, illegal_lists, other_obstacles, placed, refusal

_Form = Mapping[str, str]


def _changed(day: Day, games: bytes, what: str, *notices: str) -> Change:
    return Change(day.tournament.with_games(games), what, notices)


def _unchanged(day: Day, notice: str) -> Change:
    return Change(day.tournament, notices=(notice,))


def _without(day: Day, rows: Iterable[Row]) -> bytes:
    return without_rows(day.tournament.games, GAMES, [row.line for row in rows if row.line])


def _round_in(form: _Form) -> int:
    try:
        return int(form.get("value", ""))
    except ValueError:
        raise StaleEditError from None


def _pair(day: Day, form: _Form) -> Change:
    number = _round_in(form)
    if number <= day.latest:
        return _unchanged(day, f"Round {number} is paired already.")
    if number > day.latest + 1:
        raise refusal(f"Round {number} was not paired, since the one before it has gone.")
    if reasons := [*other_obstacles(day), *awaited_scores(day)]:
        raise refusal(f"Round {number} cannot be paired yet.", *reasons)
    after, new = paired(day.running)
    given_up = [concession.finding for concession in new.concessions]
    notices = [f"Round {number} is paired.", *given_up, *illegal_lists(after)]
    return _changed(day, after.content, f"Pair round {number}", *notices)


def _unpair(day: Day, form: _Form) -> Change:
    number = _round_in(form)
    if number > day.latest:
        return _unchanged(day, f"Round {number} has been taken back already.")
    if not can_take_back(number, day.rows):
        raise refusal(f"Round {number} was not taken back, since it has scores.")
    # Whoever has withdrawn since it was paired must miss it when it is paired again.
    since = [row for row in day.withdrawals if row.round == number + 1]
    games = _without(day, [*day.games_of(number), *since])
    games = with_rows(games, GAMES, [Withdrawal(number, row.player) for row in since])
    return _changed(day, games, f"Take back round {number}", f"Round {number} is taken back.")


def _scored(day: Day, seat: Seat, game: Game, score: float | None) -> Change:
    scores = (score, game.opponent_score) if seat.is_first_in(game) else (game.player_score, score)
    games = with_scores(day.tournament.games, GAMES, game.line or 0, *scores)
    return _changed(day, games, seat.label)


def _score(day: Day, form: _Form) -> Change:
    seat = Seat.in_action(form["do"])
    typed = form.get("value", "")
    game = next(filter(seat.is_at, day.games), None)
    if game is None:
        raise refusal(
            f"{seat.player}’s score of {typed or 'nothing'} was not kept, "
            f"since {seat.player} has no game against {seat.opponent} in round {seat.round}."
        )
    try:
        score = score_in(typed)
    except UserError as error:
        old = game.player_score if seat.is_first_in(game) else game.opponent_score
        if old is None:
            raise
        # The old score is known to be wrong, so it must not go on counting.
        emptied = f"{seat.label} was {old:.12g}, and is now empty. Type it again, or press Undo."
        notices = (*map(placed, error.problems), emptied)
        return _scored(day, seat, game, None)._replace(notices=notices, failed=True)
    return _scored(day, seat, game, score)


def _after_withdrawing(player: str, rows: Sequence[Row], rounds: int | None) -> Iterator[str]:
    latest = last_round(rows)
    if rounds and latest >= rounds:
        yield f"{player} has withdrawn. The last round is paired already."
    else:
        yield f"{player} has withdrawn, and misses round {latest + 1} onwards."
    if any(player in game.players and not game.is_finished for game in games_in(rows)):
        yield f"{player}’s game still needs its scores. {CONCEDING}"
        if can_take_back(latest, rows):
            yield f"Or take back round {latest}, and pair it again without {player}."


def _withdraw(tournament: Tournament, player: str) -> Change:
    """It mends a file that names a player whose list has gone, so the file need not be sound."""
    names = [entrant.name for entrant in entrants_of(submissions_of(tournament), tournament.event)]
    games = with_withdrawals(tournament.games, GAMES, names, [player])
    if games == tournament.games:
        return Change(tournament, notices=(f"{player} has withdrawn already.",))
    notices = _after_withdrawing(player, rows_as_typed(games, GAMES), tournament.event.rounds)
    return Change(tournament.with_games(games), f"Withdraw {player}", tuple(notices))


def _bring_back(day: Day, form: _Form) -> Change:
    player = form.get("value", "")
    if player not in (entrant.name for entrant in day.entrants):
        raise refusal(f"{player} has no list. Add it under Entries first.")
    withdrawals = [row for row in day.withdrawals if row.player == player]
    if not withdrawals:
        return _unchanged(day, f"{player} is back already.")
    since = "" if day.is_all_paired else f", from round {day.latest + 1}"
    notice = f"{player} is back{since}."
    return _changed(day, _without(day, withdrawals), f"Bring back {player}", notice)


_ON_A_SOUND_FILE: dict[str, Callable[[Day, _Form], Change]] = {
    "pair": _pair,
    "unpair": _unpair,
    SCORE: _score,
    "bring-back": _bring_back,
}
ROUND_ACTIONS = (*_ON_A_SOUND_FILE, "withdraw")


def acted_on_the_rounds(verb: str, tournament: Tournament, form: _Form) -> Change:
    try:
        if verb == "withdraw":
            return _withdraw(tournament, form.get("value", ""))
        return _ON_A_SOUND_FILE[verb](Day(tournament), form)
    except UserError as error:
        raise refusal(*map(placed, error.problems)) from None
