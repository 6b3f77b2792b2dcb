"""From the declaration of a charge to the first blows."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ...model.names import Index
from ...odds.questions import Combatant, ImpossibleError
from ...odds.terms import Term
from .attacks import HEROIC, STEADY_NERVE, TERROR
from .blows import Footing
from .fight import DREW, LOST, WON, Outcome, State
from .luck import Luck
from .pistols import after_pistols
from .responses import check_charge, response_of
from .shooting import Shot, struck, volley
from .trials import HOLDS, break_test, nerves, starting_conditions
from .troops import Condition, Troops, facts_about

EVADES = "evades"


class Contact(NamedTuple):
    """The charge has gone home on these defenders, at this cost to each side."""

    defender: Troops
    state: State
    lost_closing: tuple[int, int]


def _hedgehog(defender: Combatant, facts: Mapping[str, Any]) -> Troops:
    """The pike block, which takes the hits, with the dice of those that shelter in it."""
    comrades = Index((*defender.comrades, *defender.army.units))
    units = [
        defender.unit,
        *(comrades.find(name, "a unit of the defender's list") for name in facts.get("partner", ())),
    ]

    def shelters(unit: Any) -> bool:
        return any("shelters" in rule.effect for rule in unit.rules)

    if not any(map(shelters, units)):
        units += [each for each in defender.comrades if shelters(each)][:1]
    elif len(units) == 1:
        units += [each for each in defender.comrades if each.arm == "foot" and each.profile["shooting"]][:1]
    pikes = [each for each in units if shelters(each)]
    # Dragoons shelter on foot.
    all_foot = all(each.arm == "foot" or "dragoons" in each.type.traits for each in units)
    if len(pikes) != 1 or not 2 <= len(units) <= 3 or not all_foot:
        raise ImpossibleError("A hedgehog is one pike block and one or two other foot units. Name them with --partner.")
    own = facts_about("defender", facts)
    own = (
        own
        if pikes[0] is defender.unit
        else {key: own[key] for key in ("commander", "near", "disordered") if key in own}
    )
    block = defender._replace(unit=pikes[0], name=f"Hedgehog of {pikes[0].label}")
    # The pikes stay put and keep their cover; a unit that runs to them leaves its own.
    cover = pikes[0] is defender.unit and facts.get("cover")
    troops = Troops(block, {**own, "supports": 0}, {"hedgehog": True, "cover": cover})
    troops.extra_dice += [Term(each.label, each.profile["hand_to_hand"]) for each in units if each is not pikes[0]]
    return troops


class Charge:
    def __init__(self, attacking: Combatant, defending: Combatant, facts: Mapping[str, Any]) -> None:
        self.attacker = attacker = Troops(attacking, facts_about("attacker", facts))
        self.defender = defender = Troops(defending, facts_about("defender", facts), facts)
        self.flanked = bool(facts.get("flank") or facts.get("rear"))
        self.ongoing: str | None = facts.get("ongoing")
        self.rating: int = facts.get("rating", defending.commander.rating or 8)
        self._check_ground()
        defender.exposed = self.ongoing == "attacker"
        if self.ongoing and "response" in facts:
            raise ImpossibleError("There is no response in a later round. Leave out --response or --ongoing.")
        if not self.ongoing:
            check_charge(attacker, defender, bool(facts.get("form-up")))
        self.response = "" if self.ongoing else response_of(attacker, defender, self.flanked, facts.get("response"))
        self.flanked &= self.response != "turn"
        defender.cover &= self.response != "countercharge"
        defender.bayonets |= self.response == "stand" and defender.has("bayonet_dice")
        self.hedgehog = _hedgehog(defending, facts) if self.response == "hedgehog" else None
        pistols = [each.has("pistol_volley") and bool(each.unit.profile["shooting"]) for each in (attacker, defender)]
        self.firing = (
            pistols[0] and not self.ongoing,
            pistols[1] and not (self.ongoing or self.flanked or defender.column),
        )
        # Horse that fires just before contact gives no closing fire besides.
        self.closes = self.response in ("fire", "fire-and-evade") and not self.firing[1]
        self.discards = bool(facts.get("to-finish"))
        self.closing = Shot(defender, 0, confined=defender.building, closing=True)

    @property
    def passes_on(self) -> int:
        """The highest roll that passes the defender's command test. Militia fail on the rating itself."""
        return self.rating - self.defender.has("tied_order_fails")

    def _check_ground(self) -> None:
        attacker, defender = self.attacker, self.defender
        if defender.building and (defender.arm == "horse" or defender.has("pikes")):
            raise ImpossibleError("Horse and pikes cannot hold a building.")
        if defender.building and attacker.arm == "horse":
            hint = " Add --attacker-dismounted." if attacker.dragoons else ""
            raise ImpossibleError(f"{attacker.name} cannot assault a building: only troops on foot can.{hint}")
        if self.flanked and (defender.skirmishing or defender.building):
            raise ImpossibleError("Skirmishers and units in buildings have no flank or rear.")
        for troops in (attacker, defender):
            if troops.supports and (troops.skirmishing or troops.building or troops.arm == "ordnance"):
                raise ImpossibleError(
                    f"{troops.name} cannot be supported: guns, skirmishers and units in buildings never are."
                )

    def footings(
        self, defender: Troops, theirs: Condition, nerve: tuple[str, str] = (STEADY_NERVE, STEADY_NERVE)
    ) -> tuple[Footing, Footing]:
        attacker, met = self.attacker, self.response == "countercharge"
        braced = attacker.arm == "horse" and defender.has("stops_horse") and not (theirs.disordered or self.ongoing)
        charging = not (self.ongoing or braced or (met and attacker.arm == "foot"))
        flanked = self.flanked and not defender.hedgehog
        return (
            Footing(charging, self.ongoing == "attacker", nerve=nerve[0]),
            Footing(met, self.ongoing == "defender", flanked, defender.column, braced, nerve[1]),
        )

    def on_contact(self, ours: Condition) -> Condition:
        """Foot that horse countercharges is thrown into disorder."""
        return (
            ours._replace(disordered=True) if self.response == "countercharge" and self.attacker.arm == "foot" else ours
        )

    def _answers(self, luck: Luck) -> Iterator[tuple[Troops, str, float]]:
        """Who meets the charge, and how, once any command test is taken."""
        if self.hedgehog and self.hedgehog.unit is self.defender.unit:
            yield self.hedgehog, "stand", 1.0
        elif self.response in ("hedgehog", "fire-and-evade"):
            why = f"Command test for {self.defender.name}, rating {self.rating}"
            for verdict, chance in luck.roll(why, 2, lambda score: "passed" if score <= self.passes_on else "failed"):
                yield (
                    (self.hedgehog or self.defender, self.response, chance)
                    if verdict == "passed"
                    else (self.defender, "stand", chance)
                )
        else:
            yield self.defender, self.response, 1.0

    def _closing_fire(
        self, luck: Luck, ours: Condition, theirs: Condition, nerve: str
    ) -> Iterator[tuple[Condition, int, str, float]]:
        """The attacker's condition, casualties and fate."""
        attacker = self.attacker
        dice = volley(self.closing, theirs.unsteady, attacker, ours, nerve)
        for after, hurt, chance in struck(luck, self.closing, dice, attacker, ours):
            lost = after.casualties - ours.casualties
            if after.shaken or (hurt and attacker.has("tests_when_hurt")):
                by_artillery = hurt and self.defender.arm == "ordnance"
                for (tested, fate), fate_chance in break_test(luck, attacker, after, True, by_artillery):
                    yield tested, lost, fate, chance * fate_chance
            else:
                yield after, lost, HOLDS, chance

    def _closing_in(
        self, luck: Luck, defender: Troops, response: str, ours: Condition, theirs: Condition
    ) -> Iterator[tuple[Contact | Outcome, float]]:
        fires = self.closes and response != "stand"
        for their_nerve, nerve_chance in nerves(luck, defender):
            rattled = theirs._replace(disordered=True) if their_nerve == TERROR else theirs
            volleys = self._closing_fire(luck, ours, rattled, their_nerve) if fires else [(ours, 0, HOLDS, 1.0)]
            for after, lost, fate, chance in volleys:
                if fate != HOLDS or response == "fire-and-evade":
                    fates = (fate, EVADES if response == "fire-and-evade" else HOLDS)
                    suffered = after.casualties - ours.casualties if self.discards else lost
                    yield Outcome(DREW if fate == HOLDS else LOST, fates, (suffered, 0)), nerve_chance * chance
                    continue
                # A hero's one extra die goes into the volley, if there is one.
                left = STEADY_NERVE if fires and their_nerve == HEROIC else their_nerve
                for nerve, our_chance in nerves(luck, self.attacker):
                    arriving = self.on_contact(after._replace(disordered=True) if nerve == TERROR else after)
                    state = State((arriving, rattled), self.footings(defender, rattled, (nerve, left)))
                    for met, pistol_chance in after_pistols(luck, (self.attacker, defender), self.firing, state):
                        shot = [
                            now.casualties - was.casualties
                            for now, was in zip(met.conditions, state.conditions, strict=True)
                        ]
                        yield (
                            Contact(defender, met, (lost + shot[0], shot[1])),
                            nerve_chance * chance * our_chance * pistol_chance,
                        )

    def openings(self, luck: Luck) -> Iterator[tuple[Contact | Outcome, float]]:
        """Each way in which the charge goes home, or ends before a blow is struck."""
        for ours, our_chance in starting_conditions(luck, self.attacker):
            for defender, response, answer_chance in self._answers(luck):
                for theirs, their_chance in starting_conditions(luck, defender):
                    terrified = self.attacker.has("terrifies") and self.footings(defender, theirs)[0].charging
                    tests = (
                        break_test(luck, defender, theirs, in_combat=True) if terrified else [((theirs, HOLDS), 1.0)]
                    )
                    for (tested, fate), test_chance in tests:
                        so_far = our_chance * answer_chance * their_chance * test_chance
                        if fate != HOLDS:
                            yield Outcome(WON, (HOLDS, fate), (0, 0)), so_far
                            continue
                        for opening, chance in self._closing_in(luck, defender, response, ours, tested):
                            yield opening, so_far * chance
