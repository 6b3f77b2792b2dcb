"""A repair's solution as a new force, and as a list of changes in words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..model.force import Battalia, Entry
from ..model.units import Unit
from ..muster import Fielded, Muster, muster
from .changes import command_changes, options_exchanged, raising
from .clock import SECONDS_A_JOB, within
from .fix import Fate, Place, fewest_changes
from .sizes import refuse_what_no_file_holds
from .writing import commander_appointment, entry_for, general_appointment, merged, proved_legal


class Mended(NamedTuple):
    muster: Muster
    changes: list[str]
    proved_best: bool


def _described(fielded: Fielded, number: int) -> str:
    return f"{number} x {fielded.chosen.label}" + (
        f" ({fielded.entry.name})" if fielded.entry.name else ""
    )


class _Mending:
    def __init__(self, before: Muster) -> None:
        self.repair, self.solution = fewest_changes(before)
        self.army, self.changes = before.army, list[str]()
        word = self.army.rule_set.words["battalia"]
        places = [
            each
            for each in self.repair.places
            if each.before or self.solution.values[each.slot.active]
        ]
        self.names = {
            place: place.before.name if place.before else f"{word.capitalize()} {position}"
            for position, place in enumerate(places, 1)
        }
        self.lines: dict[Place, list[tuple[Unit, Entry]]] = {place: [] for place in places}
        self.room = {
            (place, way): self.solution.of(total)
            for place in places
            for way, total in place.arrivals.items()
        }
        for place in places:
            self._follow_units(place)
        for place in places:
            for way, total in place.additions.items():
                if number := self.solution.of(total):
                    self.lines[place].append((way, entry_for(way, number)))
                    self.changes.append(f"Added {number} x {way.label} to {self.names[place]}.")

    @property
    def standing(self) -> list[Place]:
        return [place for place in self.lines if self.solution.values[place.slot.active]]

    def _destinations(self, place: Place, fate: Fate, number: int) -> Iterator[tuple[Place, int]]:
        if not fate.moves:
            yield place, number
            return
        for other in self.lines:
            if going := min(number, self.room[other, fate.becomes]):
                self.room[other, fate.becomes] -= going
                number -= going
                yield other, going

    def _follow_units(self, place: Place) -> None:
        here = self.names[place]
        for fielded in (
            each for each in (place.before.units if place.before else ()) if not each.included
        ):
            left, chosen = fielded.number, fielded.chosen
            fates = [
                (fate, self.solution.of(fate.total))
                for fate in place.fates
                if fate.fielded is fielded
            ]
            for fate, number in sorted(
                (each for each in fates if each[1]), key=lambda each: each[0].becomes is not chosen
            ):
                left -= number
                entry = fielded.entry
                if fate.becomes is not chosen:
                    entry = entry._replace(options=entry_for(fate.becomes, 1).options)
                    how = options_exchanged(chosen, fate.becomes)
                    self.changes.append(f"{_described(fielded, number)} in {here} {how}.")
                for there, going in self._destinations(place, fate, number):
                    self.lines[there].append((fate.becomes, entry._replace(number=going)))
                    if there is not place:
                        self.changes.append(
                            f"Moved {_described(fielded, going)} from {here} to {self.names[there]}."
                        )
            if left:
                self.changes.append(f"Dropped {_described(fielded, left)} from {here}.")

    def battalia(self, place: Place) -> Battalia:
        before, name, slot = place.before, self.names[place], place.slot
        written = before.written if before else Battalia(name)
        commander, options = slot.leader(self.solution), slot.chosen_options(self.solution)
        # Newcomers follow the battalia's own units.
        lines = sorted(
            self.lines[place],
            key=lambda each: each[1].line not in [entry.line for entry in written.units],
        )
        holding = [(unit, entry.number) for unit, entry in lines]
        appointment = commander_appointment(
            self.army, commander, holding, before.leader if before else None
        )
        had = before.options if before else ()
        unchanged = (
            set(had) == set(options)
            and before
            and before.leader.commander.imposes == commander.imposes
        )
        ids = written.options if unchanged else tuple(each.id for each in options)
        return written._replace(commander=appointment, options=ids, units=merged(lines))

    def reported(self, before: Muster, after: Muster) -> list[str]:
        became = dict(zip(self.standing, after.battalias, strict=True))
        raised = [
            change
            for place in self.standing
            if not place.before
            for change in raising(became[place])
        ]
        pairs = [(place.before, became.get(place)) for place in self.lines if place.before]
        return [*raised, *self.changes, *command_changes(before, after, pairs)]


@within(SECONDS_A_JOB)
def fix(before: Muster) -> Mended:
    if before.legal:
        return Mended(before, [], proved_best=True)
    mending = _Mending(before)
    solution = mending.solution
    battalias = tuple(mending.battalia(place) for place in mending.standing)
    force = replace(
        before.force,
        points=before.limit,
        general=general_appointment(
            mending.repair.layout.general(solution), before.army, before, battalias
        ),
        battalias=battalias,
    )
    if not (before.limit or muster(force, before.army).legal):
        # Shares are of the limit or, with none, of a total that the changes have moved.
        mended = fix(muster(replace(before.force, points=before.points), before.army))
        return mended._replace(
            changes=[f"Set the limit to {before.points} points.", *mended.changes]
        )
    refuse_what_no_file_holds(force)
    after = proved_legal(force, before.army)
    return Mended(after, mending.reported(before, after), solution.proved_best)
