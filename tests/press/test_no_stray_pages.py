"""No page of a part that has several holds only a few lines or flags."""

import re
from itertools import cycle

import battalia
import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.press.battle_handouts import handouts
from battalia.press.battle_pages import handout_print
from battalia.press.page_turns import Piece, page_starts
from battalia.press.paper import Paper
from battalia.press.settings import Settings
from layout import assert_nothing_is_clipped, classed, pages, pages_of, texts, words
from support import mustered

LEAST_FILLED = 0.2
LISTS = [listing.id for listing in bundled_armies()]
# Each list has one size and paper, and between them they have every pair.
TRIALS = [(share, paper) for share in (1, 1.4, 2.4) for paper in Paper]


def filled(page):
    lowest = max(text.position_y + text.margin_height() for text in texts(page.children[0]))
    return (lowest - page.margin_top) / page.height


def assert_no_strays(laid):
    if len(laid) > 1:
        assert min(filled(page) for page in laid) >= LEAST_FILLED


def assert_turns_only_where_planned(laid):
    assert len(laid) == 1 + len(classed(laid, "overleaf"))


@pytest.mark.parametrize(("army_id", "trial"), list(zip(LISTS, cycle(TRIALS))), ids=LISTS)
def test_a_built_force(army_id, trial):
    share, paper = trial
    muster = battalia.build(army_id, points=int(bundled_army(army_id).rule_set.usual_points * share), seed=1)
    for part in ("roster", "flags", "markers"):
        laid = pages(muster, only=part, paper=paper)
        assert_no_strays(laid)
        assert_turns_only_where_planned(laid)


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("army_id", LISTS)
def test_a_list_s_handout(army_id, paper):
    assert_no_strays(pages(bundled_army(army_id), only="stats", paper=paper))


@pytest.mark.parametrize("battle_id", ["cropredy-bridge", "walcourt"])
def test_a_player_s_briefing_and_roster(battle_id):
    battle = battalia.check_battle(battle_id)
    for handout in handouts(battle)[1:]:
        laid = pages_of(handout_print(battle, handout, Settings(("briefing", "roster"), Paper.LETTER)))
        with_roster = [page for page in laid if classed([page], "roster")]
        assert_no_strays(with_roster)
        assert_turns_only_where_planned(with_roster)


@pytest.mark.parametrize("battle_id", ["cropredy-bridge", "walcourt"])
def test_an_umpire_s_briefings(battle_id):
    battle = battalia.check_battle(battle_id)
    assert_no_strays(pages_of(handout_print(battle, handouts(battle)[0], Settings(("briefing",), Paper.LETTER))))


def ottoman_flags(standards):
    foot = {"unit": "azabs", "count": standards, "colours": "crescent-on-red"}
    horse = {"unit": "feudal-sipahis", "count": 7, "colours": "white-crescent-cornet"}
    muster = mustered("ottoman", {"units": [foot]}, {"units": [horse]}, scenario=True, name="The Host")
    return pages(muster, only="flags")


def test_small_flags_fill_the_ends_of_rows_only_to_save_a_page():
    [page] = ottoman_flags(11)
    assert re.findall(r"I+\.\d+", words([page]))[:4] == ["I.1", "I.2", "II.1", "I.3"]
    assert re.findall(r"I+\.\d+", words(ottoman_flags(3)))[:4] == ["I.1", "I.2", "I.3", "II.1"]


def test_every_page_of_flags_names_the_force():
    assert ["The Host" in words([page]) for page in ottoman_flags(20)] == [True, True]


def test_a_battalia_taller_than_a_page_starts_on_the_first_and_loses_no_unit():
    muster = mustered("ecw-royalist", {"units": [{"unit": "pikemen", "count": 90}]}, scenario=True)
    laid = pages(muster, only="roster")
    assert_no_strays(laid)
    assert_nothing_is_clipped(laid)
    assert classed(laid[:1], "battalia")
    assert words(classed(laid, "whose")).split() == [f"I.{place}" for place in range(1, 91)]


@pytest.mark.parametrize(
    ("pieces", "starts"),
    [
        ([Piece(50), Piece(50)], set()),
        ([Piece(10)] * 11, {8}),  # three go over, where one would have
        ([Piece(40), Piece(25), Piece(20, harm=2), Piece(20, harm=2)], {1}),
        ([Piece(40), Piece(250), Piece(40)], {1, 2}),
        ([Piece(90), Piece(50, heading=10), Piece(45)], {1, 2}),
    ],
)
def test_where_pages_of_a_hundred_turn(pieces, starts):
    assert page_starts(pieces, 100) == starts
