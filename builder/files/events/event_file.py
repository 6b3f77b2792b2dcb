"""An event file, as further limits on each army list that it admits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...model.army import Army, EventTerms
from ...model.force import Force
from ...model.limit_words import demand
from ...model.limits import ANY_UNIT, SIDES, Limit, Selector
from ...model.names import listed, name_key
from ...model.problems import InvalidError, Problem, UserError
from ..forces.force_file import army_of
from ..lists.library import bundled_armies, file_key, find_army, is_path, under_variants, variants
from ..lists.limit_tables import LimitTables, request_selector, unlifted
from ..sources import ANYWHERE, NO_FILES, Source
from ..text.cross_checks import CrossChecks, as_list, blamed_on
from ..text.located import Table
from ..text.reader import parse, read
from .bans import ban_limits

_PERSONAE = Selector("named commander", "named commanders", "commander", frozenset({"named"}))


def _span(
    data: Table, key: str, count: Selector, measure: str = "units", scope: str = "army"
) -> Iterator[Limit]:
    span = data.get(key, {})
    if span.get("min", 0) > span.get("max", 1000):
        raise InvalidError(
            data.problem("UNCODED", f"The `min` of `{key}` is above its `max`. Swap them.", key=key)
        )
    return (
        Limit(f"event-{key}", count, side, span[side], measure, scope)
        for side in SIDES
        if side in span
    )


def _limits(data: Table, army: Army, checks: CrossChecks) -> list[Limit]:
    """A name that this list lacks selects nothing in it; the references say which names those were."""
    limits = [
        *_span(data, "battalias", ANY_UNIT, measure="battalias"),
        *_span(data, "units_per_battalia", ANY_UNIT, scope="battalia"),
        *_span(data, "personae", _PERSONAE),
    ]
    for arm in data.get("share", ()):
        limits += _span(data["share"], arm, request_selector(army, arm), measure="percent")
    for name in as_list(data.get("banned")):
        try:
            limits += ban_limits(army, name)
        except UserError as error:
            checks.problems.append(
                replace(data.placed(error.problems[0], "banned"), subject=name, code="unknown-name")
            )
    tables = LimitTables(
        army.units, (*army.commanders, *army.personae), army.battalia_options, army.rule_set, checks
    )
    return [*limits, *tables.limits(data.get("limits", ()))]


class Event:
    def __init__(self, data: Table, source: Source = ANYWHERE) -> None:
        self.data = data
        self.source = source
        self.name: str = data.get("name", Path(data.file).stem)
        self.points: int | None = data.get("points")
        with blamed_on(data, "variants"):
            self.variants = [
                variants().find(each, "a variant").id for each in as_list(data.get("variants"))
            ]
        self._lists: dict[tuple[str, str | None], Army] = {}
        self._armies: dict[Army, Army] = {}
        with blamed_on(data, "armies"):
            self.allowed = {
                reference: self._list(reference, None) for reference in as_list(data.get("armies"))
            }
        self._check_names()

    def _list(self, reference: str, variant: str | None) -> Army:
        if (reference, variant) not in self._lists:
            self._lists[reference, variant] = find_army(
                reference, self.data.file, variant, self.source
            )
        return self._lists[reference, variant]

    def _possible_lists(self) -> Iterator[Army]:
        for reference in self.allowed or [each.id for each in bundled_armies()]:
            yield self._list(reference, None)
            yield from under_variants(partial(self._list, reference), self.variants).values()

    def _check_names(self) -> None:
        """A name is wrong only if no list of the event has it."""
        wrong: dict[tuple[int | None, str], Problem] | None = None
        for army in self._possible_lists():
            checks = CrossChecks()
            _limits(self.data, army, checks)
            unlifted(army.listed_limits, [self.data], checks)
            here = {
                (each.line, each.subject if each.code == "unknown-name" else each.message): each
                for each in checks.problems
            }
            if wrong is not None:
                here = {
                    key: min(each, wrong[key], key=lambda one: "Did you mean" not in one.message)
                    for key, each in here.items()
                    if key in wrong
                }
            if not (wrong := here):
                return
        raise InvalidError(*(wrong or {}).values())

    def binding(self, army: Army) -> Army:
        """The list with the event's limits added and its lifted ones gone."""
        if army not in self._armies:
            words = army.rule_set.words
            own = (
                replace(each, says=f"{self.name}: {demand(each, words)}")
                for each in _limits(self.data, army, CrossChecks())
            )
            ids = listed(each.id for each in self.allowed.values())
            admitted = army.id in (each.id for each in self.allowed.values()) or not self.allowed
            refusal = (
                ""
                if admitted
                else f"{self.name} admits only {ids}, not {army.id}. Choose one of them."
            )
            if army.variant and army.variant.id not in self.variants:
                refusal = (
                    refusal
                    or f"{self.name} does not allow the variant {army.variant.id}. Do without it."
                )
            limits = (*unlifted(army.listed_limits, [self.data], CrossChecks()), *own)
            terms = EventTerms(self.name, self.points, refusal, self.data.get("break_at"))
            self._armies[army] = replace(army, listed_limits=limits, event=terms)
        return self._armies[army]

    def reference_for(self, written: str) -> str | None:
        """The event's own reference to the list that an entrant means. His copy of a file is never read."""
        key = file_key(written)
        for reference, army in self.allowed.items():
            if is_path(reference) and key in map(
                name_key, (Path(reference).stem, army.id, army.name)
            ):
                return reference
        return None

    def army_for(self, force: Force) -> Army:
        place = Table(force.file or "", force.lines.get("army", 1))
        if reference := self.reference_for(force.army):
            with blamed_on(place, "army"):
                return self.binding(self._list(reference, force.variant))
        if is_path(force.army):
            raise InvalidError(
                place.problem(
                    "UNCODED",
                    f"{self.name} accepts only the lists that it names, and no list of your own. Use one of them.",
                )
            )
        bundled = army_of(force, NO_FILES)
        # A list of the event's own takes the place of a bundled one with its id.
        reference = self.reference_for(bundled.id)
        return self.binding(self._list(reference, force.variant) if reference else bundled)


def read_event(path: Path) -> Event:
    return Event(read(path, "event"), ANYWHERE)


def event_in(text: str | bytes, name: str = "event.yaml", source: Source = NO_FILES) -> Event:
    """The text of an event file. Problems call it by the name, and its paths start from there."""
    content = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return Event(parse(content, name, "event"), source)
