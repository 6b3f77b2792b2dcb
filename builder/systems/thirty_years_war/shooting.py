"""Fire: its dice, and the odds or the story of a volley."""

from collections import Counter

from ...model.names import counted, listed
from ...model.problems import Problem, UserError
from ...odds.common.dice import added, tally
from ...odds.common.questions import Answer, ImpossibleError, Question, Step, counts_chart
from .luck import Luck, RolledLuck, Volley
from .sides import troops_of
from .tables import figure, fire_bands
from .troops import Troops


def volley(shooter: Troops, distance: float) -> Volley:
    if not shooter.fire_dice:
        raise ImpossibleError(
            Problem("UNCODED", f"{shooter.name} cannot fire. Choose a unit with firearms.")
        )
    bands = fire_bands(shooter.unit)
    if distance > bands[-1].reach:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f'{shooter.name} cannot fire beyond {bands[-1].reach:g}". Shorten the range.',
            )
        )
    score = next(each.score for each in bands if distance <= each.reach)
    return Volley(
        shooter.fire_dice,
        score,
        int(figure("fire-dice", "skirmishers")) if shooter.skirmishing else 1,
    )


def shoot(question: Question) -> Answer:
    assert question.target
    target = troops_of(question.target, "target", question.facts)
    shooters = [troops_of(each, "shooter", question.facts) for each in question.actors]
    ranges = question.facts.get("range", [])
    if len(ranges) not in (1, len(shooters)):
        raise UserError(
            Problem(
                "UNCODED", "Say how far it is, as in --range 10: once, or once for each shooter."
            )
        )
    ranges = ranges * (len(shooters) // len(ranges))
    volleys = [
        (f'{each.name} at {at:g}"', volley(each, at))
        for each, at in zip(shooters, ranges, strict=True)
    ]
    luck = RolledLuck(question.dice) if question.dice else Luck()
    hits: tuple[float, ...] = (1.0,)
    for who, dice in volleys:
        hits = added(hits, tally((each.number, chance) for each, chance in luck.volley(who, dice)))
    casualties = tally((min(number, target.figures), chance) for number, chance in enumerate(hits))
    destroyed = sum(casualties[target.figures :], 0.0)
    data = {"casualties": casualties, "disordered": 0.0, "broken": destroyed}
    names = Counter(each.name for each in shooters)
    title = f"{listed(f'{n} x {name}' if n > 1 else name for name, n in names.items())} firing at {target.name}"
    if isinstance(luck, RolledLuck):
        loss = counted(len(casualties) - 1, "figure") + " and is destroyed" * bool(destroyed)
        return Answer(title, tuple(luck.story), (), (), data, f"The target loses {loss}.")
    steps = dict.fromkeys(Step(who, (str(dice),)) for who, dice in volleys)
    return Answer(
        title,
        (
            *steps,
            Step(
                f"Target: {target.name}",
                (f"{counted(target.figures, 'figure')} in the ranks; each hit removes one",),
            ),
        ),
        (counts_chart("Figures lost", casualties),),
        (("Chance of a casualty", 1 - casualties[0]), ("Destroyed", destroyed)),
        data,
    )
