"""A repair: every way of changing a force, laid out so that changes can be counted."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..model.commanders import Commander
from ..model.limit_words import BrokenLimit
from ..model.limits import Limit, Scope
from ..model.units import Unit, clashes
from ..muster import Fielded, Leader, Muster, MusteredBattalia
from . import disturbance, reluctance
from .layout import Layout, Slot
from .loadouts import loadouts, options_lacking
from .losses import Loss, charge_for_names, regiments_weakened
from .rows import hold_to
from .search import LARGEST_BATTALIA
from .shape import own_commanders
from .sums import Sum, added, ones

# Costs in the count of changes. What the force has already is rewarded for staying, which comes
# to the same as charging for its loss.
_NO_CHANGE = 0
_A_CHANGE = 1
_A_CHANGE_SAVED = -1


class Fate(NamedTuple):
    """What may become of some units of an entry: they stay or move, with these options."""

    fielded: Fielded
    becomes: Unit
    moves: bool
    total: Sum  # how many of them meet this fate


@dataclass(eq=False)
class Place:
    """A battalia of the force, or one that it may gain."""

    slot: Slot
    before: MusteredBattalia | None
    fates: list[Fate] = field(default_factory=list)
    arrivals: dict[Unit, Sum] = field(default_factory=dict)  # from other battalias
    additions: dict[Unit, Sum] = field(default_factory=dict)  # new to the force

    @property
    def written_units(self) -> list[Fielded]:
        """Its units as they were, but for any that came with a commander."""
        if not self.before:
            return []
        return [fielded for fielded in self.before.units if not fielded.included]


def _option_changes(before: Unit, after: Unit) -> int:
    """Each option taken or given up is one change, and so is a swap for another of its group."""
    lost = options_lacking(before, after)
    gained = options_lacking(after, before)
    groups_left = {option.group for option in lost if option.group}
    swaps = groups_left & {option.group for option in gained}
    return len(lost) + len(gained) - len(swaps)


def _broken_proportions(force: Muster) -> list[Limit]:
    """Each as a limit on every battalia, so that pike goes to the shot that lacks it."""
    broken = [error.limit for error in force.errors if isinstance(error, BrokenLimit)]
    return [
        replace(limit, scope=Scope.BATTALIA)
        for limit in broken
        if limit.per and limit.scope == Scope.ARMY
    ]


class Repair:
    """It has two costs.

    `changes` counts them, with more for those that a player is reluctant to make.
    `disturbance` chooses among repairs that count alike.
    """

    def __init__(self, before: Muster, limits: Sequence[Limit], spares: int) -> None:
        """`spares` is how many battalias the force may gain."""
        self.before = before
        self.army = before.army
        self.disturbance: dict[int, float] = {}
        self._everyone = (*self.army.commanders, *self.army.personae)
        self.layout = Layout(self.army, self._generals(), limits)
        self.program = self.layout.program
        for general, serves in self.layout.free_generals.items():
            self._disturb({serves: 1}, disturbance.of_general(general, before.general))

        self.places = [self._add_place(battalia) for battalia in before.battalias]
        self.places += [self._add_place(None) for _ in range(spares)]
        self._offer_losses()
        self._offer_arrivals()
        for place in self.places:
            self._offer_additions(place)
        self.layout.close()
        self._charge_for_reluctance(limits)

        # So far the program's cost counts changes. What the limits add to it are penalties.
        self.changes = dict(self.program.cost)
        self._hold_to(limits)
        penalties = added((1, self.program.cost), (-1, self.changes))
        self._disturb(penalties, 1)

    def _disturb(self, total: Sum, amount: float) -> None:
        for variable, weight in total.items():
            self.disturbance[variable] = self.disturbance.get(variable, 0) + amount * weight

    def _generals(self) -> dict[Commander, float]:
        in_post = self.before.general.commander
        return {
            general: _NO_CHANGE if general.id == in_post.id else _A_CHANGE
            for general in self._everyone
            if general.can_be_general
        }

    def _needing_no_change(self, leader: Leader | None) -> Iterable[Commander]:
        """Who may command a battalia without a change to what its player wrote."""
        if leader and leader.is_general:
            return ()
        if leader and not leader.is_default:
            return (leader.commander,)
        return self.army.usual_commanders

    def _add_slot(self, before: MusteredBattalia | None) -> Slot:
        leader = before.leader if before else None
        unchanged = self._needing_no_change(leader)
        commanders = {
            commander: _NO_CHANGE if commander in unchanged else _A_CHANGE
            for commander in self._everyone
            if commander.arms
        }
        general_cost = _NO_CHANGE if leader and leader.is_general else _A_CHANGE
        size = LARGEST_BATTALIA
        if before:
            size = max(size, sum(fielded.number for fielded in before.units))
        return self.layout.add_slot(commanders, general_cost, self.army.battalia_options, size)

    def _add_place(self, before: MusteredBattalia | None) -> Place:
        program = self.program
        slot = self._add_slot(before)
        if before:
            worth = _A_CHANGE + reluctance.to_break_up(before, self.before)
            program.charge({slot.raised: -worth})
        else:
            # Raising it is part of the change that puts a unit in it.
            self._disturb({leads: leader.points for leader, leads in slot.leaders.items()}, 1)
        for option, taken in slot.options.items():
            had_it = before and option in before.options
            program.charge({taken: _A_CHANGE_SAVED if had_it else _A_CHANGE})
        self._weigh_leaders(slot, before)
        if before and (man := reluctance.named_man(slot, before)):
            self._reward(man)
        return Place(slot, before)

    def _weigh_leaders(self, slot: Slot, before: MusteredBattalia | None) -> None:
        leader = before.leader if before else None
        for commander, leads in slot.leaders.items():
            changes = self.program.cost[leads]
            amount = disturbance.of_leader(commander, changes, leader, self.before.general)
            if before:
                amount += disturbance.of_posting(commander, before)
            self._disturb({leads: 1}, amount)

    @property
    def _new_slots(self) -> list[Slot]:
        return [place.slot for place in self.places if not place.before]

    def _charge_for_reluctance(self, limits: Sequence[Limit]) -> None:
        for persona in reluctance.personae(self.layout, self.before):
            self._reward(persona)
        for place in self.places:
            self._keep_arms_apart(place)
            reluctance.charge_for_wasted_options(self.program, place.slot, place.before)
        points = self.before.game_points
        reluctance.charge_for_token_battalias(self.layout, limits, points, self._new_slots)

    def _reward(self, man: reluctance.ManKept) -> None:
        self.program.charge(man.serves, -man.worth)
        self._disturb(man.serves, -disturbance.MAN_LOST)

    def _keep_arms_apart(self, place: Place) -> None:
        newcomers = [*place.additions.items(), *place.arrivals.items()]
        if place.before and place.before.units:
            reluctance.charge_for_strangers(self.layout, place.before, newcomers)
        else:
            reluctance.charge_for_both_arms(self.program, newcomers)

    def _loadouts_for(self, chosen: Unit) -> Iterable[Unit]:
        """What the unit may become: first with some or all of its options, then with any."""
        listed = self.army.units.by_id[chosen.id]
        possible = loadouts(listed, options=chosen.taken)
        if not clashes(chosen.taken):
            possible.append(chosen)
        possible += loadouts(listed)
        return dict.fromkeys(possible)

    def _is_stray(self, place: Place, unit: Unit) -> bool:
        """Such as shot among horse, in a force short of pike: it may as well join the new pike."""
        if not (place.before and reluctance.is_stranger(self.army, unit, place.before)):
            return False
        return any(limit.count.selects(unit) for limit in _broken_proportions(self.before))

    def _offer_losses(self) -> None:
        losses = [
            self._offer_fates(place, fielded)
            for place in self.places
            for fielded in place.written_units
        ]
        charge_for_names(self.program, losses)
        for weakening in regiments_weakened(self.program, self.army, losses):
            self._disturb(weakening, 1)

    def _offer_fates(self, place: Place, fielded: Fielded) -> Loss:
        """Each unit of the entry stays, moves or is dropped."""
        chosen, number = fielded.chosen, fielded.number
        move_cost = _NO_CHANGE if self._is_stray(place, chosen) else _A_CHANGE
        stayed: dict[int, float] = {}
        moved: dict[int, float] = {}
        for loadout in self._loadouts_for(chosen):
            changes = _option_changes(chosen, loadout)
            cost = changes + reluctance.to_take(self.army, loadout.option_ids - chosen.option_ids)
            staying = self.layout.offer(place.slot, loadout, number, cost)
            moving = ones([self.program.variable(number, cost + move_cost)])
            place.fates.append(Fate(fielded, loadout, moves=False, total=staying))
            place.fates.append(Fate(fielded, loadout, moves=True, total=moving))
            refitting = disturbance.of_refitting(self.army, chosen, loadout, changes)
            self._disturb(staying, refitting)
            self._disturb(moving, refitting + disturbance.UNIT_MOVED)
            stayed.update(staying)
            moved.update(moving)
        dropped = ones([self.program.variable(number, _A_CHANGE)])
        self._disturb(dropped, disturbance.of_dropping(fielded))
        self.program.require_exactly({**stayed, **moved, **dropped}, number)
        return Loss(fielded, dropped, moved)

    def _offer_arrivals(self) -> None:
        """As many units of each loadout arrive in battalias as leave them."""
        leaving: dict[Unit, dict[int, float]] = {}
        for place in self.places:
            for fate in place.fates:
                if fate.moves:
                    leaving.setdefault(fate.becomes, {}).update(fate.total)
        for loadout, departures in leaving.items():
            most = int(self.program.greatest(departures))
            arrivals: dict[int, float] = {}
            for place in self.places:
                place.arrivals[loadout] = self.layout.offer(place.slot, loadout, most)
                arrivals.update(place.arrivals[loadout])
            self.program.require_exactly(added((-1, departures), (1, arrivals)), 0)

    def _offer_additions(self, place: Place) -> None:
        at_home = disturbance.kinds_at_home(self.army, place.before) if place.before else set()
        for unit in self.army.units:
            for loadout in loadouts(unit):
                cost = _A_CHANGE + reluctance.to_take(self.army, (unit.id, *loadout.option_ids))
                additions = self.layout.offer(place.slot, loadout, LARGEST_BATTALIA, cost)
                place.additions[loadout] = additions
                self._disturb(additions, disturbance.of_adding(self.army, loadout))
                if unit.id not in at_home:
                    self._disturb(additions, disturbance.UNIT_OUT_OF_PLACE)

    def _hold_to(self, limits: Sequence[Limit]) -> None:
        # With no points limit agreed, limits that scale take the force as it was.
        points = self.before.game_points
        for limit in limits:
            penalty = disturbance.ADVICE_IGNORED if limit.advice else None
            hold_to(self.layout, limit, points, penalty)
        new_slots = self._new_slots
        for limit in reluctance.advised_sizes(limits):
            hold_to(self.layout, limit, points, disturbance.THIN_BATTALIA_RAISED, new_slots)
        for limit in own_commanders(self.army):
            hold_to(self.layout, limit, points, disturbance.COMMAND_CHANGED, new_slots)
        for limit in _broken_proportions(self.before):
            hold_to(self.layout, limit, points, disturbance.UNIT_WITHOUT_PARTNER)
