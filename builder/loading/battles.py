"""From a battle, in a file or not, to both its forces mustered."""

from pathlib import Path

from ..files.battles.battle_file import battle_from
from ..files.battles.map_file import read_map
from ..files.sources import ANYWHERE, NO_FILES, Source, as_bytes, refuse_other_machines
from ..files.text.cross_checks import beside, blamed_on
from ..files.text.cut_short import text_cut_short
from ..files.text.located import Table
from ..files.text.reader import parse
from ..files.text.yaml_text import read_bytes
from ..model.battle import Battle, Picture
from ..model.problems import InvalidError, Problem, UserError
from .battle_players import unplayed
from .forces import muster_text
from .mustered_battle import MusteredBattle, MusteredSide, mixed_rule_sets, too_late

UNNAMED_BATTLE_FILE = "battle.yaml"


def _mustered_side(battle: Battle, place: int, source: Source, variant: str | None) -> MusteredSide:
    side = battle.sides[place]
    path = beside(battle.file, side.force)
    with blamed_on(Table(battle.file, side.line or 1), "force"):
        refuse_other_machines(side.force)
        content = source.content(path, side.force)
        return MusteredSide(side, muster_text(content, str(path), source, variant), place)


def _map(data: Table, source: Source) -> Picture | None:
    if "map" not in data:
        return None
    with blamed_on(data, "map"):
        return read_map(data.file, data["map"], source)


def _as_one(errors: list[UserError]) -> UserError:
    problems = dict.fromkeys(problem for error in errors for problem in error.problems)
    gravest = max(errors, key=lambda error: error.exit_status)
    return type(gravest)(*problems)


def muster_battle_text(
    text: str | bytes,
    name: str = UNNAMED_BATTLE_FILE,
    source: Source = NO_FILES,
    variant: str | None = None,
    *,
    with_map: bool = True,
) -> MusteredBattle:
    """What a file would hold. Problems call it by the name, and its paths start from there."""
    content = as_bytes(text)
    data = parse(content, name, "battle")
    battle = battle_from(data)

    # The umpire is told of both forces and the map at once.
    errors = []
    sides = []
    for place in range(len(battle.sides)):
        try:
            sides.append(_mustered_side(battle, place, source, variant))
        except UserError as error:
            errors.append(error)
    try:
        picture = _map(data, source) if with_map else None
    except UserError as error:
        errors.append(error)
    if errors:
        raise _as_one(errors)

    if problem := mixed_rule_sets(battle, *sides):
        raise InvalidError(problem)
    advice: list[Problem] = list(text_cut_short(content, name))
    for mustered in sides:
        advice += too_late(battle, mustered)
        advice += unplayed(mustered.muster)
    return MusteredBattle(battle, tuple(sides), picture, tuple(advice))


def muster_battle_file(
    path: Path, source: Source = ANYWHERE, variant: str | None = None
) -> MusteredBattle:
    return muster_battle_text(read_bytes(path), str(path), source, variant)
