"""The regiments whose colours a force may carry: its own files', its list's, and its rule set's."""

from functools import cache, lru_cache
from pathlib import Path

from ..model.army import Army
from ..model.colours import Regiment
from ..model.force import Force
from ..model.names import Index
from .bundled import lists_folder
from .colours_file import regiments_from
from .named_files import read_named
from .reader import parse, read


@cache
def _bundled() -> Index[Regiment]:
    # A regiment's flag is the same whichever rules it fights under.
    return Index(regiment for path, _ in _bundled_texts() for regiment in regiments_from(read(path, "colours")))


@cache
def _bundled_texts() -> list[tuple[Path, bytes]]:
    return [(path, path.read_bytes()) for path in sorted(lists_folder().glob("*/colours/*.yaml"))]


@lru_cache(maxsize=512)
def bundled_regiment(regiment_id: str) -> Regiment | None:
    """By its exact id, parsing only its own entry: reading them all would add a tenth to the time of `check`."""
    for path, text in _bundled_texts():
        _, opening, rest = text.partition(f"\n  - id: {regiment_id}\n".encode())
        if opening:
            entry = b"colours:" + opening + rest.partition(b"\n  - ")[0]
            return regiments_from(parse(entry, str(path), "colours", validate=False))[0]
    return None


def regiments_of(army: Army, force: Force | None = None) -> Index[Regiment]:
    files = [*army.colour_files, *((force.file or "", each) for each in (force.colours if force else ()) if force)]
    own = {regiment.id: regiment for file in files for regiment in regiments_from(read_named(*file, "colours"))}
    return Index({**_bundled().by_id, **own}.values()) if own else _bundled()


def regiments_for(army: Army) -> list[Regiment]:
    """Those that suit the list. One from the list's own files that names no army suits it too."""
    return [each for each in regiments_of(army) if not (each.armies and army.kin.isdisjoint(each.armies))]
