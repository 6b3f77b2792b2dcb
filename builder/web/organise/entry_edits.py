"""Adding, renaming, replacing and removing a tournament's entries. Its games stay in step."""

import posixpath
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from ...files.disk.folders import is_system_file
from ...files.events.games_file import rows_as_typed
from ...files.events.games_writing import with_player_renamed
from ...loading.duplicates import from_one_player
from ...loading.formats import Format, format_of
from ...loading.submissions import Submission
from ...model.names import counted, printable
from ...model.problems import Problem, UserError
from ...model.tournament import Row, Withdrawal, player_key
from ..carried import Upload, base_name
from .checked import entry_at, entry_for, path_for, path_of, submissions_of
from .naming import file_stem, named, unused_path
from .tournament import ENTRIES, GAMES, Change, Tournament

Form = Mapping[str, str]

REPLACE = "entry-"  # and then the entry's token: what a file is opened as
PLAYER_FIELD = "entrant"
LIST_FIELD = "entrants-list"
ADD = "add-entry"

_TWINS = 2
_NO_LIST = Problem("no-list", "There is no list to add.", "Paste it under “The list”.")
_NO_PLAYER = Problem("no-player-named", "An entry needs its player's name.", "Type it.")


def is_in_entries(upload: Upload) -> bool:
    return f"/{ENTRIES}" in f"/{upload.name.lower()}"


def _is_hidden(upload: Upload) -> bool:
    return any(map(is_system_file, PurePosixPath(upload.name).parts))


def _safe_parts(name: str) -> list[str]:
    parts = [printable(part) for part in name.replace("\\", "/").split("/")]
    return [part.replace(":", " ") for part in parts if part.strip(" .")] or ["list"]


def _paths(uploads: Sequence[Upload]) -> list[str]:
    """Less the folder that they all came in, and anything that would lead out of it."""
    places = [_safe_parts(upload.name) for upload in uploads]
    shared = len(posixpath.commonprefix([place[:-1] for place in places]))
    if places and all(map(is_in_entries, uploads)):
        # One subfolder may hold them all, and a nameless entry's player is called after it too.
        folders = [part.lower() for part in places[0][:shared]]
        with suppress(ValueError):
            shared = folders.index(ENTRIES.rstrip("/")) + 1
    return [ENTRIES + "/".join(place[shared:]) for place in places]


def with_entries(tournament: Tournament, uploads: Sequence[Upload]) -> Change:
    """No file takes another's place, since two players may both have sent list.txt."""
    uploads = [upload for upload in uploads if not _is_hidden(upload)]
    after = tournament
    notices = []
    repeats = 0
    for upload, wanted in zip(uploads, _paths(uploads), strict=True):
        if after.files.get(wanted) == upload.content:
            repeats += 1
            continue
        path = unused_path(after, wanted)
        if path != wanted:
            notices.append(f"{base_name(wanted)} is here already, so this is {base_name(path)}.")
        after = after.adding({path: upload.content})
    added = counted(len(uploads) - repeats, "file")
    if repeats:
        notices.append(f"Here already: {counted(repeats, 'file')}.")
    return Change(after, f"Add {added}", (f"Added {added}.", *notices))


def _players(row: Row) -> Sequence[str]:
    return [row.player] if isinstance(row, Withdrawal) else row.players


def _rows_of(tournament: Tournament, player: str) -> list[Row]:
    rows = rows_as_typed(tournament.games, GAMES)
    return [row for row in rows if player_key(player) in map(player_key, _players(row))]


def _spellings(entry: Submission) -> list[str]:
    """In the games file. While he has two lists, the plain name goes with the plain file."""
    return [entry.player] if entry.duplicate else [*dict.fromkeys([entry.entrant, entry.player])]


def _own_rows(tournament: Tournament, entry: Submission) -> list[Row]:
    """Those that would lose their player without this entry."""
    others = [other for other in submissions_of(tournament) if other.path != entry.path]
    if any(player_key(other.player) == player_key(entry.player) for other in others):
        return []
    return [row for name in _spellings(entry) for row in _rows_of(tournament, name)]


def _games_under(tournament: Tournament, entry: Submission, name: str) -> bytes:
    """The games file, once this entry's player has that name."""
    if name == entry.player or not _own_rows(tournament, entry):
        return tournament.games
    if player_key(name) not in map(player_key, _spellings(entry)) and _rows_of(tournament, name):
        finding = f"{name} has games already."
        raise UserError(Problem("name-taken", finding, "Give this player another name."))
    games = tournament.games
    for spelling in _spellings(entry):
        games = with_player_renamed(games, GAMES, spelling, name)
    return games


def _token(form: Form) -> str:
    return form["do"].partition("/")[2]


def _typed_name(text: str) -> str:
    return " ".join(printable(text).split())


def _rename(tournament: Tournament, form: Form) -> Change:
    entry = entry_for(tournament, _token(form))
    name = _typed_name(form.get("value", ""))
    if not name:
        raise UserError(_NO_PLAYER)
    after = named(tournament, entry, name).with_games(_games_under(tournament, entry, name))
    return Change(after, f"Rename {entry.player} to {name}")


def _retype(tournament: Tournament, form: Form) -> Change:
    entry = entry_for(tournament, _token(form))
    after = tournament.adding({path_of(entry): form.get("value", "").encode()})
    reread = entry_at(after, path_of(entry))
    if reread and reread.muster:
        after = after.with_games(_games_under(tournament, entry, reread.player))
    return Change(after, f"Correct the list of {entry.player}")


def _nameless_twin(tournament: Tournament, entry: Submission) -> Submission | None:
    """His only other list, if it would go on as a new player, such as "Ann (2)"."""
    for lists in from_one_player(submissions_of(tournament)):
        others = [other for other in lists if other.path != entry.path]
        gives_the_name = entry.named_player or lists[0].path == entry.path
        if len(lists) == _TWINS and len(others) == 1 and gives_the_name:
            return None if others[0].named_player else others[0]
    return None


def _removed(after: Tournament, path: str, *warnings: str) -> Change:
    name = path.removeprefix(ENTRIES)
    return Change(after, f"Remove {name}", (f"Removed {name}. Undo brings it back.", *warnings))


def _lost_to_a_side(tournament: Tournament, entry: Submission) -> list[str]:
    side = entry.muster and tournament.event.side_of(entry.muster.army)
    if not side:
        return []
    return [f"Without a list, {entry.entrant}’s points no longer count for {side}."]


def _remove(tournament: Tournament, form: Form) -> Change:
    path = path_for(tournament, form.get("value", ""))
    entry = entry_at(tournament, path)
    if entry and (heir := _nameless_twin(tournament, entry)):
        return _removed(named(tournament.without([path]), heir, entry.player), path)
    rows = _own_rows(tournament, entry) if entry else []
    if entry and rows and not any(isinstance(row, Withdrawal) for row in rows):
        finding = f"{entry.player} has been paired."
        remedy = "Withdraw the player on the Rounds tab first, or replace the list."
        raise UserError(Problem("entrant-has-games", finding, remedy))
    warnings = _lost_to_a_side(tournament, entry) if entry and rows else []
    return _removed(tournament.without([path]), path, *warnings)


def with_replacement(tournament: Tournament, token: str, upload: Upload) -> Change:
    """It stays the same player's, unless it names another and he has not yet been paired."""
    old = entry_for(tournament, token)
    others = tournament.without([path_of(old)])
    renewed = PurePosixPath(path_of(old)).with_suffix(PurePosixPath(upload.name).suffix)
    path = unused_path(others, str(renewed))
    after = others.adding({path: upload.content})
    new = entry_at(after, path)
    if new is None:
        finding = f"{base_name(upload.name)} is not an entry."
        raise UserError(Problem("not-an-entry", finding, "Choose the player's list."))
    if (new.muster and not new.named_player) or _own_rows(tournament, old):
        after = named(after, new, _spellings(old)[0])
    what = f"Replace the list of {old.player}"
    return Change(after, what, (f"Replaced the list of {old.player}.",))


def _suffix_for(content: bytes) -> str:
    with suppress(UserError):
        if format_of(content, "list") == Format.FORCE_FILE:
            return ".yaml"
    return ".txt"


def _add_pasted(tournament: Tournament, form: Form) -> Change:
    content = form.get(LIST_FIELD, "").encode()
    name = _typed_name(form.get(PLAYER_FIELD, ""))
    if not content.strip():
        raise UserError(_NO_LIST)
    path = unused_path(tournament, f"{ENTRIES}{file_stem(name) or 'pasted'}{_suffix_for(content)}")
    after = tournament.adding({path: content})
    entry = entry_at(after, path)
    if entry is None:
        raise UserError(_NO_LIST)
    name = name or entry.named_player or ""
    if not name:
        raise UserError(_NO_PLAYER)
    if entry.muster:
        after = named(after, entry, name)
    return Change(after, f"Add the list of {name}", (f"Added the list of {name}.",))


ENTRY_EDITS: dict[str, Callable[[Tournament, Form], Change]] = {
    ADD: _add_pasted,
    "rename-entry": _rename,
    "retype-entry": _retype,
    "remove-entry": _remove,
}
