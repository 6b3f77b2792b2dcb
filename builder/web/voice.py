"""How the page words a problem: a setting is a field, and a remedy says what to click."""

from collections.abc import Callable
from functools import partial
from typing import TypeGuard

from ..model.limit_words import BROKEN_LIMIT, BrokenLimit
from ..model.limits import Kind, Purpose, Side
from ..model.names import listed
from ..model.problems import Problem, Voice, Words
from ..muster.scenario import price_remedy

_SETTINGS = "under “Player, event and rules”"
_SCENARIO = f"“A scenario” {_SETTINGS}"
_OPEN_IT = "Open it with “Open”, at the top of the page."
_CHOOSE_THE_GENERAL = "click this commander and choose “The general”"

# For the codes whose usual remedy speaks of a file's keys, a flag or a command.
_FIXED_REMEDIES = {
    # Commanders
    "no-general": "Click him, and choose “The list's own” or another.",
    "no-commander": f"Click “No commander” to choose one, or tick {_SCENARIO}.",
    "only-a-general": f"Make him that, then {_CHOOSE_THE_GENERAL}.",
    "generals-namesake": f"If they are one man, {_CHOOSE_THE_GENERAL}.",
    "general-named-again": "If this is another man, click him and choose “The list's own”.",
    "misspelt-commander": "Click him, and choose who he is.",
    "troops-have-own-commander": "Click its commander, and choose him.",
    "general-twice": "Click this one, and remove him or give him a name of his own.",
    "nobody-changed": "Click “No commander”, and choose one or clear them.",
    # Units
    "unknown-stat": "Click it, and then “Back to the list's unit”.",
    "ambiguous-name": "Remove it, and add the one that you mean.",
    "nothing-to-shoot-with": "Click it, and add such a weapon or set its shooting to 0.",
    # Scenarios and events
    "commander-apart": "Click him and clear them, then give them to his whole command.",
    "house-rule-says-nothing": "Say what it does, or choose a rule that it works like.",
    "like-in-a-circle": "Choose another under “Works like”.",
    "arrives-after-the-end": "Open that force, and change “Arrives”.",
    "no-player": "Open that force, click its name, and fill in “Player” to choose another.",
    "needs-scenario": f"Remove it, or tick {_SCENARIO}.",
    "scenario-in-event": f"Untick {_SCENARIO}, and keep to the list.",
    "break-at-overruled": f"Clear “Breaks at, %” {_SETTINGS}.",
    "points-overruled": "Change “Points” to match.",
    # The solver
    "scenario-not-mended": f"Untick {_SCENARIO}, and remove its departures, to make it so.",
    "conflict-with-illegal-force": "(“Fix” can mend it first).",
    "too-large-to-change": "Split it, or change it by clicking.",
    # Typed lists
    "no-army": "Choose it under “Army”.",
    "other-army": "Under “Army”, choose “As the list says”.",
    "not-a-force-file": "Copy the list from it, and click “Paste a list”.",
    "several-lists": "Copy the one that counts, and click “Paste a list”.",
    "unread-line": "Add what it means, if anything, and click “Dismiss” on the Build tab.",
    # Files
    "file-not-read": _OPEN_IT,
    "is-a-force": _OPEN_IT,
    "is-an-event": f"Open it with “Open an event file”, {_SETTINGS}.",
    "is-an-army-list": _OPEN_IT,
    "missing-named-file": _OPEN_IT,
    "is-a-collection": _OPEN_IT,
    "is-a-battle": _OPEN_IT,
    "is-a-colours-file": f"Open it with “Add a colours file”, {_SETTINGS}.",
    "is-a-personae-file": "Open it together with its list, with “Open”.",
    "too-many-unknown-names": "Check that the file names the right army, and mend these first.",
    # The rest
    "no-flags": "On the Build tab, click a unit and choose its “Colours”.",
    "no-room-for-pdf": "Make room on the disk, and try again.",
    "stale-edit": "Reload the page, and try again.",
}


def _always(remedy: str) -> Callable[[Problem], Words]:
    return lambda _: remedy


def wants_a_battalia_option(problem: Problem) -> TypeGuard[BrokenLimit]:
    if not isinstance(problem, BrokenLimit):
        return False
    return problem.limit.count.kind == Kind.BATTALIA and problem.limit.side == Side.MIN


def _suggested(problem: Problem, conjunction: str = "or") -> str:
    names = (problem.names.get(meant, meant) for meant in problem.suggestions)
    return listed(dict.fromkeys(names), conjunction)


def _by_printed_names(problem: Problem) -> Words:
    if not problem.names:
        return problem.remedy
    if problem.suggestions:
        return f"Did you mean {_suggested(problem)}?"
    return f"Choose from {listed(dict.fromkeys(problem.names.values()), 'or')}."


def _not_admitted(problem: Problem) -> Words:
    refused = problem.names[problem.subject]
    return f"The event admits only {_suggested(problem, 'and')}, not {refused}."


def _misspelt(problem: Problem) -> Words:
    return f'Did you mean {_suggested(problem)} by "{problem.subject}"?'


def _mending_a_limit(problem: Problem) -> Words:
    if isinstance(problem, BrokenLimit) and problem.limit.purpose is Purpose.ONE_PERSONA:
        return f"Keep one. If he is the general and leads here too, {_CHOOSE_THE_GENERAL}."
    return problem.remedy


def _fielding_the_persona(post: str, problem: Problem) -> Words:
    [persona] = problem.suggestions
    return (
        f"The list has the persona {persona}, at {problem.figures['points']} points: "
        f"to field him, click {post} and choose him there."
    )


def field_label(setting: str) -> str:
    return setting.replace("-", " ").capitalize()


def _as_field(setting: str) -> str:
    return f"“{field_label(setting)}”"


_REMEDIES = {code: _always(remedy) for code, remedy in _FIXED_REMEDIES.items()}
_REMEDIES[BROKEN_LIMIT] = _mending_a_limit
_REMEDIES["unknown-name"] = _by_printed_names
_REMEDIES["missing-points"] = price_remedy
_REMEDIES["named-as-general-persona"] = partial(_fielding_the_persona, "the general")
_REMEDIES["named-as-commander-persona"] = partial(_fielding_the_persona, "a commander")

_FINDINGS: dict[str, Callable[[Problem], Words]] = {
    "ambiguous-name": lambda problem: f'"{problem.subject}" may mean {_suggested(problem)}.',
    "list-not-admitted": _not_admitted,
    "misspelt-commander": _misspelt,
}

PAGE = Voice(_as_field, _REMEDIES, _FINDINGS)


def placed(problem: Problem) -> str:
    """For a problem in a file that the player has opened."""
    if not problem.file:
        return PAGE.message(problem)
    place = f"{problem.file}, line {problem.line}" if problem.line else problem.file
    return f"{place}: {PAGE.message(problem)}"
