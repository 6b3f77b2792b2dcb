"""The reference sheet: its words against the book, and how it fills its sides."""

import re

import pytest
from battalia.files.lists.library import bundled_army, rule_set, system_ids
from battalia.files.lists.reference_file import reference
from battalia.odds.common.terms import term_of
from battalia.press import glossary
from battalia.press.fonts import TEXT
from battalia.press.measure import text_width
from battalia.press.paper import Paper
from battalia.press.reference_fit import MASTHEAD, Block, poured
from battalia.press.reference_sheet import reference_sheet
from battalia.press.settings import Scale
from every_list import lists_of
from support import battalia, mustered


def words_of(section):
    rows_and_notes = [part.text for part in (*section.rows, *section.notes)]
    return " ".join((*section.text, *rows_and_notes, *section.after))


SHEET = {section.id: words_of(section) for section in reference("pike-and-shotte").values()}


def test_ordered_never_stands_for_not_disordered():
    summaries = [rule.summary for rule in rule_set("pike-and-shotte").rules]
    assert not [text for text in (*SHEET.values(), *summaries) if re.search(r"\bordered\b", text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("charges", "They may charge skirmishers, guns, columns and units in buildings"),
        ("responses", "Open, unless disordered, to horse"),
        ("result", "is not disordered, it may sweep on"),
        ("result", "A pike company denies horse its +2"),
        ("army-morale", "Disorder stays, unless Elite"),
        ("army-morale", "either side's turn"),
        ("sequence", "Elite units not in combat roll to shed disorder"),
        ("shooting", 'crosses half or more of its frontage within 12"'),
        ("moves", "passes through them, a D6 roll of 6 disorders them"),
        ("responses", "If it fails, the unit stands where it is, with no closing fire"),
        ("hedgehogs", 'no enemy horse within 6"'),
        ("responses", "Two units firing at one charger are each at −1"),
        ("result", "even the one that just retired"),
        ("moves", "leaves it shaken or from a broken battalia, is lost"),
        ("orders", "fighting or supporting takes no orders"),
        ("ranges", 'No shooting through a gap under 3"'),
        ("responses", 'mount and go 9"'),
        ("moves", "a whole move, and to unlimber another"),
    ],
)
def test_exceptions_that_the_book_makes(section, words):
    assert words in SHEET[section]


def blocks_of(side):
    return [placed.block for column in side.columns for placed in column.blocks]


def paragraphs(*subjects, paper=Paper.A4):
    sheet = reference_sheet([glossary.in_play(subject) for subject in subjects], paper, Scale.INCHES)
    return dict(block.rule for side in sheet.sides for block in blocks_of(side) if block.rule)


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("army", lists_of())
def test_a_list_fills_two_sides_at_most_in_legible_type(army, paper):
    sheet = reference_sheet([glossary.in_play(army)], paper, Scale.INCHES)
    assert len(sheet.sides) <= 2
    assert sheet.size >= 7.5
    room = 3 * (paper.printable.height - MASTHEAD)
    for side in sheet.sides:
        assert sum(block.height(sheet.size, sheet.column_width) for block in blocks_of(side)) > 0.7 * room


@pytest.mark.parametrize(
    "armies",
    [[("ecw-royalist", "ecw-cavalry")], [("tyw-imperial",), ("french-1690",)]],
)
def test_a_crowded_sheet_keeps_what_players_ask_most(armies):
    printed = paragraphs(*(bundled_army(*army) for army in armies), paper=Paper.LETTER)
    assert printed.keys() >= {
        "Traversing fire",
        "Through friends",
        "Hedgehog test",
        "In a hedgehog",
        "Leaving a hedgehog",
        "Limits on closing fire",
        "Sweeping charge",
        "Leaving the table",
        "Engaged units",
        "Unclear targets",
        "After an evade",
        "Limbering",
    }


def test_a_rule_that_a_section_states_is_not_repeated():
    amended = bundled_army("ecw-royalist", "ecw-cavalry")
    sections = [*reference("pike-and-shotte").values(), *amended.variant.sections.values()]
    defined = {rule_id for section in sections for rule_id in section.defines}
    assert defined <= rule_set("pike-and-shotte").rules.by_id.keys()
    printed = paragraphs(amended)
    assert "Dragoons" in printed
    assert not printed.keys() & {"Heavy Gun", "Hedgehog", "Pikes", "Charging at the Trot"}


@pytest.mark.parametrize("system", system_ids())
def test_a_modifier_s_words_run_on_from_its_figure(system):
    rows = [row for section in reference(system).values() for row in section.rows]
    modifiers = [row for row in rows if row.figure.startswith(("+", "-"))]
    assert modifiers
    for row in modifiers:
        assert re.match(r"(to|from|attack|die|drive-back|of) ", row.text), row.text


def test_the_least_needed_notes_give_way_first():
    notes = [Block("", text=("word " * 200,), rank=rank) for rank in range(40, -1, -1)]
    layout = poured(notes, Paper.A4)
    ranks = sorted(block.rank for side in layout.sides for column in side for block in column)
    assert len(layout.sides) == 2
    assert 5 < len(ranks) < len(notes)
    assert ranks == list(range(len(ranks)))


def test_an_option_is_not_repeated_beside_the_other_sides_ability():
    cornish = battalia("pikemen", options=["cornish"])
    forces = [mustered("ecw-royalist", cornish), mustered("ecw-royalist", cornish, general="lord-hopton")]
    names = [entry.name for entry in glossary.entries([glossary.in_play(force) for force in forces])]
    assert [name for name in names if "Cornish" in name] == ["Cornish Foot (Lord Hopton)"]


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("army", [("notes-swedish",), ("ecw-royalist", "ecw-cavalry")])
def test_no_word_of_a_table_is_wider_than_its_cell(army, paper):
    sheet = reference_sheet([glossary.in_play(bundled_army(*army))], paper, Scale.INCHES)
    tables = [block for side in sheet.sides for block in blocks_of(side) if block.headings]
    assert tables
    for block in tables:
        room = (sheet.column_width - block.figures_width(sheet.size)) / len(block.headings.cells)
        for word in " ".join(cell for line in block.table for cell in line.cells).split():
            assert text_width(word, TEXT, sheet.table_size) + sheet.style.cell_padding < room, word


def test_the_odds_quote_a_row_with_its_own_figure():
    row = "-1 to hit for each flank or rear engaged"
    assert str(term_of("pike-and-shotte", "melee", "flanked")) == row
    assert str(term_of("pike-and-shotte", "melee", "flanked", 2)) == f"-2 in all: {row}"
