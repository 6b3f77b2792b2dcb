"""A slip for each table, on which its players hand in their result. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.tournament import Game
from ..muster import Muster
from ..muster.fingerprint import fingerprint
from ..report import wording
from .fonts import BOLD, TEXT, TITLE, Typeface
from .measure import Fitted, fitted
from .paper import Paper
from .sheets import Sheet, sheets
from .views import subtitle_of

# Eight to a sheet, on either paper.
WIDTH = 96
HEIGHT = 66


class _Room(NamedTuple):
    """The place that the style sheet gives a text."""

    face: Typeface
    largest: float
    width: float
    height: float


_EVENT = _Room(BOLD, 9, 42, 7.5)
_NAME = _Room(TITLE, 14, 67, 7.5)
_FORCE = _Room(TEXT, 9, 67, 5)
_BREAK_POINT = _Room(TEXT, 9, 67, 5)


class SlipPlayer(NamedTuple):
    name: Fitted
    army: Fitted
    break_point: Fitted
    fingerprint: str


class Slip(NamedTuple):
    event: Fitted
    round: int
    table: int | None
    players: list[SlipPlayer]


class Slips(NamedTuple):
    sheets: list[Sheet[Slip]]
    width: float = WIDTH
    height: float = HEIGHT


def _set_in(room: _Room, text: str) -> Fitted:
    """Cut short, if even the smallest type would not hold it."""
    attempt = fitted(text, *room)
    while attempt.height > room.height:
        text = text[:-1]
        attempt = fitted(f"{text.rstrip()}…", *room)
    return attempt


def army_words(muster: Muster | None) -> str:
    """A player who has left may have taken his list away."""
    if muster is None:
        return ""
    variant = muster.army.variant
    return f"{muster.army.name}, with {variant.name}" if variant else muster.army.name


def _player(name: str, muster: Muster | None) -> SlipPlayer:
    if muster is None:
        blank = _set_in(_FORCE, "")
        return SlipPlayer(_set_in(_NAME, name), blank, blank, "")
    verdict = "" if muster.legal else wording.verdict(muster)
    return SlipPlayer(
        name=_set_in(_NAME, name),
        army=_set_in(_FORCE, subtitle_of(verdict, army_words(muster))),
        break_point=_set_in(_BREAK_POINT, muster.break_point.words),
        fingerprint=fingerprint(muster),
    )


def slips(
    event_name: str, games: Sequence[Game], musters: Mapping[str, Muster], paper: Paper
) -> Slips:
    event = _set_in(_EVENT, event_name)
    pieces = []
    for game in games:
        players = [_player(name, musters.get(name)) for name in game.players]
        pieces.append(Slip(event, game.round, game.table, players))
    return Slips(sheets(pieces, WIDTH, HEIGHT, paper))
