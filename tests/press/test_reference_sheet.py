"""The Pike & Shotte sheet, where its words could be taken against the book."""

import re

import pytest
from battalia.files.lists.library import rule_set
from battalia.files.lists.reference_file import reference


def words_of(section):
    return " ".join((*section.text, *(row.text for row in section.rows), *section.after))


SHEET = {section.id: words_of(section) for section in reference("pike-and-shotte").values()}


def test_ordered_never_stands_for_not_disordered():
    summaries = [rule.summary for rule in rule_set("pike-and-shotte").rules]
    assert not [text for text in (*SHEET.values(), *summaries) if re.search(r"\bordered\b", text, re.IGNORECASE)]


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("charges", "Skirmishers may charge skirmishers, guns, columns and units in buildings"),
        ("charges", "One move away, unless disordered"),
        ("result", "is not disordered, it may sweep on"),
        ("result", "A pike company denies horse its +2"),
        ("army-morale", "Disorder stays, unless Elite"),
        ("army-morale", "either side's turn"),
        ("sequence", "Elite units not in combat shed disorder on their grade or more"),
    ],
)
def test_exceptions_that_the_book_makes(section, words):
    assert words in SHEET[section]
