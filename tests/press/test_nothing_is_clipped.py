from dataclasses import replace

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army, variants
from battalia.files.text.reader import read
from battalia.model.commanders import Ability
from battalia.model.names import Index
from battalia.press.fonts import FACES
from battalia.press.measure import one_line_size
from battalia.press.paper import Paper
from battalia.press.settings import CardSize, Scale
from battalia.solve.loadouts import loadouts
from layout import LONG_NAMES, MM, assert_nothing_is_clipped, bottom, classed, pages, right, texts, within, words
from printed_refights import SIDES, refight
from support import OXFORD, battalia, mustered, mustered_text

ARMIES = [(each.id, None) for each in bundled_armies()]
ARMIES += [(each["army"], variant.id) for variant in variants() for each in read(variant.path, "variant")["armies"]]


def with_most_options(army):
    fullest = [max(loadouts(unit), key=lambda way: (len(way.rules), len(way.taken))) for unit in army.units]
    units = [
        {"unit": way.id, "options": [each.id for each in way.taken], "colours": "kings-lifeguard"} for way in fullest
    ]
    led = [battalia(army.units.items[0].id, commander={"persona": each.id}) for each in army.personae]
    return mustered(army.id, {"units": units}, *led, variant=army.variant and army.variant.id)


@pytest.mark.parametrize(("army_id", "variant"), ARMIES)
def test_every_unit_with_its_most_options(army_id, variant):
    muster = with_most_options(bundled_army(army_id, variant))
    assert_nothing_is_clipped(pages(muster, only="roster cards labels", paper=Paper.LETTER, scale=Scale.CENTIMETRES))


@pytest.mark.parametrize(("army_id", "variant"), ARMIES)
def test_every_list_s_handout_and_reference(army_id, variant):
    laid = pages(bundled_army(army_id, variant), only="stats reference", paper=Paper.LETTER)
    assert_nothing_is_clipped(laid)
    assert len(classed(laid, "reference")) <= 2


@pytest.mark.parametrize("name", LONG_NAMES, ids=["polish", "hungarian", "turkish", "russian", "greek", "widest"])
def test_long_names(name):
    units = [{"unit": "winged hussars", "name": name, "colours": "kings-lifeguard"}]
    muster = mustered(
        "polish",
        {"name": name, "commander": {"name": name}, "units": units},
        name=name,
        player=name,
        general={"name": name},
    )
    laid = pages(muster, only="roster stats cards labels flags", duplex=True)
    assert_nothing_is_clipped(laid)
    assert name.replace(" ", "") in words(classed(laid, "card")).replace(" ", "")


def test_too_much_text_continues_on_another_card_and_none_is_lost():
    army = bundled_army("ecw-royalist")
    speech = " ".join(f"word{number}" for number in range(400))
    wordy = replace(army.personae.items[0], abilities=(Ability("Speech", speech), Ability("Last", "The end.")))
    laid = pages(replace(army, personae=Index([wordy]), units=Index()), only="cards")
    assert_nothing_is_clipped(laid)
    printed = words(classed(laid, "card")).split()
    assert "Continued" in printed
    assert [word for word in printed if word.startswith("word")] == speech.split()
    assert "end." in printed


def test_the_stat_lines_of_a_varied_force_fit_one_page():
    army = bundled_army("french-1690")
    units = [" + ".join([way.id, *way.option_ids]) for unit in army.units for way in loadouts(unit)]
    laid = pages(mustered(army.id, {"units": units}), only="stats", paper=Paper.LETTER)
    assert (len(units), len(laid)) == (len(set(units)), 1)
    assert_nothing_is_clipped(laid)


def test_two_crowded_lists_share_a_reference_sheet_of_two_sides():
    laid = pages(bundled_army("tyw-imperial"), bundled_army("french-1690"), only="reference", paper=Paper.LETTER)
    assert len(laid) == 2
    assert_nothing_is_clipped(laid)


def test_no_battalia_of_a_long_roster_splits_across_pages():
    laid = pages(mustered("ecw-royalist", *["pikemen, musketeers, cavalry, dragoons, light gun"] * 14), only="roster")
    assert (len(laid) > 2, len(classed(laid, "battalia"))) == (True, 14)


def test_large_cards_go_four_to_a_page():
    laid = pages(mustered_text(OXFORD.read_bytes()), only="cards", card_size=CardSize.LARGE)
    assert [len(classed([page], "card")) for page in laid] == [4, 4, 3]


def all_called(name, folder):
    """A force in which everything has the name. The troops' is a subtitle, beneath the unit's own."""
    own_list = folder / "own.yaml"
    entry = f"{{id: pikemen, name: {name}}}"
    own_list.write_text(f"id: own\nname: Own\nextends: ecw-royalist\nunits: [{entry}]", encoding="utf-8")
    units = [{"unit": "pikemen", "name": "Greys"}]
    return mustered(str(own_list), {"name": name, "commander": {"name": name}, "units": units}, name=name)


def named_card(name, folder):
    laid = pages(all_called(name, folder), only="cards")
    assert_nothing_is_clipped(laid)
    return laid


@pytest.mark.parametrize("name", ["Полк князя Пожарского", "Σύνταγμα της Κρήτης"], ids=["cyrillic", "greek"])
@pytest.mark.parametrize(("place", "least_points"), [("owner", 8), ("title", 12), ("subtitle", 10)])
def test_a_short_name_in_another_alphabet_keeps_its_size_and_its_line(name, place, least_points, tmp_path):
    lines = [line for box in classed(named_card(name, tmp_path), place) for line in texts(box) if line.text == name]
    assert lines
    for line in lines:
        assert line.style["font_size"] * 72 / 96 >= least_points - 0.01


@pytest.mark.parametrize("face", FACES, ids=lambda face: face.path.stem)
@pytest.mark.parametrize("text", ["Жолнёры Хмельницкого", "Μεγάλη Φάλαγγα", "Regiment of Foote"])
def test_text_is_measured_as_wide_as_it_is_laid_out(face, text, tmp_path):
    laid = pages(all_called(text, tmp_path), only="cards stats")
    drawn = [
        line
        for page in laid
        for line in texts(page)
        if text in line.text
        and (line.style["font_family"][0], line.style["font_weight"], line.style["font_style"])
        == (face.family, face.weight, face.style)
    ]
    assert drawn
    for line in drawn:
        size, width = line.style["font_size"] * 72 / 96, line.width / MM
        assert one_line_size(line.text, face, size, width * 0.99) < size
        assert one_line_size(line.text, face, size, width * 1.1) == size


ALL_PARTS = "roster stats cards reference labels flags"


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("system", SIDES)
def test_a_refight(system, paper):
    assert_nothing_is_clipped(pages(refight(system), only=ALL_PARTS, paper=paper))


@pytest.mark.parametrize("filler", ["of foot ", "W"], ids=["words", "widest"])
@pytest.mark.parametrize("system", ["pike-and-shotte", "renaissance-commander"])
def test_the_longest_notes_and_summaries_are_whole(system, filler):
    written = []

    def longest(text):
        written.append((text + " " + filler * 2000)[:1996] + "END.")
        return written[-1]

    laid = pages(refight(system, longest), only=ALL_PARTS, paper=Paper.LETTER)
    assert_nothing_is_clipped(laid)
    roster = "".join(words(page.children[:1]) for page in laid if classed([page], "roster")).replace(" ", "")
    assert len(written) == 10
    for text in written:
        assert text.replace(" ", "") in roster
    assert words(classed(laid, "card")).count("Too long to fit here: see the roster.") == 5
    assert words(classed(laid, "columns")).replace(" ", "").count("END.") == 4


@pytest.mark.parametrize("name", [LONG_NAMES[0], LONG_NAMES[-1]], ids=["polish", "widest"])
def test_long_names_in_a_refight(name):
    rules = [{"id": f"rule-{number}", "name": f"{name[:115]} {number}", "summary": "So."} for number in range(6)]
    unit = {"unit": "pikemen", "name": name, "options": [rule["id"] for rule in rules], "weapons": ["gun"]}
    muster = mustered(
        "ecw-royalist",
        {"name": name, "player": name, "arrives": name, "units": [{**unit, "casualties": 3, "bases": 100}]},
        scenario=True,
        generals=[{"name": name, "player": name, "arrives": name, "rules": ["rule-0"]}],
        rules=rules,
        weapons=[{"id": "gun", "name": name, "range": 12}],
    )
    assert not muster.errors
    assert_nothing_is_clipped(pages(muster, only=ALL_PARTS))


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("figures", [6, 54])
@pytest.mark.parametrize("army", ["ecw-royalist", "polish", "ottoman", "french-1690"])
def test_flags_of_any_size_fit_their_sheets(army, figures, paper):
    laid = pages(bundled_army(army), only="flags", figures=figures, paper=paper)
    assert_nothing_is_clipped(laid)
    for page in laid:
        for flag in (box for box in within(page) if box.element_tag == "img"):
            assert right(flag) <= page.margin_left + page.width
            assert bottom(flag) <= page.margin_top + page.height
