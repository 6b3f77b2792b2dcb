"""A whole force, or an event, in an address."""

from dataclasses import replace

from ..files.events.event_text import event_text
from ..files.forces.force_file import force_in
from ..files.forces.force_text import force_text
from ..files.forces.links import BUNDLE, EVENT_ALONE, bundle, linked, packed
from ..files.text.yaml_text import MOST_BYTES
from ..model.force import Appointment, Battalia, Entry, Force
from ..model.problems import UserError
from ..muster import Fielded, Leader, MusteredBattalia
from .carried import Files, missing_names
from .draft import Draft, lists_named
from .events import OfferedEvent
from .kept import NO_SIDE, Kept
from .needed_files import needed_files
from .offered_lists import OfferedLists

LONGEST_LINK = 60_000  # characters
INVITATION = "invitation"  # the field in which the first screen holds an event's link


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


def link_to(draft: Draft) -> str | None:
    """The force without its comments, its event and the files that they need. None if too long."""
    text = force_text(_force_by_ids(draft))
    held = draft.offered.supplying(lists_named(draft.force)).files
    needed = needed_files(text, draft.event, held).contents
    mark = ""
    if draft.event or needed:
        mark = BUNDLE
        text = bundle(text, draft.event, needed)
    content = text.encode()
    if len(content) > MOST_BYTES:
        return None
    link = mark + packed(content)
    return link if len(link) <= LONGEST_LINK else None


def linked_force(link: str, offered: OfferedLists) -> Kept:
    """A link is a stranger's, so it can be a new force and nothing else."""
    force, event, files = linked(link)
    kept = Kept(force=force, event=event, files=Files(files))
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
    return EVENT_ALONE + packed(bundle("", event.text, event.files.contents).encode())


def link_to_event(event: OfferedEvent) -> str | None:
    """With its own lists, and without the organiser's comments. None if too long."""
    link = packed_event(event._replace(text=event_text(event.terms.data)))
    return link if len(link) <= LONGEST_LINK else None


def linked_event(link: str) -> OfferedEvent:
    _, text, files = linked(link)
    event = OfferedEvent(text, Files(files))
    _ = event.terms  # a stranger's may be unsound
    return event
