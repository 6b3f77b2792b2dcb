"""Tables as CSV, and a force as a table that reads back as that force."""

import csv
import io
from collections.abc import Iterable, Sequence

from ..files.documents.spreadsheet_cells import not_a_formula
from ..model.details import HEADINGS, Topic
from ..model.rules import RuleSet
from ..muster import Fielded, Leader, Muster, MusteredBattalia
from . import wording
from .details import battalia_details, definitions, force_details, unit_details
from .facts import Fact
from .statements import (
    Statement,
    battalia_label,
    commander_statement,
    force_facts,
    general_statements,
    option_names,
    unit_kind,
    unread_facts,
)

Row = dict[str, object]  # its cells, by their headings

_ABOUT = "Arms and rules"


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would take for a formula gets a leading apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in rows:
        writer.writerow([not_a_formula(cell) for cell in row])
    return text.getvalue()


def _stat_headings(rule_set: RuleSet) -> list[str]:
    return ["Move", *(stat.name for stat in rule_set.stats)]


def _detail_cells(facts: Iterable[Fact]) -> Row:
    return {HEADINGS[Topic(fact.label)]: fact.value for fact in facts}


def _leader_row(statement: Statement, leader: Leader, rule_set: RuleSet) -> Row:
    return {
        "Unit": statement._replace(name=None).line,
        "Name": statement.name,
        "Number": 1,
        _ABOUT: wording.rating(leader.commander, rule_set),
        "Points": statement.points,
        **_detail_cells(statement.beneath),
    }


def _unit_row(fielded: Fielded, battalia: MusteredBattalia, muster: Muster) -> Row:
    rule_set = muster.army.rule_set
    # A spreadsheet would turn 3-2-1 into a date.
    stats = [value.replace("-", "–") for _, value in wording.stat_line(fielded.unit, rule_set)]
    return {
        **dict(zip(_stat_headings(rule_set), stats, strict=True)),
        "Unit": unit_kind(fielded),
        "Name": fielded.entry.name,
        "Number": fielded.number,
        _ABOUT: wording.about(fielded.unit, rule_set),
        "Points": fielded.points,
        "Colours": fielded.entry.colours,
        **_detail_cells(unit_details(fielded, battalia, muster)),
    }


def _battalia_rows(battalia: MusteredBattalia, muster: Muster) -> list[Row]:
    """The first says who leads, even if nobody does, which parts two battalias of one name."""
    label = battalia_label(muster.army)
    statement = commander_statement(battalia, muster)
    first: Row = {"Unit": statement.line, "Number": 0, "Points": 0}
    first |= _detail_cells(statement.beneath)
    if battalia.leader.commander.is_officer:
        first = _leader_row(statement, battalia.leader, muster.army.rule_set)
    first[f"{label} options"] = option_names(battalia)
    first |= _detail_cells(battalia_details(battalia, muster, Topic.BATTALIA_NOTE))
    rows = [first, *(_unit_row(fielded, battalia, muster) for fielded in battalia.units)]
    return [{label: battalia.name, **row} for row in rows]


def _force_rows(muster: Muster) -> list[Row]:
    """The facts of the whole force are beside the general."""
    generals = zip(general_statements(muster), muster.generals, strict=True)
    rows = [_leader_row(statement, leader, muster.army.rule_set) for statement, leader in generals]
    general = rows[0]
    for fact in force_facts(muster):
        if fact.label in general:
            rows.append({fact.label: fact.value, "Number": 0, "Points": 0})
        else:
            general[fact.label] = fact.value
    general |= _detail_cells(force_details(muster, Topic.FORCE_NOTE))
    for battalia in muster.battalias:
        rows += _battalia_rows(battalia, muster)
    for title, details in definitions(muster):
        row: Row = {"Unit": title.label, "Name": title.value, "Number": 0, "Points": 0}
        rows.append(row | _detail_cells(details))
    rows += [{"Unit": fact.line, "Number": 0, "Points": 0} for fact in unread_facts(muster)]
    return rows


def as_csv(muster: Muster) -> str:
    """The Points column adds up to the force's total. Those after it are there only if used."""
    army = muster.army
    stats = _stat_headings(army.rule_set)
    headings = [battalia_label(army), "Unit", "Name", "Number", *stats, _ABOUT, "Points"]
    rows = _force_rows(muster)
    used = dict.fromkeys(heading for row in rows for heading, cell in row.items() if cell)
    of_details = [heading for heading in HEADINGS.values() if heading in used]
    headings += [heading for heading in used if heading not in (*headings, *of_details)]
    headings += of_details
    cells = [[row.get(heading) for heading in headings] for row in rows]
    return csv_text([headings, *cells])
