"""Where a sentence's heading and commander end, where its troops start, and where the next do."""

from collections.abc import Iterator
from itertools import takewhile

from ..words.phrases import COUNTS, OFFICERS, POSTS, TROOPS, Clause
from ..words.tables import MARTIAL, PARTICLES, Role
from ..words.words import Term
from .statement import WORDLESS

_MOST_BARE_COUNT = 60
_LEAST_RATING = 6
_CLAUSES_AHEAD = 5
_FEWEST_CLAUSES_TO_PART = 3
_APART = (";", "/", "|", ",", "and")
_LISTING = (",", "and", "+")
_BEFORE_TROOPS = WORDLESS | {Role.QUOTED, Role.UNITS}
_LEADERS = (Role.LEADS, Role.COMMANDER, Role.GENERAL)


def _ahead(clauses: list[Clause], index: int) -> list[Clause]:
    return clauses[index + 1 : index + 1 + _CLAUSES_AHEAD]


def _is_multiplied(clause: Clause) -> bool:
    """As in "2 x the general's bodyguard", but not "1 x General Hopton" or "2 x commanders"."""
    first = clause.terms[0]
    if first.role != Role.COUNT or not first.text.isdigit():
        return False
    if any(term.is_possessive for term in clause.terms):
        return True
    return not clause.has(*OFFICERS) and clause.has(Role.UNKNOWN, Role.QUOTED)


def _counts_something(clause: Clause) -> bool:
    """Whether it counts what may be troops, though the list has no such word."""
    if clause.has(*OFFICERS, Role.GROUP, Role.TOTAL, Role.LIMIT, Role.QUOTED):
        return _is_multiplied(clause)
    if clause.roles == {Role.COUNT} and not clause.link:
        return True
    if not clause.has(Role.UNKNOWN, Role.ARM, Role.UNITS, Role.ARMY):
        return False
    first = clause.terms[0]
    is_led = first.role == Role.NUMBER and first.number <= _MOST_BARE_COUNT
    return is_led or clause.has(Role.COUNT, Role.FIGURES)


def _is_of_whole_force(clause: Clause) -> bool:
    """As in "a mercenary battalia" or "Small Royalist force", whose options are no unit's."""
    if clause.has(Role.UNIT):
        return False
    if clause.has(Role.ARMY) and clause.terms[-1].key in ("force", "army", "list"):
        return True
    return clause.has(Role.BATTALIA_OPTION)


def _is_label(clause: Clause, later: list[Clause]) -> bool:
    """Whether its words for troops only name a battalia or regiment."""
    if clause.has(*POSTS):
        return not clause.counts_units
    if clause.is_counted:
        return False
    if clause.names_group or _is_of_whole_force(clause):
        return True
    if clause.has(Role.TITLE, Role.PERSONA) and not clause.names_regiment:
        return True
    return bool(later) and _introduces(clause, later)


def _introduces(clause: Clause, later: list[Clause]) -> bool:
    if not any(other.has(*OFFICERS) and not other.names_regiment for other in later[:2]):
        return _introduces_troops(clause, later)
    if clause.is_arm or clause.names_regiment or clause.has(Role.UNKNOWN):
        return True
    return _is_called_after_troops(clause, later[0])


def _is_called_after_troops(clause: Clause, following: Clause) -> bool:
    """As in "The Azabs - Infantry Commander" and "First Line - Prince de Conti".

    But not "Cuirassiers (commander attached)".
    """
    if clause.has(Role.PRICE, Role.NUMBER) or following.link not in ("-", ":", ",", "(", "|"):
        return False
    if any(term.role == Role.FILLER and term.key not in PARTICLES for term in following.terms):
        return False
    if following.has(Role.TYPE, Role.COMMANDER):
        return True
    if clause.terms[0].role == Role.ORDINAL and following.has(Role.TITLE, Role.PERSONA):
        return True
    return clause.terms[0].key == "the" and following.has(Role.LEADS)


def _heads_as_arm(clause: Clause, later: list[Clause]) -> bool:
    """As in "Horse: cuirassiers" and "Foot - pike, 2 shot", but not "Cavalry - gallopers"."""
    units = [other for other in later if other.has(Role.UNIT)]
    is_bare_arm = clause.is_arm and not clause.has(Role.NUMBER, Role.PRICE)
    return is_bare_arm and (units[0].link == ":" or len(units) > 1)


def _is_made_of(regiment: Clause, units: Clause) -> bool:
    """Whether the units are the regiment's own, and not the next in a list."""
    is_explained = units.link == "," and units.is_counted and not regiment.has(Role.UNIT)
    return is_explained or units.link not in _LISTING


def _is_proper_name(clause: Clause) -> bool:
    """As "The Lifeguard of Foot" is, though the list knows every word of it."""
    first, *others = clause.terms
    return first.key == "the" and len(others) > 1 and others[-1].is_capitalised


def _is_bracketed_arm(clause: Clause, units: Clause) -> bool:
    """As in "battalia 1 (horse) 3 cavalry"."""
    return clause.in_brackets and clause.is_arm and units.link == ")" and units.is_counted


def _introduces_troops(clause: Clause, later: list[Clause]) -> bool:
    """As in "Horse: 3 cavalry" and "the Tower Hamlets Regiment, a block of pike"."""
    units = next((other for other in later if other.has(Role.UNIT)), None)
    if units is None:
        return False
    if clause.names_regiment:
        return _is_made_of(clause, units)
    if units.link not in (":", "-", "="):
        return _is_bracketed_arm(clause, units)
    if units.link == ":" and _is_proper_name(clause):
        return True
    return units.is_counted or clause.has(Role.UNKNOWN) or _heads_as_arm(clause, later)


def _goes_on_with_name(label: Clause, clause: Clause) -> bool:
    """As "Bows" does in "First Battalia of Bills and Bows"."""
    return clause.link == "and" and label.has(Role.UNIT) and not clause.is_counted


def _with_count_before(clauses: list[Clause], index: int) -> int:
    """A count, price or name may stand apart before the troops, as in "2 | pike"."""
    while index and clauses[index - 1].roles <= _BEFORE_TROOPS:
        if index > 1 and not clauses[index - 1].has(Role.COUNT, Role.UNITS):
            break
        index -= 1
    return index


def _is_only_a_count(clause: Clause) -> bool:
    if not clause.roles <= COUNTS | {Role.UNITS}:
        return False
    return clause.has(Role.COUNT, Role.UNITS) or clause.terms[0].number < _LEAST_RATING


def _is_formation(clause: Clause, following: Clause) -> bool:
    """As is "Tercio (P4S4)", though "Tercio" alone heads a battalia."""
    is_word = clause.roles == {Role.GROUP} and clause.terms[0].key in MARTIAL
    return is_word and following.in_brackets and following.roles == {Role.OPTION}


def _is_strange_unit(clause: Clause, later: list[Clause]) -> bool:
    """As in "Ninjas (x2), gendarmes", where the list has no ninjas."""
    if not later or clause.has(*OFFICERS) or clause.names_regiment:
        return False
    if _is_formation(clause, later[0]):
        return True
    if clause.names_group or not clause.has(Role.UNKNOWN) or len(later) == 1:
        return False
    return _is_only_a_count(later[0]) and _is_listed_next(later[1])


def _is_listed_next(clause: Clause) -> bool:
    return clause.link in (*_LISTING, ";") and clause.has(*TROOPS)


def first_troops(clauses: list[Clause]) -> int:
    """Where the heading and commander end, and the troops start."""
    for index, clause in enumerate(clauses):
        if clause.roles.isdisjoint(TROOPS):
            if _counts_something(clause) or _is_strange_unit(clause, _ahead(clauses, index)):
                return index
        elif index and _goes_on_with_name(clauses[index - 1], clause):
            continue
        elif not _is_label(clause, _ahead(clauses, index)):
            return _with_count_before(clauses, index)
    return len(clauses)


def leader_apart(body: list[Clause]) -> tuple[list[Clause], list[Clause]]:
    """The clauses about a commander, and the rest, in such as "3 cavalry under Rupert"."""
    for index, clause in enumerate(body):
        if index and clause.has(*_LEADERS):
            end = index + 1 + first_troops(body[index + 1 :])
            return body[index:end], body[:index] + body[end:]
    return [], body


def _is_name(term: Term) -> bool:
    if term.role == Role.UNKNOWN:
        return term.text.istitle()
    return term.role in (Role.PERSONA, Role.TITLE)


def _names_leader(clause: Clause, following: Clause) -> bool:
    """As in "Astley leads ..." and "then Rupert with 3 cavalry"."""
    if [term.role for term in clause.terms] == [Role.UNKNOWN, Role.LEADS]:
        return True
    before_verb = takewhile(lambda term: term.role != Role.LEADS, clause.terms)
    if clause.is_counted or not any(map(_is_name, before_verb)):
        return False
    if clause.has(Role.LEADS):
        return True
    is_only_named = all(_is_name(term) or term.role == Role.FILLER for term in clause.terms)
    return is_only_named and following.link in ("with", ":") and following.counts_units


def _appoints_general(clause: Clause, following: Clause) -> bool:
    """As "Hopton is my general" does, whoever leads the troops that follow."""
    if not clause.has(Role.GENERAL):
        return False
    return following.link == ";" or (any(map(_is_name, clause.terms)) and following.has(Role.LEADS))


def _is_next_heading(clause: Clause, later: list[Clause]) -> bool:
    """As in "...; Horse: 3 cavalry" and "..., and Astley leads 2 pike"."""
    if _names_leader(clause, later[0]):
        return any(other.counts_units for other in later)
    if clause.is_only_a_place:
        return later[0].counts_units
    is_heading = clause.names_group or clause.is_arm or clause.names_regiment
    return is_heading and _is_label(clause, later)


def _trails(clause: Clause) -> bool:
    """As "under Rupert" does."""
    return clause.terms[0].role == Role.LEADS


def _starts_passage(passage: list[Clause], clause: Clause, later: list[Clause]) -> bool:
    if not later or clause.link not in _APART or clause.in_brackets:
        return False
    if clause.counts_units:
        # As in "3 cavalry under Rupert, and 2 pike under Astley".
        return _trails(passage[-1]) and any(map(_trails, later))
    return _is_next_heading(clause, later)


def passages(clauses: list[Clause]) -> Iterator[list[Clause]]:
    """A heading after troops starts afresh, as in "Foot: 2 pike; Horse: 3 cavalry"."""
    if len(clauses) < _FEWEST_CLAUSES_TO_PART:
        yield from filter(None, [clauses])
        return
    passage: list[Clause] = []
    is_whole = False
    for index, clause in enumerate(clauses):
        later = _ahead(clauses, index)
        if is_whole and _starts_passage(passage, clause, later):
            yield passage
            passage, is_whole = [], False
        passage.append(clause)
        if later and not is_whole:
            is_whole = clause.counts_units or _appoints_general(clause, later[0])
    if passage:
        yield passage
