"""Who holds each post, however the player writes him."""

import pytest
from battalia.editing.commander_edits import Appoint, Unlisted
from battalia.editing.edits import edited
from battalia.files.events.event_file import read_event
from battalia.loading import muster_file
from battalia.muster.fingerprint import fingerprint
from battalia.press.cards import force_cards
from battalia.press.settings import Scale
from support import battalia, errors, force_yaml, mustered

FOOT = "pikemen, 2 musketeers"
FOOT_POINTS = 34 + 2 * 27
SAXONS = "saxon pikemen, 2 saxon musketeers"
NOBODIES = ["none", "None", "NONE", "nobody", "No one", "n/a", "N/A", "-", "—", "no commander", {"name": "none"}]


def advice(muster):
    return [problem.message for problem in muster.problems if problem.severity == "advice"]


@pytest.mark.parametrize("general", ["Lord Brooke", {"name": "Lord Brooke"}])
@pytest.mark.parametrize("commander", ["Lord Brooke", "lord-brooke", {"name": "LORD  Bróoke."}])
def test_the_general_named_again_leads_and_is_paid_for_once(general, commander):
    muster = mustered("ecw-parliament", battalia(FOOT, commander=commander), general=general)
    by_the_word = mustered("ecw-parliament", battalia(FOOT, commander="general"), general=general)
    assert (muster.points, muster.legal) == (40 + FOOT_POINTS, True)
    assert fingerprint(muster) == fingerprint(by_the_word)
    assert ["paid for once" in message for message in advice(muster)] == [True]
    assert advice(by_the_word) == []


@pytest.mark.parametrize(
    ("general", "commander"),
    [
        ({"persona": "prince-rupert"}, {"persona": "Rupert"}),
        ({"persona": "prince-rupert"}, "Prince Rupert of the Rhine"),
        ("Rupert", {"name": "Prince Rupert"}),
        ({"name": "Prince Rupert"}, {"persona": "rupert"}),
        ({"persona": "rupert", "name": "The Mad Cavalier"}, "the mad cavalier"),
        ({"persona": "rupert", "name": "The Mad Cavalier"}, {"persona": "rupert"}),
        ("The Mad Cavalier", {"persona": "rupert", "name": "The Mad Cavalier"}),
    ],
)
def test_a_persona_named_in_both_posts_is_one_man_with_his_rules(general, commander):
    muster = mustered("ecw-royalist", battalia("3 cavalry", commander=commander), general=general)
    assert (muster.points, muster.legal) == (70 + 3 * 39, True)
    assert muster.battalias[0].units[0].unit.has("ferocious-charge")


@pytest.mark.parametrize(("general", "commander"), [("Lord Robert", "Lord Roberts"), ("🦁", "🐻"), ({}, {})])
def test_other_men_stay_two(general, commander):
    assert mustered("ecw-parliament", battalia(FOOT, commander=commander), general=general).points == 80 + FOOT_POINTS


def test_the_general_named_twice_more_still_leads_only_one():
    led = [battalia(FOOT, commander="Lord Brooke"), battalia(FOOT, commander="Lord Brooke")]
    (error,) = errors("ecw-parliament", *led, general="Lord Brooke")
    assert "leads one battalia at most" in error


def test_the_page_can_give_the_general_s_battalia_another_commander():
    muster = mustered("ecw-parliament", battalia(FOOT, commander="Lord Brooke"), general="Lord Brooke")
    assert edited(muster.force, muster.army, Appoint(0, Unlisted.THE_LISTS_OWN)).battalias[0].commander.name is None


@pytest.mark.parametrize("rating", [7, 8, 9])
def test_a_rolled_rating_written_down_is_legal_free_and_keeps_the_fingerprint(rating):
    muster = mustered("ecw-parliament", FOOT, general={"rating": rating})
    assert (muster.points, muster.legal, muster.general.commander.rating) == (80 + FOOT_POINTS, True, rating)
    assert ["is rolled" in message for message in advice(muster)] == [True]
    assert fingerprint(muster) == fingerprint(mustered("ecw-parliament", FOOT))


@pytest.mark.parametrize(("army", "rating"), [("ecw-parliament", 10), ("ecw-new-model", 7)])
def test_a_rating_that_is_not_on_his_table_is_an_error(army, rating):
    (error,) = errors(army, FOOT, general={"rating": rating})
    assert "which the list does not give him" in error


def test_the_general_s_rating_may_be_written_at_either_post_but_must_agree():
    led = battalia(FOOT, commander={"name": "Brooke", "rating": 9})
    assert mustered("ecw-parliament", led, general="Brooke").general.commander.rating == 9
    (error,) = errors("ecw-parliament", led, general={"name": "Brooke", "rating": 7})
    assert "Keep one" in error


def test_under_an_event_his_card_shows_the_table_all_the_same(tmp_path):
    (tmp_path / "cup.yaml").write_text("name: The Cup\npoints: 500\n")
    (tmp_path / "force.yaml").write_text(force_yaml("ecw-parliament", FOOT, general={"rating": 9}))
    at_home = muster_file(tmp_path / "force.yaml")
    entered = muster_file(tmp_path / "force.yaml", event=read_event(tmp_path / "cup.yaml"))
    assert [value for _, value in next(force_cards(at_home, Scale.INCHES)).stats] == ["9"]
    assert [value for _, value in next(force_cards(entered, Scale.INCHES)).stats] == ["7", "8", "9", ""]
    assert entered.legal
    assert "shows the table" in advice(entered)[0]
    assert fingerprint(entered) == fingerprint(at_home)


@pytest.mark.parametrize("nobody", NOBODIES, ids=str)
def test_nobody_is_no_commander_and_no_general(nobody):
    (error,) = errors("ecw-royalist", battalia(FOOT, commander=nobody))
    assert "Every battalia has a commander" in error
    for scenario in (False, True):
        (error,) = errors("ecw-royalist", FOOT, general=nobody, scenario=scenario)
        assert "Every force has a general" in error


@pytest.mark.parametrize("name", ["Prince Rupert", "rupert", "Prince Rupert of the Rhine", "Prince Rupret"])
def test_a_plain_officer_with_a_persona_s_name_is_told_of_the_persona(name):
    as_commander = mustered("ecw-royalist", battalia("3 cavalry", commander={"name": name}))
    as_general = mustered("ecw-royalist", "3 cavalry", general={"name": name})
    for muster, key in ((as_commander, "commander"), (as_general, "general")):
        assert (muster.points, muster.legal) == (80 + 3 * 41, True)
        assert [f"`{key}: {{persona: prince-rupert}}`" in message for message in advice(muster)] == [True]


def test_the_advice_names_a_post_that_the_persona_can_hold():
    (message,) = advice(mustered("ecw-royalist", battalia(FOOT, commander={"name": "Sir Ralph Hopton"})))
    assert "`general: {persona: lord-hopton}`" in message
    assert advice(mustered("ecw-royalist", battalia(FOOT, commander="Sir Charles Lucas"))) == []


@pytest.mark.parametrize(
    ("units", "commander", "advised"),
    [
        (SAXONS, {}, True),
        (SAXONS, {"type": "infantry-commander"}, True),
        (f"{SAXONS}, light gun", {"name": "Arnim"}, True),
        (SAXONS, {"type": "saxon"}, False),
        (SAXONS, "general", False),
        (f"{SAXONS}, veteran pikemen", {}, False),
        ("3 light guns", {}, False),
    ],
)
def test_saxons_under_the_swedish_commander_are_told_of_their_own(units, commander, advised):
    muster = mustered("tyw-swedish", battalia(units, commander=commander))
    assert muster.legal
    assert ["Saxon Infantry Commander, at 40" in message for message in advice(muster)] == [True] * advised


def test_saxons_with_no_commander_written_keep_the_list_s_own_and_his_price():
    assert mustered("tyw-swedish", SAXONS).points == 40 + 60 + 31 + 2 * 24


@pytest.mark.parametrize(("name", "advised"), [("Forth", True), ("Sir Jacob Astley", False), ("Forthright", False)])
def test_the_general_s_surname_again_gets_advice(name, advised):
    foot = battalia("pikemen, 2 x musketeers", commander={"name": name})
    force = mustered("ecw-royalist", foot, general={"name": "Lord Forth"})
    assert (force.points, force.legal) == (40 + 40 + 34 + 2 * 27, True)
    assert any("one man" in problem.message for problem in force.problems) == advised
