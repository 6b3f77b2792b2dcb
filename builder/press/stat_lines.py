"""A force's stat lines, condensed to one page. Lengths are in millimetres."""

from collections import Counter
from typing import NamedTuple

from ..model.units import Unit
from ..muster import Muster
from ..report import wording
from .fonts import BOLD, TEXT, TITLE
from .measure import MM_A_POINT, fitted, line_height, sizes, wrapped
from .settings import Settings

# The columns' widths and a row's padding are in ems, so that they shrink with the type.
NUMBER, STAT, POINTS, PADDING = 2.6, 3.7, 3, 0.45
UNIT_SHARE, MASTHEAD = 0.4, 22


class StatLines(NamedTuple):
    units: list[tuple[Unit, int]]
    command: str
    title_size: float
    size: float


def _command(muster: Muster) -> str:
    leaders = Counter(
        f"{each.name} ({muster.army.rule_set.words['rating']} {each.commander.rating_words})"
        if each.commander.rating_words != "–"
        else each.name
        for each in (
            muster.general,
            *(
                battalia.leader
                for battalia in muster.battalias
                if battalia.leader.commander.is_officer
            ),
        )
    )
    return (
        "; ".join(f"{number} × {name}" if number > 1 else name for name, number in leaders.items())
        + "."
    )


def stat_lines(muster: Muster, settings: Settings) -> StatLines:
    rule_set = muster.army.rule_set
    alike: dict[tuple[str, frozenset[str]], list[tuple[Unit, int]]] = {}
    for battalia in muster.battalias:
        for unit, number in battalia.troops:
            alike.setdefault((unit.id, unit.option_ids), []).append((unit, number))
    order = [*muster.army.units.by_id, *(unit_id for unit_id, _ in alike)]
    units = [(each[0][0], sum(number for _, number in each)) for each in alike.values()]
    units.sort(key=lambda each: (order.index(each[0].id), len(each[0].taken)))
    page_width, page_height = settings.paper.printable
    title = fitted(muster.name, TITLE, 27, page_width, 12)
    command = _command(muster)

    def height(size: float) -> float:
        em = size * MM_A_POINT
        words = page_width - em * (NUMBER + POINTS + STAT * (len(rule_set.stats) + 1))
        lines = sum(1 for _ in wrapped([(TEXT, command)], size, page_width)) + 5
        for unit, _ in units:
            cells = (
                (BOLD, unit.label, UNIT_SHARE),
                (TEXT, settings.scale.of(wording.about(unit, rule_set)), 1 - UNIT_SHARE),
            )
            lines += max(
                sum(1 for _ in wrapped([(face, text)], size, words * share - em))
                for face, text, share in cells
            )
        return lines * line_height(size) + len(units) * (PADDING * em + 0.15)

    size = next(
        (each for each in sizes(11) if height(each) <= page_height - MASTHEAD - title.height), 6
    )
    return StatLines(units, command, title.size, size)
