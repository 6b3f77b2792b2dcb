"""What is the event's to say, whatever an entrant writes."""

import shutil
from pathlib import Path

import pytest
from battalia.muster.fingerprint import fingerprint
from battalia.web.app import create_app
from battalia.web.offered_lists import OfferedLists
from support import OXFORD, ROOT, battalia, force_yaml, mustered, pdf_text, under

FOUR_BATTALIAS = ["cavalry"] * 4
DEAR_CAVALRY = "id: ecw-royalist\nname: House Royalists\nextends: ecw-royalist\nunits: [{id: cavalry, points: 777}]"


@pytest.fixture
def checked(run, write):
    def checked(event, force):
        (report,) = run("check", write("a.yaml", force), "--event", write("cup.yaml", event), "--json").json
        return report

    return checked


def said(report, severity):
    return [problem["message"] for problem in report["problems"] if problem["severity"] == severity]


@pytest.mark.parametrize(
    ("event", "written", "losses", "advised"),
    [("", 100, 2, True), ("", 50, 2, False), ("break_at: 75", 100, 3, True), ("break_at: 75", None, 3, False)],
)
def test_the_break_point_is_the_event_s(checked, event, written, losses, advised):
    report = checked(f"name: Cup\n{event}", force_yaml("ecw-royalist", *FOUR_BATTALIAS, break_at=written))
    assert (report["breaks_at"], report["legal"]) == (losses, True)
    assert any("`break_at`" in message for message in said(report, "advice")) == advised


def test_the_page_takes_the_event_s_break_point():
    client = create_app(OfferedLists()).test_client()
    form = {"force": force_yaml("ecw-royalist", *FOUR_BATTALIAS, break_at=100), "tab": "game"}
    assert "4 of 4" in client.post("/view", data=form).json["html"]
    assert "3 of 4" in client.post("/view", data={**form, "event": "break_at: 75"}).json["html"]


@pytest.mark.parametrize("points", [None, 200, 100_000])
def test_with_no_limit_a_share_is_of_what_is_spent(checked, points):
    # 41 of 40 + 40 + 41 + 34 = 155 points is 26.5%.
    force = force_yaml("ecw-royalist", "pikemen, cavalry", points=points)
    assert checked("share: {horse: {max: 27}}", force)["legal"]
    assert "41 points against 40" in said(checked("share: {horse: {max: 26}}", force), "error")[0]


def test_with_no_limit_an_allowance_by_points_is_of_what_is_spent(checked):
    event = "limits: [{count: cavalry, max: 1, per_points: 200}]"
    assert not checked(event, force_yaml("ecw-royalist", "2 cavalry", points=100_000))["legal"]


@pytest.mark.parametrize(
    "event",
    [
        "share: {horse: {max: 25}}",
        "share: {foot: {min: 40}}",
        "limits: [{count: cavalry, max: 1, per_points: 250}]",
        "limits: [{count: cavalry, max: 1, per: pikemen, per_points: 250}]",
        "limits: [{count: pikemen, min: 1, per_points: 150}]",
        "limits: [{count: horse, scope: battalia, measure: percent, max: 20}]",
    ],
)
def test_build_and_fix_keep_to_limits_that_scale_by_what_is_spent(run, write, event):
    write("cup.yaml", event)
    write("a.yaml", force_yaml("ecw-royalist", "pikemen, 2 musketeers", "5 cavalry", points=100_000))
    assert run("check", "a.yaml", "--event", "cup.yaml").status == 1
    assert run("fix", "a.yaml", "--event", "cup.yaml").status == 0
    assert run("build", "ecw-royalist", "--points", 751, "--seed", 1, "--event", "cup.yaml").status == 0
    assert "2 of 2 legal" in run("check", "output", "--event", "cup.yaml").out


LIFEGUARD = force_yaml("ecw-parliament", "cuirassiers + lifeguard, 2 cavalry", general="essex")
BANS = {
    "under another option's id": ("elite", LIFEGUARD),
    "on one unit": ("cuirassiers+elite", LIFEGUARD),
    "granted": ("elite", force_yaml("ecw-royalist", "cuirassiers", "cavalry", general="king-charles")),
    "built in": ("elite", force_yaml("ottoman", "janissaries")),
    "a weapon": ("lances", force_yaml("tyw-imperial", "cuirassiers + lifeguard")),
    "a rule that is no option": ("Tough Fighters", force_yaml("ecw-covenanter", "pikemen", general="lord-leven")),
}


@pytest.mark.parametrize(("ban", "force"), BANS.values(), ids=BANS)
def test_a_ban_catches_the_thing_however_it_comes(run, checked, ban, force):
    assert said(checked("name: Cup", force), "error") == []
    assert len(said(checked(f"name: Cup\nbanned: [{ban}]", force), "error")) == 1
    assert run("fix", "a.yaml", "--event", "cup.yaml", "-o", "b.yaml").status == 0
    assert run("check", "b.yaml", "--event", "cup.yaml").status == 0


def test_a_ban_catches_no_more_than_it_names(checked):
    assert checked("banned: [lifeguard]", force_yaml("ecw-royalist", "pikemen + elite"))["legal"]
    assert checked("banned: [cavalry+elite]", LIFEGUARD)["legal"]
    assert checked("banned: [hedgehog]", force_yaml("italian-wars-imperialist", "reiter"))["legal"]
    assert checked("limits: [{count: {with: elite}, max: 0}]", force_yaml("ottoman", "janissaries"))["legal"]


def test_a_name_of_both_a_unit_and_a_rule_bans_both(write, checked):
    write("club.yaml", "id: club\nextends: ecw-royalist\nunits: [{id: cavalry, rules: [dragoons]}]")
    for unit in ("dragoons", "cavalry"):
        assert len(said(checked("armies: club.yaml\nbanned: dragoons", force_yaml("club.yaml", unit)), "error")) == 1


def test_a_ban_covers_every_grade_unless_it_names_one(write, checked):
    write("club.yaml", "id: club\nextends: ecw-royalist\nunits: [{id: cavalry, rules: [elite-3]}]")
    force = force_yaml("club.yaml", "cavalry")
    assert not checked("armies: club.yaml\nbanned: [elite]", force)["legal"]
    assert checked("armies: club.yaml\nbanned: [Elite 4+]", force)["legal"]


def test_forces_of_bundled_lists_keep_the_fingerprints_of_format_1():
    forces = {
        "XT54-SAFC": mustered("ecw-royalist", "pikemen + large, 2 musketeers", under("rupert", "3 cavalry")),
        "NOXC-HE6T": mustered("ecw-parliament", "cuirassiers + lifeguard, 2 cavalry", general="essex"),
        "FUBH-X6XT": mustered("polish", "2 pancerni"),
    }
    assert [fingerprint(force) for force in forces.values()] == list(forces)


def test_an_own_list_s_fingerprint_follows_what_is_fielded(run, write):
    def mark(change):
        write("mine.yaml", f"id: ecw-royalist\nname: English Civil War Royalist\nextends: ecw-royalist\n{change}")
        force = write("a.yaml", force_yaml("mine.yaml", battalia("cavalry")))
        return run("check", force, "--json").json[0]["fingerprint"]

    changes = [
        "",
        "units: [{id: cavalry, profile: {hand_to_hand: 12}}]",
        "units: [{id: cavalry, rules: [stubborn]}]",
        "units: [{id: cavalry, weapons: [lance]}]",
        "units: [{id: cavalry, move: 18}]",
        "commanders: [{id: general, rolled_rating: [9, 9, 9, 9, 9, 9]}]",
    ]
    assert len({fingerprint(mustered("ecw-royalist", "cavalry")), *map(mark, changes)}) == 1 + len(changes)
    assert mark("units: [{id: pikemen, profile: {stamina: 6}}, {id: cavalry, name: Troopers}]") == mark("")


def test_an_own_list_is_marked_whatever_it_is_called(run, write):
    write("in/ecw-royalist.yaml", "id: ecw-royalist\nname: English Civil War Royalist\nextends: ecw-royalist")
    write("in/a.yaml", force_yaml("ecw-royalist.yaml", "cavalry"))
    shutil.copy(OXFORD, "in/b.yaml")
    assert [report["own_list"] for report in run("check", "in", "--json").json] == [True, False]
    assert run("check", "in").out.count("(own list)") == 1
    assert ["Own list" in run("check", f"in/{name}.yaml").out for name in "ab"] == [True, False]
    run("print", "in", "--only", "roster")
    assert ["Own list" in pdf_text(f"output/{name}.pdf") for name in "ab"] == [True, False]


def test_a_bundled_list_named_by_its_path_is_not_an_own_one(run, write):
    path = ROOT / "lists" / "pike-and-shotte" / "armies" / "polish.yaml"
    (report,) = run("check", write("a.yaml", force_yaml(str(path), "2 pancerni")), "--json").json
    assert (report["own_list"], report["fingerprint"]) == (False, "FUBH-X6XT")


def test_every_command_uses_the_event_s_version_of_a_list(run, write):
    event = ("--event", write("house/cup.yaml", "points: 1000\narmies: [house.yaml]"))
    write("house/house.yaml", DEAR_CAVALRY)
    write("a.yaml", force_yaml("ecw-royalist", "2 cavalry"))
    (report,) = run("check", "a.yaml", *event, "--json").json
    assert (report["points"], report["own_list"]) == (40 + 40 + 2 * 777, True)
    assert run("fix", "a.yaml", *event, "--json").json["points"] == 40 + 40 + 777
    assert run("build", "ecw-royalist", *event, "--with", "cavalry", "--json").json["own_list"]
    for number, subject in enumerate(("ecw-royalist", "English Civil War Royalist", "a.yaml")):
        run("print", subject, *event, "--only", "cards", "-o", f"{number}.html")
        assert ">777" in Path(f"{number}.html").read_text(encoding="utf-8")
