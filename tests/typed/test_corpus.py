from pathlib import Path

import pytest

from .corpus import EXACT, REPORTED, lists_in, score

DATA = Path(__file__).parent.parent / "data" / "typed"
BATCHES = sorted(path for path in DATA.iterdir() if path.is_dir())

# These are not read as their writers meant, and the reader must say so.
ONLY_REPORTED = {
    "33/12-typos.txt",
    "36/10-bicocca.txt",
    "38/07-arrows.txt",
    "41/17-old-hand.txt",
    "43/17-rupert-oob.txt",
    "51/08-discord-log.txt",
    "52/06-montrose.md",
    "52/13-tudor-figures.txt",
    "53/08-pavia-phone.txt",
    "55/16-rupert-raid.txt",
    "57/09-ottoman-terse.txt",
    "58/05-montrose-caps.txt",
    "58/13-frundsberg-prices-first.txt",
    "59/09-irish-notes.txt",
    "59/17-late-entry.txt",
    "61/01-cornish-on-the-train.txt",
    "61/12-one-battalia-1690.txt",
    "62/06-montrose-reply.txt",
    "64/04-shouting-montrose.txt",
    "64/24-notes-swedes.txt",
    "65/04-old-hand-caps.txt",
    "65/06-roi-soleil.txt",
    "65/09-aussie-turks.txt",
    "65/15-hej-notes.txt",
    "65/23-liga.csv",
}


@pytest.mark.parametrize("batch", BATCHES, ids=lambda batch: batch.name)
def test_lists_are_read_as_their_writers_meant(batch):
    lists = lists_in(batch)
    wrong = {}
    for path in lists:
        verdict, differences = score(path)
        is_excused = verdict == REPORTED and f"{batch.name}/{path.name}" in ONLY_REPORTED
        if verdict != EXACT and not is_excused:
            wrong[path.name] = differences
    assert len(lists) == 24
    assert wrong == {}
