"""A force as plain text, Markdown or CSV, for forums and spreadsheets."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from ..model.problems import PLAIN, Voice
from ..model.rules import RuleSet
from ..muster import Fielded, Leader, Muster, MusteredBattalia
from . import wording
from .order_of_battle import order_of_battle

_FORMULA_SIGNS = ("=", "+", "-", "@")
_MARKDOWN_SIGN = r"([\\`*_\[\]<>|#~&!])"


def _not_a_formula(cell: object) -> object:
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{cell}"
    return cell


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would take for a formula gets a leading apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        writer.writerow([_not_a_formula(cell) for cell in row])
    return text.getvalue()


def _closing(muster: Muster, voice: Voice) -> list[str]:
    lines = [f"{wording.verdict(muster)}: {wording.spending(muster)}. {muster.break_point.words}."]
    if muster.army.own_file:
        lines.append(f"{wording.own_list(muster.army)}.")
    lines += [voice.message(problem) for problem in muster.errors]
    if muster.army.has_estimates:
        lines.append(wording.ESTIMATES)
    return lines


def as_text(muster: Muster, voice: Voice = PLAIN) -> str:
    return "\n".join([order_of_battle(muster), "", *_closing(muster, voice), ""])


def _escaped(text: object) -> str:
    return re.sub(_MARKDOWN_SIGN, r"\\\1", str(text))


def _markdown_row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def _markdown_unit(fielded: Fielded, rule_set: RuleSet) -> str:
    name = f"{fielded.number} × {fielded.unit.label}"
    if fielded.name:
        name += f": {fielded.name}"
    stats = [value for _, value in wording.stat_line(fielded.unit, rule_set)]
    cells = [name, *stats, wording.about(fielded.unit, rule_set), fielded.points]
    return _markdown_row(_escaped(cell) for cell in cells)


def _markdown_battalia(battalia: MusteredBattalia, rule_set: RuleSet) -> str:
    leader = battalia.leader
    command = leader.name if leader.commander.is_nobody else f"Led by {_escaped(leader.name)}"
    stats = [stat.short for stat in rule_set.stats]
    headings = ["Unit", "Move", *stats, "Arms and rules", "Points"]
    lines = [
        f"## {_escaped(battalia.name)}",
        "",
        f"{command}. {battalia.points} points.",
        "",
        _markdown_row(headings),
        "|---" * len(headings) + "|",
        *(_markdown_unit(fielded, rule_set) for fielded in battalia.units),
    ]
    return "\n".join(lines)


def as_markdown(muster: Muster, voice: Voice = PLAIN) -> str:
    rule_set = muster.army.rule_set
    general = muster.general
    paragraphs = [
        f"# {_escaped(muster.name)}",
        f"{_escaped(muster.army.name)}, {_escaped(rule_set.name)}.",
        f"General: {_escaped(general.name)}, {general.commander.points} points.",
        *(_markdown_battalia(battalia, rule_set) for battalia in muster.battalias),
        *(_escaped(line) for line in _closing(muster, voice)),
    ]
    return "\n\n".join(paragraphs) + "\n"


def _csv_leader(leader: Leader, battalia_name: str, rule_set: RuleSet) -> list[object]:
    no_stats = [""] * len(rule_set.stats)
    no_move = ""
    return [
        battalia_name,
        wording.title_of(leader),
        leader.name,
        1,
        no_move,
        *no_stats,
        wording.rating(leader.commander, rule_set),
        leader.commander.points,
    ]


def _csv_unit(fielded: Fielded, battalia_name: str, rule_set: RuleSet) -> list[object]:
    # A spreadsheet would turn 3-2-1 into a date.
    stats = [value.replace("-", "–") for _, value in wording.stat_line(fielded.unit, rule_set)]
    return [
        battalia_name,
        fielded.unit.label,
        fielded.name,
        fielded.number,
        *stats,
        wording.about(fielded.unit, rule_set),
        fielded.points,
    ]


def _csv_rows(muster: Muster) -> Iterator[Sequence[object]]:
    """The Points column adds up to the force's total."""
    rule_set = muster.army.rule_set
    battalia_word = rule_set.words["battalia"].capitalize()
    stats = [stat.name for stat in rule_set.stats]
    yield [battalia_word, "Unit", "Name", "Number", "Move", *stats, "Arms and rules", "Points"]
    yield _csv_leader(muster.general, "", rule_set)
    for battalia in muster.battalias:
        if battalia.leader.commander.is_officer:
            yield _csv_leader(battalia.leader, battalia.name, rule_set)
        for fielded in battalia.units:
            yield _csv_unit(fielded, battalia.name, rule_set)


def as_csv(muster: Muster) -> str:
    return csv_text(_csv_rows(muster))
