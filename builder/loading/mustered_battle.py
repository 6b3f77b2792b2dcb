"""A battle whose two forces are mustered, and what is amiss between them."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.arrivals import Arrival
from ..model.battle import Battle, Picture, Side
from ..model.problems import Problem
from ..muster import Muster


class Latecomer(NamedTuple):
    name: str  # of a battalia or a general
    arrives: Arrival
    line: int | None


class MusteredSide(NamedTuple):
    written: Side
    muster: Muster
    place: int  # in the battle, counted from 0

    @property
    def name(self) -> str:
        return self.written.name or self.muster.name

    @property
    def latecomers(self) -> Iterator[Latecomer]:
        for general in self.muster.generals:
            if arrives := general.appointment.arrives:
                yield Latecomer(general.name, arrives, general.appointment.line)
        for battalia in self.muster.battalias:
            if arrives := battalia.written.arrives:
                yield Latecomer(battalia.name, arrives, battalia.written.line)


class MusteredBattle(NamedTuple):
    written: Battle
    sides: tuple[MusteredSide, ...]
    map: Picture | None = None
    advice: tuple[Problem, ...] = ()  # the battle's own, besides its forces' problems

    @property
    def name(self) -> str:
        return self.written.name

    @property
    def problems(self) -> list[Problem]:
        of_forces = [problem for side in self.sides for problem in side.muster.problems]
        return [*of_forces, *self.advice]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]


def mixed_rule_sets(battle: Battle, first: MusteredSide, second: MusteredSide) -> Problem | None:
    one, other = first.muster.army.rule_set, second.muster.army.rule_set
    if one.id == other.id:
        return None
    return Problem(
        "mixed-rule-sets",
        f"{first.written.force} is for {one.name}, and {second.written.force} for {other.name}.",
        "Choose both forces from lists of one rule set.",
        file=battle.file,
        line=second.written.line,
        subject=second.written.force,
    )


def too_late(battle: Battle, side: MusteredSide) -> Iterator[Problem]:
    for latecomer in side.latecomers:
        turn = latecomer.arrives.turn
        if battle.turns and turn and turn > battle.turns:
            yield Problem(
                "arrives-after-the-end",
                f"{latecomer.name} arrives on turn {turn}, "
                f"and {battle.name} ends with turn {battle.turns}.",
                "Change `arrives`, or the battle's `turns`.",
                file=side.muster.force.file,
                line=latecomer.line,
                severity="advice",
                subject=latecomer.name,
                figures={"turn": turn, "turns": battle.turns},
            )
