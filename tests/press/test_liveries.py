"""Two forces that meet on a table differ at a glance, in grey too, whichever door prints them."""

from pathlib import Path

import battalia as api
import pypdfium2
import pytest
from battalia.press.inks import INKS, badge
from battalia.press.liveries import LIVERIES, Side
from layout import LONG_NAMES, assert_nothing_is_clipped, classed, pages, words
from support import force_yaml, mustered

PIKES = force_yaml("ecw-royalist", "2 x pikemen", scenario=True)
BATTLE = "battle: The Ford\nsides: [{force: ours.yaml, name: North}, {force: theirs.yaml, name: South}]"
POINTS_A_MM = 72 / 25.4


def is_heavily_framed(pdf, page=0):
    """Whether a millimetre of the first card's left border is black, as grey as a printer sees it."""
    dots_a_mm = 10
    sheet = pypdfium2.PdfDocument(pdf)[page].render(scale=dots_a_mm / POINTS_A_MM, grayscale=True).to_pil()
    cut = (210 - 3 * 63) / 2
    across = [sheet.getpixel((round(cut * dots_a_mm) + dot, 60 * dots_a_mm)) for dot in range(40)]
    return sum(grey < 64 for grey in across) >= dots_a_mm


def classes(boxes):
    return {box.element.get("class") for box in boxes}


@pytest.mark.parametrize(("part", "piece", "livery"), [("cards", "card", "frame"), ("labels", "label", "whose")])
def test_forces_in_one_print_share_no_livery_and_no_first_ink(part, piece, livery):
    forces = [mustered("ecw-royalist", "pikemen", name=name) for name in "ABCD"]
    pieces = [box for box in classed(pages(*forces, only=part), piece) if words(classed([box], "badge")) == "I.1"]
    assert len(pieces) == len(classes(classed(pieces, livery))) == len(classes(classed(pieces, "badge"))) == 4


def inks_of(place, battalias):
    return {INKS[badge(position, Side(place)).ink] for position in range(1, battalias + 1)}


@pytest.mark.parametrize(("one", "other"), [(0, 1), (2, 3)])
@pytest.mark.parametrize(("ours", "theirs"), [(4, 5), (6, 6), (8, 4), (3, 9)])
def test_two_sides_twelve_battalias_share_no_ink(one, other, ours, theirs):
    assert len(inks_of(one, ours) | inks_of(other, theirs)) == ours + theirs


def test_namesakes_are_numbered():
    force = mustered("rc-league", "tercio", scenario=True)
    plates = {words([plate]) for plate in classed(pages(force, force, only="cards", duplex=True), "army")}
    assert plates == {"Side 1 · Catholic League", "Side 2 · Catholic League"}


@pytest.mark.parametrize("place", range(LIVERIES))
def test_the_longest_name_leaves_room_for_the_warning(place):
    illegal = mustered("ecw-royalist", "pikemen", points=10, name=LONG_NAMES[-1])
    laid = pages(illegal, only="cards labels", side=Side(place, has_namesake=True))
    assert_nothing_is_clipped(laid)
    for plate in classed(laid, "army"):
        assert words([plate]).startswith(f"Side {place + 1} · WWW")
        assert words([plate]).endswith("… · Force not legal")


def test_the_command_line(run):
    Path("pikes.yaml").write_text(PIKES)
    run("print", "pikes.yaml", "pikes.yaml", "--only", "cards", "-o", "both.pdf")
    run("print", "pikes.yaml", "--only", "cards", "--side", 2, "--shared-cards", "-o", "his.pdf")
    assert [is_heavily_framed("both.pdf", page) for page in (0, 1)] == [False, True]
    assert is_heavily_framed("his.pdf")
    assert "pts each" in pypdfium2.PdfDocument("his.pdf")[0].get_textpage().get_text_range()


def test_an_army_and_the_enemy_built_for_it(run):
    run("build", "ecw-royalist", "--points", 300, "--seed", 1, "--against", "ecw-royalist", "-o", "a.yaml", "--print")
    for name, is_second in (("a.pdf", False), ("a-enemy.pdf", True)):
        texts = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(name)]
        first_of_cards = next(place for place, text in enumerate(texts) if " pts" in text and "Unofficial" not in text)
        assert is_heavily_framed(name, first_of_cards) == is_second


def test_python():
    battle = api.check_battle(text=BATTLE, files={"ours.yaml": PIKES, "theirs.yaml": PIKES})
    packs = api.battle_pdfs(battle, parts="cards", shared_cards=True)
    assert [is_heavily_framed(packs[name]) for name in ("north.pdf", "south.pdf")] == [False, True]
    alone = api.pdf(api.check(text=PIKES), parts="cards", side=2, shared_cards=True)
    assert is_heavily_framed(alone)
    for pdf in (alone, packs["north.pdf"]):
        assert "pts each" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    with pytest.raises(api.UserError, match="from 1 to 4"):
        api.pdf("ecw-royalist", side=5)
