"""What only the whole list tells of who holds which post."""

from typing import NamedTuple

from ..model.army import Army
from ..model.force import Appointment
from .draft import Draft, Group
from .neighbours import SURE_LABELS
from .officers import Officer, the_general
from .personae import own_words, personae_called
from .statements import Label, Statement
from .tables import ROLES, Role, keys
from .vocabulary import Vocabulary, word_keys
from .words import Term

_IN_PERSON = keys("himself person personally")
_COMMANDING = keys("command commands leads")


class _Claim(NamedTuple):
    """A line that calls a man the general."""

    said: Statement
    officer: Officer

    def weakness(self) -> tuple[bool, bool]:
        return self.said.label in SURE_LABELS, self.officer.has_rank


def _demote(claim: _Claim, draft: Draft) -> None:
    claim.said.officer = claim.officer._replace(is_general=False, leads=True)
    if not any(claim.weakness()):
        draft.note(claim.said, "Another line names the general, so this is a commander.")


def names_the_general(name: str, said: Statement, general: Officer, army: Army) -> bool:
    """By a part of his name or his title, as in "led by Forth" or "under the King"."""
    persona = general.persona_in(army)
    his_names = (persona.name, *persona.aliases) if persona else (general.appointment.name or "",)
    his_words = set(word_keys(" ".join(his_names)))
    words, personal = set(word_keys(name)), set(own_words(name))
    if any(term.key in _IN_PERSON for term in said.terms):
        return personal <= his_words
    if personal:
        return words <= his_words
    is_typed = said.officer is not None and said.officer.appointment.type is not None
    return persona is not None and not is_typed and words <= his_words


def _owner_of(group: Group) -> Term | None:
    """The man in "Frundsberg's battalia", or in "Rupert's Horse" above its troops."""
    opener = group.opener
    if opener.label not in SURE_LABELS or opener.is_labelled or opener.line.is_row:
        return None
    for term in opener.terms:
        if term.role in (Role.UNIT, Role.COUNT):
            break
        if term.is_possessive and term.role in (Role.PERSONA, Role.UNKNOWN, Role.GENERAL):
            return term
    return None


def _leader_called(owner: Term, line: int, draft: Draft, vocabulary: Vocabulary) -> Officer | None:
    general = draft.general.appointment if draft.general else Appointment()
    if owner.role != Role.PERSONA:
        is_general = owner.role == Role.GENERAL or [owner.key] == own_words(general.name or "")[-1:]
        return the_general(line) if is_general else None
    persona, *others = personae_called(owner, vocabulary)
    if persona.id == general.persona:
        return the_general(line)
    in_post = {group.officer.who for group in draft.groups if group.officer}
    if others or persona.id in in_post or not persona.arms:
        return None
    return Officer(Appointment(persona=persona.id, line=line))


def _appoint_owners(draft: Draft, vocabulary: Vocabulary) -> None:
    for group in draft.groups:
        owner = None if group.officer or group.is_empty else _owner_of(group)
        if owner is None:
            continue
        group.officer = _leader_called(owner, group.opener.line.number, draft, vocabulary)
        if group.officer:
            draft.mean(group.opener, meaning_of(group.officer, vocabulary.army))


def meaning_of(leader: Officer, army: Army) -> str:
    if leader.appointment.word:
        return "Led by the general"
    return f"Commander: {leader.described(army)}"


def _promote_man_without_troops(draft: Draft, army: Army) -> None:
    """A man above the first battalia, with no troops of his own, is the general."""
    first, *others = draft.groups
    officer = first.officer
    if not (officer and others and first.is_empty) or first.is_firm or officer.appointment.word:
        return
    if officer.appointment.type or (draft.general and draft.general.who not in (None, officer.who)):
        return
    draft.general = draft.general.with_more(officer) if draft.general else officer
    first.officer = None
    draft.meanings[officer.appointment.line or 0] = [f"General: {officer.described(army)}"]


def _is_said_to_command(said: Statement) -> bool:
    if said.has(Role.GENERAL, Role.LEADS):
        return True
    return any(term.key in _COMMANDING for term in said.terms)


def _general_in_talk(said: Statement, vocabulary: Vocabulary) -> Officer | None:
    """As in "Tilly commands, and will try not to get shot"."""
    if not _is_said_to_command(said) or any(ROLES.get(term.key) == Role.ARM for term in said.terms):
        return None
    for term in said.terms:
        if term.role == Role.CHANGE:
            break
        if term.role == Role.PERSONA and not term.is_possessive:
            persona, *others = personae_called(term, vocabulary)
            if persona.can_be_general and not others:
                man = Appointment(persona=persona.id, line=said.line.number)
                return Officer(man, is_general=True, has_post=True)
    return None


def _find_general_in_talk(statements: list[Statement], vocabulary: Vocabulary) -> None:
    named = {said.officer.who for said in statements if said.officer and not said.is_chat}
    for said in statements:
        if said.troops and not said.is_chat:
            return
        officer = _general_in_talk(said, vocabulary) if said.is_chat else None
        if officer and officer.who not in named:
            said.officer, said.label, said.is_chat = officer, Label.NONE, False
            said.troops, said.doubt = [], None
            return


def choose_general(statements: list[Statement], draft: Draft, vocabulary: Vocabulary) -> None:
    """Before the lines are read in turn. With "C-in-C: Fairfax", "General Skippon" is not he."""
    claims = [
        _Claim(said, said.officer)
        for said in statements
        if said.officer and said.officer.is_general and said.officer.who and not said.is_chat
    ]
    if not claims:
        _find_general_in_talk(statements, vocabulary)
        return
    general = min(claims, key=_Claim.weakness).officer
    for claim in claims:
        if claim.officer.who != general.who:
            _demote(claim, draft)


def settle_posts(draft: Draft, vocabulary: Vocabulary) -> None:
    """After the lines have been read."""
    if draft.groups:
        _promote_man_without_troops(draft, vocabulary.army)
        _appoint_owners(draft, vocabulary)


def _is_patron(term: Term, said: Statement, army: Army) -> bool:
    """Whether the persona's word is part of the army's name, as in "Army of Montrose"."""
    own = set(word_keys(term.text))
    names = (word_keys(name) for name in (army.name, *army.everyday_names))
    words = set(word_keys(said.line.text))
    return any(own <= set(name) <= words for name in names)


def unseat_patrons(statements: list[Statement], titles: frozenset[int], army: Army) -> None:
    """A title appoints nobody by naming the army after him."""
    for said in statements:
        if said.troops and not said.is_chat:
            return
        if said.line.number not in titles or not said.officer or said.officer.has_post:
            continue
        personae = [term for term in said.terms if term.role == Role.PERSONA]
        is_named_otherwise = said.has(Role.ARMY)
        if len(personae) == 1 and not is_named_otherwise and _is_patron(personae[0], said, army):
            said.officer, said.is_chat = None, True
