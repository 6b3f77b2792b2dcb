"""An entrant's pack says whose it is."""

from pathlib import Path

import pytest
from support import pdf_text

TYPED = "Royalists\nHorse\n3 cavalry\n"
PRINT = ("print", "entries", "--event", "cup.yaml", "--only", "roster", "-o")


def mail(sender):
    return f"From: {sender} <player@example.org>\nTo: club@example.org\nSubject: Re: Cup\n\n{TYPED}"


@pytest.fixture(autouse=True)
def cup(run, write):
    write("cup.yaml", "name: Cup\n")
    write("entries/Fenella v2.txt", TYPED)
    write("entries/Re Saturday.eml", mail("Zoe O'Brien"))


def test_every_roster_has_its_entrants_name(run):
    assert run(*PRINT, "packs.pdf").status == 0
    text = pdf_text("packs.pdf")
    assert ("Fenella" in text, "Brien" in text, "v2" in text) == (True, True, False)


def test_a_pack_is_named_for_its_player_if_its_file_is_not(run, write):
    write("entries/dave.eml", mail("Dave Smith"))
    write("entries/my list.txt", f"Player: Ed/Over\n{TYPED}")
    assert run(*PRINT, "packs").status == 0
    stems = {path.stem for path in Path("packs").iterdir()}
    assert stems == {"Fenella v2", "zoe-obrien", "dave", "ed-over"}
    assert "Fenella" in pdf_text("packs/Fenella v2.pdf")
