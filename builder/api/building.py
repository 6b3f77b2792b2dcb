"""Building a force, and mending one."""

from collections.abc import Iterable

from ..files.forces.collection_file import read_collection
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..solve import build as builder
from ..solve import mended
from ..solve.brief import Brief
from .arguments import (
    ArmyList,
    FilePath,
    army_reference,
    check_count,
    checks_keywords,
    chosen,
    event_at,
    expect,
    names_in,
    path_of,
)
from .briefs import (
    MOST_BATTALIAS,
    MOST_POINTS,
    Style,
    list_to_build,
    points_to_spend,
    seed_or_random,
)
from .forces import muster_of


@checks_keywords
def build(
    army: FilePath | ArmyList | None = None,
    points: int | None = None,
    *,
    seed: int | None = None,
    style: str = Style.BALANCED,
    general: str | None = None,
    battalias: int | None = None,
    wanted: str | Iterable[str] = (),
    unwanted: str | Iterable[str] = (),
    start: Muster | FilePath | None = None,
    variant: str | None = None,
    owned: FilePath | None = None,
    event: FilePath | None = None,
) -> Muster:
    """A legal force from a list's id or path, or one that adds to `start`.

    Raises `UserError`, naming the limits and requests that conflict, where there is none.
    """
    check_count(points, "points", MOST_POINTS)
    check_count(battalias, "battalias", MOST_BATTALIAS)
    expect("seed", seed, int | None, "a whole number")
    reference = None if army is None else army_reference(army, "army")
    kept = None if start is None else muster_of(start, "start")
    rules = event_at(event)
    if kept and (rules or variant):
        finding = "A force to start from keeps its own event and variant."
        raise UserError(Problem("start-is-bound", finding, "Give the event to `check`."))
    listed = list_to_build(reference, kept, variant, rules)
    brief = Brief(
        army=listed.army,
        points=points_to_spend(points, listed.army, kept),
        seed=seed_or_random(seed),
        style=chosen(Style, style, "style"),
        general=general,
        battalias=battalias,
        wanted=names_in(wanted),
        unwanted=names_in(unwanted),
        kept=kept,
        owned=read_collection(path_of(owned, "owned"), listed.army).owned if owned else None,
        list_path=listed.path,
    )
    return builder.build(brief).muster


@checks_keywords
def fix(muster: Muster | FilePath) -> tuple[Muster, list[str]]:
    """The force made legal by a few changes that a player would choose, and those in words."""
    result = mended.fix(muster_of(muster, "muster"))
    return result.muster, result.changes
