"""Selectors, with their words, made from the things that they select."""

from collections.abc import Iterable
from typing import NamedTuple

from ...model.arms import Arm
from ...model.army import Army
from ...model.commanders import BattaliaOption, Commander
from ...model.names import Index, Named, listed
from ...model.pieces import ANY, ANY_UNIT, NAMED, Kind, Selector
from ...model.units import Option, Unit


class Noun(NamedTuple):
    id: str
    name: str
    aliases: tuple[str, ...] = ()


ARM_NOUNS = (
    Noun(Arm.HORSE.value, "horse unit"),
    Noun(Arm.FOOT.value, "foot unit"),
    Noun(Arm.ORDNANCE.value, "artillery piece", ("artillery", "guns")),
)


def unit_noun(unit: Unit) -> Noun:
    """A gun's name can be counted as it is, unless a plural would spoil it."""
    if unit.arm == Arm.ORDNANCE and not unit.name.endswith(("s", "y")):
        name = unit.name
    else:
        name = f"{unit.name} unit"
    return Noun(unit.id, name, (unit.name, *unit.aliases))


def nouns_selector(nouns: Iterable[Noun], kind: Kind = Kind.UNIT) -> Selector:
    nouns = list(nouns)
    singular = listed((noun.name for noun in nouns), "or")
    is_proper_name = kind == Kind.COMMANDER and nouns[0].id not in (ANY, NAMED)
    plural = singular if is_proper_name else listed((f"{noun.name}s" for noun in nouns), "or")
    return Selector(singular, plural, kind, frozenset(noun.id for noun in nouns))


def unit_selector(*units: Unit) -> Selector:
    return nouns_selector(map(unit_noun, units))


def qualified(
    selector: Selector, having: Iterable[Named] = (), lacking: Iterable[Named] = ()
) -> Selector:
    """The selector, narrowed to the units with one of some options and none of others."""
    having = list(having)
    lacking = list(lacking)
    clause = ""
    if having:
        clause += " with " + listed((option.name for option in having), "or")
    if lacking:
        clause += " without " + listed((option.name for option in lacking), "or")
    return selector._replace(
        singular=selector.singular + clause,
        plural=selector.plural + clause,
        having=frozenset(option.id for option in having),
        lacking=frozenset(option.id for option in lacking),
    )


def request_selector(army: Army, name: str) -> Selector:
    """What a request or a ban means by the name.

    It may be a unit, an arm, an option, `unit+option`, a persona or a battalia option.
    """
    unit_name, _, option_name = (part.strip() for part in name.partition("+"))
    unit = army.units.get(unit_name) if option_name else None
    if unit:
        option = unit.options.find(option_name, f"an option of {unit.name}")
        return qualified(unit_selector(unit), [option])

    options = [option for unit in army.units for option in unit.options]
    choices: Index[Named] = Index(
        (*army.units, *ARM_NOUNS, *army.personae, *options, *army.battalia_options)
    )
    found = choices.find(name, f"a unit, option or persona of the {army.name} list")
    match found:
        case Unit():
            return unit_selector(found)
        case Option():
            return qualified(ANY_UNIT, [found])
        case Commander() | BattaliaOption():
            return nouns_selector([Noun(found.id, found.name)], found.kind)
    return nouns_selector([Noun(found.id, found.name)])
