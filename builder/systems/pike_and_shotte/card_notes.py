"""What a Pike & Shotte card carries besides the profile and rules."""

from dataclasses import replace

from ...model.arms import Arm
from ...model.commanders import Ability, Commander
from ...model.names import counted
from ...model.reference import needing
from ...model.rules import Rule
from ...model.units import Unit
from ...odds.common.questions import Combatant
from .. import Track
from .blows import Fighter, Footing, blows
from .play import PLAY
from .regiments import forms_own_hedgehog
from .shooting import Shot, volley
from .tables import close_range, figure
from .troops import Place, Troops
from .untested import most_stamina


def tracks(unit: Unit) -> tuple[Track, ...]:
    stamina = most_stamina(unit)
    casualties = Track("Casualties", stamina, "Shaken", is_rolled=bool(PLAY.stamina_by_roll(unit)))
    return casualties, Track("Disorder", 1, is_round=True)


def boxes_lost(unit: Unit, casualties: int) -> int:
    return casualties


def summary_for(unit: Unit, rule: Rule) -> str:
    if "shelters" not in rule.effect or not forms_own_hedgehog(unit):
        return rule.summary
    dice = counted(figure("shooting", "confined"), "die", "dice")
    against_horse = figure("result", "hedgehog")
    own_hedgehog = (
        "Forms one alone: by an order or, if charged and not disordered, by a command test in "
        "place of closing fire."
    )
    if rule.is_own:
        return f"{rule.summary} {own_hedgehog}"
    return (
        f"{own_hedgehog} It then shoots {dice}, with no moving, flanks, supports or retiring; "
        f'+{against_horse} to the result against horse. Two foot units within 6" may join it.'
    )


def _plain_enemy(combatant: Combatant) -> Troops:
    """Formed foot in the open, which is neither easier nor harder to hit."""
    on_foot = combatant._replace(unit=replace(combatant.unit, arm=Arm.FOOT))
    return Troops(on_foot, place=Place(formed=True))


def _shooting(troops: Troops, enemy: Troops, reach: int) -> str:
    # The score changes only at these distances. Of those that share one, the furthest is kept.
    furthest = {}
    for distance in sorted({min(close_range(troops.unit), reach), reach / 2, reach}):
        attack = volley(Shot(troops, distance), False, enemy, enemy.condition())
        furthest[attack.throw.to_hit] = distance
    *nearer_scores, last_score = furthest
    if not nearer_scores:
        return f"Shooting {needing(last_score)}."
    bands = ", ".join(f'{needing(score)} to {furthest[score]:g}"' for score in nearer_scores)
    return f"Shooting {bands}, {needing(last_score)} beyond."


def _score_in_a_fight(troops: Troops, footing: Footing, enemy: Troops) -> int:
    fighter = Fighter(troops, troops.condition(), footing)
    return blows(fighter, Fighter(enemy, enemy.condition(), Footing())).throw.to_hit


def _fighting(troops: Troops, enemy: Troops) -> str:
    footings = {"charging": Footing(charging=True), "winning": Footing(winning=True)}
    if troops.is_gun or troops.has("never_charges"):
        del footings["charging"]
    usual_score = _score_in_a_fight(troops, Footing(), enemy)
    occasions_by_score: dict[int, list[str]] = {}
    for occasion, footing in footings.items():
        score = _score_in_a_fight(troops, footing, enemy)
        if score != usual_score:
            occasions_by_score.setdefault(score, []).append(occasion)
    parts = [needing(usual_score)]
    for score, occasions in occasions_by_score.items():
        parts.append(needing(score) + " " + " or ".join(occasions))
    return "Fighting " + "; ".join(parts) + "."


def reminders(combatant: Combatant) -> list[Ability]:
    troops = Troops(combatant)
    enemy = _plain_enemy(combatant)
    weapon = combatant.unit.main_weapon
    sentences = []
    if weapon and troops.profile.shooting:
        sentences.append(_shooting(troops, enemy, weapon.range))
    if troops.profile.hand_to_hand:
        sentences.append(_fighting(troops, enemy))
    return [Ability("To hit", " ".join(sentences))] if sentences else []


def command_reminders(commander: Commander) -> list[Ability]:
    for_one = figure("orders", "one-move")
    for_two = figure("orders", "two-moves")
    for_three = figure("orders", "three-moves")
    blunder = figure("orders", "blunder")
    orders = (
        f"Roll 2D6. {for_one}–{for_two - 1} under his rating: one move. {for_two} under: two. "
        f"{for_three} or more under: three. A roll of {blunder} is a blunder."
    )
    return [Ability("Orders", orders)]
