"""A request to open files or a link: whether it is about forces, or about an event."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..files.forces.links import is_an_events_link
from ..model.problems import UserError
from .carried import DAMAGED, Upload, base_name, missing_names, refuse_too_many, sent_json
from .kept import NO_SIDE, Kept
from .links import INVITATION, linked_event, linked_force, packed_event
from .offered_lists import OfferedLists
from .opening import Opening
from .organise.tournament import TOURNAMENT, Tournament
from .uploads import unpacked

Answer = dict[str, object]

_ANY_KIND = "force"
_ENTRIES = "entries"
_FOR_FORCES = (_ANY_KIND, "event", "colours", "collection", "opponent")
_NOTHING: Answer = {"drafts": [], "lists": [], "notices": [], "incomplete": False}


def opened_link(link: str, offered: OfferedLists) -> Answer:
    if is_an_events_link(link):
        linked_event(link)
        return {**_NOTHING, INVITATION: link}
    kept = linked_force(link, offered)
    return {**_NOTHING, "drafts": [kept.answer(kept.name(offered))]}


def _for_forces(
    wanted: str,
    uploads: Sequence[Upload],
    sent: Mapping[str, Any],
    form: Mapping[str, str],
    offered: OfferedLists,
) -> Answer:
    if wanted not in _FOR_FORCES:
        raise UserError(DAMAGED)
    refuse_too_many([len(upload.content) for upload in uploads])
    showing = Kept.sent(sent) if sent and TOURNAMENT not in sent else None
    side = showing.side_in(sent) if showing else NO_SIDE
    opening = Opening(uploads, offered, showing, str(side))
    opening.read(wanted, form)
    return opening.answer()


def _tournament_in(uploads: Sequence[Upload]) -> Tournament | None:
    """None also while a file that its event names is still to come."""
    from .organise.opening import event_among, tournament_among

    event = event_among(uploads)
    try:
        return tournament_among(event, uploads) if event else None
    except UserError as error:
        if not missing_names(error.problems):
            raise
        return None


def _any_kind(
    uploads: Sequence[Upload],
    sent: Mapping[str, Any],
    form: Mapping[str, str],
    offered: OfferedLists,
) -> Answer:
    from .organise.opening import has_a_tournaments_files

    tournament = _tournament_in(uploads)
    if tournament is None:
        return _for_forces(_ANY_KIND, uploads, sent, form, offered)
    if has_a_tournaments_files(uploads):
        return {**_NOTHING, "drafts": [tournament.answer()]}
    # A player opens an event too, to build a force under it.
    if tournament.entries or sent.get("force"):
        answer = _for_forces(_ANY_KIND, uploads, sent, form, offered)
    else:
        answer = {**_NOTHING, INVITATION: packed_event(tournament.for_players)}
    return {**answer, "organisable": tournament.answer()}


def opened_files(
    wanted: str, chosen: Sequence[Upload], form: Mapping[str, str], offered: OfferedLists
) -> Answer:
    if wanted != _ENTRIES:
        chosen = [upload._replace(name=base_name(upload.name)) for upload in chosen]
    uploads = list(unpacked(chosen))
    sent = sent_json(form.get("showing"), dict)
    if TOURNAMENT in sent:
        from .organise.opening import answer_of, games_among, opened_into

        if wanted == _ANY_KIND and len(uploads) == 1 and games_among(uploads):
            wanted = "games"
        if wanted != _ANY_KIND:
            return {**_NOTHING, **answer_of(opened_into(Tournament.sent(sent), wanted, uploads))}
    if wanted == _ANY_KIND:
        return _any_kind(uploads, sent, form, offered)
    return _for_forces(wanted, uploads, sent, form, offered)
