"""Numbers of figures or stands, held against what a unit usually has."""

from ...model.reading import Choice
from ...model.units import Unit
from ...muster.miniatures import usual_models
from ..words.words import Term
from .doubts import DoubtError
from .items import Source

_PIECES = ("stand", "base")
_TIMES_SIGNS = "x×X "


def is_usual_strength(number: int, unit: Unit, source: Source) -> bool:
    fewest, most = usual_models(unit, source.vocabulary.army.rule_set)
    return fewest <= number <= most


def figures_or_units(count: Term, unit: Unit, source: Source) -> DoubtError:
    """The question about "24 pikemen"."""
    before = source.text[: count.start].rstrip(_TIMES_SIGNS)
    after = source.text[count.end :].lstrip(_TIMES_SIGNS)
    number = count.number
    choices = (
        Choice(f"1 unit of {number} figures", f"{before} {number} figures {after}".strip()),
        Choice(f"{number} units", f"{before} {number} units {after}".strip()),
    )
    return DoubtError(f"{number} may count the figures or the units of {unit.name}.", choices)


def sized(unit: Unit, figures: Term, count: int, source: Source) -> Unit:
    """The unit with any option for so many stands. Other figures do not change a unit."""
    rule_set = source.vocabulary.army.rule_set
    models = rule_set.words["models"]
    is_pieces = figures.key in _PIECES
    option = unit.options.get(f"{figures.number} {models}")
    if is_pieces and option:
        return unit.taking([option])
    fewest, most = usual_models(unit, rule_set)
    is_measure = is_pieces == bool(rule_set.models_stats)
    if not is_measure or not most or fewest <= figures.number <= most:
        return unit
    finding = f"{unit.label} is not a unit of {figures.number} {models}"
    if rule_set.models_stats:
        raise DoubtError(f"{finding}.")
    is_for_all = fewest * count <= figures.number <= most * count
    if not is_for_all:
        source.notes.append(f"{finding} as a rule; it is taken as written, whatever its figures.")
    return unit
