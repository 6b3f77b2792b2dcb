"""The rolls that try a unit's mettle: break tests, and the first showing of new troops."""

from collections.abc import Iterator
from functools import cache

from ...odds.common.terms import Term
from .attacks import NERVES, STEADY_NERVE, signed, total
from .luck import Chances, Luck
from .tables import section, term
from .troops import Condition, Troops

HOLDS, RETIRES, BREAKS = "holds", "retires", "breaks"
_UNTESTED_STAMINA = (1, 1, 2, 2, 3, 3, 4, 4)  # by the adjusted roll, from 0


@cache
def _result(score: int, arm: str, in_combat: bool) -> str:
    if in_combat and arm == "ordnance":
        return BREAKS
    rows = section("break-results").rows
    row = next((row for row in rows if score <= row.value), rows[-1])
    column = (3 if arm == "horse" else 2) if in_combat else int(arm == "ordnance")
    return row.cells[column].lower().removesuffix("†")


def break_test(
    luck: Luck, troops: Troops, condition: Condition, in_combat: bool, by_artillery: bool = False
) -> Iterator[tuple[tuple[Condition, str], float]]:
    """Its condition afterwards and its fate. The condition given still has its excess casualties."""
    excess = max(condition.casualties - condition.stamina, 0)
    terms = (
        [Term("Excess casualties", term("break-test", "excess").value * excess)] if excess else []
    )
    terms += [term("break-test", "disordered")] * condition.disordered + [
        term("break-test", "artillery")
    ] * by_artillery
    modifier = total(terms)

    def fate(score: int) -> str:
        result = _result(score + modifier, troops.arm, in_combat)
        return HOLDS if result == RETIRES and (troops.hedgehog or troops.building) else result

    why = "; ".join((f"Break test for {troops.name}", *signed(terms))) if luck.narrates else ""
    after = condition._replace(casualties=condition.casualties - excess, steady=False)
    if condition.steady:
        luck.say(why, f"Steady, so it counts as 12: {fate(12)}")
        yield (after, fate(12)), 1.0
        return
    for result, chance in luck.roll(why, 2, fate):
        if result == BREAKS and (troops.has("reroll_tests") or condition.valiant):
            spent = after if troops.has("reroll_tests") else after._replace(valiant=False)
            yield from (
                ((spent, second), chance * again)
                for second, again in luck.roll(f"{why}, re-rolled", 2, fate)
            )
        else:
            yield (after, result), chance


def starting_conditions(luck: Luck, troops: Troops) -> Chances[Condition]:
    """An Untested unit rolls for its stamina at its first casualty; rolling now comes to the same."""
    stated = troops.condition()
    if not troops.has("rolls_stamina") or stated.casualties or troops.arm == "ordnance":
        return [(stated, 1.0)]
    shift = troops.amount("stamina_roll")
    rolled = luck.roll(
        f"Stamina of Untested {troops.name}",
        1,
        lambda face: str(_UNTESTED_STAMINA[min(max(face + shift, 0), 7)]),
    )
    return [(troops.condition(int(stamina)), chance) for stamina, chance in rolled]


def nerves(luck: Luck, troops: Troops) -> Chances[str]:
    if not troops.has("rolls_nerve") or troops.facts.get("seasoned"):
        return [(STEADY_NERVE, 1.0)]
    return luck.roll(
        f"First showing of Freshly Raised {troops.name}", 1, lambda face: NERVES[face - 1]
    )
