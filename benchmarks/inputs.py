"""The files that the cases read, made afresh from a seed."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

SEED = 1642
ONE_FORCE = "force.yaml"
FORCES_FOLDER = "forces"
MANY_FORCES = tuple(f"{FORCES_FOLDER}/{number:03}.yaml" for number in range(500))


def _write(folder: Path, many: bool) -> None:
    from battalia.files.force_text import force_text
    from battalia.files.library import bundled_armies, bundled_army
    from battalia.solve.brief import Brief
    from battalia.solve.build import build

    dice = Random(SEED)

    def force(army: str, points: int) -> str:
        return force_text(build(Brief(bundled_army(army), points, dice.randrange(10_000))).muster.force)

    (folder / ONE_FORCE).write_text(force("ecw-royalist", 750), encoding="utf-8")
    if not many:
        return
    armies = [army.id for army in bundled_armies()]
    different: set[str] = set()
    while len(different) < len(MANY_FORCES):
        different.add(force(armies[len(different) % len(armies)], dice.randrange(300, 2001, 50)))
    (folder / FORCES_FOLDER).mkdir()
    for name, text in zip(MANY_FORCES, sorted(different), strict=True):
        (folder / name).write_text(text, encoding="utf-8")


def make_inputs(folder: Path, many: bool) -> None:
    # On Linux a child's peak memory starts at its parent's, so the solver must stay out of the timing process.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(_write, folder, many).result()
