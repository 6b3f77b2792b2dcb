"""The force that the browser holds. It is the text of a force file, so opening and downloading lose nothing."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from functools import cached_property

from ..files.comments import comments_in
from ..files.force_file import force_from
from ..files.force_text import force_text
from ..files.reader import parse
from ..files.yaml_text import MOST_BYTES
from ..model.army import Army
from ..model.force import Appointment, Battalia, Entry, Force
from ..model.problems import Problem, UserError
from ..muster import Fielded, Leader, Muster, MusteredBattalia, muster
from .shelf import Shelf, event_in


def _read(text: str) -> Force:
    return force_from(parse(text.encode(), "The force", "force"))


def _line_for_each(force: Force) -> Force:
    """With a line of its own for each thing in it, so that a problem's line says what to show it beside."""
    lines = iter(range(1, MOST_BYTES))
    battalias = (
        each._replace(
            line=next(lines),
            commander=each.commander._replace(line=next(lines)),
            units=tuple(entry._replace(line=next(lines)) for entry in each.units),
        )
        for each in force.battalias
    )
    return replace(force, general=force.general._replace(line=next(lines)), battalias=tuple(battalias), lines={})


class Draft:
    def __init__(self, text: str, event: str, shelf: Shelf) -> None:
        self.text, self.event, self.shelf = text, event, shelf
        self.force = _read(text)

    @cached_property
    def army(self) -> Army:
        army = self.shelf.army(self.force.army, self.force.variant)
        return event_in(self.event).binding(army) if self.event else army

    @cached_property
    def muster(self) -> Muster:
        """For showing. Its lines are not those of the text."""
        return muster(_line_for_each(self.force), self.army)

    def problems_at(self, line: int | None) -> list[Problem]:
        return [each for each in self.muster.problems if each.line == line]

    def rewritten(self, force: Force) -> "Draft":
        comments = comments_in(self.text.encode()) if "#" in self.text else ()
        return Draft(force_text(force, comments=comments), self.event, self.shelf)


def rows_of(battalia: MusteredBattalia) -> list[tuple[Entry, Fielded | None]]:
    """Each entry as written, with what it fields unless its name is not known."""
    fielded = {id(each.entry): each for each in battalia.units}
    return [(entry, fielded.get(id(entry))) for entry in battalia.written.units]


def _appointment_by_id(leader: Leader) -> Appointment:
    written, commander = leader.appointment, leader.commander
    return written._replace(persona=written.persona and commander.id, type=written.type and commander.id)


def _battalia_by_ids(battalia: MusteredBattalia) -> Battalia:
    units = (
        each.entry._replace(unit=each.chosen.id, options=tuple(option.id for option in each.chosen.taken))
        for each in battalia.units
        if not each.included
    )
    return battalia.written._replace(commander=_appointment_by_id(battalia.leader), units=tuple(units))


def link_to(draft: Draft) -> str:
    """The whole force, small enough for an address. Its comments stay behind."""
    force, mustered = draft.force, draft.muster
    if not mustered.unknown_names:
        battalias = tuple(map(_battalia_by_ids, mustered.battalias))
        force = replace(force, general=_appointment_by_id(mustered.general), battalias=battalias)
    return urlsafe_b64encode(zlib.compress(force_text(force).encode(), 9)).decode().rstrip("=")


def linked_file(link: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(f"{link}=="), MOST_BYTES)
        if unpacker.eof:
            return content
    except (ValueError, zlib.error):
        pass
    raise UserError("This link is damaged or cut short. Ask for it again, and copy all of it.")
