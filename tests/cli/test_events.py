import csv
import io
from pathlib import Path
from random import Random

import pypdfium2
import pytest
import yaml
from battalia.muster.fingerprint import fingerprint
from support import BOOK_ARMIES, OXFORD, battalia, force_yaml, mustered, pdf_text, under

EXAMPLES = OXFORD.parent / "events"
WINTER = EXAMPLES / "example-winter-campaign.yaml"

BOUNDARIES = {
    "points": ("points: 121", ["cavalry"], ["cavalry + carbines"]),
    "fewest battalias": ("battalias: {min: 2}", ["cavalry", "cavalry"], ["cavalry"]),
    "most battalias": ("battalias: {max: 1}", ["cavalry"], ["cavalry", "cavalry"]),
    "fewest units": ("units_per_battalia: {min: 3}", ["3 cavalry"], ["2 cavalry"]),
    "most units": ("units_per_battalia: {max: 3}", ["3 cavalry", "3 cavalry"], ["4 cavalry"]),
    "a share, rounded down": ("points: 411\nshare: {horse: {max: 20}}", ["2 cavalry"], ["cavalry, cavalry + carbines"]),
    "a share, rounded up": ("points: 341\nshare: {foot: {min: 10}}", ["pikemen + large"], ["pikemen"]),
    "personae": ("personae: {max: 0}", ["cavalry"], [under("rupert", "cavalry")]),
    "a banned unit": ("banned: [Clubmen, janissaries]", ["pikemen"], ["clubmen"]),
    "a banned option": ("banned: petard", ["storming party"], ["storming party + petard"]),
    "one unit's option": ("banned: [pikemen+large]", ["commanded shotte + large"], ["pikemen + large"]),
    "a banned persona": ("banned: [rupert]", ["cavalry"], [under("rupert", "cavalry")]),
    "a further limit": (
        "limits: [{count: [dragoons, tatars], max: 1, per: cavalry}]",
        ["cavalry, dragoons"],
        ["dragoons"],
    ),
    "a lifted limit": ("lift: [guns-per-battalia]", ["light gun, mortar"], ["2 mortars"]),
}


@pytest.mark.parametrize(("event", "within", "beyond"), BOUNDARIES.values(), ids=BOUNDARIES)
def test_both_sides_of_each_rule_and_fix_crosses_back(run, write, event, within, beyond):
    write("cup.yaml", event)
    write("a.yaml", force_yaml("ecw-royalist", *within))
    write("b.yaml", force_yaml("ecw-royalist", *beyond))
    reports = run("check", "a.yaml", "b.yaml", "--event", "cup.yaml", "--json").json
    assert [sum(each["severity"] == "error" for each in report["problems"]) for report in reports] == [0, 1]
    assert run("fix", "b.yaml", "--event", "cup.yaml", "-o", "c.yaml").status == 0
    assert run("check", "c.yaml", "--event", "cup.yaml").status == 0


def test_the_event_s_limit_wins(run, write):
    (report,) = run("check", OXFORD, "--event", write("cup.yaml", "points: 400"), "--json").json
    assert (report["limit"], report["legal"]) == (400, False)


@pytest.mark.parametrize("heading", [{"army": "polish"}, {"variant": "ecw-cavalry"}, {"scenario": True}])
def test_what_an_event_does_not_admit(run, write, heading):
    force = {**yaml.safe_load(OXFORD.read_bytes()), **heading}
    (report,) = run("check", write("a.yaml", yaml.safe_dump(force)), "--event", WINTER, "--json").json
    assert any("Winter Campaign" in each["message"] and each["severity"] == "error" for each in report["problems"])


def test_a_misspelt_ban_is_refused_with_its_line(run, write):
    outcome = run("check", OXFORD, "--event", write("cup.yaml", "points: 500\nbanned: [petrad]"))
    assert (outcome.status, "cup.yaml:2" in outcome.err, "Did you mean petard" in outcome.err) == (1, True, True)


def test_an_entrant_cannot_bring_his_own_prices(run, write):
    write("club.yaml", "id: club\nextends: polish\nunits: [{id: pancerni, points: 50}]")
    write("entries/club.yaml", "id: club\nextends: polish\nunits: [{id: pancerni, points: 1}]")
    write("entries/a.yaml", force_yaml("club.yaml", "pancerni"))
    assert "accepts only" in run("check", "entries", "--event", write("open.yaml", "points: 500")).out
    write("cup.yaml", "points: 500\narmies: [club.yaml]")
    assert run("check", "entries", "--event", "cup.yaml", "--json").json[0]["points"] == 40 + 60 + 50
    assert run("build", "club", "--event", "cup.yaml").status == run("check", "output/club-500.yaml").status == 0


@pytest.mark.parametrize("event", sorted(EXAMPLES.iterdir()), ids=lambda each: each.stem)
def test_build_honours_the_examples(run, event):
    for army in ("ecw-royalist", "ecw-parliament"):
        report = run("build", army, "--event", event, "--seed", 1, "--json").json
        assert report["points"] >= 0.99 * report["limit"]
    assert run("check", "output", "--event", event).status == 0
    assert run("build", "polish", "--event", event).status == 1


@pytest.mark.parametrize("army", BOOK_ARMIES)
def test_under_random_limits_whatever_is_built_passes_check(run, write, army):
    dice = Random(army)
    event = {
        "points": dice.randint(600, 1500),
        "battalias": {"min": dice.randint(1, 3), "max": dice.randint(4, 6)},
        "units_per_battalia": {"min": dice.randint(1, 4), "max": dice.randint(6, 9)},
        "share": {"horse": {"max": dice.randint(10, 60)}, "ordnance": {"min": dice.randint(0, 2)}},
    }
    write("cup.yaml", yaml.safe_dump(event))
    assert run("build", army, "--event", "cup.yaml", "--seed", 1).status == 0
    assert run("check", "output", "--event", "cup.yaml").status == 0


@pytest.fixture
def entries(write):
    write("entries/ann.yaml", "player: '=Ann'\n" + OXFORD.read_text().replace("points: 500", ""))
    write("entries/bob.yaml", force_yaml("ecw-parliament", "3 musketeers", "3 cavalry"))
    write("entries/cy.yaml", "army: [")
    write("entries/cup.yaml", WINTER.read_bytes())
    return ("entries", "--event", "entries/cup.yaml")


def test_an_organiser_s_table(run, entries):
    status, out, _ = run("check", *entries)
    assert status == 2
    assert [line.split()[:4] for line in out.splitlines()[1:3]] == [
        ["=Ann", "ecw-royalist", "413", "Legal"],
        ["bob", "ecw-parliament", "304", "Not"],
    ]
    rows = list(csv.DictReader(io.StringIO(run("check", *entries, "--csv").out)))
    assert [(row["Player"], row["Verdict"]) for row in rows] == [
        ("'=Ann", "Legal"),
        ("bob", "Not legal"),
        ("cy", "Unreadable"),
    ]
    assert "At most 2 Musketeers" in rows[1]["First problem"]


def test_the_report_and_the_roster_carry_the_same_fingerprint(run, entries):
    mark = run("check", *entries, "--json", "-o", "report.pdf").json[0]["fingerprint"]
    assert (len(pypdfium2.PdfDocument("report.pdf")), pdf_text("report.pdf").count(mark)) == (1 + 3, 2)
    outcome = run("print", *entries, "--only", "roster")
    assert (outcome.status, "(2 of 2)" in outcome.err) == (2, True)
    assert sorted(each.name for each in Path("output").iterdir()) == ["ann.pdf", "bob.pdf"]
    assert mark in pdf_text("output/ann.pdf")


def test_a_fingerprint_follows_only_what_is_fielded():
    def mark(*battalias):
        return fingerprint(mustered("ecw-royalist", *battalias))

    plain = mark("pikemen + large + elite, 2 musketeers", "3 cavalry")
    assert mark(battalia("cavalry, 2 x Cavalry", name="Left"), "musketeer, pikemen + elite + large, musketeer") == plain
    others = [
        mark("pikemen + large, 2 musketeers", "3 cavalry"),
        mark("pikemen + large + elite, musketeers", "3 cavalry, musketeers"),
    ]
    assert len({plain, *others}) == 3


def test_a_file_of_the_wrong_kind_is_called_what_it_is(run, write):
    assert "This is an event, not a force" in run("check", write("cup.yaml", "armies: [polish]")).err
    force = write("f.yaml", "army: ecw-royalist\nbattalias: [units: [large pikemen]]")
    assert "This is a force, not an army list" in run("show", force).err
    assert "Pikemen (Large)" in run("check", force).out
