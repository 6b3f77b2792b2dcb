"""One side's dice and result bonuses in a round of hand-to-hand."""

from typing import NamedTuple

from ...odds.common.terms import Term
from .attacks import ALL, HEROIC, STEADY_NERVE, Attack, attack, save_terms, with_nerve
from .tables import figure, term
from .troops import Condition, Troops


class Footing(NamedTuple):
    """How a side comes to a round. After the first, all that is left is whether it won the last."""

    charging: bool = False
    winning: bool = False
    flanked: bool = False
    in_column: bool = False
    braced: bool = False  # its pikes meet charging horse
    nerve: str = STEADY_NERVE


def _dice(troops: Troops, footing: Footing) -> tuple[int, list[str]]:
    dice = troops.unit.profile["hand_to_hand"]
    notes = [f"hand-to-hand {dice}"]

    def add(terms: list[Term]) -> None:
        nonlocal dice
        dice += sum(each.value for each in terms)
        notes.extend(f"{value:+d} {name}" for name, value in terms)

    add(troops.terms("bayonet_dice") if troops.bayonets else [])
    if footing.braced:
        dice *= 2
        notes.append("doubled against charging horse")
    if footing.in_column or (troops.building and troops.arm != "ordnance"):
        dice = min(dice, figure("melee", "column" if footing.in_column else "building"))
        notes.append(f"{dice} {'in column' if footing.in_column else 'from a building'}")
    add(troops.extra_dice + ([Term("Freshly Raised", 1)] if footing.nerve == HEROIC else []))
    if footing.flanked:
        dice //= 2
        notes.append("half to the flank or rear")
    return dice, notes


def blows(
    troops: Troops,
    unsteady: bool,
    footing: Footing,
    enemy: Troops,
    theirs: Condition,
    their_footing: Footing,
) -> Attack:
    applying = {
        "charging": footing.charging,
        "winning": footing.winning,
        "unsteady": unsteady,
        "skirmishing": troops.skirmishing,
        "flanked": footing.flanked,
    }
    hit_terms = [term("melee", row) for row, applies in applying.items() if applies]
    hit_terms += troops.terms("charge_to_hit") if footing.charging else []
    every = troops.terms("reroll_charge") if footing.charging else []
    every = every + (
        troops.terms("reroll_against_own_kind") if enemy.has("reroll_against_own_kind") else []
    )
    rerolls = [each._replace(value=ALL) for each in every] or troops.terms("reroll_one_blow")
    covered = not (theirs.exposed or troops.has("ignores_cover"))
    against_save = save_terms(enemy, theirs, covered, their_footing.in_column) + troops.terms(
        "blows_saved"
    )
    if footing.charging:
        against_save += troops.terms(
            "charge_saved_by_horse" if enemy.arm == "horse" else "charge_saved_by_foot"
        )
    dice, notes = _dice(troops, footing)
    return with_nerve(
        attack(
            dice, notes, figure("melee", "to-hit"), hit_terms, rerolls, enemy, theirs, against_save
        ),
        footing.nerve,
    )


def _is_pike_block(troops: Troops, footing: Footing) -> bool:
    return troops.has("pikes") and not footing.in_column


def _holds_off_horse(troops: Troops, condition: Condition, footing: Footing) -> bool:
    """A pike block always does; a pike company only while it is in order."""
    in_order = not (condition.disordered or footing.in_column)
    return _is_pike_block(troops, footing) or (troops.has("stops_horse") and in_order)


def _arm_bonuses(
    troops: Troops, footing: Footing, enemy: Troops, theirs: Condition, their_footing: Footing
) -> list[Term]:
    if (
        troops.arm == "horse"
        and enemy.arm == "foot"
        and not _holds_off_horse(enemy, theirs, their_footing)
    ):
        return [term("result", "horse-against-foot")]
    if enemy.arm == "horse" and (troops.hedgehog or _is_pike_block(troops, footing)):
        return [term("result", "hedgehog" if troops.hedgehog else "pikes")]
    return []


def result_bonuses(
    troops: Troops, footing: Footing, enemy: Troops, theirs: Condition, their_footing: Footing
) -> tuple[list[Term], list[Term]]:
    """The fixed bonuses to the combat result, and the rules that each add a D3."""
    fixed, rolled = [*troops.terms("result")], []
    if troops.supports and not footing.flanked:
        fixed.append(Term("Supports", figure("result", "support") * troops.supports))
    fixed += _arm_bonuses(troops, footing, enemy, theirs, their_footing)
    if troops.building and troops.arm == "foot":
        fixed.append(term("result", "small-building" if troops.has("small") else "building"))
    if troops.bayonets and enemy.unit.type.id == "warband":
        fixed += troops.terms("bayonet_result")
    if footing.charging:
        fixed += troops.terms("charge_result")
        rolled += troops.terms("charge_result_d3")
    if enemy.arm == "foot":
        rolled += troops.terms("result_d3_against_foot")
    return fixed, rolled
