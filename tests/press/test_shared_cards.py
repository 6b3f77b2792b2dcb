"""One card for like units, with a row of boxes for each."""

import re

import pytest
from battalia.press.settings import CardSize
from layout import LONG_NAMES, assert_nothing_is_clipped, classed, pages, signs, words
from printed_refights import SIDES, refight
from support import battalia, mustered

TAG = r"[IVX]+\.\d+"


def shared(muster, **settings):
    laid = pages(muster, only="cards", shared_cards=True, **settings)
    assert_nothing_is_clipped(laid)
    return [card for card in classed(laid, "card") if classed([card], "tracks")]


def said(card, name):
    return words(classed([card], name))


def tags(card):
    return re.findall(TAG, said(card, "tracks")) or [said(card, "badge")]


def test_only_like_units_of_one_battalia_share():
    foot = battalia("2 x musketeers, pikemen, musketeers, musketeers + small")
    cards = shared(mustered("ecw-royalist", foot, battalia("3 x musketeers"), scenario=True))
    assert [tags(card) for card in cards] == [["I.1", "I.2", "I.4"], ["I.3"], ["I.5"], ["II.1", "II.2", "II.3"]]
    assert [said(card, "badge") for card in cards] == ["I ×3", "I.3", "I.5", "II.1–3"]
    # Musketeers have a stamina of 3, and a ring for disorder.
    assert (said(cards[0], "price"), signs(cards[:1]).split()) == ("27 pts each", ["□□■", "○"] * 3)


def test_one_name_is_the_headline_and_several_go_on_the_rows():
    greys, blues = ({"unit": "musketeers", "name": name} for name in ("Greys", "Blues"))
    same, mixed = shared(mustered("ecw-royalist", {"units": [greys, greys]}, {"units": [greys, "musketeers", blues]}))
    assert (said(same, "title"), words([same]).count("Greys")) == ("Greys", 1)
    assert said(mixed, "title") == "Musketeers"
    assert said(mixed, "tracks").endswith("II.1 Greys II.2 II.3 Blues")


@pytest.mark.parametrize("unit", ["musketeers", "pikemen", "pikemen + large"])
def test_a_regiment_s_name_is_whole_and_beside_its_tag_and_boxes(unit):
    names = ["Prince Rupert's Bluecoats", "Tower Hamlets Trained Band"]
    [card] = shared(mustered("ecw-royalist", {"units": [{"unit": unit, "name": name} for name in names]}))
    assert said(card, "tracks") == f"Casualties Disorder I.1 {names[0]} I.2 {names[1]}"
    for name, ring in zip(classed([card], "who"), classed([card], "run")[1::2], strict=True):
        assert name.position_x >= ring.position_x + ring.width
        assert name.position_y + name.height / 2 == pytest.approx(ring.position_y + ring.height / 2, abs=1)


def test_each_row_has_the_casualties_that_it_starts_with():
    hurt = {"unit": "2 x musketeers", "casualties": 2}
    cards = shared(mustered("ecw-royalist", {"units": [hurt, "2 x musketeers"]}, scenario=True))
    assert [signs([card]).count("☒") for card in cards] == [4, 0]


@pytest.mark.parametrize(
    ("army", "unit"),
    [
        ("ecw-royalist", "musketeers"),
        ("ecw-royalist", "pikemen"),
        ("rc-league", "tercio"),
        ("notes-swedish", "regiment of foot"),
        ("fast-french", "heavy gun"),
    ],
)
def test_many_units_take_more_cards_and_none_is_lost(army, unit):
    units = [{"unit": unit, "name": name} for name in LONG_NAMES] + [f"13 x {unit}"]
    cards = shared(mustered(army, {"units": units}))
    assert [tag for card in cards for tag in tags(card)] == [f"I.{place}" for place in range(1, 20)]
    assert len(cards) <= 10


@pytest.mark.parametrize("system", SIDES)
def test_a_refight_on_large_cards_has_every_unit(system):
    muster = refight(system)
    cards = shared(muster, card_size=CardSize.LARGE)
    assert sorted(tag for card in cards for tag in tags(card)) == sorted(unit.tag for unit in muster.units)
