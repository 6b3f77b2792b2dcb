"""A tournament's event and entries, as the page's server changes them."""

import html
import io
import json
import re
from base64 import b64decode
from zipfile import ZipFile

import pytest
import yaml
from battalia.files.events.event_file import event_in
from battalia.loading.handed_in import submissions_in
from battalia.muster.fingerprint import fingerprint
from battalia.web.archive import zip_of
from battalia.web.draft import Draft
from battalia.web.links import link_to
from battalia.web.offered_lists import OfferedLists
from support import force_yaml

CUP = """# Agreed at the club
name: Cup  # for now
points: 500
armies: [ecw-royalist, ecw-parliament]
lift: [guns-per-battalia]
limits:
  # No more, after last year
  - {count: ordnance, max: 1}
"""
OWN_LIST = "id: ours\nname: Our Royalists\nextends: ecw-royalist\n"
TYPED = "Royalists\nFoot: a pike block and 2 x musketeers\n"
GAMES = "round;table;player;opponent;player_score;opponent_score\r\n1;1;ANN;Bob;3,5;1\r\n"


def entry(player=None, army="ecw-royalist"):
    heading = {"player": player} if player else {}
    return force_yaml(army, {"units": ["pikemen", "2 x musketeers"]}, **heading)


class Desk:
    """Keeps the draft, as the browser does."""

    def __init__(self, client, text=CUP):
        self.client = client
        self.draft = {"tournament": text, "files": {}}

    def post(self, address, **fields):
        draft = {**self.draft, "files": json.dumps(self.draft["files"])}
        return self.client.post(address, data={**draft, **fields})

    def do(self, action="", value="", **fields):
        answer = self.post("/view", do=action, value=value, **fields).json
        self.draft |= answer.get("draft", {})
        return answer

    def open(self, wanted, files):
        answer = opened(self.client, files, wanted, showing=json.dumps(self.draft))
        self.draft |= answer.get("changed", {})
        return answer

    @property
    def data(self):
        return yaml.safe_load(self.draft["tournament"])

    @property
    def files(self):
        return {path: b64decode(text).decode() for path, text in self.draft["files"].items()}

    def tokens(self):
        screen = self.do(tab="entries")["html"]
        rows = re.findall(r'<li id="(\w+)">.*?<b>(.*?)</b>', screen, re.DOTALL)
        return {html.unescape(player): token for token, player in rows}


def opened(client, files, wanted="force", **fields):
    sent = [(io.BytesIO(text.encode() if isinstance(text, str) else text), name) for name, text in files.items()]
    return client.post(f"/open/{wanted}", data={"file": sent, **fields}).json


@pytest.fixture
def desk(client):
    return Desk(client)


@pytest.mark.parametrize(
    ("action", "typed", "expected"),
    [
        ("set/name", " No ", {"name": "No"}),
        ("set/date", "6 March 2027", {"date": "6 March 2027"}),
        ("set/venue", "Hall #2: upstairs", {"venue": "Hall #2: upstairs"}),
        ("set/about", "Lunch: £5.\n\n# Bring dice", {"about": "Lunch: £5.\n\n# Bring dice"}),
        ("set/points", "1,000 pts", {"points": 1000}),
        ("set/scoring/draw", "0,5", {"scoring": {"draw": 0.5}}),
        ("set/share/horse/max", "50%", {"share": {"horse": {"max": 50}}}),
        ("set/personae/max", "0", {"personae": {"max": 0}}),
        ("ban", "Petard, clubmen", {"banned": ["Petard", "clubmen"]}),
        ("allow-variant", "ecw-cavalry", {"variants": ["ecw-cavalry"]}),
        ("remove-army", "ecw-royalist", {"armies": ["ecw-parliament"]}),
    ],
)
def test_an_edit_keeps_the_other_keys_and_every_comment(desk, action, typed, expected):
    desk.do(action, typed)
    desk.do("set/rounds", "4")
    assert desk.data == yaml.safe_load(CUP) | expected | {"rounds": 4}
    assert re.findall("# [AfN].*", desk.draft["tournament"]) == re.findall("#.*", CUP)


def test_an_emptied_field_leaves_no_key(desk):
    desk.do("set/share/horse/max", "50")
    desk.do("set/share/horse/max", "")
    assert desk.draft["tournament"] == CUP


@pytest.mark.parametrize(
    ("action", "typed", "said"),
    [
        ("set/name", " ", "needs a name"),
        ("set/rounds", "some", "whole number"),
        ("set/scoring/win", "lots", "Type a number"),
        ("set/scoring/win", "0", "A win is worth 0"),
        ("set/battalias/min", "9", "“At least” would be above"),
        ("ban", "petrad", "Did you mean"),
    ],
)
def test_an_unsound_edit_is_refused(desk, action, typed, said):
    desk.do("set/battalias/max", "4")
    answer = desk.do(action, typed)
    assert "draft" not in answer
    assert said in answer["notices"][0]


def test_each_part_of_the_sides_is_kept_as_it_is_given(desk):
    screen = desk.do("side-name/second", "Parliament")["html"]
    assert desk.data["sides"] == {"The first side": [], "Parliament": []}
    assert '<option value="second">Parliament</option>' in screen
    assert "Choose an army for Parliament." in desk.do("side-of/ecw-royalist", "first")["html"]
    assert desk.post("/print", kind="announcement").status_code == 200
    desk.do("side-name/first", "King")
    assert "has that name" in desk.do("side-name/first", "Parliament")["notices"][0]
    desk.do("side-of/ecw-parliament", "first")
    desk.do("side-of/ecw-parliament", "second")
    assert desk.data["sides"] == {"King": ["ecw-royalist"], "Parliament": ["ecw-parliament"]}
    desk.do("remove-army", "ecw-royalist")
    assert desk.data["sides"] == {"King": [], "Parliament": ["ecw-parliament"]}
    for action in ("side-name/first", "side-name/second", "side-of/ecw-parliament"):
        desk.do(action, "")
    assert "sides" not in desk.data


def test_the_link_starts_a_force_under_the_event_and_holds_nothing_private(client, desk):
    desk.open("lists", {"ours.yaml": OWN_LIST})
    desk.open("entries", {"ann.yaml": entry("Ann")})
    link = re.search(r'data-link="(.*?)"', desk.do()["html"])[1]
    invitation = client.post("/open/force", data={"link": link}).json["invitation"]
    assert "Our Royalists" in client.post("/view", data={"invitation": invitation}).json["html"]
    draft = client.post("/view", data={"invitation": invitation, "do": "begin", "army": "ours.yaml"}).json["draft"]
    assert yaml.safe_load(draft["event"]) == desk.data
    assert "#" not in draft["event"]
    assert list(draft["files"]) == ["event/ours.yaml"]
    desk.do("remove-army", "ours.yaml")
    assert list(desk.files) == ["entries/ann.yaml"]


def test_an_events_file_serves_a_player_and_offers_to_be_organised(client):
    answer = opened(client, {"spring.yaml": "date: In May\n"})
    assert answer["drafts"] == []
    assert answer["organisable"]["name"] == "spring"
    assert "In May" in client.post("/view", data={"invitation": answer["invitation"]}).json["html"]


def test_a_folder_keeps_its_subfolders_and_no_file_replaces_another(desk):
    names = ("ann/list.txt", "bob.txt", "c.txt", ".DS_Store", "../../d.txt")
    desk.open("entries", {f"in/{name}": TYPED for name in names})
    answer = desk.open("entries", {"bob.txt": f"{TYPED}a light gun\n", "c.txt": TYPED})
    assert sorted(desk.files) == [f"entries/{name}.txt" for name in ("ann/list", "bob (2)", "bob", "c")]
    assert answer["notices"][0] == "Added 1 file."
    assert "There are 2 lists from bob" in desk.do(tab="entries")["html"]


@pytest.mark.parametrize("text", [TYPED, f"Player: Someone\n{TYPED}", entry(), entry("Someone"), "Nonsense"])
def test_a_pasted_list_goes_by_the_name_that_is_typed(desk, text):
    desk.do("add-entry", **{"entrant": "Zoë O'Neil", "entrants-list": text})
    assert list(desk.tokens()) == ["Zoë O'Neil"]


@pytest.mark.parametrize("name", ["Ann Smith", "Ann / Anne", "=Ann"])
@pytest.mark.parametrize("files", [{"Ann.txt": TYPED}, {"a.yaml": f"# Hers\n{entry('Ann')}"}])
def test_a_renamed_entrant_keeps_his_games(desk, run, tmp_path, files, name):
    desk.open("entries", {**files, "b.yaml": entry("Bob")})
    desk.open("games", {"results.csv": GAMES})
    desk.do(f"rename-entry/{desk.tokens()['Ann']}", name)
    assert set(desk.tokens()) == {name, "Bob"}
    ZipFile(io.BytesIO(desk.post("/zip").data)).extractall(tmp_path)
    table = json.loads(run("standings", "entries", "--event", "cup.yaml", "--json").out)
    assert [(row["player"], row["points"]) for row in table] == [(name, 3), ("Bob", 0)]


def test_one_who_has_played_keeps_his_name_and_his_place(desk):
    desk.open("entries", {"a.yaml": entry("Ann"), "b.yaml": entry("Bob")})
    desk.open("games", {"games.csv": GAMES})
    assert "Withdraw the player" in desk.do("remove-entry", desk.tokens()["Ann"])["notices"][0]
    assert "games already" in desk.do(f"rename-entry/{desk.tokens()['Ann']}", "bob")["notices"][0]
    desk.open(f"entry-{desk.tokens()['Ann']}", {"new.txt": f"Player: A. Smith\n{TYPED}"})
    assert desk.files["entries/a.txt"] == f"Player: Ann\n{TYPED}"
    assert set(desk.tokens()) == {"Ann", "Bob"}


def test_a_second_list_takes_the_name_of_the_first_once_that_is_removed(desk):
    revised = f"{TYPED}a light gun\n"
    desk.open("entries", {"Ann.txt": TYPED, "b.yaml": entry("Bob")})
    desk.open("games", {"games.csv": GAMES})
    desk.open("entries", {"Ann.txt": revised})
    desk.do("remove-entry", desk.tokens()["Ann"])
    assert set(desk.tokens()) == {"Ann", "Bob"}
    assert desk.files["entries/Ann.txt"] == revised


def test_a_list_with_no_army_is_mended_by_the_line_that_is_advised(desk):
    desk.open("entries", {"Ann.txt": "2 x pikemen"})
    screen = desk.do(tab="entries")["html"]
    assert "ecw-" not in screen
    advised = re.search("“(Army: .*?)”", screen)[1]
    screen = desk.do(f"retype-entry/{desk.tokens()['Ann']}", f"{advised}\n2 x pikemen", tab="entries")["html"]
    assert "English Civil War Royalist · Ann.txt" in screen


def test_128_entries_go_out_as_a_zip_and_come_back(client, desk):
    desk.open("lists", {"ours.yaml": OWN_LIST})
    lists = {f"lists/{number}.yaml": entry(f"Player {number}").encode() for number in range(128)}
    desk.open("entries", {"lists.zip": zip_of(lists)})
    desk.open("force", {"day.csv": GAMES})
    assert len(desk.tokens()) == 128
    packed = desk.post("/zip").data
    assert {"cup.yaml", "ours.yaml", "games.csv", "entries/127.yaml"} < set(ZipFile(io.BytesIO(packed)).namelist())
    assert opened(client, {"cup.zip": packed})["drafts"] == [desk.draft]


def test_too_many_files_are_refused(desk):
    assert "over 300 files" in desk.open("entries", {f"{number}.txt": "x" for number in range(301)})["notices"][0]


def test_an_entrant_known_by_a_later_file_keeps_her_games(desk):
    desk.open("entries", {"Ann v2.txt": TYPED, "b.yaml": entry("Bob")})
    desk.open("games", {"results.csv": GAMES})
    desk.do(f"rename-entry/{desk.tokens()['Ann v2']}", "Ann Smith")
    assert "Ann Smith" in desk.do(tab="standings")["html"]
    assert "needs mending" not in desk.do(tab="standings")["html"]


def link_to_a_force(force, event=""):
    return "https://club.example/battalia/#" + link_to(Draft(force, event, OfferedLists()))


MAIL = "From: Ann <ann@club.example>\nSubject: My list\nMIME-Version: 1.0\n\n"


@pytest.mark.parametrize(
    ("name", "around"),
    [("Ann.txt", "{}"), ("Ann.txt", "Hi, here is mine:\n<{}>.\nThanks"), ("mail.eml", MAIL + "Here it is {}\n")],
)
def test_a_link_is_read_as_its_force_under_the_organisers_event(client, name, around):
    desk = Desk(client, "name: Cup\npoints: 100\n")
    desk.open("entries", {name: around.format(link_to_a_force(entry(), "points: 2000\n"))})
    [as_a_file] = submissions_in({"a.yaml": entry()}, event_in("name: Cup\npoints: 100\n"))
    screen = desk.do(tab="entries")["html"]
    assert list(desk.tokens()) == ["Ann"]
    assert fingerprint(as_a_file.muster) in screen
    assert "Not legal" in screen
    desk.do(f"rename-entry/{desk.tokens()['Ann']}", "Anne")
    assert list(desk.tokens()) == ["Anne"]


def test_a_pasted_link_is_an_entry_or_says_what_it_is(client, desk):
    link = link_to_a_force(entry("Ann"))
    assert desk.do("add-entry", **{"entrants-list": link})["notices"] == ["Added the list of Ann."]
    assert "pikemen" in client.post("/view", data={"pasted": link, "do": "keep"}).json["draft"]["force"]
    invitation = "https://club.example/#" + re.search(r'data-link="([^"]+)"', desk.do()["html"])[1]
    desk.open("entries", {"Bob.txt": link[:-9], "Cy.txt": invitation, "Di.eml": f"{MAIL}{TYPED}\n> {invitation}"})
    screen = desk.do(tab="entries")["html"]
    assert screen.count("damaged or cut short") == screen.count("link to an event") == 1


def test_an_entry_with_only_its_armys_name_is_pointed_out(desk):
    desk.open("entries", {"english-civil-war-royalist.yaml": entry(), "ann-royalist.yaml": entry()})
    assert desk.do(tab="entries")["html"].count("is only the name of the file") == 1
    desk.do(f"rename-entry/{desk.tokens()['english-civil-war-royalist']}", "Bob")
    assert "is only the name of the file" not in desk.do(tab="entries")["html"]


@pytest.mark.parametrize("tab", ["build", "print"])
def test_under_an_event_the_player_is_asked_for_a_name_and_told_where_to_send(client, tab):
    draft = {"force": f"name: Oxford\n{entry()}", "event": "name: Cup\nsend_to: Sue, by 1 May\n", "tab": tab}
    answer = client.post("/view", data={**draft, "do": "player", "value": "Zoë Lee", "open": "settings"}).json
    assert answer["html"].count('id="player"') == 1
    assert "Sue, by 1 May" in answer["html"]
    assert answer["draft"]["file"] == "zoe-lee-oxford"


@pytest.mark.parametrize(("page", "has_link"), [("https://club.example/#", True), ("http://127.0.0.1:80/#", False)])
def test_the_announcement_has_a_link_that_players_can_reach(desk, monkeypatch, page, has_link):
    monkeypatch.setattr("battalia.web.app.makes_pdfs", lambda: False)
    link = re.search(r'data-link="([^"]+)"', desk.do()["html"])[1]
    assert (f'href="{page}{link}"' in desk.post("/print", kind="announcement", page=page).json["body"]) == has_link


def test_a_text_of_several_lines_adds_no_blank_lines_at_each_edit(client, desk):
    desk.do("set/about", "Lunch at one.\nBring dice.")
    desk.do("set/venue", "The hall")
    for points in ("600", "700", "800"):
        desk.do("set/points", points)
    assert desk.draft["tournament"].count("\n\n") == 1
    for note in ("note: 'One\n\n  two'\n\n", "note: |\n  One\n\n  two\n\n"):
        force, texts = f"name: A\n{note}{entry()}", []
        for name in "BCD":
            force = client.post("/view", data={"force": force, "do": "name", "value": name}).json["draft"]["force"]
            texts.append(force.replace(f"name: {name}", ""))
        assert len(set(texts)) == 1
        assert force.count("\n\n") == 1


def test_a_reply_greets_a_typed_name_and_offers_its_fix(client):
    desk = Desk(client, "name: Edgehill Cup\nbanned: [petard]\n")
    desk.do("add-entry", entrant="Dee Smith", **{"entrants-list": f"{TYPED}1 x petard\n"})
    screen = desk.do(tab="entries", open=desk.tokens()["Dee Smith"])["html"]
    reply = re.search(r"readonly>(.*?)</textarea>", screen, re.DOTALL)[1]
    assert reply.startswith("Hello Dee Smith,")
    assert reply.count("Edgehill Cup") == 1
    assert "Your list is unchanged" in reply


def test_the_printed_report_calls_an_army_by_its_name(desk, monkeypatch):
    monkeypatch.setattr("battalia.web.app.makes_pdfs", lambda: False)
    desk.open("entries", {"Ann.yaml": entry()})
    assert "<td>English Civil War Royalist</td>" in desk.post("/print", kind="report").json["body"]
