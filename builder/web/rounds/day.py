"""A tournament as it stands: who has entered, and what has been played."""

from functools import cached_property

from ...model.tournament import Game, Withdrawal
from ...tournament import Standing, running, standings
from ..organise.checked import submissions_of
from ..organise.tournament import GAMES, Tournament


class Day:
    """Making one raises the errors of a bad games file."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.event = tournament.event
        self.running = running.tournament_of(
            submissions_of(tournament), self.event, tournament.games, GAMES
        )
        self.entrants = self.running.entrants
        self.rows = self.running.rows
        self.games = self.running.games
        self.latest = self.running.last_round  # 0 before the first

    @property
    def withdrawals(self) -> list[Withdrawal]:
        return [row for row in self.rows if isinstance(row, Withdrawal)]

    @property
    def is_all_paired(self) -> bool:
        return self.event.rounds is not None and self.latest >= self.event.rounds

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.entrants, self.rows, self.event.scoring, self.event.rounds)

    @cached_property
    def playing(self) -> list[str]:
        """In the next round."""
        return [standing.player for standing in self.standings if not standing.withdrawn]

    @property
    def unfinished(self) -> list[Game]:
        return [game for game in self.games if not game.is_finished]

    @property
    def is_finished(self) -> bool:
        lacks_a_game = any(self.latest in standing.missed_rounds for standing in self.standings)
        return self.is_all_paired and not self.unfinished and not lacks_a_game

    def games_of(self, number: int) -> list[Game]:
        return [game for game in self.games if game.round == number]
