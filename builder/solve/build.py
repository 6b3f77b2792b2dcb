"""Building a force: sketch one as a player would, then solve for the nearest that is legal."""

from dataclasses import replace
from typing import NamedTuple

from ..loading import muster_force, remuster
from ..model.force import Force
from ..muster import Muster
from .brief import Brief
from .built_battalias import battalias_of
from .changes import command_changes
from .clock import SECONDS_A_JOB, within
from .conflict import refuse_the_unmendable
from .finding import find_force
from .sizes import refuse_too_large_to_change, refuse_too_many_battalias, refuse_what_no_file_holds
from .writing import general_appointment, proved_legal


class Built(NamedTuple):
    muster: Muster
    changes: list[str]  # to what was in the kept force
    proved_best: bool


def _starting_force(brief: Brief) -> Force:
    if brief.kept:
        return brief.kept.force
    army = brief.army
    variant = army.variant.id if army.variant else None
    return Force(brief.list_path or army.id, battalias=(), name=army.name, variant=variant)


def build(brief: Brief) -> Built:
    army, kept = brief.army, brief.kept
    refuse_the_unmendable(army, kept)
    refuse_too_many_battalias(brief)
    if kept:
        refuse_too_large_to_change(kept)
    with within(SECONDS_A_JOB):
        search, solution = find_force(brief)

    battalias = battalias_of(search, solution)
    general = general_appointment(search.layout.general(solution), army, kept, battalias)
    force = replace(
        _starting_force(brief), points=brief.points, general=general, battalias=tuple(battalias)
    )
    refuse_what_no_file_holds(force)
    built = proved_legal(remuster(kept, force) if kept else muster_force(force, army))

    changes = []
    if kept:
        # The kept battalias come first, in their old order.
        pairs = list(zip(kept.battalias, built.battalias, strict=False))
        changes = command_changes(kept, built, pairs)
    return Built(built, changes, solution.proved_best)
