"""The fewest changes that make a force legal."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from ..model.commanders import Commander
from ..model.limits import Limit
from ..model.units import Unit, clashes
from ..muster import Fielded, Leader, Muster, MusteredBattalia, limits_in_play
from .clock import OutOfTimeError
from .conflict import ConflictError, minimal_conflict, refuse_the_unmendable
from .layout import Layout, Slot
from .loadouts import loadouts
from .program import Solution, Sum, added, ones
from .rows import hold_to
from .search import LARGEST_BATTALIA, battalias_demanded
from .sizes import refuse_too_large_to_change
from .taste import own_commanders

# Among equally few changes, the solver disturbs the fewest points; these weigh what points do not.
_MOVE, _ADVICE_IGNORED, _COMMAND_CHANGED, _PADDING = 8, 10, 60, 100


class Fate(NamedTuple):
    """What may become of some units of an entry: they stay or move, with these options."""

    fielded: Fielded
    becomes: Unit
    moves: bool
    total: Sum


@dataclass(eq=False)
class Place:
    """A battalia of the force, or one that it may gain."""

    slot: Slot
    before: MusteredBattalia | None
    fates: list[Fate] = field(default_factory=list)
    arrivals: dict[Unit, Sum] = field(default_factory=dict)
    additions: dict[Unit, Sum] = field(default_factory=dict)


def option_changes(before: Unit, after: Unit) -> int:
    """Each option taken or given up is one change, and so is a swap for another of its group."""
    lost = [each for each in before.taken if each.id not in after.option_ids]
    gained = [each for each in after.taken if each.id not in before.option_ids]
    swaps = {each.group for each in lost if each.group} & {each.group for each in gained}
    return len(lost) + len(gained) - len(swaps)


class Repair:
    """The program's own costs count changes; `disturbance` breaks ties."""

    def __init__(self, before: Muster, limits: Sequence[Limit], spares: int) -> None:
        self.before, self.army = before, before.army
        everyone = (*self.army.commanders, *self.army.personae)
        generals = {
            each: each.id != before.general.commander.id
            for each in everyone
            if "general" in each.roles
        }
        self.layout = Layout(self.army, generals, limits)
        self.program = self.layout.program
        self.disturbance: dict[int, float] = {}
        self.places = [self._place(each) for each in (*before.battalias, *[None] * spares)]
        for general, variable in self.layout.free_generals.items():
            self._disturb(
                {variable: _COMMAND_CHANGED * generals[self._listed(general)] + general.is_persona}
            )
        for place in self.places:
            for fielded in place.before.units if place.before else ():
                if not fielded.included:
                    self._offer_fates(place, fielded)
        self._offer_newcomers()
        self.layout.close()
        changes = dict(self.program.cost)
        self._hold_to(limits)
        self._disturb(added((1, self.program.cost), (-1, changes)))
        self.changes = changes

    def _hold_to(self, limits: Sequence[Limit]) -> None:
        # With no limit agreed, limits that scale take the force as it was.
        points = self.before.game_points
        for limit in limits:
            hold_to(self.layout, limit, points, _ADVICE_IGNORED if limit.advice else None)
        raised = [place.slot for place in self.places if not place.before]
        for limit in own_commanders(self.army):
            hold_to(self.layout, limit, points, _COMMAND_CHANGED, raised)

    def _listed(self, commander: Commander) -> Commander:
        return (
            self.army.personae.by_id.get(commander.id) or self.army.commanders.by_id[commander.id]
        )

    def _disturb(self, total: Sum, factor: float = 1) -> None:
        for variable, weight in total.items():
            self.disturbance[variable] = self.disturbance.get(variable, 0) + factor * weight

    def _unchanged(self, leader: Leader | None) -> Iterable[Commander]:
        if leader and leader.is_general:
            return ()
        return (
            (self.army.own("foot"), self.army.own("horse"))
            if not leader or leader.is_default
            else (leader.commander,)
        )

    def _place(self, before: MusteredBattalia | None) -> Place:
        leader = before.leader if before else None
        able = (each for each in (*self.army.commanders, *self.army.personae) if each.arms)
        commanders = {each: each not in self._unchanged(leader) for each in able}
        general_cost = not (leader and leader.is_general)
        held = sum(fielded.number for fielded in before.units) if before else 0
        slot = self.layout.add_slot(
            commanders, general_cost, self.army.battalia_options, max(held, LARGEST_BATTALIA)
        )
        self.program.charge({slot.active: -1 if before else 1})
        for commander, variable in slot.leaders.items():
            changed = self.program.cost[variable] * (
                _COMMAND_CHANGED + commander.is_persona + (commander.post == "general")
            )
            # Letting the general lead is the gentlest way to save points, unless it unseats a man with a name.
            gentle = (
                commander.id == self.before.general.commander.id
                and leader
                and leader.name == leader.commander.name
            )
            self._disturb(
                {
                    variable: leader.commander.points * general_cost
                    if gentle and leader and leader.is_default
                    else changed
                }
            )
        for option, variable in slot.options.items():
            self.program.charge({variable: -1 if before and option in before.options else 1})
        return Place(slot, before)

    def _offer_fates(self, place: Place, fielded: Fielded) -> None:
        chosen, number = fielded.chosen, fielded.number
        entry = self.army.units.by_id[chosen.id]
        as_written = () if clashes(chosen.taken) else (chosen,)
        for way in dict.fromkeys(
            (*loadouts(entry, options=chosen.taken), *as_written, *loadouts(entry))
        ):
            changes = option_changes(chosen, way)
            stays = self.layout.offer(place.slot, way, number, changes)
            moves = {self.program.variable(number, changes + 1): 1.0}
            place.fates += [Fate(fielded, way, False, stays), Fate(fielded, way, True, moves)]
            self._disturb(
                {**stays, **moves},
                abs(way.points - chosen.points) + changes + _PADDING * self._pads(way, chosen),
            )
            self._disturb(moves, _MOVE)
        dropped = {self.program.variable(number, 1): 1.0}
        # Losing a unit is worse than gaining one of the same price.
        self._disturb(dropped, 2 * fielded.unit.points + 10 * bool(fielded.entry.name))
        fates = (
            variable for fate in place.fates if fate.fielded is fielded for variable in fate.total
        )
        self.program.require({**ones(fates), **dropped}, number, number)

    def _pads(self, way: Unit, before: Unit | None = None) -> bool:
        new = way.option_ids - before.option_ids if before else {way.id, *way.option_ids}
        return not self.army.doctrine.avoid.isdisjoint(new)

    def _offer_newcomers(self) -> None:
        leaving: dict[Unit, dict[int, float]] = {}
        for fate in (fate for place in self.places for fate in place.fates if fate.moves):
            leaving.setdefault(fate.becomes, {}).update(fate.total)
        for way, total in leaving.items():
            for place in self.places:
                place.arrivals[way] = self.layout.offer(
                    place.slot, way, int(self.program.greatest(total))
                )
            self.program.require(
                added((-1, total), *((1, place.arrivals[way]) for place in self.places)), 0, 0
            )
        for place in self.places:
            arms = {each.unit.arm for each in place.before.units} if place.before else set()
            for way in (way for unit in self.army.units for way in loadouts(unit)):
                place.additions[way] = self.layout.offer(place.slot, way, LARGEST_BATTALIA, cost=1)
                self._disturb(
                    place.additions[way],
                    way.points + 12 * len(way.taken) + _PADDING * self._pads(way),
                )
                for stranger in (place.additions[way], place.arrivals.get(way, {})):
                    self._disturb(stranger, 25 * (way.arm not in arms))


def fewest_changes(before: Muster) -> tuple[Repair, Solution]:
    refuse_the_unmendable(before.army, before)
    refuse_too_large_to_change(before)
    limits = limits_in_play(before.army, before.limit)
    spares = battalias_demanded(limits, before.game_points) - 1
    repair = Repair(before, limits, spares)
    fewest = repair.program.solve(repair.changes)
    if not fewest:
        binding = [each for each in limits if not each.advice]
        guilty = minimal_conflict(
            binding, lambda some: bool(Repair(before, some, spares).program.solve({}))
        )
        raise ConflictError(before.army, guilty)
    gentlest = fewest
    with suppress(OutOfTimeError):
        repair.program.require(repair.changes, most=fewest.of(repair.changes))
        gentlest = repair.program.solve(repair.disturbance, start=fewest) or fewest
    return repair, gentlest._replace(proved_best=fewest.proved_best)
