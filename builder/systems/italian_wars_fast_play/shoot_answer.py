"""The odds of one or more turns of fire, or the story of them."""

from collections import Counter
from typing import NamedTuple

from ...model.names import counted, listed
from ...model.problems import Problem, UserError
from ...odds.common.dice import added, tally
from ...odds.common.questions import (
    Answer,
    Combatant,
    ImpossibleError,
    Question,
    Step,
    counts_chart,
)
from ...odds.common.terms import Term, total
from .luck import Luck
from .shooting import defence_dice, modifiers
from .tables import effect, figure, signed


class Shot(NamedTuple):
    heading: str
    terms: list[Term]
    defence: int
    is_gun: bool

    @property
    def working(self) -> tuple[str, ...]:
        against = (
            "the target's one die"
            if self.defence == 1
            else f"the best of the target's {self.defence} dice"
        )
        return f"D6{total(self.terms):+d} must beat {against}".replace("D6+0", "D6"), *signed(
            self.terms
        )


def _check_guns(shooters: tuple[Combatant, ...]) -> None:
    guns = [each.unit for each in shooters if each.unit.arm == "ordnance"]
    most = figure("artillery", "battery") if all(effect(gun, "battery") for gun in guns) else 1
    if len(guns) > most:
        pair = figure("artillery", "battery")
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"Guns may not share a target, except the {pair} of a French battery. Name fewer.",
            )
        )


def _shots(question: Question, target: Combatant) -> list[Shot]:
    ranges, shots = question.facts.get("range", []), []
    if len(ranges) not in (1, len(question.actors)):
        raise UserError(
            Problem(
                "UNCODED", "Say how far it is, as in --range 12: once, or once for each shooter."
            )
        )
    _check_guns(question.actors)
    for at, shooter in enumerate(question.actors):
        unit, distance = shooter.unit, ranges[at % len(ranges)]
        if not unit.main_weapon:
            raise ImpossibleError(
                Problem("UNCODED", f"{shooter.name} cannot shoot. Choose a unit with a range.")
            )
        if distance > unit.main_weapon.range:
            raise ImpossibleError(
                Problem(
                    "UNCODED",
                    f'{shooter.name} cannot reach {distance:g}": the range is {unit.main_weapon.range}".',
                )
            )
        terms = modifiers(unit, distance, bool(question.facts.get("shooter-disordered")))
        heading = f'{shooter.name} at {distance:g}"'
        shots.append(Shot(heading, terms, defence_dice(unit, target.unit), unit.arm == "ordnance"))
    return shots


def _hit(luck: Luck, shot: Shot, must_reload: bool, turn: str) -> float:
    """The chance of a hit. A gun dices to reload every turn after its first shot, whether or not it fired last turn."""
    loaded, hit, story = 1.0, 0.0, []
    if shot.is_gun and must_reload:
        faces = luck.die()
        loaded = sum(chance for face, chance in faces if face >= figure("artillery", "reload"))
        story.append(f"Rolls {faces[0][0]} to reload: {'ready' if loaded else 'not ready'}")
    if loaded:
        bonus, fired, defended = total(shot.terms), luck.die(), luck.die(shot.defence)
        hit = sum(
            one * other for face, one in fired for best, other in defended if face + bonus > best
        )
        face, best = fired[0][0], defended[0][0]
        story += [
            *shot.working,
            f"Rolls {face}, scoring {face + bonus} against {best}: {'a hit' if hit else 'no hit'}",
        ]
    luck.say(turn + shot.heading, *story)
    return loaded * hit


def _hits(luck: Luck, shots: list[Shot], turns: int, reloading: bool, to_break: int) -> list[float]:
    """The hits inflicted. Fire stops with the turn in which the target breaks."""
    hits = [1.0]
    for turn in range(turns):
        standing, broken = hits[:to_break], list(enumerate(hits))[to_break:]
        if not any(standing):
            break
        for shot in shots:
            hit = _hit(luck, shot, reloading or turn > 0, f"Turn {turn + 1}: " * (turns > 1))
            standing = list(added(standing, (1 - hit, hit)))
        hits = tally([*enumerate(standing), *broken])
    return hits


def shoot(question: Question) -> Answer:
    target, facts, luck = question.target, question.facts, Luck(question.dice)
    assert target
    shots, turns, reloading = (
        _shots(question, target),
        facts.get("turns", 1),
        bool(facts.get("reloading")),
    )
    breaks_at = target.unit.profile["hits"]
    to_break = breaks_at - facts.get("target-casualties", 0)
    if to_break < 1:
        raise ImpossibleError(
            Problem(
                "UNCODED",
                f"{target.name} would be gone at {counted(breaks_at, 'hit')}. Give fewer casualties.",
            )
        )
    if not turns:
        raise UserError(Problem("UNCODED", "--turns cannot be 0. Make it 1 or more."))
    hits = _hits(luck, shots, turns, reloading, to_break)
    data = {"casualties": hits, "disordered": 0.0, "broken": float(sum(hits[to_break:]))}
    shooters = Counter(each.name for each in question.actors)
    title = f"{listed(f'{n} x {name}' if n > 1 else name for name, n in shooters.items())} firing at {target.name}"
    title += f" for {turns} turns" * (turns > 1)
    if luck.source:
        taken = hits.index(1)
        fate = " and breaks" if taken >= to_break else f"; {to_break - taken} more will break it"
        return Answer(
            title,
            tuple(luck.story),
            (),
            (),
            data,
            f"The target takes {counted(taken, 'hit')}{fate}.",
        )
    steps = list(dict.fromkeys(Step(shot.heading, shot.working) for shot in shots))
    if any(shot.is_gun for shot in shots):
        when = "each turn" if reloading else "each turn after the first"
        steps.append(
            Step("Reloading", (f"A gun needs {figure('artillery', 'reload')}+ to fire in {when}",))
        )
    steps.append(Step(f"Target: {target.name}", (f"Breaks after {counted(to_break, 'more hit')}",)))
    chances = (("Chance of a hit", 1 - hits[0]), ("Breaks", sum(hits[to_break:])))
    return Answer(title, tuple(steps), (counts_chart("Hits", hits),), chances, data)
