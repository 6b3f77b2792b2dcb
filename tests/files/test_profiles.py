import json
import random

import pytest
import yaml
from battalia.files.lists.army_file import army_from
from battalia.files.lists.layers import Layer
from battalia.files.lists.library import army_at, bundled_army, shared_entries
from battalia.files.lists.unit_tables import UnitTables
from battalia.files.text.cross_checks import CrossChecks
from battalia.files.text.reader import parse
from battalia.model.problems import InvalidError
from support import ROOT, force_yaml

LISTS = ["ecw-royalist", "rc-league", "fast-french", "notes-swedish"]
HEAD = "id: mine\nextends: ecw-royalist\n"


@pytest.mark.parametrize(
    ("written", "meant"),
    [("3", [3]), ("[3]", [3]), ("3-2-1", [3, 2, 1]), ("3–2–1", [3, 2, 1]), ("0", []), ("[0]", []), ("–", [])],
)
@pytest.mark.parametrize("start", ["extends: ecw-royalist", "system: pike-and-shotte\ncommanders: [{use: general}]"])
def test_a_row_may_be_written_as_the_book_prints_it(write, start, written, meant):
    if "system" in start:
        start = start.replace("{use: general}", "{id: c, name: C, roles: [general, foot, horse], points: 0}")
    profile = f"profile: {{shooting: {written}}}"
    text = f"id: mine\n{start}\nunits:\n- {{use: light-gun, {profile}, options: [{{id: o, {profile}}}]}}"
    gun = army_at(write("mine.yaml", text)).units.get("light-gun")
    assert gun.profile["shooting"] == gun.taking([gun.options.get("o")]).profile["shooting"] == meant


def test_one_shooting_value_prices_as_a_row_of_one(run, write):
    write("one.yaml", HEAD + "units: [{id: musketeers, profile: {shooting: 3, morale: 4+}}]")
    write("row.yaml", HEAD + "units: [{id: musketeers, profile: {shooting: [3], morale: 4}}]")
    one, row = (run("price", f"{name}.yaml/musketeers") for name in ("one", "row"))
    assert (one.status, one.out) == (0, row.out)


def with_option(option):
    return {"id": "o", "name": "O", **option}


def persona(**keys):
    return {"id": "p", "name": "P", "roles": ["general"], "rating": 8, "points": 10, **keys}


def places(unit, change):
    """Each place where a profile may be written, as the keys of a list and its personae."""
    option = with_option(change)
    grants = [{"to": unit.id, "option": option}]
    found = {
        "option": ({"units": [{"id": unit.id, "options": [option]}]}, None),
        "battalia": ({"battalia_options": [{"id": "b", "name": "B", "grants": grants}]}, None),
        "grant": ({}, persona(grants=grants)),
        "unlocked": ({}, persona(options=grants)),
    }
    if "profile" in change:
        new = {"id": "new", "name": "New", "arm": unit.arm.value, "type": unit.type.id, "points": 9}
        new["profile"] = {**unit.profile, **change["profile"]}
        found["change"] = ({"units": [{"id": unit.id, **change}]}, None)
        found["unit"] = ({"units": [new]}, None)
        found["his unit"] = ({}, persona(units=[new]))
    return found


def write_list(write, army, keys, named):
    if named:
        write("named.yaml", yaml.safe_dump({"personae": [named]}))
        keys = {**keys, "personae": "named.yaml"}
    write("mine.yaml", yaml.safe_dump({"id": "mine", "extends": army, **keys}))


@pytest.mark.parametrize(("army", "stat"), list(zip(LISTS, ["stamina", "core", "hits", "officers"], strict=True)))
@pytest.mark.parametrize(
    ("key", "value"),
    [("profile", [1, 2]), ("profile", 99), ("profile", 1.5), ("adjust", 99), ("adjust", 0.5), ("at_most", -1)],
)
def test_a_wrong_shape_is_refused_wherever_it_is_written(run, write, tmp_path, army, stat, key, value):
    for place, (keys, named) in places(bundled_army(army).units.items[0], {key: {stat: value}}).items():
        write_list(write, army, keys, named)
        (report,) = run("validate", "mine.yaml", "--json").json
        (problem,) = report["problems"]
        lines = (tmp_path / ("named.yaml" if named else "mine.yaml")).read_text().splitlines()
        assert stat in lines[problem["line"] - 1], place
        assert (report["valid"], f"`{stat}`" in problem["message"], "whole number from" in problem["message"]) == (
            False,
            True,
            True,
        )


def test_options_may_add_up_past_a_stat_s_range(write):
    options = ", ".join(f"{{id: {name}, adjust: {{stamina: 5}}}}" for name in "ab")
    gun = army_at(write("mine.yaml", f"{HEAD}units: [{{id: light-gun, options: [{options}]}}]")).units.get("light-gun")
    assert gun.taking(gun.options).profile["stamina"] == 2 + 5 + 5


def test_an_option_takes_no_stat_below_its_least(write):
    army = army_at(write("mine.yaml", f"{HEAD}units:\n- {{id: musketeers, profile: {{stamina: 1}}}}\n"))
    musketeers = army.units.get("musketeers")
    assert musketeers.taking([musketeers.options.get("small")]).profile["stamina"] == 1


def test_a_fault_in_an_extended_list_is_placed_in_that_list(run, write):
    write("base.yaml", f"{HEAD}units:\n- {{id: pikemen, profile: {{morale: 9}}}}")
    write("top.yaml", "id: top\nextends: base.yaml\nunits: [{id: pikemen, profile: {stamina: 5}}]")
    assert run("show", "top.yaml").err == "base.yaml:4: `morale` cannot be 9. Make it 0, 2, 3, 4, 5 or 6.\n"


def test_a_variant_s_profiles_are_held_too():
    rules = bundled_army("polish").rule_set
    base = parse((ROOT / "lists/pike-and-shotte/armies/polish.yaml").read_bytes(), "polish.yaml", "army")
    text = b"{id: v, name: V, credit: C, armies: [{army: polish, units: [{id: pancerni, profile: {morale: [4]}}]}]}"
    (change,) = parse(text, "v.yaml", "variant")["armies"]
    with pytest.raises(InvalidError, match=r"v\.yaml:1: `morale` cannot be \[4\]"):
        army_from([Layer(base, ()), Layer(change, ())], rules, shared_entries(rules.id))


@pytest.mark.parametrize("army", LISTS)
def test_shared_entries_that_no_list_uses_are_in_shape(army):
    rules = bundled_army(army).rule_set
    shared, checks = shared_entries(rules.id), CrossChecks()
    tables = UnitTables(rules, shared, checks)
    for unit in (*shared.get("units", ()), *shared.get("scenario_units", ())):
        tables.unit(unit, ())
    for option in shared.get("options", ()):
        tables.option(option)
    assert checks.problems == []


def edge_value(chance, part):
    """Mostly at an end of its range, and now and then out of shape."""
    if chance.random() < 0.05:
        return chance.choice([-1, 0, 0.5, 100, [], [1, 1]])
    if "items" in part and chance.random() < 0.7:
        return [edge_value(chance, part["items"]) for _ in range(chance.randint(0, part["maxItems"]))]
    return chance.choice(part.get("enum") or [part["minimum"], part["minimum"], 2, 3, part["maximum"]])


def random_list(chance, army):
    unit = chance.choice([unit for unit in army.units if not unit.needs])
    stats = json.loads((ROOT / f"schemas/profiles/{army.rule_set.id}.schema.json").read_bytes())["properties"]
    changed = chance.sample(list(stats), chance.randint(1, len(stats)))
    change = {"profile": {stat: edge_value(chance, stats[stat]) for stat in changed}}
    if chance.random() < 0.3:
        change = {"adjust": {stat: chance.choice([-9, -2, -1, 1, 2, 0.5, 100]) for stat in changed[:2]}}
    if chance.random() < 0.3:
        change["weapons"] = [weapon.id for weapon in chance.sample(army.rule_set.weapons.items, chance.randint(0, 2))]
    if chance.random() < 0.2:
        change["type"] = chance.choice(army.rule_set.types.items).id
    place, (keys, named) = chance.choice(list(places(unit, change).items()))
    entry = {"option": f"{unit.id}+o", "unlocked": f"{unit.id}+o", "unit": "new", "his unit": "new"}.get(place, unit.id)
    battalia = {"units": [{"unit": entry, "name": "Ours"}], "options": ["b"] if place == "battalia" else []}
    return keys, named, force_yaml("mine.yaml", battalia, general={"persona": "p"} if named else {})


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("army", LISTS)
def test_no_list_that_validates_crashes_a_command(run, write, army, seed):
    chance, listed = random.Random(seed), bundled_army(army)
    for _ in range(100):
        keys, named, force = random_list(chance, listed)
        write_list(write, army, keys, named)
        if run("validate", "mine.yaml").status == 0:
            break
    write("force.yaml", force)
    ours, theirs = "force.yaml/Ours", f"{army}/{chance.choice(listed.units.items).id}"
    for command in ("show mine.yaml", "print mine.yaml -o list.html", "print force.yaml -o force.html"):
        assert run(*command.split()).status == 0, command
    # These may be refused, as when a unit has nothing to shoot; any other exception fails the test.
    for command in (
        "build mine.yaml --points 300 --seed 1 -o built.yaml",
        f"price {ours}",
        *(f"odds {kind} {pair}" for kind in ("melee", "shoot") for pair in (f"{ours} {theirs}", f"{theirs} {ours}")),
        f"odds melee {ours} {ours} --roll --seed 1",
        f"odds order {ours}",
    ):
        status, out, err = run(*command.split())
        assert status in (0, 1, 2), command
        assert (out if status == 0 else err) and "Usage:" not in err, command
