"""The odds of shooting, or the story of one volley."""

from collections import Counter

from ...model.names import counted, listed
from ...model.problems import Problem, UserError
from ...odds.common.dice import mean, tally
from ...odds.common.questions import Answer, ImpossibleError, Question, counts_chart
from ...odds.common.terms import total
from .luck import Attack, luck_of, suffered
from .shooting import volleys
from .tables import figure, term
from .troops import PROTECTION, Troops, shelter, troops_from

_DRIVE_BACK = "Drive-back of the target"


def _attacks(question: Question, target: Troops, level: int) -> list[Attack]:
    facts, ranges = question.facts, question.facts.get("range", [])
    if len(ranges) not in (1, len(question.actors)):
        raise UserError(
            Problem(
                "UNCODED", "Say how far it is, as in --range 20: once, or once for each shooter."
            )
        )
    attacks = []
    for at, actor in enumerate(question.actors):
        shooter, distance = troops_from(actor, "shooter", facts), ranges[at % len(ranges)]
        if not (own := volleys(shooter, target, level, distance, bool(facts.get("flank")))):
            if volleys(shooter, target, level, 0):
                raise ImpossibleError(
                    Problem("UNCODED", f"{actor.name} cannot shoot as far as {distance:g}cm.")
                )
            why = (
                "shoot only when charged"
                if volleys(shooter, target)
                else "have no stand that shoots"
            )
            raise ImpossibleError(Problem("UNCODED", f"{actor.name} {why}."))
        attacks += own
    return attacks


def shoot(question: Question) -> Answer:
    assert question.target
    target, luck = troops_from(question.target, "target", question.facts), luck_of(question.dice)
    level = shelter(target, question.facts)
    hits = suffered(luck, _attacks(question, target, level), target.hits_left)
    rows = [PROTECTION[level]] * bool(level) + ["steadfast"] * target.has("steadfast")
    fewer = [term("drive-back", row) for row in rows]
    luck.say(_DRIVE_BACK, f"{term('drive-back', 'hit').name}; a 6 confuses", *map(str, fewer))
    driven, confused, broken = [], 0.0, 0.0
    for number, chance in hits:
        destroyed = number == target.hits_left
        count = 0 if destroyed else max(number * figure("drive-back", "hit") + total(fewer), 0)
        distances, six = luck.total_and_six(_DRIVE_BACK, count)
        driven += [(cm, chance * each) for cm, each in enumerate(distances)]
        confused += chance * (1 if target.confused and not destroyed else six)
        broken += chance * destroyed
    casualties, back = tally(hits), tally(driven)
    lost = tally((target.stands_lost_to(number), chance) for number, chance in hits)
    data = {
        "casualties": casualties,
        "stands_lost": lost,
        "disordered": confused,
        "broken": broken,
        "driven_back": back,
    }
    shooters = Counter(each.name for each in question.actors)
    title = f"{listed(f'{n} x {name}' if n > 1 else name for name, n in shooters.items())} shooting at {target.name}"
    working = tuple(luck.steps.values())
    if question.dice:
        fate = [f"takes {counted(hits[0][0], 'hit')}"]
        fate += (
            ["is destroyed"]
            if broken
            else [f"loses {counted(len(lost) - 1, 'stand')}"] * (not lost[0])
        )
        fate += [f"is driven back {mean(back):g}cm"] * (not back[0]) + ["is confused"] * bool(
            confused
        )
        return Answer(title, working, (), (), data, f"The target {listed(fate)}.")
    chances = (
        ("Chance of a hit", 1 - casualties[0]),
        ("Loses a stand", 1 - lost[0]),
        ("Driven back", 1 - back[0]),
        ("Confused", confused),
        ("Destroyed", broken),
    )
    closing = f"The target is driven back {mean(back):.1f}cm on average."
    return Answer(
        title, working, (counts_chart("Unsaved hits", casualties),), chances, data, closing
    )
