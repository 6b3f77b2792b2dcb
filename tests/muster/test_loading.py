"""What a force names is loaded first, from a disk or from memory, and mustering reads no file."""

import subprocess
import sys
from dataclasses import replace

import pytest
from battalia.files.events.event_file import event_in, read_event
from battalia.files.lists.regiments import regiments_for
from battalia.files.sources import Disk, Texts
from battalia.loading import muster_file, muster_text, remuster
from battalia.model.force import Entry
from battalia.model.problems import UserError
from battalia.muster.fingerprint import fingerprint
from support import units_of

FORCE = """
army: lists/mine.yaml
colours: ours.yaml
scenario: true
general: {rating: 10}
battalias:
  - units:
      - {unit: pikemen, colours: list-foot}
      - {unit: musketeers + stubborn, colours: our-foot}
      - polish/pancerni
"""
FILES = {
    "lists/mine.yaml": b"id: mine\nextends: ecw-royalist\ncolours: flags.yaml\nunits: [{id: pikemen, points: 99}]",
    "lists/flags.yaml": b"colours: [{id: list-foot, name: List Foot, field: red}]",
    "ours.yaml": b"colours: [{id: our-foot, name: Our Foot, field: blue}]",
}

# In a process of its own, so that nothing is cached, and because a hook cannot be removed.
WATCHED = """
import sys
from pathlib import Path

from battalia.files.forces.force_file import army_of, read_force
from battalia.files.sources import ANYWHERE
from battalia.loading.named import named_by, own_colours
from battalia.muster.assemble import muster

opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))


def report():
    print(sum(".py" not in Path(name).name for name in opened))
    opened.clear()


force = read_force(Path(sys.argv[1]))
army = army_of(force, ANYWHERE)
named = named_by(force, army, own_colours(force, army, ANYWHERE))
report()
mustered = muster(force, army, named)
report()
print(len(mustered.battalias[0].units))
"""


@pytest.fixture
def on_disk(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        write(name, content)
    return write("force.yaml", FORCE)


def regiments(muster):
    return [fielded.colours[0].regiment.id for fielded in units_of(muster) if fielded.colours]


def codes_raised(load, *arguments, **keywords):
    with pytest.raises(UserError) as raised:
        load(*arguments, **keywords)
    return [problem.code for problem in raised.value.problems]


def test_mustering_opens_no_file(on_disk):
    printed = subprocess.run([sys.executable, "-c", WATCHED, on_disk], capture_output=True, text=True, check=True)
    by_loading, by_mustering, units = map(int, printed.stdout.split())
    assert by_loading > len(FILES)
    assert (by_mustering, units) == (0, 3)


def test_texts_in_memory_give_the_same_muster_as_files(on_disk, tmp_path):
    from_disk = muster_file(on_disk)
    for name in FILES:
        (tmp_path / name).unlink()
    in_memory = muster_text(FORCE, source=Texts(FILES))
    assert units_of(in_memory)[0].points == 99
    assert regiments(in_memory) == regiments(from_disk) == ["list-foot", "our-foot"]
    assert fingerprint(in_memory) == fingerprint(from_disk)
    assert "list-foot" in {regiment.id for regiment in regiments_for(in_memory.army)}


def test_a_text_names_no_file_on_disk_unless_given_the_disk(on_disk):
    assert codes_raised(muster_text, FORCE) == ["file-not-read"]
    assert codes_raised(muster_text, FORCE, source=Texts({"other.yaml": b""})) == ["missing-named-file"]
    assert codes_raised(event_in, "armies: [lists/mine.yaml]") == ["file-not-read"]
    assert muster_text(FORCE, source=Disk()).army.id == "mine"


def test_a_folder_confines_what_a_force_names(on_disk, tmp_path):
    assert muster_file(on_disk, source=Disk(tmp_path)).army.id == "mine"
    assert codes_raised(muster_file, on_disk, source=Disk(tmp_path / "entries")) == ["file-outside-folder"]


def test_an_event_takes_its_list_from_its_own_source():
    event = event_in("points: 500\narmies: [lists/mine.yaml]", source=Texts(FILES))
    muster = muster_text("army: mine\nbattalias: [units: [{unit: pikemen, colours: list-foot}]]", event=event)
    assert (units_of(muster)[0].points, muster.limit, regiments(muster)) == (99, 500, ["list-foot"])


def test_an_entry_carries_the_colours_of_the_event_s_list_from_outside_its_folder(on_disk, write):
    event = read_event(write("cup.yaml", "armies: [lists/mine.yaml]"))
    entry = write("entries/ann.yaml", "army: mine\nbattalias: [units: [{unit: pikemen, colours: list-foot}]]")
    assert regiments(muster_file(entry, event=event)) == ["list-foot"]


def test_a_changed_force_keeps_its_own_colours_and_may_name_new_bundled_things():
    before = muster_text(FORCE, source=Texts(FILES))
    entries = (Entry("pikemen", colours="our-foot"), Entry("ecw-parliament/cavalry", colours="red-cornet"))
    battalia = before.force.battalias[0]._replace(units=entries)
    after = remuster(before, replace(before.force, battalias=(battalia,)))
    assert regiments(after) == ["our-foot", "red-cornet"]
    assert not after.unknown_names


def test_a_text_in_memory_has_the_same_limit_of_size_as_a_file(write):
    huge = FILES["lists/mine.yaml"] + b"\n#" + b"x" * 1_000_000
    write("lists/mine.yaml", huge)
    on_disk = codes_raised(muster_file, write("force.yaml", FORCE))
    assert codes_raised(muster_text, FORCE, source=Texts({"lists/mine.yaml": huge})) == on_disk
