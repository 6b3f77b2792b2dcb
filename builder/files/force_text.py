"""A Force as the short YAML that a player would write."""

from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from ..model.force import Appointment, Battalia, Entry, Force
from .comments import Comment, with_comments


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _appointment_data(appointment: Appointment) -> Any:
    return appointment.word or _given(
        name=appointment.name, persona=appointment.persona, type=appointment.type, rating=appointment.rating
    )


def _entry_data(entry: Entry) -> Any:
    if not (entry.name or entry.colours):
        return (f"{entry.number} x " if entry.number > 1 else "") + " + ".join((entry.unit, *entry.options))
    count = entry.number if entry.number > 1 else None
    return _given(unit=entry.unit, count=count, options=list(entry.options), name=entry.name, colours=entry.colours)


def _battalia_heading(battalia: Battalia) -> dict[str, Any]:
    return _given(name=battalia.name, commander=_appointment_data(battalia.commander), options=list(battalia.options))


def _heading(force: Force) -> dict[str, Any]:
    general = _appointment_data(force.general)
    return _given(
        name=force.name,
        player=force.player,
        army=force.army,
        variant=force.variant,
        points=force.points,
        break_at=force.break_at,
        scenario=force.scenario,
        colours=list(force.colours),
        general=general,
    )


def force_data(force: Force) -> dict[str, Any]:
    battalias = [{**_battalia_heading(each), "units": list(map(_entry_data, each.units))} for each in force.battalias]
    return {**_heading(force), "battalias": battalias}


def _inline(value: Any) -> str:
    flow = isinstance(value, dict | list)
    # The C dumper is much quicker, but writes an emoji as an escape.
    dumper = yaml.CSafeDumper if str(value).isascii() else yaml.SafeDumper
    text = yaml.dump(
        value if flow else [value],
        Dumper=dumper,
        default_flow_style=flow,
        allow_unicode=True,
        sort_keys=False,
        width=10_000,
    )
    return text.strip().removeprefix("- ")


def _battalia_lines(battalia: Battalia) -> Iterator[tuple[str, int | None]]:
    heading = _battalia_heading(battalia)
    for position, key in enumerate((*heading, "units")):
        text = f"{key}: {_inline(heading[key])}" if key in heading else "units:"
        origin = battalia.commander.line if key == "commander" else None
        yield (f"    {text}", origin) if position else (f"  - {text}", battalia.line)
    yield from ((f"      - {_inline(_entry_data(entry))}", entry.line) for entry in battalia.units)


def force_text(force: Force, above: str = "", below: str = "", comments: Sequence[Comment] = ()) -> str:
    """`above` and `below` become comments; `comments` are the player's own, from the file that the force came from."""
    lines = [(f"{key}: {_inline(value)}", force.lines.get(key)) for key, value in _heading(force).items()]
    lines.append(("battalias:" if force.battalias else "battalias: []", force.lines.get("battalias")))
    lines += (line for battalia in force.battalias for line in _battalia_lines(battalia))
    opening, closing = ([f"# {line}".rstrip() for line in text.splitlines()] for text in (above, below))
    return "\n".join((*opening, *with_comments(lines, comments), *([""] if closing else []), *closing, ""))
