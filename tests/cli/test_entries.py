"""A folder of entries: nothing in it vanishes, and nothing in it stops the rest."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from battalia.loading import forces
from support import force_yaml, pdf_text

FORCE = force_yaml("ecw-royalist", "cavalry")


def rows(outcome):
    return {Path(report["file"]).as_posix(): report["legal"] for report in outcome.json}


def test_a_force_is_read_in_any_subfolder_and_under_any_ending(run, write):
    as_json = json.dumps(yaml.safe_load(FORCE))
    forces = {"in/a.yaml": FORCE, "in/b.txt": as_json, "in/c": FORCE, "in/d.doc": FORCE, "in/late/e/a.yml": FORCE}
    for name, text in forces.items():
        write(name, text)
    outcome = run("check", "in", "--json")
    assert (rows(outcome), outcome.status) == (dict.fromkeys(forces, True), 0)
    assert outcome.json[-1]["player"] == "late/e/a"


@pytest.mark.parametrize(
    ("name", "content", "called"),
    [
        ("bob.MSG", b"\xd0\xcf\0", "a kind of e-mail"),
        ("bob.ods", b"PK\3\4\0", "a kind of spreadsheet"),
        ("bob.docx", b"PK\3\4\0", "a word processor's document"),
        ("bob.pdf", b"%PDF-1.7\n\xff", "a PDF"),
        ("bob.jpg", b"\xff\xd8\xff" * 500_000, "a picture"),
        ("bob.txt", b"%PDF-1.7", "a PDF"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_gets_a_row_that_says_what_to_do(run, write, name, content, called):
    write("in/ann.yaml", FORCE)
    write(f"in/{name}", content)
    status, out, _ = run("check", "in")
    (row,) = (line for line in out.splitlines() if line.startswith("bob"))
    assert all(words in row for words in ("Unreadable", f"{name} is {called}", "aste its"))
    assert (status, "1 of 2 legal" in out) == (2, True)


def test_a_faulty_force_under_another_ending_is_told_its_fault(run, write):
    write("in/a.txt", "army: ecw-royalist\npoints: lots\nbattalias: [units: [cavalry]]")
    assert run("check", "in", "--json").json[0]["problems"][0]["line"] == 2


def test_only_what_is_certainly_no_entry_is_passed_over(run, write):
    event = ("--event", write("in/cup.yaml", "points: 500\narmies: [lists/club.yaml]"))
    write("in/lists/club.yaml", "id: ecw-royalist\nextends: base.yaml")
    write("in/lists/base.yaml", "id: base\nextends: ecw-royalist")
    write("in/ann.yaml", FORCE)
    for name in (".DS_Store", "Thumbs.db", "~$bob.docx", "__MACOSX/x", ".git/config"):
        write(f"in/{name}", "x")
    assert run("check", "in", *event, "-o", "in/results.csv").status == 0
    assert run("print", "in", *event, "--only", "roster", "-o", "in/packs").status == 0
    assert rows(run("check", "in", *event, "--json")) == {"in/ann.yaml": True}
    write("in/bob.yaml", "name: Bob's army\npoints: 500")
    write("in/cy.yaml", "id: cy\nextends: polish")
    write("in/di.yaml", "owned: {cavalry: 3}")
    assert list(rows(run("check", "in", *event, "--json")).values()) == [True, False, False, False]


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
def test_a_report_that_the_shell_is_writing_is_no_entry(write, tmp_path):
    write("in/ann.yaml", FORCE)
    with (tmp_path / "in" / "results.txt").open("w") as report:
        command = [sys.executable, "-m", "battalia", "check", "in"]
        assert subprocess.run(command, stdout=report, cwd=tmp_path, check=False).returncode == 0


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_no_entry_stops_the_rest(run, write):
    flagged = {"units": [{"unit": "cavalry", "colours": "ours"}]}
    write("in/colours.yaml", force_yaml("ecw-royalist", flagged, colours=f"{'軍' * 95}.yaml"))
    write("in/list.yaml", force_yaml(f"{'軍' * 95}.yaml", "cavalry"))
    write("in/looped.yaml", force_yaml("loop.yaml", "cavalry"))
    write(f"in/{'deep/' * 9}a.yaml", FORCE)
    write(f"in/{'x' * 252}.y", FORCE)
    write("in/z.yaml", FORCE)
    write("elsewhere/a.yaml", FORCE)
    Path("in/loop.yaml").symlink_to("loop.yaml")
    Path("in/again").symlink_to(".")
    Path("in/away").symlink_to("../elsewhere")
    os.mkfifo("in/pipe.yaml")
    found = rows(run("check", "in", "--json"))
    assert [name for name in found if found[name]] == ["in/colours.yaml", f"in/{'x' * 252}.y", "in/z.yaml"]
    assert len(found) == 3 + 6
    assert run("print", "in", "--only", "roster").status == 2
    assert sorted(path.name for path in Path("output").iterdir()) == ["colours.pdf", "z.pdf"]
    run("check", "in", "-o", "report.pdf")
    assert "3 of 9 legal" in pdf_text("report.pdf")


def test_a_fault_of_the_product_s_own_costs_one_row_only(run, write, monkeypatch):
    sound = forces.muster_force
    monkeypatch.setattr(forces, "muster_force", lambda force, *rest: 1 / 0 if force.player else sound(force, *rest))
    write("in/a.yaml", f"player: Ann\n{FORCE}")
    write("in/b.yaml", FORCE)
    outcome = run("check", "in", "--json")
    assert (rows(outcome), outcome.status) == ({"in/a.yaml": False, "in/b.yaml": True}, 2)


def test_a_print_handed_in_alone_gets_a_row(run, write):
    write("in/ann.yaml", FORCE)
    write("gus.yaml", f"player: Gus\n{FORCE}")
    run("print", "in/ann.yaml", "-o", "in/ann.html")
    run("print", "gus.yaml", "-o", "in/gus.html")
    assert rows(run("check", "in", "--json")) == {"in/ann.yaml": True, "in/gus.html": False}
