"""Typed lists through `import`, the other commands and Python."""

import io
import sys
from pathlib import Path

import battalia
import pytest
from sent_files import mail

# A general and a commander at 40, pikemen at 34, and musketeers at 27.
POINTS = 40 + 40 + 34 + 2 * 27
UNITS = "Foot\n1 x Pikemen\n2 x Musketeers\n"
WHOLE = f"Early Parliament, 300 points\n{UNITS}"
MOSS = "2 x Moss Troopers"
UNPLACED = f"{WHOLE}{MOSS}\n"
MARKED = f"""\
army: ecw-parliament
battalias:
  - units:
      - pikemen
      - 2 x musketeers
      # UNREAD: {MOSS}
"""


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def test_import_shows_each_line_and_writes_a_force_under_a_free_name(run, write):
    write("ann.txt", WHOLE)
    result = run("import", "ann.txt")
    assert result.status == 0
    assert all(line in result.out for line in WHOLE.splitlines())
    assert run("import", "ann.txt").status == 0
    assert text_of("output/ann.yaml") == text_of("output/ann-2.yaml")
    [report] = run("check", "output/ann.yaml", "--json").json
    assert (report["points"], report["legal"], report["unread"]) == (POINTS, True, [])


def test_import_reads_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(UNITS.encode())))
    report = run("import", "-", "--army", "ecw-parliament", "--json").json
    assert battalia.check(report["output"]).points == report["points"] == POINTS


def test_import_replaces_a_file_only_when_told_to(run, write):
    write("ann.txt", WHOLE)
    write("ann.yaml", "mine")
    assert run("import", "ann.txt", "-o", "ann.yaml").status == 2
    assert text_of("ann.yaml") == "mine"
    assert run("import", "ann.txt", "-o", "ann.yaml", "--force").status == 0
    assert battalia.check("ann.yaml").points == POINTS


def test_an_imported_force_finds_the_players_own_list(run, write):
    write("lists/mine.yaml", "id: mine\nextends: ecw-parliament")
    write("mail/ann.txt", UNITS)
    assert run("import", "mail/ann.txt", "--army", "lists/mine.yaml").status == 0
    assert battalia.check("output/ann.yaml").army.id == "mine"


def test_unread_lines_stay_where_they_stood(run, write):
    first, middle, last = "3 x Wombats", "4 x Gryphons", "5 x Unicorns"
    lines = ["Early Parliament", "Foot", first, "1 x Pikemen", middle, "2 x Musketeers", last]
    write("ann.txt", "\n".join([*lines, "", "Horse", "3 x Cavalry"]))
    assert run("import", "ann.txt", "-o", "ann.yaml").status == 1
    written = text_of("ann.yaml")
    in_order = ["Foot", first, "pikemen", middle, "musketeers", last, "Horse"]
    assert sorted(in_order, key=written.index) == in_order
    assert [unread.text for unread in battalia.check("ann.yaml").unread] == [first, middle, last]


def test_a_force_file_is_not_legal_until_its_unread_comment_is_deleted(run, write):
    write("ann.yaml", MARKED)
    result = run("check", "ann.yaml", "--json")
    assert (result.status, result.json[0]["legal"]) == (1, False)
    assert result.json[0]["unread"] == [{"line": 6, "text": MOSS}]
    write("ann.yaml", MARKED.replace(f"# UNREAD: {MOSS}", "# Moss troopers next year."))
    assert run("check", "ann.yaml").status == 0


def test_rewriting_a_force_keeps_each_unread_comment_once():
    assert battalia.force_text(battalia.check(text=MARKED)) == MARKED


def test_json_cannot_swallow_unread_lines(run, write):
    write("ann.txt", UNPLACED)
    assert run("import", "ann.txt", "-o", "ann.json").status == 2
    assert not Path("ann.json").exists()


@pytest.mark.parametrize(("name", "text"), [("ann.txt", UNPLACED), ("ann.yaml", MARKED)])
@pytest.mark.parametrize("command", ["fix", "build --points 500 --from"])
def test_a_force_with_an_unread_line_is_not_changed(run, write, command, name, text):
    write(name, text)
    result = run(*command.split(), name)
    assert result.status == 1
    assert MOSS in result.err
    assert not Path("output").exists()


@pytest.mark.parametrize(("name", "text"), [("ann.txt", UNPLACED), ("ann.yaml", MARKED)])
@pytest.mark.parametrize("command", ["export -o out.md", "print --only roster -o out.html"])
def test_a_print_or_export_shows_an_unread_line(run, write, command, name, text):
    write(name, text)
    run(*command.split(), name)
    written = text_of(command.split()[-1])
    assert MOSS in written
    assert "not legal" in written.lower()


@pytest.mark.parametrize("command", ["check", "export", "print -o out.html", "fix"])
def test_army_names_the_list(run, write, command):
    write("ann.txt", UNITS)
    refused = run(*command.split(), "ann.txt")
    assert refused.status == 2
    assert "--army" in refused.err
    assert run(*command.split(), "ann.txt", "--army", "ecw-parliament").status == 0


def test_army_leaves_alone_an_entry_that_names_its_own(run, write):
    write("entries/ann.txt", WHOLE)
    write("entries/bob.txt", UNITS)
    reports = run("check", "entries", "--army", "ecw-royalist", "--json").json
    assert [report["army"] for report in reports] == ["ecw-parliament", "ecw-royalist"]


def test_fix_writes_clean_yaml(run, write):
    write("ann.txt", "Hello,\n# Early Parliament\nFoot\n1 x Pikemen\n3 x Musketeers\n")
    assert run("fix", "ann.txt", "-o", "ann.yaml").status == 0
    assert "#" not in text_of("ann.yaml")
    assert battalia.check("ann.yaml").legal


def test_build_adds_to_a_typed_list_with_its_other_options(run, write):
    write("ann.txt", UNITS)
    write("cup.yaml", "points: 400")
    write("shelf.yaml", "owned: {pikemen: 1, musketeers: 2, cavalry: 3}")
    flags = "--army ecw-parliament --event cup.yaml --owned shelf.yaml --against ecw-royalist"
    assert run("build", "--from", "ann.txt", *flags.split(), "-o", "ann.yaml").status == 0
    built = battalia.check("ann.yaml")
    fielded = {fielded.unit.id for battalia in built.battalias for fielded in battalia.units}
    assert (built.limit, fielded) == (400, {"pikemen", "musketeers"})
    enemy = battalia.check("ann-enemy.yaml")
    # The two sides share the collection, and Ann's list has taken all its foot.
    assert enemy.army.id == "ecw-royalist"
    assert {fielded.unit.id for battalia in enemy.battalias for fielded in battalia.units} == {"cavalry"}


@pytest.mark.parametrize("output", ["ann.txt", "link.yaml"])
@pytest.mark.parametrize("command", ["import", "fix", "build --from", "export", "check", "print"])
def test_no_command_replaces_the_typed_file(run, write, command, output):
    Path("link.yaml").symlink_to(write("ann.txt", WHOLE))
    assert run(*command.split(), "ann.txt", "-o", output, "--force").status == 2
    assert text_of("ann.txt") == WHOLE


def test_python_takes_a_typed_file_its_text_or_its_bytes(write):
    musters = [
        battalia.check(write("ann.txt", UNITS), army="ecw-parliament"),
        battalia.check(text=WHOLE),
        battalia.check(text=WHOLE.encode("utf-16")),
    ]
    for muster in musters:
        assert (muster.points, muster.legal, muster.unread) == (POINTS, True, ())
        assert battalia.check(text=battalia.force_text(muster)).points == POINTS


def test_python_keeps_an_unread_line_and_will_not_fix_around_it():
    muster = battalia.check(text=UNPLACED)
    assert muster.unread == ((5, MOSS),)
    assert not battalia.check(text=battalia.force_text(muster)).legal
    with pytest.raises(battalia.UserError, match=MOSS):
        battalia.fix(muster)


def test_python_takes_a_workbooks_bytes():
    from openpyxl import Workbook

    workbook = Workbook()
    for row in (["Qty", "Unit"], [1, "Pikemen"], [2, "Musketeers"]):
        workbook.active.append(row)
    content = io.BytesIO()
    workbook.save(content)
    assert battalia.check(text=content.getvalue(), army="ecw-parliament").points == POINTS


@pytest.mark.parametrize("entries", [["in"], ["in/ann.eml", "in/bob.txt", "in/cy.yaml"]])
def test_army_is_only_for_entries_that_name_none(run, write, entries):
    write("in/ann.eml", mail(WHOLE))
    write("in/bob.txt", UNITS)
    write("in/cy.yaml", "army: ecw-parliament\nbattalias:\n  - units: [pikemen, 2 x musketeers]")
    reports = run("check", *entries, "--army", "ecw-royalist", "--json").json
    assert [(report["army"], report["legal"]) for report in reports] == [
        ("ecw-parliament", True),
        ("ecw-royalist", True),
        ("ecw-parliament", True),
    ]


@pytest.mark.parametrize(
    ("command", "name"), [("check", "eva.csv"), ("check", "own.csv"), ("check", "fay.pdf"), ("print", "fay.pdf")]
)
def test_an_entry_is_never_replaced_by_a_report_or_print(run, write, command, name):
    write("in/eva.csv", "Early Parliament\nQty,Unit\n1,Pikemen\n2,Musketeers\n")
    write("in/fay.pdf", "%PDF-1.7")
    run("export", write("own.txt", WHOLE), "-o", "in/own.csv")
    before = Path("in", name).read_bytes()
    refused = run(command, "in", "-o", f"in/{name}", "--force")
    assert (refused.status, "reads that file" in refused.err) == (2, True)
    assert Path("in", name).read_bytes() == before


@pytest.mark.parametrize("command", ["check -o in/all.csv", "check -o in/all.html", "print -o in/all.html"])
def test_an_earlier_report_in_the_folder_is_replaced(run, write, command):
    write("in/ann.txt", WHOLE)
    assert [run(*command.split(), "in").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("output", ["ann.eml", "link.yaml"])
@pytest.mark.parametrize("command", ["import", "fix", "build --from"])
def test_a_force_never_replaces_a_typed_list(run, write, command, output):
    content = mail(WHOLE)
    Path("link.yaml").symlink_to(write("ann.eml", content))
    assert run(*command.split(), "ann.eml", "-o", output, "--force").status == 2
    assert Path("ann.eml").read_bytes() == content


def test_export_judges_by_an_event(run, write):
    write("ann.txt", UNITS)
    write("cup.yaml", "name: Cup\npoints: 100\narmies: [ecw-parliament]")
    assert "Not legal" in run("export", "ann.txt", "--event", "cup.yaml").out


@pytest.mark.parametrize(("below", "advice"), [("Horse\n3 cavalry", False), ("Horse\n1 pike", True)])
def test_a_heading_like_the_last_needs_no_advice(run, write, below, advice):
    write("ann.txt", f"Royalists\nFoot\n1 pike\n4 shot\n2 clubmen\n{below}")
    outcome = run("check", "ann.txt")
    assert ("taken as a heading" in outcome.out + outcome.err) == advice
