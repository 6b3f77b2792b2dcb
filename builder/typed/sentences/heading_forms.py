"""The forms that a heading takes when it has words for troops in it."""

from itertools import chain, takewhile

from ..battalias.neighbours import has_count, is_only_officer, is_set_under, is_troops
from ..words.phrases import COUNTS, POSTS, TROOPS, Clause, clauses_in
from ..words.tables import Role, keys
from ..words.words import Term
from .statements import Label, Statement

AMOUNTS = (Role.PRICE, Role.NUMBER)
_MAINLY = keys("mostly mainly chiefly largely mixed")
_OF_A_NAME = frozenset((Role.UNKNOWN, Role.PERSONA, Role.TITLE))


def is_priced_as_unit(said: Statement) -> bool:
    return any(troops.unit.points in troops.prices for troops in said.troops)


def names_only_arms(clauses: list[Clause]) -> bool:
    return all(clause.is_arm or not clause.has(*TROOPS) for clause in clauses)


def is_about_officer(clause: Clause) -> bool:
    return clause.has(*POSTS, Role.TITLE, Role.PERSONA) and not clause.names_regiment


def runs_into_troops(clauses: list[Clause]) -> bool:
    """As does "Battalia of Bills and Bows"."""
    name, *rest = clauses
    if not rest or rest[0].link != "and" or not name.has(Role.UNIT):
        return False
    return all(is_about_officer(clause) or not clause.has(Role.UNIT) for clause in rest[1:])


def gives_an_arm(clauses: list[Clause]) -> bool:
    """As does "Rupert has the horse"."""
    troops = [clause for clause in clauses if clause.has(*TROOPS)]
    if len(troops) != 1 or not troops[0].has(Role.UNIT):
        return False
    return troops[0].is_arm and troops[0].terms[0].key == "the"


def _is_plain_kind(clause: Clause) -> bool:
    if clause.is_counted or clause.has(Role.OPTION):
        return False
    return all(term.key in _MAINLY for term in clause.terms if term.role == Role.UNKNOWN)


def _is_tally(clause: Clause) -> bool:
    """As is "(5 units)"."""
    return clause.in_brackets and clause.is_counted and clause.roles <= COUNTS | {Role.UNITS}


def _is_gloss(clauses: list[Clause]) -> bool:
    if not any(clause.has(Role.UNIT) for clause in clauses):
        return bool(clauses) and all(map(_is_tally, clauses))
    is_of_arms = clauses[0].is_arm and all(clause.link == "and" for clause in clauses[1:])
    is_apart = is_of_arms or all(clause.in_brackets for clause in clauses)
    return is_apart and all(map(_is_plain_kind, clauses))


def _is_name_and_arm(name: Clause, gloss: list[Clause]) -> bool:
    """As is "Lord Wilmot (horse)"."""
    return len(gloss) == 1 and gloss[0].in_brackets and gloss[0].is_arm and not name.has(*TROOPS)


def gloss_of(said: Statement) -> list[Clause]:
    """What a heading says that its battalia is made of, as in "First Brigade (Foot)"."""
    if is_priced_as_unit(said) or any(troops.is_counted for troops in said.troops):
        return []
    name, *rest = clauses_in(said.terms)
    gloss = [clause for clause in rest if clause.has(*TROOPS, Role.UNITS)]
    is_headed = name.names_group or _is_name_and_arm(name, gloss)
    return gloss if is_headed and _is_gloss(gloss) else []


def is_arm_and_name(clauses: list[Clause]) -> bool:
    """As is "Foot: Astley"."""
    arm, *rest = clauses
    if not (rest and arm.is_arm) or rest[0].roles != {Role.UNKNOWN}:
        return False
    return all(term.is_capitalised and not term.is_plural for term in rest[0].terms)


def commander_after(clauses: list[Clause]) -> list[Clause]:
    """His name and what follows it. In "Foot (Devon) - Grenvile", Devon is no man."""
    names = [clause for clause in clauses[1:] if clause.roles <= _OF_A_NAME]
    men = [clause for clause in names if not clause.in_brackets] or names
    return clauses[clauses.index(men[0]) :] if men else []


def split_at_officer(clauses: list[Clause]) -> tuple[list[Term], list[Clause]]:
    """The heading's words and the commander's clauses. Any count leaves no heading."""
    heading = list(takewhile(lambda clause: not is_about_officer(clause), clauses))
    officer = clauses[len(heading) :]
    if any(clause.is_counted and clause.has(Role.UNIT) for clause in clauses):
        return [], officer
    terms = chain.from_iterable(clause.terms for clause in heading)
    return [term for term in terms if term.role not in AMOUNTS], officer


def is_member(said: Statement, heading: Statement) -> bool:
    """Whether it may be the first line under the heading."""
    if said.officer:
        return is_only_officer(said) and heading.label == Label.GROUP
    return is_troops(said) or bool(said.options)


def is_bare_unit(said: Statement) -> bool:
    return said.has_troops and not has_count(said)


def is_set_over(said: Statement, following: Statement) -> bool:
    """By a colon, by an indent or bullet below it, or by markup."""
    if said.line.text.endswith(":") or is_set_under(following, said):
        return True
    return said.line.is_marked and not following.line.is_marked


def is_proper_name(said: Statement) -> bool:
    """As are "The Forlorn Hope" and "Newcastle's Whitecoats"."""
    if not said.terms[-1].is_capitalised:
        return False
    return said.terms[0].key == "the" or any(term.is_possessive for term in said.terms)


def is_stressed(said: Statement) -> bool:
    return said.line.is_marked or said.line.text.endswith(":")


def make_heading(said: Statement, words: list[Term]) -> None:
    said.label = Label.ARM
    said.name = said.line.text[words[0].start : words[-1].end]
    if said.name.count("(") > said.name.count(")"):
        said.name = said.name.partition("(")[0].strip()
    said.options = [term.key for term in words if term.role == Role.BATTALIA_OPTION]
    said.troops, said.doubt, said.notes = [], None, []
