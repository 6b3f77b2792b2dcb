"""A sentence such as "Astley is rated 9", about a man whose post another line gives."""

from .battalias.draft import Draft
from .sentences.officers import Officer
from .sentences.statements import Label, Statement
from .words.tables import Role, keys

_RATING_VERBS = keys("is has gets")
_NAMES = (Role.UNKNOWN, Role.PERSONA)


def _man_rated(said: Statement) -> Officer | None:
    officer = said.officer
    if officer is None or officer.has_post or not (officer.who and officer.appointment.rating):
        return None
    if said.has_troops or said.label != Label.NONE or said.terms[-1].key == "?":
        return None
    return officer if any(term.key in _RATING_VERBS for term in said.terms) else None


def _names(said: Statement) -> set[str]:
    return {term.key for term in said.words if term.role in _NAMES}


def set_ratings_aside(statements: list[Statement]) -> None:
    """Before the lines are read in turn, so that the sentence gives him no second post."""
    for said in filter(_man_rated, statements):
        others = (other for other in statements if other is not said and not other.is_chat)
        if any(_names(said) <= _names(other) for other in others):
            said.is_chat = True


def _awaits_rating(officer: Officer | None, man: Officer) -> bool:
    return officer is not None and officer.who == man.who and not officer.appointment.rating


def _give_rating(man: Officer, draft: Draft) -> bool:
    if draft.general and _awaits_rating(draft.general, man):
        draft.general = draft.general.with_more(man)
        return True
    for group in draft.battalias:
        if group.officer and _awaits_rating(group.officer, man):
            group.officer = group.officer.with_more(man)
            return True
    return False


def give_ratings(statements: list[Statement], draft: Draft) -> None:
    """Once every man has his post."""
    for said in statements:
        man = _man_rated(said) if said.is_chat and not said.has(Role.CHAT, Role.CHANGE) else None
        if man and _give_rating(man, draft):
            draft.mean(said, f"Rating: {man.appointment.rating}")
