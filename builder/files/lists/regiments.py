"""The regiments whose colours a force may carry: its own files', its list's, and its rule set's."""

from functools import cache, lru_cache
from pathlib import Path

from ...model.army import Army
from ...model.colours import Regiment
from ...model.force import Force
from ...model.names import Index
from ..disk.bundled import lists_folder
from ..text.reader import read
from .colours_file import regiments_from
from .named_files import read_named

KNOWN = "a regiment whose colours are known"


@cache
def _bundled_files() -> dict[Path, str]:
    return {
        path: path.read_text(encoding="utf-8")
        for path in sorted(lists_folder().glob("*/colours/*.yaml"))
    }


@cache
def _regiments_in(path: Path) -> Index[Regiment]:
    return Index(regiments_from(read(path, "colours")))


@cache
def _bundled() -> Index[Regiment]:
    # A regiment's flag is the same whichever rules it fights under.
    return Index(regiment for path in _bundled_files() for regiment in _regiments_in(path))


@lru_cache(maxsize=512)
def bundled_regiment(name: str) -> Regiment:
    """Only the files that mention an id are parsed for it: parsing them all would add a tenth to a `check`."""
    mentioning = (
        _regiments_in(path).by_id for path, text in _bundled_files().items() if name in text
    )
    return next((each[name] for each in mentioning if name in each), None) or _bundled().find(
        name, KNOWN
    )


def regiments_of(army: Army, force: Force | None = None) -> Index[Regiment]:
    files = [
        *army.colour_files,
        *((force.file or "", each) for each in (force.colours if force else ()) if force),
    ]
    own = {
        regiment.id: regiment
        for file in files
        for regiment in regiments_from(read_named(*file, "colours"))
    }
    return Index({**_bundled().by_id, **own}.values()) if own else _bundled()


def regiments_for(army: Army) -> list[Regiment]:
    """Those that suit the list. One from the list's own files that names no army suits it too."""
    return [
        each
        for each in regiments_of(army)
        if not (each.armies and army.kin.isdisjoint(each.armies))
    ]
