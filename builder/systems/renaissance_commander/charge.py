"""A charge, from the shots at contact to the end of one round."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ...model.names import counted
from ...model.problems import Problem, UserError
from ...odds.common.effort import spend
from ...odds.common.questions import ImpossibleError
from .combat import Side, blows, supported_from, supports
from .luck import Attack, Luck, suffered
from .shooting import volleys
from .tables import figure
from .troops import Troops, shelter

_STEPS_A_LOSS, _STEPS_A_VERDICT = 40, 4


class Outcome(NamedTuple):
    attacker_hits: int  # suffered
    defender_hits: int
    winner: str  # attacker, defender or draw
    retreat: int


def _side(role: str, troops: Troops, enemy: Troops, room: int, facts: Mapping[str, Any]) -> Side:
    touching, helpers = facts.get(f"{role}-touching", room), facts.get(f"{role}-supports", 0)
    if not touching:
        raise ImpossibleError(
            Problem("UNCODED", f"At least one stand of {troops.name} must touch the enemy.")
        )
    if helpers and not any(supported_from(troops, enemy)):
        raise ImpossibleError(
            Problem("UNCODED", f"{troops.name} cannot count supports against {enemy.name}.")
        )
    return Side(role, troops, touching, helpers)


class Charge:
    def __init__(self, attacker: Troops, defender: Troops, facts: Mapping[str, Any]) -> None:
        if facts.get("flank") and facts.get("rear"):
            raise UserError(
                Problem("UNCODED", "A charge strikes the flank or the rear. Choose one.")
            )
        if attacker.unit.arm == "ordnance":
            raise ImpossibleError(Problem("UNCODED", f"{attacker.name} cannot charge."))
        self.is_charge = "pursuit" not in facts
        if (
            self.is_charge
            and attacker.has("caracole")
            and defender.has_pikes
            and not defender.confused
        ):
            raise ImpossibleError(
                Problem(
                    "UNCODED",
                    f"{attacker.name} may charge pikes only if they are confused (--defender-disordered).",
                )
            )
        edge = "flank" if facts.get("flank") else "rear" if facts.get("rear") else "front"
        self.engaged, self.shelter = bool(facts.get("engaged")), shelter(defender, facts)
        # Stands that meet at a corner fight too.
        room = len(defender.ranks) + 1 if edge == "flank" else len(defender.front) + 2
        self.attacker = _side("attacker", attacker, defender, room, facts)._replace(
            charging=self.is_charge, pursued=facts.get("pursuit")
        )
        self.defender = _side(
            "defender", defender, attacker, len(attacker.front) + 2, facts
        )._replace(struck_in=edge, beset=self.engaged or edge != "front")
        self.shots = self._closing_shots(facts.get("response"))
        self.unplugged = bool(self.shots) and defender.has("plug") and not defender.has_pikes

    def _closing_shots(self, response: str | None) -> list[Attack]:
        defender = self.defender.troops
        shots = (
            volleys(defender, self.attacker.troops)
            if self.is_charge and not self.defender.beset
            else []
        )
        if response == "fire" and not shots:
            raise ImpossibleError(
                Problem("UNCODED", f"{defender.name} cannot shoot at this attack.")
            )
        keeps_plugs = defender.has("plug") and not (
            defender.has_pikes or defender.confused or self.shelter
        )
        fires = response == "fire" if response else not keeps_plugs
        return [each._replace(heading=f"Defender: {each.heading}") for each in shots] * fires

    def _protection(self, attacker: Troops, defender: Troops) -> int:
        level = max(self.shelter - any(each.does("grenades") for each in attacker.stands), 0)
        if level or self.engaged or not self.is_charge:
            return level
        edge, steady = self.defender.struck_in, not defender.confused
        pikes = (
            defender.has_pikes
            and attacker.is_cavalry
            and (edge == "front" or (edge == "flank" and steady))
        )
        return int(
            pikes
            or (defender.has("bayonets") and edge == "front" and steady and not self.unplugged)
        )

    def _contacts(self, luck: Luck) -> Iterator[tuple[Side, Side, float]]:
        """The two sides once the shooting is over."""
        target = self.defender.troops
        for hits, chance in suffered(luck, self.shots, self.attacker.troops.hits_left):
            attacker = self.attacker.after(hits)
            fires = self.is_charge and attacker.troops.has("fires_on_contact")
            # Pikes and bayonets defend from the moment of the charge; grenades lower works only in the combat.
            level = max(self.shelter, self._protection(attacker.troops, target))
            pistols = volleys(attacker.troops, target, level) if fires else []
            pistols = [shot._replace(heading=f"Attacker: {shot.heading}") for shot in pistols]
            for shot, shot_chance in suffered(luck, pistols, target.hits_left):
                six = luck.total_and_six("Confusion, on a 6", shot)[1]
                for confused, share in ((target.confused, 1 - six), (True, six)):
                    if share:
                        troops = replace(target.after(shot), confused=confused)
                        yield (
                            attacker,
                            self.defender._replace(troops=troops),
                            chance * shot_chance * share,
                        )

    def _results(
        self, luck: Luck, side: Side, before: Troops, enemy: Troops, attacks: list[Attack]
    ) -> list[tuple[int, int | None, float]]:
        """The hits that the side suffers in all, and the supports that it then has: None if it is destroyed."""
        results = []
        for hits, chance in suffered(luck, attacks, side.troops.hits_left):
            left = side.after(hits)
            backing = supports(left, enemy) if left.troops.hits_left else None
            results.append((left.troops.hits_taken - before.hits_taken, backing, chance))
        return results

    def _verdict(
        self, ours: int, our_backing: int | None, theirs: int, their_backing: int | None
    ) -> tuple[str, int]:
        if our_backing is None or their_backing is None:
            return (
                "draw"
                if our_backing == their_backing
                else "defender"
                if our_backing is None
                else "attacker",
                0,
            )
        margin = theirs + our_backing - ours - their_backing
        if not margin:
            return "draw", 0
        winner, loser = (
            (self.attacker, self.defender) if margin > 0 else (self.defender, self.attacker)
        )
        held = figure("result", "steadfast") * loser.troops.has("steadfast")
        return winner.role, max(abs(margin) * figure("result", "retreat") + held, 0)

    def outcomes(self, luck: Luck) -> dict[Outcome, float]:
        found: dict[Outcome, float] = defaultdict(float)
        first, second = self.attacker.troops, self.defender.troops
        for attacker, defender, chance in self._contacts(luck):
            meet = bool(attacker.troops.hits_left and defender.troops.hits_left)
            level = self._protection(attacker.troops, defender.troops)
            theirs = self._results(
                luck, defender, second, first, [blows(attacker, defender, level)] * meet
            )
            ours = self._results(
                luck, attacker, first, second, [blows(defender, attacker, 0)] * meet
            )
            spend(
                _STEPS_A_LOSS * (len(ours) + len(theirs))
                + _STEPS_A_VERDICT * len(ours) * len(theirs)
            )
            for our_hits, our_backing, our_chance in ours:
                for their_hits, their_backing, their_chance in theirs:
                    verdict = self._verdict(our_hits, our_backing, their_hits, their_backing)
                    found[Outcome(our_hits, their_hits, *verdict)] += (
                        chance * our_chance * their_chance
                    )
        return found

    def support_lines(self, attacker_hits: int = 0, defender_hits: int = 0) -> list[str]:
        sides = self.attacker.after(attacker_hits), self.defender.after(defender_hits)
        return [
            f"The {side.role} has {counted(supports(side, enemy.troops), 'support')}"
            + "; it is Steadfast" * side.troops.has("steadfast")
            for side, enemy in (sides, sides[::-1])
            if side.troops.hits_left
        ]
