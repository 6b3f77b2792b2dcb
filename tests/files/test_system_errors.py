"""What the operating system may do to a run: a narrow encoding, or a name that no file can have."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from battalia.cli import lists
from support import OXFORD, force_yaml

LONG = "x" * 300 + ".yaml"
POLISH = "Żółkiewski’s Łęczyca"


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "cp437"])
def test_a_pipe_loses_no_letter(write, encoding):
    def piped(content):
        command = [sys.executable, "-m", "battalia", "check", write("a.yaml", content)]
        return subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": encoding})

    assert POLISH in piped(force_yaml("polish", "pancerni", name=POLISH)).stdout.decode()
    assert POLISH in piped(force_yaml(POLISH, "pancerni")).stderr.decode()


COMMANDS = [
    *("check {}", "fix {}", "print {}", "export {}", "validate {}", "show {}", "build {} --points 500", "new {}"),
    *("build --from {}", "build polish --points 500 --owned {}", "build polish --points 500 --event {}"),
    *("check oxford.yaml --event {}", "price {}/pikemen", "odds melee {}/pikemen polish/pancerni"),
]


@pytest.mark.parametrize("name", [LONG, "oxford/a.yaml", "loop.yaml"], ids=["long", "in a file", "a loop"])
@pytest.mark.parametrize("command", COMMANDS)
def test_an_impossible_name_is_named_in_one_line(run, write, command, name):
    write("oxford.yaml", OXFORD.read_bytes())
    write("oxford", "")
    Path("loop.yaml").symlink_to("loop.yaml")
    status, out, err = run(*command.format(name).split())
    assert status in (1, 2)
    assert len([line for line in (out + err).splitlines() if name.split("/")[0][:20] in line]) == 1


@pytest.mark.parametrize(
    "content",
    [
        force_yaml(LONG, "pancerni"),
        f"id: mine\nextends: polish\ncolours: {'軍' * 100}",
        f"id: mine\nextends: {LONG}",
        f"id: mine\nextends: polish\npersonae: {'軍' * 100}",
    ],
    ids=["army", "colours", "extends", "personae"],
)
def test_an_impossible_name_in_a_file_is_blamed_on_that_file(run, write, content):
    write("mine.yaml", content)
    status, out, err = run("validate", "mine.yaml")
    assert (status in (1, 2), "mine.yaml:" in out + err) == (True, True)


def test_an_impossible_file_of_colours_is_advice_on_its_line(run, write):
    force = force_yaml("polish", {"units": [{"unit": "pancerni", "colours": "a"}]}, colours="軍" * 100)
    status, out, _ = run("check", write("mine.yaml", force))
    assert (status, "mine.yaml:2: advice" in out) == (0, True)


def test_any_other_refusal_by_the_system_is_one_line(run, monkeypatch):
    def refused():
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(lists, "armies", refused)
    assert run("armies") == (2, "", "The system stopped the command: Input/output error.\n")
