"""The row of a general or a commander, and the panel that it opens."""

from typing import NamedTuple

from ...model.commanders import Commander
from ...muster import Leader
from ...report import wording
from ..clicks import GENERALS_POST, NO_COMMANDER, THE_GENERAL, THE_LISTS_OWN
from .controls import Controls
from .parts import Opener, Pick, Remark, TextField


class LeaderPanel(NamedTuple):
    name: TextField | None
    candidates: list[Pick]


class LeaderRow(NamedTuple):
    opener: Opener
    title: str
    name: str
    about: str
    price: str
    remarks: list[Remark]
    panel: LeaderPanel | None


def _name_field(leader: Leader, post: str) -> TextField:
    usual_name = leader.commander.name
    own_name = leader.name if leader.has_own_name else None
    return TextField("His name", f"name-commander/{post}", own_name, hint=usual_name)


def _candidate(controls: Controls, post: str, commander: Commander, holder: str | None) -> Pick:
    rating = wording.rating(commander, controls.army.rule_set)
    abilities = [ability.summary for ability in commander.abilities]
    return controls.pick(
        f"appoint/{post}",
        commander.id,
        commander.name,
        price=wording.fee(commander),
        about=" ".join((rating, *abilities)),
        chosen=commander.id == holder,
    )


def _generals_panel(controls: Controls, general: Leader) -> LeaderPanel:
    action = f"appoint/{GENERALS_POST}"
    candidates = [controls.pick(action, THE_LISTS_OWN, "The list's own", chosen=general.is_default)]
    holder = None if general.is_default else general.commander.id
    for commander in (*controls.army.commanders, *controls.army.personae):
        if commander.can_be_general:
            candidates.append(_candidate(controls, GENERALS_POST, commander, holder))
    return LeaderPanel(_name_field(general, GENERALS_POST), candidates)


def _commanders_panel(controls: Controls, leader: Leader, post: str) -> LeaderPanel:
    def pick(value: str, name: str, about: str, chosen: bool) -> Pick:
        return controls.pick(f"appoint/{post}", value, name, about=about, chosen=chosen)

    is_lists_own = leader.is_default and not leader.is_general
    candidates = [
        pick(THE_LISTS_OWN, "The list's own", "Whoever suits the units.", is_lists_own),
        pick(THE_GENERAL, "The general", "He leads it in person.", leader.is_general),
    ]
    if controls.draft.force.scenario:
        is_vacant = leader.commander.is_nobody
        candidates.append(
            pick(NO_COMMANDER, "No commander", "Its units are independent.", is_vacant)
        )
    holder = None if leader.is_default or leader.is_general else leader.commander.id
    for commander in (*controls.army.commanders, *controls.army.personae):
        if commander.arms:
            candidates.append(_candidate(controls, post, commander, holder))
    name = _name_field(leader, post) if leader.commander.is_officer else None
    return LeaderPanel(name, candidates)


def _closed_row(controls: Controls, leader: Leader, post: str, title: str) -> LeaderRow:
    return LeaderRow(
        opener=controls.opener(f"leader/{post}"),
        title=title,
        name=leader.name,
        about=wording.rating(leader.commander, controls.army.rule_set),
        price=wording.fee(leader.commander),
        remarks=controls.remarks_at(leader.appointment.line),
        panel=None,
    )


def generals_row(controls: Controls, general: Leader) -> LeaderRow:
    row = _closed_row(controls, general, GENERALS_POST, "General")
    if row.opener.is_open:
        return row._replace(panel=_generals_panel(controls, general))
    return row


def commanders_row(controls: Controls, leader: Leader, position: int) -> LeaderRow:
    post = str(position)
    row = _closed_row(controls, leader, post, "Commander")
    if leader.is_general:
        row = row._replace(about="The general leads it.", price="")
    elif leader.commander.is_nobody:
        row = row._replace(about="Independent units.", price="")
    if row.opener.is_open:
        return row._replace(panel=_commanders_panel(controls, leader, post))
    return row
