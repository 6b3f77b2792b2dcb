import csv
from collections import Counter

import pytest
from battalia.files.lists.library import bundled_army
from battalia.systems.pike_and_shotte.system import formula
from support import BOOK_ARMIES, DATA


def rows(table, army=None):
    with (DATA / "second_reading" / f"{table}.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if army in (None, row["army"])]


def cap(army, name):
    for limit in army.limits:
        if limit.id in (name, f"max-{name}", f"share-{name}"):
            return f"{limit.amount}/{limit.every}" if limit.per else str(limit.amount)
    return ""


@pytest.mark.parametrize("army_id", BOOK_ARMIES)
def test_units(army_id):
    army = bundled_army(army_id)
    assert len(army.units) == len(rows("units", army_id))
    for row in rows("units", army_id):
        unit = army.units.find(row["unit"], "a unit")
        assert unit.profile == {
            "hand_to_hand": int(row["hand_to_hand"]),
            "shooting": [int(each) for each in row["shooting"].split("-") if each],
            "morale": int(row["morale"]),
            "stamina": int(row["stamina"]),
        }, unit.id
        assert (unit.points, cap(army, unit.id)) == (int(row["points"]), row["max"]), unit.id
        assert {rule.id for rule in unit.printed_rules} - {"may-skirmish"} == set(row["rules"].split(";")) - {""}


@pytest.mark.parametrize("army_id", BOOK_ARMIES)
def test_option_prices_and_caps(army_id):
    army = bundled_army(army_id)
    # The readings differ in form on two points: leave to skirmish is a rule here, and the Kern's javelins an option.
    theirs = Counter(
        (army.units.find(row["unit"], "a unit").id, int(row["points"]), row["cap"])
        for row in rows("options", army_id)
        if "skirmish" not in row["option"]
    )
    ours = Counter(
        (unit.id, option.points, cap(army, f"{unit.id}-{option.id}"))
        for unit in army.units
        for option in unit.options
        if not option.needs and option.id not in ("skirmishers", "javelins")
    )
    assert ours == theirs


@pytest.mark.parametrize("army_id", BOOK_ARMIES)
def test_commanders(army_id):
    army = bundled_army(army_id)
    assert len(army.commanders) + len(army.personae) == len(rows("commanders", army_id))
    for row in rows("commanders", army_id):
        name = row["commander"]
        generic = name in ("general", "foot", "horse")
        commander = army.own(name) if generic else army.personae.get(name) or army.commanders.get(name)
        rating = "-".join(map(str, commander.rolled_rating or [commander.rating]))
        assert (rating, commander.points) == (row["rating"], int(row["points"])), name


def test_pages_and_gun_limits():
    assert sorted(row["army"] for row in rows("armies")) == sorted(BOOK_ARMIES)
    for row in rows("armies"):
        army = bundled_army(row["army"])
        ours = (str(army.page), cap(army, "guns-per-battalia"), cap(army, "guns"))
        assert ours == (row["page"], row["guns_per_battalia"], row["guns_per_army"]), army.id


def test_the_formula_gives_each_printed_price_or_the_unit_has_a_note():
    departures = 0
    for row in rows("units"):
        unit = bundled_army(row["army"]).units.get(row["unit"])
        worked_out = sum(charge.points for charge in formula(unit))
        assert worked_out == int(row["formula"]), (row["army"], unit.id)
        if unit.points not in (worked_out, 0):
            departures += 1
            assert str(worked_out) in unit.note, (row["army"], unit.id)
    assert departures == 11


def test_the_book_is_all_there():
    armies = [bundled_army(each) for each in BOOK_ARMIES]
    assert (len(armies), sum(len(each.units) for each in armies), sum(len(each.personae) for each in armies)) == (
        15,
        195,
        17,
    )
