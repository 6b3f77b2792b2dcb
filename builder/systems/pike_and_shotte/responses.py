"""Who may charge, and how the charged unit may answer."""

from ...model.names import listed
from ...model.problems import Problem
from ...odds.common.questions import ImpossibleError
from .shooting import traits
from .troops import Troops

_BAYONETS = "its bayonets are fixed"
_DISORDERED = "it is disordered"
_MOUNTED = "dragoons shoot only on foot (add --defender-dismounted)"
_NOT_IN_FRONT = "it is not charged in front"


def _why_no_charge(troops: Troops, enemy: Troops) -> str:
    condition = troops.condition()
    if troops.arm == "ordnance":
        return "guns never charge"
    if troops.has("never_charges"):
        return f"its tactic is {troops.terms('never_charges')[0].name}"
    if condition.unsteady:
        return f"it is {'shaken' if condition.shaken else 'disordered'}"
    if troops.column:
        return "it is in column"
    fair_game = enemy.skirmishing or enemy.building or enemy.column or enemy.arm == "ordnance"
    if troops.skirmishing and not (fair_game or enemy.condition().unsteady):
        return "skirmishers keep clear of formed troops that are neither shaken nor disordered"
    return ""


def check_charge(attacker: Troops, defender: Troops, form_up: bool) -> None:
    may_form = attacker.skirmishing and not attacker.dragoons
    if form_up and may_form and _why_no_charge(attacker, defender):
        attacker.skirmishing = False
    if reason := _why_no_charge(attacker, defender):
        hint = (
            "For a later round of a fight, add --ongoing." if attacker.condition().unsteady else ""
        )
        hint = hint or ("Add --form-up to have it form a line first." if may_form else "")
        raise ImpossibleError(
            Problem("UNCODED", f"{attacker.name} cannot charge: {reason}. {hint}".strip())
        )


def why_no_fire(defender: Troops, flanked: bool) -> str:
    if not defender.unit.profile["shooting"] or "firearm" not in traits(defender):
        return "only firearms and cannon give closing fire"
    if defender.has("no_closing_fire"):
        return f"it has {defender.terms('no_closing_fire')[0].name}"
    if flanked:
        return _NOT_IN_FRONT
    if defender.bayonets:
        return _BAYONETS
    if defender.dragoons and defender.arm == "horse":
        return _MOUNTED
    if (
        defender.column
        or defender.skirmishing
        or (defender.unit.type.id == "warband" and not defender.hedgehog)
    ):
        return "skirmishers, warbands and columns give no closing fire"
    return ""


def _why_no_countercharge(attacker: Troops, defender: Troops, flanked: bool) -> str:
    if defender.arm != "horse":
        return "only horse countercharges"
    if flanked:
        return _NOT_IN_FRONT
    if reason := _why_no_charge(defender, attacker):
        return reason
    if defender.skirmishing and not attacker.skirmishing:
        return "skirmishers countercharge only skirmishers"
    if attacker.arm == "horse" and defender.has("no_countercharge_of_horse"):
        return "it caracoles"
    return ""


def _why_no_turn(defender: Troops, flanked: bool) -> str:
    if not flanked:
        return "it is charged in front"
    block = defender.unit.type.id.endswith("block") and not defender.column
    if not (defender.arm == "horse" or block):
        return "only horse and blocks can turn in time"
    return _DISORDERED if defender.condition().disordered else ""


def _why_no_hedgehog(defender: Troops) -> str:
    if defender.arm != "foot":
        return "only foot forms a hedgehog"
    if defender.building:
        return "it is in a building"
    if defender.has("pikes") and not defender.has("shelters"):
        return "it lacks the Hedgehog rule"
    return ""


def _why_no_evasion(defender: Troops, flanked: bool) -> str:
    if not defender.has("fires_and_evades"):
        return "it lacks Fire & Evade"
    if defender.condition().disordered:
        return _DISORDERED
    if defender.dragoons and defender.arm == "horse":
        return _MOUNTED
    if flanked:
        return _NOT_IN_FRONT
    if defender.column:
        return "a column cannot shoot"
    if defender.bayonets:
        return _BAYONETS
    return "" if defender.unit.profile["shooting"] else "it has nothing to shoot"


def _obstacles(attacker: Troops, defender: Troops, flanked: bool) -> dict[str, str]:
    """Why each response is impossible; nothing where it is possible. The most natural come first."""
    countercharge = _why_no_countercharge(attacker, defender, flanked)
    obstacles = {
        "countercharge": countercharge,
        "fire": why_no_fire(defender, flanked),
        "turn": _why_no_turn(defender, flanked),
        "stand": "",
        "hedgehog": _why_no_hedgehog(defender),
        "fire-and-evade": _why_no_evasion(defender, flanked),
    }
    if not countercharge and defender.has("must_countercharge"):
        rule = defender.terms("must_countercharge")[0].name
        return {
            name: reason if name == "countercharge" else f"being {rule}, it must countercharge"
            for name, reason in obstacles.items()
        }
    return obstacles


def response_of_hedgehog(asked: str | None, can_fire: bool) -> str:
    """One that is already formed only fires or stands."""
    possible = ["fire", "stand"] if can_fire else ["stand"]
    if asked in (None, "hedgehog"):
        return possible[0]
    if asked not in possible:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"This hedgehog cannot answer with {asked}. Choose {listed(possible, 'or')}.",
            )
        )
    return asked


def response_of(attacker: Troops, defender: Troops, flanked: bool, asked: str | None) -> str:
    obstacles = _obstacles(attacker, defender, flanked)
    possible = [name for name, reason in obstacles.items() if not reason]
    if asked and asked not in possible:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{defender.name} cannot answer with {asked}: {obstacles[asked]}. Choose {listed(possible, 'or')}.",
            )
        )
    # Horse behind a hedge keeps its cover.
    natural = [name for name in possible if not (name == "countercharge" and defender.cover)]
    return asked or (natural or possible)[0]
