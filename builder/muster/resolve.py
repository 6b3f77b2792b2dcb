"""Matching the names in a force to its army list, battalia by battalia."""

from ..model.army import Army
from ..model.force import Force
from .findings import Findings
from .leaders import LeaderFinder
from .named import Named
from .result import Leader, MusteredBattalia
from .units import UnitFinder


def resolved(
    force: Force, army: Army, named: Named, findings: Findings
) -> tuple[Leader, list[MusteredBattalia]]:
    """The general and the battalias, less whatever is not known. That goes into the findings."""
    word = army.rule_set.words["battalia"]
    unit_finder = UnitFinder(army, named, findings)
    leader_finder = LeaderFinder(army, findings)
    general = leader_finder.general(force)
    battalias = []
    for position, written in enumerate(force.battalias, 1):
        units = unit_finder.units_of(written)
        leader = leader_finder.commander(written.commander, units, general)
        option_names = (*written.options, *leader.commander.imposes)
        options = findings.find_all(
            army.battalia_options, option_names, f"a {word} option here", written.line
        )
        kind = "Independent group" if leader.commander.is_nobody else word.capitalize()
        name = written.name or f"{kind} {position}"
        battalias.append(MusteredBattalia(written, name, leader, tuple(options), units))
    return general, battalias
