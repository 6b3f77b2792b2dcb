"""A sentence such as "Astley is rated 9", about a man whose post another line gives."""

from .battalias.draft import Draft, Group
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


class _Namers:
    """The places of the statements that are no talk, by the names in them."""

    def __init__(self, statements: list[Statement]) -> None:
        self.names = [_names(said) for said in statements]
        self.places = {place for place, said in enumerate(statements) if not said.is_chat}
        self.by_name: dict[str, set[int]] = {}
        for place in self.places:
            for name in self.names[place]:
                self.by_name.setdefault(name, set()).add(place)

    def has_another_like(self, place: int) -> bool:
        names = self.names[place]
        fewest = min((self.by_name[name] for name in names), key=len, default=self.places)
        return any(other != place and names <= self.names[other] for other in fewest)

    def remove(self, place: int) -> None:
        self.places.remove(place)
        for name in self.names[place]:
            self.by_name[name].remove(place)


def set_ratings_aside(statements: list[Statement]) -> None:
    """Before the lines are read in turn, so that the sentence gives him no second post."""
    rated = [place for place, said in enumerate(statements) if _man_rated(said)]
    if not rated:
        return
    namers = _Namers(statements)
    for place in rated:
        if not statements[place].is_chat and namers.has_another_like(place):
            statements[place].is_chat = True
            namers.remove(place)


def _awaits_rating(officer: Officer | None, man: Officer) -> bool:
    return officer is not None and officer.who == man.who and not officer.appointment.rating


def _unrated(draft: Draft) -> dict[str | None, list[Group]]:
    """The battalias whose commanders have no rating, by who those are."""
    unrated: dict[str | None, list[Group]] = {}
    for group in draft.battalias:
        if group.officer and not group.officer.appointment.rating:
            unrated.setdefault(group.officer.who, []).append(group)
    return unrated


def _give_rating(man: Officer, draft: Draft, led: list[Group]) -> bool:
    if draft.general and _awaits_rating(draft.general, man):
        draft.general = draft.general.with_more(man)
        return True
    group = led.pop(0) if led else None
    if group and group.officer:
        group.officer = group.officer.with_more(man)
    return group is not None


def give_ratings(statements: list[Statement], draft: Draft) -> None:
    """Once every man has his post."""
    unrated = _unrated(draft)
    for said in statements:
        man = _man_rated(said) if said.is_chat and not said.has(Role.CHAT, Role.CHANGE) else None
        if man and _give_rating(man, draft, unrated.get(man.who, [])):
            draft.mean(said, f"Rating: {man.appointment.rating}")
