"""The last look for the points limit, and advice where the lines disagree about it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..advice.stray_figures import MEASURES
from ..sentences.statements import Statement
from ..words.tables import Role, keys
from .draft import Draft
from .neighbours import is_troops
from .sums import LEAST_GAME, amounts_in, is_round, set_limit

_TENS = 10
_FIFTIES = 50
_OF_ANOTHER_GAME = keys("last-time last-year last-month last-week used-to eventually one-day")
_OF_ANOTHER_PLAYER = keys("is-bringing is-fielding is-taking he-has she-has they-have")
_NUMBERED = keys("room flat route bus number page")


class _Figure(NamedTuple):
    said: Statement
    points: int


def _figures(statements: list[Statement]) -> Iterator[_Figure]:
    """The round sums that could be the size of a game."""
    for said in statements:
        if not said.troops or said.is_chat:
            for term in amounts_in(said):
                if term.number >= LEAST_GAME and is_round(term.number, term.role):
                    yield _Figure(said, term.number)


def _sums(draft: Draft) -> set[tuple[int, int]]:
    """The totals and subtotals, each with its line."""
    sums = {(total.line, total.points[0]) for total in draft.totals}
    for group in draft.battalias:
        sums.update(group.subtotals)
        if group.officer and group.officer.price:
            sums.add((group.officer.appointment.line or 0, group.officer.price))
    return sums


def read_title_limit(draft: Draft, statements: list[Statement], titles: frozenset[int]) -> None:
    """A round sum before any unit in the title is no price of a commander or battalia there."""
    for said in statements:
        if said.line.number not in titles or not (said.officer or said.troops):
            continue
        points = _game_before_units(said)
        if points and not said.has(Role.ARMY):
            set_limit(draft, said, points)
            _disown(said, points)


def _game_before_units(said: Statement) -> int | None:
    for term in said.terms:
        if term.role in (Role.UNIT, Role.GROUP, Role.ARM):
            break
        if term.number >= LEAST_GAME and is_round(term.number, term.role):
            return term.number
    return None


def _disown(said: Statement, points: int) -> None:
    if said.subtotal == points:
        said.subtotal = None
    if said.officer and said.officer.price == points:
        said.officer = said.officer._replace(price=None)


def _take_from_general(draft: Draft) -> None:
    """In "General Hopton, 600 points", that is not his price."""
    if draft.general and draft.general.price == draft.limit:
        draft.general = draft.general._replace(price=None)


def _take_from_totals(draft: Draft, statements: list[Statement]) -> None:
    """With "620 points" in the title and a lower total at the foot, the first is the limit."""
    if len(draft.totals) <= 1:
        return
    first, *_, last = draft.totals
    points = first.points[0]
    said = next(said for said in statements if said.line.number == first.line)
    if points > last.points[0] and points % _TENS == 0 and not said.has(Role.TOTAL):
        draft.totals.remove(first)
        draft.meanings[first.line].clear()
        set_limit(draft, said, points)


def _take_from_foot(draft: Draft, statements: list[Statement]) -> None:
    """A round sum below troops that have no prices is seldom what they add up to."""
    if len(draft.totals) != 1 or any(troops.prices for troops in draft.troops):
        return
    total = draft.totals[0]
    points = total.points[0]
    on_line = [said for said in statements if said.line.number == total.line]
    if points < LEAST_GAME or points % _FIFTIES or any(said.has(Role.TOTAL) for said in on_line):
        return
    draft.totals.clear()
    draft.meanings[total.line].clear()
    set_limit(draft, on_line[0], points)
    draft.note(on_line[0], f"{points:,} is taken as the limit, and not as the total.")


def _is_unsure(said: Statement) -> bool:
    """As are "Last year we played 750 points" and "Room 200"."""
    if said.has(Role.LIMIT, Role.ARMY):
        return False
    words = [term.key for term in said.terms]
    phrases = {*words, *map("".join, pairwise(words))}
    if phrases & _OF_ANOTHER_GAME or phrases & _OF_ANOTHER_PLAYER:
        return True
    return any(
        (first.role == Role.NUMBER and second.key in MEASURES)
        or (first.key in _NUMBERED and second.role == Role.NUMBER and second.number >= LEAST_GAME)
        for first, second in pairwise(said.terms)
    )


def _note_if_unsure(draft: Draft, sources: list[Statement]) -> None:
    if sources and sources[0].line.number and all(map(_is_unsure, sources)):
        draft.note(sources[0], f"The limit is taken to be {draft.limit:,}, from this line.")


def _is_disputed(figure: _Figure, limit: int, sure: set[int]) -> bool:
    """A figure that is called the limit settles it, unless the other is called so too."""
    if figure.points == limit or is_troops(figure.said):
        return False
    if figure.said.has(Role.LIMIT) and id(figure.said) not in sure:
        return True
    return not sure


def settle_limit(draft: Draft, statements: list[Statement], aside: list[Statement]) -> None:
    sums = _sums(draft)
    figures = [
        figure
        for figure in _figures([*statements, *aside])
        if (figure.said.line.number, figure.points) not in sums
    ]
    if draft.limit is None:
        _take_from_totals(draft, statements)
    if draft.limit is None and figures:
        set_limit(draft, *figures[0])
    if draft.limit is None:
        _take_from_foot(draft, statements)
    if draft.limit is None:
        return
    _take_from_general(draft)
    _note_if_unsure(draft, [figure.said for figure in figures if figure.points == draft.limit])
    _note_dispute(draft, figures, draft.limit)


def _note_dispute(draft: Draft, figures: list[_Figure], limit: int) -> None:
    sources = (figure.said for figure in figures if figure.points == limit)
    sure = {id(said) for said in sources if said.has(Role.LIMIT)}
    for figure in figures:
        if _is_disputed(figure, limit, sure):
            said = figure.said if figure.said.line.number else figures[0].said
            draft.note(said, f"The limit is taken to be {limit:,}, not {figure.points:,}.")
            return
