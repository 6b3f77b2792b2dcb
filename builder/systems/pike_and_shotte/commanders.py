"""What a commander brings to a unit that he joins, stands near or gives an order to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...model.commanders import BattaliaOption, Commander
from ...model.limits import Scope
from ...model.names import Index, is_called
from ...model.problems import Problem, UserError
from ...model.rules import Rule
from ...model.units import Unit
from ...odds.common.questions import Combatant

OWN = "own"  # the post of a unit's own commander
USUAL_RATING = 8
_INSPIRING_RATING = 8
_BEST_RATING = 10
_RATINGS = {str(rating): rating for rating in range(_BEST_RATING + 1)}


class Presence(NamedTuple):
    """A commander, and how he stands to the unit."""

    name: str  # or, for one who has joined it, just his rating
    leads: bool = False
    near: bool = False
    joined: bool = False


class Influence(NamedTuple):
    unit: Unit  # with what the commanders grant
    rules: tuple[Rule, ...]  # that last only while they are at hand
    adds_die: bool
    notes: tuple[str, ...]


class _Known(NamedTuple):
    """A commander, under the names that find him."""

    id: str
    name: str
    aliases: tuple[str, ...]
    commander: Commander


def named_commander(combatant: Combatant, name: str) -> Commander:
    """By his post, by what the force calls him, or by what the list does."""
    posts = {OWN: combatant.commander, "general": combatant.general}
    if name.lower() in posts:
        return posts[name.lower()]
    army = combatant.army
    listed = [
        _Known(commander.id, commander.name, commander.aliases, commander)
        for commander in (*army.personae, *army.commanders)
    ]
    officers = [
        _Known(officer.name, officer.name, (), officer.commander) for officer in combatant.officers
    ]
    known = Index((*officers, *listed))
    by_surname = {officer.commander for officer in officers if is_called(officer.name, name)}
    if len(by_surname) == 1 and not known.get(name):
        return by_surname.pop()
    return known.find(name, f"a commander of {army.name}").commander


def _without_rivals(unit: Unit, imposed: BattaliaOption, options: Index[BattaliaOption]) -> Unit:
    """A battalia has one option of a group, so its commander's tactic displaces any other."""
    if not imposed.group:
        return unit
    rivals = [
        option for option in options if option.group == imposed.group and option is not imposed
    ]
    displaced: set[Rule] = set()
    for rival in rivals:
        for grant in rival.grants:
            displaced.update(grant.option.rules)
    kept = tuple(rule for rule in unit.printed_rules if rule not in displaced)
    return replace(unit, printed_rules=kept)


def _granted(unit: Unit, combatant: Combatant, commander: Commander, leads: bool) -> Unit:
    """The unit with his gifts to the army and, if he leads its battalia, those to the battalia."""
    if any(officer.commander.id == commander.id for officer in combatant.officers):
        return unit  # the force has settled which battalia is his, and made his gifts
    grants = [grant for grant in commander.grants if leads or grant.scope == Scope.ARMY]
    if leads:
        options = combatant.army.battalia_options
        for name in commander.imposes:
            imposed = options.find(name, "a battalia option")
            unit = _without_rivals(unit, imposed, options)
            grants += imposed.grants
    return unit.taking(grant.option for grant in grants if grant.to.selects(combatant.unit))


def _rating(text: str) -> int:
    if text not in _RATINGS:
        finding = f"A commander's rating cannot be {text}."
        remedy = f"Make it 0 to {_BEST_RATING}."
        raise UserError(Problem("rating-out-of-range", finding, remedy, subject=text))
    return _RATINGS[text]


def _note(who: str, gained: list[Rule]) -> str:
    names = ", ".join(dict.fromkeys(rule.name for rule in gained))
    return f"{who} brings " + (names or "no further rule")


def _adds_die(commander: Commander) -> bool:
    """A persona has his own rules in its place."""
    return not commander.is_persona and (commander.rating or USUAL_RATING) >= _INSPIRING_RATING


def _lent(commander: Commander, presence: Presence) -> tuple[Rule, ...]:
    if presence.joined:
        return (*commander.joined, *commander.nearby)
    return commander.nearby if presence.near else ()


def influence(combatant: Combatant, present: Sequence[Presence]) -> Influence:
    unit = combatant.unit
    adds_die = False
    rules: list[Rule] = []
    notes = []
    for presence in present:
        if presence.joined and presence.name.isdecimal():
            adds_die = _rating(presence.name) >= _INSPIRING_RATING
            continue
        commander = named_commander(combatant, presence.name)
        had = {*unit.rules, *rules}
        unit = _granted(unit, combatant, commander, presence.leads)
        rules += _lent(commander, presence)
        if presence.joined and _adds_die(commander):
            adds_die = True
        if commander.is_persona:
            gained = [rule for rule in (*unit.rules, *rules) if rule not in had]
            notes.append(_note(commander.name, gained))
    return Influence(unit, tuple(rules), adds_die, tuple(notes))
