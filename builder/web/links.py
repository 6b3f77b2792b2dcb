"""A whole force in an address."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace

from ..files.forces.force_text import force_text
from ..files.text.yaml_text import MOST_BYTES
from ..model.force import Appointment, Battalia
from ..model.problems import Problem, UserError
from ..muster import Leader, MusteredBattalia
from .draft import Draft


def _appointment_by_id(leader: Leader) -> Appointment:
    written, commander = leader.appointment, leader.commander
    return written._replace(
        persona=written.persona and commander.id, type=written.type and commander.id
    )


def _battalia_by_ids(battalia: MusteredBattalia) -> Battalia:
    units = (
        each.entry._replace(
            unit=each.chosen.id, options=tuple(option.id for option in each.chosen.taken)
        )
        for each in battalia.units
        if not each.included
    )
    return battalia.written._replace(
        commander=_appointment_by_id(battalia.leader), units=tuple(units)
    )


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
    raise UserError(
        Problem(
            "UNCODED", "This link is damaged or cut short. Ask for it again, and copy all of it."
        )
    )
