"""The odds of shooting, or the story of one volley."""

from dataclasses import dataclass

from ...model.names import counted, listed
from ...model.problems import Problem
from ...odds.common.dice import mean, tally
from ...odds.common.officers import joined_by
from ...odds.common.questions import Answer, ImpossibleError, Question, counts_chart
from ...odds.common.results import ShootResult
from ...odds.common.roller import Chances
from ...odds.common.terms import Term, total
from ...odds.common.volleys import distances, shooters_text
from .attack import Attack
from .circumstances import ShootFacts
from .deployment import shelter, shooter_from, troops_from
from .protection import Protection
from .rolls import NotingRoller, suffered, throw
from .shooting import volleys
from .tables import term
from .troops import Troops

_DRIVE_BACK = "Drive-back of the target"


@dataclass(frozen=True, kw_only=True)
class CommanderShoot(ShootResult):
    stands_lost: list[float]
    driven_back: list[float]  # in cm


def _why_no_shot(shooter: Troops, target: Troops, distance: float) -> Problem:
    name = shooter.name
    if volleys(shooter, target, distance=0):
        finding = f"{name} cannot shoot as far as {distance:g}cm."
        return Problem("out-of-range", finding, subject=name, figures={"given": distance})
    if volleys(shooter, target):
        return Problem("shoots-only-when-charged", f"{name} shoot only when charged.", subject=name)
    return Problem("cannot-shoot", f"{name} have no stand that shoots.", subject=name)


def _attacks(
    question: Question[ShootFacts], target: Troops, protection: Protection
) -> list[Attack]:
    facts = question.facts
    ranges = distances(facts.range, len(question.actors), example=20)
    attacks = []
    for actor, distance in zip(question.actors, ranges, strict=True):
        shooter = shooter_from(actor, actor.facts_given(facts.shooter))
        shots = volleys(shooter, target, protection, distance, facts.flank)
        if not shots:
            raise ImpossibleError(_why_no_shot(shooter, target, distance))
        attacks += shots
    return attacks


def _drive_back_modifiers(target: Troops, protection: Protection) -> list[Term]:
    modifiers = []
    if protection != Protection.OPEN:
        modifiers.append(term("drive-back", protection.id))
    if target.has("steadfast"):
        modifiers.append(term("drive-back", "steadfast"))
    return modifiers


def _result(
    roller: NotingRoller, target: Troops, protection: Protection, hits: Chances[int]
) -> CommanderShoot:
    dice_a_hit = term("drive-back", "hit")
    modifiers = _drive_back_modifiers(target, protection)
    usual = f"{dice_a_hit.value} {dice_a_hit.name}; a 6 confuses"
    roller.note(_DRIVE_BACK, usual, *map(str, modifiers))

    driven_back = []
    confused = 0.0
    destroyed = 0.0
    for number, chance in hits:
        if number == target.hits_left:
            destroyed += chance
            driven_back.append((0, chance))
            continue
        dice = max(number * dice_a_hit.value + total(modifiers), 0)
        drive_back = throw(roller, _DRIVE_BACK, dice)
        driven_back += [(cm, chance * share) for cm, share in enumerate(drive_back.totals)]
        confused += chance if target.confused else chance * drive_back.chance_of_six
    return CommanderShoot(
        casualties=tally(hits),
        disordered=confused,
        broken=destroyed,
        stands_lost=tally((target.stands_lost_to(number), chance) for number, chance in hits),
        driven_back=tally(driven_back),
    )


def _closing(result: CommanderShoot) -> str:
    """After a roll, each count has one value that is certain."""
    hits = result.casualties.index(1)
    stands_lost = result.stands_lost.index(1)
    distance = result.driven_back.index(1)
    fates = [f"takes {counted(hits, 'hit')}"]
    if result.broken:
        fates.append("is destroyed")
    elif stands_lost:
        fates.append(f"loses {counted(stands_lost, 'stand')}")
    if distance:
        fates.append(f"is driven back {distance}cm")
    if result.disordered:
        fates.append("is confused")
    return f"The target {listed(fates)}."


def shoot(question: Question[ShootFacts]) -> Answer:
    facts = question.facts
    question = joined_by(question, facts.shooter.commander, facts.target.commander)
    assert question.target
    target = troops_from(question.target, facts.target)
    protection = shelter(target, facts)
    roller = NotingRoller(question.dice)
    hits = suffered(roller, _attacks(question, target, protection), target.hits_left)
    result = _result(roller, target, protection, hits)

    title = f"{shooters_text(question.actors)} shooting at {target.name}"
    working = tuple(roller.story)
    if roller.is_rolling:
        return Answer(title, working, (), (), result, _closing(result))
    chart = counts_chart("Unsaved hits", result.casualties)
    chances = (
        ("Chance of a hit", 1 - result.casualties[0]),
        ("Loses a stand", 1 - result.stands_lost[0]),
        ("Driven back", 1 - result.driven_back[0]),
        ("Confused", result.disordered),
        ("Destroyed", result.broken),
    )
    closing = f"The target is driven back {mean(result.driven_back):.1f}cm on average."
    return Answer(title, working, (chart,), chances, result, closing)
