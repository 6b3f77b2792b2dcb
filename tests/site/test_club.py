"""A club's own site: its lists and event, and the folder that it is written to."""

import errno
import gzip
import json
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest
from battalia.site.making.__main__ import main
from battalia.site.making.club_files import paths_in, read_club
from battalia.site.making.places import files_in
from battalia.site.making.writing import RECORD, write_site
from battalia.web.app import create_app
from playwright.sync_api import expect
from slow_host import slow_visit

CHECKOUT = Path(__file__).parents[2]
CUP = "name: The <Stow> Cup\npoints: 600\narmies: [ecw-parliament, ../lists/cup list.yaml]\nvariants: [ecw-cavalry]\n"
CLUB = {
    "lists/King's men.yaml": "id: kings-men\nname: King's Men\nextends: base/north.yaml\n",
    "lists/base/north.yaml": "id: north\nname: North\nextends: ecw-royalist\n",
    "lists/cup list.yaml": "id: cup-list\nname: Cup Cavaliers\nextends: ecw-royalist\n",
    "lists/members.yaml": "name: A private matter\n",
    "events/the cup.yaml": CUP,
}


@pytest.fixture
def club(tmp_path, write):
    for name, text in CLUB.items():
        write(f"our club/{name}", text)
    return tmp_path / "our club"


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.usefixtures("site_folder")  # which skips this where no site can be built
def test_a_clubs_site_offers_its_event_and_lists_and_opens_its_links(browser, club, tmp_path):
    folder = tmp_path / "web host" / "stow"
    arguments = [club / "lists/King's men.yaml", "--event", club / "events/the cup.yaml", "-o", folder]
    assert main(list(map(str, arguments))) == 0
    for name, content in contents(folder).items():
        plain = gzip.decompress(content) if name.endswith(".bin") else content
        for private in (tmp_path, CHECKOUT, "A private matter"):
            assert str(private).encode() not in plain, name

    with slow_visit(browser, folder) as (page, address, gate):
        page.goto(address)
        expect(page.locator("#example option:checked")).to_have_text("The <Stow> Cup")
        expect(page.locator("[data-do=choose-army]")).to_have_count(2)
        page.get_by_role("button", name="Cup Cavaliers").click()
        page.click("#make")
        gate.set()
        expect(page.locator("#total")).to_contain_text("600")
        expect(page.locator("#total")).to_have_class("legal")
        expect(page.locator(".subtitle")).to_contain_text("The <Stow> Cup")
        total = page.text_content("#total")
        page.click("#tab-print")
        link = page.input_value("#link")
        page.click("#new")
        page.select_option("#example", "")
        page.get_by_role("button", name="King's Men").click()
        page.click("#begin")
        expect(page.locator("h1")).to_have_text("King's Men")

    with slow_visit(browser, folder) as (page, address, gate):
        gate.set()
        page.goto(f"{address}#{link.partition('#')[2]}")
        expect(page.locator("#total")).to_have_text(total)
        expect(page.locator(".subtitle")).to_contain_text("The <Stow> Cup")


def test_only_the_named_files_are_built_in_and_by_relative_paths(club):
    [packed] = read_club([club / "lists/King's men.yaml"], club / "events/the cup.yaml").files().values()
    data = json.loads(packed)
    assert [sorted(own["files"]) for own in data["lists"]] == [
        ["King's men.yaml", "base/north.yaml"],
        ["cup list.yaml"],
    ]
    assert {name: b64decode(text).decode() for name, text in data["event"]["files"].items()} == {
        "lists/cup list.yaml": CLUB["lists/cup list.yaml"]
    }


def test_files_left_among_the_bundled_lists_are_not_published(tmp_path, write, monkeypatch):
    monkeypatch.setattr("battalia.site.making.places.CHECKOUT", tmp_path)
    bundled = ["__init__.py", "game/armies/a.yaml", "game/rules.yaml"]
    for name in (*bundled, "mine.yaml", "club/members.yaml", "game/notes.txt", "game/.cache/a.yaml"):
        write(f"lists/{name}", "")
    assert sorted(files_in(tmp_path / "lists")) == bundled


def test_a_force_of_the_events_own_list_takes_a_variant_and_can_leave_and_rejoin(write):
    write("cup list.yaml", CLUB["lists/cup list.yaml"])
    client = create_app(read_club([], write("cup.yaml", CUP.replace("../lists/", ""))).offered()).test_client()
    assert 'id="variant"' in client.post("/view", data={"army": "cup list.yaml"}).json["html"]
    draft = client.post("/view", data={"do": "begin", "army": "cup list.yaml"}).json["draft"]
    for event in ("", "The <Stow> Cup"):
        sent = {"force": draft["force"], "event": draft["event"], "files": json.dumps(draft["files"])}
        answer = client.post("/view", data={**sent, "do": "event", "value": event, "open": "settings"}).json
        draft |= answer["draft"]
        assert bool(draft["event"]) == bool(event)
        assert 'id="variant"' in answer["html"]
        assert "does not admit" not in answer["html"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        (" a.yaml  b.YML c.json ", ["a.yaml", "b.YML", "c.json"]),
        ("my club/King's men.yaml Queen's men.yaml", ["my club/King's men.yaml", "Queen's men.yaml"]),
        ("'a b.yaml' \"c d.yaml\" e\\ f.yaml", ["a b.yaml", "c d.yaml", "e f.yaml"]),
        ("~/a.yaml", [Path.home() / "a.yaml"]),
        ("our club/events/*.yaml none/*.yaml", ["our club/events/the cup.yaml", "none/*.yaml"]),
    ],
)
def test_makes_variable_is_parted_into_paths(club, monkeypatch, text, names):
    monkeypatch.chdir(club.parent)
    assert paths_in(text) == list(map(Path, names))


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_hands_over_its_variables_whole(write):
    python = write("bin/python", f"#!{sys.executable}\nimport sys\nprint(sys.argv[3:])\n")
    python.chmod(0o755)
    command = ["make", "-s", "-o", ".venv/has-base", "-o", "node_modules/installed", "site", f"BIN={python.parent}"]
    command += ["LISTS=King's men.yaml b.yaml", "EVENT=the cup.yaml"]
    said = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=True).stdout
    assert str(["--lists=King's men.yaml b.yaml", "--event=the cup.yaml"]) in said


@pytest.mark.parametrize(
    ("option", "text", "words"),
    [
        ("--lists", None, "bad file.yaml"),
        ("--lists", "id: a\nname: A\nextends: ecw-roylist\n", "bad file.yaml:3"),
        ("--lists", "id: a\nname: A\nextends: ecw-royalist\ncolours: gone.yaml\n", "gone.yaml"),
        ("--lists", "id: a\nname: A\nextends: {club}/lists/cup list.yaml\n", "whole path"),
        ("--lists", CUP, "bad file.yaml"),
        ("--event", None, "bad file.yaml"),
        ("--event", "name: Cup\npoints: many\n", "bad file.yaml:2"),
        ("--event", "name: Cup\narmies: [gone.yaml]\n", "There is no file gone.yaml"),
        ("--event", "name: Cup\narmies: ['{club}/lists/cup list.yaml']\n", "whole path"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_written(club, write, capsys, option, text, words):
    if text:
        write("bad file.yaml", text.format(club=club))
    assert main([option, str(club.parent / "bad file.yaml"), "-o", str(club / "site")]) in (1, 2)
    assert words in capsys.readouterr().err
    assert not (club / "site").exists()


OLD = {"index.html": b"old", "release-1/page.js": b"1", "release-1/script/a.js": b"1", "parts/a.bin": b"1"}
NEW = {"index.html": b"new", "release-2/page.js": b"2", "parts/b.bin": b"2"}


def test_a_new_site_removes_the_old_and_nothing_of_a_persons_own(tmp_path, write):
    write_site(OLD, tmp_path)
    own = {"CNAME": b"a", "release-notes/may.txt": b"b", "parts/wheels.txt": b"c", "release-1/page.js": b"changed"}
    for name, content in own.items():
        write(name, content)
    write_site(NEW, tmp_path)
    found = contents(tmp_path)
    del found[RECORD]
    assert found == NEW | own
    assert not (tmp_path / "release-1/script").exists()


@pytest.mark.parametrize("name", ["index.html", "parts", "index.html/kept.txt"])
def test_a_persons_file_in_the_way_stops_the_build(tmp_path, write, monkeypatch, capsys, name):
    monkeypatch.setattr("battalia.site.making.__main__.site_files", lambda _: NEW)
    write(name, "mine")
    assert main(["-o", str(tmp_path)]) == 2
    assert "in the site's way" in capsys.readouterr().err
    assert contents(tmp_path) == {name: b"mine"}


def test_a_full_disk_leaves_the_old_site_whole(tmp_path, monkeypatch, capsys):
    write_site(OLD, tmp_path)
    before = contents(tmp_path)
    write_bytes = Path.write_bytes

    def until_full(path, content):
        if content == b"new":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", until_full)
    monkeypatch.setattr("battalia.site.making.__main__.site_files", lambda _: NEW)
    assert main(["-o", str(tmp_path)]) == 2
    assert "No space left on device. The site was not built." in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_list_that_the_event_would_hide_is_pointed_out(club, monkeypatch, capsys):
    monkeypatch.setattr("battalia.site.making.__main__.site_files", lambda _: NEW)
    arguments = [club / "lists/King's men.yaml", "--event", club / "events/the cup.yaml", "-o", club / "site"]
    assert main(list(map(str, arguments))) == 0
    advice = capsys.readouterr().err
    assert "does not admit King's Men" in advice
    assert "Cup Cavaliers" not in advice
