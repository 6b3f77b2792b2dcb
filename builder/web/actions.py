"""What a request does to the state that the browser sent with it."""

from collections.abc import Mapping
from typing import NamedTuple

from ..editing.battalia_edits import AddBattalia
from ..editing.edits import edited
from ..files.forces.force_text import force_text
from ..model.force import Force
from .clicks import clicked_edit
from .draft import Draft
from .game import marked
from .offered_lists import OWN_EVENT, OfferedLists, event_from, example_events
from .pasting import pasted_list
from .solving import filled, fixed

MAKING_A_FORCE = ("begin", "keep")


class Outcome(NamedTuple):
    draft: Draft
    marks: str  # the boxes ticked on the Game tab
    notices: tuple[str, ...] = ()


def _begun(form: Mapping[str, str], offered: OfferedLists) -> Draft:
    event = example_events().get(form.get("example", ""), "")
    army = offered.army(form["army"])
    points = form.get("points", "")
    if event and event_from(event).points:
        points = str(event_from(event).points)
    force = Force(form["army"], (), name=army.name, variant=form.get("variant") or None)
    force = edited(force, army, clicked_edit("points", points))
    force = edited(force, army, AddBattalia())
    return Draft(force_text(force), event, offered)


def outcome(form: Mapping[str, str], offered: OfferedLists) -> Outcome:
    action = form.get("do", "")
    if action == "begin":
        return Outcome(_begun(form, offered), marks="")
    if action == "keep":
        return Outcome(Draft(pasted_list(form, offered).force_file, "", offered), marks="")

    value = form.get("value", "")
    marks = form.get("marks", "")
    event = form.get("event", "")
    if action == "event" and value != OWN_EVENT:
        event = example_events().get(value, "")
    draft = Draft(form["force"], event, offered)

    match action:
        case "" | "event":
            return Outcome(draft, marks)
        case "mark" if value:
            return Outcome(draft, marked(marks, value))
        case "mark":
            return Outcome(draft, marks="")
        case "fill" | "fix":
            solved = filled(draft) if action == "fill" else fixed(draft)
            return Outcome(solved.draft, marks, solved.notices)
    return Outcome(draft.after(clicked_edit(action, value)), marks)
