"""Which line names the general, settled before the lines are read in turn."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...model.army import Army
from ...model.force import Appointment
from ..ratings import set_ratings_aside
from ..sentences.officers import Officer
from ..sentences.personae import personae_called
from ..sentences.statements import Label, Statement
from ..words.tables import PARTICLES, ROLES, Role, keys
from ..words.vocabulary import Vocabulary, word_keys
from ..words.words import Term
from .draft import Draft
from .neighbours import SURE_LABELS

_PRONOUNS = keys("he she who")
_COMMANDING = keys("command commands leads")


class _Claim(NamedTuple):
    """A line that calls a man the general."""

    said: Statement
    officer: Officer

    def weakness(self) -> tuple[bool, bool]:
        return self.said.label in SURE_LABELS, self.officer.has_rank

    def demote(self) -> None:
        self.said.officer = self.officer._replace(is_general=False, leads=True)


def _above_troops(statements: list[Statement]) -> Iterator[Statement]:
    for said in statements:
        if said.troops and not said.is_chat:
            return
        yield said


def _is_patron(term: Term, said: Statement, army: Army) -> bool:
    """Whether the persona's word is part of the army's name, as in "Army of Montrose"."""
    own = set(word_keys(term.text))
    names = (word_keys(name) for name in (army.name, *army.everyday_names))
    words = set(word_keys(said.line.text))
    return any(own <= set(name) <= words for name in names)


def _names_only_patron(said: Statement, army: Army) -> bool:
    personae = [term for term in said.terms if term.role == Role.PERSONA]
    return len(personae) == 1 and not said.has(Role.ARMY) and _is_patron(personae[0], said, army)


def unseat_patrons(statements: list[Statement], titles: frozenset[int], army: Army) -> None:
    """Neither the army's name nor a motto above it ("For God and the King") appoints a man."""
    title = min(filter(None, titles), default=0)
    for said in _above_troops(statements):
        if not said.officer or said.officer.has_post:
            continue
        is_motto = said.line.number < title and said.label == Label.WORDS
        if is_motto or (said.line.number in titles and _names_only_patron(said, army)):
            said.officer, said.is_chat = None, True


def _is_of_one_arm(said: Statement) -> bool:
    """As is a "General of Horse" or a "cavalry general"."""
    terms = [term for term in said.terms if term.key not in PARTICLES]
    for first, second in pairwise(terms):
        if {ROLES.get(first.key), ROLES.get(second.key)} == {Role.GENERAL, Role.ARM}:
            return True
    return False


def _claims(statements: list[Statement]) -> Iterator[_Claim]:
    for said in statements:
        officer = said.officer
        if officer and officer.is_general and officer.who and not said.is_chat:
            yield _Claim(said, officer)


def _is_said_to_command(said: Statement) -> bool:
    """Of the whole army, as in "Tilly commands, and will try not to get shot"."""
    if any(ROLES.get(term.key) == Role.ARM for term in said.terms):
        return False
    return said.has(Role.GENERAL, Role.LEADS) or any(term.key in _COMMANDING for term in said.terms)


def _persona_to_be_general(said: Statement, vocabulary: Vocabulary) -> str | None:
    for term in said.terms:
        if term.role == Role.CHANGE:
            break
        if term.role == Role.PERSONA and not term.is_possessive:
            persona, *others = personae_called(term, vocabulary)
            if persona.can_be_general and not others:
                return persona.id
    return None


def _hints_at_general(said: Statement, titles: frozenset[int]) -> bool:
    """Talk of who commands, or a title such as "Royalists - King Charles"."""
    if not said.has(Role.PERSONA):
        return False
    if said.is_chat:
        return _is_said_to_command(said)
    return said.line.number in titles and said.has(Role.ARMY) and said.label not in SURE_LABELS


def _man_posted(said: Statement) -> str | None:
    return said.officer.who if said.officer and not said.is_chat else None


def _has_post_elsewhere(persona: str, said: Statement, posts: Counter[str | None]) -> bool:
    here = 1 if _man_posted(said) == persona else 0
    return posts[persona] > here


def _make_general(said: Statement, persona: str) -> None:
    officer = said.officer
    if officer is None or officer.who != persona:
        officer = Officer(Appointment(persona=persona, line=said.line.number))
    said.officer = officer._replace(is_general=True, has_post=True)
    said.label, said.is_chat = Label.NONE, False
    said.troops, said.doubt = [], None


def _take_hint(statements: list[Statement], titles: frozenset[int], vocabulary: Vocabulary) -> None:
    posts = Counter(map(_man_posted, statements))
    for said in _above_troops(statements):
        if (said.doubt and not said.is_chat) or not _hints_at_general(said, titles):
            continue
        persona = _persona_to_be_general(said, vocabulary)
        if persona and not _has_post_elsewhere(persona, said, posts):
            _make_general(said, persona)
            return


def _called_after_a_man(said: Statement) -> str | None:
    """Such a name as "Tercio de Tilly", if the line has one."""
    words = [term for term in said.words if term.role != Role.TITLE]
    for body, link, man in zip(words, words[1:], words[2:], strict=False):
        is_owned = link.key in PARTICLES and man.role == Role.PERSONA
        if is_owned and ROLES.get(body.key) in (Role.GROUP, Role.ARM, Role.UNITS):
            return said.line.text[said.words[0].start : man.end]
    return None


def _is_only_named(officer: Officer, army: Army) -> bool:
    """A persona who can only be the general, with no post, price or rating written."""
    persona = officer.persona_in(army)
    if persona is None or persona.arms:
        return False
    return not (officer.has_post or officer.price or officer.appointment.rating)


def _unseat_eponyms(statements: list[Statement], draft: Draft, army: Army) -> None:
    """A battalia that bears a general's name does not bring him into the force."""
    generals = {claim.officer.who for claim in _claims(statements)}
    for said in statements:
        officer = said.officer
        if not officer or said.is_chat or not _is_only_named(officer, army):
            continue
        name = _called_after_a_man(said)
        if name and officer.who not in generals:
            said.officer, said.name = None, name
            draft.note(said, f'"{name}" is taken as a name, and appoints nobody.')


def _make_him_general(said: Statement, officer: Officer) -> None:
    if said.is_chat and said.label in SURE_LABELS and not said.has(Role.CHANGE):
        # What seemed to be another man's name is only a remark.
        said.officer = Officer(Appointment(line=said.line.number), is_general=True)
        said.is_chat = False
    elif not officer.who:
        said.officer = officer._replace(is_general=True)


def _follow_pronouns(statements: list[Statement]) -> None:
    """As in "My general is Hopton and he leads the foot"."""
    for above, said in pairwise(statements):
        officer = said.officer
        if not officer or said.terms[0].key not in _PRONOUNS or not said.has(Role.LEADS):
            continue
        if not (above.officer and above.officer.is_general):
            continue
        _make_him_general(said, officer)


def choose_general(
    statements: list[Statement], titles: frozenset[int], draft: Draft, vocabulary: Vocabulary
) -> None:
    """With "C-in-C: Fairfax" anywhere, "Foot: General Skippon" only leads the foot."""
    set_ratings_aside(statements)
    _unseat_eponyms(statements, draft, vocabulary.army)
    for claim in _claims(statements):
        if _is_of_one_arm(claim.said):
            claim.demote()
    claims = list(_claims(statements))
    if not claims:
        _take_hint(statements, titles, vocabulary)
        return
    general = min(claims, key=_Claim.weakness).officer
    for claim in claims:
        if claim.officer.who == general.who:
            continue
        claim.demote()
        if not any(claim.weakness()):
            draft.note(claim.said, "Another line names the general, so this is a commander.")
    _follow_pronouns(statements)
