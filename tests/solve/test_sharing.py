"""`build --owned`: one collection for both sides, and what would use up the points left."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import battalia
import pytest
from battalia.files.lists.library import bundled_army
from support import pdf_text

CIVIL_WAR = {"pikemen": 3, "musketeers": 6, "cavalry": 5, "light-gun": 1}


@pytest.fixture
def both(run, write):
    """Builds two sides from a collection, and gives the outcome and their forces."""

    def build_both(owned, army="ecw-royalist", enemy="ecw-parliament", points=600, *flags):
        write("shelf.yaml", f"owned: {owned}")
        asked = ("--points", points, "--against", enemy, "--owned", "shelf.yaml", "--seed", 1)
        outcome = run("build", army, *asked, "-o", "a.yaml", *flags)
        return outcome, [battalia.check(name) for name in ("a.yaml", "a-enemy.yaml") if Path(name).exists()]

    return build_both


def fielded(*musters):
    numbers = Counter()
    for muster in musters:
        for group in muster.battalias:
            for entry in group.units:
                numbers[entry.unit.id] += entry.number
    return numbers


def are_level(*sides):
    points = [side.points for side in sides]
    return min(points) >= 0.95 * max(points)


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_a_collection_that_could_fill_one_side_gives_two_level_ones(both, seed):
    owned = {
        "pikemen": 5,
        "musketeers": 9,
        "cavalry": 7,
        "dragoons": 1,
        "light-gun": 1,
        "medium-gun": 2,
        "cuirassiers": 1,
    }
    outcome, sides = both(owned, "ecw-royalist", "ecw-parliament", 600, "--seed", seed)
    assert are_level(*sides)
    # The troops are worth over 800 points, and each side has a general and a commander or two.
    assert all(side.legal and side.limit == 600 and side.points > 500 for side in sides)
    assert "not level" not in outcome.err
    at_home = re.findall(r"\d+ x ([\w ]+?)(?:,| and |\.)", "".join(re.findall("Left at home.*", outcome.err)))
    assert len(at_home) == len(set(at_home)) > 0


def test_sides_that_cannot_be_level_are_said_not_to_be(both):
    outcome, (ours, theirs) = both({"pikemen": 2, "covenanter-pikemen": 6}, enemy="ecw-covenanter")
    assert outcome.err.count(f"not level: {ours.points} points against {theirs.points}.") == 1


def test_a_small_collection_is_split_evenly_and_nearly_all_fielded(both):
    _, (ours, theirs) = both(CIVIL_WAR)
    assert (Counter(CIVIL_WAR) - fielded(ours, theirs)).total() <= 1
    assert are_level(ours, theirs)
    for side in (ours, theirs):
        assert side.legal
        assert {"pikemen", "musketeers", "cavalry"} <= set(fielded(side))


def test_shot_that_one_side_has_no_pike_for_goes_to_the_other(both):
    # With one block, only one side can have shot.
    owned = {"pikemen": 1, "musketeers": 2, "cavalry": 4}
    _, sides = both(owned, "ecw-royalist", "ecw-parliament", 500)
    assert fielded(*sides) == owned


def test_a_collection_that_just_fills_both_sides_gives_each_a_battalia_of_horse(both):
    _, sides = both({"pikemen": 8, "musketeers": 16, "cavalry": 12, "light-gun": 2, "dragoons": 2}, points=750)
    for side in sides:
        assert side.points >= 743
        assert {"horse"} in [{entry.unit.arm for entry in group.units} for group in side.battalias]


@pytest.mark.parametrize(
    ("army", "enemy"),
    [
        ("ecw-royalist", "ecw-royalist"),
        ("ecw-royalist", "ecw-new-model"),
        ("rc-french", "rc-spanish"),
        ("fast-french", "fast-imperial"),
        ("notes-swedish", "notes-imperial"),
    ],
)
def test_together_they_field_no_more_than_is_owned(both, army, enemy):
    dice = Random(army + enemy)
    units = [unit for name in (army, enemy) for unit in bundled_army(name).units]
    ids = sorted({unit.id for unit in units if unit.arm != "ordnance"})
    owned = {unit_id: dice.randint(2, 4) for unit_id in ids}
    _, (ours, theirs) = both(owned, army, enemy, 900)
    assert ours.legal and theirs.legal
    assert fielded(ours, theirs) <= Counter(owned)


def test_one_line_is_one_lot_of_models_whatever_each_list_calls_them(both):
    _, sides = both({"pikemen": 4, "musketeers": 4}, enemy="ecw-covenanter")
    assert fielded(*sides) == dict.fromkeys(("pikemen", "musketeers", "covenanter-pikemen", "covenanter-musketeers"), 2)


def test_a_side_with_its_own_line_for_a_unit_leaves_the_others_alone(both):
    outcome, sides = both({"pikemen": 3, "covenanter-pikemen": 4, "janissaries": 1}, enemy="ecw-covenanter")
    assert [fielded(side) for side in sides] == [{"pikemen": 3}, {"covenanter-pikemen": 4}]
    assert "neither army has a unit so named: janissaries." in outcome.err


def test_the_side_with_fewer_units_of_its_own_gets_more_of_the_rest(both):
    _, (ours, theirs) = both({"cavalry": 6, "scots-lancers": 4}, enemy="ecw-covenanter")
    assert fielded(ours, theirs) == {"cavalry": 6, "scots-lancers": 4}
    assert fielded(ours)["cavalry"] >= 4
    assert are_level(ours, theirs)


def test_a_request_has_first_call_on_the_collection(both):
    _, (ours, _) = both(
        {**CIVIL_WAR, "dragoons": 1, "mortar": 1},
        "ecw-royalist",
        "ecw-parliament",
        600,
        "--with",
        "dragoons,mortar,light-gun",
    )
    assert {"dragoons", "mortar", "light-gun"} <= set(fielded(ours))


@pytest.mark.parametrize(
    ("owned", "army", "enemy"),
    [({"pike-and-shot": 3}, "rc-league", "rc-league"), (CIVIL_WAR | {"light-gun": 0}, "ecw-royalist", "ottoman")],
)
def test_a_collection_too_small_for_two_says_so_and_writes_nothing(both, owned, army, enemy):
    outcome, sides = both(owned, army, enemy)
    assert (outcome.status, sides) == (1, [])
    assert "The collection must serve both sides" in outcome.err


def test_what_would_use_up_the_points_adds_up_and_finds_pike_for_the_shot_at_home(run, write):
    write("shelf.yaml", "owned: {pikemen: 1, musketeers: 5}")
    report = run("build", "ecw-royalist", "--points", 350, "--owned", "shelf.yaml", "--seed", 1, "--json").json
    spent, wishes = re.fullmatch(r"To use (?:the )?(\d+) .*points left, add (.*)\.", report["notes"][-1]).groups()
    wanted = re.findall(r"(\d+) x ([\w' ]+?)(?: \((.*?)\))?(?:,| and |$)", wishes)
    numbers, price = Counter(), 0
    for number, name, options in wanted:
        unit = bundled_army("ecw-royalist").units.get(name)
        numbers[name] += int(number)
        price += int(number) * (
            unit.points + sum(unit.options.get(each).points for each in options.split(", ") if each)
        )
    assert numbers["Musketeers"] >= 3 and numbers["Pikemen"] >= 2
    assert int(spent) == price
    assert 347 <= report["points"] + price <= 350


def test_a_full_force_wishes_for_nothing(run, write):
    write("shelf.yaml", "owned: {pikemen: 9, musketeers: 9, cavalry: 9, light-gun: 2}")
    report = run("build", "ecw-royalist", "--points", 600, "--owned", "shelf.yaml", "--seed", 1, "--json").json
    assert report["points"] >= 594
    assert not any(note.startswith("To use") for note in report["notes"])


@pytest.mark.parametrize(("enemy", "pikes"), [("ecw-parliament", "Pikemen"), ("ecw-covenanter", "Covenanter Pikemen")])
def test_forces_printed_together_share_the_collection(run, write, enemy, pikes):
    write("a.yaml", "army: ecw-royalist\nbattalias: [{units: [3 pikemen]}]")
    write("b.yaml", f"army: {enemy}\nbattalias: [{{units: [3 pikemen]}}]")
    write("shelf.yaml", "owned: {pikemen: 4}")
    run("print", "a.yaml", "b.yaml", "--only", "roster", "--owned", "shelf.yaml", "-o", "both.pdf")
    Path("python.pdf").write_bytes(battalia.pdf("a.yaml", "b.yaml", parts="roster", owned="shelf.yaml"))
    for name in ("both.pdf", "python.pdf"):
        _, second = pdf_text(name).split("Nothing: you own it all")
        assert f"{pikes}: 2 units" in second


def test_each_force_in_a_print_finds_the_models_that_only_its_list_names(run, write):
    write("a.yaml", "army: ecw-royalist\nbattalias: [{units: [3 pikemen]}]")
    write("b.yaml", "army: ecw-covenanter\nbattalias: [{units: [3 covenanter-pikemen]}]")
    write("shelf.yaml", "owned: {pikemen: 3, covenanter-pikemen: 3}")
    outcome = run("print", "a.yaml", "b.yaml", "--only", "roster", "--owned", "shelf.yaml", "-o", "both.pdf")
    assert pdf_text("both.pdf").count("Nothing: you own it all") == 2
    assert "Not counted" not in outcome.err
