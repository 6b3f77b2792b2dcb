"""A review of the entries as text, as JSON and as columns of the table."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..loading.submissions import Submission
from .review import Duplicates, Review

HEADINGS = ("Changes", "Reply")


class Note(NamedTuple):
    heading: str
    lines: list[str]


def _about_duplicates(group: Duplicates) -> Note:
    lines = group.lines
    if group.entries[0].duplicate:
        lines.append(str(group.problem.remedy))
    return Note(str(group.problem.finding), lines)


def notes(entries: Sequence[Submission], review: Review) -> Iterator[Note]:
    yield from map(_about_duplicates, review.duplicates)
    for entry, reply in review.letters(entries):
        yield Note(f"A reply to {entry.player} ({entry.name}):", reply.split("\n"))


def cells(entries: Sequence[Submission], review: Review) -> Iterator[tuple[str, str]]:
    """For each entry, one for each of the HEADINGS."""
    groups = review.duplicates_by_path()
    for entry in entries:
        changes = groups[entry.path].lines if entry.path in groups else []
        yield "\n".join(changes), review.replies.get(entry.path, "")


def _duplicates_json(group: Duplicates) -> dict[str, Any]:
    return {
        "player": group.player,
        "lists": len(group.entries),
        "comparisons": [comparison._asdict() for comparison in group.comparisons],
    }


def json_keys(entries: Sequence[Submission], review: Review) -> Iterator[dict[str, Any]]:
    """For each entry, what the review adds to its JSON."""
    groups = review.duplicates_by_path()
    for entry in entries:
        group = groups.get(entry.path)
        fix = review.fixes.get(entry.path)
        yield {
            "duplicates": _duplicates_json(group) if group else None,
            "fix": {"changes": fix.changes, "points": fix.points} if fix else None,
            "reply": review.replies.get(entry.path),
        }
