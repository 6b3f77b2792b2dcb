"""The limits that every army list implies without stating them."""

from collections.abc import Iterable, Iterator, Mapping

from .arms import Arm
from .commanders import BattaliaOption, Commander, first_in_role
from .limits import Limit, Purpose, Scope, Side
from .names import Index
from .pieces import ANY_UNIT, Kind, Post, Selector
from .rules import RuleSet
from .units import Unit


def not_empty_limits(rule_set: RuleSet) -> Iterator[Limit]:
    battalia = rule_set.words["battalia"]
    yield Limit(
        "some-units",
        ANY_UNIT,
        Side.MIN,
        1,
        says="A force needs a unit",
        remedy=f"Add a {battalia} with units in it",
    )
    yield Limit(
        "no-empty-battalia",
        ANY_UNIT,
        Side.MIN,
        1,
        scope=Scope.BATTALIA,
        says=f"A {battalia} needs a unit",
        remedy="Give it units, or remove it",
    )


def _usual_rating(commanders: Index[Commander], arm: Arm) -> int:
    return first_in_role(commanders, arm).rating or 0


def arm_limit(
    commander: Commander, rule_set: RuleSet, commanders: Index[Commander]
) -> Limit | None:
    """A commander of one arm leads a battalia that is mostly of that arm.

    A tie goes to the arm whose usual man, among the list's `commanders`, has the lower rating.
    """
    if len(commander.arms) != 1:
        return None
    (arm,) = commander.arms
    (other_arm,) = rule_set.commands.keys() - {arm}
    own_troops = rule_set.commands[arm]
    other_troops = rule_set.commands[other_arm]
    loses_ties = _usual_rating(commanders, arm) > _usual_rating(commanders, other_arm)

    battalia = rule_set.words["battalia"]
    who = commander.name if commander.is_persona else f"The {commander.name}"
    more = "more" if loses_ties else "no fewer"
    majority = f"{more} {own_troops.plural} than {other_troops.plural}"
    return Limit(
        f"{commander.id}-arm",
        own_troops,
        Side.MIN,
        1,
        scope=Scope.BATTALIA,
        per=other_troops,
        plus=1 if loses_ties else 0,
        when=commander.selector(Post.COMMANDER),
        says=f"{who} leads only a {battalia} with {majority}",
        remedy=f"Give him a {battalia} of {arm}, or this one another commander",
    )


def only_one(persona: Commander, rule_set: RuleSet) -> Limit:
    battalia = rule_set.words["battalia"]
    return Limit(
        f"one-{persona.id}",
        persona.selector(),
        Side.MAX,
        1,
        says=f"There is only one {persona.name}",
        remedy=(
            f"Keep one; a general who also leads a {battalia} is written `commander: general` there"
        ),
        purpose=Purpose.ONE_PERSONA,
    )


def _only_with(
    persona: Commander, name: str, unlocked: Selector, scope: Scope = Scope.ARMY
) -> Limit:
    preposition = "under" if scope == Scope.BATTALIA else "with"
    return Limit(
        "-".join([*unlocked.names, *unlocked.having, "needs", persona.id]),
        persona.selector(),
        Side.MIN,
        1,
        scope=scope,
        when=unlocked,
        says=f"{name} can be fielded only {preposition} {persona.name}",
        remedy=f"Take him, or do without {name}",
    )


def _unit_unlock_limits(unit: Unit, personae: Mapping[str, Commander]) -> Iterator[Limit]:
    selector = Selector(unit.name, unit.name, names=frozenset({unit.id}))
    if unit.needs:
        persona = personae[unit.needs]
        scope = Scope.BATTALIA if unit.id in persona.includes else Scope.ARMY
        yield _only_with(persona, unit.name, selector, scope)
    for option in unit.options:
        if option.needs:
            with_option = selector._replace(having=frozenset({option.id}))
            yield _only_with(personae[option.needs], option.name, with_option)


def unlock_limits(
    units: Iterable[Unit],
    battalia_options: Iterable[BattaliaOption],
    personae: Mapping[str, Commander],
) -> Iterator[Limit]:
    """What a persona unlocks can be had only with him."""
    for unit in units:
        yield from _unit_unlock_limits(unit, personae)
    for option in battalia_options:
        if option.needs:
            selector = Selector(option.name, option.name, Kind.BATTALIA, frozenset({option.id}))
            yield _only_with(personae[option.needs], option.name, selector)
