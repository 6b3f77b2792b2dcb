"""From the declaration of a charge to the first blows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from ...model.problems import Problem
from ...odds.common.questions import Combatant, ImpossibleError
from .attacks import HEROIC, STEADY_NERVE, TERROR
from .blows import Footing
from .break_tests import HOLDS, break_test, nerves, starting_conditions
from .commanders import USUAL_RATING
from .fight import DREW, LOST, WON, Outcome, State
from .hedgehog import hedgehog_of, shelters
from .luck import Luck
from .pistols import after_pistols
from .responses import check_charge, response_of, response_of_hedgehog, why_no_fire
from .shooting import Shot, struck, volley
from .troops import Condition, Troops, facts_about

EVADES = "evades"


class Contact(NamedTuple):
    """The charge has gone home on these defenders, at this cost to each side."""

    defender: Troops
    state: State
    lost_closing: tuple[int, int]


def _in_formed_hedgehog(defending: Combatant, facts: Mapping[str, Any]) -> bool:
    """Only the units that run to the pikes form one as a response, so pikes that answer so are in one already."""
    asked = facts.get("response") == "hedgehog"
    return bool(
        facts.get("hedgehog") or (asked and (facts.get("ongoing") or shelters(defending.unit)))
    )


class Charge:
    def __init__(
        self, attacking: Combatant, defending: Combatant, facts: Mapping[str, Any]
    ) -> None:
        self.attacker = Troops(attacking, facts_about("attacker", facts))
        self.ongoing: str | None = facts.get("ongoing")
        self.rating: int = facts.get("rating", defending.commander.rating or USUAL_RATING)
        self.discards = bool(facts.get("to-finish"))
        self.defender, shooters = self._defenders(defending, facts)
        defender = self.defender
        self.flanked = bool(facts.get("flank") or facts.get("rear")) and not defender.hedgehog
        self._check_ground()
        defender.exposed = self.ongoing == "attacker"
        self.response = self._response(facts, can_fire=bool(shooters))
        self.flanked &= self.response != "turn"
        defender.cover &= self.response != "countercharge"
        defender.bayonets |= self.response == "stand" and defender.has("bayonet_dice")
        # The hedgehog that the defender runs to.
        self.refuge = (
            hedgehog_of(defending, facts, formed=False).pikes
            if self.response == "hedgehog"
            else None
        )
        self.firing = self._pistols()
        # Horse that fires just before contact gives no closing fire besides.
        closes = self.response in ("fire", "fire-and-evade") and not self.firing[1]
        confined = defender.building or defender.hedgehog
        self.closing = (
            [Shot(shooter, 0, confined=confined, closing=True) for shooter in shooters]
            if closes
            else []
        )

    @staticmethod
    def _defenders(defending: Combatant, facts: Mapping[str, Any]) -> tuple[Troops, list[Troops]]:
        """Who takes the blows, and who would give any closing fire."""
        if not _in_formed_hedgehog(defending, facts):
            defender = Troops(defending, facts_about("defender", facts), facts)
            return defender, [defender]
        if facts.get("column") or facts.get("building"):
            raise ImpossibleError(
                Problem("UNCODED", "A hedgehog is neither in column nor in a building. Keep one.")
            )
        pikes, sheltered = hedgehog_of(defending, facts, formed=True)
        return pikes, [
            troops for troops in (pikes, *sheltered) if not why_no_fire(troops, flanked=False)
        ]

    def _response(self, facts: Mapping[str, Any], can_fire: bool) -> str:
        asked = facts.get("response")
        if self.ongoing:
            if asked not in (None, "hedgehog"):
                raise ImpossibleError(
                    Problem(
                        "UNCODED",
                        "There is no response in a later round. Leave out --response or --ongoing.",
                    )
                )
            return ""
        check_charge(self.attacker, self.defender, bool(facts.get("form-up")))
        if self.defender.hedgehog:
            return response_of_hedgehog(asked, can_fire)
        return response_of(self.attacker, self.defender, self.flanked, asked)

    def _pistols(self) -> tuple[bool, bool]:
        """Whether each side fires just before contact."""
        if self.ongoing:
            return False, False
        ours, theirs = (
            troops.has("pistol_volley") and bool(troops.unit.profile["shooting"])
            for troops in (self.attacker, self.defender)
        )
        return ours, theirs and not (self.flanked or self.defender.column)

    @property
    def passes_on(self) -> int:
        """The highest roll that passes the defender's command test. Militia fail on the rating itself."""
        return self.rating - self.defender.has("tied_order_fails")

    def _check_ground(self) -> None:
        attacker, defender = self.attacker, self.defender
        if defender.building and (defender.arm == "horse" or defender.has("pikes")):
            raise ImpossibleError(Problem("UNCODED", "Horse and pikes cannot hold a building."))
        if defender.building and attacker.arm == "horse":
            hint = " Add --attacker-dismounted." if attacker.dragoons else ""
            raise ImpossibleError(
                Problem(
                    "UNCODED",
                    f"{attacker.name} cannot assault a building: only troops on foot can.{hint}",
                )
            )
        if self.flanked and (defender.skirmishing or defender.building):
            raise ImpossibleError(
                Problem("UNCODED", "Skirmishers and units in buildings have no flank or rear.")
            )
        for troops in (attacker, defender):
            if troops.supports and (
                troops.skirmishing or troops.building or troops.arm == "ordnance"
            ):
                raise ImpossibleError(
                    Problem(
                        "UNCODED",
                        f"{troops.name} cannot be supported: guns, skirmishers and units in buildings never are.",
                    )
                )

    def footings(
        self,
        defender: Troops,
        theirs: Condition,
        nerve: tuple[str, str] = (STEADY_NERVE, STEADY_NERVE),
    ) -> tuple[Footing, Footing]:
        attacker, met = self.attacker, self.response == "countercharge"
        ready = not (theirs.disordered or defender.column or self.ongoing)
        braced = attacker.arm == "horse" and defender.has("stops_horse") and ready
        charging = not (self.ongoing or braced or (met and attacker.arm == "foot"))
        flanked = self.flanked and not defender.hedgehog
        return (
            Footing(charging, self.ongoing == "attacker", nerve=nerve[0]),
            Footing(met, self.ongoing == "defender", flanked, defender.column, braced, nerve[1]),
        )

    def on_contact(self, ours: Condition) -> Condition:
        """Foot that horse countercharges is thrown into disorder."""
        return (
            ours._replace(disordered=True)
            if self.response == "countercharge" and self.attacker.arm == "foot"
            else ours
        )

    def _answers(self, luck: Luck) -> Iterator[tuple[Troops, str, float]]:
        """Who meets the charge, and how, once any command test is taken."""
        if self.response in ("hedgehog", "fire-and-evade"):
            why = f"Command test for {self.defender.name}, rating {self.rating}"
            for verdict, chance in luck.roll(
                why, 2, lambda score: "passed" if score <= self.passes_on else "failed"
            ):
                yield (
                    (self.refuge or self.defender, self.response, chance)
                    if verdict == "passed"
                    else (self.defender, "stand", chance)
                )
        else:
            yield self.defender, self.response, 1.0

    def shooter_unsteady(self, shot: Shot, theirs: Condition) -> bool:
        """Disorder spreads through a hedgehog, but only its pikes take casualties."""
        return theirs.unsteady if shot.shooter is self.defender else theirs.disordered

    def _volleys(
        self, luck: Luck, ours: Condition, theirs: Condition, nerve: str
    ) -> dict[Condition, float]:
        """The attacker once each unit has fired in turn."""
        attacker, states = self.attacker, {ours: 1.0}
        for shot in self.closing:
            following: dict[Condition, float] = defaultdict(float)
            showings = (
                [(nerve, 1.0)] if shot.shooter is self.defender else nerves(luck, shot.shooter)
            )
            for (showing, showing_chance), (before, chance) in product(showings, states.items()):
                dice = volley(shot, self.shooter_unsteady(shot, theirs), attacker, before, showing)
                for after, _, volley_chance in struck(luck, shot, dice, attacker, before):
                    following[after] += showing_chance * chance * volley_chance
            states = following
        return states

    def _closing_fire(
        self, luck: Luck, ours: Condition, theirs: Condition, nerve: str
    ) -> Iterator[tuple[Condition, int, str, float]]:
        """The attacker's condition, casualties and fate."""
        attacker = self.attacker
        for after, chance in self._volleys(luck, ours, theirs, nerve).items():
            hurt = after.casualties > ours.casualties
            lost = after.casualties - ours.casualties
            if after.shaken or (hurt and attacker.has("tests_when_hurt")):
                by_artillery = hurt and self.defender.arm == "ordnance"
                for (tested, fate), fate_chance in break_test(
                    luck, attacker, after, True, by_artillery
                ):
                    yield tested, lost, fate, chance * fate_chance
            else:
                yield after, lost, HOLDS, chance

    def _closing_in(
        self, luck: Luck, defender: Troops, response: str, ours: Condition, theirs: Condition
    ) -> Iterator[tuple[Contact | Outcome, float]]:
        fires = bool(self.closing) and response != "stand"
        spent = fires and self.closing[0].shooter is defender
        for their_nerve, nerve_chance in nerves(luck, defender):
            rattled = theirs._replace(disordered=True) if their_nerve == TERROR else theirs
            volleys = (
                self._closing_fire(luck, ours, rattled, their_nerve)
                if fires
                else [(ours, 0, HOLDS, 1.0)]
            )
            for after, lost, fate, chance in volleys:
                if fate != HOLDS or response == "fire-and-evade":
                    fates = (fate, EVADES if response == "fire-and-evade" else HOLDS)
                    suffered = after.casualties - ours.casualties if self.discards else lost
                    yield (
                        Outcome(DREW if fate == HOLDS else LOST, fates, (suffered, 0)),
                        nerve_chance * chance,
                    )
                    continue
                # A hero's one extra die goes into the volley, if there is one.
                left = STEADY_NERVE if spent and their_nerve == HEROIC else their_nerve
                for nerve, our_chance in nerves(luck, self.attacker):
                    arriving = self.on_contact(
                        after._replace(disordered=True) if nerve == TERROR else after
                    )
                    state = State(
                        (arriving, rattled), self.footings(defender, rattled, (nerve, left))
                    )
                    for met, pistol_chance in after_pistols(
                        luck, (self.attacker, defender), self.firing, state
                    ):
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
                    terrified = (
                        self.attacker.has("terrifies")
                        and self.footings(defender, theirs)[0].charging
                    )
                    tests = (
                        break_test(luck, defender, theirs, in_combat=True)
                        if terrified
                        else [((theirs, HOLDS), 1.0)]
                    )
                    for (tested, fate), test_chance in tests:
                        so_far = our_chance * answer_chance * their_chance * test_chance
                        if fate != HOLDS:
                            yield Outcome(WON, (HOLDS, fate), (0, 0)), so_far
                            continue
                        for opening, chance in self._closing_in(
                            luck, defender, response, ours, tested
                        ):
                            yield opening, so_far * chance
