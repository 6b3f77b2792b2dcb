"""One card for a battalia's like units, with a row of boxes for each."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from ..model.colours import Colour
from ..model.tags import span_at, tag_at
from .card import Card, Row
from .card_fit import faces
from .unit_cards import named

_MOST_ROWS = 8
_SMALLEST_SIZE = 6.5  # points, to which the rows may squeeze the rules


class Member(NamedTuple):
    """A unit of a battalia."""

    card: Card  # with no name, flag or tag
    place: int
    name: str
    colour: Colour | None

    @property
    def tag(self) -> str:
        return tag_at(self.card.band.position, self.place)


def own_card(member: Member) -> Card:
    return named(member.card, member.name)._replace(colour=member.colour, tag=member.tag)


def _span(members: Sequence[Member]) -> str:
    """Nothing, unless they stand together."""
    places = range(members[0].place, members[-1].place + 1)
    if len(places) > len(members):
        return ""
    return span_at(members[0].card.band.position, places)


def _card_of_all(members: Sequence[Member]) -> Card:
    first = members[0]
    if len(members) == 1:
        return own_card(first)
    regiments = {member.colour.regiment.name if member.colour else "" for member in members}
    card = first.card._replace(tag=_span(members))
    if len(regiments) == 1:
        card = card._replace(colour=first.colour)
    if all(member.name == first.name for member in members):
        return named(card, first.name)._replace(rows=tuple(Row(member.tag) for member in members))
    return card._replace(rows=tuple(Row(member.tag, member.name) for member in members))


def _has_room_for(members: Sequence[Member]) -> bool:
    """Whether it says all that one unit's card would, in type that is still easy to read."""
    if len(members) == 1:
        return True
    card = _card_of_all(members)
    face, *continued = faces(card)
    says_all = set(card.paragraphs) <= set(face.card.paragraphs)
    return not continued and says_all and face.size >= _SMALLEST_SIZE


def _fewest_groups(members: Sequence[Member]) -> list[Sequence[Member]]:
    """Of about one size."""
    for most in range(_MOST_ROWS, 0, -1):
        size = ceil(len(members) / ceil(len(members) / most))
        groups = [members[start : start + size] for start in range(0, len(members), size)]
        if all(_has_room_for(group) for group in groups):
            break
    return groups


def shared_cards(members: Sequence[Member]) -> Iterator[Card]:
    """Units are alike if their cards say the same, but for the name, flag and tag."""
    by_likeness: dict[Card, list[Member]] = {}
    for member in members:
        by_likeness.setdefault(member.card._replace(unit=None), []).append(member)
    for alike in by_likeness.values():
        for group in _fewest_groups(alike):
            yield _card_of_all(group)
