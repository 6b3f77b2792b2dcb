"""The Rounds and Standings tabs, by their requests."""

import csv
import io
import json
import re
from base64 import b64decode
from html import unescape

import pytest
from battalia.web.organise.checked import token_of
from rounds_day import EVENT, HEADINGS, PLAYERS, entry, in_base64

FIRST = "1,1,Ann,Bob,,\n1,2,Cy,Di,,\n1,,Zoë,,,\n"
PLAYED = "1,1,Ann,Bob,10,2\n1,2,Cy,Di,4,4\n1,,Zoë,,,\n"


class Desk:
    """Keeps a tournament's files between requests, as the browser does."""

    def __init__(self, client, rows=None, players=PLAYERS, event=EVENT):
        self.client, self.event = client, event
        self.files = {f"entries/{place}.yaml": entry(name) for place, name in enumerate(players)}
        if rows is not None:
            self.files["games.csv"] = (HEADINGS + rows).encode()

    def post(self, address, **fields):
        draft = {"tournament": self.event, "files": json.dumps(in_base64(self.files))}
        return self.client.post(address, data={**draft, **fields})

    def do(self, action="", value="", tab="rounds", status=200):
        response = self.post("/view", do=action, value=value, tab=tab)
        assert response.status_code == status, response.json
        if files := response.json.get("draft", {}).get("files"):
            self.files = {path: b64decode(content) for path, content in files.items()}
        self.html = response.json.get("html", "")
        return " ".join(response.json["notices"])

    def refuses(self, action, value=""):
        return self.do(action, value, status=422)

    def words(self, tab="rounds"):
        self.do(tab=tab)
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.html)).split())

    def field(self, player, number):
        self.do()
        for action, label in re.findall(r'data-do="(score[^"]*)"[^>]*aria-label="([^"]*)"', self.html):
            if unescape(label) == f"{player}’s score in round {number}":
                return unescape(action)
        raise LookupError(player)

    @property
    def rows(self):
        return self.files["games.csv"].decode("utf-8-sig").removeprefix(HEADINGS)

    def seated(self, number):
        games = [row for row in csv.reader(io.StringIO(self.rows)) if row[3] != "withdrawn"]
        return sorted(name for row in games if row[0] == str(number) for name in row[2:4] if name)


def test_a_second_press_pairs_nothing_more(client):
    desk = Desk(client)
    assert "Round 1 is paired." in desk.do("pair", "1")
    assert desk.seated(1) == list(PLAYERS)
    once = desk.rows
    assert "paired already" in desk.do("pair", "1")
    assert desk.rows == once


def test_it_says_why_it_cannot_pair(client):
    desk = Desk(client, FIRST.replace("Bob,,", "Bob,3,"))
    desk.files["entries/again.yaml"] = entry("Ann").replace(b"2 x", b"1 x")
    for said in (desk.words(), desk.refuses("pair", "2")):
        assert "Round 1 still needs scores for tables 1 and 2." in said
        assert "2 lists from Ann" in said


def test_no_round_follows_the_last(client):
    desk = Desk(client, PLAYED, event=EVENT.replace("rounds: 3", "rounds: 1"))
    assert "See the final standings" in desk.words()
    assert "has 1 round" in desk.refuses("pair", "2")


def test_what_was_given_up_is_said_and_stays(client):
    desk = Desk(client, "1,1,Ann,Bob,1,0\n", players=("Ann", "Bob"))
    for said in (desk.do("pair", "2"), desk.words()):
        assert "Ann and Bob meet again, after round 1." in said
        assert "Ann and Bob are 3 points apart." in said


def test_a_score_finds_its_game_in_a_file_that_has_changed(client):
    desk = Desk(client, FIRST)
    field = desk.field("Bob", 1)
    desk.files["games.csv"] = (HEADINGS + "1,1,Cy,Di,,\n1,2,bob,ANN,,7\n").encode()
    desk.do(field, "-2,5")
    assert desk.rows == "1,1,Cy,Di,,\n1,2,bob,ANN,-2.5,7\n"


def test_a_score_for_a_game_that_has_gone_is_given_back(client):
    desk = Desk(client, FIRST)
    field = desk.field("Bob", 1)
    desk.files["games.csv"] = (HEADINGS + "1,1,Cy,Bob,,\n1,2,Ann,Di,,\n").encode()
    assert "Bob’s score of 12 was not kept" in desk.refuses(field, "12")


@pytest.mark.parametrize("name", ["1/2", '<b>"A" & B</b>', "=SUM(1)", "100%25"])
def test_any_name_can_be_scored(client, name):
    desk = Desk(client, players=(name, "Bob"))
    desk.do("pair", "1")
    desk.do(desk.field(name, 1), "9")
    desk.do(desk.field("Bob", 1), "1")
    assert f"1 {name} Won 1" in desk.words("standings")


def test_an_earlier_score_is_corrected_or_cleared(client):
    later = "2,1,Ann,Zoë,,\n"
    desk = Desk(client, PLAYED + later)
    desk.do(desk.field("Bob", 1), "12")
    desk.do(desk.field("Cy", 1), "")
    assert desk.rows == "1,1,Ann,Bob,10,12\n1,2,Cy,Di,,4\n1,,Zoë,,,\n" + later
    assert "is not a score" in desk.refuses(desk.field("Cy", 1), "four")


def test_a_player_withdraws_and_comes_back(client):
    desk = Desk(client, PLAYED)
    desk.do("withdraw", "Bob")
    desk.do("withdraw", "Bob")
    assert desk.rows == PLAYED + "2,,Bob,withdrawn,,\n"
    desk.do("pair", "2")
    assert desk.seated(2) == ["Ann", "Cy", "Di", "Zoë"]
    desk.do("bring-back", "Bob")
    assert "withdrawn" not in desk.rows
    assert "Bob will join in round 3" in desk.words()


def test_a_round_is_paired_again_for_who_has_come_and_gone(client):
    desk = Desk(client, FIRST)
    desk.files["entries/late.yaml"] = entry("Ed")
    assert "To seat Ed in round 1" in desk.words()
    desk.do("withdraw", "Bob")
    desk.do("unpair", "1")
    assert desk.rows == "1,,Bob,withdrawn,,\n"
    desk.do("pair", "1")
    assert desk.seated(1) == ["Ann", "Cy", "Di", "Ed", "Zoë"]


def test_a_round_with_a_score_is_not_taken_back(client):
    assert "has scores" in Desk(client, FIRST.replace("Bob,,", "Bob,0,")).refuses("unpair", "1")


@pytest.mark.parametrize("tab", ["rounds", "standings"])
def test_a_bad_file_shows_its_line_and_can_be_had_and_replaced(client, tab):
    desk = Desk(client, PLAYED.replace("4,4", "4,x"))
    assert 'games.csv, line 3: "x" is not a score.' in desk.words(tab)
    assert 'data-opens="games"' in desk.html
    assert desk.post("/print", spreadsheet="games").data == desk.files["games.csv"]


def test_players_whose_lists_have_gone_can_be_withdrawn(client):
    desk = Desk(client, PLAYED, players=("Ann", "Cy", "Zoë"))
    assert "Bob has left Di has left" in desk.words()
    desk.do("withdraw", "Bob")
    desk.do("withdraw", "Di")
    assert "Pair round 2" in desk.words()
    assert "has no list" in desk.refuses("bring-back", "Bob")


def test_the_standings_on_the_screen_and_as_csv(client):
    desk = Desk(client, PLAYED)
    # Ann and Zoë have 3 points and opponents with none, so Ann's margin of 8 decides.
    words = desk.words("standings")
    assert re.findall(r"(\d) (\w+) Won", words) == [("1", "Ann"), ("2", "Zoë"), ("3", "Cy"), ("3", "Di"), ("5", "Bob")]
    assert "3 0 +8" in words
    lines = desk.post("/print", spreadsheet="standings").data.decode("utf-8-sig").splitlines()
    assert lines[1].startswith("1,Ann,3,1,0,0,0,8")


def test_reference_sheets_are_printed_on_request(client, monkeypatch):
    monkeypatch.setattr("battalia.web.app.makes_pdfs", lambda: False)
    desk = Desk(client, FIRST)
    plain = desk.post("/print", kind="round", round="1").json
    fuller = desk.post("/print", kind="round", round="1", reference="on").json
    assert plain["name"] == "winter-cup-round-1"
    assert "Shooting" not in plain["body"]
    assert "Shooting" in fuller["body"]
    assert "Zoë" in desk.post("/print", kind="standings").json["body"]
    assert desk.post("/print", kind="round", round="2").status_code == 422


def test_the_standings_have_the_sides_and_say_who_has_no_game(client):
    event = EVENT.replace("rounds: 3", "rounds: 1\nsides: {King: [ecw-royalist], Parliament: [ecw-parliament]}")
    desk = Desk(client, PLAYED.replace("1,2,Cy,Di,4,4\n", ""), event=event)
    words = desk.words("standings")
    assert "Round 1 is incomplete Cy and Di have no game in round 1." in words
    assert "King: 6 points from 5 players" in words
    assert "final standings" not in desk.words()
    assert "Cy and Di have no game in round 1." in desk.words()


def test_a_misspelt_entrant_is_not_offered_a_withdrawal(client):
    words = Desk(client, PLAYED.replace("Ann", "Anne")).words()
    assert "Did you mean Ann?" in words
    assert "has left" not in words


SIDES = "sides: {King: [ecw-royalist], Parliament: [ecw-parliament]}\n"
ONE_ROUND = EVENT.replace("rounds: 3", "rounds: 1")


@pytest.mark.parametrize("typed", ["17 VP", "l", "1,000"])
def test_a_refused_correction_leaves_no_score_to_count(client, typed):
    desk = Desk(client, PLAYED)
    assert "Bob’s score in round 1 was 2, and is now empty" in desk.do(desk.field("Bob", 1), typed)
    assert desk.rows == PLAYED.replace("10,2", "10,")
    assert desk.html.count('placeholder="?"') == 1
    assert "still needs scores for table 1" in desk.refuses("pair", "2")
    desk.event = ONE_ROUND
    assert "During round 1" in desk.words("standings")


@pytest.mark.parametrize(("rows", "is_offered"), [(FIRST, True), (FIRST.replace("Di,,", "Di,1,0"), False)])
def test_a_withdrawal_in_the_last_round_says_only_what_can_be_done(client, rows, is_offered):
    desk = Desk(client, rows, event=ONE_ROUND)
    said = desk.do("withdraw", "Bob")
    assert "round 2" not in said
    assert "give the opponent the higher score" in said
    assert ("take back round 1" in said) == ('id="unpair"' in desk.html) == is_offered
    assert desk.do("bring-back", "Bob") == "Bob is back."


def test_a_bye_above_the_lowest_is_explained_and_the_sides_own_to_their_byes(client):
    desk = Desk(client, "1,1,Ann,Bob,1,0\n1,,Cy,,,\n", players=("Ann", "Bob", "Cy"), event=EVENT + SIDES)
    desk.files["entries/1.yaml"] = entry("Bob").replace(b"ecw-royalist", b"ecw-parliament")
    # Bob alone can give Cy a game across the sides, so the bye is Ann's.
    for said in (desk.do("pair", "2"), desk.words()):
        assert "Ann has the bye, though 3 points above the lowest." in said
    assert "King: 9 points from 2 players (won 3 counting 2 byes," in desk.words("standings")


def test_a_second_list_under_a_short_name_is_no_late_arrival(client):
    desk = Desk(client, "1,1,Ann,Fred O’Neill,1,0\n", players=("Ann",))
    desk.files["entries/fred.yaml"] = entry("Fred O’Neill")
    desk.files["entries/Fred.txt"] = b"Royalists\nFoot: 2 x pikemen\n"
    assert "2 lists from Fred O’Neill" in desk.words()
    assert "will join" not in desk.words()
    assert desk.words("standings").count(" Won ") == 2
    desk.do("remove-entry", token_of("entries/fred.yaml"))
    assert "2 lists" not in desk.words()
    desk.do("pair", "2")
    assert desk.seated(2) == ["Ann", "Fred O’Neill"]


def test_an_illegal_list_is_called_paired_only_if_it_is(client):
    desk = Desk(client, players=("Ann", "Bob"), event=ONE_ROUND.replace("500", "50"))
    assert "not legal" not in desk.words()
    assert "Ann is paired, with a list that is not legal." in desk.do("pair", "1")
    desk.files["entries/late.yaml"] = entry("Ed")
    assert re.findall(r"(\w+) is paired, with", desk.words()) == ["Ann", "Bob"]


def test_fewer_rounds_than_were_played_are_remarked_on(client):
    desk = Desk(client, "1,1,Ann,Bob,1,0\n2,1,Ann,Bob,1,0\n", players=("Ann", "Bob"))
    assert desk.do("set/rounds", "2") == ""
    assert "has 1 round, but 2 are paired" in desk.do("set/rounds", "1")


def test_removing_a_withdrawn_players_list_warns_of_the_sides_loss(client):
    desk = Desk(client, PLAYED + "2,,Ann,withdrawn,,\n", event=EVENT + SIDES)
    assert "Ann’s points no longer count for King" in desk.do("remove-entry", token_of("entries/0.yaml"))
