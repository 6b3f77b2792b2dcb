"""What a card and a label say, and what gives way when there is no room."""

from itertools import pairwise

import pytest
from battalia.files.lists.library import bundled_army
from battalia.press.card_fit import faces
from battalia.press.cards import force_cards, list_unit_cards
from battalia.press.settings import Scale
from battalia.solve.loadouts import loadouts
from every_list import lists_of
from layout import MM, assert_nothing_is_clipped, classed, pages, signs, texts, words
from support import mustered

SCORES = {"To hit", "Melee", "Firing"}
FULL_SIZE = 8.5


def unit_cards(army, *units, only="cards", **heading):
    laid = pages(mustered(army, {"units": list(units)}, **heading), only=only)
    assert_nothing_is_clipped(laid)
    pieces = classed(laid, only.removesuffix("s"))
    return [piece for piece in pieces if "." in said(piece, "badge")]


def said(piece, name):
    return words(classed([piece], name))


def every_card(army):
    """Each unit with each of its sets of options, under a flag."""
    ways = [way for unit in army.units for way in loadouts(unit)]
    units = [{"unit": way.id, "options": list(way.option_ids), "colours": "kings-lifeguard"} for way in ways]
    muster = mustered(army.id, {"units": units}, variant=army.variant and army.variant.id)
    return [card for card in force_cards(muster, Scale.INCHES) if card.unit]


@pytest.mark.parametrize("army", lists_of())
def test_every_unit_has_its_scores_and_no_picture_beside_small_type(army):
    for card in (*every_card(army), *list_unit_cards(army, Scale.INCHES)):
        face, *continued = faces(card)
        assert not continued or len(card.unit.taken) > 2, card.unit.label
        paragraphs = dict(face.card.paragraphs)
        assert SCORES & set(paragraphs) or card.unit.type.id == "fieldworks", card.unit.label
        assert face.size == FULL_SIZE or not face.emblem_height, card.unit.label
        assert "profile" not in " ".join(paragraphs.values()), card.unit.label


def test_a_card_too_crowded_for_one_face_has_its_scores_on_the_first():
    rules = [{"id": f"rule-{number}", "name": f"Rule {number}", "summary": "So it is. " * 30} for number in range(6)]
    wordy = {"unit": "pikemen", "options": [rule["id"] for rule in rules]}
    first, _, *_ = unit_cards("ecw-royalist", wordy, scenario=True, rules=rules)
    assert "To hit. Fighting 4+; 3+ charging or winning." in words([first])


@pytest.mark.parametrize(
    ("unit", "title", "subtitle", "label"),
    [
        ({"unit": "pikemen"}, "Pikemen", "", "Pikemen"),
        ({"unit": "pikemen", "name": "The Greys"}, "The Greys", "Pikemen", "The Greys: Pikemen"),
        ({"unit": "pikemen", "name": "Cornish Pikemen"}, "Cornish Pikemen", "", "Cornish Pikemen"),
        ({"unit": "pikemen", "name": "Pikemen"}, "Pikemen", "", "Pikemen"),
        ({"unit": "pikemen + large", "name": "Large"}, "Large", "Pikemen", "Large: Pikemen"),
    ],
)
def test_a_name_is_the_headline_and_is_said_once(unit, title, subtitle, label):
    [card] = unit_cards("ecw-royalist", unit)
    assert (said(card, "title"), said(card, "subtitle"), said(card, "kind")) == (title, subtitle, "Pike block")
    [strip] = unit_cards("ecw-royalist", unit, only="labels")
    assert said(strip, "name") == label


def test_a_name_that_the_troops_have_already_is_not_repeated():
    [card] = unit_cards("ecw-montrose", {"unit": "irish-brigade-pikemen", "name": "Irish Brigade"})
    assert (said(card, "title"), said(card, "subtitle")) == ("Irish Brigade Pikemen", "")


@pytest.mark.parametrize(("only", "place"), [("cards", "army"), ("labels", "whose")])
@pytest.mark.parametrize(
    ("heading", "army"),
    [({}, "Catholic League"), ({"name": "Tilly's Men"}, "Tilly's Men · Catholic League")],
)
def test_each_piece_names_its_army(only, place, heading, army):
    pieces = unit_cards("rc-league", "2 x pike-and-shot", only=only, scenario=True, **heading)
    assert [(said(piece, "badge"), said(piece, place)) for piece in pieces] == [("I.1", army), ("I.2", army)]


@pytest.mark.parametrize(
    ("army", "unit", "footnote", "marks"),
    [
        ("ecw-royalist", "musketeers", "", 0),
        ("ecw-royalist", "musketeers + tiny", "* The project's estimate.", 4),  # points, Shoot, Stamina and the key
        ("rc-league", "tercio", "Points and most stats are estimates.", 0),
        ("fast-french", "gendarmes", "Points and most stats are estimates.", 0),
        ("fast-french", "stradiots", "Points and most stats are estimates, as is any *.", 2),
    ],
)
def test_a_card_owns_to_its_estimates_once(army, unit, footnote, marks):
    [card] = unit_cards(army, unit, scenario=True)
    assert (said(card, "footnote"), words([card]).count("*")) == (footnote, marks)


def test_labels_own_to_their_estimates_once_for_all():
    printed = words(pages(mustered("rc-league", "3 x pike-and-shot"), only="labels"))
    assert (printed.count("estimates"), printed.count("*")) == (1, 0)


@pytest.mark.parametrize("army", ["rc-league", "notes-swedish", "fast-french", "ecw-royalist"])
def test_stats_stand_apart_and_boxes_can_be_ticked(army):
    laid = pages(bundled_army(army), only="cards", scale=Scale.CENTIMETRES)
    for stats in classed(laid, "stats"):
        values = [text for text in texts(stats) if text.element_tag != "small"]
        for one, other in pairwise(values):
            assert other.position_x - one.position_x - one.width >= 2 * MM, words([stats])
    boxes = classed(laid, "run")
    assert min(run.width / len(signs([run])) for run in boxes) >= 3.8 * MM


@pytest.mark.parametrize("stamina", [1, 7, 8, 10])
def test_a_long_track_takes_more_lines_and_loses_no_box(stamina):
    unit = {"unit": "pikemen", "profile": {"stamina": stamina}, "casualties": stamina - 1}
    [card] = unit_cards("ecw-royalist", unit, scenario=True)
    assert signs([card]).replace(" ", "") == "☒" * (stamina - 1) + "■○"


def test_like_units_have_one_body_whatever_their_names_and_flags():
    units = [
        {"unit": "musketeers", "name": "Greys"},
        {"unit": "musketeers", "colours": "kings-lifeguard"},
        {"unit": "musketeers", "colours": "kings-lifeguard", "name": "Sir Edward Stradling's Regiment"},
    ]
    _, _, *cards = force_cards(mustered("ecw-royalist", {"units": units}), Scale.INCHES)
    assert len({(face.body_top, face.size, face.emblem_height) for card in cards for face in faces(card)}) == 1
