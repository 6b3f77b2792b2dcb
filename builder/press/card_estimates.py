"""What a card, or a sheet of labels, says once of the project's estimates on it."""

from collections.abc import Collection

from ..model.commanders import Commander
from ..model.rules import RuleSet
from ..report import wording

_IN_BRIEF = "Some figures are estimates."
_KEY_TO_MARKS = "* The project's estimate."


def guesses_about(commander: Commander) -> list[str]:
    guesses = []
    if commander.has_estimated_points:
        guesses.append("points")
    if commander.has_estimated_rating and commander.rating is not None:
        guesses.append("rating")
    return guesses


def estimates_line(guesses: Collection[str], rule_set: RuleSet) -> str:
    """`guesses` are the kinds of figure that are estimates."""
    marked = [figure for figure in guesses if wording.is_marked(figure, rule_set)]
    if not guesses:
        return ""
    if len(marked) == len(guesses):
        return _KEY_TO_MARKS
    if marked:
        return f"{rule_set.estimates_words} are estimates, as is any *."
    return f"{rule_set.estimates_words} are estimates."


def in_brief(line: str) -> str:
    """For a border that has more to say."""
    return min(line, _IN_BRIEF, key=len)
