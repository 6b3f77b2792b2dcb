"""What a print asks of a rule set."""

from typing import Protocol, cast

from ..model.commanders import Ability, Commander
from ..model.rules import Rule, RuleSet
from ..model.units import Unit
from ..odds.common.questions import Combatant
from ..systems import Track, part_of


class CardNotes(Protocol):
    """A rule set's `card_notes` module, which takes its figures from the calculator."""

    def tracks(self, unit: Unit) -> tuple[Track, ...]: ...
    def boxes_lost(self, unit: Unit, casualties: int) -> int: ...
    def reminders(self, who: Combatant) -> list[Ability]: ...
    def command_reminders(self, commander: Commander) -> list[Ability]: ...
    def summary_for(self, unit: Unit, rule: Rule) -> str: ...


def notes_of(rule_set: RuleSet) -> CardNotes:
    return cast(CardNotes, part_of(rule_set.id, "card_notes"))
