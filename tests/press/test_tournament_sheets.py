from functools import cache, partial

import pypdfium2
import pytest
from battalia.files.events.event_file import event_in
from battalia.loading import muster_text
from battalia.model.tournament import Game, Withdrawal
from battalia.muster.fingerprint import fingerprint
from battalia.press.paper import Paper
from battalia.press.pdf import pdf_of
from battalia.press.round_sheets import round_print
from battalia.press.settings import Settings
from battalia.press.standings_sheet import standings_print
from battalia.tournament import Entrant, standings
from layout import LONG_NAMES, SLACK, assert_nothing_is_clipped, bottom, classed, pages_of, right, texts, within, words
from printed_refights import SIDES, refight
from same_print import assert_cut_to, assert_prints_alike
from support import force_yaml

CUP = event_in("name: Winter Cup\nrounds: 2\nbreak_at: 60\nbanned: clubmen")
NAMES = [*LONG_NAMES, "織田信長の軍勢", "<b>Ann</b> & Co"]
ROUND_1 = [Game(1, 1, "Ann", "Bob", 10, 3.5), Game(1, None, "Cat", None)]
ROUND_2 = [Game(2, None, "Bob", None), Game(2, 1, "Cat", "Ann")]


@cache
def force(army, *battalias):
    return muster_text(force_yaml(army, *battalias), event=CUP)


def three():
    return [
        Entrant("Ann", "King", force("ecw-royalist", "pikemen", "cavalry", "cavalry")),
        Entrant("Bob", "King", force("ecw-royalist", "clubmen")),
        Entrant("Cat", None, force("ottoman", "janissaries")),
    ]


def crowd(number, names=("Player",)):
    musters = [refight(system) for system in SIDES]
    entrants = [Entrant(f"{names[n % len(names)]} {n}", "King", musters[n % len(musters)]) for n in range(number)]
    pairs = enumerate(zip(entrants[::2], entrants[1::2], strict=True), 1)
    return entrants, [Game(1, table, one.name, other.name, table * 100.5, -3) for table, (one, other) in pairs]


def standings_page(entrants, games, self_contained=False, event=CUP, paper=Paper.A4):
    rows = standings(entrants, games, event.scoring)
    return standings_print(event, entrants, games, rows, Settings(paper=paper), self_contained)


def rows_in(pages):
    rows = [box for page in pages for box in within(page) if type(box).__name__ == "TableRowBox"]
    return [words([row]) for row in rows if row.children[0].element_tag == "td"]


def test_the_pairings_are_of_one_round_with_the_bye_last():
    games = [*ROUND_1, Withdrawal(2, "Dan"), *ROUND_2]
    pages = pages_of(round_print(CUP, three(), games, 2, Settings(), parts=["pairings"]))
    assert "Round 2 of 2" in words(pages)
    assert rows_in(pages) == [
        "1 Cat 17th Century Ottoman v Ann King · English Civil War Royalist",
        "Bob King · English Civil War Royalist A bye, which counts as a win",
    ]


def test_a_slip_has_both_forces_and_a_bye_has_none():
    ann, bob, _ = entrants = three()
    [slip] = classed(pages_of(round_print(CUP, entrants, ROUND_1, 1, Settings())), "slip")
    upper, lower = (words(classed([slip], half)) for half in ("upper", "lower"))
    assert words(classed([slip], "slip-table") + classed([slip], "slip-event")) == "Round 1 · Table 1 Winter Cup"
    # 60% of three battalias, rounded up.
    assert "English Civil War Royalist Breaks with 2 of 3 battalias broken" in upper
    assert "Not legal · English Civil War Royalist Breaks with 1 of 1 battalia" in lower
    assert upper.startswith(f"Ann Fingerprint {fingerprint(ann.muster)}")
    assert lower.startswith(f"Bob Fingerprint {fingerprint(bob.muster)}")


def test_a_round_prints_when_its_players_lists_are_gone():
    pages = pages_of(round_print(CUP, [], ROUND_1, 1, Settings(), parts=["slips", "reference"]))
    assert words(classed(pages, "slip-name")) == "Ann Bob"


def test_a_table_s_reference_has_only_its_own_forces_rules():
    def reference(number):
        return words(pages_of(round_print(CUP, three(), ROUND_1 + ROUND_2, number, Settings(), parts=["reference"])))

    first, second = reference(1), reference(2)
    assert ("Rabble." in first, "Rabble." in second) == (True, False)
    assert "table 1" in first.lower()


def test_forces_of_different_rule_sets_get_a_reference_each():
    entrants, games = crowd(2)
    pages = pages_of(round_print(CUP, entrants, games, 1, Settings(), parts=["reference"]))
    assert_nothing_is_clipped(pages)
    titles = words(classed(pages, "masthead"))
    assert [entrant for entrant in entrants if entrant.muster.army.rule_set.name not in titles] == []


def assert_slips_hold_their_text(pages):
    for slip in classed(pages, "slip"):
        frames = [slip]
        for name in ("table", "name", "army", "break", "print"):
            frames += classed([slip], f"slip-{name}")
        for frame in frames:
            for text in texts(frame):
                assert text.position_x + text.width <= right(frame) + SLACK, text.text
                assert text.position_y + text.margin_height() / 2 + text.style["font_size"] / 2 <= bottom(frame) + SLACK
        assert min(text.position_y for text in texts(slip)) > slip.border_box_y()


@pytest.mark.parametrize(("players", "paper"), [(128, Paper.LETTER), (16, Paper.A4)])
def test_many_players_with_long_names(players, paper):
    event = event_in(f"name: {'W' * 100}")
    entrants, games = crowd(players, NAMES)
    pages = pages_of(round_print(event, entrants, games, 1, Settings(paper=paper)))
    table = pages_of(standings_page(entrants, games, event=event, paper=paper))
    assert_nothing_is_clipped(pages + table)
    assert_slips_hold_their_text(pages)
    assert [len(classed([sheet], "slip")) for sheet in pages if classed([sheet], "slip")] == [8] * (players // 16)
    for rows in (rows_in(pages), rows_in(table)):
        printed = "".join(rows).replace(" ", "")
        assert [entrant.name for entrant in entrants if entrant.name.replace(" ", "") not in printed] == []


def test_slips_have_cut_marks():
    content = pdf_of(round_print(CUP, three(), ROUND_1, 1, Settings(), parts=["slips"]))
    [sheet] = pypdfium2.PdfDocument(content)
    assert_cut_to(sheet, 96, 66)


def test_the_standings_show_their_tie_breaks():
    games = [*ROUND_1, Withdrawal(2, "Bob"), Game(2, 1, "Cat", "Ann", 4, 4)]
    # Ann has met Bob (0) and Cat (4), and Cat has met Ann (4), so the scores decide.
    assert rows_in(pages_of(standings_page(three(), games))) == [
        "1 Ann King · English Civil War Royalist 4 1 1 0 4 +6.5",
        "2 Cat 17th Century Ottoman 4 1 1 0 4 0",
        "3 Bob Withdrawn · King · English Civil War Royalist 0 0 0 1 4 −6.5",
    ]


@pytest.mark.parametrize(
    ("games", "title"),
    [
        ([], "Before the first round"),
        (ROUND_1, "After round 1 of 2"),
        (ROUND_1 + ROUND_2, "During round 2"),
        ([*ROUND_1, Game(2, 1, "Cat", "Ann", 1, 0)], "Round 2 is incomplete"),
        ([*ROUND_1, Game(2, 1, "Cat", "Ann", 1, 0), Game(2, None, "Bob", None)], "Final standings"),
    ],
)
def test_the_standings_say_how_far_the_event_has_gone(games, title):
    assert f">{title}</h1>" in standings_page(three(), games).html()


def test_a_browser_prints_a_round_alike(browser):
    entrants, games = crowd(50)
    assert len(assert_prints_alike(browser, partial(round_print, CUP, entrants, games, 1, Settings()))) > 4


def test_a_browser_prints_the_standings_alike(browser):
    assert len(assert_prints_alike(browser, partial(standings_page, *crowd(40)))) == 2
