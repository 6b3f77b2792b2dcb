"""What limits and rule sets carry as data, so that no code reads a message or an id."""

from dataclasses import replace

import pytest
from battalia.files.lists.library import bundled_army
from battalia.model.arms import Arm
from battalia.model.commanders import Role
from battalia.model.limit_words import Offence, broken_limit, foretold
from battalia.model.limits import Cap, Limit, Measure, Scope, Side
from battalia.model.pieces import Post, Selector
from battalia.model.problems import Setting, Voice

GUNS = Selector("gun", "guns", names=frozenset({"ordnance"}))
ONE_GUN = Limit("one-gun", GUNS, Side.MAX, 1)


@pytest.fixture
def army():
    return bundled_army("ecw-royalist")


def broken_by_guns(army, limit, holder=None):
    """Three mortars, in two battalias."""
    mortar = army.units.by_id["mortar"]
    breach = limit.breach([[(mortar, 2)], [(mortar, 1)]], 1000)
    return broken_limit(Offence(limit, breach, 1000, army.rule_set.words, holder))


def test_a_broken_limit_carries_its_limit_and_figures_wherever_it_is_placed(army):
    problem = broken_by_guns(army, ONE_GUN).at("force.yaml", 7)
    assert (problem.code, problem.subject, problem.limit) == ("broken-limit", "one-gun", ONE_GUN)
    assert problem.figures == {"figure": 3, "allowed": 1, "excess": 2}
    assert str(problem) == "force.yaml:7: At most 1 gun in the army: you have 3. Drop 2 guns."


@pytest.mark.parametrize(
    ("changes", "holder", "expected"),
    [
        ({}, None, "At most 1 gun in the army: you would have 3."),
        (
            {"scope": Scope.BATTALIA},
            "Who has Guns",
            "At most 1 gun in a battalia: Who has Guns would have 3.",
        ),
        (
            {"measure": Measure.BATTALIAS},
            None,
            "Guns in at most 1 battalia: you would have them in 2.",
        ),
        (
            {"reading": "The book has two: we have one"},
            None,
            "At most 1 gun in the army: you would have 3. The book has two: we have one.",
        ),
    ],
)
def test_a_foretold_breach_changes_only_its_own_verb(army, changes, holder, expected):
    assert foretold(broken_by_guns(army, replace(ONE_GUN, **changes), holder)) == expected


def test_a_setting_in_a_limit_is_worded_by_the_door(army):
    limit = replace(ONE_GUN, says=("You gave ", Setting("guns")), remedy=("Raise ", Setting("guns")))
    flags = Voice(lambda name: f"--{name}", {})
    assert flags.message(broken_by_guns(army, limit)) == "You gave --guns: you have 3. Raise --guns."


def test_a_selector_tells_a_commanders_posts_apart(army):
    officer = army.own(Arm.FOOT)
    both = (officer, officer.as_general)
    assert [officer.selector().selects(man) for man in both] == [True, True]
    assert [officer.selector(Post.COMMANDER).selects(man) for man in both] == [True, False]
    assert [officer.selector(Post.GENERAL).selects(man) for man in both] == [False, True]
    assert not officer.selector().selects(army.own(Role.GENERAL))


def test_a_cap_knows_the_entry_that_it_is_written_on(army):
    caps = {limit.id: limit.cap_on for limit in army.listed_limits}
    assert caps["max-pikemen-large"] == Cap("pikemen", "large")
    assert caps["guns-per-battalia"] is None


def test_the_rule_set_says_which_troops_a_commander_leads(army):
    guns = [(army.units.by_id["mortar"], 1)]
    assert army.default_commander(guns).id == "infantry-commander"

    commands = army.rule_set.commands
    horse_artillery = {
        Arm.FOOT: commands[Arm.FOOT]._replace(names=frozenset({"foot"})),
        Arm.HORSE: commands[Arm.HORSE]._replace(names=frozenset({"horse", "ordnance"})),
    }
    changed = replace(army, rule_set=replace(army.rule_set, commands=horse_artillery))
    assert changed.default_commander(guns).id == "cavalry-commander"


@pytest.mark.parametrize(
    ("unit", "shape"),
    [("dragoons", "guidon"), ("cavalry", "cornet"), ("pikemen", "ensign"), ("mortar", None)],
)
def test_each_kind_of_troops_has_its_shape_of_flag(army, unit, shape):
    assert army.units.by_id[unit].flag_shape == shape


def test_only_baggage_does_not_fight(army):
    assert [kind.id for kind in army.rule_set.types if not kind.fights] == ["baggage"]
