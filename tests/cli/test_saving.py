"""What a command may replace, and what it does when it cannot write or is stopped."""

import os
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from battalia.cli.force_output import force_path, save_force
from battalia.files.disk import own_output
from battalia.files.disk.own_output import is_own_output, remember
from battalia.loading import muster_file
from support import OXFORD, pdf_text

BATTALIA = [sys.executable, "-m", "battalia"]
WRITERS = [
    ("out.txt", ["export", OXFORD]),
    ("out.html", ["print", OXFORD, "--only", "roster"]),
    ("out.csv", ["check", OXFORD]),
    ("out.html", ["check", OXFORD]),
    ("out.csv", ["odds", "matrix", OXFORD, OXFORD, "--range", 6]),
]
FORCE_WRITERS = [("out.yaml", ["new", "polish"]), ("out.json", ["fix", OXFORD])]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, /dev/full or file size limits")


@pytest.mark.parametrize(("name", "command"), WRITERS)
def test_own_output_is_replaced_until_a_person_edits_it(run, name, command):
    assert run(*command, "-o", name).status == run(*command, "-o", name).status == 0
    original = Path(name).read_bytes()
    Path(name).write_bytes(original + b"paid")
    refused = run(*command, "-o", name)
    assert (refused.status, refused.out, "--force" in refused.err) == (2, "", True)
    assert Path(name).read_bytes() == original + b"paid"
    assert run(*command, "-o", name, "--force").status == 0
    assert Path(name).read_bytes() == original


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize(("name", "command"), WRITERS)
def test_an_input_is_not_replaced_even_by_force(run, link, name, command):
    shutil.copy(OXFORD, "f.txt")
    link("f.txt", name)
    outcome = run(*["f.txt" if word == OXFORD else word for word in command], "-o", name, "--force")
    assert (outcome.status, "reads that file" in outcome.err) == (2, True)
    assert Path(name).read_bytes() == OXFORD.read_bytes()


def test_a_link_to_another_force_is_refused(run):
    run("new", "polish", "-o", "other.yaml")
    Path("out.txt").symlink_to("other.yaml")
    assert run("export", OXFORD, "-o", "out.txt", "--force").status == 2
    assert "army: polish" in Path("other.yaml").read_text()
    assert not is_own_output(Path("other.yaml"))


def test_a_default_name_is_refused_before_the_layout(run, write, monkeypatch):
    mine = write("output/oxford-army.pdf", "annotated")
    monkeypatch.setattr("battalia.press.batch.one_pdf", lambda *_, **__: pytest.fail("It began the print."))
    assert run("print", OXFORD).status == 2
    assert mine.read_text() == "annotated"


def test_in_a_folder_only_the_one_pack_is_refused(run, write):
    for name in ("ann", "bob", "c" * 250):
        write(f"entries/{name}.yaml", OXFORD.read_text())
    mine = write("output/ann.pdf", "annotated")
    assert run("print", "entries", "--only", "roster").status == 2
    assert mine.read_text() == "annotated"
    assert "Oxford" in pdf_text("output/bob.pdf")


def test_a_force_too_large_to_print_does_not_stop_the_rest(run, write):
    write("entries/ann.yaml", OXFORD.read_text())
    write("entries/bob.yaml", f"army: ecw-royalist\nbattalias: [{{units: [{'200 x pikemen, ' * 6}]}}]")
    outcome = run("print", "entries", "--only", "roster", "-o", "all.html")
    assert (outcome.status, "bob.yaml" in outcome.err) == (2, True)
    assert "Oxford" in Path("all.html").read_text()


def test_a_build_spares_the_pdf_beside_its_name(run, write):
    build = ["build", "polish", "--points", 300, "--seed", 1, "--print"]
    mine = write("output/polish-300.pdf", "annotated")
    assert run(*build, "-o", "output/polish-300.yaml").status == 2
    assert run(*build).status == 0
    assert sorted(path.name for path in Path("output").iterdir()) == [
        "polish-300-2.pdf",
        "polish-300-2.yaml",
        "polish-300.pdf",
    ]
    assert mine.read_text() == "annotated"


def test_builds_at_once_get_a_name_apiece(run):
    targets, muster = [force_path(None, False, "army") for _ in range(8)], muster_file(OXFORD)
    assert not Path("output").exists()
    with ThreadPoolExecutor(8) as pool:
        files = {saved.force.file for saved in pool.map(lambda target: save_force(muster, target), targets)}
    assert len(files) == len(list(Path("output").iterdir())) == 8


def test_the_record_forgets_the_oldest(record, write, monkeypatch):
    monkeypatch.setattr(own_output, "MOST_REMEMBERED", 2)
    for content in (b"a", b"b", b"c"):
        remember(content)
        for mark in record.iterdir():
            os.utime(mark, (0, mark.stat().st_mtime - 10))
    assert [is_own_output(write(name, name)) for name in "abc"] == [False, True, True]


def test_a_record_that_cannot_be_written_does_no_harm(run, record):
    record.parent.mkdir(exist_ok=True)
    record.write_text("in the way")
    assert run("export", OXFORD, "-o", "out.txt").status == 0
    assert "Oxford" in Path("out.txt").read_text()


@pytest.mark.parametrize("folder", ["", "new/"])
@pytest.mark.parametrize(("name", "command"), WRITERS + FORCE_WRITERS)
def test_a_name_too_long_is_refused(run, folder, name, command):
    outcome = run(*command, "-o", folder + "x" * 300 + name)
    assert (outcome.status, "shorter name" in outcome.err, list(Path().iterdir())) == (2, True, [])


@pytest.mark.parametrize("make", [Path.mkdir, lambda path: path.symlink_to(path)])
def test_what_is_not_a_file_is_refused(run, make):
    make(Path("out.txt"))
    outcome = run("export", OXFORD, "-o", "out.txt", "--force")
    assert (outcome.status, "Cannot write it" in outcome.err) == (2, True)


def _fill_the_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


@linux_only
@pytest.mark.parametrize("command", [["new", "polish"], ["export", OXFORD, "-o", "output/f.txt"], ["print", OXFORD]])
def test_a_full_disk_gets_one_line_and_leaves_no_file(tmp_path, command):
    # Python would cut its own cached code short too.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1", "TMPDIR": str(tmp_path)}
    done = subprocess.run(
        [*BATTALIA, *command], cwd=tmp_path, env=environment, capture_output=True, text=True, preexec_fn=_fill_the_disk
    )
    assert (done.returncode, "Traceback" in done.stderr, "Make room" in done.stderr) == (2, False, True)
    assert list(tmp_path.glob("output/*")) == []


@linux_only
@pytest.mark.parametrize("command", [["export", OXFORD], ["armies"], ["check", OXFORD, "--json"], ["--help"]])
def test_a_full_disk_behind_stdout_gets_one_line(command):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*BATTALIA, *command], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n"), "No space left" in done.stderr) == (2, 1, True)


@linux_only
@pytest.mark.skipif(os.cpu_count() == 1, reason="one core gets no worker")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
@pytest.mark.parametrize("subject", ["entries", "entries/a.yaml"])
def test_workers_end_with_the_print(tmp_path, write, ending, subject):
    for name in "abc":
        write(f"entries/{name}.yaml", (OXFORD.parent / "kings-army.yaml").read_text())
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    process = subprocess.Popen(
        [*BATTALIA, "print", subject, "--only", "cards,labels", "--duplex"],
        cwd=tmp_path,
        env=environment,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )
    try:
        while not _has_a_worker(process.pid):
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(signal.Signals[ending])
        # The pipe stays open for as long as any worker lives.
        process.communicate(timeout=60)
        assert process.returncode == -signal.Signals[ending]
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def _has_a_worker(pid):
    """A pool starts its thread after its workers; other children come and go while libraries load."""
    tasks = list(Path(f"/proc/{pid}/task").iterdir())
    return len(tasks) > 1 and bool(Path(f"/proc/{pid}/task/{pid}/children").read_text())


def test_only_may_be_given_twice(run):
    run("print", OXFORD, "--only", "cards", "--only", "roster", "-o", "twice.html")
    run("print", OXFORD, "--only", "roster,cards", "-o", "once.html")
    assert Path("twice.html").read_text() == Path("once.html").read_text()
