"""The roster's boxes, tracks and packing list, and the markers."""

import re
from base64 import b64decode
from collections import Counter
from itertools import pairwise

import battalia
import pytest
from battalia.files.lists.library import bundled_army
from battalia.model.release import RELEASE
from battalia.muster.miniatures import Models
from battalia.press.battle_handouts import handouts
from battalia.press.battle_pages import handout_print
from battalia.press.loss_boxes import ticking, unit_boxes
from battalia.press.settings import Settings
from layout import MM, assert_nothing_is_clipped, classed, pages, pages_of, texts, within, words
from support import OXFORD, mustered, pdf_text

ONE_A_RULE_SET = ["ecw-royalist", "fast-french", "rc-swedish", "notes-swedish"]


def scenario(army, *units):
    return mustered(army, {"units": list(units)}, scenario=True)


def sign(box):
    if box.is_round:
        return "o"
    kind = "#" if box.is_fatal else "-" if box.brings_a_penalty else "+" if box.is_spare else "."
    return kind + "x" * box.crossed


def boxes_of(army, unit):
    muster = scenario(army, unit)
    assert not muster.errors
    [fielded] = muster.battalias[0].units
    return unit_boxes(fielded.unit, fielded.casualties, muster.army.rule_set)


@pytest.mark.parametrize(
    ("army", "unit", "signs"),
    [
        ("ecw-royalist", "pikemen", ". . . # o"),
        ("ecw-royalist", {"unit": "musketeers", "casualties": 2}, ".x .x # o"),
        ("ecw-royalist", "musketeers + untested", ". . . . o"),
        ("fast-french", {"unit": "gendarmes", "profile": {"hits": 3}, "casualties": 1}, ".x . # o"),
        # Three hits to a stand, and a penalty at each third of six.
        ("rc-swedish", {"unit": "gallopers", "profile": {"core": 6, "hits": 3}, "casualties": 7}, ".x -x . - . # o"),
        ("rc-league", "field defences", ""),
        # Four figures to a base.
        ("notes-swedish", {"unit": "cuirassiers", "profile": {"troopers": 3}, "casualties": 5}, ".xxxx .x # o"),
    ],
)
def test_a_unit_s_boxes(army, unit, signs):
    assert " ".join(sign(box) for box in boxes_of(army, unit)) == signs


def test_only_losses_that_last_have_parts_of_a_box():
    assert boxes_of("notes-swedish", "cuirassiers")[0].parts == 4
    assert boxes_of("rc-swedish", "gallopers")[0].parts == 1


def test_each_like_unit_has_its_own_line_of_boxes_in_one_picture():
    laid = pages(scenario("ecw-royalist", "3 x pikemen"), only="roster")
    [row] = classed(laid, "entry")
    [picture] = {box.element.get("src"): box for box in within(row) if box.element_tag == "img"}.values()
    assert words(classed([row], "whose")) == "I.1 I.2 I.3"
    assert picture.height / 3 >= 4.5 * MM


def test_neighbours_that_read_alike_share_a_row():
    hurt = {"unit": "pikemen", "casualties": 1}
    laid = pages(scenario("ecw-royalist", "pikemen", "2 x pikemen", hurt, "pikemen"), only="roster")
    rows = classed(laid, "entry")
    assert words(classed(rows, "tags")).split() == ["I.1–3", "I.4", "I.5"]
    assert words(classed(rows, "points")).split() == ["102", "34", "34"]


def roster_words(muster, name):
    return words(classed(pages(muster, only="roster"), name))


def test_a_shared_row_says_who_carries_which_flag():
    pairs = [{"unit": "azabs", "count": 2, "colours": flag} for flag in ("crescent-on-red", "three-crescents")]
    said = roster_words(scenario("ottoman", *pairs), "about")
    assert "Flag of I.1–2: Crescent on red Flag of I.3–4: Three crescents" in said
    assert "Flag" not in roster_words(scenario("ottoman", pairs[0], pairs[0]), "about")


def test_the_troop_type_is_given_only_where_it_costs_no_line():
    assert roster_words(scenario("ottoman", "tartars"), "about").startswith("Horse skirmishers. Sword")
    assert roster_words(scenario("rc-swedish", "swedish-foot + p2s4"), "about").startswith("Pike, Musket")
    assert roster_words(scenario("rc-swedish", "3 x swedish-foot + p2s4"), "about").startswith("Mixed infantry.")


def test_a_rating_still_to_be_rolled_has_a_box():
    assert len(classed(pages(scenario("ecw-royalist", "pikemen"), only="roster"), "rolled")) >= 1
    assert not classed(pages(scenario("rc-swedish", "gallopers"), only="roster"), "rolled")


def test_a_commander_s_price_does_not_follow_his_rating():
    assert "100 points. Command 8." in roster_words(scenario("rc-swedish", "gallopers"), "summary")


def test_the_key_explains_what_is_on_the_page():
    plain = roster_words(scenario("rc-swedish", "swedish-foot"), "key")
    assert "3-2 is 3 for core and 2 for shot" in plain
    assert "faint" not in plain
    assert "A faint box" in roster_words(scenario("rc-french", "swiss-pikemen + attached-shot"), "key")


def test_every_page_of_a_roster_names_the_force_and_has_the_key():
    muster = mustered("ecw-royalist", "60 x pikemen", "30 x cavalry", scenario=True, name="Hopton's Army")
    laid = pages(muster, only="roster")
    assert len(laid) > 2
    for page in laid:
        assert "Hopton's Army" in words([page])
        assert "The ring is disorder" in words([page])


def test_the_drawing_has_every_box_and_cross():
    drawn = ticking(boxes_of("ecw-royalist", {"unit": "pikemen", "casualties": 1}), 3, 135).picture
    paths = re.findall(r'<path ([^/]*) d="([^"]*)"', b64decode(drawn.address.partition(",")[2]).decode())
    assert sorted(path.count("M") for _, path in paths) == [3, 3, 3 * 5]  # shades, crosses and outlines


def test_the_track_has_twelve_turns_or_the_battle_s():
    assert words(classed(pages(battalia.check(OXFORD), only="roster"), "turn-track")).split()[-1] == "12"
    text = "battle: Ford\nturns: 7\nsides: [{force: a.yaml, name: North}, {force: a.yaml, name: South}]"
    battle = battalia.check_battle(text=text, files={"a.yaml": OXFORD.read_text(encoding="utf-8")})
    laid = pages_of(handout_print(battle, handouts(battle)[1], Settings(("roster",))))
    assert words(classed(laid, "turn-track")).split() == list("1234567")


def test_the_roster_names_its_release():
    assert f"Priced by Battalia {RELEASE}" in words(pages(battalia.check(OXFORD), only="roster"))


def test_a_likely_size_is_within_the_rules_range():
    for fewest in range(1, 50):
        for most in range(fewest, 71):
            assert fewest <= Models(fewest, most).likely <= most


@pytest.mark.parametrize(
    ("army", "units", "listed"),
    [
        (
            "ecw-royalist",
            ["2 x pikemen", "pikemen + large", "cavalry", "2 x light gun"],
            "Models Cavalry 8; Pikemen 64 (2 × 16 + 32); Light Gun 2 plus crews. "
            "In all Horse 8; Foot 64; Ordnance 2; Commanders 2. "
            "Unit sizes are the project's estimate, within the rules' ranges.",
        ),
        ("rc-swedish", ["2 x gallopers"], "Stands Gallopers 6 (2 × 3). In all Horse 6; Commanders 2."),
        (
            "rc-swedish",
            ["2 x swedish-foot", "swedish-foot + p2s4"],  # twice P1S2, and P2S4
            "Stands Swedish Foot 12 (4 pike + 8 shot). In all Foot 12; Commanders 2.",
        ),
        (
            "notes-imperial",
            ["2 x regiment", "cuirassiers"],  # the article's 4 + 4 bases and 8 officers, and 2 and 2
            "Bases Regiment of Foot 16 (8 pike + 8 shot) plus 16 officers; Cuirassiers 2 plus 2 officers. "
            "In all Horse 2; Foot 16; Officers 18 figures; Commanders 2.",
        ),
        (
            "ottoman",
            ["2 x feudal-sipahis", "feudal-sipahis + lances"],
            "Models Feudal Sipahis 24 (3 × 8, 8 with lance). In all Horse 24; Commanders 2. "
            "Unit sizes are the project's estimate, within the rules' ranges.",
        ),
        ("fast-french", ["2 x gendarmes"], "Units Gendarmes 2. In all Horse 2; Commanders 2."),
    ],
)
def test_the_packing_list(army, units, listed):
    printed = words(classed(pages(scenario(army, *units), only="roster"), "needs"))
    assert "".join(printed.split()).lower() == "".join(listed.split()).lower()


@pytest.mark.parametrize("army_id", ONE_A_RULE_SET)
def test_stats_and_their_headings_stand_apart(army_id):
    army = bundled_army(army_id)
    muster = scenario(army_id, *(unit.id for unit in army.units))
    laid = pages(muster, only="roster stats") + pages(army, only="stats")
    rows = [box for page in laid for box in within(page) if type(box).__name__ == "TableRowBox"]
    gaps = []
    for row in rows:
        stats = [text for cell in classed([row], "stat") for text in texts(cell)]
        gaps += [after.position_x - before.position_x - before.width for before, after in pairwise(stats)]
    assert min(gaps) >= 1.4 * MM


def chits(subject):
    laid = pages(subject, only="markers")
    assert_nothing_is_clipped(laid)
    return Counter(words([chit]) for chit in classed(laid, "chit"))


def test_markers_suit_the_force():
    muster = mustered("ecw-royalist", "2 x pikemen, 3 x musketeers", "dragoons, medium gun, storming party")
    assert chits(muster) == {
        "1 Casualty": 8,
        "2 Casualties": 4,  # the gun's second shakes it
        "3 Casualties": 1,  # only pikemen bear three
        "Shaken": 4,
        "Disordered": 4,
        "Broken": 2,
        "Silenced": 1,
        "Hedgehog": 2,
        "On foot": 1,
        "Limbered": 1,
        "First Fire": 1,
    }


@pytest.mark.parametrize(
    ("army", "units", "kinds"),
    [
        ("fast-french", ["gendarmes", "heavy gun"], {"1 Hit", "2 Hits", "Disordered", "Fired"}),
        ("rc-swedish", ["gallopers"], {"1 Hit", "2 Hits", "Confused"}),
        (
            "notes-swedish",
            ["cuirassiers"],
            {"1 Figure lost", "2 Figures lost", "3 Figures lost", "Disordered", "Routed", "Reforming"},
        ),
    ],
)
def test_each_rule_set_has_its_own_markers(army, units, kinds):
    assert set(chits(scenario(army, *units))) == kinds


def test_markers_from_the_command_line_and_python(run):
    assert run("print", "french-1690", "--only", "markers", "-o", "list.pdf").status == 0
    assert "Bayonets" in pdf_text("list.pdf")
    assert "Disordered" in pdf_text(battalia.pdf(OXFORD, parts=["markers"]))
