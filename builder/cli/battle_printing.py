"""`print`, for a battle."""

from collections.abc import Collection, Iterator
from pathlib import Path

from ..api.printing import parts_named
from ..files.battles.battle_file import battle_from
from ..files.battles.bundled import is_bundled_battle
from ..files.battles.folder_name import folder_name
from ..files.disk.folders import is_among, is_file
from ..files.disk.own_output import is_copy_of_a_force, is_own_output
from ..files.disk.saving import OUTPUT_FOLDER
from ..files.lists.library import is_path
from ..files.text.cross_checks import beside
from ..files.text.reader import read
from ..loading.battles import muster_battle_file
from ..loading.mustered_battle import MusteredBattle
from ..model.names import listed
from ..model.problems import Problem, UserError
from ..press.battle_handouts import UMPIRE
from ..press.battle_pages import BATTLE_PARTS, handout_prints
from ..press.settings import Settings
from .saving import (
    PRINT_SUFFIXES,
    check_output,
    contents_of,
    files_of,
    printable,
    save_output,
    tell_omissions,
    usual_suffix,
)
from .terminal import tell, tell_problem


def files_of_battle(battle: MusteredBattle) -> Iterator[Path]:
    file = battle.written.file
    yield Path(file)
    if battle.written.map:
        yield beside(file, battle.written.map)
    yield from files_of(side.muster for side in battle.sides)


def force_names(file: Path) -> list[str]:
    """Its forces, as a command takes them."""
    paths = [beside(file, side.force) for side in battle_from(read(file, "battle")).sides]
    if is_bundled_battle(file):
        return [path.stem for path in paths]
    return [str(path) for path in paths]


def _path(stem: str, output: Path) -> Path:
    """A print's name only starts each hand-out's, since no one file may hold them all."""
    if output.suffix.lower() in PRINT_SUFFIXES:
        return output.with_stem(f"{output.stem}-{stem}")
    if is_file(output) or is_path(output.name):
        finding = "That is a file's name, and a battle's hand-outs go in a folder."
        raise UserError(Problem("not-a-folder", finding, "Name one with -o.", file=str(output)))
    return output / f"{stem}{usual_suffix()}"


def _leftovers(output: Path, written: Collection[Path]) -> Iterator[Path]:
    """Battalia's earlier hand-outs that lie among these."""
    if output.suffix.lower() in PRINT_SUFFIXES:
        folder, start = output.parent, f"{output.stem}-"
    else:
        folder, start = output, ""
    for path in sorted(folder.glob("*")):
        is_alike = path.name.startswith(start) and path.suffix.lower() in PRINT_SUFFIXES
        if not is_alike or is_among(path, written):
            continue
        if is_own_output(path) and not is_copy_of_a_force(path):
            yield path


def _tell_leftovers(output: Path, written: Collection[Path]) -> None:
    if leftovers := listed(map(str, _leftovers(output, written))):
        tell(f"Left from an earlier print, and no part of this one: {leftovers}.")


def print_battle(
    file: Path,
    variant: str | None,
    only: list[str] | None,
    settings: Settings,
    output: Path | None,
    overwrite: bool,
) -> None:
    settings = settings._replace(parts=parts_named(only, BATTLE_PARTS))
    battle = muster_battle_file(file, variant=variant)
    output = printable(output or OUTPUT_FOLDER / folder_name(file, battle.name))
    suffix = _path(UMPIRE, output).suffix.lower()
    prints = handout_prints(battle, settings, self_contained=suffix == ".html")
    paths = {stem: _path(stem, output) for stem in prints}
    for path in paths.values():
        check_output(path, overwrite, files_of_battle(battle))
    for problem in (*battle.errors, *battle.advice):
        tell_problem(problem)
    tell_omissions([side.muster for side in battle.sides], settings)

    # All are made before any is written, so that a failure leaves no mixture of old and new.
    contents = [content() for content in contents_of(list(prints.values()), suffix)]
    for (stem, path), content in zip(paths.items(), contents, strict=True):
        save_output(path, content, overwrite)
        tell(f"Wrote {path} (not for the players)" if stem == UMPIRE else f"Wrote {path}")
    _tell_leftovers(output, paths.values())
