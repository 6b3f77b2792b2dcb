"""The lists on offer, by period, each with a flag to know it by."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from ..files.events.event_file import Event
from ..files.lists.library import bundled_armies, is_path, system_ids
from ..files.lists.regiments import with_bundled
from ..model.army import Army
from ..model.colours import Colour, Regiment
from ..model.problems import UserError
from .carried import base_name
from .offered_lists import OfferedLists
from .own_lists import OwnList

# A colonel's flag is a plain cloth, and this captain's shows the regiment's device.
_TELLING_RANK = "captain-3"


class Offer(NamedTuple):
    id: str  # what the browser sends for it
    name: str
    system: str
    period: str
    colour: Colour | None
    file: str = ""  # of a player's own


def _regiments_of(kin: frozenset[str]) -> list[Regiment]:
    """Foot before horse, and those that fewest other lists share first."""
    fitting = [regiment for regiment in with_bundled(()) if not kin.isdisjoint(regiment.armies)]
    return sorted(fitting, key=lambda regiment: (regiment.shape != "ensign", len(regiment.armies)))


def _colour(regiments: Sequence[Regiment]) -> Colour | None:
    if not regiments:
        return None
    regiment = regiments[0]
    if _TELLING_RANK in regiment.ranks:
        return Colour(regiment, _TELLING_RANK)
    return Colour(regiment, regiment.ranks[-1])


@cache
def _bundled() -> tuple[Offer, ...]:
    """In the book's order, which is that of time. No list is built, which would be slow."""
    listings = sorted(
        bundled_armies(),
        key=lambda listing: (system_ids().index(listing.system), listing.page or inf),
    )
    offers = []
    shown: list[Regiment] = []
    for listing in listings:
        colour = _colour(sorted(_regiments_of(listing.kin), key=shown.count))
        if colour:
            shown.append(colour.regiment)
        offers.append(Offer(listing.id, listing.name, listing.system, listing.period, colour))
    return tuple(offers)


def _from_a_file(offer_id: str, army: Army, file: str) -> Offer:
    colour = _colour([*army.own_colours.regiments, *_regiments_of(army.kin)])
    return Offer(offer_id, army.name, army.rule_set.id, army.period, colour, base_name(file))


def _own(own: OwnList, offered: OfferedLists) -> Offer:
    try:
        army = offered.army(own.id)
    except UserError:
        # It stays on the screen to be removed, and choosing to begin with it says what is wrong.
        return Offer(own.id, own.name, own.system, "", None, base_name(own.file))
    return _from_a_file(own.id, army, own.file)


def _named_by(event: Event) -> list[Offer]:
    own = {name: army for name, army in event.allowed.items() if is_path(name)}
    # A list of the event's own takes the place of a bundled one with its id.
    admitted = {army.id for army in event.allowed.values()} - {army.id for army in own.values()}
    bundled = [offer for offer in _bundled() if offer.id in admitted]
    return bundled + [_from_a_file(name, army, name) for name, army in own.items()]


def offers(offered: OfferedLists, event: Event | None = None) -> list[Offer]:
    """Those that the event admits, if there is one. It takes no list of the player's own."""
    if event is None:
        return [*_bundled(), *(_own(own, offered) for own in offered.own_lists.values())]
    if not event.allowed:
        return list(_bundled())
    return _named_by(event)


def by_period(shown: Iterable[Offer]) -> dict[str, list[Offer]]:
    """The bundled lists' periods in order of time, and then any others."""
    periods: dict[str, list[Offer]] = {offer.period: [] for offer in _bundled()}
    for offer in shown:
        periods.setdefault(offer.period, []).append(offer)
    return {period: members for period, members in periods.items() if members}
