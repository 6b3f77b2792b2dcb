"""A player's first pencil draft of an army, by the list's doctrine and the dice. The solver makes it add up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil
from random import Random

from ..model.commanders import Commander
from ..model.doctrine import Pattern
from ..model.limits import EVERYTHING, Holding, Limit
from ..model.units import Unit
from ..muster import MusteredBattalia
from .brief import Brief
from .clock import check_time
from .loadouts import loadouts, weakens
from .staff import SMALL_GAME, Staff
from .taste import avoided, usable_patterns

_HORSE_BY_STYLE = {"balanced": 0, "horse": 22, "foot": -18, "firepower": -8}


@dataclass(eq=False)
class Draft:
    arm: str
    pattern: Pattern | None
    leader: Commander
    kept: MusteredBattalia | None = None
    units: Counter[Unit] = field(default_factory=Counter)
    outfits: dict[Unit, Unit] = field(
        default_factory=dict
    )  # the options that its units of each entry favour

    @property
    def points(self) -> int:
        leader = 0 if self.leader.post == "general" else self.leader.points
        return leader + sum(unit.points * number for unit, number in self.units.items())


def _firepower(unit: Unit) -> int:
    return unit.main_weapon.range if unit.main_weapon else 0


class Sketch:
    def __init__(self, brief: Brief, dice: Random) -> None:
        self.brief, self.dice = brief, dice
        self.staff = Staff(brief, dice)
        self.patterns = usable_patterns(brief)
        self.size = brief.bounds("battalia", "units", *brief.army.doctrine.size)
        self._caps = [
            limit
            for limit in brief.binding
            if limit.side == "max"
            and limit.count != EVERYTHING
            and limit.persona in (None, *self.staff.personae)
        ]
        self._caps_on: dict[Unit, list[Limit]] = {}
        self.drafts = [
            self._kept_draft(each) for each in (brief.kept.battalias if brief.kept else ())
        ]
        self._draw()

    @property
    def unspent(self) -> int:
        return (
            self.brief.points
            - self.staff.general.points
            - sum(draft.points for draft in self.drafts)
        )

    def _kept_draft(self, kept: MusteredBattalia) -> Draft:
        units: Counter[Unit] = Counter()
        for each in kept.units:
            units[each.chosen] += 0 if each.included else each.number
        ids = {unit.id for unit in units}
        arms = (
            self.brief.army.default_commander(kept.troops).arms
            if units
            else kept.leader.commander.arms
        )
        horse = sum(number if unit.arm == "horse" else -number for unit, number in units.items())
        arm = arms[0] if len(arms) == 1 else "horse" if horse > 0 else "foot"
        alike = [each for each in self.patterns if each.arm == arm]
        pattern = max(
            alike,
            key=lambda each: (sum(unit.id in ids for unit in each.core), each.weight),
            default=None,
        )
        return Draft(arm, pattern, kept.leader.commander, kept, +units)

    def _add(self, draft: Draft, unit: Unit) -> bool:
        """Add it, unless that would break a maximum."""
        check_time()
        needs = {unit.needs, *(option.needs for option in unit.taken)} - {
            None,
            *self.staff.personae,
        }
        if needs or draft.units.total() >= self.size[1]:
            return False
        if unit not in self._caps_on:
            self._caps_on[unit] = [limit for limit in self._caps if limit.count.selects(unit)]
        draft.units[unit] += 1
        for limit in self._caps_on[unit]:
            scope = [draft] if limit.scope == "battalia" else self.drafts
            holdings: list[Holding] = [list(each.units.items()) for each in scope]
            if limit.breach(holdings, self.brief.points):
                draft.units -= Counter([unit])
                return False
        return True

    def _enlist(self, draft: Draft, unit: Unit) -> bool:
        if unit not in draft.outfits:
            choices = [each for each in loadouts(unit, 1)[1:] if not weakens(each.taken[0])]
            choices = [each for each in choices if not avoided(self.brief, each)]
            asked = [
                each
                for each in choices
                if self.brief.demanded(each) and not self.brief.demanded(unit)
            ]
            fancy = choices and self.dice.random() < 0.45 and self.brief.points >= 400
            draft.outfits[unit] = (
                asked[0] if asked else self.dice.choice(choices) if fancy else unit
            )
        outfit = draft.outfits[unit]
        # Halberds and the like go to one unit beside the pikes, not to all of them.
        if outfit.type is not unit.type and (draft.units[outfit] or not draft.units[unit]):
            outfit = unit
        return self._add(draft, outfit) or self._add(draft, unit)

    def _enlist_core(self, draft: Draft, pattern: Pattern) -> bool:
        """One more regiment: of foot, all of it or none; of horse, whichever of its units there is room for."""
        before = draft.units.copy()
        core = [unit for unit, number in pattern.core.items() for _ in range(number)]
        if draft.arm == "horse":
            core.sort(
                key=lambda unit: (
                    sum(n for each, n in before.items() if each.id == unit.id) / pattern.core[unit]
                )
            )
            return any(self._enlist(draft, unit) for unit in core)
        if all(self._enlist(draft, unit) for unit in core):
            return True
        draft.units = before
        return False

    def _short_of(self, units: Iterable[Unit]) -> list[Unit]:
        """Those of these units that something asked for and not yet drafted could be."""
        holdings: list[Holding] = [list(each.units.items()) for each in self.drafts]
        unmet = [limit for limit in self.brief.demands if limit.breach(holdings, self.brief.points)]
        return [
            unit
            for unit in units
            if any(each.count.selects(way) for each in unmet for way in loadouts(unit, 1))
        ]

    def _weight(self, pattern: Pattern) -> float:
        wanted = 1000 if self._short_of((*pattern.core, *pattern.extras)) else 1
        shoots = (
            1 + max(map(_firepower, pattern.core)) / 3 if self.brief.style == "firepower" else 1
        )
        return (
            wanted
            * shoots
            * pattern.weight
            / (1 + sum(each.pattern is pattern for each in self.drafts) / 3)
        )

    def _open(self, arm: str, most_points: float) -> Draft | None:
        """A new battalia at its smallest, of a pattern that there is room for."""
        patterns = [each for each in self.patterns if each.arm == arm]
        patterns.sort(key=lambda each: self.dice.expovariate(self._weight(each)))
        draft = Draft(arm, None, self.staff.leader_for(arm, [each.leader for each in self.drafts]))
        self.drafts.append(draft)
        cheapest: tuple[int, Pattern, Counter[Unit]] | None = None
        for pattern in patterns:
            draft.units = Counter()
            while draft.units.total() < self.size[0] and self._enlist_core(draft, pattern):
                pass
            for extra in pattern.extras if draft.units else ():
                while draft.units.total() < self.size[0] and self._enlist(draft, extra):
                    pass
            true_to_name = any(unit.id == next(iter(pattern.core)).id for unit in draft.units)
            if (
                true_to_name
                and draft.units.total() >= self.size[0]
                and (cheapest is None or draft.points < cheapest[0])
            ):
                cheapest = (draft.points, pattern, draft.units)
                if draft.points <= most_points:
                    break
        if cheapest is None:
            self.drafts.pop()
            return None
        _, draft.pattern, draft.units = cheapest
        if draft.leader is self.brief.army.own(arm):
            draft.leader = self.brief.army.specialist(list(draft.units.items())) or draft.leader
        return draft

    def guns(self) -> list[Unit]:
        ordnance = (unit for unit in self.brief.army.units if unit.arm == "ordnance")
        return [
            unit for unit in ordnance if not (avoided(self.brief, unit) or self.brief.banned(unit))
        ]

    def _grow(self, draft: Draft, budget: float, guns: int) -> None:
        pattern, dice = draft.pattern, self.dice
        if not pattern:
            return
        shooting = self.brief.style == "firepower"
        wanted = self._short_of(pattern.extras)
        for extra in dice.sample(pattern.extras, len(pattern.extras)):
            chance = 0.85 if shooting and _firepower(extra) > 6 else 0.4
            room = draft.points + extra.points <= budget and draft.units.total() < max(
                self.size[1] - 6, self.size[0] + 2
            )
            if extra in wanted or (room and dice.random() < chance):
                self._enlist(draft, extra)
        for _ in range(
            guns - sum(number for unit, number in draft.units.items() if unit.arm == "ordnance")
        ):
            # Lighter guns come first in a list, and were the commoner.
            by_chance = sorted(
                enumerate(self.guns(), 1), key=lambda each: dice.expovariate(1 / each[0])
            )
            any(
                draft.points + gun.points <= budget and self._add(draft, gun)
                for _, gun in by_chance
            )
        step = sum(unit.points * number for unit, number in pattern.core.items())
        step //= sum(pattern.core.values()) if draft.arm == "horse" else 1
        most = self.size[1] - 3 * (
            draft.arm == "horse"
            and self.size[1] == self.brief.army.doctrine.size[1] > self.size[0] + 4
        )
        while (
            draft.points + step / 2 <= budget
            and draft.units.total() < most
            and self._enlist_core(draft, pattern)
        ):
            pass

    def _usual_points(self, arm: str) -> float:
        """What a battalia of this arm costs at the size that suits the game."""
        prices = [
            unit.points for each in self.patterns if each.arm == arm for unit in each.core
        ] or [1]
        size = (
            min(3.6 + self.brief.points / 800, 7)
            if arm == "horse"
            else min(5 + self.brief.points / 350, 10)
        )
        size = min(max(size * self.dice.uniform(0.8, 1.1), self.size[0]), self.size[1])
        return self.brief.army.own(arm).points + size * sum(prices) / len(prices)

    def _raise(
        self,
        arm: str,
        budget: float,
        ceiling: float,
        number: int,
        guns: int = 0,
        again: bool = False,
    ) -> None:
        """Spend about the budget, and no more than the ceiling, on the kept battalias of this arm and new ones."""
        waiting = [each for each in self.drafts if each.arm == arm and each.kept and not again]
        for left in range(max(number, len(waiting)), 0, -1):
            before = self.unspent
            share = (budget + sum(each.points for each in waiting)) / left
            share *= self.dice.uniform(0.88, 1.12) if left > 1 else 1
            draft = waiting.pop(0) if waiting else self._open(arm, min(share * 1.3, ceiling))
            if draft is None:
                return
            self._grow(
                draft,
                min(share, draft.points + ceiling - (before - self.unspent)),
                ceil(guns / left),
            )
            guns -= sum(number for unit, number in draft.units.items() if unit.arm == "ordnance")
            budget, ceiling = budget - (before - self.unspent), ceiling - (before - self.unspent)
        # A capped pattern leaves its share unspent, which may pay for one more battalia.
        room = len(self.drafts) + 1 < self.brief.bounds("army", "battalias", 1, 1000)[1]
        if number and room and min(budget, ceiling) > 0.55 * self._usual_points(arm) and not again:
            self._raise(arm, budget, ceiling, 1, again=True)

    def _attach_horse(self, number: int) -> None:
        troops = [unit for each in self.patterns if each.arm == "horse" for unit in each.core]
        for _ in range(number if self.drafts else 0):
            draft = max(self.drafts, key=lambda each: each.units.total())
            horse = sum(count for unit, count in draft.units.items() if unit.arm == "horse")
            if 4 * (horse + 1) <= draft.units.total() + 1:
                by_chance = self.dice.sample(troops, len(troops))
                any(
                    self._add(draft, unit)
                    for unit in sorted(by_chance, key=lambda each: each.points > self.unspent)
                )

    def _draw(self) -> None:
        brief, dice, doctrine = self.brief, self.dice, self.brief.army.doctrine
        kept = {arm: [each for each in self.drafts if each.arm == arm] for arm in ("horse", "foot")}
        whole = brief.points - self.staff.general.points
        share = (
            min(max(doctrine.horse + _HORSE_BY_STYLE[brief.style] + dice.uniform(-6, 6), 8), 88)
            / 100
        )
        usual = {arm: self._usual_points(arm) for arm in kept}
        horse, foot = (
            max(1, round(whole * part / usual[arm]))
            for arm, part in (("horse", share), ("foot", 1 - share))
        )
        fewest, most = brief.bounds("army", "battalias", 1, 1000)
        total = min(max(horse + foot, fewest), most)
        if total < horse + foot:
            # Few battalias must be large ones.
            needed = ceil(1.05 * doctrine.size[1] * (horse + foot) / total)
            self.size = brief.bounds(
                "battalia", "units", doctrine.size[0], max(doctrine.size[1], needed)
            )
        horse = min(
            max(round(total * horse / (horse + foot)), 1),
            total - max(len(kept["foot"]), total > 1 or share < 0.5),
        )
        foot_prices = [
            unit.points for each in self.patterns if each.arm == "foot" for unit in each.core
        ]
        for_foot = (
            0
            if kept["foot"]
            else brief.army.own("foot").points + self.size[0] * min(foot_prices, default=0)
        )
        ceiling = self.unspent - for_foot
        wish = (whole if total == 1 else whole * share) - sum(each.points for each in kept["horse"])
        horse_prices = [
            unit.points for each in self.patterns if each.arm == "horse" for unit in each.core
        ]
        smallest = brief.army.own("horse").points + self.size[0] * min(horse_prices, default=0)
        # Too little horse for a battalia of its own rides with the foot.
        slight = share < 0.3 and wish < 0.7 * smallest and brief.points < SMALL_GAME
        attached = (
            slight and bool(horse_prices and foot_prices) and not kept["horse"] and fewest == 1
        )
        escort = max(1, round(wish / min(horse_prices))) if attached else 0
        if not attached:
            self._raise("horse", min(wish, ceiling), ceiling, horse)

        raised = sum(each.arm == "horse" for each in self.drafts)
        foot = max(
            1,
            round(
                (self.unspent + sum(each.points for each in kept["foot"])) / usual["foot"] + 0.15
            ),
        )
        foot = min(max(foot, fewest - raised), most - raised)
        gun_points = (
            brief.points * doctrine.ordnance / 100 * (2.2 if brief.style == "firepower" else 1)
        )
        gun_price = (
            sum(gun.points for gun in self.guns()) / len(self.guns())
            if self.guns()
            else brief.points
        )
        budget = self.unspent - escort * min(horse_prices, default=0)
        self._raise(
            "foot", budget, budget, foot, round(gun_points * dice.uniform(0.5, 1.3) / gun_price)
        )
        self._attach_horse(escort)

        # Caps or a collection may have cut an arm short; the other then takes up the rest.
        for arm in ("foot", "horse"):
            more = min(int(self.unspent / usual[arm] + 0.6), most - len(self.drafts))
            if more > 0:
                self._raise(arm, self.unspent, self.unspent, more, again=True)
