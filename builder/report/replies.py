"""A few lines that an organiser can send to a player, who may never have seen Battalia."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..files.lists.library import bundled_armies
from ..loading.duplicates import may_name_a_player
from ..loading.submissions import Submission
from ..model.limit_words import BROKEN_LIMIT
from ..model.names import counted, listed, printable
from ..model.problems import PLAIN, Problem
from ..muster import Muster
from .wording import spending

MOST_POINTS_MADE = 8

_NAME = re.compile(r"(?:[^\W\d_]|[ .'’-])+")
_WRONG_PRICES = ("price-differs", "total-differs")
# The player can do nothing about these.
_ORGANISERS_OWN = frozenset(
    (
        "own-fault",
        "empty-folder",
        "cannot-read",
        "cannot-read-folder",
        "folder-too-deep",
        "broken-link",
        "link-leaves-folder",
        "link-to-hidden-folder",
        "special-file",
    )
)
# A problem's own remedy may speak of a file's keys, or be meant for the organiser.
_REQUESTS = {
    "no-army": "Which army is it?",
    "several-lists": "Which one should count?",
    "unread-line": "What should it be?",
    "own-list-not-admitted": "Please choose one of those.",
    "scenario-in-event": "Please keep to the army list.",
}
_AS_PLAIN_TEXT = (
    "Could you send it again as plain text? Put your name and the army at the top, "
    "then each commander with his units beneath him, one to a line."
)


class Fix(NamedTuple):
    changes: list[str]
    spending: str  # the new total, in words
    points: int


def points_to_make(entry: Submission) -> list[Problem]:
    """What is wrong with the list itself, and that its player should hear of."""
    return [
        problem
        for problem in entry.own_problems
        if problem.code not in _ORGANISERS_OWN
        and (problem.severity == "error" or problem.code in _WRONG_PRICES)
    ]


def _printed_name(problem: Problem, name: str) -> str:
    listing = bundled_armies().by_id.get(name) if problem.code == "no-army" else None
    return listing.name if listing else problem.names.get(name, name)


def _words(problem: Problem, has_fix: bool) -> str:
    meant = list(dict.fromkeys(_printed_name(problem, name) for name in problem.suggestions))
    if problem.code == "list-not-admitted":
        refused = _printed_name(problem, problem.subject)
        return f"The event does not allow {refused}. Please choose {listed(meant, 'or')}."
    finding = PLAIN.text(problem.finding).strip()
    if problem.code == BROKEN_LIMIT:
        return finding if has_fix else problem.message
    if meant:
        return f"{finding} Did you mean {listed(meant, 'or')}?"
    return f"{finding} {_REQUESTS.get(problem.code, '')}".rstrip()


def _point(problem: Problem, entry: Submission, has_fix: bool) -> str:
    words = _words(problem, has_fix)
    if entry.muster and entry.muster.army.event:
        # An event's limits begin with its name, which the reply has given already.
        words = words.removeprefix(f"{entry.muster.army.event.name}: ")
    reading = entry.muster.force.reading if entry.muster else None
    if reading and problem.code == "price-differs":
        # An e-mail's lines have no numbers.
        for line in reading.lines:
            if line.number == problem.line:
                return f'"{printable(line.text)}": {words}'
    return words


def _bullets(points: Sequence[str]) -> list[str]:
    return [f"- {point}" for point in points]


def _points(entry: Submission, has_fix: bool) -> list[str]:
    points = list(dict.fromkeys(_point(fault, entry, has_fix) for fault in points_to_make(entry)))
    if (more := len(points) - MOST_POINTS_MADE) > 0:
        points[MOST_POINTS_MADE:] = [f"And {counted(more, 'more point')}."]
    return _bullets(points)


def _about_a_force(entry: Submission, muster: Muster, fix: Fix | None) -> Iterator[str]:
    its_name = f"Your list ({printable(entry.path.name)})"
    if muster.legal:
        yield f"{its_name} is legal, at {spending(muster)}, but our figures differ:"
    elif muster.unread:
        yield f"{its_name} has something that I could not follow, so I cannot pass it yet:"
    else:
        yield f"{its_name} is not legal as it stands:"
    yield from _points(entry, has_fix=fix is not None)
    if fix:
        yield f"Your list is unchanged, but I tried this on a copy, and it came to {fix.spending}:"
        yield from _bullets(fix.changes)
        yield "Would that suit you, or would you rather send another list?"
    elif muster.legal:
        yield "If that is the force that you meant, there is no need to send it again."
    else:
        yield "Could you send me a corrected list?"


def about_the_list(entry: Submission, fix: Fix | None) -> list[str]:
    if not points_to_make(entry):
        return []
    if entry.muster:
        return list(_about_a_force(entry, entry.muster, fix))
    opening = f"I am sorry, but I could not check your list ({printable(entry.path.name)}):"
    return [opening, *_points(entry, has_fix=False), _AS_PLAIN_TEXT]


def _called(entry: Submission) -> str | None:
    """A file's name will do if it is written as a person's is, like "Dee Smith.txt"."""
    if entry.named_player:
        return entry.named_player
    name = entry.entrant
    is_a_name = name[:1].isupper() and _NAME.fullmatch(name) and may_name_a_player(name, entry)
    return name if is_a_name else None


def reply(entry: Submission, event_name: str, body: Sequence[str]) -> str:
    player = _called(entry)
    greeting = f"Hello {player}," if player else "Hello,"
    return "\n".join([greeting, f"Thank you for entering {event_name}.", *body, "Many thanks."])
