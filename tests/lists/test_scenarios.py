"""The forces of the book's six scenarios."""

import pytest
from support import ROOT, mustered_text

SCENARIOS = ROOT / "lists" / "pike-and-shotte" / "examples" / "scenarios"

# The units of each battalia, guns included and wagons not, counted from the book's orders of battle.
UNITS = {
    "pavia-imperialist": [3 + 4, 4, 6, 7, 4, 7],
    "pavia-french": [5 + 2, 6, 6, 12],
    "killarney-irish": [4, 5, 5, 8],
    "killarney-english": [3, 10, 7],
    "danube-imperial": [8, 9, 7, 2, 4, 5, 5],
    "danube-swedish": [4, 7, 7, 7, 7, 5, 4, 1],
    "worcester-royalist": [2, 6, 6, 12, 6, 3],
    "worcester-covenanter": [9, 9, 4, 4, 6],
    "cropredy-bridge-royalist": [4, 6, 4, 9, 1],
    "cropredy-bridge-parliament": [5, 8, 3, 5, 3, 6, 7],
    "walcourt-french": [3, 3, 3, 3, 2, 2, 2, 2, 4],
    "walcourt-alliance": [4, 4, 3, 2, 2, 2, 2, 2, 3, 3],
}
# The book does not count Worcester's train.
WAGONS = {"killarney-english": 4, "worcester-royalist": 1, "cropredy-bridge-royalist": 4}


def text_of(name):
    return (SCENARIOS / f"{name}.yaml").read_text(encoding="utf-8")


def test_every_file_is_counted():
    assert {path.stem for path in SCENARIOS.iterdir()} == set(UNITS)


@pytest.mark.parametrize("name", UNITS)
def test_a_scenario_has_no_errors_and_is_not_legal(name):
    muster = mustered_text(text_of(name))
    assert not muster.errors
    assert not muster.legal


@pytest.mark.parametrize("name", UNITS)
def test_a_scenario_fields_what_the_book_lists(name):
    battalias = mustered_text(text_of(name)).battalias
    assert [sum(each.number for each in battalia.units if each.fights) for battalia in battalias] == UNITS[name]
    wagons = sum(each.number for battalia in battalias for each in battalia.units if not each.fights)
    assert wagons == WAGONS.get(name, 0)


@pytest.mark.parametrize("name", UNITS)
def test_departures_are_errors_without_the_mark(name):
    text = text_of(name)
    assert any(problem.message.startswith("Departure") for problem in mustered_text(text).problems)
    assert mustered_text(text.replace("scenario: true\n", "")).errors
