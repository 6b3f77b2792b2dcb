"""A force as plain text, Markdown or CSV, for forums and spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from ..muster import Muster
from . import wording
from .order_of_battle import order_of_battle


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would take for a formula gets a leading apostrophe."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(
        [
            f"'{cell}"
            if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))
            else cell
            for cell in row
        ]
        for row in rows
    )
    return out.getvalue()


def _escaped(text: object) -> str:
    return re.sub(r"([\\`*_\[\]<>|#~&!])", r"\\\1", str(text))


def _closing(muster: Muster) -> list[str]:
    verdict = f"{wording.verdict(muster)}: {wording.spending(muster)}. {muster.break_point.words}."
    return [
        verdict,
        *([f"{wording.own_list(muster.army)}."] if muster.army.own_file else []),
        *(problem.message for problem in muster.errors),
        *([wording.ESTIMATES] if muster.army.has_estimates else []),
    ]


def as_text(muster: Muster) -> str:
    return "\n".join((order_of_battle(muster), "", *_closing(muster), ""))


def _markdown_lines(muster: Muster) -> Iterator[str]:
    rule_set, general = muster.army.rule_set, muster.general
    yield f"# {_escaped(muster.name)}\n\n{_escaped(muster.army.name)}, {_escaped(rule_set.name)}.\n"
    yield f"General: {_escaped(general.name)}, {general.commander.points} points.\n"
    for battalia in muster.battalias:
        leader = battalia.leader
        command = leader.name if leader.commander.is_nobody else f"Led by {_escaped(leader.name)}"
        yield f"## {_escaped(battalia.name)}\n\n{command}. {battalia.points} points.\n"
        headings = [
            "Unit",
            "Move",
            *(stat.short for stat in rule_set.stats),
            "Arms and rules",
            "Points",
        ]
        yield f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|"
        for each in battalia.units:
            name = f"{each.number} × {each.unit.label}{f': {each.name}' if each.name else ''}"
            stats = (value for _, value in wording.stat_line(each.unit, rule_set))
            yield f"| {' | '.join(map(_escaped, (name, *stats, wording.about(each.unit, rule_set), each.points)))} |"
        yield ""
    yield from (f"{_escaped(line)}\n" for line in _closing(muster))


def as_markdown(muster: Muster) -> str:
    return "\n".join(_markdown_lines(muster))


def _csv_rows(muster: Muster) -> Iterator[Sequence[object]]:
    """The Points column adds up to the force's total."""
    rule_set = muster.army.rule_set
    stats = ["Move", *(stat.name for stat in rule_set.stats)]
    yield [
        rule_set.words["battalia"].capitalize(),
        "Unit",
        "Name",
        "Number",
        *stats,
        "Arms and rules",
        "Points",
    ]
    for battalia in (None, *muster.battalias):
        leader, group = (battalia.leader, battalia.name) if battalia else (muster.general, "")
        if not battalia or leader.commander.is_officer:
            about = wording.rating(leader.commander, rule_set)
            yield [
                group,
                wording.title_of(leader),
                leader.name,
                1,
                *("" for _ in stats),
                about,
                leader.commander.points,
            ]
        for each in battalia.units if battalia else ():
            # A spreadsheet would turn 3-2-1 into a date.
            values = (
                value.replace("-", "–") for _, value in wording.stat_line(each.unit, rule_set)
            )
            yield [
                group,
                each.unit.label,
                each.name,
                each.number,
                *values,
                wording.about(each.unit, rule_set),
                each.points,
            ]


def as_csv(muster: Muster) -> str:
    return csv_text(_csv_rows(muster))
