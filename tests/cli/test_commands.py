from pathlib import Path

import pytest
from support import BOOK_ARMIES, OXFORD, force_yaml, pdf_text


def test_armies(run):
    assert {"id": "polish", "name": "17th Century Polish", "system": "pike-and-shotte"} in run("armies", "--json").json
    assert all(each in run("armies").out for each in ("ecw-montrose", "Pike & Shotte"))


def test_show_gives_units_options_and_personae(run):
    shown = run("show", "ECW Parliament", "--json").json
    units = {unit["id"]: unit for unit in shown["units"]}
    assert units["light-gun"]["profile"] == {"hand_to_hand": 1, "shooting": [3, 2, 1], "morale": 5, "stamina": 2}
    assert (units["ironsides"]["points"], units["ironsides"]["arm"]) == (60, "horse")
    assert [(each["id"], each["points"]) for each in units["pikemen"]["options"]] == [("large", 6), ("small", -6)]
    assert [(each["rating"], each["points"]) for each in shown["personae"]] == [(8, 45), (8, 45), (9, 60)]
    assert "At most 2 Musketeers units for each Pikemen unit." in run("show", "ecw-parliament").out


def test_an_unknown_army_is_wrong_usage_with_a_suggestion(run):
    outcome = run("show", "otoman")
    assert (outcome.status, outcome.out) == (2, "")
    assert "Did you mean ottoman" in outcome.err


def test_check_as_json(run):
    (report,) = run("check", OXFORD, "--json").json
    assert (report["legal"], report["points"], report["limit"], report["problems"]) == (True, 413, 500, [])
    cavalry = report["battalias"][1]["units"][0]
    assert (cavalry["unit"], cavalry["count"], cavalry["points"], cavalry["options"]) == (
        "cavalry",
        3,
        39,
        ["galloper"],
    )


def test_check_goes_through_a_folder_and_exits_with_the_worst(run, write):
    write("entries/a.yaml", OXFORD.read_bytes())
    write("entries/b.yml", force_yaml("ecw-royalist", "musketeers"))
    outcome = run("check", "entries", "--json")
    assert (outcome.status, [each["legal"] for each in outcome.json]) == (1, [True, False])


@pytest.mark.parametrize("army", BOOK_ARMIES)
def test_every_army_builds_and_passes_check(run, army):
    for points in (300, 750, 2000):
        assert run("build", army, "--points", points, "--seed", 1).status == 0
    outcome = run("check", "output", "--json")
    assert (outcome.status, sorted(each["limit"] for each in outcome.json)) == (0, [300, 750, 2000])


def test_a_force_file_is_never_overwritten_unasked(run):
    build = ("build", "polish", "--points", 500)
    assert run(*build).status == run(*build).status == 0
    assert sorted(each.name for each in Path("output").iterdir()) == ["polish-500-2.yaml", "polish-500.yaml"]
    Path("mine.yaml").write_text("precious")
    assert run(*build, "-o", "mine.yaml").status == 2
    assert run("print", OXFORD, "-o", "mine.yaml").status == 2
    assert Path("mine.yaml").read_text() == "precious"
    assert run(*build, "-o", "mine.yaml", "--force").status == run("check", "mine.yaml").status == 0


def test_the_main_job(run):
    outcome = run("build", "ecw-royalist", "--points", 750, "--print")
    assert outcome.status == 0
    assert str(Path("output/ecw-royalist-750.pdf")) in outcome.err
    text = pdf_text("output/ecw-royalist-750.pdf")
    assert "of 750 points" in text
    assert "not legal" not in text


def test_a_print_shows_final_profiles_rules_and_break_points(run):
    assert run("print", OXFORD).status == 0
    text = pdf_text("output/oxford-army.pdf")
    assert "413 of 500 points" in text
    assert "King's Lifeguard Pike block. Pike. Hedgehog, Large 6\" 8 – 4+ 5" in text
    assert "Breaks with 3 of 4 units" in text
    assert "Ferocious Charge. In a round when it charges" in text


def test_an_illegal_force_prints_and_says_so_on_roster_and_cards(run, write):
    force = write("bad.yaml", force_yaml("ecw-royalist", "musketeers"))
    assert run("print", force, "--only", "roster").status == 0
    assert "This force is not legal" in pdf_text("output/bad.pdf")
    assert run("print", force, "--only", "cards").status == 0
    assert "Force not legal" in pdf_text("output/bad.pdf")


def test_fix_keeps_a_share_of_a_total_that_its_changes_move(run, write):
    write("cup.yaml", "share: {horse: {max: 30}}")
    write("f.yaml", "army: ecw-royalist\nbattalias: [units: [6 x cavalry], units: [2 x pikemen, 4 x musketeers]]")
    report = run("fix", "f.yaml", "--event", "cup.yaml", "-o", "g.yaml", "--json").json
    units = [unit for battalia in report["battalias"] for unit in battalia["units"]]
    on_horse = sum(unit["points"] * unit["count"] for unit in units if unit["arm"] == "horse")
    assert (report["limit"], on_horse * 100 <= report["points"] * 30) == (None, True)
    assert run("check", "g.yaml", "--event", "cup.yaml").status == 0


def test_a_replaced_file_keeps_its_link_and_its_privacy(run, write, tmp_path):
    real = write("real.yaml", "")
    real.chmod(0o600)
    (tmp_path / "link.yaml").symlink_to(real)
    run("new", "polish", "-o", "link.yaml", "--force")
    assert "army: polish" in real.read_text() and real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("slip", ["excludes: [bb]", "points_for_each: stamna"])
def test_a_slip_in_an_option_is_found(run, write, slip):
    write("l.yaml", f"id: mine\nextends: ecw-royalist\nunits: [{{id: pikemen, options: [{{id: b, {slip}}}]}}]")
    result = run("validate", "l.yaml")
    assert result.status == 1 and slip.split()[1].strip("[]") in result.out + result.err
