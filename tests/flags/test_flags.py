import base64
import logging
import re
from xml.etree import ElementTree

import pypdfium2
import pytest
import weasyprint
import yaml
from battalia.files.lists.colours_file import regiments_from
from battalia.files.text.reader import parse
from battalia.files.text.schemas import schema
from battalia.flags import folding_svg, proportions, svg
from battalia.flags.stand import design_of
from battalia.flags.tinctures import INKS
from battalia.model.colours import Colour
from battalia.model.problems import InvalidError

KEYS = schema("colours")["properties"]["colours"]["items"]["properties"]
STAR = {"kind": "mullet", "tincture": "yellow"}
DRAWING_TAGS = {"svg", "g", "path", "defs", "clipPath"}


def kinds(key):
    return KEYS[key]["properties"]["kind"]["enum"]


def regiments(*tables):
    entries = [{"id": "ours", "name": "Ours", "field": "blue", **each} for each in tables]
    return regiments_from(parse(yaml.safe_dump({"colours": entries}).encode(), "colours.yaml", "colours"))


def flag(rank="colonel", **keys):
    return Colour(regiments(keys)[0], rank)


def elements(drawing):
    return list(ElementTree.fromstring(drawing).iter())


def painted(drawing, tincture):
    return [each for each in elements(drawing) if each.get("fill") == INKS[tincture]]


def printed(*drawings):
    images = (f'<img src="data:image/svg+xml;base64,{base64.b64encode(each.encode()).decode()}">' for each in drawings)
    style = "<style>@page{size:300pt 100pt;margin:0}body{margin:0}img{display:block;height:100pt}</style>"
    return weasyprint.HTML(string=style + "".join(images)).write_pdf()


@pytest.mark.parametrize(
    ("system", "rank", "canton", "streams", "devices"),
    [
        ("company", "colonel", False, 0, 0),
        ("company", "lieutenant-colonel", True, 0, 0),
        ("company", "major", True, 1, 0),
        ("company", "captain-1", True, 0, 1),
        ("company", "captain-3", True, 0, 3),
        ("company-no-stream", "major", True, 0, 1),
        ("company-no-stream", "captain-1", True, 0, 2),
        ("piles", "major", True, 1, 0),
        ("piles", "captain-2", True, 3, 0),
        ("scots", "captain-2", False, 0, 2),
    ],
)
def test_the_stand(system, rank, canton, streams, devices):
    design = design_of(flag(rank, system=system, device=STAR))
    assert (design.canton == "st-george") is canton
    assert (design.streams if design.stream else 0) == streams
    assert (design.device.number if design.device else 0) == devices


@pytest.mark.parametrize("system", ["company", "scots"])
@pytest.mark.parametrize("place", range(1, 13))
def test_a_captain_shows_as_many_devices_as_his_place(system, place):
    colour = flag(f"captain-{place}", system=system, device={"kind": "mullet", "tincture": "green"}, captains=12)
    assert len(painted(svg(colour), "green")) == place


@pytest.mark.parametrize("system", KEYS["system"]["enum"])
def test_no_two_flags_of_a_stand_are_alike(system):
    (regiment,) = regiments({"system": system, "device": STAR})
    assert len({svg(Colour(regiment, rank)) for rank in regiment.ranks}) == (1 if system == "single" else 6)


def test_a_scots_colonel_has_a_white_flag_on_which_his_device_shows():
    design = design_of(flag(system="scots", device={"kind": "thistle", "tincture": "white"}))
    assert (design.field, design.cross, design.device.tincture) == ("white", None, "blue")


def test_titles():
    (regiment,) = regiments({"system": "piles", "captains": 2})
    titles = [Colour(regiment, rank).title for rank in regiment.ranks]
    assert titles == ["Colonel", "Lieutenant-Colonel", "Major", "First Captain", "Second Captain"]
    assert flag().title == ""


def test_all_that_the_schema_allows_prints_without_a_warning(caplog):
    assert list(INKS) == KEYS["field"]["enum"]
    colours = [flag(device={"kind": kind, "tincture": "gold"}) for kind in kinds("device")]
    patterns = [{"division": {"kind": kind, "with": ["red", "white"]}} for kind in kinds("division")]
    patterns += [{"cross": {"kind": kind, "tincture": "white"}} for kind in kinds("cross")]
    patterns += [{"canton": kind, "stream": "red"} for kind in KEYS["canton"]["enum"]]
    for shape in KEYS["shape"]["enum"]:
        colours += [flag(shape=shape, device=STAR, motto="Sic", **pattern) for pattern in patterns]
    drawings = [folding_svg(each, 0.1) for each in colours]
    assert {each.tag.split("}")[1] for drawing in drawings for each in elements(drawing)} <= DRAWING_TAGS
    with caplog.at_level(logging.WARNING):
        printed(*drawings)
    assert caplog.records == []


@pytest.mark.parametrize("count", [1, 2, 3, 7, 24])
def test_any_count_of_parts_and_devices_is_drawn(count):
    patterns = [{"division": {"kind": kind, "with": ["red"], "count": count}} for kind in kinds("division")]
    patterns += [{"cross": {"kind": kind, "tincture": "black"}} for kind in kinds("cross")]
    for pattern in [*patterns, {"canton": "st-george", "stream": "red"}]:
        colour = flag(device={**STAR, "count": count}, motto="Sic", motto_tincture="red", **pattern)
        assert len(painted(svg(colour), "yellow")) == count


@pytest.mark.parametrize("motto", ['"/><script>alert(1)</script><image href="file:x"/>', "W" * 120, "Łódź 神 \u0301"])
def test_a_motto_reaches_the_markup_only_as_outlines(motto):
    drawing = svg(flag(motto=motto, name=motto))
    assert {each.tag.split("}")[1] for each in elements(drawing)} == {"svg", "g", "path"}
    assert all(re.fullmatch(r"[MLHVQCZ\d .-]+", each.get("d", "Z")) for each in elements(drawing))
    assert drawing.isascii()
    assert "href" not in drawing


@pytest.mark.parametrize(("shape", "feet"), [("ensign", (6, 6)), ("cornet", (2, 2)), ("guidon", (3, 2))])
def test_the_drawing_has_the_proportions_of_the_flag(shape, feet):
    colour, width = flag(shape=shape), 100 * feet[0] / feet[1]
    assert proportions(colour) == feet
    assert elements(svg(colour))[0].get("viewBox") == f"0 0 {width:g} 100"
    assert elements(folding_svg(colour, 0.2))[0].get("viewBox") == f"0 0 {2 * width + 20:g} 100"


def test_the_reverse_is_mirrored_but_its_motto_reads_forwards():
    drawing = folding_svg(flag(canton="st-george", motto="Pro Rege", motto_tincture="yellow"), 0.2)
    page = pypdfium2.PdfDocument(printed(drawing))[0].render(scale=2).to_numpy().astype(int)
    reverse, obverse = page[:, :200], page[:, 240:440]
    canton, motto = slice(4, 60), slice(80, 190)
    assert abs(reverse[canton, ::-1] - obverse[canton]).mean() < 3
    assert abs(reverse[motto, 6:-6] - obverse[motto, 6:-6]).mean() < 3
    assert abs(reverse[motto, ::-1] - obverse[motto]).mean() > 6


@pytest.mark.parametrize(
    ("keys", "conjectural"),
    [({}, True), ({"source": "A book"}, False), ({"source": "A book", "conjectural": True}, True)],
)
def test_a_flag_with_no_source_is_conjectural(keys, conjectural):
    assert flag(**keys).regiment.conjectural is conjectural


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ([{}, {}], "also on line"),
        ([{"system": "company"}], "Add `device`"),
        ([{"captains": 4}], "no captains"),
        ([{"motto_tincture": "red"}], "no motto"),
        ([{"device": {"kind": "lion", "tincture": "blue"}}], "would not show"),
        ([{"field": "gren"}], "green"),
    ],
)
def test_faults_are_named(tables, words):
    with pytest.raises(InvalidError, match=words):
        regiments(*tables)


def test_a_motto_that_is_set_as_text_stays_text():
    drawing = ElementTree.fromstring(svg(flag(motto="</text><a> &"), "serif"))
    assert " ".join(drawing.itertext()).split() == ["</text><a>", "&"]
