"""The special rules that commanders and options name, so that a print can define them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.army import Army
from ..model.commanders import Ability, BattaliaOption, Commander
from ..model.rules import Rule
from ..model.units import Option, Unit
from ..muster import Muster


class InPlay(NamedTuple):
    """Everything of a force, or of a whole list, that can name a rule."""

    army: Army
    units: list[Unit]
    commanders: list[Commander]
    battalia_options: list[BattaliaOption]


def in_play(subject: Muster | Army) -> InPlay:
    if isinstance(subject, Army):
        units = [
            *subject.units,
            *(unit.taking([option]) for unit in subject.units for option in unit.options),
        ]
        return InPlay(subject, units, list(subject.personae), list(subject.battalia_options))
    battalias = subject.battalias
    return InPlay(
        subject.army,
        [fielded.unit for battalia in battalias for fielded in battalia.units],
        [subject.general.commander, *(battalia.leader.commander for battalia in battalias)],
        [option for battalia in battalias for option in battalia.options],
    )


def _of_option(option: Option, army: Army) -> Iterator[Rule]:
    """Those that it gives, and those that it takes away."""
    yield from option.rules
    yield from (rule for rule in army.rule_set.rules if rule.id in option.removes)


def of_battalia_option(option: BattaliaOption, army: Army) -> Iterator[Rule]:
    for grant in option.grants:
        yield from _of_option(grant.option, army)


def of_commander(commander: Commander, army: Army) -> Iterator[Rule]:
    # A rule that bears his own name only restates one of his abilities for the calculator.
    yield from (
        rule for rule in (*commander.joined, *commander.nearby) if rule.name != commander.name
    )
    unlocked = (
        option for unit in army.units for option in unit.options if option.needs == commander.id
    )
    for option in (*(grant.option for grant in commander.grants), *unlocked):
        yield from _of_option(option, army)
    for battalia_option in army.battalia_options:
        if battalia_option.needs == commander.id:
            yield from of_battalia_option(battalia_option, army)


def defined(rules: Iterable[Rule], beside: Iterable[Ability] = ()) -> list[Ability]:
    """Each rule once, less any that already heads one of the paragraphs beside it."""
    headings = {paragraph.name for paragraph in beside}
    return list(
        dict.fromkeys(
            Ability(rule.name, rule.summary) for rule in rules if rule.name not in headings
        )
    )


def entries(sides: Sequence[InPlay]) -> list[Ability]:
    """For the reference sheet: the special rules by name, then the commanders' abilities and the battalia options."""
    rules, others = list[Ability](), list[Ability]()
    for army, units, commanders, battalia_options in sides:
        rules += defined(rule for unit in units for rule in unit.rules)
        for commander in commanders:
            rules += defined(of_commander(commander, army), beside=commander.abilities)
            others += [
                Ability(f"{name} ({commander.name})", summary)
                for name, summary in commander.abilities
            ]
        for option in battalia_options:
            rules += defined(of_battalia_option(option, army))
            others.append(Ability(option.name, option.summary))
    headings = {rule.name for rule in rules}
    return [
        *sorted(set(rules)),
        *dict.fromkeys(other for other in others if other.name not in headings),
    ]
