"""The limits that every army list implies without stating them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .commanders import Commander
from .limits import ANY_UNIT, Limit, Selector

if TYPE_CHECKING:
    from .army import Army

ARM_SELECTORS = {
    "horse": Selector("horse unit", "horse units", names=frozenset({"horse"})),
    "foot": Selector(
        "foot unit or gun", "foot units or guns", names=frozenset({"foot", "ordnance"})
    ),
}


def commander_selector(commander: Commander) -> Selector:
    return Selector(commander.name, commander.name, "commander", frozenset({commander.id}))


def arm_limit(army: "Army", commander: Commander) -> Limit | None:
    """A commander of one arm leads a battalia that is mostly of that arm. A tie goes to the lower rating."""
    if len(commander.arms) != 1:
        return None
    arm = commander.arms[0]
    other = "foot" if arm == "horse" else "horse"
    loses_ties = (army.own(arm).rating or 0) > (army.own(other).rating or 0)
    battalia = army.rule_set.words["battalia"]
    who = commander.name if commander.is_persona else f"The {commander.name}"
    return Limit(
        f"{commander.id}-arm",
        ARM_SELECTORS[arm],
        "min",
        1,
        scope="battalia",
        per=ARM_SELECTORS[other],
        plus=int(loses_ties),
        when=commander_selector(commander)._replace(having=frozenset({"commander"})),
        says=f"{who} leads only a {battalia} with {'more' if loses_ties else 'no fewer'} {ARM_SELECTORS[arm].plural} "
        f"than {ARM_SELECTORS[other].plural}",
        remedy=f"Give him a {battalia} of {arm}, or this one another commander",
    )


def _only_with(persona: Commander, name: str, selector: Selector, scope: str = "army") -> Limit:
    return Limit(
        "-".join([*selector.names, *selector.having, "needs", persona.id]),
        commander_selector(persona),
        "min",
        1,
        scope=scope,
        when=selector,
        says=f"{name} can be fielded only {'under' if scope == 'battalia' else 'with'} {persona.name}",
        remedy=f"Take him, or do without {name}",
    )


def _unlock_limits(army: "Army") -> Iterator[Limit]:
    personae = army.personae.by_id
    for unit in army.units:
        selector = Selector(unit.name, unit.name, names=frozenset({unit.id}))
        if unit.needs:
            persona = personae[unit.needs]
            yield _only_with(
                persona, unit.name, selector, "battalia" if unit.id in persona.includes else "army"
            )
        for option in unit.options:
            if option.needs:
                yield _only_with(
                    personae[option.needs],
                    option.name,
                    selector._replace(having=frozenset({option.id})),
                )
    for choice in army.battalia_options:
        if choice.needs:
            selector = Selector(choice.name, choice.name, "battalia", frozenset({choice.id}))
            yield _only_with(personae[choice.needs], choice.name, selector)


def standing_limits(army: "Army") -> Iterator[Limit]:
    battalia = army.rule_set.words["battalia"]
    yield Limit(
        "some-units",
        ANY_UNIT,
        "min",
        1,
        says="A force needs a unit",
        remedy=f"Add a {battalia} with units in it",
    )
    yield Limit(
        "no-empty-battalia",
        ANY_UNIT,
        "min",
        1,
        scope="battalia",
        says=f"A {battalia} needs a unit",
        remedy="Give it units, or remove it",
    )
    for commander in (*army.commanders, *army.personae):
        if limit := arm_limit(army, commander):
            yield limit
    for persona in army.personae:
        yield Limit(
            f"one-{persona.id}",
            commander_selector(persona),
            "max",
            1,
            says=f"There is only one {persona.name}",
            remedy=f"Keep one; a general who also leads a {battalia} is written `commander: general` there",
        )
    yield from _unlock_limits(army)
