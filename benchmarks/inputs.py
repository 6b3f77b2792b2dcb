"""The files that the cases read, made afresh from a seed."""

from collections.abc import Callable
from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle
from pathlib import Path
from random import Random

SEED = 1642
ONE_FORCE = "force.yaml"
FORTY_CARDS, PACK_FORCE = "cards.yaml", "pack.yaml"
MOTTOES_FORCE = "mottoes.yaml"
FORTY_CARDS_PAGE = "cards.html"
MANY_CARDS, MANY_CARDS_PAGE = "many-cards.yaml", "many-cards.html"
FORCES_FOLDER = "forces"
MANY_FORCES = tuple(f"{FORCES_FOLDER}/{number:03}.yaml" for number in range(500))
TYPED_FOLDER = "typed"
SHORT_LIST, LONG_LIST, WORKBOOK = "short.txt", "long.txt", "sheet.xlsx"
LONG_LIST_BYTES = 900_000
SIZED = {points: f"force-{points}.yaml" for points in (1_000, 10_000)}
ILLEGAL = {points: f"over-{points}.yaml" for points in SIZED}
ENTRIES = {number: f"entries-{number}" for number in (32, 100, 128, 1_000)}
EVENT = "event.yaml"
EVENT_WITH_SIDES, SIX_ROUNDS = "sides.yaml", "six-rounds.csv"
PAGE_LISTS = ("ecw-royalist", "italian-wars-french", "rc-swedish", "fast-french", "notes-swedish")
PAGE_FORCES = {points: {army: f"page-{army}-{points}.yaml" for army in PAGE_LISTS} for points in (500, 2_000, 10_000)}


def _write_typed(folder: Path) -> None:
    """The same forces, as their players would type them."""
    from battalia.loading import muster_file

    from .typed_lists import HABITS, long_list, typed, write_typed, write_workbook

    (folder / TYPED_FOLDER).mkdir()
    for number, name in enumerate(MANY_FORCES):
        write_typed(muster_file(folder / name), number, folder / TYPED_FOLDER)
    small = muster_file(folder / ONE_FORCE)
    large = muster_file(folder / SIZED[10_000])
    (folder / SHORT_LIST).write_text(typed(small, HABITS[0]), encoding="utf-8")
    (folder / LONG_LIST).write_text(long_list(large, LONG_LIST_BYTES), encoding="utf-8")
    write_workbook(small, folder / WORKBOOK)


def _write_tournament(folder: Path) -> None:
    """One side is three times the other, so that no round can keep them apart."""
    from battalia.files.events.event_file import read_event
    from battalia.loading.submissions import submissions
    from battalia.tournament import entrants_of, next_round

    sides = "sides: {King: ecw-royalist, Parliament: [ecw-parliament, ecw-new-model, ecw-covenanter]}\n"
    (folder / EVENT_WITH_SIDES).write_text((folder / EVENT).read_text(encoding="utf-8") + sides, encoding="utf-8")
    event = read_event(folder / EVENT_WITH_SIDES)
    entrants = entrants_of(submissions([folder / ENTRIES[128]], event), event)
    dice = Random(SEED)
    games = []
    for _ in range(6):
        for game in next_round(entrants, games, event, SEED).games:
            games.append(game._replace(player_score=dice.randrange(6), opponent_score=dice.randrange(6)))
    lines = ["round,table,player,opponent,player_score,opponent_score"]
    for game in games:
        cells = (game.round, game.table, *game.players, game.player_score, game.opponent_score)
        lines.append(",".join(map(str, cells)))
    (folder / SIX_ROUNDS).write_text("\n".join(lines) + "\n", encoding="utf-8")


def _write(folder: Path) -> None:
    from battalia.files.events.event_file import read_event
    from battalia.files.forces.force_text import force_text
    from battalia.files.lists.library import bundled_armies, bundled_army
    from battalia.press.cards import force_cards
    from battalia.press.pages import pack_print
    from battalia.press.settings import Scale, Settings
    from battalia.solve.brief import Brief
    from battalia.solve.build import build

    dice = Random(SEED)

    def force(army: str, points: int, bound: Callable = lambda army: army) -> str:
        return force_text(build(Brief(bound(bundled_army(army)), points, dice.randrange(10_000))).muster.force)

    (folder / ONE_FORCE).write_text(force("ecw-royalist", 750), encoding="utf-8")
    (folder / PACK_FORCE).write_text(force("ecw-new-model", 1300), encoding="utf-8")
    musters = (build(Brief(bundled_army("ecw-parliament"), 1400, seed)).muster for seed in count(SEED))
    forty = next(each for each in musters if len(list(force_cards(each, Scale.INCHES))) == 40)
    many = build(Brief(bundled_army("ecw-covenanter"), 8_000, SEED)).muster
    for muster, file, page in ((forty, FORTY_CARDS, FORTY_CARDS_PAGE), (many, MANY_CARDS, MANY_CARDS_PAGE)):
        (folder / file).write_text(force_text(muster.force), encoding="utf-8")
        (folder / page).write_text(pack_print([muster], Settings(("cards",)), True).html(), encoding="utf-8")
    for points, name in SIZED.items():
        text = force("ecw-covenanter", points)
        (folder / name).write_text(text, encoding="utf-8")
        over = text.replace(f"points: {points}", f"points: {points * 9 // 10}")
        (folder / ILLEGAL[points]).write_text(over, encoding="utf-8")
    for points, files in PAGE_FORCES.items():
        for army, name in files.items():
            (folder / name).write_text(force(army, points), encoding="utf-8")
    (folder / EVENT).write_text("name: The Cup\npoints: 750\nbanned: [petard]\n", encoding="utf-8")
    event = read_event(folder / EVENT).binding
    entrants = [force(f"ecw-{side}", 750, event) for side in ("royalist", "parliament", "new-model", "covenanter") * 8]
    for number, name in ENTRIES.items():
        (folder / name).mkdir()
        for at, text in zip(range(number), cycle(entrants)):
            (folder / name / f"{at}.yaml").write_text(f"player: Player {at}\n{text}", encoding="utf-8")
    armies = [army.id for army in bundled_armies()]
    different: set[str] = set()
    while len(different) < len(MANY_FORCES):
        different.add(force(armies[len(different) % len(armies)], dice.randrange(300, 2001, 50)))
    (folder / MOTTOES_FORCE).write_text(force("ecw-covenanter", 1300), encoding="utf-8")
    (folder / FORCES_FOLDER).mkdir()
    for name, text in zip(MANY_FORCES, sorted(different), strict=True):
        (folder / name).write_text(text, encoding="utf-8")


def make_inputs(folder: Path) -> None:
    # pip compiles what it installs, but not a checkout that it only points to.
    compile_dir(Path(__file__).parent.parent / "builder", quiet=1)
    # On Linux a child's peak memory starts at its parent's, so the solver must stay out of the timing process.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(_write, folder).result()
        pool.submit(_write_typed, folder).result()
        pool.submit(_write_tournament, folder).result()
