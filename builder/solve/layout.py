"""The forces that a search may choose among, as variables of a program."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..model.army import Army
from ..model.commanders import BattaliaOption, Commander, Grant
from ..model.limits import Limit, Piece
from ..model.units import Option, Unit, clashes
from .loadouts import subsets
from .program import Program, Solution, Sum, added, ones

# A piece, and the variable that counts it.
Term = tuple[Piece, int]


def _grants(
    givers: Iterable[tuple[Commander | BattaliaOption, int]], scope: str
) -> dict[Grant, list[int]]:
    """Each grant of this scope, with the variables of those who give it."""
    grants: dict[Grant, list[int]] = {}
    for giver, variable in givers:
        for grant in giver.grants:
            if grant.scope == scope:
                grants.setdefault(grant, []).append(variable)
    return grants


class Offer(NamedTuple):
    chosen: Unit
    total: Sum
    included: bool = False


@dataclass(eq=False)
class Slot:
    """A battalia that the force may have."""

    active: int
    size: int
    leaders: dict[Commander, int]
    options: dict[BattaliaOption, int]
    offers: list[Offer] = field(default_factory=list)
    unit_terms: list[Term] = field(default_factory=list)

    @property
    def terms(self) -> list[Term]:
        return [*self.leaders.items(), *self.options.items(), *self.unit_terms]

    @property
    def givers(self) -> list[tuple[Commander | BattaliaOption, int]]:
        return [*self.leaders.items(), *self.options.items()]

    @cached_property
    def grants(self) -> dict[Grant, list[int]]:
        return _grants(self.givers, "battalia")

    def leader(self, solution: Solution) -> Commander:
        return next(
            commander for commander, variable in self.leaders.items() if solution.values[variable]
        )

    def chosen_options(self, solution: Solution) -> list[BattaliaOption]:
        return [option for option, variable in self.options.items() if solution.values[variable]]


class Layout:
    """Add every slot, then the offers of units, then call `close`."""

    def __init__(
        self, army: Army, generals: Mapping[Commander, float], limits: Sequence[Limit]
    ) -> None:
        self.army = army
        self.program = Program()
        self.slots: list[Slot] = []
        self._general_costs = {commander.as_general: cost for commander, cost in generals.items()}
        self.free_generals = {
            general: self.program.variable(1, cost) for general, cost in self._general_costs.items()
        }
        selectors = [
            each for limit in limits for each in (limit.count, limit.per, limit.when) if each
        ]
        self._counted_options = {
            option for each in selectors for option in each.having | each.lacking
        }

    def add_slot(
        self,
        commanders: Mapping[Commander, float],
        general_cost: float | None,
        options: Iterable[BattaliaOption],
        size: int,
    ) -> Slot:
        """`general_cost` is what it costs for the general to lead it; None forbids that."""
        program = self.program
        costs = dict(commanders)
        if general_cost is not None:
            costs.update(
                (general, cost + general_cost) for general, cost in self._general_costs.items()
            )
        leaders = {commander: program.variable(1, cost) for commander, cost in costs.items()}
        slot = Slot(
            program.variable(), size, leaders, {option: program.variable() for option in options}
        )
        program.require({**ones(leaders.values()), slot.active: -1}, 0, 0)
        for exclusive in (*clashes(slot.options), *([option] for option in slot.options)):
            program.require(
                {**ones(slot.options[each] for each in exclusive), slot.active: -1}, most=0
            )
        for commander, leads in leaders.items():
            for option in (
                each for each in self.army.battalia_options if each.id in commander.imposes
            ):
                program.require(
                    {**ones([slot.options[option]] if option in slot.options else []), leads: -1},
                    least=0,
                )
        self.slots.append(slot)
        return slot

    @cached_property
    def _army_grants(self) -> dict[Grant, list[int]]:
        return _grants(
            [*self.free_generals.items(), *(giver for slot in self.slots for giver in slot.givers)],
            "army",
        )

    def grants_to(self, slot: Slot, chosen: Unit) -> list[tuple[Option, list[int]]]:
        """Each option that a commander or battalia may force on the unit, with the variables of those who would."""
        sources: dict[str, tuple[Option, list[int]]] = {}
        for grant, givers in (*self._army_grants.items(), *slot.grants.items()):
            if grant.to.selects(chosen) and grant.option.id not in chosen.option_ids:
                sources.setdefault(grant.option.id, (grant.option, []))[1].extend(givers)
        return list(sources.values())

    def _impositions(self, slot: Slot, chosen: Unit) -> list[tuple[Option, int]]:
        """Those of the grants that a price or a limit depends on, each with the variable that says it is in force."""
        return [
            (option, self.program.presence(givers))
            for option, givers in self.grants_to(slot, chosen)
            if option.points or option.group or option.id in self._counted_options
        ]

    def offer(
        self,
        slot: Slot,
        chosen: Unit,
        most: int | None = None,
        cost: float = 0,
        included: bool = False,
    ) -> Sum:
        """Let the slot hold this unit, and return how many it holds."""
        program, most = self.program, slot.size if most is None else most
        imposed = self._impositions(slot, chosen)
        finals = (chosen.taking(each) for each in subsets([option for option, _ in imposed]))
        variables = {
            final: program.variable(most, cost) for final in finals if not clashes(final.taken)
        }
        for option, in_force in imposed:
            having = [
                variable for final, variable in variables.items() if option.id in final.option_ids
            ]
            lacking = [variable for variable in variables.values() if variable not in having]
            program.require({**ones(having), in_force: -most}, most=0)
            program.require({**ones(lacking), in_force: most}, most=most)
        slot.unit_terms += variables.items()
        slot.offers.append(Offer(chosen, ones(variables.values()), included))
        return slot.offers[-1].total

    def close(self) -> None:
        program = self.program
        for slot in self.slots:
            for commander, leads in slot.leaders.items():
                for unit_id in commander.includes:
                    self.offer(slot, self.army.units.by_id[unit_id], 1, included=True)
                    present = ones(
                        variable for piece, variable in slot.unit_terms if piece.id == unit_id
                    )
                    program.require({**present, leads: -1}, least=0)
            program.require(
                added((1, ones(v for _, v in slot.unit_terms)), (-slot.size, {slot.active: 1})),
                most=0,
            )
        program.require(ones(variable for _, variable in self.generals), 1, 1)

    @property
    def generals(self) -> list[tuple[Commander, int]]:
        leading = [
            each
            for slot in self.slots
            for each in slot.leaders.items()
            if each[0].post == "general"
        ]
        return [*self.free_generals.items(), *leading]

    def general(self, solution: Solution) -> Commander:
        return next(general for general, variable in self.generals if solution.values[variable])

    @property
    def terms(self) -> list[Term]:
        return [*self.free_generals.items(), *(term for slot in self.slots for term in slot.terms)]

    @property
    def points(self) -> Sum:
        return {variable: piece.points for piece, variable in self.terms}
