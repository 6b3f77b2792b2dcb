import errno
import subprocess
import sys

import pytest
from battalia.press.pango import load_failure

WITHOUT_PANGO = """
import sys, cffi
def refuse(*arguments): raise OSError("cannot load library 'pango': wrong architecture")
cffi.FFI.dlopen = refuse
from battalia.cli import main
main()
"""
FORCE = "army: ecw-royalist\nbattalias: [units: [pikemen, 2 x musketeers]]"


@pytest.mark.parametrize(
    ("command", "written"),
    [
        ("print entries/a.yaml", ["output/a.html"]),
        ("print entries/a.yaml -o pack.pdf", ["pack.html"]),
        ("build polish --points 500 -o c.yaml --print", ["c.html"]),
        ("print entries", ["output/a.html", "output/b.html"]),
        ("print entries -o all.pdf", ["all.html"]),
        ("print battle.yaml -o day", ["day/a.html", "day/b.html", "day/umpire.html"]),
        ("check entries -o report.pdf", ["report.html"]),
        ("odds matrix entries/a.yaml entries/b.yaml -o odds.pdf", ["odds.html"]),
    ],
)
def test_a_print_is_written_as_a_page_and_says_how_to_get_pdfs(command, written, write, tmp_path):
    write("entries/a.yaml", f"name: A\n{FORCE}")
    write("entries/b.yaml", f"name: B\n{FORCE}")
    write("battle.yaml", "battle: Trial\nsides: [force: entries/a.yaml, force: entries/b.yaml]")
    arguments = [sys.executable, "-c", WITHOUT_PANGO, *command.split()]
    done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("wrong architecture") == 1
    assert "To get PDFs" in done.stderr
    assert list(tmp_path.rglob("*.pdf")) == []
    assert sorted(tmp_path.rglob("*.html")) == [tmp_path / name for name in written]
    for name in written:
        assert "url(data:font" in (tmp_path / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("system", "advice"),
    [
        ("linux", ["apt install", "dnf install"]),
        ("darwin", ["brew install pango", "Homebrew's Python", "DYLD_FALLBACK_LIBRARY_PATH"]),
        ("win32", ["MSYS2", "WEASYPRINT_DLL_DIRECTORIES"]),
    ],
)
def test_the_advice_is_for_the_players_system(system, advice, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    problem = load_failure(OSError("cannot load library"))
    assert [words for words in advice if words not in problem.message] == []


def test_another_failure_is_not_blamed_on_pango():
    problem = load_failure(OSError(errno.EACCES, "Permission denied", "weasyprint/html5_ua.css"))
    assert "Permission denied" in problem.message
    assert "Pango" not in problem.message
