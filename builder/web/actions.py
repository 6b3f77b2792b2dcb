"""What a request does to the state that the browser sent with it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from random import randrange
from threading import Lock
from typing import NamedTuple

from ..editing.edits import edited
from ..files.forces.force_text import force_text
from ..model.force import Force
from ..model.names import counted
from ..model.problems import Problem, UserError
from ..muster import Muster, muster
from ..report.wording import UNPROVED, spending
from ..solve.brief import Brief
from ..solve.build import build
from ..solve.clock import SECONDS_A_JOB, check_time, within
from ..solve.mended import Mended, fix
from ..solve.shortfall import shortfall
from .draft import Draft
from .game import marked
from .offered_lists import OfferedLists, event_in, example_events

SOLVER_SECONDS = SECONDS_A_JOB

# Neither HiGHS nor WeasyPrint promises to be safe in two threads at once.
HEAVY_WORK = Lock()


class Outcome(NamedTuple):
    draft: Draft
    marks: str
    notices: tuple[str, ...] = ()


def _begun(form: Mapping[str, str], offered: OfferedLists) -> Draft:
    event = example_events().get(form.get("example", ""), "")
    army = offered.army(form["army"])
    force = Force(form["army"], (), name=army.name, variant=form.get("variant") or None)
    points = (event and event_in(event).points) or form.get("points", "")
    return Draft(
        force_text(edited(edited(force, army, "points", str(points)), army, "add")), event, offered
    )


def _units_in(force: Force) -> int:
    return sum(entry.number for battalia in force.battalias for entry in battalia.units)


def _filled(before: Muster) -> tuple[Mended, list[str]]:
    """The force with the rest of its points spent, and why any are not."""
    if not before.limit:
        raise UserError(Problem("UNCODED", "There is no points limit to fill up to. Type one."))
    brief = Brief(before.army, before.limit, randrange(10_000), kept=before)
    after, changes, proved = build(brief)
    if added := _units_in(after.force) - _units_in(before.force):
        changes = [f"Added {counted(added, 'unit', 'units')}.", *changes]
    return Mended(after, changes, proved), list(shortfall(brief, after))


@contextmanager
def _solvers_turn() -> Iterator[None]:
    """Time spent waiting for another request's work counts against the limit."""
    if not HEAVY_WORK.acquire(timeout=check_time()):
        raise UserError(
            Problem("UNCODED", "The builder is busy with another job. Try again in a moment.")
        )
    try:
        yield
    finally:
        HEAVY_WORK.release()


def _solved(draft: Draft, marks: str, filling: bool) -> Outcome:
    with within(SOLVER_SECONDS), _solvers_turn():
        # With the text's own lines, so that its comments keep their places.
        before = muster(draft.force, draft.army)
        (after, changes, proved), notes = _filled(before) if filling else (fix(before), [])
    if not proved:
        notes.append(UNPROVED)
    if not changes:
        return Outcome(draft, marks, ("Nothing needs changing.", *notes))
    return Outcome(
        draft.rewritten(after.force), marks, (*changes, f"Now legal: {spending(after)}.", *notes)
    )


def outcome(form: Mapping[str, str], offered: OfferedLists) -> Outcome:
    action, value, marks = form.get("do", ""), form.get("value", ""), form.get("marks", "")
    if action == "begin":
        return Outcome(_begun(form, offered), "")
    event = form.get("event", "")
    if action == "event" and value != "own":
        event = example_events().get(value, "")
    draft = Draft(form["force"], event, offered)
    match action:
        case "" | "event":
            return Outcome(draft, marks)
        case "mark":
            return Outcome(draft, marked(marks, value) if value else "")
        case "fill" | "fix":
            return _solved(draft, marks, filling=action == "fill")
    return Outcome(draft.rewritten(edited(draft.force, draft.army, action, value)), marks)
