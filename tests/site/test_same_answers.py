"""The site's worker answers as the server does, though it has less stack and nothing native."""

import json
import zlib
from base64 import b64encode, urlsafe_b64encode
from io import BytesIO
from types import SimpleNamespace
from unittest.mock import Mock
from zipfile import ZipFile

import pytest
from battalia.files.lists.library import bundled_armies
from battalia.odds.asking.ask import has_kind
from battalia.web.app import create_app
from battalia.web.archive import zip_of
from battalia.web.offered_lists import OfferedLists
from battalia.web.printing import makes_pdfs
from keeping import OXFORD, picture
from odds_form import OddsForm, words_in
from sent_files import mail, workbook
from support import DATA, force_yaml, mustered_text
from werkzeug.datastructures import MultiDict

SEND = """async ([path, fields, files]) => {
  const { send } = await import(new URL(document.documentElement.dataset.engine, location.href));
  const body = files.length ? new FormData() : new URLSearchParams(fields);
  for (const [name, content] of files) body.append("file", new File([Uint8Array.fromBase64(content)], name));
  const response = await send(path, body);
  return [response.status, await response.text()];
}"""
RANDOM = ("keys", "members", "solved")
ARMIES = {army.system: army.id for army in bundled_armies()} | {"pike-and-shotte": "ecw-royalist"}


def comparable(answer):
    if isinstance(answer, list):
        return [comparable(part) for part in answer]
    if not isinstance(answer, dict):
        return answer
    parts = {name: comparable(part) for name, part in answer.items() if name not in RANDOM}
    if "html" in parts:
        parts["html"] = words_in(parts["html"])
    return parts


class Both:
    """A client that asks both, and fails if they differ."""

    def __init__(self, page):
        self.page = page
        self.server = create_app(OfferedLists()).test_client()

    def on_the_site(self, path, data=None, files=None):
        fields = list(MultiDict(data).items(multi=True))
        uploads = [(name, b64encode(content).decode()) for name, content in (files or {}).items()]
        status, text = self.page.evaluate(SEND, [path.removeprefix("/"), fields, uploads])
        return SimpleNamespace(status_code=status, json=json.loads(text))

    def post(self, path, data=None, files=None):
        uploads = [(BytesIO(content), name) for name, content in (files or {}).items()]
        served = self.server.post(path, data={**(data or {}), "file": uploads})
        answer = self.on_the_site(path, data, files)
        assert (answer.status_code, comparable(answer.json)) == (served.status_code, comparable(served.json))
        assert answer.status_code < 500
        return answer


@pytest.fixture(autouse=True)
def without_weasyprint(monkeypatch):
    """So that both offer the same ways to print."""
    monkeypatch.setattr("battalia.web.printing.load_weasyprint", Mock(side_effect=ImportError))
    makes_pdfs.cache_clear()
    yield
    makes_pdfs.cache_clear()


@pytest.fixture(scope="module")
def both(browser, site_address):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(site_address)
        yield Both(page)


TYPED = "Early Parliament – Zoë’s\n1 x Pikemen\n2 x Musketeers\n"
ROWS = [["Early Parliament"], ["Unit", "Number"], ["Pikemen", 1], ["Musketeers", 2]]
BATTLE = {
    "stow.yaml": b"battle: Stow\nmap: stow.jpg\nsides: [{force: a.yaml}, {force: b.yaml}]\n",
    "a.yaml": OXFORD.encode(),
    "b.yaml": force_yaml("ecw-parliament", "pikemen").encode(),
    "stow.jpg": picture("JPEG"),
}


def mail_in(charset, text):
    head = f"From: a@example.org\nSubject: List\nContent-Type: text/plain; charset={charset}\n\n"
    return f"{head}{text}\nEarly Parliament\n1 x Pikemen\n".encode(charset)


def forwarded(times):
    return b"From: a@example.org\nContent-Type: message/rfc822\n\n" * times + mail(TYPED)


def workbook_with(markup):
    with ZipFile(BytesIO(workbook(List=ROWS))) as book:
        members = {name: book.read(name) for name in book.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    members[sheet] = members[sheet].replace(b"</worksheet>", markup + b"</worksheet>")
    return zip_of(members)


def aliases(depth):
    return "army: [&a0 [], " + ", ".join(f"&a{level + 1} [*a{level}]" for level in range(depth)) + "]"


SOUND = {
    "a workbook": {"a.xlsx": workbook(List=ROWS)},
    "a table": {"a.csv": (DATA / "exports" / "oxford-army.csv").read_bytes()},
    "a mail": {"a.eml": mail(TYPED)},
    "a mail in HTML": {"a.eml": mail(html=TYPED.replace("\n", "<br>"))},
    "a mail with a workbook": {"a.eml": mail("Here it is.", attached={"a.xlsx": workbook(List=ROWS)})},
    "a Polish mail": {"a.eml": mail_in("iso-8859-2", "Player: Łukasz")},
    "a Russian mail": {"a.eml": mail_in("koi8-r", "Player: Иван")},
    "a Japanese mail": {"a.eml": mail_in("iso-2022-jp", "Player: 山田")},
    "a Chinese mail": {"a.eml": mail_in("gb2312", "Player: 王")},
    "a mail forwarded 45 times": {"a.eml": forwarded(45)},
    **{name: {"a.txt": TYPED.encode(name)} for name in ("cp1252", "utf-8-sig", "utf-16", "utf-32")},
    "a force in UTF-16": {"a.yaml": OXFORD.encode("utf-16")},
    "a force with its own list": {
        name: (DATA / "format-1" / name).read_bytes()
        for name in ("own-force.yaml", "list.yaml", "personae.yaml", "colours.yaml")
    },
    "a battle": BATTLE,
    "a zip": {"stów.zip": zip_of({f"Stów/{name}": content for name, content in BATTLE.items()})},
    "a map of 9 MB": {**BATTLE, "stow.jpg": picture("JPEG") + bytes(9_000_000)},
    "500 battalias": {"a.yaml": force_yaml("ecw-royalist", *["10 x pikemen"] * 500).encode()},
}
EXTREME = {
    "a map cut short": {**BATTLE, "stow.jpg": picture("JPEG")[:-10]},
    "a zip cut short": {"a.zip": zip_of(BATTLE)[:-30]},
    "a workbook cut short": {"a.xlsx": workbook(List=ROWS)[:-30]},
    "no text": {"a.txt": bytes(range(256))},
    "20 levels": {"a.yaml": f"{OXFORD}player: {'[' * 19}{']' * 19}".encode()},
    "endless brackets": {"a.yaml": f"{OXFORD}player: {'[' * 900_000}".encode()},
    "endless JSON": {"a.json": b'{"army":' * 100_000},
    "a chain of aliases": {"a.yaml": aliases(3000).encode()},
    "endless brackets in a line": {"a.txt": f"{TYPED}1 x Pikemen {'(' * 490}{')' * 490}".encode()},
    "endless brackets in a mail's header": {"a.eml": b"From: " + b"(" * 4000 + b"\nSubject: a\n\n" + TYPED.encode()},
    "endless groups in a mail's header": {"a.eml": b"From: " + b"a:" * 2000 + b"\nSubject: a\n\n" + TYPED.encode()},
    "endless tags in a mail": {"a.eml": mail(html="<div>\n" * 20_000 + TYPED)},
    "endless tags in a workbook": {"a.xlsx": workbook_with(b"<a>" * 100_000 + b"</a>" * 100_000)},
}


@pytest.mark.parametrize("case", SOUND)
def test_a_sound_file_is_read_and_shown(both, case):
    opened = both.post("/open/force", files=SOUND[case]).json
    screens = [{"pasted": opened["pasted"], "do": "read"}] if opened.get("pasted") else opened["drafts"]
    assert screens
    for screen in screens:
        fields = {name: part if isinstance(part, str) else json.dumps(part) for name, part in screen.items()}
        assert both.post("/view", fields).status_code == 200


@pytest.mark.parametrize("case", EXTREME)
def test_a_damaged_or_extreme_file(both, case):
    both.post("/open/force", files=EXTREME[case])


def test_the_deepest_workbook_is_read_and_no_deeper(both):
    def opened(depth):
        return both.post("/open/force", files={"a.xlsx": workbook_with(b"<a>" * depth + b"</a>" * depth)}).json

    assert "Pikemen" in str(opened(99))
    assert "over 100 levels" in str(opened(100)["notices"])


@pytest.mark.parametrize("text", ["[" * 900_000, "[" * 400_000 + "]" * 400_000, '{"a":' * 100_000], ids=range(3))
def test_deep_json_is_refused(both, text):
    link = "2." + urlsafe_b64encode(zlib.compress(text.encode())).decode()
    assert both.post("/open/force", {"link": link}).status_code == 422
    assert both.post("/view", {"force": OXFORD, "keys": text}).status_code == 422
    both.post("/view", {"force": OXFORD, "tab": "game", "marks": text[:400_000]})


def test_the_largest_qr_code(both):
    data = {"address": "https://example.org/#".ljust(2953, "a")}
    assert "<img" in both.post("/code", data).json["html"]


@pytest.mark.parametrize("system", ARMIES)
def test_a_filled_force_is_legal_and_has_the_same_odds(both, system):
    empty = force_yaml(ARMIES[system], points=500)
    force = both.on_the_site("/view", {"force": empty, "do": "fill"}).json["draft"]["force"]
    muster = mustered_text(force)
    assert not muster.errors
    assert 450 <= muster.points <= 500
    both.post("/view", {"force": force, "tab": "game"})
    for kind in ("melee", "shoot", "order", "break", "matrix"):
        if kind == "matrix" or has_kind(system, kind):
            OddsForm(both, force, kind)


def test_a_force_too_small_to_fill_is_refused_in_the_same_words(both):
    answer = both.post("/view", {"force": force_yaml("ecw-royalist", points=10), "do": "fill"})
    assert answer.json["notices"]
