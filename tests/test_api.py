import subprocess
import sys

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
