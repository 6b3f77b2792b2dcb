"""Finding the units that a question about odds names."""

import re
from pathlib import Path

from ..files.force_file import short_entry
from ..model.army import Army
from ..model.names import Index, listed, name_key, suggestion
from ..model.problems import InvalidError, UserError
from ..model.units import Unit, clashes
from ..odds.questions import Combatant
from .from_files import force_or_army
from .result import Muster
from .scenario import beyond_the_list

MOST_SHOOTERS = 12

_FILE_AND_UNIT = re.compile(r"(.+?\.(?:ya?ml|json))[/:](.+)|([^/]+)/(.+)", re.IGNORECASE)


def equipped_with(unit: Unit, names: tuple[str, ...], army: Army) -> tuple[Unit, str]:
    """With these options and, to see what one would do, any size or special rule."""
    choices = Index((*unit.options, *beyond_the_list(army.rule_set)))
    options = [choices.find(name, f"an option of {unit.name}, or a special rule") for name in names]
    equipped = unit.taking(each for each in choices if each in options)
    for clash in clashes(equipped.taken):
        raise UserError(f"{unit.name} cannot have {listed(each.name for each in clash)} together. Keep one.")
    return equipped, "".join(f" + {each.name}" for each in options if each not in equipped.own_options)


def in_list(army: Army) -> list[Combatant]:
    return [
        Combatant(unit.name, unit, army, army.default_commander([(unit, 1)]), army.own("general"), tuple(army.units))
        for unit in army.units
    ]


def in_force(muster: Muster) -> list[Combatant]:
    """One for each line of the force, named by its list entry."""
    if muster.unknown_names:
        raise InvalidError(*muster.unknown_names)
    return [
        Combatant(
            name=each.unit.label,
            unit=each.unit,
            army=muster.army,
            commander=battalia.leader.commander,
            general=muster.general.commander,
            comrades=tuple(unit for unit, _ in battalia.troops),
        )
        for battalia in muster.battalias
        for each in battalia.units
    ]


def distinct(subject: Muster | Army) -> list[Combatant]:
    """Each different unit once. Those alike but for a commander's gift are told apart by it."""
    if isinstance(subject, Army):
        return in_list(subject)
    found = {(each.unit.id, each.unit.marks): each for each in reversed(in_force(subject))}
    gifts = (
        [option.name for option in each.unit.taken if option not in each.unit.own_options] for each in found.values()
    )
    return [
        each._replace(name=", ".join((each.name, *gift))) for each, gift in zip(found.values(), gifts, strict=True)
    ][::-1]


def _from_force(muster: Muster, name: str, options: tuple[str, ...]) -> Combatant:
    lines = [(battalia.name, each) for battalia in muster.battalias for each in battalia.units]
    listed_unit = muster.army.units.get(name)
    matches, spellings = [], {}
    for (group, line), combatant in zip(lines, in_force(muster), strict=True):
        own = [
            line.unit.id,
            line.unit.name,
            line.unit.label,
            *filter(None, [line.name, line.name and f"{line.name}/{line.unit.id}"]),
        ]
        names = {name_key(each): each for each in (*own, *(f"{group}/{each}" for each in own))}
        spellings.update(names)
        if name_key(name) in names or (listed_unit and listed_unit.id == line.unit.id):
            matches.append((f"{group}/{line.entry.name or line.unit.label}", combatant))
    if not matches:
        raise UserError(f'"{name}" is not a unit of {muster.name}. {suggestion(name, spellings)}')
    wanted = {found.id for each in options if (found := matches[0][1].unit.options.get(each))}
    matches = [each for each in matches if wanted <= each[1].unit.marks] or matches
    if len({(each.unit.id, each.unit.marks) for _, each in matches}) > 1:
        ways = listed((f'"{way}"' for way in dict(matches)), "or")
        raise UserError(f'"{name}" fits units of {muster.name} that differ. Say {ways}.')
    return matches[0][1]


def combatants(reference: str, variant: str | None = None) -> list[Combatant]:
    """`ARMY/UNIT+OPTION` or `FORCE.yaml/NAME`, so many times over if it has a count."""
    parts = _FILE_AND_UNIT.fullmatch(reference.strip())
    if not parts:
        raise UserError(f'"{reference}" names no unit. Write ARMY/UNIT+OPTION, as in ecw-royalist/pikemen+large.')
    source, written = (each for each in parts.groups() if each)
    counted_first = None if Path(source).exists() else re.fullmatch(r"([0-9]{1,3}) ?[x×] ?(.+)", source)
    subject = force_or_army(counted_first[2] if counted_first else source, variant)
    entry = short_entry(written)
    if isinstance(subject, Muster) and any(
        name_key(written) == name_key(each.name) for b in subject.battalias for each in b.units
    ):
        entry = entry._replace(unit=written, number=1, options=())  # its name starts with a number or has a +
    number = entry.number * (int(counted_first[1]) if counted_first else 1)
    if not 1 <= number <= MOST_SHOOTERS:
        raise UserError(f"The count in {reference} is {number}; make it 1 to {MOST_SHOOTERS}.")
    if isinstance(subject, Muster):
        found = _from_force(subject, entry.unit, entry.options)
    else:
        unit = subject.units.find(entry.unit, f"a unit of the {subject.name} list")
        found = next(each for each in in_list(subject) if each.unit is unit)
    unit, extras = equipped_with(found.unit, entry.options, found.army)
    return [found._replace(unit=unit, name=unit.label + extras)] * number
