"""Each change that a click can make to a force. An edit is named as `verb/battalia/entry`, and may have a value."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from ..files.text.reader import whole_number
from ..model.army import Army
from ..model.force import Appointment, Battalia, Entry, Force
from ..model.names import Index
from ..model.problems import Problem, UserError
from ..model.units import clashes
from ..muster.appointments import appointed_by_word, is_nobody, is_the_general, means_the_general

Item = TypeVar("Item")


def _spliced(items: Sequence[Item], at: int, *new: Item) -> tuple[Item, ...]:
    return (*items[:at], *new, *items[at + 1 :])


def _shifted(items: Sequence[Item], at: int, by: int) -> tuple[Item, ...]:
    rest = list(_spliced(items, at))
    rest.insert(max(at + by, 0), items[at])
    return tuple(rest)


def _number(text: str) -> int:
    number = whole_number(text)
    if not number or number < 0:
        raise UserError(
            Problem("UNCODED", f'"{text}" will not do here. Type a whole number above zero.')
        )
    return number


def _toggled(written: Sequence[str], name: str, offered: Index[Any]) -> tuple[str, ...]:
    """Without the option if it was there; otherwise with it, in place of any that it excludes."""
    option = offered.get(name)
    rest = tuple(
        each for each in written if each != name and not (option and offered.get(each) is option)
    )
    if len(rest) < len(written):
        return rest
    rivals = [
        each
        for each in rest
        if option and (other := offered.get(each)) and clashes((other, option))
    ]
    return (*(each for each in rest if each not in rivals), name)


def _spelt_out(written: Appointment, army: Army) -> Appointment:
    """With a bare word put under the key that it stands for."""
    if is_nobody(written) or is_the_general(written):
        return Appointment(line=written.line)
    if not written.word:
        return written
    found = appointed_by_word(army, written.word)
    if not found:
        return Appointment(name=written.word, line=written.line)
    if found.is_persona:
        return Appointment(persona=found.id, line=written.line)
    return Appointment(type=found.id, line=written.line)


def _appointment(written: Appointment, army: Army, verb: str, value: str) -> Appointment:
    before = _spelt_out(written, army)
    if verb == "name-commander":
        return before._replace(name=value or None, word=None)
    if value == "the-general":
        return Appointment(word="general", line=before.line)
    if value == "no-commander":
        return Appointment(word="none", line=before.line)
    if value in army.personae.by_id:
        return Appointment(persona=value, line=before.line)
    return Appointment(
        None if before.persona else before.name, type=value or None, line=before.line
    )


def _entries(entry: Entry, army: Army, verb: str, value: str) -> tuple[Entry, ...]:
    """What takes the entry's place."""
    unit = army.units.get(entry.unit)
    changes: dict[str, Callable[[], tuple[Entry, ...]]] = {
        "remove": lambda: (),
        "copy": lambda: (entry, entry._replace(line=None)),
        "more": lambda: (entry._replace(number=entry.number + 1),),
        "fewer": lambda: (entry._replace(number=entry.number - 1),),
        "split": lambda: (
            entry._replace(number=entry.number - 1),
            entry._replace(number=1, line=None),
        ),
        "rename": lambda: (entry._replace(name=value or None),),
        "colours": lambda: (entry._replace(colours=value or None),),
        "option": lambda: (
            entry._replace(
                options=_toggled(entry.options, value, unit.options if unit else Index())
            ),
        ),
    }
    return changes[verb]()


def _with_unit(units: tuple[Entry, ...], unit: str) -> tuple[Entry, ...]:
    for at, entry in enumerate(units):
        if entry == Entry(unit, entry.number, line=entry.line):
            return _spliced(units, at, entry._replace(number=entry.number + 1))
    return (*units, Entry(unit))


def _battalia(
    battalia: Battalia, army: Army, verb: str, place: Sequence[int], value: str
) -> Battalia:
    units = battalia.units
    match verb, place:
        case "shift", [at]:
            return battalia._replace(units=_shifted(units, at, int(value)))
        case _, [at]:
            return battalia._replace(
                units=_spliced(units, at, *_entries(units[at], army, verb, value))
            )
        case "add", []:
            return battalia._replace(units=_with_unit(units, value))
        case "rename", []:
            return battalia._replace(name=value or None)
        case "option", []:
            return battalia._replace(
                options=_toggled(battalia.options, value, army.battalia_options)
            )
        case "appoint" | "name-commander", []:
            return battalia._replace(commander=_appointment(battalia.commander, army, verb, value))
    raise KeyError(verb)


def _battalias(
    battalias: tuple[Battalia, ...], army: Army, verb: str, place: Sequence[int], value: str
) -> tuple[Battalia, ...]:
    match verb, place:
        case "add", []:
            return (*battalias, Battalia())
        case "remove", [at]:
            return _spliced(battalias, at)
        case "shift", [at]:
            return _shifted(battalias, at, int(value))
        case "move", [at, entry]:
            there = battalias[int(value)]
            arrived = _spliced(
                battalias,
                int(value),
                there._replace(units=(*there.units, battalias[at].units[entry])),
            )
            return _battalias(arrived, army, "remove", place, "")
    return _spliced(
        battalias, place[0], _battalia(battalias[place[0]], army, verb, place[1:], value)
    )


def _none_blank(battalias: tuple[Battalia, ...], army: Army) -> tuple[Battalia, ...]:
    """A battalia with neither name nor units would read as an empty entry, and vanish."""
    names = (
        f"{army.rule_set.words['battalia'].capitalize()} {number}"
        for number in count(len(battalias))
    )
    unused = (name for name in names if name not in [each.name for each in battalias])
    return tuple(
        each if each.name or each.units else each._replace(name=next(unused)) for each in battalias
    )


def _unseated(force: Force, army: Army, at: int) -> tuple[Battalia, ...]:
    """A battalia's new commander inherits the old one's name, but not the general's: he would be the general."""
    battalia = force.battalias[at]
    if not means_the_general(army, battalia.commander, force.general):
        return force.battalias
    return _spliced(
        force.battalias, at, battalia._replace(commander=Appointment(line=battalia.commander.line))
    )


def edited(force: Force, army: Army, edit: str, value: str = "") -> Force:
    verb, *place = edit.split("/")
    value = value.strip()
    try:
        match verb, place:
            case "name" | "player" | "variant", []:
                return replace(force, **dict[str, Any]({verb: value or None}))
            case "points" | "break_at", []:
                return replace(force, **dict[str, Any]({verb: _number(value) if value else None}))
            case "scenario", []:
                return replace(force, scenario=not force.scenario)
            case "appoint" | "name-commander", ["general"]:
                return replace(force, general=_appointment(force.general, army, verb, value))
            case "appoint", [at]:
                force = replace(force, battalias=_unseated(force, army, int(at)))
        battalias = _battalias(force.battalias, army, verb, [int(each) for each in place], value)
    except (LookupError, ValueError):
        raise UserError(
            Problem(
                "UNCODED", "That change no longer fits the force. Reload the page, and try again."
            )
        ) from None
    return replace(force, battalias=_none_blank(battalias, army))
