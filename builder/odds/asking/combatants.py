"""Finding the units that a question about odds names."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...loading.from_files import force_or_army
from ...model.army import Army
from ...model.commanders import Commander
from ...model.problems import InvalidError, Problem, UserError
from ...model.units import Unit
from ...muster.result import Muster, MusteredBattalia
from ...muster.scenario import equipped
from ..common.questions import Combatant, Officer
from .unit_names import ForceNames, Reading, unit_in_list

MOST_SHOOTERS = 12
LONGEST_NAME = 1000

_FILE_AND_UNIT = re.compile(r"(.+?\.(?:ya?ml|json))[/:](.+)|([^/]+)/(.+)", re.IGNORECASE)


def _of_list(unit: Unit, army: Army) -> Combatant:
    commander = army.default_commander([(unit, 1)])
    return Combatant(unit.name, unit, army, commander, army.own("general"), tuple(army.units))


def in_list(army: Army) -> list[Combatant]:
    return [_of_list(unit, army) for unit in army.units]


def _commander_of(battalia: MusteredBattalia, muster: Muster) -> Commander:
    """Independent units take the general's orders."""
    commander = battalia.leader.commander
    return muster.general.commander if commander.is_nobody else commander


def in_force(muster: Muster) -> list[Combatant]:
    """One for each line of the force, named by its list entry."""
    if muster.unknown_names:
        raise InvalidError(*muster.unknown_names)
    leaders = (muster.general, *(battalia.leader for battalia in muster.battalias))
    officers = tuple(
        Officer(leader.name, leader.commander)
        for leader in leaders
        if not leader.commander.is_nobody
    )
    found = []
    for battalia in muster.battalias:
        commander, general = _commander_of(battalia, muster), muster.general.commander
        comrades = tuple(unit for unit, _ in battalia.troops)
        for line in battalia.units:
            found.append(
                Combatant(
                    line.unit.label, line.unit, muster.army, commander, general, comrades, officers
                )
            )
    return found


def distinct(subject: Muster | Army) -> list[Combatant]:
    """Each different unit once, under a name that finds it."""
    if isinstance(subject, Army):
        return in_list(subject)
    lines, names = in_force(subject), ForceNames(subject)
    return [
        lines[place]._replace(name=names.sure_name(place))
        for place in names.unlike(range(len(lines)))
    ]


def with_options(combatant: Combatant, names: Sequence[str]) -> Combatant:
    """With these options and, to see what one would do, any size or special rule."""
    unit = equipped(combatant.unit, names, combatant.army.rule_set)
    return combatant._replace(unit=unit, name=unit.label)


def _found(subject: Muster | Army, written: str) -> tuple[Combatant, Reading]:
    if len(written) > LONGEST_NAME:
        raise UserError(
            Problem(
                "UNCODED",
                f"A unit's name and options may have {LONGEST_NAME:,} characters at most. Shorten them.",
            )
        )
    if isinstance(subject, Army):
        unit, reading = unit_in_list(subject, written)
        return _of_list(unit, subject), reading
    lines = in_force(subject)
    place, reading = ForceNames(subject).find(written)
    return lines[place], reading


def combatants(reference: str, variant: str | None = None) -> list[Combatant]:
    """`ARMY/UNIT+OPTION` or `FORCE.yaml/NAME`, so many times over if it has a count."""
    parts = _FILE_AND_UNIT.fullmatch(reference.strip())
    if not parts:
        raise UserError(
            Problem(
                "UNCODED",
                f'"{reference}" names no unit. Write ARMY/UNIT+OPTION, as in ecw-royalist/pikemen+large.',
            )
        )
    source, written = (part for part in parts.groups() if part)
    counted_first = (
        None if Path(source).exists() else re.fullmatch(r"([0-9]{1,3}) ?[x×] ?(.+)", source)
    )
    subject = force_or_army(counted_first[2] if counted_first else source, variant)
    found, reading = _found(subject, written.strip())
    number = reading.number * (int(counted_first[1]) if counted_first else 1)
    if not 1 <= number <= MOST_SHOOTERS:
        raise UserError(
            Problem(
                "UNCODED", f"The count in {reference} is {number}; make it 1 to {MOST_SHOOTERS}."
            )
        )
    return [with_options(found, reading.options)] * number
