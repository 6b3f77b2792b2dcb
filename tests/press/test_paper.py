"""Hand-outs that agree with themselves, and waste no paper."""

import battalia
import pytest
from battalia.press.battle_handouts import handouts
from battalia.press.battle_pages import handout_print, handout_prints
from battalia.press.settings import Scale, Settings
from battalia.report.order_of_battle import order_of_battle
from layout import MM, assert_nothing_is_clipped, classed, laid_out, pages, words
from support import mustered

OWN_LIST = """\
id: north
name: The Northern Army
extends: ecw-royalist
rules: [{name: Last Stand, summary: Once a game it ignores a break test within 6" of White Syke Close.}]
units:
  - {id: whitecoats, name: Whitecoat Regiment, type: pike-and-shot, weapons: [pike, musket], arm: foot, points: 45,
     profile: {hand_to_hand: 6, shooting: 3, morale: 4+, stamina: 4}, rules: [hedgehog, last stand]}
"""
KING = """\
army: ecw-royalist
scenario: true
note: Force at 50".
rules: [{id: lambs, name: No Quarter, like: stubborn}]
general: {name: Rupert, note: General at 52 inches.}
generals: [{name: Newcastle, arrives: Turn 2 by coach}]
battalias:
  - army: north.yaml
    commander: Newcastle
    arrives: Turn 3, 54" from York
    note: Battalia at 56”.
    units:
      - {unit: whitecoats, name: The Lambs, casualties: 2, bases: 4, options: [lambs], note: Unit at 58".}
"""
PARLIAMENT = """\
army: ecw-parliament
scenario: true
battalias: [{commander: {name: Fairfax, points: 0}, units: [pikemen, musketeers]}]
"""
BARE = "battle: The Moor\nsides: [{force: king.yaml, briefing: Kingsecret}, parliament.yaml]\n"
BRIEFED = f"{BARE}briefing: Rain.\n"


def battle_of(text=BRIEFED):
    files = {"king.yaml": KING, "parliament.yaml": PARLIAMENT, "north.yaml": OWN_LIST}
    battle = battalia.check_battle(text=text, files=files)
    assert not battle.errors
    return battle


def laid(battle, place, **settings):
    html = handout_print(battle, handouts(battle)[place], Settings(**settings)).html()
    return [page._page_box for page in laid_out(html).pages]


def cards():
    printed = pages(battle_of().sides[0].muster, only="cards")
    assert_nothing_is_clipped(printed)
    return [words([card]) for card in classed(printed, "card")]


@pytest.mark.parametrize("place", [0, 1], ids=["umpire", "player"])
def test_a_hand_out_has_one_scale(place):
    text = words(laid(battle_of(), place, parts=("briefing", "roster", "stats", "cards"), scale=Scale.HALF))
    for half in ('Force at 25"', 'General at 26"', '27" from York', 'Battalia at 28"', 'Unit at 29"', '3" of White'):
        assert half in text
    for whole in ("at 50", "at 52", '54" from', "at 56", "at 58", '6" of White'):
        assert whole not in text


def test_both_ends_of_a_span_are_halved():
    assert Scale.HALF.of("Moves 6-12 inches.") == 'Moves 3-6".'


def test_a_crowded_regiment_has_one_card():
    _, _, regiment = cards()
    for said in ("Arrives. Turn 3", "Hedgehog.", "Last Stand", "No Quarter (house rule)", "project's estimate"):
        assert said in regiment
    assert "Unit at 58" in regiment or "note on the roster" in regiment


def test_a_general_s_card_says_whose_each_arrival_is():
    _, newcastle, _ = cards()
    assert "He arrives. Turn 2 by coach His battalia arrives. Turn 3" in newcastle


def test_flags_need_colours(run, write):
    write("force.yaml", PARLIAMENT)
    printed = run("print", "force.yaml", "--only", "roster,flags", "-o", "force.html")
    assert printed.status == 0 and "`colours`" in printed.err
    assert "`colours`" not in run("print", "force.yaml", "-o", "force.html").err
    with pytest.warns(UserWarning, match="`colours`"):
        battalia.pdf("force.yaml", parts=["labels", "flags"])
    with pytest.raises(battalia.UserError, match="`colours`"):
        handout_prints(battle_of(), Settings(parts=("flags",)))


@pytest.mark.parametrize(("figures", "width"), [(6, 40), (15, 40), (20, 54), (28, 75), (54, 145)])
def test_labels_follow_the_figures(figures, width):
    printed = pages(mustered("ecw-royalist", {"units": ["pikemen", "cavalry"]}), only="labels", figures=figures)
    assert_nothing_is_clipped(printed)
    assert {round(label.border_width() / MM) for label in classed(printed, "label")} == {width}


def test_a_short_briefing_and_roster_share_the_second_page():
    first, second = laid(battle_of(), 1, parts=("briefing", "roster"))
    assert "Kingsecret" not in words([first])
    assert "Kingsecret" in words([second]) and classed([second], "needs")


def test_a_pack_with_no_common_briefing_opens_on_the_common_rules():
    bare = laid(battle_of(BARE), 1)
    assert_nothing_is_clipped(bare)
    first = words(bare[:1])
    assert "The Moor" in first and classed(bare[:1], "reference")
    for secret in ("Kingsecret", "Last Stand", "No Quarter", "Whitecoat", "Special rules"):
        assert secret not in first and secret in words(bare)
    assert len(bare) == len(laid(battle_of(), 1)) - 1


def test_a_long_turn_track_starts_beneath_the_comparison():
    second = words(laid(battle_of(f"{BRIEFED}turns: 30\n"), 0, parts=("briefing",))[1:2])
    assert "The sides compared" in second and "Turns and arrivals" in second


@pytest.mark.parametrize("lines", range(8))
def test_the_line_of_models_is_never_alone_on_a_page(lines):
    battalias = [{"units": ["pikemen", "musketeers", "cavalry"]}] * 4 + [{"units": ["pikemen"] * (lines + 1)}]
    *_, last = pages(mustered("ecw-royalist", *battalias, scenario=True), only="roster")
    assert classed([last], "needs") and classed([last], "battalia")


@pytest.mark.parametrize(("written", "printed"), [("1644-07-02", "2 July 1644"), ("1644-45", "1644-45")])
def test_a_date_is_put_into_words(written, printed):
    assert battle_of(f"{BARE}date: {written}\n").written.date == printed


def test_a_price_of_nothing_is_printed():
    lines = order_of_battle(battle_of().sides[1].muster).splitlines()
    assert ["Fairfax", "0"] in [line.split() for line in lines]
