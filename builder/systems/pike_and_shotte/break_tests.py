"""The rolls that try a unit's mettle: break tests, and the first showing of new troops."""

from functools import cache
from typing import NamedTuple

from ...odds.common.roller import Chances, Roller, certain
from ...odds.common.terms import Term, signed, total
from .attacks import Nerve
from .tables import Fate, figure, section, term
from .troops import Condition, Troops

_TEST_DICE = 2
_STEADY_SCORE = 12
_UNTESTED_STAMINA = (1, 1, 2, 2, 3, 3, 4, 4)  # by the adjusted roll, from 0
MOST_UNTESTED_STAMINA = max(_UNTESTED_STAMINA)
_NERVE_BY_FACE = {1: Nerve.TERROR, 2: Nerve.PANIC, 3: Nerve.PANIC, 6: Nerve.HEROIC}


class Plight(NamedTuple):
    """A unit after a test, or after a round in which it needed none."""

    condition: Condition
    fate: Fate


@cache
def _table_result(score: int, column: str) -> Fate:
    """A row's value is the highest score that it covers, but the last covers all above."""
    results = section("break-results")
    covering = (row for row in results.rows if score <= row.value)
    return Fate(results.cell(next(covering, results.rows[-1]), column).id)


def _fate(troops: Troops, score: int, in_combat: bool) -> Fate:
    if not in_combat:
        fate = _table_result(score, "gun-shot-at" if troops.is_gun else "shot-at")
    elif troops.is_gun:
        fate = Fate.BREAKS
    else:
        fate = _table_result(score, "horse-fighting" if troops.is_horse else "foot-fighting")
    if (troops.hedgehog or troops.building) and fate == Fate.RETIRES:
        return Fate.HOLDS
    return fate


def _modifiers(excess: int, disordered: bool, by_artillery: bool) -> list[Term]:
    terms = []
    if excess:
        terms.append(Term("Excess casualties", figure("break-test", "excess") * excess))
    if disordered:
        terms.append(term("break-test", "disordered"))
    if by_artillery:
        terms.append(term("break-test", "artillery"))
    return terms


def break_test(
    roller: Roller,
    troops: Troops,
    condition: Condition,
    in_combat: bool,
    by_artillery: bool = False,
) -> Chances[Plight]:
    """The condition given still has its excess casualties, and those returned do not."""
    excess = max(condition.casualties - condition.stamina, 0)
    terms = _modifiers(excess, condition.disordered, by_artillery)
    modifier = total(terms)
    heading = "; ".join((f"Break test for {troops.name}", *signed(terms)))
    after = condition._replace(casualties=condition.casualties - excess, steady=False)

    def fate_at(roll: int) -> Fate:
        return _fate(troops, roll + modifier, in_combat)

    if condition.steady:
        fate = fate_at(_STEADY_SCORE)
        roller.say(heading, f"Steady, so it counts as {_STEADY_SCORE}: {fate}")
        return certain(Plight(after, fate))

    always_rerolls = troops.has("reroll_tests")
    plights = []
    for fate, chance in roller.total(heading, _TEST_DICE, fate_at):
        if (always_rerolls or condition.valiant) and fate == Fate.BREAKS:
            spent = after if always_rerolls else after._replace(valiant=False)
            for second_fate, again in roller.total(f"{heading}, re-rolled", _TEST_DICE, fate_at):
                plights.append((Plight(spent, second_fate), chance * again))
        else:
            plights.append((Plight(after, fate), chance))
    return plights


def starting_conditions(roller: Roller, troops: Troops) -> Chances[Condition]:
    """An Untested unit rolls for its stamina at its first casualty; rolling now is the same."""
    stated = troops.condition()
    if not troops.has("rolls_stamina") or stated.casualties or troops.is_gun:
        return certain(stated)

    def stamina_at(face: int) -> int:
        adjusted = face + troops.amount("stamina_roll")
        return _UNTESTED_STAMINA[min(max(adjusted, 0), len(_UNTESTED_STAMINA) - 1)]

    rolled = roller.total(f"Stamina of Untested {troops.name}", 1, stamina_at, names_number=True)
    return [(troops.condition(stamina), chance) for stamina, chance in rolled]


def nerves(roller: Roller, troops: Troops) -> Chances[Nerve]:
    if not troops.has("rolls_nerve") or troops.facts.seasoned:
        return certain(Nerve.USUAL)
    heading = f"First showing of Freshly Raised {troops.name}"
    return roller.total(heading, 1, lambda face: _NERVE_BY_FACE.get(face, Nerve.USUAL))
