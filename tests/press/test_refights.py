"""What an umpire writes reaches the players' papers."""

from pathlib import Path

import pytest
from battalia.files.lists.library import bundled_army
from battalia.press import glossary
from battalia.press.cards import force_cards
from battalia.press.pages import pack_print
from battalia.press.settings import PARTS, Scale, Settings
from layout import classed, pages, signs, words
from printed_refights import SALVO, SIDES, refight
from support import battalia, force_yaml, mustered, pdf_text


@pytest.fixture(scope="module", params=SIDES)
def lutzen(request):
    muster = refight(request.param)
    assert not muster.errors
    return muster


def missing(text, *phrases):
    return [phrase for phrase in phrases if phrase not in text]


def scenario(*units, army="ecw-royalist", **heading):
    return mustered(army, {"units": list(units)}, scenario=True, **heading)


def test_the_roster(lutzen):
    laid = pages(lutzen, only="roster")
    assert not missing(
        words(laid),
        *("Fog until noon.", "Short-sighted.", "Takes over.", "Wounded in the knee.", "Must take the ditch."),
        *("Footsore.", "Starts with 2 casualties", "4 bases", "154", "Caliver† 14", "Swedish Salvo†", SALVO),
        *("Rules: Fine Example†", "Player: Left wing", "Arrives: Turn 4, on the Leipzig road", "Arrives: Turn 2"),
        *("Bernard of Weimar", "Independent units", "Led by Gustavus", f"Allies: {lutzen.allies[0].name}"),
    )
    assert words(classed(laid, "changed")) in ("9", "11", "9 4")  # in the last, fire follows the weapon
    assert "Never Given" not in words(laid)


def test_the_cards(lutzen):
    king, bernard, brahe, plain, guards, salvo, _, knyphausen, ally, *_ = (
        words([card]) for card in classed(pages(lutzen, only="cards"), "card")
    )
    assert not missing(king, "Gustavus", "Right Wing", "Short-sighted.")
    assert not missing(bernard, "Bernard of Weimar", "Player. Left wing", "Arrives. Turn 2", "Takes over.")
    assert not missing(brahe, "Fine Example (house rule). His unit", "Wounded in the knee.", "Must take the ditch.")
    assert not missing(guards, "Footsore.", "Yellow Brigade · Centre")
    assert ("Starts with" in plain, "Starts with 2 casualties" in guards) == (False, True)
    assert not missing(salvo, "77 pts", "4 bases", "Caliver (house weapon). Range 14", "Fouls in rain.", SALVO)
    for card in (knyphausen, ally):
        assert not missing(card, f"Allies. {lutzen.allies[0].name}", "Arrives. Turn 4")


def test_the_reference_defines_the_house_rules_in_play(lutzen):
    _, house_rules = words(pages(lutzen, only="reference")).split("House rules")
    assert not missing(house_rules, "Caliver. Range 14", "Fine Example.", "Out of the Fog.", SALVO)
    assert "Never Given" not in house_rules


def test_the_stat_lines_and_labels(lutzen):
    laid = pages(lutzen, only="stats")
    assert len(laid) == 1
    assert not missing(words(laid), "Footsore.", "Arrives: Turn 4", "Bernard of Weimar", "Fine Example†", "† A house")
    assert not missing(words(pages(lutzen, only="labels")), "· 2 casualties", "· Caliver")


@pytest.mark.parametrize(
    "difference",
    [
        {"profile": {"stamina": 6}},
        {"weapons": ["sword"]},
        {"remove": ["hedgehog"]},
        {"casualties": 1},
        {"points": 1},
        {"bases": 3},
        {"note": "Tired."},
    ],
    ids=lambda difference: next(iter(difference)),
)
def test_units_that_differ_have_lines_of_their_own(difference):
    text = words(pages(scenario("pikemen", "pikemen", {"unit": "pikemen", **difference}), only="stats"))
    assert (text.count("2 × Pikemen"), text.count("1 × Pikemen")) == (1, 1)


def test_many_added_rules_are_named_once_on_the_roster():
    text = words(pages(scenario("cavalry + galloper + brave + stubborn + steady"), only="roster"))
    assert ("Cavalry (Galloper, 3 added rules)" in text, text.count("Stubborn")) == (True, 1)


def test_a_removed_rule_is_named_and_not_defined():
    muster = scenario({"unit": "pikemen", "remove": ["hedgehog"]})
    for part in ("roster", "stats", "cards"):
        assert "Without Hedgehog" in words(pages(muster, only=part))
    assert "Hedgehog" not in dict(glossary.entries([glossary.in_play(muster)]))
    assert "Hedgehog" not in dict(list(force_cards(muster, Scale.INCHES))[-1].paragraphs)


@pytest.mark.parametrize(
    ("army", "unit", "casualties", "crosses"),
    [
        ("ecw-royalist", "pikemen", 0, 0),
        ("ecw-royalist", "pikemen", 3, 3),
        ("fast-french", "swiss pikemen", 2, 2),
        ("rc-swedish", "gallopers", 2, 0),  # three hits to a stand
        ("rc-swedish", "gallopers", 7, 2),
        ("notes-swedish", "regiment of foot", 3, 0),  # four figures to a base
        ("notes-swedish", "regiment of foot", 17, 4),
    ],
)
def test_a_box_is_crossed_for_each_whole_loss(army, unit, casualties, crosses):
    muster = scenario({"unit": unit, "casualties": casualties}, army=army)
    assert not muster.errors
    assert signs(pages(muster, only="cards")).count("☒") == crosses


def test_casualties_cross_off_whole_stands():
    unit = {"unit": "gallopers", "profile": {"core": 6, "hits": 3}, "casualties": 12}
    *_, card = force_cards(scenario(unit, army="rc-swedish"), Scale.INCHES)
    # Penalties start at a third and at two thirds: the second and the fourth stand of six.
    assert (card.tracks[0].penalties, card.crossed) == ((2, 4), [4, 0])


@pytest.mark.parametrize("part", ["roster", "cards", "reference"])
def test_the_scale_converts_a_player_s_summaries_and_not_his_names(part):
    muster = scenario(
        {"unit": "musketeers", "options": ["own", "borrowed"], "weapons": ["gun"]},
        rules=[
            {"id": "own", "name": 'The 40" Rule', "summary": 'It sees 50".'},
            {"id": "borrowed", "like": "brave"},
        ],
        weapons=[{"id": "gun", "name": 'A 60" Gun', "range": 14, "summary": 'Jams at 70".'}],
    )
    text = words(pages(muster, only=part, scale=Scale.HALF))
    assert not missing(text, 'The 40" Rule', 'It sees 25".', 'A 60" Gun', 'Jams at 35".', 'Range 7"', 'over 6"')
    assert not any(wrong in text for wrong in ('The 20"', 'A 30"', 'sees 50"', 'at 70"'))


def test_notes_and_summaries_stay_text():
    muster = refight("pike-and-shotte", say=lambda text: f"<blink>{text}</style>")
    page = pack_print([muster], Settings(parts=PARTS)).html()
    assert ("<blink>" in page, page.count("</style>")) == (False, 1)
    assert "&lt;blink&gt;Footsore.&lt;/style&gt;" in page


def test_a_long_list_of_errors_follows_a_refight_s_units():
    muster = scenario("pikemen", *(f"nobody-{number}" for number in range(30)))
    before, after = words(pages(muster, only="roster")).split("1 × Pikemen")
    assert (before.count('"nobody-'), after.count('"nobody-')) == (4, 26)


def test_bases_are_counted_in_place_of_models(run, write):
    units = [{"unit": "pikemen", "count": 3, "bases": 4}, "pikemen", {"unit": "cavalry", "bases": 1}]
    write("a.yaml", force_yaml("ecw-royalist", {"units": units}))
    write("shelf.yaml", "owned: {pikemen: 1, cavalry: 1}")
    assert run("print", "a.yaml", "--only", "roster", "--owned", "shelf.yaml").status == 0
    assert not missing(
        pdf_text(Path("output/a.pdf")),
        "Cavalry 1 base; Pikemen 12 bases (3 × 4); Pikemen 16.",
        "Pikemen: 2 units, at least 8 bases; Pikemen: 1 unit, at least 12 models.",
    )


def test_bases_are_counted_where_the_rule_set_counts_no_models():
    muster = mustered("fast-french", {"units": ["gendarmes", {"unit": "swiss pikemen", "bases": 6}]})
    assert "Swiss Pikemen 6 bases" in words(classed(pages(muster, only="roster"), "needs"))


@pytest.mark.parametrize(
    "subject",
    [
        bundled_army("ecw-royalist"),
        mustered("ecw-royalist", battalia("pikemen", options=["cornish"]), general="lord-hopton"),
    ],
    ids=["list", "force"],
)
def test_an_option_that_an_ability_describes_is_listed_once(subject):
    assert words(pages(subject, only="reference")).count("Cornish Foot") == 1
