"""Pasted lists. Prices are the book's: general 40, commander 40, pikemen 34, musketeers 27."""

import io
import re
from html import unescape

import openpyxl
import pytest
from battalia.loading import muster_text

FOOT = "Early Parliament\nFoot\n1 x Pikemen\n2 x Musketeers\n"
UNPLACED = "Early Parliament\nFoot\n1 x Pikemen\n2 x Moss Troopers\n"
ROWS = [["Early Parliament"], [], ["Brigade", "Qty", "Troops"], ["Vanguard", 1, "Pikemen"], [None, 2, "Musketeers"]]


def shown(client, text, **fields):
    answer = client.post("/view", data={"pasted": text, **fields}).json
    assert "draft" not in answer
    return answer["html"]


def kept(client, text, **fields):
    return client.post("/view", data={"pasted": text, "do": "keep", **fields}).json


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def total(html):
    return words(re.search('<p id="total".*?</p>', html, re.DOTALL)[0])


def choosing(html, line, label):
    """The field that the browser sends for that choice."""
    field, options = re.search(f'Line {line} means\\s*<select id="(.*?)"(.*?)</select>', html, re.DOTALL).groups()
    return {field: unescape(re.search(f'value="([^"]*)"[^>]*>{label}<', options)[1])}


def workbook():
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(row)
    book.save(content)
    return content.getvalue()


def test_a_kept_list_is_the_force_that_import_writes(client, run, write, tmp_path):
    run("import", write("list.txt", UNPLACED), "-o", tmp_path / "force.yaml")
    imported = (tmp_path / "force.yaml").read_text()
    force = kept(client, UNPLACED)["draft"]["force"]
    assert "Moss Troopers" in force
    assert force in imported


def test_an_unread_line_outlasts_edits_until_it_is_dismissed(client):
    force = kept(client, f"{FOOT}2 x Moss Troopers")["draft"]["force"]
    for click in ("remove/0/1", "add/0", "more/0/1"):
        answer = client.post("/view", data={"force": force, "do": click, "value": "musketeers"}).json
        force = answer["draft"]["force"]
    assert total(answer["html"]) == "168 points Not legal"
    assert "click “Dismiss”" in words(answer["html"]) and "`" not in answer["html"]
    answer = client.post("/view", data={"force": force, "do": "dismiss-unread", "value": "2 x Moss Troopers"}).json
    assert total(answer["html"]) == "168 points Legal"
    assert "Moss" not in answer["draft"]["force"]


@pytest.mark.parametrize(("label", "points"), [("Musketeers", 168), ("Not troops", 114)])
def test_a_choice_settles_a_line_and_keeps_its_count(client, label, points):
    choice = choosing(shown(client, UNPLACED), 4, label)
    html = shown(client, UNPLACED, **choice)
    assert total(html).startswith(f"{points} points")
    assert f"selected>{label}<" in html and "not read" not in html.lower()
    assert total(kept(client, UNPLACED, **choice)["html"]) == total(html)


def test_a_choice_stays_with_its_line_and_passes_to_no_other(client):
    choice = choosing(shown(client, UNPLACED), 4, "Musketeers")
    assert total(shown(client, f"Hello,\n\n{UNPLACED}", **choice)) == "168 points Legal"
    assert total(shown(client, UNPLACED.replace("Moss", "Bog"), **choice)) == "114 points Not legal"


def test_advice_is_beside_its_line(client):
    html = shown(client, "Early Parliament\nFoot\n1 x Pikmen 34\n2 x Musketeers 44\nTotal: 158")
    _, _, pikemen, musketeers, sum_line = map(words, html.split("<li ")[1:])
    assert re.search("Advice:.*Pikmen", pikemen)
    assert re.search("Advice:.*54", musketeers)
    assert re.search("Advice:.*168", sum_line)


def test_the_army_is_asked_for_and_can_be_overruled(client):
    nameless = FOOT.removeprefix("Early Parliament\n")
    html = shown(client, nameless)
    assert "Choose it under “Army”" in html and 'id="keep"' not in html
    for text in (nameless, FOOT):
        assert "army: ecw-royalist\n" in kept(client, text, **{"pasted-army": "ecw-royalist"})["draft"]["force"]
    limited = FOOT.replace("Parliament", "Parliament, 150 points")
    assert total(shown(client, limited, **{"pasted-army": "ecw-royalist"})) == "168 of 150 points Not legal"


def test_a_pasted_force_file_is_kept_as_it_is_and_its_faults_have_lines(client):
    force = "# For Saturday\narmy: ecw-royalist\nbattalias:\n  - units: [pikemen, 2 x musketeers]\n"
    assert total(shown(client, force)) == "168 points Legal"
    assert kept(client, force)["draft"]["force"] == force
    nameless = force.replace("army: ecw-royalist\n", "")
    assert total(kept(client, nameless, **{"pasted-army": "ecw-royalist"})["html"]) == "168 points Legal"
    html = shown(client, force.replace("  - ", "\t- "))
    assert "Line 4: This line is indented with a tab" in html and "For Saturday" in html


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("list.txt", FOOT.encode("utf-16")),
        ("list.csv", b"Early Parliament;;\nBrigade;Qty;Troops\nVanguard;1;Pikemen\n;2;Musketeers\n"),
        ("list.xlsx", workbook()),
        ("list.eml", b"From: Ann <ann@example.org>\nSubject: Early Parliament\n\nFoot\n1 x Pikemen\n2 x Musketeers\n"),
    ],
    ids=["text", "csv", "xlsx", "mail"],
)
def test_an_opened_file_reads_as_it_does_for_import(client, run, tmp_path, name, content):
    text = client.post("/open/force", data={"file": (io.BytesIO(content), name)}).json["pasted"]
    assert total(shown(client, text)) == "168 points Legal"
    (tmp_path / name).write_bytes(content)
    run("import", tmp_path / name, "-o", tmp_path / "force.yaml")
    assert kept(client, text)["draft"]["force"] in (tmp_path / "force.yaml").read_text()


def test_a_pdf_is_to_be_pasted(client):
    answer = client.post("/open/force", data={"file": (io.BytesIO(b"%PDF-1.7\n\0"), "list.pdf")})
    assert "“Paste a list”" in answer.json["notices"][0]


def test_pasted_text_stays_text(client):
    text = f'{FOOT}2 x Moss Troopers </textarea>"><script>'
    for html in (shown(client, text), kept(client, text)["html"]):
        assert "&lt;script&gt;" in html and "<script" not in html


def test_a_line_put_right_has_its_advice_once(client):
    text = FOOT.replace("Musketeers", "Musketers")
    (advice,) = (problem for problem in muster_text(text).problems if problem.code == "put-right")
    assert unescape(shown(client, text)).count(advice.finding) == 1


@pytest.mark.parametrize("click", ["fill", "fix"])
def test_the_solver_says_that_it_waits_for_an_unread_line(client, click):
    force = kept(client, f"{FOOT}2 x Moss Troopers")["draft"]["force"]
    (notice,) = client.post("/view", data={"force": force, "do": click}).json["notices"]
    assert notice.startswith("Nothing was changed, since a line of this list is unread.")
