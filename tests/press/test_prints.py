import csv
import io
import re
from pathlib import Path

import pypdfium2
import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.press.paper import Paper
from battalia.press.settings import Scale
from battalia.solve.brief import Brief
from battalia.solve.build import build
from layout import MM, classed, laid_out, pages, signs, within, words
from support import OXFORD, force_yaml, mustered, mustered_text, pdf_text, units_of

MARKUP = '</style><img src="file:///no/such">{{7*7}} &amp;'


@pytest.fixture(scope="module")
def oxford():
    return mustered_text(OXFORD.read_bytes())


def test_the_game_day_pack_has_bookmarks_embedded_fonts_and_no_bitmaps(run):
    run("print", OXFORD, "--paper", "letter")
    document = pypdfium2.PdfDocument("output/oxford-army.pdf")
    assert [each.get_title() for each in document.get_toc()] == ["Roster", "Cards", "Quick reference", "Flags"]
    assert {tuple(round(side) for side in page.get_size()) for page in document} == {(612, 792)}
    things = [thing for page in document for thing in page.get_objects()]
    assert not any(isinstance(each, pypdfium2.PdfImage) for each in things)
    fonts = {
        each.get_font().get_base_name().split("+")[-1] for each in things if isinstance(each, pypdfium2.PdfTextObj)
    }
    assert all(name.startswith("Battalia") for name in fonts), fonts


def test_the_same_input_gives_the_same_pdf(run):
    run("print", OXFORD, "-o", "a.pdf")
    run("print", OXFORD, "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


@pytest.mark.parametrize("paper", Paper)
def test_cards_are_poker_size_and_their_backs_line_up(oxford, paper):
    front, back, *_ = pages(oxford, only="cards", duplex=True, paper=paper)
    fronts, backs = classed([front], "card"), classed([back], "card")
    assert len(fronts) == len(backs) == 9
    for face, reverse in zip(fronts, backs, strict=True):
        assert (face.margin_width() / MM, face.margin_height() / MM) == pytest.approx((63, 88))
        assert reverse.position_y == pytest.approx(face.position_y)
        assert (face.position_x + reverse.position_x) / MM + 63 == pytest.approx(paper.millimetres[0], abs=0.02)


def test_two_sided_cards_start_on_the_front_of_a_leaf(oxford):
    laid = pages(oxford, only="roster cards", duplex=True)
    assert [bool(classed([page], "back")) for page in laid] == [False, False, False, True, False, True]


def test_a_unit_s_card_and_a_general_s(oxford):
    general, _, pikes, *_ = classed(pages(oxford, only="cards"), "card")
    assert "Roll 1 7 Roll 2–5 8 Roll 6 9 Rating" in words([general])
    assert all(each in words([pikes]) for each in ("Astley's Foot", "40 pts", "King's Lifeguard", "HtH 8", "Hedgehog."))
    assert words([pikes]).endswith("Casualties Disorder")
    assert signs([pikes]) == "□□□□■ ○"
    assert classed([pikes], "flag")


def test_the_reference_sheet_lists_only_the_rules_and_weapons_in_play(oxford):
    alone = words(pages(oxford, only="reference"))
    both = words(pages(oxford, mustered("polish", "winged hussars, tatars"), only="reference"))
    assert ["Galloper." in alone, "Lancers." in alone, "Bow" in alone] == [True, False, False]
    assert ["Galloper." in both, "Lancers." in both, "Bows." in both] == [True, True, True]


@pytest.mark.parametrize(("scale", "musket"), [(Scale.HALF, 'Musket 9"'), (Scale.CENTIMETRES, "Musket 18cm")])
def test_the_scale_changes_every_distance_but_no_name(scale, musket):
    muster = mustered("ecw-royalist", {"units": ["pikemen", {"unit": "musketeers", "name": 'The 40" Club'}]})
    for part in ("roster", "stats", "cards"):
        assert musket in words(pages(muster, only=part, scale=scale))
    everything = words(pages(muster, only="roster cards reference labels", scale=scale))
    assert 'The 40" Club' in everything
    assert not re.search(r'\b(18|27)"' if scale is Scale.HALF else r'(?<!40)(?<=\d)"', everything)


@pytest.mark.parametrize(
    ("figures", "millimetres"), [(28, 32.7), (15, 18.3), (10, 11.4), (6, 6.4), (54, 57.15), (12.5, 14.85)]
)
def test_an_ensign_of_six_feet_is_true_to_scale(oxford, figures, millimetres):
    flag = next(box for box in within(pages(oxford, only="flags", figures=figures)[0]) if box.element_tag == "img")
    assert flag.height / MM == pytest.approx(millimetres, abs=0.1)


def test_names_stay_text(run, write):
    write("flags.yaml", f"colours: [{{id: mine, name: '{MARKUP}', field: red, motto: '{MARKUP}', source: '{MARKUP}'}}]")
    units = [{"unit": "pikemen", "name": MARKUP, "colours": "mine"}]
    write("a.yaml", force_yaml("ecw-royalist", {"name": MARKUP, "units": units}, name=MARKUP, colours="flags.yaml"))
    assert run("print", "a.yaml", "-o", "a.html").status == run("print", "a.yaml").status == 0
    page = Path("a.html").read_text(encoding="utf-8")
    assert 'src="file' not in page
    assert {each[:5] for each in re.findall(r'(?:src="|url\()([^")]+)', page.replace("src=&#34;", ""))} == {"data:"}
    assert MARKUP in pdf_text("output/a.pdf")


def test_rendering_loads_no_file(tmp_path):
    (tmp_path / "a.css").write_text("p {}")
    with pytest.raises(BaseException, match=r"a\.css"):
        laid_out(f'<link rel="stylesheet" href="{(tmp_path / "a.css").as_uri()}">')


def test_an_army_id_prints_the_whole_list(run):
    assert run("print", "ecw-parliament", "--only", "stats").status == 0
    text = pdf_text("output/ecw-parliament.pdf")
    assert all(
        each in text for each in ("Ironsides max 2, only with Oliver Cromwell", "At most 2 Musketeers", "Waller")
    )


@pytest.mark.parametrize("army", [each.id for each in bundled_armies() if each.system == "pike-and-shotte"])
def test_build_hands_out_fitting_colours(army):
    for each in units_of(build(Brief(bundled_army(army), 1000)).muster):
        if each.unit.arm == "ordnance" or "musketeers" in each.unit.id:
            assert not each.colours, each.unit.id
        for regiment, _ in each.colours:
            assert army in regiment.armies
            assert (regiment.shape == "ensign") == (each.unit.arm == "foot")


def test_an_unknown_regiment_is_advice():
    (problem,) = mustered(
        "ecw-royalist", {"units": [{"unit": "pikemen", "count": 3, "colours": "kings-lifegard"}]}
    ).problems
    assert (problem.severity, "kings-lifeguard" in problem.message) == ("advice", True)


def test_exports(run, write):
    write("a.yaml", OXFORD.read_text().replace("King's Lifeguard", "'=1+1 | *x*'"))
    rows = list(csv.DictReader(io.StringIO(run("export", "a.yaml", "--format", "csv").out)))
    assert sum(int(row["Points"]) for row in rows) == 413
    assert "'=1+1 | *x*" in [row["Name"] for row in rows]
    assert r"=1+1 \| \*x\*" in run("export", "a.yaml", "--format", "markdown").out
    assert "Legal: 413 of 500 points." in run("export", "a.yaml").out
