"""What a force names besides its list, loaded beforehand so that mustering reads no file."""

from collections.abc import Mapping
from typing import NamedTuple

from ..model.army import Army
from ..model.colours import OwnColours, Regiment
from ..model.names import Index
from ..model.rules import RuleSet
from ..model.units import Option, Unit

SIZE = "size"  # the group of options that are sizes


class Extras(NamedTuple):
    """What a rule set lets a scenario field that no list offers."""

    rule_set: RuleSet
    units: Index[Unit]
    options: Index[Option]  # any size and any special rule, with no price


class Named(NamedTuple):
    own_colours: OwnColours
    regiments: Index[Regiment]  # at least those that the force's units name
    extras: Extras  # may be empty if the force keeps to its list
    lenders: Mapping[str, Army]  # the lists that it borrows from, by the names that it writes


def regiment_and_rank(colours: str) -> tuple[str, str]:
    """The parts of `regiment/rank`. The rank may be empty."""
    regiment, _, rank = colours.partition("/")
    return regiment.strip(), rank


def lender_and_unit(name: str) -> tuple[str, str]:
    """The parts of `army/unit`. The unit is empty if nothing is borrowed."""
    lender, _, unit = name.partition("/")
    return lender, unit
