from dataclasses import replace

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.model.units import clashes
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.loadouts import subsets
from battalia.solve.mended import fix
from battalia.systems.renaissance_commander.card_notes import tracks
from battalia.systems.renaissance_commander.system import formula
from support import ROOT, battalia, errors, mustered, mustered_text, units_of

ARMIES = [each.id for each in bundled_armies() if each.system == "renaissance-commander"]
FOOT = "2 pike-and-shot"


@pytest.mark.parametrize("army", ARMIES)
def test_every_price_is_the_formulas_and_is_marked(army):
    for entry in bundled_army(army).units:
        assert "points" in entry.estimated
        for options in subsets(list(entry.options)):
            if not clashes(options):
                unit = entry.taking(options)
                assert unit.points == sum(each.points for each in formula(unit)), unit.label


def test_a_price_by_hand():
    # A pike stand is 6 + 6 + 3; a musket stand is 4 + 6 + 3 + 2.
    assert units_of(mustered("rc-league", "pike-and-shot + p4s2"))[0].unit.points == 4 * 15 + 2 * 15


# Warmaster Ancients' units, as github.com/dsusco/wm-selector gives them: each is one of ours with its figures changed.
BARE = {"weapons": (), "lost_rules": frozenset({"shock"})}
PUBLISHED = {
    "Roman archers": ("rc-ottoman", "azabs", {}, {}, 40),
    "Roman auxiliaries": ("rc-french", "pikemen", {"armour": 6}, BARE, 45),
    "Successor phalanx": ("rc-french", "pikemen", {"armour": 5}, {}, 70),
    "Roman light cavalry": ("rc-french", "stradiots", {"armour": 6, "core": 3}, {}, 60),
    "Roman heavy cavalry": ("rc-french", "lancers", {"core": 3}, BARE, 80),
    "Norman knights": ("rc-french", "lancers", {"core": 3}, {}, 110),
    "Successor cataphracts": ("rc-french", "gendarmes", {"core": 3}, {}, 135),
    "Roman scorpions": ("rc-french", "light-artillery", {"hits": 3}, {}, 50),
    "Roman onager": ("rc-french", "heavy-artillery", {"hits": 3}, {}, 75),
}


@pytest.mark.parametrize(("army", "unit_id", "figures", "arms", "price"), PUBLISHED.values(), ids=PUBLISHED)
def test_the_formula_is_within_four_points_of_a_published_price(army, unit_id, figures, arms, price):
    unit = bundled_army(army).units.get(unit_id)
    twin = replace(unit, profile={**unit.profile, **figures}, **arms)
    assert sum(line.points for line in formula(twin)) == pytest.approx(price, abs=4)


def test_the_lists_use_every_type_and_rule():
    entries = [unit for army in ARMIES for unit in bundled_army(army).units]
    units = [*entries, *(unit.taking([option]) for unit in entries for option in unit.options)]
    rule_set = bundled_army(ARMIES[0]).rule_set
    assert {unit.type.id for unit in units} == set(rule_set.types.by_id)
    assert {rule.id for unit in units for rule in unit.rules} == set(rule_set.rules.by_id)


@pytest.mark.parametrize(
    ("brigade", "legal"),
    [
        ("musketeers, light-artillery", True),
        ("heavy-artillery, light-artillery", True),
        ("reiters, dragoons", True),
        ("musketeers, reiters", False),
        ("musketeers, dragoons", False),
        ("musketeers, heavy-artillery", False),
        ("reiters, light-artillery", False),
        ("dragoons, heavy-artillery", False),
        ("tercio + p4s4 + p6s2", False),
        ("4 field-defences", True),
        ("4 field-defences, field-fortifications", False),
    ],
)
def test_brigades(brigade, legal):
    assert len(errors("rc-league", FOOT, brigade, points=1000)) == (not legal)


@pytest.mark.parametrize(
    ("number", "points", "legal"),
    [(1, 500, False), (2, 500, True), (8, 1999, True), (9, 1999, False), (3, 2000, False), (16, 2000, True)],
)
def test_limits_go_by_whole_thousands(number, points, legal):
    assert mustered("rc-league", f"{number} pike-and-shot", points=points).legal == legal


@pytest.mark.parametrize(("rank", "most"), [("captain", 4), ("colonel", 3)])
def test_characters_for_each_thousand(rank, most):
    brigade = battalia("pike-and-shot", commander={"type": rank})
    assert [len(errors("rc-league", *[brigade] * number, points=1000)) for number in (most, most + 1)] == [0, 1]


def test_only_key_units_count_toward_the_break_point():
    point = mustered("rc-league", "3 pike-and-shot, 4 musketeers", "2 reiters, croats").break_point
    assert (point.losses, point.out_of) == (3, 5)


def test_a_cards_boxes_show_the_command_penalty():
    stands, confusion = tracks(bundled_army("rc-league").units.get("tercio"))
    assert (stands.label, stands.boxes, stands.penalties) == ("Stands lost", 6, (2, 4))
    assert confusion.label == "Confused"


@pytest.mark.parametrize("army", ARMIES)
def test_building(army):
    for points in (400, 750, 2000, 10_000):
        muster = build(Brief(bundled_army(army), points, 1)).muster
        assert muster.legal and muster.break_point.losses
        assert muster.points >= points * (0.99 if points >= 750 else 0.9)
        assert all(each.unit.type.id != "fieldworks" for each in units_of(muster))


def test_fix_parts_heavy_guns_from_foot():
    broken = mustered("rc-league", f"{FOOT}, heavy-artillery", "light-artillery", points=1000)
    assert not broken.legal
    assert fix(broken).muster.legal


def test_the_example_is_legal():
    assert mustered_text((ROOT / "lists/renaissance-commander/examples/league-army.yaml").read_text()).legal
