from itertools import pairwise

import battalia as library
import pytest
from battalia.model.problems import UserError
from battalia.muster.fingerprint import fingerprint
from battalia.press.figures import figure_height, flag_scale
from battalia.press.selection import selection_named
from battalia.press.settings import PARTS
from layout import classed, pages, words
from printed_refights import refight
from support import OXFORD, battalia, mustered, pdf_text


@pytest.fixture(scope="module")
def lutzen():
    return refight("pike-and-shotte")


@pytest.mark.parametrize("name", ["Allied Brigade", "allied-brigade", "II", "ii", "2", 2, "Knyphausen"])
def test_a_battalia_is_found_by_any_of_its_names(lutzen, name):
    assert selection_named(lutzen, [name]) == ({2}, set())


@pytest.mark.parametrize(
    ("names", "battalias", "generals"),
    [
        (["Brahe", "IV"], {1, 4}, set()),
        (["Gustavus"], {3}, set()),
        (["Bernard of Weimar"], set(), {2}),
        (["left wing"], {2}, {2}),
        (["Centre"], {1, 3}, set()),
    ],
)
def test_commanders_and_players(lutzen, names, battalias, generals):
    assert selection_named(lutzen, names) == (battalias, generals)


@pytest.mark.parametrize(("name", "remedy"), [("Yelow Brigade", "Did you mean Yellow Brigade"), ("9", "Choose from")])
def test_a_slip_gets_suggestions(lutzen, name, remedy):
    with pytest.raises(UserError, match=remedy):
        selection_named(lutzen, [name])


def test_a_name_that_two_share_is_refused():
    muster = mustered("ecw-royalist", battalia("pikemen", name="Foot"), battalia("pikemen", name="Foot"))
    with pytest.raises(UserError, match="may mean I or II"):
        selection_named(muster, ["Foot"])


def test_a_part_holds_nothing_of_the_rest(lutzen):
    text = words(pages(lutzen, only=" ".join(PARTS), selection=selection_named(lutzen, ["II"])))
    of_the_rest = ["Yellow", "Brahe", "Salvo", "Caliver", "Cuirassiers", "Caracole", "Lifeguard", "Bernard", "sighted"]
    assert [word for word in of_the_rest if word in text] == []
    assert "Out of the Fog. It may not" in text


def test_a_part_keeps_the_whole_force_s_numerals_inks_and_figures(lutzen):
    laid = pages(lutzen, only="roster cards labels", selection=selection_named(lutzen, ["II"]))
    assert {words([badge]) for badge in classed(laid, "badge")} == {"II", "II.1", "II.2"}
    assert {badge.element.get("class") for badge in classed(laid, "badge")} == {"badge f2"}
    for phrase in ("Part of the force: battalia II of 4", "2 of 3 battalias", fingerprint(lutzen)):
        assert phrase in words(laid)


def test_a_general_goes_with_the_battalia_that_he_leads(lutzen):
    laid = pages(lutzen, only="cards", selection=selection_named(lutzen, ["III"]))
    assert [words([title]) for title in classed(laid, "title")] == ["Gustavus", "Cuirassiers", "Cuirassiers"]


def test_each_battalia_can_start_a_sheet(lutzen):
    laid = pages(lutzen, only="cards", sheet_a_battalia=True)
    assert [words(classed([page], "badge")) for page in laid] == [
        "Gen I I.1 I.2 I.3 I.4",
        "II II.1 II.2",
        "III III.1 III.2",
        "IV.1",
    ]


@pytest.mark.parametrize(("given", "height"), [(6, 6), ("54", 54), ("28mm", 28), (" 15 MM", 15), (13.5, 13.5)])
def test_a_height_of_figures(given, height):
    assert figure_height(given) == height


@pytest.mark.parametrize("given", [5.9, 55, "-28", "big", "", "nan", "1/72", None, True])
def test_what_is_no_height_of_figures(given):
    with pytest.raises(UserError, match="from 6 to 54"):
        figure_height(given)


def test_flags_grow_smoothly_with_the_figures():
    feet = [flag_scale(tenths / 10).millimetres_a_foot for tenths in range(60, 541)]
    assert all(1 < larger / smaller < 1.025 for smaller, larger in pairwise(feet))


def test_on_the_command_line(run):
    assert run("print", OXFORD, "--battalia", "Rupert", "--only", "roster", "-o", "a.pdf").status == 0
    text = pdf_text("a.pdf")
    assert ("Rupert's Horse" in text, "Astley" in text) == (True, False)
    assert run("print", OXFORD, "--figures", "13.5mm", "--only", "flags", "-o", "b.pdf").status == 0
    assert "For 13.5 mm figures" in pdf_text("b.pdf")


def test_from_python():
    text = pdf_text(library.pdf(OXFORD, parts="roster flags", battalias=[1], figures=6))
    assert ["Rupert's Horse" in text, "Astley" in text, "For 6 mm figures" in text] == [False, True, True]


def test_battalias_are_chosen_from_one_force_only():
    with pytest.raises(UserError, match="only from one force"):
        library.pdf(OXFORD, OXFORD, battalias=["I"])


@pytest.mark.parametrize(("name", "battalias"), [("Andrea", {1, 3}), ("andreas", {2})])
def test_players_whose_names_differ_by_an_s_are_two_people(name, battalias):
    commands = [battalia("pikemen", player=player) for player in ("Andrea", "Andreas", "ANDREA")]
    muster = mustered("ecw-royalist", *commands, scenario=True)
    assert selection_named(muster, [name]) == (battalias, set())


def test_a_general_s_player_gets_the_battalia_that_he_leads():
    commands = [battalia("pikemen", player="Ben"), battalia("cavalry", commander="general")]
    muster = mustered("ecw-royalist", *commands, scenario=True, general={"player": "Anna"})
    assert selection_named(muster, ["Anna"]) == ({2}, {1})
