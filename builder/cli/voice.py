"""How the command line words a problem: a setting is a flag, and a remedy may be a command."""

from collections.abc import Callable

from ..model.problems import Problem, Voice, Words


def _giving_the_price(problem: Problem) -> Words:
    from ..muster.scenario import price_remedy

    return price_remedy(problem)


_REMEDIES: dict[str, Callable[[Problem], Words]] = {
    "conflict-with-illegal-force": lambda _: "(`battalia fix` can mend it first).",
    "too-large-to-change": lambda _: "Split it, or edit it by hand and run `battalia check`.",
    "is-a-battle": lambda _: "Give it alone to `check` or `print`, or give one of its forces.",
    "is-a-force": lambda _: "Give it to `check`, `fix` or `print`.",
    "is-an-army-list": lambda _: (
        "Name it as a force's `army`, or give it to `show`, `build` or `serve`."
    ),
    "is-an-event": lambda _: (
        "Give it with --event or, on the page, under “Player, event and rules”."
    ),
    "missing-points": _giving_the_price,
    "no-army-given": lambda _: (
        "Try `battalia build ecw-royalist --points 750`; `battalia armies` lists them."
    ),
    "no-flags": lambda _: "Give a unit `colours`; `battalia show ARMY` lists them.",
    "no-room-for-pdf": lambda _: (
        "Make room on the disk, or print with -o FILE.html, which needs none."
    ),
    "unsound-named-file": lambda problem: f"`battalia validate {problem.file}` says why.",
}

# Python has other names for these, since theirs are its keywords.
_FLAGS = {"wanted": "with", "unwanted": "without", "start": "from"}


def _as_flag(setting: str) -> str:
    name = _FLAGS.get(setting, setting)
    return f"-{name}" if len(name) == 1 else f"--{name}"


COMMAND_LINE = Voice(_as_flag, _REMEDIES)
