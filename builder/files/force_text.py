"""A Force as the short YAML that a player would write."""

from collections.abc import Iterator
from typing import Any

import yaml

from ..model.force import Appointment, Battalia, Entry, Force


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _appointment_data(appointment: Appointment) -> Any:
    return appointment.word or _given(name=appointment.name, persona=appointment.persona, type=appointment.type)


def _entry_data(entry: Entry) -> Any:
    if not (entry.name or entry.colours):
        return (f"{entry.number} x " if entry.number > 1 else "") + " + ".join((entry.unit, *entry.options))
    count = entry.number if entry.number > 1 else None
    return _given(unit=entry.unit, count=count, options=list(entry.options), name=entry.name, colours=entry.colours)


def _battalia_data(battalia: Battalia) -> dict[str, Any]:
    heading = _given(
        name=battalia.name, commander=_appointment_data(battalia.commander), options=list(battalia.options)
    )
    return {**heading, "units": [_entry_data(entry) for entry in battalia.units]}


def force_data(force: Force) -> dict[str, Any]:
    heading = _given(
        name=force.name,
        player=force.player,
        army=force.army,
        points=force.points,
        general=_appointment_data(force.general),
    )
    return {**heading, "battalias": [_battalia_data(each) for each in force.battalias]}


def _inline(value: Any) -> str:
    if isinstance(value, dict | list):
        return yaml.safe_dump(value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10_000).strip()
    return yaml.safe_dump([value], allow_unicode=True, width=10_000).strip().removeprefix("- ")


def _battalia_lines(battalia: dict[str, Any]) -> Iterator[str]:
    units = battalia.pop("units")
    lines = [f"{key}: {_inline(value)}" for key, value in battalia.items()]
    lines += ["units:", *(f"  - {_inline(unit)}" for unit in units)]
    return (f"  {' ' if number else '-'} {line}" for number, line in enumerate(lines))


def force_text(force: Force, comment: str = "") -> str:
    data = force_data(force)
    battalias = data.pop("battalias")
    lines = [f"# {line}" for line in comment.splitlines()]
    lines += (f"{key}: {_inline(value)}" for key, value in data.items())
    lines.append("battalias:" if battalias else "battalias: []")
    lines += (line for battalia in battalias for line in _battalia_lines(battalia))
    return "\n".join(lines) + "\n"
