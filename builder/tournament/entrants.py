"""The players of a tournament, from the lists that they handed in."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..loading.duplicates import from_one_player, player_of, two_lists
from ..model.problems import InvalidError, Problem
from ..model.tournament import player_key

if TYPE_CHECKING:
    from ..files.events.event_file import Event
    from ..loading.submissions import Submission
    from ..muster import Muster


class Entrant(NamedTuple):
    name: str
    side: str | None = None  # with none, he may meet either
    muster: "Muster | None" = None


def _by_player(submissions: Iterable["Submission"]) -> list[list["Submission"]]:
    """Each player's readable lists, in an order that owes nothing to the files'."""
    lists = defaultdict(list)
    for entry in sorted(submissions, key=lambda entry: entry.name):
        if entry.muster:
            lists[player_key(entry.entrant)].append(entry)
    return [lists[key] for key in sorted(lists)]


def entrants_of(submissions: Iterable["Submission"], event: "Event") -> list[Entrant]:
    """One for each player with a list that can be read, legal or not."""
    firsts = [lists[0] for lists in _by_player(submissions)]
    return [
        Entrant(entry.entrant, event.side_of(entry.muster.army), entry.muster)
        for entry in firsts
        if entry.muster
    ]


def second_names(submissions: Sequence["Submission"], seated: Collection[str]) -> set[str]:
    """Such as Fred, while Fred.txt is taken for a second list from Fred O'Neill."""
    seconds: set[str] = set()
    for lists in from_one_player(submissions):
        names = {entry.entrant for entry in lists if entry.muster}
        firsts = names.intersection(seated) or {player_of(lists)}
        keys = set(map(player_key, firsts))
        if not keys.isdisjoint(map(player_key, names)):
            seconds.update(name for name in names if player_key(name) not in keys)
    return seconds


def _unreadable(entry: "Submission") -> Problem:
    return Problem(
        "unreadable-entry",
        f"{entry.name} cannot be read, so its player would be left out.",
        "Check the entries to see why, then mend it or take it out.",
        subject=entry.name,
    )


def check_entries(submissions: Sequence["Submission"]) -> None:
    """Refuses entries that leave in doubt who is playing, or with what."""
    problems = [_unreadable(entry) for entry in submissions if not entry.muster]
    problems += [two_lists(lists) for lists in from_one_player(submissions)]
    if problems:
        raise InvalidError(*problems)
