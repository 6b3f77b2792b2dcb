"""A player's requests and his collection, as limits like any other."""

from collections.abc import Mapping
from dataclasses import replace

from ..files.forces.force_file import short_entry
from ..files.lists.selectors import request_selector, unit_selector
from ..model.army import Army
from ..model.limits import ANY_UNIT, Limit, Measure, Post, Purpose, Selector, Side
from ..model.names import Index, counted
from ..model.problems import Problem, Setting, UserError, Words
from ..model.spelling import entry_spelt_out
from ..model.units import Unit


def general_request(army: Army, name: str) -> Limit:
    everyone = Index((*army.personae, *army.commanders))
    general = everyone.get(name) or army.lexicon.personae.only(name)
    if not general:
        general = everyone.find(name, f"a commander of {army.name}")
    if not general.can_be_general:
        finding = f"{general.name} cannot be the general."
        remedy: Words = ("Ask for him with ", Setting("wanted"), f" {general.id}.")
        raise UserError(Problem("asked-for-no-general", finding, remedy, subject=general.id))
    says = f"You asked for {general.name} as the general"
    return Limit("general", general.selector(Post.GENERAL), Side.MIN, 1, says=says)


def battalias_request(army: Army, number: int) -> tuple[Limit, Limit]:
    """Exactly so many: a minimum and a maximum."""
    words = army.rule_set.words
    battalias = counted(number, words["battalia"], words["battalias"])
    says = f"You asked for {battalias}"
    least = Limit(
        "battalias",
        ANY_UNIT,
        Side.MIN,
        number,
        measure=Measure.BATTALIAS,
        says=says,
        purpose=Purpose.BATTALIAS_ASKED,
    )
    return least, replace(least, side=Side.MAX)


def _selector(army: Army, name: str) -> Selector:
    """Synonyms come last, so that "horse" is the arm."""
    try:
        return request_selector(army, name)
    except UserError:
        entry = entry_spelt_out(army, short_entry(name))
        if not army.units.get(entry.unit) or entry.number > 1:
            raise
    return request_selector(army, "+".join((entry.unit, *entry.options)))


def with_request(army: Army, name: str) -> Limit:
    says = ("You asked for ", Setting("wanted"), f" {name}")
    return Limit(f"with-{name}", _selector(army, name), Side.MIN, 1, says=says)


def without_request(army: Army, name: str) -> Limit:
    says = ("You asked for ", Setting("unwanted"), f" {name}")
    return Limit(f"without-{name}", _selector(army, name), Side.MAX, 0, says=says)


def collection_limits(army: Army, owned: Mapping[Unit, int], is_shared: bool) -> list[Limit]:
    """No more of any unit than the player owns."""
    limits = []
    for unit in army.units:
        number = owned.get(unit, 0)
        selector = unit_selector(unit)
        if number:
            says = f"You own {counted(number, selector.singular, selector.plural)}"
        else:
            says = f"You own no {selector.plural}"
        if is_shared:
            says += " that the other side can spare"
        limits.append(Limit(f"owned-{unit.id}", selector, Side.MAX, number, says=says))
    return limits
