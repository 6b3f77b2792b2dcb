"""A volley, a round and a fight to the finish in icepool: fresh, formed-as-usual units, one against one in the open."""

from collections import Counter
from typing import NamedTuple

from icepool import Die, d, d6
from icepool import map as map_dice

# The rules that this oracle leaves to the simulation.
UNKNOWN = frozenset(
    {"freshly-raised", "untested", "steady", "valiant", "wavering", "terrifying-charge", "plug-bayonet"}
)
HOLDS, RETIRES, BROKEN = "holds", "retires", "broken"
NOTHING = Die([0])
NOT_BEGUN = 2


class Fight(NamedTuple):
    """Pairs are the attacker's, then the defender's. The lead is 1 if the attacker won the round, -1 if it lost."""

    casualties: tuple[int, int] = (0, 0)
    lead: int = 0
    fates: tuple[str, str] = (HOLDS, HOLDS)


def successes(dice, need, rerolls):
    one = (d6 >= min(max(need, 2), 6)).if_else(1, 0)
    first = dice @ one
    return first.map(lambda made: made + min(rerolls, dice - made) @ one) if rerolls else first


def unsaved(hits, target, casualties, modifier):
    modifier += "fanatic" in target.rules and casualties < target.stamina
    if not target.morale and modifier <= 0:
        return hits
    need = (target.morale or 7) - modifier
    rerolls = ("stubborn" in target.rules) + ("crack" in target.rules and not casualties)
    return hits.map(lambda count: count - successes(count, need, rerolls))


def break_test(unit, penalty, *, melee):
    def fate(score):
        if unit.arm == "ordnance":
            return HOLDS if score >= 7 and not melee else BROKEN
        if score <= 4:
            return BROKEN
        if not melee:
            return RETIRES if score == 5 else HOLDS
        return HOLDS if score >= 7 and unit.arm == "foot" else RETIRES

    return (2 @ d6 - penalty).map(fate)


def volley(shooter, target, distance):
    """Small arms. The outcomes are (casualties, disordered, fate)."""
    dice = shooter.shots[0] + ("first-fire" in shooter.rules)
    close = "firearm" in shooter.weapon and distance <= (12 if "firelocks" in shooter.rules else 6)
    need = 4 - close + (target.skirmishing or target.arm == "ordnance")
    shot = d6.map(lambda face: 2 if face == 6 else int(face >= need))

    def reroll(*shots):
        if "sharp-shooters" in shooter.rules and shots[0] == 0:
            return shot.map(lambda again: (again, *shots[1:]))
        return shots

    def land(shots):
        disordered = 2 in shots

        def test(lost):
            excess = lost - target.stamina
            fates = break_test(target, excess + disordered, melee=False) if excess > 0 else Die([HOLDS])
            return fates.map(lambda fate: (lost, disordered, fate))

        return unsaved(Die([sum(map(bool, shots))]), target, 0, int("bows" in shooter.weapon)).map(test)

    return shot.pool(dice).expand().map(reroll, star=True).map(land, star=False)


def stops_horse(unit, enemy):
    return enemy.arm == "horse" and unit.arm == "foot" and bool(unit.rules & {"pikes", "pike-company"})


def result_bonus(unit, enemy, charging, enemy_disordered):
    bonus = NOTHING
    block = enemy.type == "pike-block" or "pikes" in enemy.rules
    company = "pike-company" in enemy.rules and not enemy_disordered
    if unit.arm == "horse" and enemy.arm == "foot" and not (block or company):
        bonus += 2
    if unit.arm == "foot" and enemy.arm == "horse" and "pikes" in unit.rules:
        bonus += 2
    if charging and "heavy-cavalry-d3" in unit.rules:
        bonus += d(3)
    elif charging and "heavy-cavalry-1" in unit.rules:
        bonus += 1
    if enemy.arm == "foot" and "swordsmen" in unit.rules:
        bonus += d(3)
    return bonus


class Melee:
    def __init__(self, attacker, defender, *, countercharge=False):
        self.units = attacker, defender
        ridden_down = countercharge and attacker.arm == "foot"
        self.braced = stops_horse(defender, attacker)
        self.disordered = ridden_down, False
        self.charging = not (ridden_down or self.braced), countercharge

    def inflicted(self, side, fight, first):
        unit, enemy = self.units[side], self.units[1 - side]
        charging = first and self.charging[side]
        dice = unit.attacks * (2 if first and side == 1 and self.braced else 1)
        hampered = self.disordered[side] or fight.casualties[side] >= unit.stamina
        need = 4 - charging - (fight.lead == (1, -1)[side]) + hampered + unit.skirmishing
        every = (charging and "ferocious-charge" in unit.rules) or (enemy.landsknechts and "bad-war" in unit.rules)
        hits = successes(dice, need, dice if every else int("tough-fighters" in unit.rules))
        modifier = -("double-handed" in unit.rules)
        if charging and "lancers" in unit.rules:
            modifier -= 1 if enemy.arm == "horse" else 2
        return unsaved(hits, enemy, fight.casualties[1 - side], modifier)

    def fate(self, side, casualties, lead):
        unit = self.units[side]
        if lead == (-1, 1)[side] or (lead == 0 and casualties >= unit.stamina):
            return break_test(unit, max(casualties - unit.stamina, 0) + self.disordered[side], melee=True)
        return RETIRES if lead == 0 and unit.arm == "horse" else HOLDS

    def round(self, fight, *, first=False):
        """Excess casualties are still on the units afterwards."""
        attacker, defender = self.units
        edge = result_bonus(attacker, defender, first and self.charging[0], self.disordered[1]) - result_bonus(
            defender, attacker, first and self.charging[1], self.disordered[0]
        )

        def score(dealt, taken, bonus):
            margin = dealt - taken + bonus
            return fight.casualties[0] + taken, fight.casualties[1] + dealt, (margin > 0) - (margin < 0)

        def test(ours, theirs, lead):
            fates = self.fate(0, ours, lead), self.fate(1, theirs, lead)
            return map_dice(lambda *both: Fight((ours, theirs), lead, both), *fates)

        scores = map_dice(score, self.inflicted(0, fight, first), self.inflicted(1, fight, first), edge)
        return scores.map(test, star=True).simplify()

    def first_round(self):
        return self.round(Fight(), first=True)

    def tidy(self, fight):
        casualties, lead, fates = fight
        kept = tuple(min(lost, unit.stamina) for lost, unit in zip(casualties, self.units, strict=True))
        return Fight(kept, lead if fates == (HOLDS, HOLDS) else 0, fates)

    def to_finish(self):
        def step(fight):
            fight = Fight(*fight)
            if fight.fates != (HOLDS, HOLDS):
                return fight
            return (self.first_round() if fight == before else self.round(fight)).map(self.tidy, star=False).simplify()

        # The chain starts before the charge, as `repeat="inf"` loses starting outcomes that are final already.
        before = Fight(lead=NOT_BEGUN)
        return Die([before]).map(step, star=False, repeat="inf")


def chances(die):
    return [(outcome, quantity / die.denominator()) for outcome, quantity in die.items()]


def melee_odds(attacker, defender, *, countercharge=False, to_finish=False):
    """Chances by the same names as `comparing.flattened` gives to the product's."""
    melee = Melee(attacker, defender, countercharge=countercharge)
    found = Counter()
    for (casualties, lead, fates), chance in chances(melee.to_finish() if to_finish else melee.first_round()):
        winner = (fates[0] == HOLDS) - (fates[1] == HOLDS) if to_finish else lead
        found[("draw", "attacker wins", "defender wins")[winner]] += chance
        for side, lost, fate in zip(("attacker", "defender"), casualties, fates, strict=True):
            found[f"{side} {fate}"] += chance
            found[f"{side} casualties {lost}"] += chance
    return found


def volley_odds(shooter, target, distance):
    found = Counter()
    for (lost, disordered, fate), chance in chances(volley(shooter, target, distance)):
        found[f"casualties {lost}"] += chance
        found["disordered"] += chance * disordered
        found["shaken"] += chance * (lost >= target.stamina)
        found["tests"] += chance * (lost > target.stamina)
        if fate != HOLDS:
            found[fate] += chance
    return found
