"""From a file's bytes to numbered lines and cells."""

import io
import random
import zipfile
from contextlib import suppress

import pytest
from battalia.files.documents.decoding import text_of
from battalia.files.documents.mail import mail_in
from battalia.files.documents.separated import csv_rows, tabbed_text, text_document
from battalia.files.documents.tables import table_lines
from battalia.files.documents.workbook import worksheets_in
from battalia.loading.formats import Format, format_of
from battalia.model.problems import UserError
from sent_files import mail, workbook

ROWS = [
    ["Royalists, 500 points", "", "", "", ""],
    ["", "", "", "", ""],
    ["Brigade", "Qty", "Troops", "Upgrades", "Cost (pts)"],
    ["Foot", "1", "Pikemen", "Large, Elite", "46"],
    ["", "2", "Musketeers", "-", "54.00"],
    ["TOTAL", "", "", "", "100"],
]
PIKE = {"battalia": "Foot", "count": "1", "unit": "Pikemen", "options": "Large, Elite", "points": "46"}
SHOT = {"count": "2", "unit": "Musketeers", "points": "54"}


def joined(rows, separator):
    return "\r\n".join(separator.join(f'"{cell}"' if separator in cell else cell for cell in row) for row in rows)


def of_csv(text):
    return table_lines(csv_rows(text), "a.csv")


def cells(lines):
    return {line.number: dict(line.cells) for line in lines if line.cells}


def refusal(read, *arguments):
    with pytest.raises(UserError) as caught:
        read(*arguments)
    return caught.value.problems[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "2 × pike",
        "Condé",
        "§ pike £",
        "Royalists\n2 x Pikemen – 68\n",
        "Tilly’s foot",
        "Åke Tott, Lützen",
        "Fürstenberg “Alt” £5 — Córdoba, Muñoz",
        "•••••••• ———— §§§ ••••\n• 1\xa0gun",
    ],
)
def test_a_short_list_keeps_its_accents_and_dashes(text, encoding):
    assert text_of(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_sheet_reads_alike_saved_or_pasted(separator):
    text = joined(ROWS, separator)
    if separator != "|":
        assert cells(text_document(text, "a").lines) == {4: PIKE, 5: SHOT}
    lines = of_csv(text)
    assert cells(lines) == {4: PIKE, 5: SHOT}
    assert (lines[0].text, lines[2].is_header, lines[5].text) == ("Royalists, 500 points", True, "TOTAL: 100")


def test_columns_may_come_in_any_order():
    assert cells(of_csv(joined([row[::-1] for row in ROWS[:5]], ";"))) == {4: PIKE, 5: SHOT}


def test_a_sheet_needs_no_header():
    assert cells(of_csv("Royalists\nFoot;1;Pikemen;Large, Elite;46\n;2;Musketeers;;54")) == {2: PIKE, 3: SHOT}


def test_a_markdown_table_is_a_sheet_among_text():
    text = "# Foot\n| **Unit** | Stamina | Qty |\n|---|--:|---|\n| Pike \\| Shot | 4 | 2 |\nThanks, Bob"
    lines = text_document(text, "a").lines
    assert cells(lines) == {4: {"unit": "Pike | Shot", "count": "2"}}
    assert [line.number for line in lines if line.is_header] == [2, 3]
    assert lines[4].text == "Thanks, Bob"


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Units,Type\n2,Pikemen", {"count": "2", "unit": "Pikemen"}),
        ("Unit,Units\nPikemen,2", {"count": "2", "unit": "Pikemen"}),
        ("Name,Type\nLambs,Pikemen", {"name": "Lambs", "unit": "Pikemen"}),
        ("Unit,Cost,Total\nPikemen,34,68", {"unit": "Pikemen", "points-each": "34", "points": "68"}),
        ("Unit,Qty,Large,Elite\nPikemen,2,x,no", {"unit": "Pikemen", "count": "2", "options": "Large"}),
        ("Unit,Name\nPikemen,'=Lambs", {"unit": "Pikemen", "name": "=Lambs"}),
        ("Unit,Qty,Whatnot\nPikemen,2,Large", {"unit": "Pikemen", "count": "2", "notes": "Large"}),
        ('Unit,Options\nPikemen,"Large\nElite"', {"unit": "Pikemen", "options": "Large, Elite"}),
    ],
)
def test_headings_say_what_a_cell_is(text, row):
    assert cells(of_csv(text)) == {2: row}


@pytest.mark.parametrize(
    "text",
    [
        "No,Unit\n1,Pikemen\n2,Musketeers\n3,Cavalry",
        "Unit,Anzahl,Points\nPikemen,2,68",
        "Unit,Qty,Unit,Qty\nPikemen,2,Cavalry,1",
    ],
)
def test_columns_that_could_mislead_are_refused(text):
    problem = refusal(of_csv, text)
    assert (problem.code, problem.place) == ("unclear-columns", "a.csv:1")


def test_two_players_in_a_sheet_are_refused():
    assert refusal(of_csv, "Player,Unit\nAnn,Pikemen\nBob,Cavalry").code == "several-lists"


def test_a_stray_quotation_mark_swallows_no_row():
    assert cells(of_csv('Unit,Notes\nPikemen,"Lambs\nCavalry,'))[3] == {"unit": "Cavalry"}


def test_a_workbook_reads_as_its_cells_do_when_pasted():
    rows = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in ROWS]
    (sheet,) = worksheets_in(workbook(List=rows, Empty=[]), "a.xlsx")
    assert cells(table_lines(sheet.rows, "a")) == {4: PIKE, 5: SHOT}
    assert cells(text_document(tabbed_text(sheet.rows), "a").lines) == {4: PIKE, 5: SHOT}


def test_a_formula_with_no_saved_value_is_not_an_empty_count():
    (sheet,) = worksheets_in(workbook(List=[["Unit", "Qty", "Pts"], ["Pikemen", "=1+1", "=B2*34"]]), "a.xlsx")
    assert cells(table_lines(sheet.rows, "a")) == {2: {"unit": "Pikemen", "count": "=1+1"}}


def with_sheet_changed(change):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook(List=ROWS))) as old, zipfile.ZipFile(stream, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return stream.getvalue()


@pytest.mark.parametrize(
    "rows", [b" " * 5_000_000, b"<row>" + b"<c/>" * 100_001 + b"</row>", b'<row r="999999999"/>'], ids=range(3)
)
def test_a_workbook_past_a_limit_is_refused(rows):
    content = with_sheet_changed(lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>"))
    assert refusal(worksheets_in, content, "a.xlsx").code == "workbook-too-large"


def test_a_mail_gives_its_plain_text_subject_and_sender():
    found = mail_in(mail("2 × pike\n", "<p>other</p>", subject="Condé"), "a.eml")
    assert found == ("Condé", "Zoë Brown", "2 × pike\n", ())


def test_an_html_mail_gives_the_text_that_it_shows():
    html = (
        "<style>p {}</style><table><tr><td>Foot<br>1&nbsp;pike &amp;\n shot</td></tr></table><s>1 gun</s>"
        "<table><tr><td><p>2</p></td><td></td><td>Cavalry</td></tr></table>"
    )
    lines = mail_in(mail(html=html), "a.eml").text.splitlines()
    assert lines[:2] == ["Foot", "1 pike & shot"]
    assert [[cell.strip() for cell in line.split("\t")] for line in lines[2:]] == [["2", "", "Cavalry"]]


def test_an_unclosed_comment_hides_no_troops():
    assert refusal(mail_in, mail(html="1 pike <!-- 2 shot"), "a.eml").code == "damaged-mail"


def test_a_mail_cut_short_is_refused():
    content = mail("Hello", attached={"a.txt": "2 pike\n" * 50})
    assert refusal(mail_in, content[:-100], "a.eml").code == "damaged-mail"


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.yaml", b"2 pike", Format.FORCE_FILE),
        ("a.txt", b"army: x\nbattalias:\n  - units: [pike", Format.FORCE_FILE),
        ("a.csv", "army: x\r\nbattalias:\r\n".encode("utf-16"), Format.FORCE_FILE),
        ("a.pdf", b'{"army": "x"', Format.FORCE_FILE),
        ("a", b"army: x\nbatalias:\n  - units:\n", Format.FORCE_FILE),
        ("a", b"Army: Royalist\nBattalias: 2\nUnits:\n- 2 pike", Format.TEXT),
        ("a", b"Army: Royalist\nBattalias:\n- Foot: 2 pike", Format.TEXT),
        ("a", mail("army: x\nbattalias:\n"), Format.MAIL),
        ("a", workbook(List=ROWS), Format.WORKBOOK),
        ("a.TSV", b"2\tpike", Format.CSV),
    ],
    ids=range(10),
)
def test_each_file_gets_its_reader(name, content, expected):
    assert format_of(content, name) == expected


def damaged(content, dice):
    content = bytearray(content)
    for _ in range(dice.randint(1, 4)):
        start = dice.randrange(len(content))
        noise = dice.choice([b"", b'"', b"\n", b";", b"<", b"=?", b"9", dice.randbytes(2)])
        content[start : start + dice.choice([0, 1, 9])] = noise
    return bytes(content)


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_file_is_read_or_refused(seed):
    dice = random.Random(seed)
    letter = mail("2 pike", "<p>2 pike</p>", attached={"a.csv": "Unit,Qty"})
    read = 0
    for _ in range(15):
        with suppress(UserError):
            read += bool(mail_in(damaged(letter, dice), "a"))
        with suppress(UserError):
            read += bool(of_csv(text_of(damaged(joined(ROWS, ";").encode(), dice), "a")))
        with suppress(UserError):
            read += bool(worksheets_in(with_sheet_changed(lambda xml: damaged(xml, dice)), "a"))
    assert 0 < read < 45
