from collections import Counter

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.files.lists.regiments import regiments_for
from battalia.model.arms import Arm
from battalia.report.order_of_battle import order_of_battle
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.wings import wings_by_block
from support import force_yaml, mustered_text

LISTS = [listing.id for listing in bundled_armies()]


def built(army, points=1000, seed=1, **requests):
    return build(Brief(bundled_army(army), points, seed, **requests)).muster


def completed(units, points=700, seed=1):
    kept = mustered_text(f"army: ecw-royalist\nbattalias:\n  - units: [{units}]\n")
    return build(Brief(kept.army, points, seed, kept=kept)).muster


def lines(muster):
    return [fielded for battalia in muster.battalias for fielded in battalia.units]


def flag_of(fielded):
    return fielded.colours[0].regiment.id if fielded.colours else None


def regiments(muster):
    """Each regiment's units, by its name or else by its flag."""
    found = {}
    for fielded in lines(muster):
        if key := fielded.name or flag_of(fielded):
            found.setdefault(key, []).extend([fielded.unit] * fielded.number)
    return found


def has_pikes(unit):
    return unit.arm == Arm.FOOT and any(weapon.emblem == "pike" for weapon in unit.weapons)


def assert_regiments_are_small(muster):
    assert regiments(muster)
    for name, units in regiments(muster).items():
        assert len(units) <= (2 if units[0].arm == Arm.HORSE else 4), name
        assert len({unit.arm for unit in units}) == 1, name
        assert len(list(filter(has_pikes, units))) <= 1, name


@pytest.mark.parametrize("army", LISTS)
def test_a_regiment_is_a_block_and_its_wings_or_a_pair(army):
    for points, seed in [(500, 1), (1000, 2), (2000, 3)]:
        muster = built(army, points, seed)
        assert_regiments_are_small(muster)
        assert not [fielded for fielded in lines(muster) if fielded.entry.colours and not fielded.colours]


@pytest.mark.parametrize("army", LISTS)
def test_a_list_has_flags_for_its_horse_and_its_foot(army):
    arms = {fielded.unit.arm for fielded in lines(built(army, 750)) if fielded.colours}
    assert arms == {Arm.HORSE, Arm.FOOT}


@pytest.mark.parametrize("army", LISTS)
def test_flags_last_to_a_thousand_points(army):
    wings = set().union(*wings_by_block(bundled_army(army).doctrine).values())
    for seed in range(1, 11):
        for fielded in lines(built(army, seed=seed)):
            if fielded.unit.flag_shape and fielded.unit.id not in wings and not fielded.included:
                assert fielded.colours, (seed, fielded.unit.id)


def test_reiters_are_not_called_harquebusiers():
    army = bundled_army("rc-league")
    names = [regiment.name for regiment in regiments_for(army) if regiment.fit(army.units.by_id["reiters"])]
    assert "Piccolomini's Horse" in names
    assert not [name for name in names if "Harquebusiers" in name]


def test_a_regiments_name_is_left_out_where_its_troops_have_it():
    units = (
        "{unit: irish-brigade-pikemen, colours: irish-brigade}, {unit: irish-brigade-pikemen, colours: ocahans-foot}"
    )
    text = order_of_battle(mustered_text(f"army: ecw-montrose\nbattalias:\n  - units: [{units}]\n"))
    assert "Pikemen: O'Cahan's Irish" in text
    assert "Pikemen: Irish Brigade" not in text


@pytest.mark.parametrize("army", LISTS)
def test_no_options_name_repeats_its_units(army):
    for unit in bundled_army(army).units:
        for option in unit.options:
            assert set(option.name.split()).isdisjoint(unit.name.split()), (unit.id, option.id)


def test_every_unit_and_option_that_bundled_colours_name_exists():
    named, known = set(), set()
    for army in map(bundled_army, LISTS):
        for regiment in regiments_for(army):
            named.update(regiment.units)
        for unit in army.units:
            known.add(unit.id)
            known.update(f"{unit.id}+{option.id}" for option in unit.options)
    # The rest are of a variant, or come with a persona.
    assert {entry for entry in named - known if "pike-and-shot" not in entry} <= {
        "pikemen+cornish",
        "pikemen+kings-guard",
    }


@pytest.mark.parametrize("seed", range(3))
def test_the_colours_stay_with_the_pikes_and_the_shot_stand_beside_them(seed):
    foot = [
        fielded for fielded in lines(built("ecw-parliament", seed=seed)) if fielded.unit.id in ("pikemen", "musketeers")
    ]
    assert len(foot) >= 6
    for pikes, shot in zip(foot[::2], foot[1::2], strict=True):
        assert (pikes.unit.id, pikes.number, len(pikes.colours)) == ("pikemen", 1, 1)
        assert (shot.unit.id, shot.colours, shot.name) == ("musketeers", (), pikes.name)


def test_wings_with_no_name_still_follow_their_own_block():
    muster = built("polish", wanted=("german-pikemen",), unwanted=("polish-infantry",))
    germans = [fielded for fielded in lines(muster) if fielded.unit.id.startswith("german")]
    pairs = len(germans) // 2
    assert pairs >= 2
    assert [fielded.unit.id for fielded in germans] == ["german-pikemen", "german-musketeers"] * pairs


@pytest.mark.parametrize("seed", range(4))
def test_the_kings_colours_are_for_his_guards_alone(seed):
    muster = built("ecw-royalist", 1500, seed, general="king-charles-i")
    bearers = {flag_of(fielded): fielded for fielded in lines(muster)}
    assert "kings-guard" in bearers["kings-lifeguard"].unit.option_ids
    lifeguard = bearers["kings-lifeguard-horse"]
    assert (lifeguard.unit.id, lifeguard.number) == ("lifeguard-cuirassiers", 1)
    assert "queens-lifeguard-horse" not in bearers


@pytest.mark.parametrize("army", ["ecw-royalist", "ecw-parliament"])
def test_plain_troops_are_no_lifeguard_even_when_flags_run_short(army):
    for fielded in lines(built(army, 4000)):
        if fielded.unit.id in ("cavalry", "pikemen") and "kings-guard" not in fielded.unit.option_ids:
            assert "lifeguard" not in (flag_of(fielded) or "")


@pytest.mark.parametrize("seed", range(3))
def test_finns_and_saxons_do_not_pass_for_swedes(seed):
    muster = built("tyw-swedish", 2000, seed, wanted=("finnish-cavalry", "saxon-pikemen"))
    names = {}
    for fielded in lines(muster):
        names.setdefault(fielded.unit.id, set()).add(fielded.name)
    assert names["finnish-cavalry"] == {""}
    assert all("Saxons" in name for name in names["saxon-pikemen"] if name)
    assert not any("Saxon" in name for name in names["veteran-pikemen"] | names["harquebusiers"])


def test_the_swedish_guard_is_one_regiment_of_pike_and_shot():
    guards = 0
    for seed in range(8):
        units = regiments(built("tyw-swedish", seed=seed)).get("Yellow Regiment", [])
        assert all("guard" in unit.option_ids for unit in units)
        guards += len(units)
    assert guards


def test_four_companies_are_one_regiment():
    muster = built("notes-swedish", 750, wanted=("mixed-company",))
    sizes = [len(units) for units in regiments(muster).values() if units[0].id == "mixed-company"]
    assert max(sizes) == 4


def test_the_janissaries_sword_is_the_zulfiqar():
    flags = regiments_for(bundled_army("ottoman"))
    devices = {flag.design.device.kind for flag in flags if "janissaries" in flag.units}
    assert devices == {"zulfiqar"}


@pytest.mark.parametrize("seed", range(3))
def test_completing_gives_a_players_block_its_wings_and_no_more(seed):
    muster = completed("{unit: pikemen, colours: talbots-foot}", 1000, seed)
    assert_regiments_are_small(muster)
    talbots = regiments(muster)[lines(muster)[0].name]
    assert Counter(unit.id for unit in talbots) == {"pikemen": 1, "musketeers": 2}


def test_completing_leaves_a_players_giant_regiment_as_it_is():
    units = "{unit: pikemen, count: 2, colours: talbots-foot}, {unit: musketeers, count: 3, colours: talbots-foot}"
    muster = completed(units, 1200)
    assert muster.legal
    assert len(regiments(muster)[lines(muster)[0].name]) == 5


def test_a_players_nameless_pikes_get_their_share_of_the_new_shot():
    muster = completed("2 x pikemen", 1000)
    nameless = [fielded for fielded in muster.battalias[0].units if not fielded.name]
    assert sum(fielded.number for fielded in nameless if fielded.unit.id == "musketeers") >= 2
    assert_regiments_are_small(muster)


@pytest.mark.parametrize(
    ("army", "pikes", "blocks", "points"),
    [
        ("ecw-royalist", "pikemen", 1, 400),
        ("ecw-royalist", "pikemen", 2, 1000),
        ("tyw-imperial", "imperial-pikemen", 3, 600),
    ],
)
def test_a_players_bare_pikes_get_both_their_wings(army, pikes, blocks, points):
    kept = mustered_text(force_yaml(army, f"{blocks} x {pikes}"))
    for seed in range(6):
        own = build(Brief(kept.army, points, seed, kept=kept)).muster.battalias[0].units
        shot = [fielded.number for fielded in own if fielded.unit.id.endswith("musketeers") and not fielded.name]
        assert sum(shot) == 2 * blocks, seed


def ranks_carried(*units):
    muster = mustered_text(f"army: ecw-royalist\nbattalias:\n  - units: [{', '.join(units)}]\n")
    return [colour.rank for fielded in lines(muster) for colour in fielded.colours]


def test_a_saved_giant_regiment_has_one_colonels_colour():
    ranks = ranks_carried(
        "{unit: pikemen, count: 5, colours: talbots-foot}",
        "{unit: musketeers, count: 10, colours: talbots-foot}",
    )
    assert len(ranks) == 15
    assert ranks[:3] == ["colonel", "lieutenant-colonel", "major"]
    assert ranks.count("colonel") == 1


def test_a_flag_that_is_picked_is_not_handed_to_another_unit():
    ranks = ranks_carried(
        "{unit: musketeers, count: 2, colours: talbots-foot}",
        "{unit: pikemen, colours: talbots-foot/colonel}",
    )
    assert ranks == ["lieutenant-colonel", "major", "colonel"]


def test_a_line_of_several_units_that_picks_the_colonels_colour_has_it_once():
    ranks = ranks_carried("{unit: pikemen, count: 2, colours: talbots-foot/colonel}")
    assert ranks == ["colonel", "lieutenant-colonel"]
