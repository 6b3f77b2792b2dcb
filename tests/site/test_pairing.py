"""The site's own downloads, in a browser's Python, pair the rounds that the command line does."""

import gzip
import json
import subprocess
from pathlib import Path

TOURNAMENT = """
from battalia.files.events.event_file import event_in
from battalia.tournament import Entrant, next_round

def tournament():
    event = event_in("sides: {King: ecw-royalist, Parliament: ecw-parliament}")
    entrants = [Entrant(f"Zoë {at}", "Parliament" if at % 3 else "King") for at in range(33)]
    games = []
    for seed in (None, 1, 2, None, 10**20):
        for game in next_round(entrants, games, event, seed).games:
            games.append(game._replace(player_score=len(games) % 3, opponent_score=1))
    return [list(game) for game in games]
"""

AS_THE_WORKER = """
import importlib, json, pathlib, sys

def install(part):
    with open(f"/job/{part}", "rb") as bundle:
        for name, size in json.loads(bundle.readline())["sizes"].items():
            path = pathlib.Path("/site", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(bundle.read(size))
    importlib.invalidate_caches()

install("product")
sys.path.append("/site")
from battalia.site.parts import LaterModules, PartWanted, forget_broken_imports
sys.meta_path.append(LaterModules())

wanted, games = [], None
while not games:
    try:
        exec(TOURNAMENT)
        games = tournament()
    except PartWanted as error:
        forget_broken_imports()
        wanted.append(error.part)
        install(error.part)
print(json.dumps({"games": games, "wanted": wanted}))
"""


def test_the_same_rounds_come_once_the_parts_have(site_folder, tmp_path):
    for part in (site_folder / "parts").glob("*.bin"):
        (tmp_path / part.name.rpartition("-")[0]).write_bytes(gzip.decompress(part.read_bytes()))
    command = ["node", Path(__file__).with_name("pairing.mjs"), tmp_path]
    script = f"TOURNAMENT = {TOURNAMENT!r}\n{AS_THE_WORKER}"
    result = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", timeout=300)
    assert result.returncode == 0, result.stderr[-2000:]
    on_the_site = json.loads(result.stdout)

    native = {}
    exec(TOURNAMENT, native)
    assert on_the_site["games"] == native["tournament"]()
    # NetworkX imports `xml`, so its first import is broken off half way.
    assert on_the_site["wanted"][-2:] == ["pairing", "lettering"]
