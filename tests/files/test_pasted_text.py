import json

import pytest
import yaml
from battalia.files.text.reader import parse
from battalia.model.names import printable
from battalia.model.problems import UserError
from hypothesis import given
from hypothesis import strategies as some
from support import OXFORD, mustered_text

CLEAN = OXFORD.read_text(encoding="utf-8")
SMALL = "army: ecw-royalist\nbattalias:\n  - units:\n      - pikemen\n"


def data(text):
    return parse(text if isinstance(text, bytes) else text.encode(), "a.yaml", None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("marker", ["– ", "— ", "− ", "‑ ", "• ", "•\t", "\uf0b7\t", "–\u00a0"])
def test_a_word_processor_s_list_markers_are_dashes(marker, encoding):
    pasted = CLEAN.replace(" - ", f" {marker}").replace("\n", "\r\n").encode(encoding)
    assert data(pasted) == data(CLEAN)
    assert mustered_text(pasted).points == 413


def test_lines_and_comments_stay_where_they_were(run, write, tmp_path):
    pasted = "army: ecw-royalist\nbattalias:\n  – units:  # foot – left\n      • pikemen\n      • pikmn\n"
    assert [problem.line for problem in mustered_text(pasted).unknown_names] == [5]
    run("fix", write("a.yaml", pasted.replace("pikmn", "clubmen\n      • 9 x light gun")), "-o", "b.yaml")
    assert "units:  # foot – left\n" in (tmp_path / "b.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“Edgehill: the sequel”", "Edgehill: the sequel"),
        ("“Army #2”  # mine", "Army #2"),
        ("„Lützen, 1632“", "Lützen, 1632"),
        ("‘The King’s Own, Foot’", "The King’s Own, Foot"),
        ("“Lambs”", "“Lambs”"),
        ("{name: “Lambs”, unit: “pikemen”}", {"name": "“Lambs”", "unit": "pikemen"}),
        ("[“Ruthven, Earl of Forth”, ‘b’]", ["Ruthven, Earl of Forth", "b"]),
        ("\n  – “3 x cavalry”", ["3 x cavalry"]),
        ("The “Lambs”", "The “Lambs”"),
        ("Newcastle’s, “Lambs”", "Newcastle’s, “Lambs”"),
        ("“Old” and “New”", "“Old” and “New”"),
        ('"Foot, “Lambs”, and guns"', "Foot, “Lambs”, and guns"),
        ("'“Lambs”'", "“Lambs”"),
        ("Edgehill\n  – the sequel", "Edgehill – the sequel"),
        ("|\n  • one\n  “two”", "• one “two”"),
    ],
)
def test_curly_quotes_and_dashes_are_syntax_only_where_straight_ones_would_be(written, meant):
    assert data(f"name: {written}\nlast: –\n") == {"name": meant, "last": "–"}


def test_json_that_went_through_a_word_processor():
    assert data("{“army”: “polish”, “points”:“500”}") == {"army": "polish", "points": "500"}


@given(
    name=some.text(some.characters() | some.sampled_from('😀/\\"“”–\x7f\uffff'), min_size=1).filter(str.strip),
    ensure_ascii=some.booleans(),
    indent=some.sampled_from([None, "\t", 0, 2]),
    colon=some.sampled_from([":", ": ", "\t:\t", "\n:\n"]),
)
def test_any_valid_json_is_read(name, ensure_ascii, indent, colon):
    text = json.dumps({"name": name, "a": ["b"]}, ensure_ascii=ensure_ascii, indent=indent, separators=(",", colon))
    assert data("\t" + text.replace("/", "\\/")) == {"name": printable(name), "a": ["b"]}


def test_a_surrogate_pair_is_one_character_and_half_of_one_is_marked():
    assert data(r'{"a": "Oxford \ud83d\ude00", "b": "\ud83d"}') == {"a": "Oxford 😀", "b": "\ufffd"}


@pytest.mark.parametrize(("good", "bad"), [("500", '"lots"'), ("500", "[500}")])
def test_an_error_in_json_has_its_line(good, bad):
    text = json.dumps({"name": "😀", "points": 500, **yaml.safe_load(SMALL)}, indent="\t")
    with pytest.raises(UserError) as refusal:
        mustered_text(text.replace(good, bad))
    assert [problem.line for problem in refusal.value.problems] == [3]
