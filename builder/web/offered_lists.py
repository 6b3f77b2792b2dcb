"""The lists and events that the page offers. No request can add a file to them."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from ..files.disk.bundled import lists_folder
from ..files.events.event_file import Event, event_in
from ..files.lists.library import (
    army_at,
    bundled_armies,
    bundled_army,
    file_key,
    is_path,
    under_variants,
    variants,
)
from ..model.army import Army
from ..model.problems import Problem, UserError

OWN_EVENT = "own"  # stands for the player's own event among the examples' names


class Named(NamedTuple):
    """Something to choose: what the browser sends for it, and what the player reads."""

    id: str
    name: str


def offered_or_first(wanted: str | None, choices: Sequence[Named]) -> str:
    for choice in choices:
        if choice.id == wanted:
            return choice.id
    return choices[0].id


@lru_cache(maxsize=8)
def event_from(text: str) -> Event:
    return event_in(text, "The event")


@cache
def example_events() -> dict[str, str]:
    """Each one's text, by its name."""
    paths = sorted(lists_folder().glob("*/examples/events/*.yaml"))
    texts = [path.read_text(encoding="utf-8") for path in paths]
    return {event_from(text).name: text for text in texts}


def example_event_choices() -> list[Named]:
    return [Named(name, name) for name in example_events()]


class OfferedLists:
    """The bundled lists, and those of the player's own that he named when he started the server."""

    def __init__(self, own_lists: Sequence[Path] = ()) -> None:
        self._by_system: dict[str, list[Named]] = {}
        self._own_by_file_and_variant: dict[tuple[str, str | None], Army] = {}
        for listing in bundled_armies():
            self._offer(listing.system, Named(listing.id, listing.name))
        for path in own_lists:
            self._load_own(path)
        self.variants_of = lru_cache(maxsize=64)(self._variants_of)

    def _offer(self, system: str, choice: Named) -> None:
        self._by_system.setdefault(system, []).append(choice)

    def _load_own(self, path: Path) -> None:
        army = army_at(path)
        self._offer(army.rule_set.id, Named(path.name, army.name))
        file = file_key(path.name)
        self._own_by_file_and_variant[file, None] = army
        for variant, amended in under_variants(partial(army_at, path), variants().by_id).items():
            self._own_by_file_and_variant[file, variant] = amended

    def army(self, reference: str, variant: str | None = None) -> Army:
        if not is_path(reference):
            return bundled_army(reference, variant)
        variant_id = variants().find(variant, "a variant").id if variant else None
        army = self._own_by_file_and_variant.get((file_key(reference), variant_id))
        if army is None:
            finding = f"The page does not have the list {reference}."
            remedy = f"Start it with `battalia serve {reference}`."
            raise UserError(Problem("list-not-offered", finding, remedy, subject=reference))
        return army

    def _variants_of(self, reference: str) -> list[Named]:
        covering = under_variants(partial(self.army, reference), variants().by_id)
        return [Named(variant.id, variant.name) for variant in variants() if variant.id in covering]

    def lists_of(self, system: str) -> Sequence[Named]:
        return self._by_system.get(system, ())
