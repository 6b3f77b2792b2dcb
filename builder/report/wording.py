"""Phrases that the terminal, the prints and the page all use."""

from enum import StrEnum
from typing import NamedTuple

from ..model.army import Army
from ..model.commanders import Commander, Role
from ..model.limit_words import Vocabulary, demand
from ..model.limits import Cap, Limit
from ..model.names import listed, name_key
from ..model.rules import Rule, RuleSet, Weapon
from ..model.units import Option, Unit
from ..muster import Leader, Muster

UNPROVED = "The solver reached its time limit: the force is legal, but not proved to be the best."
ESTIMATED_UNITS = "Some of these units' figures are the project's estimates."
_KEY_TO_MARKS = "* marks the project's estimate, where the rules give no figure."


class Verdict(StrEnum):
    LEGAL = "Legal"
    NOT_LEGAL = "Not legal"
    LINES_UNREAD = "Not legal, lines unread"
    SCENARIO = "Scenario, not for tournaments"
    DUPLICATE = "Duplicate"  # of an entry that is legal but for its player's other list
    # Of a file that could not be mustered.
    INVALID = "Invalid"
    UNREADABLE = "Unreadable"


class Note(NamedTuple):
    subject: str
    text: str


def _star_if(estimated: bool) -> str:
    return "*" if estimated else ""


def is_marked(figure: str, rule_set: RuleSet) -> bool:
    """Whether an estimate of this kind has an asterisk. The notice speaks for the other kinds."""
    return figure not in rule_set.unmarked_estimates


def estimates_notice(rule_set: RuleSet) -> str:
    if not rule_set.unmarked_estimates:
        return _KEY_TO_MARKS
    return f"{rule_set.estimates_words} are the project's estimates, as is anything marked *."


def _mark(figure: str, estimated: bool, rule_set: RuleSet) -> str:
    return _star_if(estimated and is_marked(figure, rule_set))


def star(unit: Unit, figure: str, rule_set: RuleSet) -> str:
    """The mark of an estimate, if this figure of the unit needs one."""
    return _mark(figure, figure in unit.guesses, rule_set)


def price(unit: Unit, rule_set: RuleSet, number: int = 1) -> str:
    return str(unit.points * number) + star(unit, "points", rule_set)


def fee(commander: Commander, rule_set: RuleSet) -> str:
    return str(commander.points) + _mark("points", commander.has_estimated_points, rule_set)


def rating_figure(commander: Commander, rule_set: RuleSet) -> str:
    if commander.rating is None or commander.rolled_rating:
        return commander.rating_words
    return commander.rating_words + _mark("rating", commander.has_estimated_rating, rule_set)


def rating(commander: Commander, rule_set: RuleSet) -> str:
    """A sentence, or nothing if he has no rating."""
    if commander.rating is None and not commander.rolled_rating:
        return ""
    rating_word = rule_set.words["rating"].capitalize()
    return f"{rating_word} {rating_figure(commander, rule_set)}."


def signed(option: Option, rule_set: RuleSet) -> str:
    """An option's price, with its plus or minus."""
    points = f"{option.points:+d}" if option.points else "free"
    return points + _mark("points", option.estimated, rule_set)


def spending(muster: Muster) -> str:
    if muster.limit:
        return f"{muster.points:,} of {muster.limit:,} points"
    return f"{muster.points:,} points"


def verdict(muster: Muster) -> Verdict:
    if muster.legal:
        return Verdict.LEGAL
    if muster.force.unread:
        return Verdict.LINES_UNREAD
    if muster.errors:
        return Verdict.NOT_LEGAL
    return Verdict.SCENARIO


def own_list(army: Army) -> str:
    """The mark of a list that is not a bundled one, or nothing."""
    return f"Own list ({army.own_file}), not a bundled one" if army.own_file else ""


def posts(commander: Commander) -> str:
    """The posts that he may hold."""
    if set(commander.roles) == {Role.HORSE, Role.FOOT}:
        return "Commander"
    titles = [role if role == Role.GENERAL else f"{role} commander" for role in commander.roles]
    return listed(titles, "or").capitalize()


def title_of(leader: Leader) -> str:
    """What he is, for when his name does not say."""
    if leader.is_general:
        return "General"
    return "Commander" if leader.commander.is_persona else leader.commander.name


def distance(amount: int, rule_set: RuleSet) -> str:
    return f"{amount}{rule_set.measure}"


def reach_of(weapon: Weapon, unit: Unit, rule_set: RuleSet) -> str:
    """Nothing, if it does not shoot."""
    if not weapon.range:
        return ""
    mark = _mark("range", weapon.estimated or "range" in unit.estimated, rule_set)
    return distance(weapon.range, rule_set) + mark


def arms_of(unit: Unit, rule_set: RuleSet) -> str:
    arms = (f"{weapon.name} {reach_of(weapon, unit, rule_set)}" for weapon in unit.weapons)
    return ", ".join(arm.rstrip() for arm in arms)


def telling_rules(unit: Unit) -> list[Rule]:
    """Its special rules, less those that only repeat the name of a weapon."""
    evident = {name_key(weapon.name) for weapon in unit.weapons}
    return [rule for rule in unit.rules if name_key(rule.name) not in evident]


def rule_names(unit: Unit) -> str:
    return ", ".join(rule.name for rule in telling_rules(unit))


def about(unit: Unit, rule_set: RuleSet) -> str:
    """Its arms, then its special rules."""
    parts = (arms_of(unit, rule_set), rule_names(unit))
    return ". ".join(part for part in parts if part)


def stat_line(unit: Unit, rule_set: RuleSet) -> list[tuple[str, str]]:
    """Its move and profile, each under a short heading."""
    move = distance(unit.move, rule_set) if unit.move else "–"
    cells = [("Move", move + star(unit, "move", rule_set))]
    for stat in rule_set.stats:
        shown = stat.shown(unit.profile)
        if unit.profile[stat.id]:
            shown += star(unit, stat.id, rule_set)
        cells.append((stat.short, shown))
    return cells


def _weapons_and_rules(unit: Unit) -> list[str]:
    return [weapon.name for weapon in unit.weapons] + [rule.name for rule in unit.rules]


def _only_in(unit: Unit, other: Unit) -> list[str]:
    """The names of the unit's weapons and rules that the other does not show."""
    shared = _weapons_and_rules(other)
    return [name for name in _weapons_and_rules(unit) if name not in shared]


def effect(option: Option, unit: Unit, rule_set: RuleSet) -> str:
    """What taking the option changes, less what its name already says."""
    after = unit.taking([option])
    changes = []
    for stat in rule_set.stats:
        if after.profile[stat.id] != unit.profile[stat.id]:
            changes.append(f"{stat.short} {stat.shown(after.profile)}")
    if after.type is not unit.type:
        changes.append(after.type.name)
    for gained in _only_in(after, unit):
        if name_key(gained) != name_key(option.name):
            changes.append(gained)

    clauses = []
    if changes:
        clauses.append(", ".join(changes))
    if lost := _only_in(unit, after):
        clauses.append(f"loses {listed(lost)}")
    return "; ".join(clauses)


def _cap_words(limit: Limit) -> str:
    if limit.per:
        return f"max {limit.amount}/{limit.every} of them"
    return f"max {limit.amount}"


def caps(army: Army, unit: Unit, option: Option | None = None) -> str:
    """The plain limits on an entry or its option, short enough for a table."""
    cap = Cap(unit.id, option.id if option else None)
    words = [_cap_words(limit) for limit in army.listed_limits if limit.cap_on == cap]
    persona_id = option.needs if option else unit.needs
    if persona_id:
        words.append(f"only with {army.personae.by_id[persona_id].name}")
    return ", ".join(words)


def limit_sentence(limit: Limit, words: Vocabulary) -> str:
    sentence = f"{demand(limit, words)}{_star_if(limit.estimated)}."
    return f"Advice: {sentence}" if limit.advice else sentence


def wider_limits(army: Army, persona: str | None = None) -> list[str]:
    """The limits that `caps` leaves out: the list's own, or those of one persona."""
    sentences = (
        limit_sentence(limit, army.rule_set.words)
        for limit in army.listed_limits
        if limit.persona == persona and limit.cap_on is None
    )
    return list(dict.fromkeys(sentences))


def notes(army: Army) -> list[Note]:
    """Every doubtful reading in the list, with what it concerns."""
    found = [Note(army.name, army.note)]
    for unit in army.units:
        found.append(Note(unit.name, unit.note))
        for option in unit.options:
            found.append(Note(f"{unit.name}, {option.name}", option.note))
    for commander in (*army.commanders, *army.personae):
        found.append(Note(commander.name, commander.note))
    for limit in army.listed_limits:
        found.append(Note(demand(limit, army.rule_set.words), limit.note))
    return [note for note in found if note.text]
