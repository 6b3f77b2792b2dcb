"""The views that several parts of a print share. A view is all that its template may place."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.commanders import Ability
from ..model.names import counted
from ..model.rules import RuleSet
from ..model.units import Unit
from ..report import wording
from . import house
from .settings import Scale

TITLE_SIZE = 27

_MOST_LIBERTIES = 2
_MOST_LIBERTY_LETTERS = 60


class Part(NamedTuple):
    template: str  # the name of its .html and its .css in templates/print
    bookmark: str
    view: object
    runs_on: bool = False  # it starts beneath the part before it, if there is room


class Masthead(NamedTuple):
    rubric: str
    title: str
    subtitle: str = ""
    size: float = TITLE_SIZE


class UnitLine(NamedTuple):
    """A row of a table of units."""

    number: int
    label: str
    own_name: str
    stats: list[str]
    about: str
    points: str
    changed: tuple[int, ...] = ()  # the places of the stats that a refight has changed
    remarks: str = ""
    note: str = ""
    spans: tuple[str, ...] = ()  # of its tags, in a force


def joined(separator: str, texts: Iterable[str | None]) -> str:
    """Those texts that are not empty."""
    return separator.join(text for text in texts if text)


def subtitle_of(*texts: str | None) -> str:
    return joined(" · ", texts)


def scaled(paragraphs: Iterable[Ability], scale: Scale) -> tuple[Ability, ...]:
    return tuple(Ability(name, scale.of(summary)) for name, summary in paragraphs)


def stat_headings(rule_set: RuleSet) -> list[str]:
    return ["Move", *(stat.short for stat in rule_set.stats)]


def option_names(unit: Unit) -> list[str]:
    """Many rules that a refight adds are only counted, since they stand among its rules anyway."""
    added = [option.name for option in unit.named_options if option.is_liberty]
    if len(added) > _MOST_LIBERTIES or len("".join(added)) > _MOST_LIBERTY_LETTERS:
        of_its_list = [option.name for option in unit.named_options if not option.is_liberty]
        return [*of_its_list, counted(len(added), "added rule")]
    return [option.name for option in unit.named_options]


def label_of(unit: Unit) -> str:
    options = ", ".join(option_names(unit))
    return f"{unit.name} ({options})" if options else unit.name


def arms(unit: Unit, rule_set: RuleSet, scale: Scale, is_marked: bool = False) -> str:
    """Only the ranges are scaled, since a weapon's name may be a player's."""
    phrases = []
    for weapon in unit.weapons:
        name = house.marked(weapon) if is_marked else weapon.name
        phrases.append(joined(" ", (name, scale.of(wording.reach_of(weapon, unit, rule_set)))))
    return ", ".join(phrases)


def _about(unit: Unit, rule_set: RuleSet, scale: Scale) -> str:
    rules = ", ".join(house.marked(rule) for rule in wording.telling_rules(unit))
    return joined(". ", (arms(unit, rule_set, scale, is_marked=True), rules))


def unit_line(unit: Unit, rule_set: RuleSet, scale: Scale, number: int = 1) -> UnitLine:
    """With the price of a single unit."""
    return UnitLine(
        number=number,
        label=label_of(unit),
        own_name="",
        stats=[scale.of(value) for _, value in wording.stat_line(unit, rule_set)],
        about=_about(unit, rule_set, scale),
        points=wording.price(unit, rule_set),
    )
