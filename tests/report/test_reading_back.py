"""Whatever `export` writes reads back as the same force."""

from random import Random

import battalia
import pytest
from battalia.loading import muster_file, muster_text
from battalia.muster.fingerprint import fingerprint
from battalia.report.exports import as_chat, as_markdown, as_text
from battalia.report.spreadsheet import as_csv
from every_list import lists_of
from made_up_forces import AWKWARD_NAMES, PLAIN_NAMES, random_force, said_by
from made_up_refights import AWKWARD_NOTES, random_noted_force, random_refight
from support import DATA, OXFORD, ROOT, mustered

WRITERS = {"text.txt": as_text, "markdown.md": as_markdown, "sheet.csv": as_csv, "chat.txt": as_chat}
FORMATS = ["text", "markdown", "csv", "chat"]
EXAMPLES = sorted([*ROOT.glob("lists/*/examples/*.yaml"), *ROOT.glob("lists/*/examples/scenarios/*.yaml")])

every_format = pytest.mark.parametrize("file", WRITERS)


def names_in(muster):
    names = [muster.general.name]
    for group in muster.battalias:
        names += [group.name, group.leader.name, *(line.name for line in group.units)]
    return names


def assert_reads_back(muster, file):
    text = WRITERS[file](muster)
    assert said_by(muster_text(text, file)) == said_by(muster), text


@every_format
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples(path, file):
    assert_reads_back(muster_file(path), file)


@pytest.mark.parametrize("army", lists_of())
def test_built_forces(army):
    muster = battalia.build(army.id, 800, seed=1, variant=army.variant and army.variant.id)
    for file in WRITERS:
        assert_reads_back(muster, file)


@every_format
@pytest.mark.parametrize("army", lists_of())
def test_every_unit_with_each_option(army, file):
    tables = []
    for unit in army.units:
        with_options = [{"unit": unit.id, "options": [option.id]} for option in unit.options]
        tables.append({"units": [{"unit": unit.id}, *with_options]})
    tables += [{"commander": {"persona": persona.id}} for persona in army.personae]
    tables += [{"commander": {"type": commander.id}} for commander in army.commanders]
    tables += [{"options": [option.id]} for option in army.battalia_options]
    variant = {"variant": army.variant.id} if army.variant else {}
    assert_reads_back(mustered(army.id, *tables, **variant), file)


@every_format
@pytest.mark.parametrize("army", lists_of())
def test_random_forces_and_scenarios(army, file):
    rng = Random(army.id)
    for names in (PLAIN_NAMES, AWKWARD_NAMES):
        for scenario in (False, True):
            assert_reads_back(random_force(rng, army, names, scenario), file)


@pytest.mark.parametrize("army", lists_of())
def test_random_refights_and_forces_with_notes(army):
    rng = Random(army.id)
    for names in (PLAIN_NAMES, AWKWARD_NAMES):
        for muster in (random_refight(rng, army, names), random_noted_force(rng, army, names)):
            for file in WRITERS:
                assert_reads_back(muster, file)


@every_format
@pytest.mark.parametrize("note", AWKWARD_NOTES, ids=lambda note: note[:20])
def test_an_awkward_note_in_every_place(note, file):
    table = {"note": note, "commander": {"note": note}, "units": [{"unit": "pikemen", "note": note}]}
    rules = [{"name": "Salvo", "summary": note}]
    assert_reads_back(mustered("ecw-royalist", table, note=note, general={"note": note}), file)
    assert_reads_back(mustered("ecw-royalist", table, table, scenario=True, rules=rules), file)


@every_format
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_an_awkward_name_in_every_place(name, file):
    table = {"name": name, "commander": {"name": f"{name} II"}, "units": [{"unit": "pikemen", "name": name}]}
    muster = mustered("ecw-royalist", table, table, name=name, player=name, general={"name": name})
    assert_reads_back(muster, file)


@every_format
def test_a_unit_that_is_not_known_stays_unread(file):
    muster = mustered("ecw-royalist", "pikemen, 2 x musketeers, war elephants", "2 x cavalry")
    again = muster_text(WRITERS[file](muster), file)
    (unread,) = again.force.unread
    assert "war elephants" in unread.text
    assert (again.legal, again.points) == (False, muster.points)


@every_format
def test_an_export_that_the_player_has_edited(file):
    edited = WRITERS[file](muster_file(OXFORD)).replace("Light Gun", "saker")
    again = muster_text(edited, file)
    assert again.battalias[0].units[-1].unit.id == "medium-gun"
    assert not again.force.unread


@pytest.mark.parametrize("kind", FORMATS)
def test_a_force_of_the_players_own_list(run, write, kind):
    write("my list.yaml", "id: mine\nname: My Royalists\nextends: ecw-royalist\n")
    write("a.yaml", "army: my list.yaml\nbattalias: [{units: [pikemen, 2 x musketeers]}]\n")
    exported = write("b.txt", run("export", "a.yaml", "--format", kind).out)
    assert said_by(muster_file(exported)) == said_by(muster_file(exported.with_name("a.yaml")))


@pytest.mark.parametrize("path", sorted(ROOT.glob("lists/*/examples/*-army.yaml")), ids=lambda path: path.stem)
def test_what_check_prints(run, path):
    muster = muster_file(path)
    again = muster_text(run("check", path).out, "pasted.txt")
    assert (again.name, names_in(again), again.force.unread) == (muster.name, names_in(muster), ())
    assert fingerprint(again) == fingerprint(muster)


REPRICED = sorted(DATA.glob("exports/league-army.*"))


@pytest.mark.parametrize("path", REPRICED, ids=lambda path: path.name)
def test_an_export_at_the_first_releases_prices_is_read_whole_and_priced_anew(path):
    again = muster_file(path, army="rc-league" if path.suffix == ".csv" else None)
    # It was 978. Light guns cost 14 more, cuirassiers 18, reiters 8, and each of two heavy guns 21.
    assert (again.points, again.force.unread) == (978 + 14 + 18 + 8 + 2 * 21, ())
    assert [group.name for group in again.battalias] == ["The Centre", "The Right Wing", "The Battery"]
    assert again.legal == (again.limit is None)


@pytest.mark.parametrize("path", sorted({*DATA.glob("exports/*")} - {*REPRICED}), ids=lambda path: path.name)
def test_an_export_of_the_first_release(path):
    (example,) = [muster_file(example) for example in EXAMPLES if example.stem == path.stem]
    # Its spreadsheets name no army.
    again = muster_file(path, army=example.army.id if path.suffix == ".csv" else None)
    assert (fingerprint(again), again.errors, again.force.unread) == (fingerprint(example), [], ())
    assert names_in(again) == names_in(example)


@pytest.mark.parametrize("file", ["text.txt", "markdown.md", "chat.txt"])
@pytest.mark.parametrize("added", ["Dragoons", "Oh, and one unit of dragoons."])
def test_troops_added_below_the_verdict_count(file, added):
    muster = muster_file(OXFORD)
    edited = muster_text(f"{WRITERS[file](muster)}\n{added}\n", file)
    assert edited.points == muster.points + 35
