"""An event file: the lists that it admits, and each of them under its terms."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...model.army import Army, EventTerms
from ...model.force import Force
from ...model.lexicon import among_armies
from ...model.limit_words import demand
from ...model.names import ambiguous_name, listed, name_key
from ...model.problems import InvalidError, Problem, UserError
from ..forces.force_file import army_of, heading_of
from ..lists.library import (
    bundled_armies,
    file_key,
    find_army,
    is_bundled_name,
    is_path,
    system_ids,
    under_variants,
    variant_id,
)
from ..lists.limit_tables import unlifted
from ..sources import ANYWHERE, NO_FILES, Source, as_bytes
from ..text.cross_checks import CrossChecks, as_list, blamed_on
from ..text.located import Table
from ..text.reader import parse, read
from .event_limits import check_names, event_limits
from .tournament_keys import scoring_in, sides_in


class Event:
    """Any lists of its own come from the source."""

    def __init__(self, data: Table, source: Source) -> None:
        self.data = data
        self.source = source
        self.name: str = data.get("name", Path(data.file).stem)
        self.points: int | None = data.get("points")
        self.date: str = data.get("date", "")
        self.venue: str = data.get("venue", "")
        self.about: str = data.get("about", "")
        self.send_to: str = data.get("send_to", "")
        self.rounds: int | None = data.get("rounds")
        self.scoring = scoring_in(data)
        self._lists: dict[tuple[str, str | None], Army] = {}
        self._bound_lists: dict[Army, Army] = {}
        with blamed_on(data, "variants"):
            self.variants = [variant_id(name) for name in as_list(data.get("variants"))]
        with blamed_on(data, "armies"):
            references = as_list(data.get("armies"))
            # With none named, every bundled list is admitted.
            self.allowed = {reference: self._list(reference) for reference in references}
        check_names(data, self.possible_lists())
        admitted = [army.id for army in self.allowed.values()]
        self.sides = sides_in(data, self._list_called, admitted)

    def _list(self, reference: str, variant: str | None = None) -> Army:
        key = (reference, variant)
        if key not in self._lists:
            self._lists[key] = find_army(reference, self.data.file, variant, self.source)
        return self._lists[key]

    def _references(self) -> list[str]:
        """In the order written or, if every bundled list is admitted, the usual rules' first."""
        if self.allowed:
            return list(self.allowed)
        listings = sorted(bundled_armies(), key=lambda listing: system_ids().index(listing.system))
        return [listing.id for listing in listings]

    def admitted_lists(self) -> list[Army]:
        """As they are without the event's terms."""
        return list(dict.fromkeys(map(self._list, self._references())))

    def possible_lists(self) -> Iterator[Army]:
        """The same, each followed by what the allowed variants make of it."""
        for reference in self._references():
            yield self._list(reference)
            yield from under_variants(partial(self._list, reference), self.variants).values()

    def _terms(self, refusal: Problem | None) -> EventTerms:
        return EventTerms(self.name, self.points, refusal, self.data.get("break_at"), self.send_to)

    def _refusal(self, army: Army) -> Problem | None:
        admitted = [allowed.id for allowed in self.allowed.values()]
        if admitted and army.id not in admitted:
            return Problem(
                "list-not-admitted",
                f"{self.name} admits only {listed(admitted)}, not {army.id}.",
                "Choose one of them.",
                subject=army.id,
                suggestions=tuple(admitted),
                names={known.id: known.name for known in (army, *self.allowed.values())},
            )
        if army.variant and army.variant.id not in self.variants:
            return Problem(
                "variant-not-admitted",
                f"{self.name} does not allow the variant {army.variant.name}.",
                "Do without it.",
                subject=army.variant.id,
            )
        return None

    def _bound(self, army: Army) -> Army:
        # The event's names have been checked already, so no fault is kept.
        limits = list(unlifted(army.listed_limits, [self.data], CrossChecks()))
        for limit in event_limits(self.data, army, CrossChecks()):
            says = f"{self.name}: {demand(limit, army.rule_set.words)}"
            limits.append(replace(limit, says=says))
        terms = self._terms(self._refusal(army))
        return replace(army, listed_limits=tuple(limits), event=terms)

    def binding(self, army: Army) -> Army:
        """The list with the event's limits added and its lifted ones gone."""
        if army not in self._bound_lists:
            self._bound_lists[army] = self._bound(army)
        return self._bound_lists[army]

    def reference_for(self, written: str) -> str | None:
        """The event's own file of the list that an entrant means. His copy is never read."""
        key = file_key(written)
        for reference, army in self.allowed.items():
            names = (Path(reference).stem, army.id, army.name)
            if is_path(reference) and key in map(name_key, names):
                return reference
        return None

    def _by_everyday_name(self, written: str) -> str | None:
        """The admitted list that an everyday name means. A bundled list's own name is not one."""
        if is_path(written) or is_bundled_name(written):
            return None
        references = {army: reference for reference, army in self.allowed.items()}
        fitting = among_armies(written, references)
        if len(fitting) > 1:
            names = {army.id: army.name for army in fitting}
            raise UserError(replace(ambiguous_name(written, list(names)), names=names))
        return references[fitting[0]] if fitting else None

    def _list_called(self, written: str) -> Army:
        """The list that an entrant would get by this name."""
        if reference := self.reference_for(written) or self._by_everyday_name(written):
            return self._list(reference)
        if is_path(written):
            finding = f'"{written}" is not among the event\'s armies.'
            raise UserError(
                Problem("side-not-admitted", finding, "Add it to them.", subject=written)
            )
        return self._list(written)

    def side_of(self, army: Army) -> str | None:
        return next((side for side, ids in self.sides.items() if army.id in ids), None)

    def _no_own_list(self, reference: str) -> Problem:
        return Problem(
            "own-list-not-admitted",
            f"{self.name} accepts only the lists that it names, and no list of your own.",
            "Use one of them.",
            subject=reference,
        )

    def refusing_own(self, army: Army) -> Army:
        """A player's own list, with which no force is legal in the event."""
        refusal = self._no_own_list(army.own_file or army.id)
        terms = self._terms(refusal)
        return replace(army, event=terms)

    def _unbound_army_for(self, force: Force) -> Army:
        with blamed_on(heading_of(force), "army"):
            if reference := self.reference_for(force.army) or self._by_everyday_name(force.army):
                return self._list(reference, force.variant)
        if is_path(force.army):
            problem = self._no_own_list(force.army)
            raise InvalidError(heading_of(force).placed(problem, "army"))
        bundled = army_of(force, NO_FILES)
        # A list of the event's own takes the place of a bundled one with its id.
        if reference := self.reference_for(bundled.id):
            return self._list(reference, force.variant)
        return bundled

    def army_for(self, force: Force) -> Army:
        """The force's list, under the event's terms."""
        return self.binding(self._unbound_army_for(force))


def read_event(path: Path) -> Event:
    return Event(read(path, "event"), ANYWHERE)


def event_in(text: str | bytes, name: str = "event.yaml", source: Source = NO_FILES) -> Event:
    """The text of an event file. Problems call it by the name, and its paths start from there."""
    return Event(parse(as_bytes(text), name, "event"), source)
