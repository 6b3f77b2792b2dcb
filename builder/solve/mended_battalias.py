"""A repair's solution as battalias, and as a list of changes in words."""

from collections.abc import Sequence

from ..model.commanders import BattaliaOption, Commander
from ..model.force import Battalia, Entry
from ..model.units import Unit
from ..muster import Fielded, Muster, MusteredBattalia
from .changes import command_changes, options_exchanged, raising
from .repair import Fate, Place, Repair
from .sums import Solution
from .writing import Line, commander_appointment, merged, new_line, written_options


def _described(fielded: Fielded, number: int) -> str:
    units = f"{number} x {fielded.chosen.label}"
    if fielded.entry.name:
        return f"{units} ({fielded.entry.name})"
    if fielded.name:
        return f"{units} of {fielded.name}"
    return units


def _option_ids(
    before: MusteredBattalia | None, commander: Commander, options: Sequence[BattaliaOption]
) -> tuple[str, ...]:
    """A battalia's options, as its player wrote them if that still gives the same ones."""
    if before:
        same_options = set(before.options) == set(options)
        if same_options and before.leader.commander.imposes == commander.imposes:
            return before.written.options
    return tuple(option.id for option in options)


class MendedBattalias:
    """Follows each unit of the force to where the solution puts it."""

    def __init__(self, repair: Repair, solution: Solution) -> None:
        self._before = repair.before
        self._solution = solution
        # The battalias that the force had or has, and those of them that it has.
        self._places = [
            place for place in repair.places if place.before or place.slot.is_raised(solution)
        ]
        self._standing = [place for place in self._places if place.slot.is_raised(solution)]
        self._names = self._name_places()
        self._lines: dict[Place, list[Line]] = {place: [] for place in self._places}
        self._unit_changes: list[str] = []
        self._awaited = self._arrivals()  # counted down as the units are moved

        for place in self._places:
            for fielded in place.written_units:
                self._follow(place, fielded)
        for place in self._places:
            self._add_new_units(place)

    def _arrivals(self) -> dict[tuple[Place, Unit], int]:
        """How many units of each loadout move to each battalia."""
        numbers = {}
        for place in self._places:
            for loadout, arrivals in place.arrivals.items():
                numbers[place, loadout] = self._solution.of(arrivals)
        return numbers

    def _name_places(self) -> dict[Place, str]:
        word = self._before.army.rule_set.words["battalia"].capitalize()
        return {
            place: place.before.name if place.before else f"{word} {position}"
            for position, place in enumerate(self._places, 1)
        }

    def _follow(self, place: Place, fielded: Fielded) -> None:
        fates = [fate for fate in place.fates if fate.fielded is fielded]
        # Units that keep their options are written first.
        fates.sort(key=lambda fate: fate.becomes is not fielded.chosen)
        left = fielded.entry
        for fate in fates:
            if number := self._solution.of(fate.total):
                entry, left = left.parted(number)
                self._meet_fate(place, fate, entry)
        if left.number:
            units = _described(fielded, left.number)
            self._unit_changes.append(f"Dropped {units} from {self._names[place]}.")

    def _meet_fate(self, place: Place, fate: Fate, entry: Entry) -> None:
        fielded = fate.fielded
        if fate.becomes is not fielded.chosen:
            entry = entry._replace(options=written_options(fate.becomes))
            units = _described(fielded, entry.number)
            exchange = options_exchanged(fielded.chosen, fate.becomes)
            self._unit_changes.append(f"{units} in {self._names[place]} {exchange}.")
        if fate.moves:
            self._move(place, fate, entry)
        else:
            self._lines[place].append(Line(fate.becomes, entry))

    def _move(self, origin: Place, fate: Fate, entry: Entry) -> None:
        """Share the entry's units among the battalias that await such units."""
        left = entry
        for destination in self._places:
            going = min(left.number, self._awaited[destination, fate.becomes])
            if not going:
                continue
            self._awaited[destination, fate.becomes] -= going
            moved, left = left.parted(going)
            self._lines[destination].append(Line(fate.becomes, moved))
            if destination is not origin:
                units = _described(fate.fielded, going)
                route = f"from {self._names[origin]} to {self._names[destination]}"
                self._unit_changes.append(f"Moved {units} {route}.")

    def _add_new_units(self, place: Place) -> None:
        for loadout, additions in place.additions.items():
            if number := self._solution.of(additions):
                self._lines[place].append(new_line(loadout, number))
                name = self._names[place]
                self._unit_changes.append(f"Added {number} x {loadout.label} to {name}.")

    def written(self) -> tuple[Battalia, ...]:
        return tuple(self._battalia(place) for place in self._standing)

    def _battalia(self, place: Place) -> Battalia:
        before = place.before
        written = before.written if before else Battalia(self._names[place])
        # Newcomers follow the battalia's own units.
        own_line_numbers = {entry.line for entry in written.units}
        lines = sorted(self._lines[place], key=lambda line: line.entry.line not in own_line_numbers)

        commander = place.slot.leader(self._solution)
        holding = [(unit, entry.number) for unit, entry in lines]
        old_leader = before.leader if before else None
        return written._replace(
            commander=commander_appointment(self._before.army, commander, holding, old_leader),
            options=_option_ids(before, commander, place.slot.chosen_options(self._solution)),
            units=merged(lines),
        )

    def changes(self, after: Muster) -> list[str]:
        """Battalias raised, then changes to units, then changes of command."""
        became = dict(zip(self._standing, after.battalias, strict=True))
        raised: list[str] = []
        for place, battalia in became.items():
            if not place.before:
                raised += raising(battalia)
        pairs = [(place.before, became.get(place)) for place in self._places if place.before]
        return raised + self._unit_changes + command_changes(self._before, after, pairs)
