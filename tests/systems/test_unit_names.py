"""Whatever the product calls a unit, a question may call it."""

import csv
import io
import re
from random import Random

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.model.problems import UserError
from battalia.odds.asking.combatants import combatants, distinct
from battalia.odds.asking.unit_names import ForceNames, likeness
from battalia.report.exports import as_markdown, as_text
from battalia.report.spreadsheet import as_csv
from support import battalia, force_yaml, mustered_text, under, units_of

ARMIES = [army.id for army in bundled_armies()]
AWKWARD = ["1 Troop", "Pike + Shot", "Guard", "Guards", "A/B", "Old (Blue)", "Foot x2", "???", "Żółta", "#2", "Left"]


def random_force(rng, army_id):
    army = bundled_army(army_id)
    entries = rng.sample([unit for unit in army.units if not unit.needs], 3)

    def line():
        unit = rng.choice(entries)
        options = [option.id for option in unit.options if not option.needs]
        table = {"unit": unit.id, "count": rng.randint(1, 2), "options": rng.sample(options, min(len(options), 1))}
        if rng.random() < 0.5:
            del table["options"]
        return table | ({"name": rng.choice(AWKWARD)} if rng.random() < 0.5 else {})

    battalias = [{"name": rng.choice(["Left", "2 Wing/B"]), "units": [line() for _ in range(4)]} for _ in range(3)]
    if leaders := [persona.id for persona in army.personae if persona.arms and not persona.includes]:
        battalias[0]["commander"] = {"persona": rng.choice(leaders)}
    return force_yaml(army_id, *battalias)


def printed_labels(muster):
    """For each line, what the text, the Markdown and the spreadsheet call it, alone and with its battalia."""
    text = re.findall(r"^\s+\d+ x (.+?)[ .]+\d+\*?$", as_text(muster), re.MULTILINE)
    markdown = re.findall(r"^\| \d+ × (.+?) \|", as_markdown(muster), re.MULTILINE)
    rows = [row for row in csv.reader(io.StringIO(as_csv(muster))) if row[4]][1:]
    for line, *labels, row in zip(units_of(muster), text, markdown, rows, strict=True):
        names = [*labels, *filter(None, row[1:3])]
        yield line, [*names, *(f"{row[0]}/{name}" for name in names)]


@pytest.mark.parametrize("army", ARMIES)
def test_every_printed_label_finds_its_unit_or_is_given_a_remedy_that_does(army):
    muster = mustered_text(random_force(Random(army), army))
    names, lines = ForceNames(muster), units_of(muster)

    def found(name):
        place, reading = names.find(name)
        assert (reading.number, reading.options) == (1, ()), name
        return likeness(lines[place].unit)

    printed = list(printed_labels(muster))
    for line, labels in printed:
        # A name such as #2 is also a line's number, which wins.
        for label in set(labels) - {"#2"}:
            try:
                reached = [found(label)]
            except UserError as error:
                reached = [found(way) for way in re.findall(r'"([^"]+)"', str(error).partition(" Say ")[2])]
                assert len(set(reached)) == len(reached) > 1, label
            assert likeness(line.unit) in reached, label
    for combatant in distinct(muster):
        assert found(combatant.name) == likeness(combatant.unit)


@pytest.mark.parametrize("army", ARMIES)
def test_a_list_s_labels_find_their_units(army):
    for unit in bundled_army(army).units:
        for labelled in (unit, *(unit.taking([option]) for option in unit.options)):
            (found,) = combatants(f"{army}/{labelled.label}")
            assert likeness(found.unit) == likeness(labelled)


@pytest.mark.parametrize(
    ("name", "number", "label"),
    [
        ("Left/Cavalry", 1, "Cavalry"),
        ("cavalry", 1, "Cavalry"),
        ("Left/Cavalry (Galloper)", 1, "Cavalry (Galloper)"),
        ("cavalry+galloper", 1, "Cavalry (Galloper)"),
        ("2 x Cavalry (Galloper)", 2, "Cavalry (Galloper)"),
        ("Cavalry (Galloper, Stubborn)", 1, "Cavalry (Galloper, Stubborn)"),
        ("cavalry + stubborn x2", 2, "Cavalry (Stubborn)"),
        ("#2", 1, "Cavalry (Galloper)"),
    ],
)
def test_a_plain_and_an_optioned_unit_in_one_battalia(write, name, number, label):
    force = write("a.yaml", force_yaml("ecw-royalist", battalia("cavalry, cavalry + galloper", name="Left")))
    assert [found.name for found in combatants(f"{force}/{name}")] == [label] * number


def test_the_matrix_s_rows_are_names(run, write):
    units = "landsknecht-pikemen"
    write("a.yaml", force_yaml("italian-wars-imperialist", under("frundsberg", units), battalia(units)))
    rows = run("odds", "matrix", "a.yaml", "a.yaml", "--json").json["rows"]
    assert [combatants(f"a.yaml/{row}")[0].unit.has("steady") for row in rows] == [True, False]


def test_a_wrong_name_gets_a_short_answer_in_a_large_force():
    units = [{"unit": "pikemen", "name": f"Company {number}"} for number in range(50)]
    names = ForceNames(mustered_text(force_yaml("ecw-royalist", {"units": units})))
    with pytest.raises(UserError, match="Choose from Pikemen, Company 0") as refusal:
        names.find("Zed")
    assert "Company 49" not in str(refusal.value)
