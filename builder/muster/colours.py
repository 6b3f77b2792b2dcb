"""Which flag each unit carries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, cycle

from ..model.colours import Colour, Regiment
from ..model.force import Force
from ..model.names import Index, name_key, unknown_name
from ..model.problems import Problem, UserError
from .named import Named, regiment_and_rank
from .result import Fielded, MusteredBattalia

MOST_PROBLEMS = 20
_REGIMENT = "a regiment whose colours are known"


def _colour_of_rank(regiment: Regiment, written: str) -> Colour:
    ranks = {name_key(rank): rank for rank in regiment.ranks}
    if name_key(written) not in ranks:
        finding = f'{regiment.name} has no "{written.strip()}" colour.'
        raise UserError(unknown_name(written, finding, ranks))
    return Colour(regiment, ranks[name_key(written)])


def _in_order_of_rank(regiment: Regiment, picked: set[str]) -> Iterator[str]:
    """The flags that nobody has picked, and then all but the colonel's over again."""
    unpicked = [rank for rank in regiment.ranks if rank not in picked]
    return chain(unpicked, cycle(regiment.ranks[1:]))


class FlagIssuer:
    """Hands out each regiment's flags by rank. One not found is advice, as it costs no points."""

    def __init__(self, force: Force, named: Named) -> None:
        self.file = force.file
        self.named = named
        self.picked: defaultdict[Regiment, set[str]] = defaultdict(set)
        self.to_come: dict[Regiment, Iterator[str]] = {}
        self.colonels_carried: set[Regiment] = set()
        self.problems: list[Problem] = []
        for problem in named.own_colours.problems:
            self._advise(problem, force.lines.get("colours"))
        for battalia in force.battalias:
            if ally := named.allies.armies.get(battalia.army or ""):
                for problem in ally.own_colours.problems:
                    self._advise(problem, battalia.line)

    def _advise(self, problem: Problem, line: int | None) -> None:
        placed = problem.at(problem.file or self.file, problem.line or line)
        advice = replace(placed, severity="advice")
        if advice not in self.problems:
            self.problems.append(advice)

    def _next_colour(self, regiment: Regiment) -> Colour:
        if regiment not in self.to_come:
            self.to_come[regiment] = _in_order_of_rank(regiment, self.picked[regiment])
        return Colour(regiment, next(self.to_come[regiment]))

    def _colours(self, written: str, number: int, known: Index[Regiment]) -> tuple[Colour, ...]:
        name, rank = regiment_and_rank(written)
        regiment = known.find(name, _REGIMENT)
        colour = _colour_of_rank(regiment, rank) if rank else Colour(regiment)
        if regiment.has_one_flag or colour.rank != "colonel":
            return (colour,) * number
        colours = []
        if rank and regiment not in self.colonels_carried:
            self.colonels_carried.add(regiment)
            colours.append(colour)
        colours += [self._next_colour(regiment) for _ in range(number - len(colours))]
        return tuple(colours)

    def _with_colours(self, fielded: Fielded, known: Index[Regiment]) -> Fielded:
        entry = fielded.entry
        if not entry.colours or len(self.problems) >= MOST_PROBLEMS:
            return fielded
        try:
            return fielded._replace(colours=self._colours(entry.colours, entry.number, known))
        except UserError as error:
            for problem in error.problems:
                self._advise(problem, entry.line)
            return fielded

    def _known_to(self, battalia: MusteredBattalia) -> Index[Regiment]:
        if battalia.ally:
            return self.named.ally_regiments.get(battalia.ally, self.named.regiments)
        return self.named.regiments

    def set_aside(self, battalias: Iterable[MusteredBattalia]) -> None:
        """A flag that a unit picks by its rank is not handed out to another."""
        for battalia in battalias:
            for fielded in battalia.units:
                name, rank = regiment_and_rank(fielded.entry.colours or "")
                # An unknown name or rank is reported when the unit's turn comes.
                if rank and (regiment := self._known_to(battalia).get(name)):
                    with suppress(UserError):
                        self.picked[regiment].add(_colour_of_rank(regiment, rank).rank)

    def present(self, battalia: MusteredBattalia) -> MusteredBattalia:
        known = self._known_to(battalia)
        units = tuple(self._with_colours(fielded, known) for fielded in battalia.units)
        return battalia._replace(units=units)
