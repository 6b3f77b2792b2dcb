import json
import unicodedata

import pytest
import yaml
from battalia.files.forces.force_file import short_entry
from battalia.files.forces.force_text import force_text
from battalia.model.problems import UserError
from battalia.muster.fingerprint import fingerprint
from hypothesis import example, given
from hypothesis import strategies as some
from support import OXFORD, mustered, mustered_text

CLEAN = OXFORD.read_text(encoding="utf-8")
SAME = {
    "Windows line ends": CLEAN.replace("\n", "\r\n").encode(),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "capitals": CLEAN.upper(),
    "curly apostrophes": CLEAN.replace("'", "’"),
    "singulars": CLEAN.replace("musketeers", "Musketeer")
    .replace("pikemen", "pikeman")
    .replace("light gun", "light guns"),
    **{
        count: CLEAN.replace("3 x cavalry", count)
        for count in ("3x cavalry", "3 × Cavalry", "3×cavalry", "3 cavalry", "cavalry x3")
    },
    "quoted numbers": CLEAN.replace("500", '"500"').replace("count: 2", "count: '2'"),
    "empty entries": CLEAN.replace("      - dragoons", "      -\n      - dragoons\n    options:\n  -") + "player:\n",
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "JSON": json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    "anchors": CLEAN.replace("{unit: musketeers, count: 2}", "&shot musketeers\n      - *shot"),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_it_is_the_same_force(content):
    muster = mustered_text(content)
    assert (muster.points, muster.limit, muster.problems) == (413, 500, ())
    assert fingerprint(muster) == fingerprint(mustered_text(CLEAN))


@pytest.mark.parametrize("name", ["1644", "No", "1:2", "1e3", "2027-01-02", "007", "Off"])
def test_a_name_is_text_whatever_it_looks_like(name):
    muster = mustered_text(CLEAN.replace("The Oxford Army", name))
    assert muster.name == mustered_text(force_text(muster.force)).name == name


def test_endings_spaces_and_accents_in_paths(run, write):
    write("Mes armées/Lützen 1632.YML", CLEAN)
    write("Mes armées/b.json", SAME["JSON"])
    assert [each["points"] for each in run("check", "Mes armées", "--json").json] == [413, 413]


@given(
    number=some.integers(1, 200),
    times=some.sampled_from(["x", " x ", " X ", "×", " × ", " ", "x "]),
    plus=some.sampled_from(["+", " + ", " +"]),
    options=some.lists(some.sampled_from(["large", "Elite 4+", "King's Guard"]), max_size=3),
)
def test_every_spelling_of_the_short_form(number, times, plus, options):
    entry = short_entry(f"{number}{times}" + plus.join(["light gun", *options]))
    assert (entry.number, entry.unit, entry.options) == (
        number,
        "light gun",
        tuple(each.rstrip("+") for each in options),
    )


def opens_or_is_refused(content):
    try:
        return mustered_text(content).points >= 0
    except UserError as error:
        return all(each.file and each.message for each in error.problems)


@given(
    some.text(
        some.sampled_from([*"x×+-/ 0123456789²٣\u200b\x1b", "pikemen", "large", "polish"]).map(lambda each: each[0])
        | some.characters()
    )
)
def test_any_short_form_opens_or_is_refused_cleanly(text):
    assert opens_or_is_refused(json.dumps({"army": "ecw-royalist", "battalias": [{"units": [text]}]}))


@given(
    some.lists(
        some.tuples(
            some.integers(0, len(CLEAN)),
            some.integers(0, 9),
            some.sampled_from([*"[]{}:-,&*!|>'\"#%?\t\n\0\xff", "<<: ", "- - ", ""]),
        ),
        max_size=5,
    )
)
def test_any_damaged_file_opens_or_is_refused_cleanly(edits):
    text = CLEAN
    for at, length, insert in edits:
        text = text[:at] + insert + text[at + length :]
    assert opens_or_is_refused(text.encode("latin-1"))


@given(
    some.text(some.characters(categories=["L", "N", "P", "S"]) | some.just(" "), min_size=1, max_size=40)
    .map(lambda each: unicodedata.normalize("NFC", " ".join(each.split())))
    .filter(lambda name: name.strip(" -‐‑‒–—−"))  # a dash for a commander means that there is none
)
@example("“Lambs”")
@example("Foot, ‘Lambs’")
@example("• Lambs")
def test_any_name_survives_being_written_and_read(name):
    force = mustered(
        "polish", {"name": name, "commander": {"name": name}, "units": [{"unit": "pancerni", "name": name}]}, name=name
    ).force
    again = mustered_text(force_text(force))
    assert {again.name, again.battalias[0].name, again.battalias[0].leader.name, again.battalias[0].units[0].name} == {
        name
    }
