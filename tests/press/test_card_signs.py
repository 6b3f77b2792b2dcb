"""A card uses the signs and words that the rest of its pack does, and says each plainly."""

import pytest
from battalia.files.lists.library import bundled_army
from layout import assert_nothing_is_clipped, classed, pages, signs, words
from support import mustered


@pytest.mark.parametrize(
    ("army", "unit", "labels", "boxes"),
    [
        ("ecw-royalist", "musketeers", "Casualties Disorder", "□□■ ○"),
        # Six stands: a third are gone at the second, and two thirds at the fourth.
        ("rc-league", "tercio", "Stands lost Confused", "□◩□◩□■ ○"),
    ],
)
def test_boxes(army, unit, labels, boxes):
    laid = pages(mustered(army, unit), only="cards")
    assert (words(classed(laid, "tracks")), signs(laid)) == (labels, boxes)


def test_only_a_force_s_general_is_badged_as_one():
    def badges(subject):
        return [words([badge]) for badge in classed(pages(subject, only="cards"), "badge")]

    assert badges(mustered("rc-league", "tercio")) == ["Gen", "I", "I.1"]
    assert set(badges(bundled_army("rc-league"))) == {"List"}


def test_no_box_is_shaded_while_the_stamina_is_still_to_be_rolled():
    laid = pages(mustered("ecw-royalist", "musketeers + untested", scenario=True), only="cards")
    assert set(signs(laid)) == set("□ ○")


@pytest.mark.parametrize(("colours", "caveat"), [("red-cornet", "Battalia's design"), ("wilmots-horse", "conjectural")])
def test_a_flag_has_one_caveat_on_its_card_and_its_sheet(colours, caveat):
    muster = mustered("ecw-royalist", {"units": [{"unit": "cavalry", "colours": colours}]})
    cards = pages(muster, only="cards")
    assert_nothing_is_clipped(cards)
    assert words(classed(cards, "doubt")) == caveat
    assert f"({caveat})" in words(pages(muster, only="flags"))


@pytest.mark.parametrize(
    ("army", "unit", "sentence"),
    [
        # Four bases of four shot and an officer: 4 x (4 + 3), and three dice for four bases.
        ("notes-imperial", "musketeers", "Melee. Value 28, times the score on 3 dice."),
        ("fast-french", "crossbowmen", 'Firing. Roll D6 up to 9", then D6-1 up to 18".'),
    ],
)
def test_a_score_is_said_in_words(army, unit, sentence):
    assert sentence in words(pages(mustered(army, unit), only="cards"))


def test_fast_play_s_sheet_states_key_points_once_and_the_command_number_as_a_sum():
    sheet = words(pages(bundled_army("fast-french"), only="reference"))
    assert (sheet.count("key point for each Key unit"), sheet.count("Worth")) == (1, 0)
    assert "Units − 5 is the command number" in sheet


@pytest.mark.parametrize(("army", "has_bayonets"), [("rc-swedish", False), ("rc-austrian", True)])
def test_renaissance_commander_s_sheet_has_the_bayonets_in_play(army, has_bayonets):
    sheet = words(pages(bundled_army(army), only="reference"))
    assert ("Plug" in sheet, "Socket" in sheet) == (has_bayonets, has_bayonets)
    assert "blunder: roll on the table in your Warmaster Ancients rulebook" in sheet
