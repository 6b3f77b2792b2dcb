"""A size or rule beyond the list makes the same unit in a scenario, in `price` and in `odds`."""

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.loading.extras import scenario_extras
from battalia.muster.named import SIZE
from battalia.odds.asking.combatants import combatants
from battalia.report import wording
from support import force_yaml, mustered, odds, units_of


def in_scenario(army, written):
    (fielded,) = units_of(mustered(army, written, scenario=True))
    return fielded.unit


# By the book's formula: a die costs foot 1 and horse 2, a musket's die 2, a pistol's 1, and a point of stamina 4.
@pytest.mark.parametrize(
    ("army", "written", "dice", "shooting", "stamina", "points"),
    [
        ("ecw-royalist", "pikemen+tiny", 1, [], 1, 34 - 5 - 12),
        ("ecw-royalist", "pikemen+tiny unit", 1, [], 1, 34 - 5 - 12),
        ("ecw-royalist", "musketeers+tiny", 1, [1], 1, 27 - 2 - 2 - 8),
        ("ecw-royalist", "cavalry+tiny", 1, [1], 1, 41 - 14 - 8),
        ("ecw-royalist", "cavalry+small", 6, [], 2, 41 - 4 - 1 - 4),
        ("ecw-royalist", "cavalry+large unit", 10, [2], 4, 41 + 4 + 1 + 4),
        # Its printed profile is that of a Small unit, and its commander pays for it.
        ("ecw-montrose", "maccollas-bodyguard+small", 5, [1], 2, 0),
        ("ecw-montrose", "maccollas-bodyguard+large", 9, [3], 4, 4 + 4 + 8),
        ("ecw-montrose", "maccollas-bodyguard+tiny", 1, [1], 1, 0),
    ],
)
def test_a_size_changes_the_profile_and_the_price(army, written, dice, shooting, stamina, points):
    for unit in (in_scenario(army, written), combatants(f"{army}/{written}")[0].unit):
        profile = unit.profile
        assert (profile["hand_to_hand"], profile["shooting"], profile["stamina"]) == (dice, shooting, stamina)
        assert unit.points == points
        assert sum(unit.has(size) for size in ("tiny", "small", "large")) == 1


@pytest.mark.parametrize("listing", list(bundled_armies()), ids=lambda listing: listing.id)
def test_every_size_is_the_same_through_both_doors(listing):
    army = bundled_army(listing.id)
    for size in (option for option in scenario_extras(army.rule_set).options if option.group == SIZE):
        for entry in army.units:
            written = f"{entry.id}+{size.id}"
            fielded, asked = in_scenario(army.id, written), combatants(f"{army.id}/{written}")[0].unit
            assert (fielded.profile, fielded.points) == (asked.profile, asked.points), written
            assert size.profile.items() <= fielded.profile.items(), written


def test_tiny_marks_only_its_estimates():
    unit, rule_set = in_scenario("ecw-royalist", "musketeers+tiny"), bundled_army("ecw-royalist").rule_set
    assert [value for _, value in wording.stat_line(unit, rule_set)] == ['6"', "1", "1*", "5+", "1*"]
    assert wording.price(unit, rule_set) == "15*"


def test_a_tiny_unit_fights_with_one_die():
    answer = odds("melee", "ecw-royalist/pikemen+tiny", "ecw-royalist/pikemen", ongoing="draw")
    assert answer["defender"]["casualties"] == pytest.approx([3 / 4, 1 / 4])


@pytest.mark.parametrize(
    ("unit", "total", "message"),
    [
        ("ecw-royalist/cavalry+small", 32, "The list does not offer Small to Cavalry. A scenario charges 32."),
        ("ecw-royalist/pikemen+stubborn", 39, "The list does not offer Stubborn to Pikemen. A scenario charges 39."),
        ("ecw-royalist/pikemen+tiny", 17, "does not offer Tiny to Pikemen. A scenario charges 17*."),
    ],
)
def test_price_claims_no_list_price_for_what_is_not_offered(run, unit, total, message):
    outcome = run("price", unit)
    assert outcome.out.split()[-1] == str(total)
    assert message in outcome.err
    assert "list charges" not in outcome.err


def test_price_names_estimates(run):
    assert "own: shooting and stamina." in run("price", "ecw-royalist/musketeers+tiny").err
    assert run("price", "ecw-royalist/musketeers+tiny", "--stamina", 2, "--json").json["estimated"] == ["shooting"]


def test_a_printed_price_stands(run):
    assert "The list charges 27, and its price stands." in run("price", "french-1690/mortar").err


def test_price_claims_no_list_price_for_baggage(run, write):
    write("a.yaml", force_yaml("ecw-royalist", "pikemen, baggage", scenario=True))
    assert "The list does not offer Baggage." in run("price", "a.yaml/baggage").err


def test_a_size_given_as_a_rule_is_not_priced_at_nothing(run):
    outcome = run("price", "ecw-royalist/pikemen", "--rule", "Large Unit")
    assert outcome.status == 2
    assert "ecw-royalist/pikemen+large" in outcome.err
