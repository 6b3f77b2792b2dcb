"""Pairing a tournament's next round, and its standings."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..files.disk.folders import is_folder
from ..files.disk.games_on_disk import games_path, read_games, refuse_missing_games
from ..files.events.event_file import Event, read_event
from ..loading.submissions import submissions
from ..model.problems import Problem, UserError
from ..model.tournament import Game
from ..tournament import Standing
from ..tournament.running import Tournament, illegal_lists, paired, table_of, tournament_of
from .arguments import FilePath, checks_keywords, expect, path_of


class PairedRound(NamedTuple):
    number: int
    games: tuple[Game, ...]
    problems: tuple[Problem, ...]  # what was given up, and any list that is not legal
    seed: int
    games_file: bytes  # all of it, with this round at its end


def tournament_in(
    entries: Path,
    event: Event,
    games_file: Path,
    content: bytes,
    withdrawing: Sequence[str] = (),
    being_written: Sequence[Path] = (),
) -> Tournament:
    if not is_folder(entries):
        remedy = "Name the folder that holds the players' lists."
        raise UserError(Problem("not-a-folder", "It is not a folder.", remedy, file=str(entries)))
    found = list(submissions([entries], event, [games_file, *being_written]))
    if not any(entry.muster for entry in found):
        raise UserError(*(problem for entry in found for problem in entry.problems))
    return tournament_of(found, event, content, str(games_file), withdrawing)


def _tournament(
    entries: FilePath, event: FilePath, games: FilePath | None, withdrawing: Sequence[str] = ()
) -> Tournament:
    event_file = path_of(event, "event")
    games_file = games_path(event_file, None if games is None else path_of(games, "games"))
    folder = path_of(entries, "entries")
    content = read_games(games_file)
    return tournament_in(folder, read_event(event_file), games_file, content, withdrawing)


@checks_keywords
def pair(
    entries: FilePath,
    *,
    event: FilePath,
    games: FilePath | None = None,
    seed: int | None = None,
    withdraw: str | Iterable[str] = (),
) -> PairedRound:
    """The next round. Nothing is written: to keep the round, save its `games_file`."""
    expect("seed", seed, int | None, "a whole number")
    expect("withdraw", withdraw, Iterable, "a player's name, or a list of names")
    names = [withdraw] if isinstance(withdraw, str) else list(withdraw)
    for name in names:
        expect("withdraw", name, str, "a player's name, or a list of names")
    after, new = paired(_tournament(entries, event, games, names), seed)
    problems = (*new.problems, *illegal_lists(after, new.games))
    return PairedRound(new.number, new.games, problems, new.seed, after.content)


@checks_keywords
def standings(
    entries: FilePath, *, event: FilePath, games: FilePath | None = None
) -> list[Standing]:
    """The table so far, best first. A game counts once it has both scores."""
    if games is not None:
        refuse_missing_games(path_of(games, "games"))
    return table_of(_tournament(entries, event, games))
