"""What a Pike & Shotte card carries besides the profile and rules."""

from dataclasses import replace

from ...model.commanders import Ability, Commander
from ...model.reference import needing
from ...model.units import Unit
from ...odds.common.questions import Combatant
from .. import Track
from .blows import Footing, blows
from .shooting import Shot, volley
from .tables import close_range, figure
from .troops import Troops


def tracks(unit: Unit) -> tuple[Track, ...]:
    # An Untested unit may roll any stamina up to 4.
    stamina = max(unit.profile["stamina"], 4) if unit.has("untested") else unit.profile["stamina"]
    return Track("Casualties", stamina, "Shaken"), Track("Disorder", 1)


def _plain_enemy(who: Combatant) -> Troops:
    """Formed foot in the open, which is neither easier nor harder to hit."""
    return Troops(who._replace(unit=replace(who.unit, arm="foot")), {}, {"formed": True})


def _shooting(troops: Troops, enemy: Troops, reach: int) -> str:
    # The score changes only at these distances. Of those that share one, the furthest is kept.
    furthest = {}
    for distance in sorted({min(close_range(troops.unit), reach), reach / 2, reach}):
        score = volley(Shot(troops, distance), False, enemy, enemy.condition()).to_hit
        furthest[score] = distance
    *nearer, last = furthest
    if not nearer:
        return f"Shooting {needing(last)}."
    bands = ", ".join(f'{needing(score)} to {furthest[score]:g}"' for score in nearer)
    return f"Shooting {bands}, {needing(last)} beyond."


def _fighting(troops: Troops, enemy: Troops) -> str:
    def score(footing: Footing) -> int:
        return blows(troops, False, footing, enemy, enemy.condition(), Footing()).to_hit

    footings = {"charging": Footing(charging=True), "winning": Footing(winning=True)}
    if troops.arm == "ordnance" or troops.has("never_charges"):
        del footings["charging"]
    usual = score(Footing())
    occasions: dict[int, list[str]] = {}
    for occasion, footing in footings.items():
        if (changed := score(footing)) != usual:
            occasions.setdefault(changed, []).append(occasion)
    others = (f"{needing(changed)} {' or '.join(words)}" for changed, words in occasions.items())
    return f"Fighting {'; '.join((needing(usual), *others))}."


def reminders(who: Combatant) -> list[Ability]:
    troops, enemy, unit = Troops(who, {}), _plain_enemy(who), who.unit
    sentences = []
    if unit.main_weapon and unit.profile["shooting"]:
        sentences.append(_shooting(troops, enemy, unit.main_weapon.range))
    if unit.profile["hand_to_hand"]:
        sentences.append(_fighting(troops, enemy))
    return [Ability("To hit", " ".join(sentences))] if sentences else []


def command_reminders(commander: Commander) -> list[Ability]:
    one, two, three, blunder = (
        figure("orders", row) for row in ("one-move", "two-moves", "three-moves", "blunder")
    )
    orders = (
        f"Roll 2D6. {one}–{two - 1} under his rating: one move. {two} under: two. "
        f"{three} or more under: three. A roll of {blunder} is a blunder."
    )
    return [Ability("Orders", orders)]
