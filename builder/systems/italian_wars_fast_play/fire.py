"""Shots at one target, for one turn or several."""

from collections.abc import Sequence
from typing import NamedTuple

from ...odds.common.dice import added, tally
from ...odds.common.roller import Roller
from ...odds.common.terms import Term, total
from .circumstances import ShootFacts
from .shooting import die_with
from .tables import figure


class Shot(NamedTuple):
    heading: str
    modifiers: list[Term]
    defence_dice: int
    is_gun: bool

    @property
    def working(self) -> tuple[str, ...]:
        if self.defence_dice == 1:
            defence = "the target's one die"
        else:
            defence = f"the best of the target's {self.defence_dice} dice"
        die = die_with(total(self.modifiers))
        return f"{die} must beat {defence}", *map(str, self.modifiers)


def _chance_to_reload(roller: Roller, story: list[str]) -> float:
    faces = roller.best_die()
    is_ready = sum(chance for face, chance in faces if face >= figure("artillery", "reload"))
    if roller.is_rolling:
        [(face, _)] = faces
        verdict = "ready" if is_ready else "not ready"
        story.append(f"Rolls {face} to reload: {verdict}")
    return is_ready


def _chance_to_hit(roller: Roller, shot: Shot, story: list[str]) -> float:
    bonus = total(shot.modifiers)
    faces = roller.best_die()
    defences = roller.best_die(shot.defence_dice)
    hit = 0.0
    for face, face_chance in faces:
        for defence, defence_chance in defences:
            if face + bonus > defence:
                hit += face_chance * defence_chance
    if roller.is_rolling:
        [(face, _)] = faces
        [(defence, _)] = defences
        verdict = "a hit" if hit else "no hit"
        story += shot.working
        story.append(f"Rolls {face}, scoring {face + bonus} against {defence}: {verdict}")
    return hit


def _fire(roller: Roller, shot: Shot, must_reload: bool, heading: str) -> float:
    """The chance that one shooter scores a hit this turn."""
    story: list[str] = []
    is_ready = 1.0
    if shot.is_gun and must_reload:
        is_ready = _chance_to_reload(roller, story)
    hit = _chance_to_hit(roller, shot, story) if is_ready else 0.0
    roller.say(heading, *story)
    return is_ready * hit


def hits_inflicted(
    roller: Roller, shots: Sequence[Shot], facts: ShootFacts, hits_to_break: int
) -> list[float]:
    """Fire stops with the turn in which the target breaks."""
    hits = [1.0]
    for turn in range(1, facts.turns + 1):
        standing: Sequence[float] = hits[:hits_to_break]
        broken = list(enumerate(hits))[hits_to_break:]
        if not any(standing):
            break
        # A gun dices to reload in every turn after its first shot, even if it did not fire last.
        must_reload = facts.reloading or turn > 1
        for shot in shots:
            heading = f"Turn {turn}: {shot.heading}" if facts.turns > 1 else shot.heading
            hit = _fire(roller, shot, must_reload, heading)
            standing = added(standing, (1 - hit, hit))
        hits = tally([*enumerate(standing), *broken])
    return hits
