"""The row of a general or a commander, and the panel that it opens."""

from typing import NamedTuple

from ...model.commanders import Commander
from ...model.force import Appointment
from ...muster import Leader, MusteredBattalia
from ...report import wording
from ..clicks import GENERALS_POST, NO_COMMANDER, THE_GENERAL, THE_LISTS_OWN, further_generals_post
from .controls import Controls
from .leader_changes import LeaderChanges, departs, leader_changes
from .parts import Button, Opener, Pick, Remark, TextField, staging_words


class LeaderPanel(NamedTuple):
    name: TextField | None
    note: TextField
    buttons: list[Button]
    changes: LeaderChanges | None
    candidates: list[Pick]


class LeaderRow(NamedTuple):
    opener: Opener
    title: str
    name: str
    about: str
    price: str
    staging: str  # a general's player and arrival
    note: str | None
    remarks: list[Remark]
    panel: LeaderPanel | None


def _name_field(leader: Leader, post: str) -> TextField:
    usual_name = leader.commander.name
    own_name = leader.name if leader.has_own_name else None
    return TextField("His name", f"name-commander/{post}", own_name, hint=usual_name)


def _note_field(written: Appointment, post: str) -> TextField:
    return TextField("Note", f"his-note/{post}", written.note)


def _dismissal(post: str) -> Button:
    return Button("Remove", f"remove-general/{post}", opens="")


def _candidate(controls: Controls, post: str, commander: Commander, holder: str | None) -> Pick:
    rating = wording.rating(commander, controls.army.rule_set)
    abilities = [ability.summary for ability in commander.abilities]
    return controls.pick(
        f"appoint/{post}",
        commander.id,
        commander.name,
        price=wording.fee(commander, controls.army.rule_set),
        about=" ".join((rating, *abilities)),
        chosen=commander.id == holder,
    )


def _generals_panel(
    controls: Controls, general: Leader, written: Appointment, post: str
) -> LeaderPanel:
    army = controls.draft.muster.list_of(general)
    action = f"appoint/{post}"
    candidates = [controls.pick(action, THE_LISTS_OWN, "The list's own", chosen=general.is_default)]
    holder = None if general.is_default else general.commander.id
    for commander in (*army.commanders, *army.personae):
        if commander.can_be_general:
            candidates.append(_candidate(controls, post, commander, holder))
    changes = None
    if controls.is_refight or departs(general, written):
        changes = leader_changes(controls, general, written, post, usual_list=None)
    return LeaderPanel(
        name=_name_field(general, post),
        note=_note_field(written, post),
        buttons=[_dismissal(post)] if general.is_further_general else [],
        changes=changes,
        candidates=candidates,
    )


def _further_generals(controls: Controls) -> dict[str, Leader]:
    """By post. One who is written but cannot serve is left out."""
    muster = controls.draft.muster
    # Each appointment of a draft's muster has a line of its own.
    posts = {
        written.line: further_generals_post(position)
        for position, written in enumerate(muster.force.generals)
    }
    return {posts[general.appointment.line]: general for general in muster.further_generals}


def _unlisted_candidates(controls: Controls, leader: Leader, post: str) -> list[Pick]:
    def pick(value: str, name: str, about: str, chosen: bool) -> Pick:
        return controls.pick(f"appoint/{post}", value, name, about=about, chosen=chosen)

    in_person = "He leads it in person."
    is_lists_own = leader.is_default and not leader.is_general
    is_the_general = leader.is_general and not leader.is_further_general
    candidates = [
        pick(THE_LISTS_OWN, "The list's own", "Whoever suits the units.", is_lists_own),
        pick(THE_GENERAL, "The general", in_person, is_the_general),
    ]
    for his_post, general in _further_generals(controls).items():
        leads = leader.seniority == general.seniority
        candidates.append(
            controls.pick(f"led-by/{post}", his_post, general.name, about=in_person, chosen=leads)
        )
    if controls.is_refight:
        is_vacant = leader.commander.is_nobody
        candidates.append(
            pick(NO_COMMANDER, "No commander", "Its units are independent.", is_vacant)
        )
    return candidates


def _commanders_panel(controls: Controls, battalia: MusteredBattalia, post: str) -> LeaderPanel:
    leader, written = battalia.leader, battalia.written.commander
    is_officer = leader.commander.is_officer
    army = controls.draft.muster.list_of(leader if is_officer else battalia)
    candidates = _unlisted_candidates(controls, leader, post)
    holder = leader.commander.id if is_officer and not leader.is_default else None
    for commander in (*army.commanders, *army.personae):
        if commander.arms:
            candidates.append(_candidate(controls, post, commander, holder))
    changes = None
    if (controls.is_refight and is_officer) or departs(leader, written):
        changes = leader_changes(controls, leader, written, post, battalia.written.army)
    name = _name_field(leader, post) if is_officer else None
    return LeaderPanel(name, _note_field(written, post), [], changes, candidates)


def _closed_row(
    controls: Controls, leader: Leader, written: Appointment, post: str, title: str
) -> LeaderRow:
    return LeaderRow(
        opener=controls.opener(f"leader/{post}"),
        title=title,
        name=leader.name,
        about=wording.rating(leader.commander, controls.army.rule_set),
        price=wording.fee(leader.commander, controls.army.rule_set),
        staging=staging_words(written),
        note=written.note,
        remarks=controls.remarks_at(written.line),
        panel=None,
    )


def _generals_row(
    controls: Controls, general: Leader, written: Appointment, post: str
) -> LeaderRow:
    row = _closed_row(controls, general, written, post, "General")
    if row.opener.is_open:
        return row._replace(panel=_generals_panel(controls, general, written, post))
    return row


def _unserving_row(controls: Controls, written: Appointment, post: str) -> LeaderRow:
    """For a further general who is nobody, or is a general already."""
    opener = controls.opener(f"leader/{post}")
    panel = None
    if opener.is_open:
        name = TextField("His name", f"name-commander/{post}", written.name)
        panel = LeaderPanel(name, _note_field(written, post), [_dismissal(post)], None, [])
    called = written.name or written.persona or written.word or ""
    remarks = controls.remarks_at(written.line)
    return LeaderRow(
        opener, "General", called, "", "", staging_words(written), written.note, remarks, panel
    )


def generals_rows(controls: Controls) -> list[LeaderRow]:
    muster = controls.draft.muster
    rows = [_generals_row(controls, muster.general, muster.force.general, GENERALS_POST)]
    serving = _further_generals(controls)
    for position, written in enumerate(muster.force.generals):
        post = further_generals_post(position)
        if post in serving:
            rows.append(_generals_row(controls, serving[post], written, post))
        else:
            rows.append(_unserving_row(controls, written, post))
    return rows


def commanders_row(controls: Controls, battalia: MusteredBattalia, position: int) -> LeaderRow:
    post, leader = str(position), battalia.leader
    row = _closed_row(controls, leader, battalia.written.commander, post, "Commander")
    if leader.is_further_general:
        row = row._replace(about="This general leads it.", price="")
    elif leader.is_general:
        row = row._replace(about="The general leads it.", price="")
    elif leader.commander.is_nobody:
        row = row._replace(about="Independent units.", price="")
    if row.opener.is_open:
        return row._replace(panel=_commanders_panel(controls, battalia, post))
    return row
