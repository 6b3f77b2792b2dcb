"""What a rule set says of a game in progress. Each has a `play` module that holds a `PLAY`."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, cast

from ..model.rules import RuleSet
from ..model.units import Unit
from . import part_of


class Flag(StrEnum):
    """Something that a unit is, or is not. The values are in kept games, and must not change."""

    DISORDERED = "disordered"
    ENGAGED = "engaged"
    GONE = "gone"
    FIRED = "fired"
    ROUTED = "routed"
    REFORMING = "reforming"
    WITH_COMMANDER = "with-commander"
    WITH_GENERAL = "with-general"


class Loss(StrEnum):
    """What a row of boxes counts. The values are in kept games, and must not change."""

    CASUALTIES = "casualties"
    ATTACHED = "attached"  # stands


class Condition(NamedTuple):
    """A unit as it is marked."""

    unit: Unit
    casualties: int = 0
    attached_lost: int = 0
    flags: frozenset[Flag] = frozenset()
    stamina_roll: int | None = None
    in_broken_battalia: bool = False

    def lost(self, loss: Loss) -> int:
        return self.attached_lost if loss == Loss.ATTACHED else self.casualties


class Tally(NamedTuple):
    """A row of boxes."""

    label: str
    steps: Sequence[int]  # the losses that fill each box
    empty: int = 0  # the losses with no box filled
    of: Loss = Loss.CASUALTIES
    penalties: Sequence[int] = ()  # the steps that make it harder to command


class Play:
    """The defaults are those of a rule set that says nothing."""

    breaks_between_turns = False  # and not as the last loss falls
    replaces_commanders = False
    decides_by_intact_battalias = False
    fallen_commander_counts = 0.0  # towards the army's breaking
    withdraws_without_general = False
    army_losses = "units"  # what its break point counts
    broken_word = "Broken"
    proviso = ""  # to a victory
    undecided = "These rules do not decide an unfinished game."
    boxes_heading = "Casualties"  # on the roster
    key_to_boxes = ""
    key_to_spare_boxes = ""
    key_to_stats = ""  # where their headings do not say enough
    crews_are_extra = False  # to a gun's count of models

    def tallies(self, condition: Condition) -> list[Tally]:
        """The first is the one that finishes the unit."""
        raise NotImplementedError

    def flags(self, unit: Unit) -> dict[Flag, str]:
        """Those that it can have, with their labels."""
        raise NotImplementedError

    def fate(self, condition: Condition) -> str:
        """Why it counts as a loss, if it does, though it is not marked as gone."""
        raise NotImplementedError

    def is_destroyed(self, condition: Condition) -> bool:
        return bool(self.fate(condition))

    def at_the_start(self, unit: Unit, casualties: int) -> Condition:
        return Condition(unit, casualties)

    def models_apart(self, unit: Unit) -> dict[str, int]:
        """Its models of each kind, such as pike and shot, if the rules tell them apart."""
        return {}

    def extra_officers(self, unit: Unit) -> int:
        """Figures that are not in its count of models."""
        return 0

    def casualties_for_odds(self, condition: Condition) -> int:
        return condition.casualties

    def casualties_kept(self, condition: Condition) -> int:
        """Those that outlast the turn."""
        return condition.casualties

    def turns_lasted(self, flag: Flag, condition: Condition) -> int | None:
        """How many of its side's later turns the flag lasts. None if it cannot wear off yet."""
        return None

    def restrictions(self, condition: Condition) -> list[str]:
        return []

    def reminders(self, condition: Condition, is_its_turn: bool) -> list[str]:
        """The rolls that it has to make."""
        return []

    def stamina_by_roll(self, unit: Unit) -> Sequence[int]:
        """For each face of a die, if it rolls for its stamina."""
        return ()

    def broken_morale(self, condition: Condition) -> int | None:
        """The save that its broken battalia leaves it, if that is not its own."""
        return None

    def command_number(self, units_left: int) -> int | None:
        return None

    def rating_after(self, rating: int, falls: int) -> int | None:
        """That of the man in the post, if there is one, once so many have fallen."""
        return None if falls else rating

    def after_a_fall(self) -> str:
        return ""


def play_of(rule_set: RuleSet) -> Play:
    return cast(Play, vars(part_of(rule_set.id, "play"))["PLAY"])
