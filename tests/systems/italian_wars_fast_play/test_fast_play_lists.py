import re

import pytest
from battalia.files.lists.library import bundled_army
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.mended import fix
from battalia.systems.italian_wars_fast_play.system import army_break, formula
from support import ROOT, errors, mustered, mustered_text, units_of

LISTS = ["fast-french", "fast-imperial", "fast-spanish"]
ARTICLE = ("3 gendarmes, 2 stradiots, 3 skirmisher crossbows", "6 pike blocks")


@pytest.mark.parametrize("army", LISTS)
def test_every_price_is_the_formula_s_and_is_starred(army):
    for unit in bundled_army(army).units:
        assert (unit.id, unit.points) == (unit.id, sum(each.points for each in formula(unit)))
        assert {"points", "move", "flank", "special"} <= unit.guesses


@pytest.mark.parametrize(
    ("army", "unit_id", "given"),
    [
        ("fast-french", "gendarmes", {"front": 6, "defence": 2, "hits": 3}),
        ("fast-imperial", "reiters", {"front": 4, "defence": 2, "hits": 3}),
        ("fast-french", "lancers", {"defence": 2, "hits": 3}),
        ("fast-spanish", "tercio", {"defence": 1, "hits": 6}),
        ("fast-french", "skirmish-crossbowmen", {"defence": 2}),
    ],
)
def test_the_article_s_figures_alone_are_unstarred(army, unit_id, given):
    unit = bundled_army(army).units.get(unit_id)
    assert {stat: value for stat, value in unit.profile.items() if stat not in unit.guesses} == given


def test_the_article_s_army_breaks_at_five_of_ten():
    muster = mustered("fast-french", *ARTICLE)
    assert muster.break_point[:2] == (5, 10)
    assert "command number is 3 " in muster.break_point_of(muster.battalias[0]).words


@pytest.mark.parametrize(("per_cent", "losses"), [(30, 3), (33, 3.5), (35, 3.5), (36, 4), (100, 10)])
def test_an_agreed_share_rounds_up_to_a_half(per_cent, losses):
    troops = [each.troops for each in mustered("fast-french", *ARTICLE).battalias]
    assert army_break(troops, per_cent).losses == losses


def test_an_army_with_no_key_units_says_so():
    assert "no key units" in mustered("fast-french", "6 skirmish crossbowmen").break_point.words


@pytest.mark.parametrize(("units", "legal"), [(5, False), (6, True), (12, True), (13, False)])
def test_a_command_has_six_to_twelve_units(units, legal):
    assert (not errors("fast-imperial", "6 reiters", f"{units - 1} pikemen, light gun")) == legal


@pytest.mark.parametrize("army", LISTS)
@pytest.mark.parametrize("points", [300, 750, 2000])
def test_build_gives_a_balanced_force(army, points):
    muster = build(Brief(bundled_army(army), points, 1)).muster
    assert muster.legal
    assert 0.99 * points <= muster.points <= points
    arms = [each.unit.arm for each in units_of(muster) for _ in range(each.number)]
    assert arms.count("horse") > 0
    assert arms.count("foot") > 2 * arms.count("ordnance")


def test_fix_moves_a_unit_from_a_large_command_to_a_small_one():
    (change,) = fix(mustered("fast-spanish", "13 pikemen", "5 pikemen")).changes
    assert change.startswith("Moved 1 x Pikemen")


def test_the_example_is_legal():
    assert mustered_text((ROOT / "lists/italian-wars-fast-play/examples/army-of-italy.yaml").read_bytes()).legal


def test_an_owner_s_figures_lose_their_stars(tmp_path):
    page = (ROOT / "docs/italian-wars-fast-play.md").read_text(encoding="utf-8")
    (own := tmp_path / "mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    lancers = units_of(mustered(str(own), "6 lancers"))[0].unit
    assert (lancers.points, lancers.move, lancers.guesses) == (40, 8, {"special"})
