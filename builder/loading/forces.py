"""From a force, in a file or not, to its Muster."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..files.disk.folders import is_file
from ..files.forces.force_file import army_of, force_in
from ..files.lists.library import find_army, is_path
from ..files.sources import ANYWHERE, NO_FILES, Disk, Source, as_bytes
from ..model.army import Army
from ..model.colours import OwnColours
from ..model.force import Force
from ..muster import Muster
from .data_files import is_army_list
from .entry_file import read_entry
from .named import named_by, own_colours

if TYPE_CHECKING:
    from ..files.events.event_file import Event


def _mustered(force: Force, army: Army, own: OwnColours) -> Muster:
    # A question about a list's units musters nothing, so need not wait for this.
    from ..muster.assemble import muster

    return muster(force, army, named_by(force, army, own))


def muster_force(force: Force, army: Army, source: Source = NO_FILES) -> Muster:
    """A force whose list is at hand. Its colours files come from the source."""
    return _mustered(force, army, own_colours(force, army, source))


def remuster(before: Muster, force: Force) -> Muster:
    """A changed force, under the same list and event. None of the player's files is read again."""
    return _mustered(force, before.army, before.named.own_colours)


def _muster_written(
    force: Force, source: Source, variant: str | None, event: "Event | None"
) -> Muster:
    if variant:
        force = replace(force, variant=variant)
    army = event.army_for(force) if event else army_of(force, source)
    return muster_force(force, army, source)


def muster_text(
    text: str | bytes,
    name: str = "force.yaml",
    source: Source = NO_FILES,
    variant: str | None = None,
    event: "Event | None" = None,
    *,
    army: str | None = None,
    answers: Mapping[int, str] | None = None,
) -> Muster:
    """The text of a force file. Problems call it by the name, and its paths start from there."""
    return _muster_written(force_in(as_bytes(text), name), source, variant, event)


def muster_file(
    path: Path,
    variant: str | None = None,
    event: "Event | None" = None,
    source: Source = ANYWHERE,
    *,
    army: str | None = None,
    answers: Mapping[int, str] | None = None,
) -> Muster:
    """An entry for an event is a stranger's, so it may name only files in its own folder."""
    if event and isinstance(source, Disk):
        source = Disk(path.parent)
    return _muster_written(read_entry(path), source, variant, event)


def force_or_army(
    name: str, variant: str | None = None, event: "Event | None" = None, *, army: str | None = None
) -> Muster | Army:
    """A force's file, a list's file, or a bundled list."""
    path = Path(name)
    if (is_path(name) or is_file(path)) and not is_army_list(path):
        return muster_file(path, variant, event, army=army)
    if event:
        return event.army_for(Force(name, (), variant=variant))
    return find_army(name, variant=variant)
