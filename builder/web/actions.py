"""What a request does to the state that the browser sent with it."""

from collections.abc import Mapping
from random import randrange
from threading import Lock
from typing import NamedTuple

from ..files.force_text import force_text
from ..model.force import Force
from ..model.problems import UserError
from ..muster import muster
from ..report.wording import UNPROVED, spending
from ..solve.brief import Brief
from ..solve.build import build
from ..solve.mended import fix
from ..solve.program import within
from .draft import Draft
from .edits import edited
from .game import marked
from .shelf import Shelf, event_in, example_events

SOLVER_SECONDS = 15

# Neither HiGHS nor WeasyPrint promises to be safe in two threads at once.
HEAVY_WORK = Lock()


class Outcome(NamedTuple):
    draft: Draft
    marks: str
    notices: tuple[str, ...] = ()


def _begun(form: Mapping[str, str], shelf: Shelf) -> Draft:
    event = example_events().get(form.get("example", ""), "")
    army = shelf.army(form["army"])
    force = Force(form["army"], (), name=army.name, variant=form.get("variant") or None)
    points = (event and event_in(event).points) or form.get("points", "")
    return Draft(force_text(edited(edited(force, army, "points", str(points)), army, "add")), event, shelf)


def _solved(draft: Draft, marks: str, filling: bool) -> Outcome:
    # With the text's own lines, so that its comments keep their places.
    before = muster(draft.force, draft.army)
    with HEAVY_WORK, within(SOLVER_SECONDS):
        if not filling:
            after, changes, proved = fix(before)
        elif before.limit:
            after, proved = build(Brief(draft.army, before.limit, randrange(10_000), kept=before))
            changes = [f"Added {after.points - before.points:,} points."] * (after.points > before.points)
        else:
            raise UserError("There is no points limit to fill up to. Type one.")
    verdict = f"Now legal: {spending(after)}." if changes else "Nothing needs changing."
    return Outcome(
        draft.rewritten(after.force) if changes else draft, marks, (*changes, verdict, *[UNPROVED] * (not proved))
    )


def outcome(form: Mapping[str, str], shelf: Shelf) -> Outcome:
    action, value, marks = form.get("do", ""), form.get("value", ""), form.get("marks", "")
    if action == "begin":
        return Outcome(_begun(form, shelf), "")
    event = form.get("event", "")
    if action == "event" and value != "own":
        event = example_events().get(value, "")
    draft = Draft(form["force"], event, shelf)
    match action:
        case "" | "event":
            return Outcome(draft, marks)
        case "mark":
            return Outcome(draft, marked(marks, value) if value else "")
        case "fill" | "fix":
            return _solved(draft, marks, filling=action == "fill")
    return Outcome(draft.rewritten(edited(draft.force, draft.army, action, value)), marks)
