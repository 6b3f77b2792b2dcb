from functools import partial
from pathlib import Path
from random import Random

import battalia
import pypdfium2
import pytest
from battalia.files.events.event_file import event_in, read_event
from battalia.files.lists.library import bundled_armies
from battalia.loading import muster_text
from battalia.press.announcement import announcement, announcement_print
from battalia.press.paper import Paper
from battalia.press.settings import Settings
from layout import assert_nothing_is_clipped, classed, pages_of, within, words
from printed_refights import SIDES
from same_print import assert_prints_alike, paper_of
from support import OXFORD, pdf_text

EXAMPLES = sorted((OXFORD.parent / "events").glob("*.yaml"))
ROYALISTS = "armies: [ecw-royalist]\n"
FULL = """\
name: Winter Campaign
date: 6 March 2027
venue: The village hall
about: Doors open at nine. Bring <b>dice</b> & a tape.
send_to: the club's secretary, by 1 March
points: 1250
rounds: 3
break_at: 40
scoring: {win: 5, draw: 2, loss: 1}
armies: [ecw-royalist, ecw-montrose, ecw-parliament, ecw-covenanter]
sides: {King: [ecw-royalist, ecw-montrose], Parliament: [ecw-parliament, ecw-covenanter]}
variants: [ecw-cavalry]
battalias: {min: 2, max: 5}
share: {horse: {max: 50}}
banned: [petard, rupert]
lift: [guns-per-battalia]
"""
RULES = {
    "points: 1250": "A force may cost up to 1,250 points.",
    "name: Cup": "The event sets no points limit.",
    "break_at: 40": "breaks at 40% losses",
    "battalias: {min: 2, max: 5}": "At least 2 battalias. At most 5 battalias.",
    "units_per_battalia: {min: 3}": "At least 3 units in a battalia.",
    "share: {ordnance: {max: 15}}": "At most 15% of the points on artillery pieces.",
    "personae: {max: 1}": "At most 1 named commander in the army.",
    "banned: [storming-party, winged-hussars]": ": Storming Party; Winged Hussars.",
    "banned: rupert": ": Prince Rupert",
    ROYALISTS + "banned: [pikemen+large]": ": Pikemen with Large",
    "banned: [heavy-cavalry]": ": Heavy Cavalry",
    "banned: [Elite 4+]": ": Elite 4+.",
    "limits: [{count: winged-hussars, max: 2}]": "At most 2 Winged Hussars units in the army. What",
    "limits: [{count: winged-hussars, max: 2, advice: true}]": "Advice: At most 2 Winged",
    ROYALISTS + "lift: [guns-per-battalia]": "holds, except: “At most 1 artillery piece in a battalia”",
    "variants: [ecw-cavalry]": "A force may use the ECW cavalry amendments.",
    "armies: [rc-french]\nbattalias: {max: 4}": "At most 4 brigades.",
}


def wording_of(event):
    return announcement(event, Paper.A4.printable).wording


def laid(text, paper=Paper.A4):
    pages = pages_of(announcement_print(event_in(text), Settings(paper=paper)))
    assert_nothing_is_clipped(pages)
    return pages


@pytest.mark.parametrize(("text", "sentence"), RULES.items(), ids=range(len(RULES)))
def test_each_rule_is_in_words(text, sentence):
    assert sentence in " ".join(wording_of(event_in(text)).rules)


def test_a_limit_is_worded_for_each_list_that_reads_it_differently():
    event = event_in("armies: [ecw-royalist, polish]\nlimits: [{count: [clubmen, winged-hussars], max: 1}]")
    [rule] = [rule for rule in wording_of(event).rules if "Clubmen" in rule]
    assert "For 17th Century Polish, read: At most 1 Winged Hussars unit" in rule


@pytest.mark.parametrize("paper", Paper)
def test_every_key_is_on_the_one_page(paper):
    [page] = laid(FULL, paper)
    printed = words([page])
    said = ["6 March 2027", "The village hall", "Bring <b>dice</b> & a tape.", "secretary, by 1 March", "3 rounds"]
    said += ["5 points for a win, 2 for a draw and 1 for a loss", "King against Parliament", "Army of Montrose"]
    assert [phrase for phrase in said if phrase not in printed] == []
    assert "ecw-" not in printed
    assert len([box for box in within(classed([page], "parade")[0]) if box.element_tag == "img"]) == 4


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("text", ["format: 1", FULL.replace("armies:", "#")], ids=["no key", "every other key"])
def test_every_bundled_list_fits_one_page(text, paper):
    [page] = laid(text, paper)
    printed = words(classed([page], "called"))
    assert [army.name for army in bundled_armies() if army.name not in printed] == []


@pytest.mark.parametrize("system", SIDES)
def test_each_rule_set_fits_one_page(system):
    assert len(laid(f"points: 500\narmies: [{', '.join(SIDES[system][:2])}]", Paper.LETTER)) == 1


@pytest.mark.parametrize(("length", "pages"), [(150, 1), (400, 1), (1500, 2)])
def test_long_text_shrinks_and_then_runs_on(length, pages):
    about = [f"w{number}" for number in range(length)]
    name = "Полк " + "W" * 70
    found = laid(f"{ROYALISTS}name: {name}\nvenue: {name}\nsend_to: {name}\nabout: {' '.join(about)}", Paper.LETTER)
    assert len(found) == pages
    assert [word for word in words(found).split() if word in about] == about


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_measured_to_fit_does(seed):
    dice = Random(seed)
    armies = dice.sample(list(bundled_armies().by_id), dice.choice([1, 3, 6, 7, 12]))
    about = "".join(f"  {'Muster at nine. ' * dice.randint(1, 14)}\n\n" for _ in range(dice.randint(1, 4)))
    name = "The Long Parliament Cup " * dice.randint(1, 3)
    text = f"name: {name}\nvenue: {name}\npoints: 500\narmies: [{', '.join(armies)}]\nabout: |\n{about}"
    assert len(laid(text, dice.choice(list(Paper)))) == 1


def assert_example_is_read(event, army):
    lines = [line for line in wording_of(event).example if not line.startswith("…")]
    muster = muster_text("\n".join(lines), "entry.txt", event=event)
    assert (muster.army.id, muster.force.player, muster.unread) == (army, "Your Name", ())
    read = [f"{fielded.number} x {fielded.unit.name}" for battalia in muster.battalias for fielded in battalia.units]
    assert read == [line for line in lines if " x " in line] != []
    assert len(muster.battalias) == len(lines) - len(read) - 2
    return muster


def test_the_example_is_plainly_a_fragment():
    wording = wording_of(event_in(f"{ROYALISTS}units_per_battalia: {{min: 5}}"))
    assert "not a whole list" in wording.handing_in[-1]
    assert wording.example.count("… more units") == 2
    assert wording.example[-1].startswith("… and so on")


@pytest.mark.parametrize("army", bundled_armies().by_id)
def test_the_reader_reads_the_example(army):
    assert_example_is_read(event_in(f"armies: [{army}]"), army)


@pytest.mark.parametrize("banned", ["cavalry", "pikemen, cavalry, dragoons"])
def test_the_example_has_nothing_that_is_banned(banned):
    muster = assert_example_is_read(event_in(f"{ROYALISTS}banned: [{banned}]"), "ecw-royalist")
    assert not [problem for problem in muster.errors if "bans" in problem.subject]


def test_a_list_of_the_organiser_s_is_marked_and_its_example_is_read(run, write):
    write("club.yaml", "id: club\nname: Club Cavaliers\nextends: ecw-royalist")
    write("cup.yaml", "armies: [club.yaml]")
    event = read_event(Path("cup.yaml"))
    assert_example_is_read(event, "club")
    assert "Club Cavaliers (the organiser&#39;s own list)" in announcement_print(event, Settings()).html()


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_the_command_prints_an_event(run, example):
    assert run("print", example).status == 0
    assert "Handing in your list" in pdf_text(Path("output") / f"{example.stem}.pdf")


@pytest.mark.parametrize("text", ["name: Cup", "date: 6 March", "sides: {King: ecw-royalist, Kirk: ecw-covenanter}"])
def test_an_event_with_no_rules_of_its_own_is_still_an_event(run, write, text):
    write("cup.yaml", text)
    assert run("print", "cup.yaml", "-o", "cup.html").status == 0
    assert "Handing in your list" in Path("cup.html").read_text(encoding="utf-8")


def test_a_choice_for_forces_is_refused(run):
    assert "--only is for one force" in run("print", EXAMPLES[0], "--only", "cards").err


def test_python_prints_an_event():
    [sheet] = pypdfium2.PdfDocument(battalia.pdf(EXAMPLES[0], paper="letter"))
    assert paper_of(sheet) == pytest.approx((215.9, 279.4), abs=0.1)
    assert "Siege Weekend" in sheet.get_textpage().get_text_range()


def test_a_browser_prints_it_alike(browser):
    assert len(assert_prints_alike(browser, partial(announcement_print, event_in(FULL), Settings()))) == 1
