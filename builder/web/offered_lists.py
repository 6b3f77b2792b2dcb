"""The lists and events that the page offers. No request can add a file to them."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

from ..files.disk.bundled import lists_folder
from ..files.events.event_file import Event
from ..files.lists.library import (
    army_at,
    bundled_armies,
    bundled_army,
    file_key,
    is_path,
    under_variants,
    variants,
)
from ..files.text.cross_checks import beside
from ..files.text.reader import parse
from ..model.army import Army
from ..model.problems import Problem, UserError


@lru_cache(maxsize=8)
def event_in(text: str) -> Event:
    return Event(parse(text.encode(), "The event", "event"))


@cache
def example_events() -> dict[str, str]:
    """Each one's text, by its name."""
    texts = (
        path.read_text(encoding="utf-8")
        for path in sorted(lists_folder().glob("*/examples/events/*.yaml"))
    )
    return {event_in(text).name: text for text in texts}


class OfferedLists:
    """The bundled lists, and those of the player's own that he named when he started the server."""

    def __init__(self, own_lists: Sequence[Path] = ()) -> None:
        self._own: dict[tuple[str, str | None], Army] = {}
        self.listings = [(each.system, each.id, each.name) for each in bundled_armies()]
        self.colour_files: list[Path] = []
        for path in own_lists:
            army = self._own[file_key(path.name), None] = army_at(path)
            self.listings.append((army.rule_set.id, path.name, army.name))
            self.colour_files += (beside(*each) for each in army.colour_files)
            for variant, amended in under_variants(
                partial(army_at, path), variants().by_id
            ).items():
                self._own[file_key(path.name), variant] = amended
        self.variants_of = lru_cache(maxsize=64)(self._variants_of)

    def army(self, reference: str, variant: str | None = None) -> Army:
        if not is_path(reference):
            return bundled_army(reference, variant)
        if army := self._own.get(
            (file_key(reference), variant and variants().find(variant, "a variant").id)
        ):
            return army
        raise UserError(
            Problem(
                "UNCODED",
                f"The page does not have the list {reference}. Start it with `battalia serve {reference}`.",
            )
        )

    def _variants_of(self, reference: str) -> list[tuple[str, str]]:
        covering = under_variants(partial(self.army, reference), variants().by_id)
        return [(each.id, each.name) for each in variants() if each.id in covering]

    def lists_of(self, system: str) -> list[tuple[str, str]]:
        return [(reference, name) for of, reference, name in self.listings if of == system]
