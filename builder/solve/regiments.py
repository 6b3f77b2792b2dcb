"""Regiments for the units that the builder adds: a block and its wings, or a pair of like units."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from ..model.army import Army
from ..model.colours import MOST_UNITS, Regiment
from ..model.names import name_key
from ..model.units import Unit
from ..muster import Fielded, Muster
from .free_colours import FreeColours
from .wings import USUAL_WINGS, companies_by_id, is_block, wings_by_block
from .writing import Line, new_line

_PAIR = 2


@dataclass
class _Raised:
    """One regiment of a battalia, with the new units that join it."""

    chief: Unit
    room: int  # for new units
    name: str | None = None
    colours: Regiment | None = None
    bearers: int = 0  # new units like the chief
    wings: list[Unit] = field(default_factory=list)

    @property
    def has_room(self) -> bool:
        return self.bearers + len(self.wings) < self.room

    @property
    def lacks_a_wing(self) -> bool:
        """The player's own regiments have room only for what they lack."""
        return not self.bearers or len(self.wings) < USUAL_WINGS

    def lines(self) -> list[Line]:
        """The wings share its name, but the colours stay with the block."""
        wings = [_line(unit, number, self.name) for unit, number in Counter(self.wings).items()]
        if not self.bearers:
            return wings
        return [_line(self.chief, self.bearers, colours=self._written_colours()), *wings]

    def _written_colours(self) -> str | None:
        if not self.colours:
            return None
        if self.colours.has_one_flag or self.bearers > 1:
            return self.colours.id
        return f"{self.colours.id}/{self.colours.telling_rank}"


def _line(unit: Unit, number: int, name: str | None = None, colours: str | None = None) -> Line:
    entry = new_line(unit, number).entry
    return Line(unit, entry._replace(name=name, colours=colours))


def _lines(regiments: Sequence[_Raised], spare: Sequence[Unit]) -> list[Line]:
    lines = []
    loose = Counter(spare)
    for raised in regiments:
        if raised.colours or raised.wings:
            lines += raised.lines()
        elif raised.bearers:
            # Nothing would tell it from the next, so they share a line.
            loose[raised.chief] += raised.bearers
    return lines + [new_line(unit, number) for unit, number in loose.items()]


class RegimentPicker:
    def __init__(self, army: Army, kept: Muster | None, seed: int) -> None:
        battalias = kept.battalias if kept else ()
        fielded = [fielded for battalia in battalias for fielded in battalia.units]
        self._colours = FreeColours(army, fielded, Random(seed))
        self._wings = wings_by_block(army.doctrine)
        self._companies = companies_by_id(army.doctrine)
        self._wing_ids = frozenset[str]().union(*self._wings.values())
        # How many of the player's units bear each name, in any battalia.
        self._strengths: Counter[str] = Counter()
        for unit in fielded:
            self._strengths[name_key(unit.name)] += unit.number

    def enlist(
        self, new: Sequence[Line], own: Sequence[Fielded], options: Sequence[str]
    ) -> list[Line]:
        """A battalia's new lines, regiment by regiment. `options` are the battalia's."""
        units = [line.unit for line in new for _ in range(line.entry.number)]
        regiments = self._named_regiments(own) + self._nameless_regiments(own)
        for unit in units:
            if unit.id not in self._wing_ids:
                self._bearers_regiment(unit, regiments, options).bearers += 1
        spare = self._post_wings([unit for unit in units if unit.id in self._wing_ids], regiments)
        return self._in_order_of(new, _lines(regiments, spare))

    def _named_regiments(self, own: Sequence[Fielded]) -> list[_Raised]:
        """The player's regiments, each with room for the wings that it lacks."""
        regiments = []
        for block in own:
            if block.name and block.chosen.id in self._wings:
                # Taken out, so that no second line of the regiment has the same room.
                strength = self._strengths.pop(name_key(block.name), MOST_UNITS)
                # Only a flag makes a name a regiment's: without one, it may be the unit's own.
                name = block.name if block.colours else None
                regiments.append(_Raised(block.chosen, 1 + USUAL_WINGS - strength, name))
        return regiments

    def _nameless_regiments(self, own: Sequence[Fielded]) -> list[_Raised]:
        """The player's other blocks, among which his nameless shot are shared."""
        nameless = [unit.chosen for unit in own if not unit.name for _ in range(unit.number)]
        blocks = [unit for unit in nameless if unit.id in self._wings]
        wings = len([unit for unit in nameless if unit.id in self._wing_ids])
        regiments = []
        for place, block in enumerate(blocks):
            its_wings, left_over = divmod(wings, len(blocks))
            if place < left_over:
                its_wings += 1
            regiments.append(_Raised(block, room=USUAL_WINGS - its_wings))
        return regiments

    def _bearers_regiment(
        self, unit: Unit, regiments: list[_Raised], options: Sequence[str]
    ) -> _Raised:
        """The regiment that awaits such a unit, or else a new one, which joins the list."""
        if unit.id not in self._wings:
            for raised in regiments:
                if raised.has_room and raised.chief is unit:
                    return raised

        raised = _Raised(unit, self._room(unit))
        if colours := self._colours.take(unit, options):
            raised.colours = colours
            raised.room = min(raised.room, colours.most_units)
            raised.name = None if colours.generic else colours.name
        regiments.append(raised)
        return raised

    def _room(self, chief: Unit) -> int:
        """The most units in a regiment of such troops."""
        if chief.id in self._wings:
            return MOST_UNITS
        if chief.id in self._companies:
            return min(self._companies[chief.id], MOST_UNITS)
        return 1 if is_block(chief) else _PAIR

    def _post_wings(self, wings: Sequence[Unit], regiments: Sequence[_Raised]) -> list[Unit]:
        """Share the shot among the blocks, and return any that are left."""
        blocks = [raised for raised in regiments if raised.chief.id in self._wings]
        if len(wings) < sum(raised.bearers for raised in blocks):
            # Too few to go round are a screen for all, unless a regiment has a name to give them.
            blocks = [raised for raised in blocks if raised.name]
        spare = []
        # Those with options choose first, so that a guard's shot finds the guard's pikes.
        for wing in sorted(wings, key=lambda unit: not unit.taken):
            if raised := self._wings_regiment(wing, blocks):
                raised.wings.append(wing)
            else:
                spare.append(wing)
        return spare

    def _wings_regiment(self, wing: Unit, blocks: Sequence[_Raised]) -> _Raised | None:
        """No block has a third wing until all have two."""

        def claim(raised: _Raised) -> tuple[bool, int, int]:
            shared_options = raised.chief.option_ids & wing.option_ids
            return raised.lacks_a_wing, len(shared_options), -len(raised.wings)

        with_room = [
            raised
            for raised in blocks
            if raised.has_room and wing.id in self._wings[raised.chief.id]
        ]
        return max(with_room, key=claim, default=None)

    def _in_order_of(self, new: Sequence[Line], lines: list[Line]) -> list[Line]:
        """Blocks and wings stay together, at the head of whatever followed the first of them."""
        in_regiments = self._wing_ids.union(self._wings)

        def kind(line: Line) -> str:
            return "" if line.unit.id in in_regiments else line.unit.id

        kinds = [kind(line) for line in new]
        return sorted(lines, key=lambda line: kinds.index(kind(line)))
