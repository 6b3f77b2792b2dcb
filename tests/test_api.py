import subprocess
import sys
from pathlib import Path

import battalia
import pypdfium2
import pytest
from support import OXFORD, force_yaml


def test_importing_it_loads_nothing_more():
    code = "import sys, battalia; print([name for name in sys.modules if name.startswith(('battalia.', 'yaml'))])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_every_public_name_is_there_and_no_other():
    assert all(callable(getattr(battalia, name)) for name in battalia.__all__)
    assert not hasattr(battalia, "chekc")


def test_it_builds_what_the_command_builds(run):
    command = run(
        "build", "polish", "--points", 800, "--seed", 4, "--style", "horse", "--without", "rajtar", "-o", "a.yaml"
    )
    muster = battalia.build("polish", points=800, seed=4, style="Horse", unwanted="rajtar")
    assert command.status == 0
    assert battalia.force_text(battalia.check("a.yaml")).endswith(battalia.force_text(muster))


def test_a_text_reads_only_the_files_given_with_it(run, write):
    own_list = "id: mine\nextends: ecw-royalist\nunits: [{id: cavalry, points: 50}]"
    write("mine.yaml", own_list)
    text = force_yaml("mine.yaml", "3 x cavalry")
    assert battalia.check(text=text, files={"mine.yaml": own_list}).points == 40 + 40 + 3 * 50
    with pytest.raises(battalia.UserError):
        battalia.check(text=text)


def test_a_text_keeps_its_comments_through_fix():
    text = "# Mine\narmy: ecw-royalist\nbattalias:\n  - units:\n      - pikemen  # red\n      - 3 x musketeers\n"
    mended, changes = battalia.fix(battalia.check(text=text))
    assert len(changes) == 1
    assert battalia.force_text(mended).startswith("# Mine\n")
    assert "pikemen  # red" in battalia.force_text(mended)


def test_a_pdf_is_on_the_paper_asked_for():
    (page,) = pypdfium2.PdfDocument(battalia.pdf(battalia.check(OXFORD), parts="roster", paper="letter"))
    assert [round(side) for side in page.get_size()] == [8.5 * 72, 11 * 72]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: battalia.check(), "no-force-given"),
        (lambda: battalia.check(OXFORD, text="army: polish"), "no-force-given"),
        (lambda: battalia.build(points=750), "no-army-given"),
        (lambda: battalia.build("polish"), "no-points-given"),
        (lambda: battalia.build("polish", points="750"), "bad-number"),
        (lambda: battalia.build("polish", points=750, style="fast"), "unknown-choice"),
        (lambda: battalia.pdf("polish", paper="a3"), "unknown-choice"),
        (lambda: battalia.pdf("polish", parts=["card", "maps"]), "unknown-name"),
    ],
)
def test_a_wrong_request_is_a_user_error_that_names_no_flag(call, code):
    with pytest.raises(battalia.UserError) as raised:
        call()
    assert raised.value.problems[0].code == code
    assert "--" not in str(raised.value)


@pytest.mark.parametrize("as_path", [str, Path])
def test_a_path_serves_for_a_muster(run, write, as_path):
    write("mine.yaml", force_yaml("ecw-royalist", "pikemen", "3 x musketeers"))
    path, muster = as_path("mine.yaml"), battalia.check("mine.yaml")
    assert battalia.force_text(path) == battalia.force_text(muster)
    assert battalia.fix(path)[1] == battalia.fix(muster)[1] != []
    write("mine.yaml", battalia.force_text(battalia.fix(path)[0]))
    assert battalia.build(start=path, points=500, seed=1).legal


def test_an_army_is_a_path_or_one_of_armies(run, write):
    write("mine.yaml", "id: mine\nextends: ecw-royalist")
    assert battalia.build(Path("mine.yaml"), 400, seed=1).army.id == "mine"
    listed = battalia.armies()[0]
    assert battalia.build(listed, 400, seed=1).army.id == listed.id


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        (lambda muster: battalia.check(muster), "`path` cannot be of type Muster"),
        (lambda muster: battalia.check(battalia.force_text(muster)), "Give it as `text=`"),
        (lambda muster: battalia.check(text=Path("a.yaml")), "its path without `text=`"),
        (lambda muster: battalia.check("a.yaml", evnt="cup.yaml"), "Did you mean event?"),
        (lambda muster: battalia.force_text((muster, [])), "the first of a pair"),
        (lambda muster: battalia.build(muster, 500), "`army` cannot be of type Muster"),
        (lambda muster: battalia.build("rc-french", point=300), "Did you mean points?"),
        (lambda muster: battalia.build("rc-french", 300, seed="a"), "Give a whole number"),
        (lambda muster: battalia.pdf([muster]), "pdf(*forces)"),
        (lambda muster: battalia.pdf(muster, part="cards"), "Did you mean parts?"),
    ],
)
def test_a_slip_says_what_to_give(slip, advice):
    muster = battalia.check(text=force_yaml("ecw-royalist", "cavalry"))
    with pytest.raises(battalia.UserError) as refusal:
        slip(muster)
    assert advice in str(refusal.value)


def test_a_force_s_path_prints_as_its_muster_does():
    assert battalia.pdf(OXFORD, parts="roster") == battalia.pdf(battalia.check(OXFORD), parts="roster")
