"""An event's rules in plain words, for all of its lists at once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..files.events.bans import ban_names
from ..files.events.event_file import Event
from ..files.events.event_limits import further_limits, span_limits
from ..files.lists.library import variants
from ..files.lists.limit_tables import NO_ID, unlifted
from ..files.text.cross_checks import CrossChecks, as_list
from ..model.army import Army
from ..model.limit_words import demand
from ..model.limits import Limit
from ..model.names import counted, listed, name_key
from ..muster.event_terms import USUAL_BREAK_AT
from .wording import limit_sentence

TIE_BREAKS = (
    "Ties go by the sum of the points of the opponents whom a player has met, "
    "then by his scores less theirs."
)


class _Bound(NamedTuple):
    """One of the event's limits, as one list understands it."""

    army: Army
    limit: Limit

    @property
    def ids(self) -> set[tuple[int, str]]:
        """What it names that the list has, each with the place of its selector."""
        found = set()
        for place, selector in enumerate((self.limit.count, self.limit.per, self.limit.when)):
            if selector:
                ids = selector.names | selector.having | selector.lacking
                found |= {(place, name) for name in ids - {NO_ID}}
        return found


def _one_limit(bounds: Sequence[_Bound]) -> str:
    """A list that lacks some of what is named keeps to the wording of one that has more."""
    words = bounds[0].army.rule_set.words
    lists_by_sentence: dict[str, list[str]] = {}
    for bound in bounds:
        if not any(bound.ids < other.ids for other in bounds):
            sentence = limit_sentence(bound.limit, words)
            lists_by_sentence.setdefault(sentence, []).append(bound.army.name)
    usual = max(lists_by_sentence, key=lambda sentence: len(lists_by_sentence[sentence]))
    del lists_by_sentence[usual]
    exceptions = [
        f"For {listed(dict.fromkeys(names))}, read: {sentence}"
        for sentence, names in lists_by_sentence.items()
    ]
    return " ".join([usual, *exceptions])


def _bounds(event: Event, army: Army) -> list[_Bound]:
    limits = [*span_limits(event.data, army), *further_limits(event.data, army, CrossChecks())]
    return [_Bound(army, limit) for limit in limits]


def _limits(event: Event, armies: Sequence[Army]) -> Iterator[str]:
    by_list = [_bounds(event, army) for army in armies]
    for bounds in zip(*by_list, strict=True):
        yield _one_limit(bounds)


def _bans(event: Event, armies: Sequence[Army]) -> Iterator[str]:
    names: dict[str, str] = {}
    for written in as_list(event.data.get("banned")):
        for army in armies:
            for name in ban_names(army, written):
                names.setdefault(name_key(name), name)
    if names:
        yield f"Banned, however a force comes by them: {'; '.join(names.values())}."


def _lists_limits(event: Event, armies: Sequence[Army]) -> str:
    lifted = []
    for army in armies:
        kept = unlifted(army.listed_limits, [event.data], CrossChecks())
        gone = [limit for limit in army.listed_limits if limit not in kept]
        lifted += [f"“{demand(limit, army.rule_set.words)}”" for limit in gone]
    if not lifted:
        return "Every limit of your list holds."
    return f"Every limit of your list holds, except: {'; '.join(sorted(set(lifted)))}."


def _other_words(armies: Sequence[Army]) -> Iterator[str]:
    """The limits are worded for the first list's rules."""
    usual, *others = dict.fromkeys(army.rule_set.words["battalia"] for army in armies)
    if others:
        yield f"What is said of a {usual} holds for a {listed(others, 'or')}."


def _variants(event: Event) -> str:
    if not event.variants:
        return "No variant of the rules is used."
    names = [variants().by_id[variant].name for variant in event.variants]
    return f"A force may use {listed(names, 'or')}."


def _points(event: Event) -> str:
    if event.points:
        return f"A force may cost up to {event.points:,} points."
    return "The event sets no points limit."


def scoring_words(event: Event) -> str:
    win, draw, loss = event.scoring
    return (
        f"The higher score wins a game: {counted(win, 'point')} for a win, "
        f"{draw:g} for a draw and {loss:g} for a loss. A bye is a win."
    )


def break_at(event: Event) -> int:
    per_cent: int = event.data.get("break_at", USUAL_BREAK_AT)
    return per_cent


def rules_in_words(event: Event, armies: Sequence[Army]) -> list[str]:
    """`armies` are its lists, with and without its variants, and not yet under its terms."""
    limits = list(_limits(event, armies))
    if limits:
        limits += _other_words(armies)
    sentences = [
        _points(event),
        f"An army breaks at {break_at(event)}% losses, counted as its rules count them.",
        *limits,
        *_bans(event, armies),
        _lists_limits(event, armies),
        _variants(event),
    ]
    return list(dict.fromkeys(sentences))
