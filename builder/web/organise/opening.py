"""Files that are opened as a tournament, or into one."""

import posixpath
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from ...files.events.event_file import event_in
from ...files.events.event_text import event_text
from ...files.events.games_table import is_games_file
from ...files.lists.library import DATA_SUFFIXES, find_army
from ...files.text.comments import comments_in
from ...files.text.kinds import kind_in
from ...files.text.reader import parse
from ...files.text.yaml_text import decoded
from ...model.names import listed
from ...model.problems import Problem, UserError
from ..carried import Files, Gathering, Upload, base_name, missing_names, same_name
from .entry_edits import REPLACE, is_in_entries, with_entries, with_replacement
from .event_edits import admitting_own, under_text
from .tournament import GAMES, Change, Tournament

_GAMES_SUFFIXES = (".csv", ".tsv", ".txt")


def _suffix(upload: Upload) -> str:
    return PurePosixPath(upload.name).suffix.lower()


def _is_an_event(upload: Upload) -> bool:
    """Sound or not. One with only a name and a date has no key to tell it by, but is sound."""
    if _suffix(upload) not in DATA_SUFFIXES or is_in_entries(upload):
        return False
    try:
        kind = kind_in(parse(upload.content, upload.name, None))
        return kind == "event" or (kind == "force" and bool(parse(upload.content, "", "event")))
    except UserError:
        return False


def _holds_games(upload: Upload) -> bool:
    if _suffix(upload) not in _GAMES_SUFFIXES:
        return False
    return same_name(upload.name, GAMES) or is_games_file(upload.content)


def games_among(uploads: Sequence[Upload]) -> Upload | None:
    found = list(filter(_holds_games, uploads))
    usual = [upload for upload in found if same_name(upload.name, GAMES)]
    if len(usual or found) > 1:
        finding = f"There are several games files: {listed(games.name for games in found)}."
        raise UserError(Problem("several-games-files", finding, "Leave out all but one."))
    return next(iter(usual or found), None)


def event_among(uploads: Sequence[Upload]) -> Upload | None:
    events = list(filter(_is_an_event, uploads))
    return events[0] if len(events) == 1 else None


def has_a_tournaments_files(uploads: Sequence[Upload]) -> bool:
    return any(map(is_in_entries, uploads)) or bool(games_among(uploads))


def _with_a_name(upload: Upload) -> str:
    """The command line calls a nameless event after its file, and seeds its rounds by that."""
    data = parse(upload.content, base_name(upload.name), "event")
    if "name" in data:
        return decoded(upload.content)
    named = {"name": PurePosixPath(upload.name).stem, **data}
    return event_text(named, comments_in(upload.content))


def _gathered(event: Upload, others: Sequence[Upload]) -> Gathering:
    source = Gathering(others, folder=posixpath.dirname(event.name))
    event_in(event.content, base_name(event.name), source)
    return source


def _entries_among(rest: Sequence[Upload]) -> list[Upload]:
    """Beside a folder of entries lie prints and notes, which are nobody's entry."""
    return list(filter(is_in_entries, rest)) or list(rest)


def tournament_among(event: Upload, uploads: Sequence[Upload]) -> Tournament:
    others = [upload for upload in uploads if upload != event]
    source = _gathered(event, others)
    tournament = Tournament(_with_a_name(event), source.files.contents)
    games = games_among(others)
    rest = [upload for upload in others if upload != games and upload not in source.used]
    if entries := _entries_among(rest):
        tournament = with_entries(tournament, entries).tournament
    return tournament.with_games(games.content) if games else tournament


def _the_only(uploads: Sequence[Upload]) -> Upload:
    if len(uploads) != 1:
        raise UserError(Problem("not-one-file", "That is not one file.", "Choose only one."))
    return uploads[0]


def _with_games(tournament: Tournament, games: Upload) -> Change:
    notice = f"The games are those of {base_name(games.name)}. Undo brings back any earlier ones."
    return Change(tournament.with_games(games.content), f"Open {base_name(games.name)}", (notice,))


def _with_event(tournament: Tournament, uploads: Sequence[Upload]) -> Change:
    event = event_among(uploads) or uploads[0]
    others = [upload for upload in uploads if upload != event]
    held = [Upload(path, content) for path, content in tournament.lists.contents.items()]
    kept = [old for old in held if not any(same_name(old.name, new.name) for new in others)]
    lists = _gathered(event, [*others, *kept]).files.contents
    after = under_text(tournament.adding(lists), _with_a_name(event))
    return Change(after, f"Open {base_name(event.name)}")


def _is_a_list(upload: Upload) -> bool:
    if _suffix(upload) not in DATA_SUFFIXES:
        return False
    return kind_in(parse(upload.content, upload.name, None)) == "army"


def _with_lists(tournament: Tournament, uploads: Sequence[Upload]) -> Change:
    """A list that another one extends is not admitted by itself."""
    found = []
    for upload in list(filter(_is_a_list, uploads)) or uploads[:1]:
        name = base_name(upload.name)
        others = [other for other in uploads if other != upload]
        source = Gathering(others, Files({name: upload.content}), posixpath.dirname(upload.name))
        found.append((upload, find_army(name, source=source), source))
    extended = [used for _, _, source in found for used in source.used]
    change = Change(tournament)
    for upload, army, source in found:
        if upload not in extended:
            file = base_name(upload.name)
            change = admitting_own(change.tournament, file, source.files.contents, army.name)
    return change


def _changed(tournament: Tournament, wanted: str, uploads: Sequence[Upload]) -> Change:
    match wanted:
        case "games":
            return _with_games(tournament, _the_only(uploads))
        case "event":
            return _with_event(tournament, uploads)
        case "lists":
            return _with_lists(tournament, uploads)
        case "entries":
            return with_entries(tournament, _entries_among(uploads))
    return with_replacement(tournament, wanted.removeprefix(REPLACE), _the_only(uploads))


def answer_of(change: Change) -> Mapping[str, object]:
    changed = change.tournament.answer()
    return {"changed": changed, "what": change.what, "notices": change.notices}


def opened_into(tournament: Tournament, wanted: str, uploads: Sequence[Upload]) -> Change:
    if not uploads:
        raise UserError(Problem("nothing-to-open", "There is no file in that."))
    try:
        return _changed(tournament, wanted, uploads)
    except UserError as error:
        if not (missing := missing_names(error.problems)):
            raise
        finding = f"That needs {listed(missing)}."
        raise UserError(Problem("needs-files", finding, "Choose them all together.")) from None
