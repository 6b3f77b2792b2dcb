"""What would use up the points that a collection leaves unspent."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from ..loading import remuster
from ..model.force import Entry
from ..model.limit_words import BrokenLimit
from ..model.names import counted, listed
from ..model.problems import Problem, UserError
from ..model.units import Unit
from ..muster import Muster
from .brief import Brief
from .build import build
from .clock import within
from .drafts import kept_draft

_SECONDS_TO_WISH = 6


def wish_list(brief: Brief, built: Muster, at_home: Mapping[Unit, int]) -> str | None:
    """What the builder would add if the player owned everything, in words."""
    fuller = _filled(brief, built, at_home)
    if not fuller or fuller.points <= built.points:
        return None
    added = _by_label(fuller) - _by_label(built)
    wants = [f"{number} x {label}" for label, number in added.items()]
    if raised := len(fuller.battalias) - len(built.battalias):
        wants.append(counted(raised, "commander"))
    spent, unspent = fuller.points - built.points, brief.points - built.points
    points = f"the {unspent}" if spent == unspent else f"{spent} of the {unspent}"
    return f"To use {points} points left, add {listed(wants)}."


def with_more(force: Muster, position: int, unit: Unit, number: int = 1) -> Muster:
    """The force, if the battalia at this position had so many more of the unit."""
    battalias = list(force.force.battalias)
    battalia = battalias[position]
    battalias[position] = battalia._replace(units=(*battalia.units, Entry(unit.id, number)))
    return remuster(force, replace(force.force, battalias=tuple(battalias)))


def _filled(brief: Brief, built: Muster, at_home: Mapping[Unit, int]) -> Muster | None:
    """With the units at home that only lack partners, if the points allow, or else without."""
    hopeful = built
    for unit, number in at_home.items():
        hopeful = _with_partnerless(hopeful, unit, number)
    starts = [built] if hopeful is built else [hopeful, built]
    with within(_SECONDS_TO_WISH):
        for start in starts:
            with suppress(UserError):  # the force itself is sound, and can do without advice
                fuller, changes, _ = build(replace(brief, kept=start, owned=None))
                if not changes:
                    return fuller
    return None


def _with_partnerless(force: Muster, unit: Unit, number: int) -> Muster:
    for position, battalia in enumerate(force.battalias):
        if kept_draft(force.army, patterns=(), kept=battalia).suits(unit):
            larger = with_more(force, position, unit, number)
            return larger if all(map(_is_of_proportion, larger.errors)) else force
    return force


def _is_of_proportion(error: Problem) -> bool:
    return isinstance(error, BrokenLimit) and error.limit.per is not None


def _by_label(force: Muster) -> Counter[str]:
    numbers: Counter[str] = Counter()
    for battalia in force.battalias:
        for fielded in battalia.units:
            numbers[fielded.chosen.label] += fielded.number
    return numbers
