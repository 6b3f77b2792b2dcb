"""A whole force in an address: its text, deflated, in base64.

With an event or files, it is `2.` and a JSON bundle of them all, packed in the same way.
An event by itself is `3.` and such a bundle, with no force.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import replace

from ..files.events.event_text import event_text
from ..files.forces.force_file import force_in
from ..files.forces.force_text import force_text
from ..files.text.json_text import json_in
from ..files.text.yaml_text import MOST_BYTES, decoded
from ..model.force import Appointment, Battalia, Entry, Force
from ..model.problems import Problem, UserError
from ..muster import Fielded, Leader, MusteredBattalia
from .carried import Files, missing_names
from .draft import Draft, lists_named
from .events import OfferedEvent
from .kept import NO_SIDE, Kept
from .needed_files import needed_files
from .offered_lists import OfferedLists

LONGEST_LINK = 60_000  # characters
INVITATION = "invitation"  # the field in which the first screen holds an event's link

_BUNDLE = "2."  # base64 has no full stop
_EVENT_ALONE = "3."
_BYTES_AS_TEXT = "latin-1"  # which keeps every byte, whatever the file's own encoding
_TOO_LARGE = Problem(
    "link-too-large", f"This link holds over {MOST_BYTES // 10**6} MB.", "Ask for the files."
)
_DAMAGED = Problem(
    "damaged-link", "This link is damaged or cut short.", "Ask for it again, and copy all of it."
)


def _appointment_by_id(appointment: Appointment, leader: Leader) -> Appointment:
    if appointment.persona:
        appointment = appointment._replace(persona=leader.commander.id)
    if appointment.type:
        appointment = appointment._replace(type=leader.commander.id)
    return appointment


def _entry_by_ids(fielded: Fielded) -> Entry:
    options = tuple(option.id for option in fielded.chosen.taken)
    return fielded.entry._replace(unit=fielded.chosen.id, options=options)


def _battalia_by_ids(battalia: MusteredBattalia) -> Battalia:
    units = tuple(_entry_by_ids(fielded) for fielded in battalia.units if not fielded.included)
    commander = _appointment_by_id(battalia.written.commander, battalia.leader)
    return battalia.written._replace(commander=commander, units=units)


def _force_by_ids(draft: Draft) -> Force:
    """With ids in place of the player's spellings, if every name is known."""
    muster = draft.muster
    if muster.unknown_names:
        return draft.force
    battalias = tuple(_battalia_by_ids(battalia) for battalia in muster.battalias)
    general = _appointment_by_id(muster.force.general, muster.general)
    return replace(draft.force, general=general, battalias=battalias)


def _packed(content: bytes) -> str:
    packed = zlib.compress(content, zlib.Z_BEST_COMPRESSION)
    return urlsafe_b64encode(packed).decode().rstrip("=")


def _unpacked(link: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(urlsafe_b64decode(f"{link}=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise UserError(_DAMAGED) from None
    if len(content) > MOST_BYTES:
        raise UserError(_TOO_LARGE)
    if not unpacker.eof:
        raise UserError(_DAMAGED)
    return content


def _bundle(force: str, event: str, contents: Mapping[str, bytes]) -> str:
    files = {path: content.decode(_BYTES_AS_TEXT) for path, content in contents.items()}
    return json.dumps({"force": force, "event": event, "files": files}, ensure_ascii=False)


def link_to(draft: Draft) -> str | None:
    """The force without its comments, its event and the files that they need. None if too long."""
    text = force_text(_force_by_ids(draft))
    held = draft.offered.supplying(lists_named(draft.force)).files
    needed = needed_files(text, draft.event, held).contents
    mark = ""
    if draft.event or needed:
        mark = _BUNDLE
        text = _bundle(text, draft.event, needed)
    content = text.encode()
    if len(content) > MOST_BYTES:
        return None
    link = mark + _packed(content)
    return link if len(link) <= LONGEST_LINK else None


def _bundled(content: bytes) -> Kept:
    try:
        bundle = json_in(content.decode())
        # JSON can spell half a character, which no file could hold.
        json.dumps(bundle, ensure_ascii=False).encode()
        force, event = str(bundle["force"]), str(bundle["event"])
        files = {path: text.encode(_BYTES_AS_TEXT) for path, text in bundle["files"].items()}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UserError(_DAMAGED) from None
    return Kept(force=force, event=event, files=Files(files))


def linked_force(link: str, offered: OfferedLists) -> Kept:
    """A link is a stranger's, so it can be a new force and nothing else."""
    if link.startswith(_BUNDLE):
        kept = _bundled(_unpacked(link.removeprefix(_BUNDLE)))
    else:
        kept = Kept(force=decoded(_unpacked(link)))
    force_in(kept.force.encode(), "The link")
    draft = kept.draft(NO_SIDE, offered)
    try:
        _ = draft.muster
    except UserError as error:
        # Its screen asks for a file that is missing.
        if not missing_names(error.problems):
            raise
    return replace(kept, files=draft.offered.files)


def packed_event(event: OfferedEvent) -> str:
    return _EVENT_ALONE + _packed(_bundle("", event.text, event.files.contents).encode())


def link_to_event(event: OfferedEvent) -> str | None:
    """With its own lists, and without the organiser's comments. None if too long."""
    link = packed_event(event._replace(text=event_text(event.terms.data)))
    return link if len(link) <= LONGEST_LINK else None


def is_an_events_link(link: str) -> bool:
    return link.startswith(_EVENT_ALONE)


def linked_event(link: str) -> OfferedEvent:
    bundle = _bundled(_unpacked(link.removeprefix(_EVENT_ALONE)))
    event = OfferedEvent(bundle.event, bundle.files)
    _ = event.terms  # a stranger's may be unsound
    return event
