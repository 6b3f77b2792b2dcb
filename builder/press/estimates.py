"""How a print owns to the project's estimates: by a mark on each, or once for them all."""

from ..model.rules import RuleSet
from .system_notes import notes_of

NOTICE = "Points and many figures are the project's estimates."

_MARK = "*"


def said_once(rule_set: RuleSet) -> bool:
    """Whether so many of its figures are estimates that a mark on each would only be clutter."""
    return notes_of(rule_set).MOSTLY_ESTIMATED


def figure(text: str, rule_set: RuleSet) -> str:
    """A stat, range or price as it is printed. Never for a player's own words."""
    return text.replace(_MARK, "") if said_once(rule_set) else text
