"""The foot of a roster: the miniatures to pack for a force, and those still to buy."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..model.arms import Arm
from ..model.names import counted
from ..model.units import Unit
from ..muster.miniatures import Need, models_needed
from . import pictures
from .make_up import make_up
from .selection import Printed
from .views import joined

_BASE_WORDS = {"model": "base", "models": "bases"}
_UNIT_WORDS = {"model": "unit", "models": "units"}
_ESTIMATE = "Unit sizes are the project's estimate, within the rules' ranges."


class Models(NamedTuple):
    name: str
    number: int
    aside: str  # what it counts, if not what the heading says, and how its units are made up


class Purchase(NamedTuple):
    name: str
    lacking: str


class Miniatures(NamedTuple):
    heading: str
    needed: list[Models]
    in_all: list[Models]
    estimate: str
    to_buy: list[Purchase] | None  # None if the player has not said what he owns
    has_allies: bool
    tailpiece: str


def _words_for(need: Need, words: Mapping[str, str]) -> Mapping[str, str]:
    if need.in_bases:
        return _BASE_WORDS
    return words if need.models else _UNIT_WORDS


def _purchase(need: Need, words: Mapping[str, str]) -> Purchase:
    words = _words_for(need, words)
    lacking = []
    if need.units_to_buy:
        lacking.append(counted(need.units_to_buy, "unit"))
    if need.models_to_buy:
        lacking.append(f"at least {counted(need.models_to_buy, words['model'], words['models'])}")
    return Purchase(need.name, ", ".join(lacking))


def _purchases(needs: Sequence[Need], words: Mapping[str, str]) -> list[Purchase]:
    return [_purchase(need, words) for need in needs if need.models_to_buy or need.units_to_buy]


def _word(number: int, words: Mapping[str, str], heading: str) -> str:
    if words["models"] == heading:
        return ""
    return words["model" if number == 1 else "models"]


def _models(need: Need, words: Mapping[str, str], heading: str) -> Models:
    number = need.models or need.units
    word = _word(number, _words_for(need, words), heading)
    return Models(need.name, number, joined(" ", (word, make_up(need))))


def _totals(needs: Sequence[Need], words: Mapping[str, str], heading: str) -> Iterator[Models]:
    """Of each arm, in each thing that is counted."""
    for arm in Arm:
        alike: dict[str, list[Need]] = {}
        for need in needs:
            if need.arm == arm:
                alike.setdefault(_words_for(need, words)["models"], []).append(need)
        for some in alike.values():
            number = sum(need.models or need.units for need in some)
            yield Models(arm.title(), number, _word(number, _words_for(some[0], words), heading))


def _officers(needs: Sequence[Need]) -> list[Models]:
    figures = sum(need.packing.officers for need in needs)
    return [Models("Officers", figures, "figure" if figures == 1 else "figures")] if figures else []


def _commanders(force: Printed) -> Models:
    officered = [battalia for battalia in force.battalias if battalia.leader.commander.is_officer]
    return Models("Commanders", len(officered) + len(force.generals), aside="")


def miniatures(force: Printed, owned: Mapping[Unit, int] | None) -> Miniatures | None:
    """In units, if the rule set does not say how many models make one. None if it has no troops."""
    muster = force.muster
    needs = models_needed(muster, force.battalias, owned)
    if not needs:
        return None
    words = muster.army.rule_set.words
    counts_models = any(need.models and not need.in_bases for need in needs)
    heading = (words if counts_models else _UNIT_WORDS)["models"]
    return Miniatures(
        heading=heading,
        needed=[_models(need, words, heading) for need in needs],
        in_all=[*_totals(needs, words, heading), *_officers(needs), _commanders(force)],
        estimate=_ESTIMATE if any(need.is_estimated for need in needs) else "",
        to_buy=None if owned is None else _purchases(needs, words),
        has_allies=any(need.is_allied for need in needs),
        tailpiece=pictures.emblem("fleuron"),
    )
