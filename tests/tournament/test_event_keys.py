"""The keys of an event that make it a tournament."""

import pytest
from battalia.files.events.event_file import event_in, read_event
from battalia.files.text.kinds import kind_in
from battalia.files.text.reader import parse
from battalia.model.problems import InvalidError


def test_every_key_is_optional():
    event = event_in("points: 750")
    assert (event.date, event.venue, event.about, event.send_to) == ("", "", "", "")
    assert (event.rounds, event.scoring, event.sides) == (None, (3, 1, 0), {})


@pytest.mark.parametrize("date", ["6 March 2027", "2027-03-06", "2027", "06/03/27", "2027-03-06 09:30:00", "6.3"])
def test_a_date_stays_as_it_was_written(date):
    assert event_in(f"date: {date}").date == date


def test_paragraphs_and_half_points():
    event = event_in("about: |\n  Bring dice.\n\n  Lunch is at one.\nscoring: {win: 1, draw: 0.5}")
    assert event.about == "Bring dice.\n\nLunch is at one."
    assert event.scoring == (1, 0.5, 0)


@pytest.mark.parametrize("armies", ["", "armies: [ecw-royalist, ecw-parliament, ecw-covenanter]\n"])
def test_a_sides_lists_may_have_everyday_names(armies):
    event = event_in(armies + "sides: {King: Royalists, 1644: [Covenanters, ECW Parliament]}")
    assert list(event.sides.items()) == [("King", ("ecw-royalist",)), ("1644", ("ecw-covenanter", "ecw-parliament"))]


@pytest.mark.parametrize("written", ["club.yaml", "club", "Our Cavaliers"])
def test_a_side_may_have_the_events_own_list(tmp_path, written):
    (tmp_path / "club.yaml").write_text("id: ours\nname: Our Cavaliers\nextends: ecw-royalist\n")
    text = f"armies: [club.yaml, ecw-parliament]\nsides: {{King: {written}, Parliament: ecw-parliament}}"
    (tmp_path / "cup.yaml").write_text(text)
    event = read_event(tmp_path / "cup.yaml")
    assert [event.side_of(army) for army in event.allowed.values()] == ["King", "Parliament"]


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("sides:\n  King: ecw-royalist\n  Scots: ecw-covenanter", "side-not-admitted", 4),
        ("sides:\n  King: ecw-royalist\n  Scots: other.yaml", "side-not-admitted", 4),
        ("sides:\n  King: ecw-royalist\n  Parliament: [ecw-parliament, royalists]", "list-on-both-sides", 4),
        ("sides:\n  King: ecw-roialist\n  Parliament: ecw-parliament", "unknown-name", 3),
        ("sides:\n  King: ecw-royalist", "not-two-sides", 2),
        ("sides: {A: ecw-royalist, B: ecw-parliament, C: ottoman}", "not-two-sides", 2),
        ("sides:\n  King: ecw-royalist\n  Parliament:", "empty-side", 4),
        ("sides: [King, Parliament]", "wrong-type", 2),
        ("scoring: {win: 1, draw: 2}", "scoring-out-of-order", 2),
        ("scoring: {win: 0, draw: 0}", "scoring-out-of-order", 2),
        ("rounds: 0", "too-low", 2),
    ],
)
def test_a_fault_is_told_with_its_line(text, code, line):
    with pytest.raises(InvalidError) as refusal:
        event_in(f"armies: [ecw-royalist, ecw-parliament]\n{text}")
    assert [(problem.code, problem.line) for problem in refusal.value.problems] == [(code, line)]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("sides: {King: ecw-royalist, Parliament: ecw-parliament}", "event"),
        ("name: Cup\ndate: 6 March", "event"),
        ("venue: The hall", "event"),
        ("date: 1642\nsides: [{name: King}]", "battle"),
        ("battle: Edgehill\ndate: 1642\nrounds: 6\nsides: [{name: King}]", "battle"),
        ("battle: Edgehill\nsides: {King: king.yaml}", "battle"),
        ("army: ecw-royalist\ndate: 6 March", "force"),
    ],
)
def test_an_event_is_told_from_a_battle(text, kind):
    assert kind_in(parse(text.encode(), "file.yaml", None)) == kind
