"""What the player has chosen on the first screen, and the force that it comes to."""

from collections.abc import Mapping
from typing import NamedTuple

from ..editing.battalia_edits import AddBattalia
from ..editing.edits import edited
from ..files.forces.force_text import force_text
from ..model.force import Force
from ..model.problems import Problem, UserError
from .draft import Draft
from .events import NO_EVENT, OfferedEvent
from .offered_lists import OfferedLists
from .solving import filled
from .typed_values import number_above_zero

EVENT_FIELD = "example"
# Holds what the page filled in, for as long as the player has typed nothing else.
SUGGESTION_FIELD = "suggested-points"


class Points(NamedTuple):
    text: str
    is_typed: bool


def chosen_event(form: Mapping[str, str], offered: OfferedLists) -> OfferedEvent:
    return offered.events.get(form.get(EVENT_FIELD, offered.usual_event), NO_EVENT)


def chosen_points(form: Mapping[str, str], usual: int) -> Points:
    if form.get("points") == form.get(SUGGESTION_FIELD):
        return Points(str(usual), is_typed=False)
    return Points(form.get("points", ""), is_typed=True)


def _without_battalias(form: Mapping[str, str], offered: OfferedLists) -> Draft:
    reference, offered = offered.adopting(form["army"])
    chosen = chosen_event(form, offered)
    event = chosen.terms if chosen.text else None
    if event and event.points:
        points: int | None = event.points
    else:
        points = number_above_zero(form.get("points", "").strip())
    if event and reference in event.allowed:
        name = event.allowed[reference].name
    else:
        name = offered.army(reference).name
    force = Force(reference, (), name=name, variant=form.get("variant") or None, points=points)
    offered = offered.carrying(offered.files.adding(chosen.files.contents))
    draft = Draft(force_text(force), chosen.text, offered)
    if draft.army.event and draft.army.event.refusal:
        raise UserError(draft.army.event.refusal)
    return draft


def begun(form: Mapping[str, str], offered: OfferedLists) -> Draft:
    """A force with one empty battalia."""
    draft = _without_battalias(form, offered)
    return draft.rewritten(edited(draft.force, draft.army, AddBattalia()))


def ready_made(form: Mapping[str, str], offered: OfferedLists) -> Draft:
    draft = _without_battalias(form, offered)
    if not draft.force.points:
        finding = "How large should the army be?"
        raise UserError(Problem("no-points-to-fill", finding, "Type its points."))
    return filled(draft)
