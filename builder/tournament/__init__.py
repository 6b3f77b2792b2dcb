"""A Swiss tournament: its entrants, the standings and the next round. It reads no file."""

from .checks import check_games
from .concessions import Concession
from .entrants import Entrant, check_entries, entrants_of
from .pairing import Round, next_round
from .ranking import Standing, standings
from .record import last_round

__all__ = [
    "Concession",
    "Entrant",
    "Round",
    "Standing",
    "check_entries",
    "check_games",
    "entrants_of",
    "last_round",
    "next_round",
    "standings",
]
