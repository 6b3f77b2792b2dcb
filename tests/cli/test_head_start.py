"""A real command prepares its print in a second process, which the tests' own `run` does not."""

import subprocess
import sys
from pathlib import Path

import pytest
from battalia.press.typesetter import load_weasyprint

FORCE = "army: ecw-royalist\nbattalias: [units: [pikemen, 2 x musketeers]]"


@pytest.fixture(autouse=True)
def files(write):
    load_weasyprint()
    write("cup.yaml", "name: Cup\npoints: 300\nbanned: [petard]")
    write("entries/ann.yaml", f"player: Ann\nvariant: ecw-cavalry\n{FORCE}")
    write("entries/bob.txt", "English Civil War Royalist\n1 x pikemen\n2 x musketeers")
    write("mine.yaml", "id: mine\nextends: polish")
    write("shelf.yaml", "owned: {pikemen: 1}")


@pytest.mark.parametrize(
    "command",
    [
        "print entries/ann.yaml entries/bob.txt --event cup.yaml --only roster,labels",
        "print entries/ann.yaml --battalia 1 --owned shelf.yaml --only roster",
        "print mine.yaml --only labels",
        "pair entries --event cup.yaml --games games.csv --seed 1",
        "print missing.yaml",
    ],
)
def test_it_says_and_writes_the_same_as_one_process(run, command):
    arguments = [*command.split(), "-o", "print.pdf"]

    def taken():
        Path("games.csv").unlink(missing_ok=True)
        written = [path.read_bytes() for path in Path().glob("*.pdf")]
        Path("print.pdf").unlink(missing_ok=True)
        assert len(written) == ("missing" not in command)
        return written

    alone = run(*arguments)
    expected = (alone.status, alone.err, taken())
    done = subprocess.run([sys.executable, "-m", "battalia", *arguments], capture_output=True, text=True)
    assert (done.returncode, done.stderr, taken()) == expected
