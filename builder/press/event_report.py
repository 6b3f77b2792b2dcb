"""An organiser's report: the table of entries, what to follow up, and a sheet for each player."""

from collections.abc import Sequence
from typing import NamedTuple

from ..files.lists.library import bundled_armies, bundled_army
from ..loading.submissions import Submission
from ..model.problems import Problem
from ..report.entries import Line, army_name, line_for, tally_words
from ..report.review import Review
from ..report.review_reports import Note, notes
from .pages import Print, print_of
from .roster import roster
from .settings import Settings
from .views import Masthead, Part


class EntryRow(NamedTuple):
    line: Line
    legal: bool


class Entries(NamedTuple):
    masthead: Masthead
    rows: list[EntryRow]


class Unread(NamedTuple):
    """The sheet for a file that could not be checked."""

    masthead: Masthead
    problems: list[str]


class FollowUp(NamedTuple):
    masthead: Masthead
    notes: list[Note]


def _entries_part(title: str, entries: Sequence[Submission]) -> Part:
    rows = [
        EntryRow(line_for(entry)._replace(army=army_name(entry)), entry.legal) for entry in entries
    ]
    tally = tally_words([row.line for row in rows])
    return Part("entries", "Entries", Entries(Masthead("Entries", title, tally), rows))


def _follow_up_parts(title: str, entries: Sequence[Submission], review: Review) -> list[Part]:
    if found := list(notes(entries, review)):
        masthead = Masthead("To follow up", title, review.unfixed_words)
        return [Part("follow_up", "To follow up", FollowUp(masthead, found), runs_on=True)]
    return []


def _with_line_number(problem: Problem) -> str:
    if problem.line:
        return f"Line {problem.line}: {problem.message}"
    return problem.message


def _player_part(entry: Submission, settings: Settings) -> Part:
    if entry.muster:
        return Part("roster", entry.player, roster(entry.muster, entry.player, settings))
    problems = [_with_line_number(problem) for problem in entry.problems]
    masthead = Masthead("Entry", entry.player, entry.name)
    return Part("unread", entry.player, Unread(masthead, problems))


def report_print(
    title: str,
    entries: Sequence[Submission],
    review: Review,
    settings: Settings,
    self_contained: bool,
) -> Print:
    armies = [entry.muster.army for entry in entries if entry.muster]
    if not armies:
        # The page's footnote and style come from an army, so any will do.
        armies = [bundled_army(bundled_armies().items[0].id)]
    parts = [
        _entries_part(title, entries),
        *_follow_up_parts(title, entries, review),
        *(_player_part(entry, settings) for entry in entries),
    ]
    return print_of(title, armies, parts, settings, self_contained)
