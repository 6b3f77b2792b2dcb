"""Reads a club's lists and event from the disk, with the files that they name and no others."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PureWindowsPath

from ...files.events.event_file import event_in, read_event
from ...files.lists.library import army_at, is_path
from ...files.text.cross_checks import beside
from ...files.text.yaml_text import decoded, read_bytes
from ...model.problems import InvalidError, Problem, UserError
from ...web.carried import Copying, Files, joined
from ...web.events import EVENT_FOLDER, OfferedEvent
from ...web.own_lists import OwnList, served_list
from ..club import Club

_PATH_IN_TEXT = re.compile(
    r"""
    "([^"]+)" | '([^']+)'                         # in quotes
    | (\S.*?(?: \.(?:ya?ml|json)(?=\s) | $ ))     # or as far as its suffix
    """,
    re.VERBOSE | re.IGNORECASE,
)


def at_home(name: str) -> Path:
    """No shell reads the `~` of make's variables."""
    return Path.home() / name.removeprefix("~/") if name.startswith("~/") else Path(name)


def _matching(path: Path) -> list[Path]:
    if "*" not in str(path):
        return [path]
    return sorted(Path(path.anchor).glob(str(path.relative_to(path.anchor)))) or [path]


def paths_in(text: str) -> list[Path]:
    """The files in make's one variable. Their names may have spaces, `~` or `*`."""
    paths = []
    for groups in _PATH_IN_TEXT.findall(text.strip()):
        name = "".join(groups).replace("\\ ", " ")
        paths += _matching(at_home(name))
    return paths


def _refuse_whole_paths(names: Iterable[str], named_by: Path) -> None:
    for name in names:
        if PureWindowsPath(name).anchor:
            finding = f"It names {name} by its whole path, which the site would publish."
            remedy = "Give the path from the file that names it."
            raise UserError(Problem("whole-path", finding, remedy, file=str(named_by)))


def _list(path: Path) -> OwnList:
    # No player could mend them.
    if problems := army_at(path).own_colours.problems:
        raise InvalidError(*problems)
    own = served_list(path)
    _refuse_whole_paths(own.files.contents, path)
    return own


def _event(path: Path) -> OfferedEvent:
    content = read_bytes(path)
    source = Copying(path.parent)
    event_in(content, path.name, source)
    named = source.files.contents
    _refuse_whole_paths(named, path)
    files = Files({joined(EVENT_FOLDER, name): named[name] for name in named})
    return OfferedEvent(decoded(content), files)


def read_club(lists: Sequence[Path], event: Path | None) -> Club:
    """The event's own lists are offered without it too."""
    paths = list(lists)
    if event:
        paths += [beside(event, name) for name in read_event(event).allowed if is_path(name)]
    by_id = {own.id: own for own in map(_list, paths)}
    return Club(tuple(by_id.values()), _event(event) if event else None)


def unadmitted(club: Club) -> list[str]:
    """Advice on each list that players will not see while the club's event is chosen."""
    if club.event is None:
        return []
    event = club.event.terms
    return [
        f"{event.name} does not admit {own.name}, so it shows only under “Event: None”. "
        f"To admit it, name {own.file} in the event's `armies`."
        for own in club.lists
        if not event.reference_for(own.file)
    ]
