"""Who gets a hand-out of a battle, and what its file is called."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..files.disk.saving import numbered
from ..loading.battle_players import Player, players_of
from ..loading.mustered_battle import MusteredBattle, MusteredSide
from ..model.names import slug

UMPIRE = "umpire"

_LONGEST_NAME = 24  # so that two fit a file's name in any alphabet
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")


class Seat(NamedTuple):
    """All that a player may know of a battle, besides what is common to both sides."""

    side: MusteredSide
    player: Player

    @property
    def name(self) -> str:
        return self.player.name or self.side.name


class Handout(NamedTuple):
    stem: str  # of its file's name, safe and unlike the others'
    seat: Seat | None = None  # None for the umpire

    @property
    def reader(self) -> str:
        return self.seat.name if self.seat else "Umpire"

    @property
    def side(self) -> str | None:
        return self.seat.side.name if self.seat else None


def safe_stem(name: str, fallback: str) -> str:
    words = slug(name)
    if len(words) > _LONGEST_NAME:
        words = words[: _LONGEST_NAME + 1].rsplit("-", 1)[0][:_LONGEST_NAME]
    if not words:
        return fallback
    return f"{words}-{fallback}" if _WINDOWS_DEVICE.fullmatch(words) else words


def handouts(battle: MusteredBattle) -> list[Handout]:
    """The umpire's first. Namesakes are told apart by their sides, or failing that by number."""
    seats = [Seat(side, player) for side in battle.sides for player in players_of(side.muster)]
    stems = [safe_stem(seat.name, "player") for seat in seats]
    uses = Counter([UMPIRE, *stems])
    found = {UMPIRE: Handout(UMPIRE)}
    for seat, stem in zip(seats, stems, strict=True):
        if uses[stem] > 1 and seat.player.name:
            stem = f"{stem}-{safe_stem(seat.side.name, 'side')}"
        free = next(path.name for path in numbered(Path(stem)) if path.name not in found)
        found[free] = Handout(free, seat)
    return list(found.values())
