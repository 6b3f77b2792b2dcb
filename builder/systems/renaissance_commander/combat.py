"""The attacks and supports of one side in a round of combat."""

from collections import Counter
from typing import NamedTuple

from ...model.names import counted
from ...odds.common.terms import Term, total
from .luck import NO_SAVE, Attack
from .stands import Stand
from .tables import figure, term
from .troops import PROTECTION, Troops

_CANCELLING_RANKS = range(3, 7)


class Side(NamedTuple):
    role: str
    troops: Troops
    touching: int  # the most stands that it can bring into contact
    helpers: int  # supporting stands of other units
    struck_in: str = "front"
    beset: bool = False  # an enemy is at its side or rear
    charging: bool = False
    pursued: int | None = None

    def after(self, hits: int) -> "Side":
        return self._replace(troops=self.troops.after(hits))

    @property
    def fighting(self) -> list[Stand]:
        troops = self.troops
        edge = [rank[0] for rank in troops.ranks] if self.struck_in == "flank" else troops.front
        return edge[: self.touching]

    def behind(self, rank: int) -> list[Stand]:
        """The stands of that rank which have a fighting stand ahead of them."""
        return self.troops.rank(rank)[: self.touching] if self.struck_in == "front" else []


def _modifiers(side: Side, stand: Stand, enemy: Troops, in_open: bool) -> list[Term]:
    troops, rows = side.troops, []
    mounted_shock = troops.has("shock") or (
        troops.has("shock_against_infantry") and enemy.is_infantry
    )
    if side.charging and in_open:
        rows.append("charging")
    if side.pursued is not None:
        rows.append("pursuing")
    if rows and in_open and (stand.pike or (mounted_shock and stand.kind == "core")):
        rows.append("shock")
    rows += ["beset"] * side.beset + ["confused"] * troops.confused
    rows += ["mounted-dragoons"] * (troops.has("dragoons") and not troops.dismounted)
    lengths = (side.pursued or 0) // figure("pursuit", "length")
    return [term("attacks", row) for row in rows] + [term("attacks", "pursued", lengths)] * bool(
        lengths
    )


def blows(side: Side, enemy: Side, level: int) -> Attack:
    """`level` is the enemy's protection."""
    count = pike_attacks = 0
    reasons = []
    for stand, number in Counter(side.fighting).items():
        terms = _modifiers(side, stand, enemy.troops, not level)
        attacks = number * max(stand.attacks + total(terms), 0)
        count, pike_attacks = count + attacks, pike_attacks + attacks * stand.pike
        each = "; ".join((counted(stand.attacks, "attack"), *map(str, terms)))
        reasons.append(f"{counted(number, f'{stand.kind} stand')}: {each}")
    second = sum(each.attacks for each in side.behind(2) if each.pike)
    deep = sum(
        each.attacks for rank in _CANCELLING_RANKS for each in enemy.behind(rank) if each.pike
    )
    ranks = [
        Term("Second rank of pikes", second),
        Term("Enemy pike ranks 3 to 6", -min(deep // 2, pike_attacks + second)),
    ]
    reasons += [str(each) for each in ranks if each.value] + [
        f"The enemy counts as {PROTECTION[level]}"
    ] * bool(level)
    return Attack(
        f"{side.role.capitalize()}: {side.troops.name}",
        max(count + total(ranks), 1),
        figure("to-hit", PROTECTION[level]),
        enemy.troops.unit.profile["armour"] or NO_SAVE,
        tuple(reasons),
        enemy.troops.name,
    )


def supported_from(troops: Troops, enemy: Troops) -> tuple[bool, bool]:
    """Whether stands behind, and stands beside, count for it against this enemy."""
    like_infantry = troops.is_infantry or (
        troops.has("supports_against_cavalry") and enemy.is_cavalry
    )
    return like_infantry or (troops.has("caracole") and enemy.is_infantry), like_infantry


def supports(side: Side, enemy: Troops) -> int:
    troops = side.troops
    rear, flanks = supported_from(troops, enemy)
    number = side.helpers + sum(
        each.does("missiles") and not each.does("mounted") for each in troops.stands
    )
    if rear:
        number += sum(not each.pike for each in side.behind(2))
    if flanks and side.struck_in == "front":
        number += min(len(troops.front) - len(side.fighting), 2)
    return number * figure("result", "support")
