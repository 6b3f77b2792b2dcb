import resource
import subprocess
import sys
from pathlib import Path

import pytest
from battalia.files.disk import saving
from support import OXFORD, force_yaml

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)
ABSURD = {
    "huge": ("# " + "x" * 2_000_000, "Larger than"),
    "deep": ("army: " + "[" * 200_000, "Nested"),
    "deep blocks": ("- " * 100_000, "Nested"),
    "aliases": (LAUGHS, "alias"),
    "a long text repeated": (f"name: &a {'x ' * 250_000}\nbattalias: [{'*a, ' * 60_000}]", "3,000,000 characters"),
    "a long key repeated": (f"name: &a {'x ' * 250_000}\nbattalias: [{'{*a : 1}, ' * 40_000}]", "3,000,000 characters"),
    "deep, from a word processor": ("– " + "[" * 900_000, "Nested"),
    "open quotes": ("{" + '"\\' * 100_000 + ", “a" * 100_000, "not valid YAML"),
    "a loop": ("army: &a [*a]", "alias"),
    "a merging loop": ("general: &a {<<: *a}", "alias"),
    "a count": (force_yaml("polish", "999999999 x pancerni"), "make it 1 to 200"),
    "many units": (force_yaml("polish", *["200 x pancerni"] * 30), "may have 5,000"),
    "many slips": (force_yaml("polish", *[", ".join(f"unit{n}" for n in range(200))] * 20), "Over 100 names"),
}


@pytest.mark.parametrize(("content", "cause"), ABSURD.values(), ids=ABSURD)
def test_an_absurd_file_is_refused_within_a_cap_on_memory_and_processor_time(write, content, cause):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
        resource.setrlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20))

    command = [sys.executable, "-m", "battalia", "check", write("a.yaml", content)]
    result = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert (result.returncode in (1, 2), cause in result.stderr, "Traceback" in result.stderr) == (True, True, False)


@pytest.mark.parametrize("secret", ["hunter2: hunter2\n", "hunter2: [\nhunter2: 1\n", "hunter2: 1\nhunter2: 2\n"])
@pytest.mark.parametrize(
    "how", [("entries",), ("entries/a.yaml",), ("entries/b.yaml",), ("entries", "--event", "cup.yaml")]
)
def test_no_other_file_is_repeated(run, write, secret, how):
    write("cup.yaml", "points: 500")
    write("secret.yaml", secret)
    write("entries/a.yaml", force_yaml("../secret.yaml", "pikemen"))
    write(
        "entries/b.yaml",
        force_yaml("polish", {"units": [{"unit": "pancerni", "colours": "x"}]}, colours="../secret.yaml"),
    )
    Path("entries/c.yaml").symlink_to("../secret.yaml")
    outcome = run("check", *how, "--json")
    assert outcome.json[0]["problems"]
    assert "hunter2" not in outcome.out + outcome.err


def test_a_folder_s_forces_reach_no_list_outside_it(run, write):
    write("rival/list.yaml", "id: rival\nextends: polish")
    write("entries/a.yaml", force_yaml("../rival/list.yaml", "pancerni"))
    assert "outside the folder" in run("check", "entries").out
    assert run("check", "entries/a.yaml").status == 0


def test_text_carries_no_escape_code_or_markup_to_the_terminal(run, write):
    nasty = "\x1b]0;x\x07\x9b31m\u202e[bold red]"
    write("entries/\x1b[2Ja.yaml", force_yaml("polish", {"name": nasty, "units": ["pancerni", nasty]}, name=nasty))
    write("entries/\x1b[2Jb.yaml", force_yaml(nasty))
    for arguments in (("entries",), ("entries", "--csv"), ("entries", "--json"), ("entries/\x1b[2Ja.yaml",)):
        _, out, err = run("check", *arguments)
        assert "[bold red]" in out
        assert not set(out + err) & set("\x1b\x07\x9b\u202e")


def test_an_interruption_leaves_no_half_written_file(run, monkeypatch):
    Path("a.txt").write_text("before")

    def interrupted(path, content):
        with path.open("wb") as file:
            file.write(content[:5])
        raise KeyboardInterrupt

    monkeypatch.setattr(saving.Path, "write_bytes", interrupted)
    assert run("export", OXFORD, "-o", "a.txt", "--force").status == 130
    assert ([each.name for each in Path().iterdir()], Path("a.txt").read_text()) == (["a.txt"], "before")
