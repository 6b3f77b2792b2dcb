"""On tiny cases the solver agrees with trying everything, judged only by `check`."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from battalia.files.lists.library import bundled_army
from battalia.loading import muster_force
from battalia.model.force import Appointment, Battalia, Entry, Force
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.conflict import ConflictError
from battalia.solve.mended import fix

# The Covenanters have a ratio, a minimum share and a cap by battalia, and no discounts.
ARMY = bundled_army("ecw-covenanter")
UNITS = ["covenanter-pikemen", "covenanter-musketeers", "cavalry", "light-gun", "heavy-gun"]


def judged(battalias, points):
    """Each battalia is (led by the general, its units), and each unit is (id, options)."""
    written = tuple(
        Battalia(
            commander=Appointment(word="general" if led else None),
            units=tuple(Entry(unit, 1, options) for unit, options in units),
        )
        for led, units in battalias
    )
    return muster_force(Force(ARMY.id, written, points=points), ARMY)


@pytest.mark.parametrize("seed", range(12))
def test_a_collection_is_fielded_as_fully_as_it_can_be(seed):
    dice = Random(seed)
    shelf = dice.choices(UNITS, k=6)
    worth = [ARMY.units.by_id[each].points for each in shelf]
    points = dice.randint(sum(worth) + 1, sum(worth) + 70)
    best = 0
    for places in product((None, 0, 1), repeat=len(shelf)):
        groups = [[(unit, ()) for unit, at in zip(shelf, places, strict=True) if at == group] for group in (0, 1)]
        if judged([(not at, units) for at, units in enumerate(groups) if units], points).legal:
            best = max(best, sum(price for price, at in zip(worth, places, strict=True) if at is not None))
    owned = {ARMY.units.by_id[each]: number for each, number in Counter(shelf).items()}
    result = build(Brief(ARMY, points, owned=owned)).muster
    assert (
        sum(ARMY.units.by_id[each.unit.id].points * each.number for b in result.battalias for each in b.units) == best
    )


def test_the_least_points_for_which_a_request_can_be_met():
    # A general who leads, one pike block and its musketeers.
    cheapest = 40 + 34 + 27
    assert build(Brief(ARMY, cheapest, wanted=("musketeers",))).muster.points == cheapest
    with pytest.raises(ConflictError, match=f"costs {cheapest} points"):
        build(Brief(ARMY, cheapest - 1, wanted=("musketeers",)))


def one_change_away(force):
    for at, (led, units) in enumerate(force):

        def having(new, led=led, at=at):
            return (*force[:at], (led, tuple(sorted(new))), *force[at + 1 :])

        yield having(units, not led)
        if not units:
            yield force[:at] + force[at + 1 :]
        yield from (having((*units, (unit.id, ()))) for unit in ARMY.units)
        for position, (unit, options) in enumerate(units):
            rest = units[:position] + units[position + 1 :]
            yield having(rest)
            for option in ARMY.units.by_id[unit].options:
                yield having((*rest, (unit, tuple(sorted({*options} ^ {option.id})))))
            for to, (other_led, others) in enumerate(force):
                if to != at:
                    left = having(rest)
                    yield (*left[:to], (other_led, tuple(sorted((*others, (unit, options))))), *left[to + 1 :])


@pytest.mark.parametrize("seed", range(16))
def test_fix_makes_no_more_changes_than_a_breadth_first_search(seed):
    dice = Random(seed)
    kinds = [*((each, ()) for each in UNITS), ("covenanter-pikemen", ("large",))]
    force = tuple((False, tuple(sorted(dice.choices(kinds, k=3)))) for _ in range(2))
    points = judged(force, None).points - dice.choice((-20, 5, 30, 55))
    frontier, fewest = {force}, 0
    while not any(judged(each, points).legal for each in frontier):
        frontier, fewest = {near for each in frontier for near in one_change_away(each)}, fewest + 1
    changes = fix(judged(force, points)).changes
    assert (
        sum(
            int(next((word for word in change.split() if word.isdigit()), 1)) if " x " in change else 1
            for change in changes
        )
        == fewest
    )
