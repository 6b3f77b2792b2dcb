"""The special rules that commanders and options name, so that a print can define them."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.army import Army
from ..model.commanders import Ability, BattaliaOption, Commander
from ..model.rules import Rule, RuleSet
from ..model.units import Option, Unit
from ..muster import Muster
from . import house
from .selection import Printed, Selection, printed_of
from .settings import Scale


class InPlay(NamedTuple):
    """Everything of a force, or of a whole list, that can name a rule."""

    army: Army
    units: list[Unit]
    # Each with its own list, which an ally's is not the force's.
    commanders: list[tuple[Commander, Army]]
    battalia_options: list[tuple[BattaliaOption, Army]]
    rule_sets: list[RuleSet]  # with the house rules and weapons, in the order written


def _all_of_list(army: Army) -> InPlay:
    units = list(army.units)
    for unit in army.units:
        units += [unit.taking([option]) for option in unit.options]
    personae = [(persona, army) for persona in army.personae]
    options = [(option, army) for option in army.battalia_options]
    return InPlay(army, units, personae, options, [army.rule_set])


def of_printed(force: Printed) -> InPlay:
    muster = force.muster
    generals = [(general.commander, muster.list_of(general)) for general in force.generals]
    rule_sets = [muster.named.extras_of(army).rule_set for army in (muster.army, *muster.allies)]
    side = InPlay(muster.army, [], generals, battalia_options=[], rule_sets=rule_sets)
    for battalia in force.battalias:
        army = muster.list_of(battalia)
        side.units.extend(fielded.unit for fielded in battalia.units)
        side.commanders.append((battalia.leader.commander, muster.list_of(battalia.leader)))
        side.battalia_options.extend((option, army) for option in battalia.options)
    return side


def in_play(subject: Muster | Army, selection: Selection | None = None) -> InPlay:
    if isinstance(subject, Army):
        return _all_of_list(subject)
    return of_printed(printed_of(subject, selection))


def _of_option(option: Option, army: Army) -> Iterator[Rule]:
    """Those that it gives, and those that it takes away."""
    yield from option.rules
    yield from (rule for rule in army.rule_set.rules if rule.id in option.removes)


def of_battalia_option(option: BattaliaOption, army: Army) -> Iterator[Rule]:
    for grant in option.grants:
        yield from _of_option(grant.option, army)


def _options_unlocked_by(commander: Commander, army: Army) -> Iterator[Option]:
    for unit in army.units:
        for option in unit.options:
            if option.needs == commander.id:
                yield option


def of_commander(commander: Commander, army: Army) -> Iterator[Rule]:
    for rule in (*commander.given_rules, *commander.joined, *commander.nearby):
        if not rule.restates_ability:
            yield rule
    for grant in commander.grants:
        yield from _of_option(grant.option, army)
    for option in _options_unlocked_by(commander, army):
        yield from _of_option(option, army)
    for battalia_option in army.battalia_options:
        if battalia_option.needs == commander.id:
            yield from of_battalia_option(battalia_option, army)


def _unsaid(rules: Iterable[Rule], beside: Iterable[Ability]) -> list[Rule]:
    """Less any that already heads one of the paragraphs beside it."""
    headings = {paragraph.name for paragraph in beside}
    return [rule for rule in rules if rule.is_own or rule.name not in headings]


def defined(
    rules: Iterable[Rule], rule_set: RuleSet, scale: Scale, beside: Iterable[Ability] = ()
) -> list[Ability]:
    """Each rule once, for a card."""
    definitions = (house.definition(rule, rule_set, scale) for rule in _unsaid(rules, beside))
    return list(dict.fromkeys(definitions))


def _special_rules(side: InPlay, scale: Scale) -> Iterator[tuple[Rule, Ability]]:
    """Each with its definition."""
    held: list[tuple[Rule, Unit | None]] = []
    for unit in side.units:
        held += [(rule, unit) for rule in unit.rules]
    for commander, army in side.commanders:
        named = _unsaid(of_commander(commander, army), beside=commander.abilities)
        held += [(rule, None) for rule in named]
    for option, army in side.battalia_options:
        held += [(rule, None) for rule in of_battalia_option(option, army)]
    for rule, holder in held:
        yield rule, Ability(rule.name, house.summary(rule, side.army.rule_set, scale, holder))


def _abilities_and_options(sides: Sequence[InPlay]) -> Iterator[Ability]:
    """An option is left out where the ability that unlocks it has its name, and so describes it.

    The two may be in different forces.
    """
    commanders = [commander for side in sides for commander, _ in side.commanders]
    described = set()
    for commander in commanders:
        for name, summary in commander.abilities:
            described.add((commander.id, name))
            yield Ability(f"{name} ({commander.name})", summary)
    for side in sides:
        for option, _ in side.battalia_options:
            if (option.needs, option.name) not in described:
                yield Ability(option.name, option.summary)


def entries(sides: Sequence[InPlay], defined: Container[str] = ()) -> list[Ability]:
    """For the reference sheet: the special rules by name, then abilities and battalia options.

    `defined` has the ids of the rules that the sheet states elsewhere.
    """
    rules: set[Ability] = set()
    headings = set()
    for side in sides:
        for rule, definition in _special_rules(side, Scale.INCHES):
            if rule.is_own:
                continue
            headings.add(rule.name)
            # A unit may have its own form of a rule, which the sheet does not state.
            if rule.id not in defined or definition.summary != rule.summary:
                rules.add(definition)
    others = _abilities_and_options(sides)
    unsaid = (other for other in others if other.name not in headings)
    return [*sorted(rules), *dict.fromkeys(unsaid)]


def _as_written(found: Iterable[tuple[str, Ability]], ids: Sequence[str]) -> list[Ability]:
    """`found` has each definition with its id. One that `ids` lacks goes last."""
    places = {own_id: place for place, own_id in enumerate(dict.fromkeys(ids))}
    in_order = sorted(found, key=lambda pair: places.get(pair[0], len(places)))
    return [definition for _, definition in in_order]


def _house_rules(side: InPlay, scale: Scale) -> list[Ability]:
    found = [(rule.id, said) for rule, said in _special_rules(side, scale) if rule.is_own]
    return _as_written(found, [rule.id for rules in side.rule_sets for rule in rules.rules])


def _house_weapons(side: InPlay, scale: Scale) -> list[Ability]:
    found = [
        (weapon.id, Ability(weapon.name, house.weapon_summary(weapon, side.army.rule_set, scale)))
        for weapon in house.own_weapons(side.units)
    ]
    return _as_written(found, [weapon.id for rules in side.rule_sets for weapon in rules.weapons])


def house_entries(sides: Sequence[InPlay], scale: Scale) -> list[Ability]:
    """The players' own rules and then weapons that are in play, in the order written."""
    found: list[Ability] = []
    for side in sides:
        found += [*_house_rules(side, scale), *_house_weapons(side, scale)]
    return list(dict.fromkeys(found))
