"""How every command behaves in a shell."""

import os
import re
import subprocess
import sys
from importlib.metadata import version

import pytest
from battalia import pdf
from battalia.cli.app import COMMANDS


def battalia(*arguments, **environment):
    command = [sys.executable, "-m", "battalia", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=True).stdout


@pytest.mark.parametrize("command", ["", *COMMANDS, "odds shoot", "odds melee", "odds order", "odds matrix"])
def test_every_help_has_an_example_that_runs(run, write, command):
    run("build", "ecw-royalist", "--points", "300", "--seed", "1", "-o", "my-army.yaml")
    write("my-list.yaml", "id: mine\nextends: polish")
    write("my-list.txt", "1 x pikemen\n2 x musketeers")
    write("cup.yaml", "name: Cup")
    for player in ("ann", "bob"):
        write(f"entries/{player}.yaml", "army: ecw-royalist\nbattalias: [units: [pikemen]]")
    example = re.search(r"Example: battalia (.*)", run(*command.split(), "--help").out, re.DOTALL)[1].split()
    assert example[: len(command.split())] == command.split()
    extra = {"serve": ["--help"], "new": ["--force"]}.get(command, [])
    assert run(*example, *extra).status == 0


def test_the_version():
    assert battalia("--version") == f"battalia {version('battalia')}\n"


def test_a_shell_can_complete_a_command():
    assert battalia(_BATTALIA_COMPLETE="complete_bash", COMP_WORDS="battalia bu", COMP_CWORD="1").split() == ["build"]
    assert battalia(_BATTALIA_COMPLETE="complete_bash", COMP_WORDS="battalia build pol", COMP_CWORD="2") == "polish\n"


def test_piped_output_has_no_escape_codes():
    shown = battalia("show", "polish")
    assert "Stamina" in shown and "\x1b" not in shown


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("no_colour", "coloured"), [("", True), ("1", False)])
def test_no_color_is_obeyed_on_a_terminal(write, no_colour, coloured):
    force = write("f.yaml", "army: ecw-royalist\nbattalias: [units: [cavalry]]")
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "battalia", "check", force]
    subprocess.run(command, stdout=terminal, env=os.environ | {"NO_COLOR": no_colour}, check=False)
    assert (b"\x1b" in os.read(screen, 4096)) == coloured
    os.close(screen)
    os.close(terminal)


def test_a_print_leaves_nothing_in_the_temporary_folder(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    battalia("print", "polish", "--only", "stats", "-o", tmp_path / "list.pdf", TMPDIR=str(scratch))
    assert list(scratch.iterdir()) == []


def test_the_command_s_pdf_is_the_same_as_one_made_in_a_single_process(tmp_path):
    battalia("print", "tyw-imperial", "--only", "cards", "-o", tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes() == pdf("tyw-imperial", parts="cards")
