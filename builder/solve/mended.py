"""Fixing a force: a few changes that make it legal, and that its player would choose."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..loading import remuster
from ..model.limits import Limit
from ..muster import Muster
from ..muster.assemble import limits_in_play
from .clock import SECONDS_A_JOB, OutOfTimeError, within
from .conflict import ConflictError, minimal_conflict, refuse_the_unmendable
from .drafts import battalias_demanded
from .mended_battalias import MendedBattalias
from .repair import Repair
from .sizes import refuse_too_large_to_change, refuse_what_no_file_holds
from .sums import Solution
from .writing import general_appointment, proved_legal


class Mended(NamedTuple):
    muster: Muster
    changes: list[str]
    proved_best: bool


@within(SECONDS_A_JOB)
def fix(before: Muster) -> Mended:
    if before.legal:
        return Mended(before, [], proved_best=True)
    army = before.army
    refuse_the_unmendable(army, before)
    refuse_too_large_to_change(before)

    repair, solution = _fewest_changes(before)
    mended = MendedBattalias(repair, solution)
    battalias = mended.written()
    general = general_appointment(repair.layout.general(solution), army, before, battalias)
    force = replace(before.force, points=before.limit, general=general, battalias=battalias)
    after = remuster(before, force)
    if not before.limit and not after.legal:
        # Shares are of the limit or, with none, of a total that the changes have moved.
        return _fix_within_its_own_points(before)
    refuse_what_no_file_holds(force)
    return Mended(proved_legal(after), mended.changes(after), solution.proved_best)


def _fix_within_its_own_points(before: Muster) -> Mended:
    limited = replace(before.force, points=before.points)
    mended = fix(remuster(before, limited))
    return mended._replace(changes=[f"Set the limit to {before.points} points.", *mended.changes])


def _fewest_changes(before: Muster) -> tuple[Repair, Solution]:
    limits = limits_in_play(before.army, before.limit)
    spares = battalias_demanded(limits, before.game_points)
    repair = Repair(before, limits, spares)
    fewest = repair.program.solve(repair.changes)
    if not fewest:
        raise _why_no_repair(before, limits, spares)
    return repair, _gentlest(repair, fewest)


def _gentlest(repair: Repair, fewest: Solution) -> Solution:
    """Of the solutions that count as few changes, the one that disturbs least, if time allows."""
    try:
        repair.program.require(repair.changes, most=fewest.of(repair.changes))
        gentlest = repair.program.solve(repair.disturbance, start=fewest) or fewest
    except OutOfTimeError:
        return fewest
    return gentlest._replace(proved_best=fewest.proved_best)


def _why_no_repair(before: Muster, limits: Sequence[Limit], spares: int) -> ConflictError:
    def satisfiable(some_limits: Sequence[Limit]) -> bool:
        return Repair(before, some_limits, spares).program.any_solution() is not None

    binding = [limit for limit in limits if not limit.advice]
    return ConflictError(before.army, minimal_conflict(binding, satisfiable))
