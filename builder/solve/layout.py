"""The forces that the solver may choose among, as variables of a program."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..model.army import Army
from ..model.commanders import BattaliaOption, Commander, Grant
from ..model.limits import Limit, Piece, Scope
from ..model.units import Option, Unit, clashes
from .loadouts import subsets
from .program import Program
from .sums import Solution, Sum, added, ones

# A piece, and the variable that counts it.
Term = tuple[Piece, int]

# A commander or a battalia's option, which may impose options on units, and its variable.
_Giver = tuple[Commander | BattaliaOption, int]


def _grants(givers: Iterable[_Giver], scope: Scope) -> dict[Grant, list[int]]:
    """Each grant of this scope, with the variables of those who give it."""
    grants: dict[Grant, list[int]] = {}
    for giver, variable in givers:
        for grant in giver.grants:
            if grant.scope == scope:
                grants.setdefault(grant, []).append(variable)
    return grants


def _options_counted_by(limits: Iterable[Limit]) -> set[str]:
    option_ids: set[str] = set()
    for limit in limits:
        for selector in (limit.count, limit.per, limit.when):
            if selector:
                option_ids |= selector.having | selector.lacking
    return option_ids


class Offer(NamedTuple):
    """A unit that a battalia may hold."""

    chosen: Unit  # with the options that a player would write
    total: Sum  # how many it holds
    included: bool = False  # comes with a commander, and is not written


class Imposition(NamedTuple):
    """An option that may be forced on a unit."""

    option: Option
    givers: list[int]  # the variables of those who would force it


@dataclass(eq=False)
class Slot:
    """A battalia that the force may have."""

    raised: int  # the variable that is 1 if the force has it
    size: int  # the most units that it may hold
    leaders: dict[Commander, int]
    options: dict[BattaliaOption, int]
    offers: list[Offer] = field(default_factory=list)
    unit_terms: list[Term] = field(default_factory=list)

    @property
    def terms(self) -> list[Term]:
        return [*self.givers, *self.unit_terms]

    @property
    def givers(self) -> list[_Giver]:
        return [*self.leaders.items(), *self.options.items()]

    @cached_property
    def grants(self) -> dict[Grant, list[int]]:
        return _grants(self.givers, Scope.BATTALIA)

    @property
    def generals(self) -> list[tuple[Commander, int]]:
        """Those who may lead it as the general."""
        return [
            (leader, variable) for leader, variable in self.leaders.items() if leader.is_general
        ]

    def is_raised(self, solution: Solution) -> bool:
        return bool(solution.values[self.raised])

    def leader(self, solution: Solution) -> Commander:
        return next(
            leader for leader, variable in self.leaders.items() if solution.values[variable]
        )

    def chosen_options(self, solution: Solution) -> list[BattaliaOption]:
        return [option for option, variable in self.options.items() if solution.values[variable]]


class Layout:
    """Add every slot, then the offers of units, then call `close`."""

    def __init__(
        self, army: Army, generals: Mapping[Commander, float], limits: Sequence[Limit]
    ) -> None:
        """`generals` holds those who may be the general, each with his cost."""
        self.army = army
        self.program = Program()
        self.slots: list[Slot] = []
        self._general_costs = {general.as_general: cost for general, cost in generals.items()}
        # A free general leads no battalia.
        self.free_generals = self._variables_for(self._general_costs)
        self._counted_options = _options_counted_by(limits)

    def _variables_for(self, costs: Mapping[Commander, float]) -> dict[Commander, int]:
        return {leader: self.program.variable(cost=cost) for leader, cost in costs.items()}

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
            for general, cost in self._general_costs.items():
                costs[general] = cost + general_cost
        leaders = self._variables_for(costs)
        raised = program.variable()
        slot = Slot(raised, size, leaders, {option: program.variable() for option in options})
        program.require_exactly({**ones(leaders.values()), raised: -1}, 0)  # it has one leader
        self._keep_options_apart(slot)
        self._take_imposed_options(slot)
        self.slots.append(slot)
        return slot

    def _keep_options_apart(self, slot: Slot) -> None:
        """It takes at most one of any options that clash, and none unless it is raised."""
        singles = [[option] for option in slot.options]
        for rivals in (*clashes(slot.options), *singles):
            taken = ones(slot.options[option] for option in rivals)
            self.program.require({**taken, slot.raised: -1}, most=0)

    def _take_imposed_options(self, slot: Slot) -> None:
        """A man who imposes an option on his battalia leads only one that takes it."""
        for leader, leads in slot.leaders.items():
            for option in self.army.battalia_options:
                if option.id in leader.imposes:
                    taken = {slot.options[option]: 1} if option in slot.options else {}
                    self.program.require({**taken, leads: -1}, least=0)

    @cached_property
    def _army_grants(self) -> dict[Grant, list[int]]:
        givers: list[_Giver] = list(self.free_generals.items())
        for slot in self.slots:
            givers += slot.givers
        return _grants(givers, Scope.ARMY)

    def impositions(self, slot: Slot, chosen: Unit) -> list[Imposition]:
        """Each option that a commander or a battalia may force on the unit."""
        by_option: dict[str, Imposition] = {}
        for grant, givers in (*self._army_grants.items(), *slot.grants.items()):
            option = grant.option
            if grant.to.selects(chosen) and option.id not in chosen.option_ids:
                imposition = by_option.setdefault(option.id, Imposition(option, []))
                imposition.givers.extend(givers)
        return list(by_option.values())

    def _matters(self, option: Option) -> bool:
        """Whether a price or a limit depends on it."""
        return bool(option.points or option.group or option.id in self._counted_options)

    def offer(
        self,
        slot: Slot,
        chosen: Unit,
        most: int | None = None,
        cost: float = 0,
        included: bool = False,
    ) -> Sum:
        """Let the slot hold this unit, and return how many it holds."""
        program = self.program
        if most is None:
            most = slot.size
        in_force = {
            option: program.presence(givers)
            for option, givers in self.impositions(slot, chosen)
            if self._matters(option)
        }
        # A variable for each unit that the impositions could make of it.
        variables: dict[Unit, int] = {}
        for imposed in subsets(list(in_force)):
            fielded = chosen.taking(imposed)
            if not clashes(fielded.taken):
                variables[fielded] = program.variable(most, cost)
        for option, is_in_force in in_force.items():
            self._impose(option, is_in_force, variables, most)

        total = ones(variables.values())
        slot.unit_terms += variables.items()
        slot.offers.append(Offer(chosen, total, included))
        return total

    def _impose(
        self, option: Option, is_in_force: int, variables: Mapping[Unit, int], most: int
    ) -> None:
        """All of these units have the option while it is in force, and otherwise none."""
        having, lacking = [], []
        for unit, variable in variables.items():
            if option.id in unit.option_ids:
                having.append(variable)
            else:
                lacking.append(variable)
        self.program.require({**ones(having), is_in_force: -most}, most=0)
        self.program.require({**ones(lacking), is_in_force: most}, most=most)

    def close(self) -> None:
        for slot in self.slots:
            self._include_leaders_units(slot)
            units = ones(variable for _, variable in slot.unit_terms)
            self.program.require(added((1, units), (-slot.size, {slot.raised: 1})), most=0)
        self.program.require_exactly(ones(variable for _, variable in self.generals), 1)

    def _include_leaders_units(self, slot: Slot) -> None:
        """A man who comes with units of his own leads only a battalia that holds them."""
        for leader, leads in slot.leaders.items():
            for unit_id in leader.includes:
                self.offer(slot, self.army.units.by_id[unit_id], most=1, included=True)
                held = ones(variable for unit, variable in slot.unit_terms if unit.id == unit_id)
                self.program.require({**held, leads: -1}, least=0)

    @property
    def generals(self) -> list[tuple[Commander, int]]:
        """Everyone who may be the general, once for each place where he may be."""
        generals = list(self.free_generals.items())
        for slot in self.slots:
            generals += slot.generals
        return generals

    def general(self, solution: Solution) -> Commander:
        return next(general for general, variable in self.generals if solution.values[variable])

    @property
    def terms(self) -> list[Term]:
        terms: list[Term] = list(self.free_generals.items())
        for slot in self.slots:
            terms += slot.terms
        return terms

    @property
    def points(self) -> Sum:
        return {variable: piece.points for piece, variable in self.terms}
