"""Advice on a rating or a commander that was written, but did not reach the force."""

from collections.abc import Iterator
from itertools import pairwise

from ...model.army import Army
from ..battalias.draft import Draft
from ..sentences.officers import RATINGS, Officer, has_ratings
from ..sentences.statements import Statement
from ..words.tables import Role, keys
from ..words.verbs import is_place
from ..words.vocabulary import word_keys
from ..words.words import Term

_ROLLED = keys("rolled roll")
_COMMANDING = keys("lead leads command commands commanding charge")
_POSTS = (Role.GENERAL, Role.COMMANDER, Role.LEADS, Role.TYPE)
_NAMES = (Role.UNKNOWN, Role.PERSONA)
_AFTER_RATING = (Role.MARK, Role.JOIN, Role.FILLER)
_OF_THE_CLOCK = keys("at by from till until about around")


def officers_of(draft: Draft) -> list[Officer]:
    officers = (draft.general, *(group.officer for group in draft.battalias))
    return [officer for officer in officers if officer]


def _name_words(officer: Officer, army: Army) -> set[str]:
    persona = officer.persona_in(army)
    names = (persona.name, *persona.aliases) if persona else ()
    return set(word_keys(" ".join((*names, officer.appointment.name or ""))))


class _Ratings:
    """Those that some officers have. None stands for a man who has no rating."""

    def __init__(self, officers: list[Officer], army: Army) -> None:
        self.given = {officer.appointment.rating for officer in officers}
        self.by_word: dict[str, set[int | None]] = {}
        for officer in officers:
            for word in _name_words(officer, army):
                self.by_word.setdefault(word, set()).add(officer.appointment.rating)

    def of_men_named(self, said: Statement) -> set[int | None]:
        words = {key for term in said.words if term.role in _NAMES for key in word_keys(term.text)}
        return {rating for word in words for rating in self.by_word.get(word, ())}


class _Staff:
    """What the advice asks about the officers, worked out once for all the lines."""

    def __init__(self, draft: Draft, army: Army) -> None:
        officers = officers_of(draft)
        self.everyone = _Ratings(officers, army)
        self.men = _Ratings([man for man in officers if not man.appointment.word], army)
        self.are_all_rated = _are_all_rated(draft)
        self.ratings_by_line: dict[int | None, set[int | None]] = {}
        for officer in officers:
            man = officer.appointment
            self.ratings_by_line.setdefault(man.line, set()).add(man.rating)


def _stands_as_rating(said: Statement, place: int) -> bool:
    """As in "Wilmot (9)" and "a 9 on Astley", but not "at 9" or "9 games"."""
    terms = said.terms
    if place == 0 or terms[place - 1].key in _OF_THE_CLOCK:
        return False
    if terms[place - 1].role == Role.ARTICLE:
        return True
    return all(term.role in _AFTER_RATING for term in terms[place + 1 : place + 2])


def _ratings_in(said: Statement, is_of_men: bool) -> Iterator[int]:
    """As in "all are rated 8" and "I rolled a 9"."""
    is_of_rating = said.has(Role.RATED) or any(term.key in _ROLLED for term in said.terms)
    for place, term in enumerate(said.terms):
        is_bare = term.role == Role.NUMBER and term.number in RATINGS
        is_likely = is_of_rating or (is_of_men and _stands_as_rating(said, place))
        if term.role == Role.RATING or (is_bare and is_likely):
            yield term.number


def _is_of_several(said: Statement) -> bool:
    return any(term.is_plural for term in said.having(Role.COMMANDER))


def _rating_advice(said: Statement, staff: _Staff) -> str | None:
    named = staff.men.of_men_named(said)
    is_of_men = bool(named) or said.has(Role.GENERAL, Role.COMMANDER, Role.TYPE)
    ratings = list(_ratings_in(said, is_of_men))
    given = (named or staff.men.given) | staff.ratings_by_line.get(said.line.number, set())
    if lost := next((rating for rating in ratings if rating not in given), None):
        return f"The rating of {lost} is given to nobody."
    if ratings and _is_of_several(said) and not staff.are_all_rated:
        return f"The rating of {ratings[0]} is not given to every commander."
    return None


def _are_all_rated(draft: Draft) -> bool:
    leaders = (group.officer for group in draft.battalias)
    men = [leader.appointment if leader else None for leader in leaders]
    return all(man and (man.rating or man.persona or man.word) for man in men)


def _names_written(said: Statement) -> Iterator[Term]:
    """Capitalised words after a title or a post, or in a roll of commanders."""
    is_roll = said.terms[0].role == Role.COMMANDER and said.terms[0].is_plural
    for before, term in pairwise(said.terms):
        is_announced = is_roll or before.role in (Role.TITLE, Role.LEADS)
        if is_announced and term.role == Role.UNKNOWN and term.is_capitalised:
            yield term


def _speaks_of_command(said: Statement) -> bool:
    if said.has(Role.TITLE) and any(map(is_place, said.terms)):
        return True
    return said.has(*_POSTS) or any(term.key in _COMMANDING for term in said.terms)


def _has_found_its_man(said: Statement, staff: _Staff) -> bool:
    if _is_of_several(said):
        return False
    if not said.is_chat and said.line.number in staff.ratings_by_line:
        return True
    return bool(staff.everyone.of_men_named(said))


def _name_advice(said: Statement, staff: _Staff) -> str | None:
    names = [term for term in _names_written(said) if not term.is_possessive]
    if not (names and _speaks_of_command(said)) or _has_found_its_man(said, staff):
        return None
    known = staff.everyone.by_word.keys()
    lost = next((term for term in names if known.isdisjoint(word_keys(term.text))), None)
    return f'"{lost.text}" is not taken as a commander.' if lost else None


def _note_men_without_troops(draft: Draft, army: Army) -> None:
    """As where "Smith leads the horse", and the horse has its leader."""
    word = army.rule_set.words["battalia"]
    for group in draft.battalias:
        if group.officer and group.is_empty and not group.is_firm:
            draft.note(group.opener, f"He is taken to lead a {word} of his own, with no troops.")


def note_unappointed(statements: list[Statement], draft: Draft, army: Army) -> None:
    _note_men_without_troops(draft, army)
    is_rated = has_ratings(army)
    staff = _Staff(draft, army)
    for said in statements:
        if said.has_troops and not said.is_chat:
            continue
        advice = None
        if is_rated and said.has(Role.RATING, Role.NUMBER):
            advice = _rating_advice(said, staff)
        if not advice and said.has(Role.UNKNOWN):
            advice = _name_advice(said, staff)
        if advice:
            draft.note(said, advice)
