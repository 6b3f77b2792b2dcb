"""What an organiser has to follow up: two lists from one player, and replies to send."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from ..loading.submissions import Submission
from ..model.names import counted
from ..model.problems import Problem, UserError
from ..muster import Muster

if TYPE_CHECKING:
    from ..files.events.event_file import Event
    from .replies import Fix

# A count, and not a time, so that the same entries give the same report on any computer.
MOST_FIXES = 20
# Only freak forces come near this. It keeps a folder of them from taking minutes.
_SECONDS_FOR_ALL_FIXES = 30
_MOST_COMPARED = 4  # of one player's lists

_fixes: "WeakKeyDictionary[Muster, Fix]" = WeakKeyDictionary()


class Comparison(NamedTuple):
    first: str  # the entries' names
    second: str
    changes: list[str]

    @property
    def heading(self) -> str:
        return f"From {self.first} to {self.second}:"


class Duplicates(NamedTuple):
    """One player's lists."""

    player: str
    entries: list[Submission]
    problem: Problem
    comparisons: list[Comparison]

    @property
    def lines(self) -> list[str]:
        lines = []
        for comparison in self.comparisons:
            lines += [comparison.heading, *(f"- {change}" for change in comparison.changes)]
        return lines


class Review(NamedTuple):
    """Its tables go by an entry's path."""

    duplicates: list[Duplicates]
    replies: dict[Path, str]
    fixes: "dict[Path, Fix]"
    unfixed: int = 0  # the entries for which no fix was sought, there being too many
    timed_out: int = 0  # those whose fix was sought, until the time ran out

    @property
    def unfixed_words(self) -> str:
        sentences = []
        if self.timed_out:
            lists = counted(self.timed_out, "list")
            sentences.append(f"Time ran out before a fix was found for {lists}.")
        if self.unfixed:
            lists = counted(self.unfixed, "list")
            sentences.append(f"To save time, no fix was sought for {lists}.")
        return " ".join(sentences)

    def duplicates_by_path(self) -> dict[Path, Duplicates]:
        return {entry.path: group for group in self.duplicates for entry in group.entries}

    def letters(self, entries: Sequence[Submission]) -> list[tuple[Submission, str]]:
        """Each reply, but one that serves two lists of one player only once."""
        groups = self.duplicates_by_path()
        letters: dict[tuple[Path, str], Submission] = {}
        for entry in entries:
            if reply := self.replies.get(entry.path):
                first = groups[entry.path].entries[0] if entry.path in groups else entry
                letters.setdefault((first.path, reply), entry)
        return [(entry, reply) for (_, reply), entry in letters.items()]


def _comparison(first: Submission, second: Submission) -> Comparison:
    from .differences import differences

    if first.muster and second.muster:
        changes = differences(first.muster, second.muster)
    else:
        unread = second if first.muster else first
        changes = [f"They cannot be compared, since {unread.name} could not be read."]
    return Comparison(first.name, second.name, changes)


def _duplicates(entries: Sequence[Submission]) -> Iterator[Duplicates]:
    if len(entries) == 1:
        return
    from ..loading.duplicates import from_one_player, player_of, two_lists

    for group in from_one_player(entries):
        comparisons = [_comparison(*pair) for pair in pairwise(group[:_MOST_COMPARED])]
        yield Duplicates(player_of(group), group, two_lists(group), comparisons)


def _may_be_mended(muster: Muster) -> bool:
    """A fix for a list that was only partly understood would mislead."""
    if not muster.errors or muster.unread or muster.unknown_names or muster.force.scenario:
        return False
    return not (muster.army.event and muster.army.event.refusal)


def _seek_fixes(musters: Sequence[Muster]) -> int:
    """Gives the number for which the time ran out."""
    from ..solve.clock import OutOfTimeError, within
    from ..solve.mended import fix
    from .replies import Fix
    from .wording import spending

    timed_out = 0
    with within(_SECONDS_FOR_ALL_FIXES):
        for muster in musters:
            try:
                after, changes, _ = fix(muster)
            except OutOfTimeError:
                timed_out += 1
            except UserError:
                continue  # with no fix, the reply still says what is wrong
            else:
                _fixes[muster] = Fix(changes, spending(after), after.points)
    return timed_out


def _fixes_for(musters: dict[Path, Muster]) -> "tuple[dict[Path, Fix], int]":
    """With the number for which the time ran out."""
    unsolved = [muster for muster in musters.values() if muster not in _fixes]
    timed_out = _seek_fixes(unsolved) if unsolved else 0
    fixes = {path: _fixes[muster] for path, muster in musters.items() if muster in _fixes}
    return fixes, timed_out


def _replies(
    entries: Sequence[Submission], found: Review, event_name: str
) -> Iterator[tuple[Path, str]]:
    from .replies import about_the_list, reply

    groups = found.duplicates_by_path()
    for entry in entries:
        body = about_the_list(entry, found.fixes.get(entry.path))
        if group := groups.get(entry.path):
            number = len(group.entries)
            body += [f"I have {number} lists from you. Which one should count?", *group.lines]
        if body:
            yield entry.path, reply(entry, event_name, body)


def review(
    entries: Sequence[Submission], event: "Event | None", most_fixes: int = MOST_FIXES
) -> Review:
    """With no event there is nobody to reply to. A fix is kept for as long as its Muster is."""
    duplicates = list(_duplicates(entries))
    troubled = [entry for entry in entries if entry.problems]
    if not event or not troubled:
        return Review(duplicates, {}, {})
    mendable = [
        (entry.path, entry.muster)
        for entry in troubled
        if entry.muster and _may_be_mended(entry.muster)
    ]
    fixes, timed_out = _fixes_for(dict(mendable[:most_fixes]))
    found = Review(duplicates, {}, fixes, unfixed=len(mendable[most_fixes:]), timed_out=timed_out)
    return found._replace(replies=dict(_replies(troubled, found, event.name)))
