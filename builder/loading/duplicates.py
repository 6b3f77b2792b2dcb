"""Which entries come from one player."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..model.names import listed, slug
from ..model.problems import Problem
from ..model.tournament import player_key
from ..model.version_marks import without_version

if TYPE_CHECKING:
    from .submissions import Submission

# Two people may each send list.txt, and the second is then saved as "list (1).txt".
_NOBODYS_WORDS = frozenset(
    """my the army list force entry roster player entrant pasted text untitled document book sheet
    attachment message mail email re fw fwd new for pts points tournament""".split()  # noqa: SIM905
)
_MOST_NAMED = 6


def may_name_a_player(stem: str, entry: "Submission") -> bool:
    words = {word for word in slug(stem).split("-") if not word.isdigit()} - _NOBODYS_WORDS
    if words and entry.muster:
        army = entry.muster.army
        names = (army.id, army.name, *army.everyday_names, army.event.name if army.event else "")
        common = {word.removesuffix("s") for word in slug(" ".join(names)).split("-")}
        return any(word.removesuffix("s") not in common for word in words)
    return bool(words)


def name_from_file(entry: "Submission") -> str:
    """The same for every version of one player's file."""
    folder, slash, stem = entry.name.removesuffix(entry.path.suffix).rpartition("/")
    first_version = without_version(stem)
    if first_version != stem and may_name_a_player(first_version, entry):
        stem = first_version
    return f"{folder}{slash}{stem}"


def _players_by_file(
    entries: Sequence["Submission"], file_keys: Sequence[str]
) -> dict[str, set[str]]:
    players: dict[str, set[str]] = defaultdict(set)
    for entry, file_key in zip(entries, file_keys, strict=True):
        if entry.named_player:
            players[file_key].add(player_key(entry.named_player))
    return players


def _keys(entries: Sequence["Submission"]) -> list[str]:
    """A file that names nobody goes with its namesake: ann.pdf with Ann Smith's ann.yaml."""
    if all(entry.named_player for entry in entries):
        return [player_key(entry.player) for entry in entries]
    file_keys = [player_key(name_from_file(entry)) for entry in entries]
    players = _players_by_file(entries, file_keys)
    named = set().union(*players.values())
    keys = []
    for entry, file_key in zip(entries, file_keys, strict=True):
        if entry.named_player:
            keys.append(player_key(entry.named_player))
        elif file_key not in named and len(players[file_key]) == 1:
            keys.extend(players[file_key])
        else:
            keys.append(file_key)
    return keys


def _likely_age(entry: "Submission") -> tuple[int, str]:
    """A later version mostly has the longer name. Files' dates do not outlast copying."""
    return len(entry.name.removesuffix(entry.path.suffix)), entry.name.casefold()


def from_one_player(entries: Sequence["Submission"]) -> list[list["Submission"]]:
    """The entries of each player who has several, the likeliest to be his first leading."""
    groups: dict[str, dict[object, Submission]] = defaultdict(dict)
    for entry, key in zip(entries, _keys(entries), strict=True):
        groups[key].setdefault(entry.path, entry)
    return [sorted(group.values(), key=_likely_age) for group in groups.values() if len(group) > 1]


def player_of(group: Sequence["Submission"]) -> str:
    return next((entry.named_player for entry in group if entry.named_player), group[0].player)


def two_lists(group: Sequence["Submission"]) -> Problem:
    player = player_of(group)
    files = [entry.name for entry in group[:_MOST_NAMED]]
    if len(group) > _MOST_NAMED:
        files.append(f"{len(group) - _MOST_NAMED} more")
    return Problem(
        "two-lists",
        f"There are {len(group)} lists from {player}: {listed(files)}.",
        "Keep only the one that counts or, if they are different people's, name each player.",
        subject=player,
        figures={"lists": len(group)},
    )
