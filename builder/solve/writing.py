"""A solution's choices as the lines of a force file."""

from collections.abc import Iterable, Sequence

from ..files.forces.force_file import MOST_ALIKE
from ..model.army import Army
from ..model.commanders import Commander
from ..model.force import Appointment, Battalia, Entry, Force
from ..model.limits import Holding
from ..model.units import Unit
from ..muster import Leader, Muster, muster


def entry_for(unit: Unit, number: int) -> Entry:
    return Entry(unit.id, number, tuple(option.id for option in unit.taken))


def _can_join(entry: Entry, line: Entry) -> bool:
    if entry.line is not None or entry.name or entry.colours or line.name or line.colours:
        return False
    return line.number + entry.number <= MOST_ALIKE


def merged(entries: Iterable[tuple[Unit, Entry]]) -> tuple[Entry, ...]:
    """The entries, with each new and nameless one counted into an earlier one like it."""
    lines: list[tuple[Unit, Entry]] = []
    for unit, entry in entries:
        for at, (other, line) in enumerate(lines):
            if other is unit and _can_join(entry, line):
                lines[at] = (unit, line._replace(number=line.number + entry.number))
                break
        else:
            lines.append((unit, entry))
    return tuple(entry for _, entry in lines)


def _appointment(commander: Commander, default: Commander, before: Leader | None) -> Appointment:
    same = before and before.commander.id == commander.id
    if before and (commander.id == default.id if before.is_default else same):
        return before.appointment
    name = before.name if before and before.name != before.commander.name else None
    if commander.is_persona:
        return Appointment(persona=commander.id)
    return Appointment(name, type=None if commander.id == default.id else commander.id)


def _mentions_remain(before: Muster, battalias: Sequence[Battalia]) -> bool:
    """The general's rating or persona may be written only at the battalia that he leads."""
    mentions = {
        battalia.written.commander for battalia in before.battalias if battalia.leader.is_general
    }
    return mentions <= {battalia.commander for battalia in battalias}


def general_appointment(
    general: Commander, army: Army, before: Muster | None, battalias: Sequence[Battalia]
) -> Appointment:
    if not before:
        return _appointment(general, army.own("general"), None)
    if general.id == before.general.commander.id and _mentions_remain(before, battalias):
        return before.force.general
    if general.is_persona and general.id != before.general.commander.id:
        # One who is promoted from a battalia keeps any name that he had there.
        leaders = (battalia.leader for battalia in before.battalias)
        name = next(
            (leader.appointment.name for leader in leaders if leader.commander.id == general.id),
            None,
        )
        return Appointment(name, persona=general.id)
    return _appointment(general, army.own("general"), before.general)


def commander_appointment(
    army: Army, commander: Commander, units: Holding, before: Leader | None
) -> Appointment:
    if commander.post == "general":
        stays = before and before.is_general and before.commander.id == commander.id
        return before.appointment if before and stays else Appointment(word="general")
    return _appointment(
        commander, army.default_commander(units), None if before and before.is_general else before
    )


def proved_legal(force: Force, army: Army) -> Muster:
    """The solver's answer, judged as any player's force would be."""
    mustered = muster(force, army)
    if not mustered.legal:
        raise RuntimeError(f"The solver's force is not legal: {mustered.errors[0]}")
    return mustered
