"""Chromium's PDF of each print is held to WeasyPrint's."""

from functools import partial
from pathlib import Path

import battalia
import pypdfium2
import pytest
from battalia.files.lists.library import bundled_army
from battalia.odds.asking.combatants import distinct
from battalia.odds.asking.matrix import matrix
from battalia.press.battle_handouts import handouts
from battalia.press.battle_pages import handout_print
from battalia.press.heat_map import heat_map_print
from battalia.press.liveries import Side
from battalia.press.pages import pack_print
from battalia.press.paper import Paper
from battalia.press.settings import PARTS, CardSize, Settings
from printed_refights import SIDES, refight
from same_print import (
    assert_cut_to,
    assert_prints_alike,
    assert_same_pdf,
    browsers_pdf,
    paper_of,
    text_of,
    weasyprints_pdf,
)
from support import OXFORD

PAPERS = {Paper.A4: (210, 297), Paper.LETTER: (215.9, 279.4)}
BATTLE = """\
battle: The Ford
turns: 6
briefing: Both armies want the ford.
sides:
  - {force: ours.yaml, name: North, briefing: Cross by night., objectives: Hold the mill.}
  - {force: theirs.yaml, name: South, briefing: Wait for the guns.}
"""

on_each_paper = pytest.mark.parametrize("paper", Paper)
in_each_rule_set = pytest.mark.parametrize("system", SIDES)


def army_of(system, points, side=0):
    return battalia.build(SIDES[system][side], points=points, seed=1)


def battle_in(system):
    ours, theirs = (battalia.force_text(army_of(system, 500, side)) for side in (0, 1))
    return battalia.check_battle(text=BATTLE, files={"ours.yaml": ours, "theirs.yaml": theirs})


def with_cards(sheets):
    return [sheet for sheet in sheets if "Unofficial" not in text_of(sheet)]


@on_each_paper
@in_each_rule_set
def test_every_part_of_a_small_force(browser, system, paper):
    sheets = assert_prints_alike(browser, partial(pack_print, [refight(system)], Settings(PARTS, paper)))
    assert paper_of(sheets[0]) == pytest.approx(PAPERS[paper], abs=0.3)
    assert "Battalia·1" in text_of(sheets[0])
    assert_cut_to(with_cards(sheets)[0], 63, 88)


@on_each_paper
@in_each_rule_set
def test_a_large_force(browser, system, paper):
    settings = Settings(("roster", "stats", "cards", "labels"), paper)
    sheets = assert_prints_alike(browser, partial(pack_print, [army_of(system, 2500)], settings))
    assert "Battalia·2" in text_of(sheets[1])


@on_each_paper
@in_each_rule_set
def test_a_player_s_hand_out(browser, system, paper):
    battle = battle_in(system)
    assert_prints_alike(browser, partial(handout_print, battle, handouts(battle)[1], Settings(paper=paper)))


@on_each_paper
def test_an_umpire_s_booklet(browser, paper):
    battle = battalia.check_battle("cropredy-bridge")
    assert_prints_alike(browser, partial(handout_print, battle, handouts(battle)[0], Settings(paper=paper)))


@on_each_paper
@in_each_rule_set
def test_the_matrix(browser, system, paper):
    ours, theirs = (bundled_army(army) for army in SIDES[system][:2])
    odds = matrix(distinct(ours), distinct(theirs), None, to_finish=False)
    print_of = partial(heat_map_print, odds, (ours.name, theirs.name), [ours], Settings(paper=paper))
    assert len(assert_prints_alike(browser, print_of)) == 1


@on_each_paper
def test_an_army_list_and_its_flags(browser, paper):
    settings = Settings(("stats", "flags"), paper)
    assert_prints_alike(browser, partial(pack_print, [bundled_army("tyw-swedish")], settings))


@on_each_paper
def test_large_cards(browser, paper):
    settings = Settings(("cards",), paper, card_size=CardSize.LARGE)
    sheets = assert_prints_alike(browser, partial(pack_print, [battalia.check(OXFORD)], settings))
    assert_cut_to(sheets[0], 63 * 1.4, 88 * 1.4)


@pytest.mark.parametrize(("place", "system"), list(enumerate(SIDES)))
def test_shared_cards_in_each_livery(browser, place, system):
    settings = Settings(("cards", "labels"), shared_cards=True, side=Side(place))
    assert_prints_alike(browser, partial(pack_print, [army_of(system, 750)], settings))


def test_the_command_s_html_prints_as_its_pdf(browser, run):
    assert run("print", OXFORD, "-o", "pack.html").status == run("print", OXFORD, "-o", "pack.pdf").status == 0
    html = Path("pack.html").read_text(encoding="utf-8")
    assert_same_pdf(browsers_pdf(browser, html), Path("pack.pdf").read_bytes())


def test_two_sided_cards_start_on_the_front_of_a_leaf(browser):
    html = pack_print([battalia.check(OXFORD)], Settings(("roster", "cards"), duplex=True), self_contained=True).html()
    texts = [text_of(sheet) for sheet in pypdfium2.PdfDocument(browsers_pdf(browser, html))]
    assert ["pts" in text for text in texts] == [True, False, True, False, False]
    assert "LordForth" in texts[1]


def test_a_cover_hides_a_hand_out_s_two_sided_cards(browser):
    battle = battle_in("pike-and-shotte")
    html = handout_print(battle, handouts(battle)[1], Settings(duplex=True), self_contained=True).html()
    cover, its_back, fronts, *_ = map(text_of, pypdfium2.PdfDocument(browsers_pdf(browser, html)))
    assert (cover, its_back) == ("FORNORTHTheFord", "")
    assert "pts" in fronts


@pytest.mark.parametrize(
    "fault",
    [
        ".card p { font-size: 13pt }",
        ".sheet { scale: .98 }",
        ".summary { display: none }",
        ".battalia { break-before: page }",
        "@page { size: 215.9mm 297mm }",
    ],
)
def test_the_comparison_finds_a_fault(browser, fault):
    print_of = partial(pack_print, [battalia.check(OXFORD)], Settings(("roster", "cards")))
    faulty = print_of(True).html().replace("</style>", f"{fault}</style>")
    theirs = weasyprints_pdf(print_of)
    with pytest.raises(AssertionError):
        assert_same_pdf(browsers_pdf(browser, faulty), theirs)
