"""Completing a force leaves what was in it alone, or says what it changed."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.loading import muster_force
from battalia.model.force import Appointment
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.conflict import ConflictError
from battalia.solve.mended import fix
from battalia.web.app import create_app
from battalia.web.offered_lists import OfferedLists
from support import OXFORD, battalia, force_yaml, mustered, mustered_text, under

FOOT, HORSE = "2 pikemen, 2 musketeers", "3 cavalry"


def completed(before, points, seed=1, **requests):
    return build(Brief(before.army, points, seed, kept=before, **requests))


def man(leader):
    return leader.name, leader.commander.id, leader.commander.rating, leader.is_general


def troops(group):
    return Counter(
        (each.entry.name, each.unit.id, each.unit.points, frozenset(rule.id for rule in each.unit.rules))
        for each in group.units
        for _ in range(each.number)
    )


def differences(before, after):
    """The name of each man or battalia that is not as it was."""
    found = [before.general.name] if man(before.general) != man(after.general) else []
    assert len(after.battalias) >= len(before.battalias)
    for old, new in zip(before.battalias, after.battalias, strict=False):
        same_man = man(old.leader) == man(new.leader) or (old.leader.is_general and new.leader.is_general)
        if not same_man or old.options != new.options or troops(old) - troops(new):
            found.append(old.name)
    return found


def some_force(army, dice):
    """A legal force in which some of the men have names, and those names."""
    force = build(Brief(army, dice.randint(300, 800), dice.randrange(1000))).muster.force
    names = []

    def perhaps_named(appointment):
        if appointment != Appointment() or dice.random() < 0.6:
            return appointment
        names.append(f"Colonel {len(names)}")
        return Appointment(names[-1])

    battalias = tuple(group._replace(commander=perhaps_named(group.commander)) for group in force.battalias)
    return muster_force(replace(force, general=perhaps_named(force.general), battalias=battalias), army), names


@pytest.mark.parametrize("army_id", [army.id for army in bundled_armies()])
def test_a_legal_force_is_only_added_to(army_id):
    army, dice = bundled_army(army_id), Random(army_id)
    before, _ = some_force(army, dice)
    # Sums that no unit fits are what tempt a solver to trade commanders.
    for spare in (dice.randint(6, 20), dice.randint(21, 60), dice.randint(100, 400)):
        points = before.limit + spare
        result = completed(before, points, dice.randrange(1000))
        assert result.muster.legal
        assert (differences(before, result.muster), result.changes) == ([], [])
        assert spare < 100 or result.muster.points > before.points


@pytest.mark.parametrize("army_id", [army.id for army in bundled_armies() if len(bundled_army(army.id).personae.items)])
def test_a_request_keeps_named_men_and_lists_every_change(army_id):
    army, dice = bundled_army(army_id), Random(army_id)
    before, names = some_force(army, dice)
    for persona in army.personae:
        try:
            result = completed(before, before.limit + dice.randint(100, 300), wanted=(persona.id,))
        except ConflictError as conflict:
            assert "never replaced" in str(conflict)
            continue
        leaders = (result.muster.general, *(group.leader for group in result.muster.battalias))
        assert {leader.name for leader in leaders} >= {*names, persona.name}
        changed = differences(before, result.muster)
        assert bool(changed) == bool(result.changes)
        assert all(name in " ".join(result.changes) for name in changed)


def test_points_go_unspent_before_the_general_is_traded():
    before = mustered_text(OXFORD.read_bytes())
    assert differences(before, completed(before, 435).muster) == []


@pytest.mark.parametrize("request_", [{"general": "charles"}, {"wanted": ("cornish",)}])
def test_a_named_general_is_not_replaced(request_):
    with pytest.raises(ConflictError, match="Lord Forth is your general, and a named man is never replaced"):
        completed(mustered_text(OXFORD.read_bytes()), 900, **request_)


def test_a_named_commander_is_not_dismissed_to_save_points():
    # 40 for the general, 40 for Astley and 3 x 34 is 182.
    with pytest.raises(ConflictError, match="Astley leads Battalia 1"):
        completed(mustered("ecw-royalist", battalia("3 pikemen", commander={"name": "Astley"})), 150)


def test_a_new_battalia_is_made_cornish_before_a_kept_one():
    result = completed(mustered("ecw-royalist", FOOT, HORSE), 700, wanted=("cornish",))
    assert result.changes == ["Made Lord Hopton the general, in place of the standard General."]


def test_a_persona_who_is_promoted_keeps_his_battalia():
    result = completed(mustered("ecw-royalist", FOOT, under("rupert", HORSE)), 600, general="rupert")
    assert result.changes == [
        "Made Prince Rupert of the Rhine the general, in place of the standard General.",
        "Prince Rupert of the Rhine leads Battalia 2 as the general.",
    ]


def test_changes_are_listed_in_text_and_json(run, write):
    # Rupert makes every Cavalry unit a Galloper, at 2 points off its 41.
    expected = [
        "Made Prince Rupert of the Rhine the general, in place of the standard General.",
        "As a result, 3 x Cavalry in Battalia 2 took Galloper, at 39 points a unit in place of 41.",
    ]
    force = write("mine.yaml", force_yaml("ecw-royalist", FOOT, HORSE, points=600))
    assert run("build", "--from", force, "--general", "rupert").out.splitlines()[:2] == expected
    assert run("build", "--from", force, "--general", "rupert", "--json").json["changes"] == expected


def test_the_page_lists_what_filling_changed():
    # Hopton must have a Cornish battalia, and the points do not run to a new one.
    force = force_yaml("ecw-royalist", battalia("3 pikemen", commander="general"), general="hopton", points=185)
    answer = create_app(OfferedLists([])).test_client().post("/view", data={"force": force, "do": "fill"}).json
    assert "<li>Battalia 1 took Cornish Foot.</li>" in answer["html"]


@pytest.mark.parametrize(
    ("general", "commander"),
    [
        ({"name": "Lord Brooke", "rating": 8}, {"name": "Lord Brooke"}),
        ({"name": "Lord Brooke"}, {"name": "Lord Brooke", "rating": 9}),
    ],
)
def test_a_general_named_twice_stays_as_written(general, commander):
    before = mustered("ecw-parliament", battalia("pikemen, 3 musketeers", commander=commander), general=general)
    for after in (completed(before, 500).muster, fix(before).muster):
        assert after.force.general == before.force.general
        assert after.force.battalias[0].commander == before.force.battalias[0].commander


def test_a_force_that_no_addition_can_mend_is_refused_with_its_fault():
    with pytest.raises(ConflictError, match="cannot be the general"):
        completed(mustered("ecw-montrose", "irish-brigade-pikemen", general="maccolla"), 500)


@pytest.mark.parametrize("seed", range(6))
def test_saxons_are_raised_under_their_own_commander(seed):
    after = build(Brief(bundled_army("tyw-swedish"), 700 + 150 * seed, seed, wanted=("saxon-pikemen",))).muster
    leaders = [
        group.leader.commander.id
        for group in after.battalias
        if all(each.unit.id.startswith("saxon") or each.unit.arm == "ordnance" for each in group.units)
    ]
    assert leaders
    assert "infantry-commander" not in leaders


def test_kept_saxons_keep_the_commander_they_had():
    before = mustered("tyw-swedish", "2 saxon-pikemen, 2 saxon-musketeers")
    assert differences(before, completed(before, 600).muster) == []
