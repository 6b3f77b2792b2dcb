"""The files that the cases read, made afresh from a seed."""

from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

SEED = 1642
ONE_FORCE = "force.yaml"
FORTY_CARDS, PACK_FORCE = "cards.yaml", "pack.yaml"
FORTY_CARDS_PAGE = "cards.html"
FORCES_FOLDER = "forces"
MANY_FORCES = tuple(f"{FORCES_FOLDER}/{number:03}.yaml" for number in range(500))


def _write(folder: Path, many: bool) -> None:
    from battalia.files.force_text import force_text
    from battalia.files.library import bundled_armies, bundled_army
    from battalia.press.cards import force_cards
    from battalia.press.pages import pack_html
    from battalia.press.settings import Scale, Settings
    from battalia.solve.brief import Brief
    from battalia.solve.build import build

    dice = Random(SEED)

    def force(army: str, points: int) -> str:
        return force_text(build(Brief(bundled_army(army), points, dice.randrange(10_000))).muster.force)

    (folder / ONE_FORCE).write_text(force("ecw-royalist", 750), encoding="utf-8")
    (folder / PACK_FORCE).write_text(force("ecw-new-model", 1300), encoding="utf-8")
    musters = (build(Brief(bundled_army("ecw-parliament"), 1400, seed)).muster for seed in count(SEED))
    forty = next(each for each in musters if len(list(force_cards(each, Scale.INCHES))) == 40)
    (folder / FORTY_CARDS).write_text(force_text(forty.force), encoding="utf-8")
    (folder / FORTY_CARDS_PAGE).write_text(pack_html([forty], Settings(("cards",)), True), encoding="utf-8")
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
    # pip compiles what it installs, but not a checkout that it only points to.
    compile_dir(Path(__file__).parent.parent / "builder", quiet=1)
    # On Linux a child's peak memory starts at its parent's, so the solver must stay out of the timing process.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(_write, folder, many).result()
