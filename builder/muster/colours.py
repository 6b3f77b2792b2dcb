"""Which flag each unit carries."""

from collections import Counter
from dataclasses import replace

from ..files.lists.regiments import KNOWN, bundled_regiment, regiments_of
from ..model.army import Army
from ..model.colours import Colour
from ..model.force import Force
from ..model.names import name_key, suggestion
from ..model.problems import Problem, UserError
from .result import Fielded, MusteredBattalia


class FlagIssuer:
    """Hands each regiment's flags out in order of rank. A flag not found is advice: it costs no points."""

    def __init__(self, force: Force, army: Army) -> None:
        self.army, self.file = army, force.file
        self.handed_out: Counter[str] = Counter()
        self.problems: list[Problem] = []
        try:
            self.own = regiments_of(army, force) if force.colours or army.colour_files else None
        except UserError as error:
            self.own, self.army = None, replace(army, colour_files=())
            at = force.lines.get("colours")
            self.problems += (
                replace(each, severity="advice", line=each.line or at, file=each.file or force.file)
                for each in error.problems
            )

    def _colours(self, written: str, number: int) -> tuple[Colour, ...]:
        name, _, rank = written.partition("/")
        regiment = (
            self.own.find(name.strip(), KNOWN) if self.own else bundled_regiment(name.strip())
        )
        ranks = {name_key(each): each for each in regiment.ranks}
        if rank:
            if name_key(rank) not in ranks:
                raise UserError(
                    Problem(
                        "UNCODED",
                        f'{regiment.name} has no "{rank.strip()}" colour. {suggestion(rank, ranks)}',
                    )
                )
            return (Colour(regiment, ranks[name_key(rank)]),) * number
        first = self.handed_out[regiment.id]
        self.handed_out[regiment.id] += number
        return tuple(
            Colour(regiment, regiment.ranks[at % len(ranks)]) for at in range(first, first + number)
        )

    def _carrying(self, fielded: Fielded) -> Fielded:
        entry = fielded.entry
        try:
            return (
                fielded._replace(colours=self._colours(entry.colours, entry.number))
                if entry.colours and len(self.problems) < 20
                else fielded
            )
        except UserError as error:
            self.problems.append(
                Problem("UNCODED", str(error), line=entry.line, file=self.file, severity="advice")
            )
            return fielded

    def present(self, battalia: MusteredBattalia) -> MusteredBattalia:
        return battalia._replace(units=tuple(map(self._carrying, battalia.units)))
