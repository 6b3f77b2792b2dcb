"""The words about a commander: his post, who he is, his rating and his price."""

from typing import NamedTuple

from ..model.commanders import Commander
from ..model.force import Appointment
from .phrases import OFFICERS, Clause
from .tables import PARTICLES, Role
from .troops import detail
from .vocabulary import Vocabulary, word_keys
from .words import Term, unquoted

_RATINGS = range(5, 11)
_NAME_WORDS = (Role.UNKNOWN, Role.TITLE, Role.PERSONA)


class Officer(NamedTuple):
    appointment: Appointment
    is_general: bool = False  # by the word for that post
    leads: bool = False  # by "led by", "commander" or the like
    has_post: bool = False
    price: int | None = None
    notes: tuple[str, ...] = ()

    @property
    def who(self) -> str | None:
        return self.appointment.persona or self.appointment.name

    def with_more(self, other: "Officer") -> "Officer":
        """Him, with whatever a second mention adds."""
        values = (old or new for old, new in zip(self.appointment, other.appointment, strict=True))
        return self._replace(
            appointment=Appointment._make(values),
            price=self.price or other.price,
            is_general=self.is_general or other.is_general,
        )


def _name_in(clause: Clause, is_cased: bool) -> list[Term]:
    """The first run of words that may be a man's name."""
    name: list[Term] = []
    for term in clause.terms:
        is_word = term.role in _NAME_WORDS and (term.is_capitalised or not is_cased)
        if (
            is_word
            or term.role == Role.PERSONA
            or (name and (term.key in PARTICLES or term.role == Role.ARMY))
        ):
            name.append(term)
        elif name:
            break
    while name and name[-1].key in PARTICLES:
        name.pop()
    return name


def _persona_in(name: list[Term], vocabulary: Vocabulary) -> tuple[Commander | None, bool]:
    """The persona of that name, and whether the name is surely his."""
    found = [term for term in name if term.role == Role.PERSONA]
    if not found:
        return None, True
    spelling = vocabulary.spelling(Role.PERSONA, found[-1].key) or ""
    persona, *others = vocabulary.army.lexicon.personae.meanings(spelling)
    his_words = {key for text in (persona.name, *persona.aliases) for key in word_keys(text)}
    strange = [term for term in name if term.role == Role.UNKNOWN and term.key not in his_words]
    strange = [term for term in strange if term.key not in PARTICLES]
    # Sir Charles Lucas is not King Charles.
    after = name[name.index(found[-1]) + 1 :]
    if after and after[0] in strange:
        return None, True
    if others:
        return None, False
    return persona, not strange


def _type_in(terms: list[Term], vocabulary: Vocabulary) -> tuple[Commander | None, Term | None]:
    """The type that is named most fully. The plain word for a post names none."""
    for term in sorted(terms, key=lambda term: term.role != Role.TYPE):
        spelling = vocabulary.spelling(Role.TYPE, term.key)
        if spelling and term.role in (Role.TYPE, Role.TITLE):
            meanings = vocabulary.army.lexicon.commanders.meanings(spelling)
            if len(meanings) == 1:
                return meanings[0], term
    return None, None


def _figures(terms: list[Term], vocabulary: Vocabulary) -> tuple[int | None, int | None]:
    """His rating and his price."""
    is_rated = any(man.rating or man.rolled_rating for man in vocabulary.army.commanders)
    rating = price = None
    for term in terms:
        is_bare = term.role == Role.NUMBER
        if term.role == Role.RATING or (is_bare and is_rated and term.number in _RATINGS):
            rating = rating or term.number
        elif term.role == Role.PRICE or (is_bare and term.number >= _RATINGS.start):
            price = term.number if price is None else price
    return (rating if is_rated else None), price


def _name(clauses: list[Clause], is_cased: bool) -> list[Term]:
    names = [name for clause in clauses if (name := _name_in(clause, is_cased))]
    for name in names:
        if any(term.role == Role.PERSONA for term in name):
            return name
    full = (name for name in names if any(term.role == Role.UNKNOWN for term in name))
    return next(full, names[0] if names else [])


def officer_in(clauses: list[Clause], text: str, line: int, vocabulary: Vocabulary) -> Officer:
    terms = [term for clause in clauses for term in clause.terms]
    roles = {term.role for term in terms}
    is_cased = any(term.is_capitalised for term in terms if term.role in _NAME_WORDS)
    name = _name(clauses, is_cased)
    persona, is_sure = _persona_in(name, vocabulary)
    kind, kind_word = _type_in(terms, vocabulary)
    written = text[name[0].start : name[-1].end] if name and name != [kind_word] else None
    notes = []
    if not is_sure:
        meant = persona.name if persona else "a man of that name, not one of the list's personae"
        notes.append(f'"{written}" is taken as {meant}.')
    quoted = [unquoted(term.text) for term in terms if term.role == Role.QUOTED]
    rating, price = _figures(terms, vocabulary)
    appointment = Appointment(name=written, type=detail(terms, "type"), rating=rating, line=line)
    if persona:
        appointment = appointment._replace(name=None, persona=persona.id)
    elif kind:
        appointment = appointment._replace(type=kind.id)
    elif quoted and not name and (named := vocabulary.army.personae.get(quoted[0])):
        # As in a sheet's column of names.
        appointment, quoted = appointment._replace(persona=named.id), []
    if quoted and not appointment.name:
        appointment = appointment._replace(name=quoted[0])
    is_general = Role.GENERAL in roles or bool(kind and not kind.arms)
    leads = Role.LEADS in roles or Role.COMMANDER in roles
    has_post = bool(kind) or bool(roles & OFFICERS - {Role.PERSONA, Role.TITLE})
    return Officer(appointment, is_general, leads, has_post, price, tuple(notes))
