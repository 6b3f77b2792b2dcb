"""A score's field names its round and both players, so it finds its game wherever that is."""

from typing import NamedTuple
from urllib.parse import quote, unquote

from ...editing.edits import StaleEditError
from ...model.tournament import Game, player_key

SCORE = "score"

_ROUND = "round-"  # the script would take a bare number for a place in a force


class Seat(NamedTuple):
    round: int
    player: str
    opponent: str

    @classmethod
    def in_action(cls, action: str) -> "Seat":
        try:
            _, number, player, opponent = action.split("/")
            return cls(int(number.removeprefix(_ROUND)), unquote(player), unquote(opponent))
        except ValueError:
            raise StaleEditError from None

    @property
    def action(self) -> str:
        names = (quote(name, safe="") for name in (self.player, self.opponent))
        return "/".join([SCORE, f"{_ROUND}{self.round}", *names])

    @property
    def label(self) -> str:
        return f"{self.player}’s score in round {self.round}"

    def is_at(self, game: Game) -> bool:
        wanted = {player_key(self.player), player_key(self.opponent)}
        return game.round == self.round and set(map(player_key, game.players)) == wanted

    def is_first_in(self, game: Game) -> bool:
        return player_key(game.player) == player_key(self.player)
