"""Which flags print. One unit carries the colonel's colour of a stand that has a major's too."""

from pathlib import Path

import battalia
import pypdfium2
import pytest

FORCE = "army: ecw-royalist\npoints: 500\nbattalias: [units: [{unit: pikemen, colours: kings-lifeguard}]]"


@pytest.mark.parametrize(
    ("options", "is_whole"),
    [
        ("", False),
        ("--only roster,cards,flags", False),
        ("--only flags", True),
        ("--only flags --carried-flags", False),
        ("--whole-stands", True),
    ],
)
def test_the_command(run, write, options, is_whole):
    assert run("print", write("force.yaml", FORCE), *options.split(), "-o", "pack.html").status == 0
    assert (Path("pack.html").read_text(encoding="utf-8").count("<figure") > 1) == is_whole


@pytest.mark.parametrize("is_whole", [True, False])
def test_python(write, is_whole):
    (sheet,) = pypdfium2.PdfDocument(battalia.pdf(write("force.yaml", FORCE), parts="flags", whole_stands=is_whole))
    assert ("major" in sheet.get_textpage().get_text_range().lower()) == is_whole


def test_a_plain_flag_is_marked_as_battalias_unless_it_is_the_players(write):
    write("mine.yaml", "colours: [{id: mine, name: Mine, field: red, generic: true}]")
    units = "{unit: pikemen, colours: mine}, {unit: cavalry, colours: red-cornet}"
    force = write("force.yaml", f"army: ecw-royalist\ncolours: mine.yaml\nbattalias: [units: [{units}]]")
    (sheet,) = pypdfium2.PdfDocument(battalia.pdf(force, parts="flags"))
    text = " ".join(sheet.get_textpage().get_text_range().split())
    assert "I.1 Mine (conjectural)" in text
    assert "I.2 Red cornet (Battalia's design)" in text
