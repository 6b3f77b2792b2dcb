from collections import Counter
from random import Random

import highspy
import pytest
from battalia.cli.voice import COMMAND_LINE
from battalia.files.lists.library import bundled_army
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.conflict import ConflictError
from battalia.solve.shortfall import shortfall
from support import BOOK_ARMIES, OXFORD, battalia, mustered, mustered_text, number_of, units_of

PADDING = {"clubmen", "militia", "levy-infantry", "levy-cavalry", "the-rising-out", "petard"}


def built(army, points, seed=1, **requests):
    return build(Brief(bundled_army(army), points, seed, **requests)).muster


def shelf(army, **numbers):
    return {bundled_army(army).units.get(name): number for name, number in numbers.items()}


def share(muster, wanted):
    units = units_of(muster)
    return sum(each.points for each in units if wanted(each.unit)) / sum(each.points for each in units)


def horse_share(muster):
    return share(muster, lambda unit: unit.arm == "horse")


@pytest.mark.parametrize("army", BOOK_ARMIES)
def test_good_by_default(army):
    dice = Random(army)
    for points in (300, dice.randint(301, 450), dice.randint(451, 1000), dice.randint(1001, 4000), 10_000):
        muster = built(army, points, dice.randrange(1000))
        assert muster.legal
        assert points * 0.99 <= muster.points <= points
        assert 0 < horse_share(muster) < 1
        assert len({each.name for each in muster.battalias}) == len(muster.battalias)
        assert not any(PADDING & {each.unit.id, *each.unit.option_ids} for each in units_of(muster))
        for group in muster.battalias:
            arms = Counter(each.unit.arm for each in group.units for _ in range(each.number))
            assert 3 <= arms.total() <= 12
            assert arms["horse"] == arms.total() or arms["horse"] <= arms.total() / 4
            ids = [each.unit.id for each in group.units]
            has_shot = any(
                each.split("-")[-1] in ("musketeers", "arquebusiers") and "mounted" not in each for each in ids
            )
            assert has_shot == any(each.endswith("pikemen") for each in ids)


@pytest.mark.parametrize("points", [300, 750, 3000])
def test_proportions_suit_the_list(points):
    for seed in range(3):
        assert horse_share(built("polish", points, seed)) > 0.5
        assert horse_share(built("ecw-montrose", points, seed)) < 0.34


def test_a_seed_repeats_a_force_and_others_differ():
    assert built("tyw-imperial", 1000, 5).force == built("tyw-imperial", 1000, 5).force
    armies = {
        frozenset((each.unit.id, each.number) for each in units_of(built("tyw-imperial", 1000, seed)))
        for seed in range(8)
    }
    assert len(armies) == 8


@pytest.mark.parametrize("army", ["ecw-royalist", "tyw-imperial", "ottoman"])
def test_styles(army):
    def mean(style, measure):
        return sum(measure(built(army, 1500, seed, style=style)) for seed in range(3)) / 3

    def firepower(muster):
        return share(muster, lambda unit: bool(unit.main_weapon) and unit.main_weapon.range > 6)

    assert mean("horse", horse_share) - 0.1 > mean("balanced", horse_share) > mean("foot", horse_share) + 0.1
    assert mean("firepower", firepower) > mean("balanced", firepower) + 0.05


def test_requests():
    muster = built(
        "ecw-royalist",
        1000,
        general="hopton",
        battalias=5,
        wanted=("rupert", "mortar", "petard"),
        unwanted=("dragoons", "large"),
    )
    assert (muster.general.commander.id, len(muster.battalias)) == ("lord-hopton", 5)
    assert "prince-rupert" in [each.leader.commander.id for each in muster.battalias]
    assert (number_of(muster, "mortar"), number_of(muster, "dragoons")) == (1, 0)
    assert {"petard", "large"} & {mark for each in units_of(muster) for mark in each.unit.option_ids} == {"petard"}
    assert muster.points >= 990


def test_asking_for_a_unit_brings_the_persona_it_needs():
    muster = built("ecw-parliament", 600, wanted=("ironsides",))
    assert number_of(muster, "ironsides") > 0
    assert muster.legal


def test_from_keeps_every_choice_and_spends_the_rest():
    before = mustered_text(OXFORD.read_bytes())
    after = built("ecw-royalist", 900, kept=before)
    assert after.points >= 891
    assert (after.name, after.general.name) == ("The Oxford Army", "Lord Forth")
    for old, new in zip(before.battalias, after.battalias, strict=False):
        assert (new.name, new.leader.name) == (old.name, old.leader.name)
        for was, now in zip(old.units, new.units, strict=False):
            assert now.entry._replace(number=0) == was.entry._replace(number=0)
            assert now.number >= was.number


def test_from_completes_a_force_that_is_not_yet_legal():
    after = built("ecw-royalist", 500, kept=mustered("ecw-royalist", "4 musketeers", battalia("", name="Horse")))
    assert after.legal
    assert number_of(after, "pikemen") >= 2


def test_a_small_collection_is_all_fielded():
    owned = shelf("ecw-royalist", pikemen=3, musketeers=6, cavalry=4, light_gun=1, clubmen=1)
    brief = Brief(bundled_army("ecw-royalist"), 750, owned=owned)
    muster = build(brief).muster
    assert {unit: number_of(muster, unit.id) for unit in owned} == owned
    assert all(len({each.unit.arm == "horse" for each in group.units}) == 1 for group in muster.battalias)
    assert "All that you own is fielded" in next(shortfall(brief, muster))


def test_it_says_what_kept_part_of_a_collection_at_home():
    brief = Brief(bundled_army("ecw-royalist"), 750, owned=shelf("ecw-royalist", pikemen=1, musketeers=5))
    at_home, wishes = shortfall(brief, build(brief).muster)
    assert at_home == "Left at home: 3 x Musketeers. At most 2 Musketeers units for each Pikemen unit."
    assert "582 points left, add" in wishes  # of 750, less two commanders at 40, and 34 + 2 * 27


@pytest.mark.parametrize(
    ("army", "points", "requests", "guilty"),
    [
        ("ecw-royalist", 40, {}, {"points", "some-units"}),
        (
            "ecw-royalist",
            750,
            {"wanted": ("musketeers", "cavalry"), "unwanted": ("pikemen", "mortar")},
            {"with-musketeers", "without-pikemen", "musketeers-per-pike"},
        ),
        (
            "italian-wars-french",
            200,
            {"wanted": ("swiss arquebusiers",)},
            {"points", "with-swiss arquebusiers", "swiss-shot-needs-pikes"},
        ),
    ],
)
def test_a_conflict_names_only_what_is_to_blame(army, points, requests, guilty):
    with pytest.raises(ConflictError) as conflict:
        built(army, points, **requests)
    assert {limit.id for limit in conflict.value.limits} == guilty


def test_a_force_not_proved_best_is_reported_so(monkeypatch):
    monkeypatch.setattr(highspy.Highs, "getModelStatus", lambda _: highspy.HighsModelStatus.kTimeLimit)
    result = build(Brief(bundled_army("polish"), 750))
    assert (result.muster.legal, result.proved_best) == (True, False)


@pytest.mark.parametrize("army_id", BOOK_ARMIES)
def test_random_requests_and_collections_give_a_legal_force_or_a_conflict(army_id):
    army, dice = bundled_army(army_id), Random(army_id)
    names = sorted(
        {each.id for each in (*army.units, *army.personae, *(o for unit in army.units for o in unit.options))}
    )
    forces = 0
    for _ in range(6):
        asked = dice.sample(names, 4)
        owned = {unit: dice.choice((0, 1, 2, 5)) for unit in army.units} if dice.random() < 0.4 else None
        wanted, unwanted = tuple(asked[: dice.randint(0, 2)]), tuple(asked[2 : dice.randint(2, 4)])
        battalias = dice.choice((None, None, 2, 3))
        try:
            muster = built(
                army_id, dice.randint(200, 1500), wanted=wanted, unwanted=unwanted, owned=owned, battalias=battalias
            )
        except ConflictError:
            continue
        forces += 1
        present = {name for each in units_of(muster) for name in (each.unit.id, *each.unit.option_ids)}
        present |= {leader.commander.id for leader in (muster.general, *(each.leader for each in muster.battalias))}
        assert muster.legal
        assert present >= set(wanted)
        assert present.isdisjoint(unwanted)
        assert battalias in (None, len(muster.battalias))
        assert all(number_of(muster, unit.id) <= number for unit, number in (owned or {}).items())
    assert forces


def test_each_door_names_a_conflicting_request_in_its_own_way():
    with pytest.raises(ConflictError) as conflict:
        built("ecw-royalist", 500, wanted=("pikemen",), unwanted=("pikemen",))
    heading, *reasons = conflict.value.problems
    assert heading.code == "no-legal-force"
    assert [COMMAND_LINE.message(reason) for reason in reasons] == [
        "  - You asked for --with pikemen.",
        "  - You asked for --without pikemen.",
    ]
    assert "--" not in str(conflict.value)
