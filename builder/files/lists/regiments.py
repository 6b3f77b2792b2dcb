"""The regiments whose colours a force may carry: the bundled ones, and a player's own."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from ...model.army import Army, NamedFile
from ...model.colours import OwnColours, Regiment
from ...model.names import Index
from ...model.problems import InvalidError, UserError
from ..disk.bundled import lists_folder
from ..sources import Source
from ..text.reader import read
from .colours_file import regiments_from
from .named_files import read_named


@cache
def _bundled_texts() -> dict[Path, str]:
    paths = sorted(lists_folder().glob("*/colours/*.yaml"))
    return {path: path.read_text(encoding="utf-8") for path in paths}


@cache
def _bundled_in(path: Path) -> Index[Regiment]:
    return Index(regiments_from(read(path, "colours")))


@cache
def _all_bundled() -> Index[Regiment]:
    # A regiment's flag is the same whichever rules it fights under.
    return Index(regiment for path in _bundled_texts() for regiment in _bundled_in(path))


@lru_cache(maxsize=512)
def bundled_regiment(regiment_id: str) -> Regiment | None:
    """Only files that mention the id are parsed: all of them would add a tenth to a check."""
    for path, text in _bundled_texts().items():
        if regiment_id in text and regiment_id in _bundled_in(path).by_id:
            return _bundled_in(path).by_id[regiment_id]
    return None


def own_colours_in(files: Iterable[NamedFile], source: Source) -> OwnColours:
    """What a player's own files hold. If one cannot be read, none is used."""
    regiments: list[Regiment] = []
    try:
        for named_in, name in files:
            regiments += regiments_from(read_named(named_in, name, "colours", source))
    except UserError as error:
        return OwnColours(problems=error.problems)
    return OwnColours(tuple(regiments))


def with_bundled(own: Iterable[Regiment]) -> Index[Regiment]:
    """One of the player's own takes the place of any before it with the same id."""
    own_by_id = {regiment.id: regiment for regiment in own}
    if not own_by_id:
        return _all_bundled()
    return Index({**_all_bundled().by_id, **own_by_id}.values())


def regiments_of(army: Army) -> Index[Regiment]:
    """The bundled ones and the list's own. Raises if the list's could not be read."""
    if army.own_colours.problems:
        raise InvalidError(*army.own_colours.problems)
    return with_bundled(army.own_colours.regiments)


def regiments_for(army: Army) -> list[Regiment]:
    """Those that suit the list. One that names no army suits every list."""
    return [
        regiment
        for regiment in regiments_of(army)
        if not regiment.armies or not army.kin.isdisjoint(regiment.armies)
    ]
