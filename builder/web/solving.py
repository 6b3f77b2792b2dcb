"""The buttons that call the solver: “Fill the rest”, “Another” and “Fix”."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random
from threading import Lock
from types import MappingProxyType

from ..api.briefs import Style
from ..editing.edits import StaleEditError
from ..model.force import Force
from ..model.names import counted
from ..model.problems import Problem, UserError
from ..model.seeds import random_seed
from ..muster import Muster
from ..report.wording import UNPROVED, spending
from ..solve.brief import Brief
from ..solve.build import Built, build
from ..solve.clock import SECONDS_A_JOB, check_time, within
from ..solve.mended import Mended, fix
from ..solve.shortfall import shortfall
from .draft import Draft
from .keys import keys_in
from .owning import shelf_in
from .solved import LastFill, Version
from .unfilling import unfilled

SOLVER_SECONDS = SECONDS_A_JOB
STYLE_FIELD = "style"

_SEEDS_TO_TRY = 4
_NEARLY_AS_FULL = 0.95  # of the points that the last Fill reached
_NO_CHANGE = "Nothing needed changing."
_NO_CHOICES: Mapping[str, str] = MappingProxyType({})

# Neither HiGHS nor WeasyPrint promises to be safe in two threads at once.
HEAVY_WORK = Lock()


@contextmanager
def _solvers_turn() -> Iterator[None]:
    """Time spent waiting for another request's work counts against the limit."""
    with within(SOLVER_SECONDS):
        if not HEAVY_WORK.acquire(timeout=check_time()):
            finding = "The builder is busy with another job."
            raise UserError(Problem("builder-busy", finding, "Try again in a moment."))
        try:
            yield
        finally:
            HEAVY_WORK.release()


def _as_written(draft: Draft) -> Muster:
    """With the text's own lines, so that its comments keep their places."""
    if draft.force.unread:
        finding = "Nothing was changed, since a line of this list is unread."
        raise UserError(Problem("unread-before-solving", finding, "Dismiss it first."))
    return draft.mustered(draft.force)


def _units_in(force: Force) -> int:
    return sum(entry.number for battalia in force.battalias for entry in battalia.units)


def _reported(draft: Draft, heading: str, mended: Mended, notes: Sequence[str] = ()) -> Draft:
    """The draft as the solver left it, with the list of changes."""
    after, changes, proved = mended
    if not proved:
        notes = [*notes, UNPROVED]
    # In the past tense, since the list outlasts later changes.
    verdict = f"That left it legal, at {spending(after)}."
    lines = (*changes, verdict) if changes else (_NO_CHANGE,)
    if changes:
        draft = draft.rewritten(after.force)
    return draft.remembering(draft.solved._replace(heading=heading, changes=(*lines, *notes)))


def style_in(form: Mapping[str, str], draft: Draft) -> Style:
    """The one chosen, or else that of the last Fill."""
    chosen = form.get(STYLE_FIELD, "")
    return Style(chosen) if chosen in tuple(Style) else draft.solved.style


def _brief(draft: Draft, form: Mapping[str, str]) -> Brief:
    before = _as_written(draft)
    if not before.limit:
        finding = "There is no points limit to fill up to."
        raise UserError(Problem("no-points-to-fill", finding, "Type one."))
    shelf = shelf_in(form, before.army)
    owned = shelf.units_of(before.army) if shelf.limits_fill else None
    style = style_in(form, draft)
    return Brief(before.army, before.limit, random_seed(), style, kept=before, owned=owned)


def _version(draft: Draft) -> Version:
    return Version(draft.text, keys_in(draft.force))


def _with_fill(draft: Draft, brief: Brief, built: Built) -> Draft:
    after, changes, proved = built
    added = _units_in(after.force) - _units_in(draft.force)
    if added:
        changes = [f"Added {counted(added, 'unit')}.", *changes]
    why_unspent = list(shortfall(brief, after))
    full = _reported(draft, "What Fill did", Mended(after, changes, proved), why_unspent)
    if not changes:
        return full
    last_fill = LastFill(_version(draft), _version(full))
    return full.remembering(full.solved._replace(style=Style(brief.style), last_fill=last_fill))


def filled(draft: Draft, form: Mapping[str, str] = _NO_CHOICES) -> Draft:
    """The force with the rest of its points spent. The form gives the style and the collection."""
    with _solvers_turn():
        brief = _brief(draft, form)
        return _with_fill(draft, brief, build(brief))


def _make_up(muster: Muster) -> Counter[Hashable]:
    """The same for two forces that differ only in names, flags and order."""
    battalias = Counter[Hashable]([muster.general.commander.id])
    for battalia in muster.battalias:
        units = Counter[Hashable]()
        for fielded in battalia.units:
            units[fielded.unit.id, fielded.unit.option_ids] += fielded.number
        battalias[battalia.leader.commander.id, frozenset(units.items())] += 1
    return battalias


def _ingredients(muster: Muster | None) -> set[str]:
    """Its kinds of unit, and each with an option, as `Brief.unwanted` names them."""
    names = set()
    for battalia in muster.battalias if muster else ():
        for fielded in battalia.units:
            unit = fielded.chosen
            names |= {unit.id, *(f"{unit.id}+{option}" for option in unit.option_ids)}
    return names


def _alternatives(brief: Brief, last: Muster) -> Iterator[Built]:
    for attempt in range(_SEEDS_TO_TRY):
        yield build(replace(brief, seed=brief.seed + attempt))
    # With few points to spend, every seed may lead to the same force.
    added = sorted(_ingredients(last) - _ingredients(brief.kept))
    Random(brief.seed).shuffle(added)
    for name in added:
        check_time()
        with suppress(UserError):  # there is no force without it
            built = build(replace(brief, unwanted=(name,)))
            if built.muster.points >= last.points * _NEARLY_AS_FULL:
                yield built


def another(draft: Draft, form: Mapping[str, str]) -> Draft:
    """With something else in place of what the last Fill added."""
    last_fill = draft.solved.last_fill
    if not last_fill:
        raise StaleEditError
    his_own = draft.rewritten(unfilled(draft.force, last_fill))
    with _solvers_turn():
        brief = _brief(his_own, form)
        for built in _alternatives(brief, draft.muster):
            if _make_up(built.muster) != _make_up(draft.muster):
                return _with_fill(his_own, brief, built)
    finding = "No other way to fill this force was found."
    raise UserError(Problem("no-other-fill", finding, "Try another style, or more points."))


def fixed(draft: Draft) -> Draft:
    with _solvers_turn():
        mended = fix(_as_written(draft))
    return _reported(draft, "What Fix did", mended)


def without_changes(draft: Draft) -> Draft:
    return draft.remembering(draft.solved._replace(heading="", changes=()))
