"""What an umpire is told, and where his hand-outs go."""

from pathlib import Path

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army, system_ids
from battalia.loading import muster_text
from battalia.muster.fingerprint import fingerprint
from battalia.press.views import label_of

OWN_LIST = """\
id: mine
extends: ecw-royalist
units:
  - id: whitecoats
    name: Whitecoats
    arm: foot
    type: pike-block
    weapons: [pike]
    profile: {hand_to_hand: 6, shooting: [], morale: 4, stamina: 4}
    rules: [hedgehog]
    points: 1
"""


def refight(*battalias, top="", army="ecw-royalist"):
    return f"army: {army}\nscenario: true\n{top}\nbattalias:\n" + "".join(f"  - {{{one}}}\n" for one in battalias)


def unit_of(text):
    muster = muster_text(text)
    assert not muster.errors
    return muster.battalias[0].units[0].unit


@pytest.mark.parametrize(
    ("entry", "top", "label"),
    [
        ("{unit: cavalry}", "general: {persona: prince-rupert}", "Cavalry (Galloper)"),
        ("{unit: cavalry, remove: [galloper]}", "general: {persona: prince-rupert}", "Cavalry"),
        ("{unit: pikemen, options: [large, stubborn], remove: [large]}", "", "Pikemen (Stubborn)"),
    ],
)
def test_a_label_names_no_option_whose_rule_is_gone(entry, top, label):
    unit = unit_of(refight(f"units: [{entry}]", top=top))
    assert unit.label == label_of(unit) == label


def test_a_label_names_no_option_whose_weapon_is_gone():
    units = bundled_army("ecw-royalist").units
    unit, option = next((unit, option) for unit in units for option in unit.options if option.weapons)
    entry = f"unit: {unit.id}, options: [{option.id}]"
    assert option.name in unit_of(refight(f"units: [{{{entry}}}]")).label
    assert unit_of(refight(f"units: [{{{entry}, weapons: [mace]}}]")).label == unit.name


@pytest.mark.parametrize("system", system_ids())
def test_a_refight_gives_a_move_in_every_rule_set(run, write, system):
    army = bundled_army(next(one.id for one in bundled_armies() if one.system == system))
    entry = f"unit: {army.units.items[0].id}, points: 9"
    text = refight(f"units: [{{{entry}, profile: {{move: 35}}}}]", army=army.id)
    unit = unit_of(text)
    assert (unit.move, "move" in unit.guesses) == (35, False)
    assert fingerprint(muster_text(text)) != fingerprint(muster_text(text.replace("35", "34")))
    write("a.yaml", text)
    assert "Move 35" in run("check", "a.yaml").out
    assert run("print", "a.yaml", "-o", "a.html").status == 0
    assert f"35{army.rule_set.measure}" in Path("a.html").read_text(encoding="utf-8").replace("&#34;", '"')
    write("b.txt", run("export", "a.yaml").out)
    assert run("check", "b.txt", "--json").json[0]["battalias"][0]["units"][0]["move"] == 35


@pytest.mark.parametrize("move", [0, 7])
def test_a_given_move_prevails_over_a_rules(move):
    assert unit_of(refight(f"units: [{{unit: cavalry, options: [galloper], profile: {{move: {move}}}}}]")).move == move


@pytest.mark.parametrize(
    ("profile", "told"),
    [("range: 24", "like: musket"), ("move: 2.5", "whole number"), ("move: [1, 2]", "whole number")],
)
def test_a_figure_that_cannot_be_given_has_a_remedy(profile, told):
    [error] = muster_text(refight(f"units: [{{unit: musketeers, profile: {{{profile}}}}}]")).errors
    assert told in error.message


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("    arm: foot\n", "horse, foot or ordnance"),
        ("    type: pike-block\n", "pike-block"),
        ("    points: 1\n", "`points: 34`"),  # the book's price for such pikemen
        ("id: mine\n", "`id: newcastles-army`"),
    ],
)
def test_an_own_list_is_told_what_to_write_for_a_missing_key(run, write, line, told):
    write("mine.yaml", OWN_LIST.replace(line, ""))
    outcome = run("show", "mine.yaml")
    assert outcome.status == 1 and told in outcome.err


def test_a_part_of_a_battle_is_refused_with_its_forces_names(run):
    assert "cropredy-bridge-royalist" in run("print", "cropredy", "--battalia", "1").err
    run("battles", "cropredy", "-o", "mine")
    told = run("print", "mine/cropredy-bridge.yaml", "--battalia", "1").err
    files = told.split("forces: ")[1].strip().removesuffix(".").split(" or ")
    assert [Path(file).is_file() for file in files] == [True, True]


def test_different_battles_get_different_folders(run, monkeypatch):
    monkeypatch.setattr("battalia.cli.battle_printing.contents_of", lambda prints, _: [lambda: b"A"] * len(prints))
    for folder in (".", "one", "two"):
        assert run("battles", "cropredy", "-o", folder).status == 0
    for name in ("cropredy", "cropredy-bridge.yaml", "one/cropredy-bridge.yaml", "two/cropredy-bridge.yaml") * 2:
        assert run("print", name).status == 0
    assert len(list(Path("output").iterdir())) == 4
    copy = Path("one/cropredy-bridge.yaml")
    copy.write_text(copy.read_text("utf-8").replace("\nbattle: ", "\nbattle: Second "), "utf-8")
    run("print", copy)
    assert len(list(Path("output").iterdir())) == 5


def test_a_departed_players_pack_is_named(run, write):
    write("ford.yaml", "battle: Ford\nsides: [{force: a.yaml}, {force: b.yaml}]\n")
    write("a.yaml", refight("player: Anna, units: [pikemen]"))
    write("b.yaml", refight("player: Ben, units: [pikemen]"))
    write("game-notes.html", "My own")
    assert "earlier" not in run("print", "ford.yaml", "-o", "game.html").err
    write("b.yaml", refight("player: Cy, units: [pikemen]"))
    assert run("print", "ford.yaml", "-o", "game.html").err.endswith("no part of this one: game-ben.html.\n")


def test_players_and_arrivals_are_no_departures_but_need_a_scenario():
    text = refight("player: Gus, arrives: 4, units: [pikemen, 2 x musketeers]")
    assert not [one for one in muster_text(text).problems if "Gus" in one.message or "arrives" in one.message]
    errors = muster_text(text.replace("scenario: true", "")).errors
    assert [error.code for error in errors].count("needs-scenario") == 2


def test_errors_follow_departures(run, write):
    write("a.yaml", refight("commander: {name: Tom, points: 0}, units: [wombats, {unit: pikemen, points: 0}]"))
    lines = run("check", "a.yaml").out.splitlines()
    assert "wombats" in lines[-2] and "Departure" in lines[-3]


def test_independent_groups_are_numbered_among_themselves():
    foot, group = "units: [pikemen]", "commander: none, units: [pikemen]"

    def names(*battalias):
        return [battalia.name for battalia in muster_text(refight(*battalias)).battalias]

    assert names(foot, group) == ["Battalia 1", "Independent group"]
    assert names(foot, group, group)[1:] == ["Independent group 1", "Independent group 2"]
