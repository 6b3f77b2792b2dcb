"""Who may charge, and how the charged unit may answer."""

from ...model.names import listed
from ...odds.questions import ImpossibleError
from .shooting import traits
from .troops import Troops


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
        hint = "For a later round of a fight, add --ongoing." if attacker.condition().unsteady else ""
        hint = hint or ("Add --form-up to have it form a line first." if may_form else "")
        raise ImpossibleError(f"{attacker.name} cannot charge: {reason}. {hint}".strip())


def why_no_fire(defender: Troops, flanked: bool) -> str:
    if not defender.unit.profile["shooting"] or "firearm" not in traits(defender):
        return "only firearms and cannon give closing fire"
    if defender.has("no_closing_fire"):
        return f"it has {defender.terms('no_closing_fire')[0].name}"
    if flanked:
        return "it is not charged in front"
    if defender.bayonets:
        return "its bayonets are fixed"
    if defender.dragoons and defender.arm == "horse":
        return "dragoons shoot only on foot (add --defender-dismounted)"
    if defender.column or defender.skirmishing or (defender.unit.type.id == "warband" and not defender.hedgehog):
        return "skirmishers, warbands and columns give no closing fire"
    return ""


def _obstacles(attacker: Troops, defender: Troops, flanked: bool) -> dict[str, str]:
    """Why each response is impossible; nothing where it is possible. The most natural come first."""
    disordered = "it is disordered" if defender.condition().disordered else ""
    countercharge = (
        ("only horse countercharges" if defender.arm != "horse" else "")
        or ("it is not charged in front" if flanked else "")
        or _why_no_charge(defender, attacker)
        or ("skirmishers countercharge only skirmishers" if defender.skirmishing and not attacker.skirmishing else "")
        or ("it caracoles" if attacker.arm == "horse" and defender.has("no_countercharge_of_horse") else "")
    )
    block = defender.unit.type.id.endswith("block") and not defender.column
    obstacles = {
        "countercharge": countercharge,
        "fire": why_no_fire(defender, flanked),
        "turn": ("it is charged in front" if not flanked else "")
        or ("" if defender.arm == "horse" or block else "only horse and blocks can turn in time")
        or disordered,
        "stand": "",
        "hedgehog": ("only foot forms a hedgehog" if defender.arm != "foot" else "")
        or ("it is in a building" if defender.building else "")
        or ("it lacks the Hedgehog rule" if defender.has("pikes") and not defender.has("shelters") else ""),
        "fire-and-evade": ("" if defender.has("fires_and_evades") else "it lacks Fire & Evade")
        or disordered
        or (
            "dragoons shoot only on foot (add --defender-dismounted)"
            if defender.dragoons and defender.arm == "horse"
            else ""
        )
        or ("it is not charged in front" if flanked else "")
        or ("a column cannot shoot" if defender.column else "")
        or ("its bayonets are fixed" if defender.bayonets else "")
        or ("" if defender.unit.profile["shooting"] else "it has nothing to shoot"),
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
        raise ImpossibleError(f"This hedgehog cannot answer with {asked}. Choose {listed(possible, 'or')}.")
    return asked


def response_of(attacker: Troops, defender: Troops, flanked: bool, asked: str | None) -> str:
    obstacles = _obstacles(attacker, defender, flanked)
    possible = [name for name, reason in obstacles.items() if not reason]
    if asked and asked not in possible:
        raise ImpossibleError(
            f"{defender.name} cannot answer with {asked}: {obstacles[asked]}. Choose {listed(possible, 'or')}."
        )
    # Horse behind a hedge keeps its cover.
    natural = [name for name in possible if not (name == "countercharge" and defender.cover)]
    return asked or (natural or possible)[0]
