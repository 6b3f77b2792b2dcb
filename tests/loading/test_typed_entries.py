"""Typed lists, mails and workbooks through each way of loading a force."""

import pytest
from battalia.files.events.event_file import event_in
from battalia.loading import force_or_army, muster_file, muster_text
from battalia.loading.entry_file import typed_text
from battalia.loading.submissions import submissions
from battalia.model.problems import UserError
from sent_files import mail, workbook

TROOPS = "Foot\n1 x Pikemen\n2 x Musketeers\n"
TYPED = f"Early Parliament\n{TROOPS}"
NO_ARMY = "battalias:\n  - units: [pikemen, 2 x musketeers]\n"
FORCE = f"army: ecw-parliament\n{NO_ARMY}"
ROWS = [["Early Parliament"], [], ["Brigade", "Qty", "Unit"], ["Foot", 1, "Pikemen"], [None, 2, "Musketeers"]]
CSV = "Early Parliament\nBrigade;Qty;Unit\nFoot;1;Pikemen\n;2;Musketeers\n"
# A general and a commander at 40, pikemen at 34, and two units of musketeers at 27.
POINTS = 168

FILES = {
    "typed.txt": TYPED.encode("utf-16"),
    "sheet.csv": CSV.encode(),
    "headless.tsv": b"Early Parliament\nFoot\t1\tPikemen\t34\n\t2\tMusketeers\t54\n",
    "book.xlsx": workbook(Sheet1=ROWS),
    "plain.eml": mail(TROOPS, subject="Early Parliament"),
    "html.eml": mail(html=TYPED.replace("\n", "<br>")),
    "with-force.eml": mail("See attached.", attached={"a.yaml": FORCE}),
    "with-book.eml": mail("See attached.", attached={"a.xlsx": workbook(Sheet1=ROWS)}),
}


def codes(text, name=None, **settings):
    with pytest.raises(UserError) as caught:
        muster_text(text, name, **settings)
    return [problem.code for problem in caught.value.problems]


def parts_not_read(muster):
    return [problem.message for problem in muster.problems if problem.code == "part-not-read"]


@pytest.mark.parametrize("name", FILES)
def test_every_kind_of_file_gives_the_same_force(write, name):
    path = write(name, FILES[name])
    pasted = typed_text(FILES[name], name)
    for muster in (muster_file(path), force_or_army(str(path)), muster_text(FILES[name], name), muster_text(pasted)):
        assert (muster.army.id, muster.points, list(muster.errors)) == ("ecw-parliament", POINTS, [])


def test_the_sender_is_the_player_unless_the_list_says():
    assert muster_text(FILES["plain.eml"]).force.player == "Zoë Brown"
    assert muster_text(FILES["with-force.eml"]).force.player == "Zoë Brown"
    assert muster_text(typed_text(FILES["plain.eml"], "a.eml")).force.player == "Zoë Brown"
    assert muster_text(mail(f"Player: Ann\n{TYPED}")).force.player == "Ann"


def test_an_attachment_that_cannot_be_read_is_named():
    (advice,) = parts_not_read(muster_text(mail(TYPED, attached={"list.pdf": "%PDF-"})))
    assert "list.pdf" in advice
    assert codes(mail("See attached.", attached={"list.pdf": "%PDF-"})) == ["not-a-force-file"]


def test_an_attached_list_comes_before_the_mails_own():
    muster = muster_text(mail("Royalists\nHorse\n3 cavalry", attached={"a.csv": CSV}))
    assert (muster.points, len(parts_not_read(muster))) == (POINTS, 1)


def test_a_broken_attached_force_is_not_passed_over_for_the_mails_text():
    with pytest.raises(UserError, match=r"a\.yaml"):
        muster_text(mail(TYPED, attached={"a.yaml": FORCE.replace("]", "")}))


def test_two_lists_in_a_file_are_refused():
    assert codes(mail("Both!", attached={"a.csv": CSV, "b.yaml": FORCE})) == ["several-lists"]
    assert codes(workbook(One=ROWS, Two=ROWS)) == ["several-lists"]


def test_a_worksheet_with_no_troops_is_named():
    muster = muster_text(workbook(Cover=[["See you there"]], List=ROWS))
    (advice,) = parts_not_read(muster)
    assert (muster.points, "Cover" in advice) == (POINTS, True)


@pytest.mark.parametrize("text", [TROOPS, NO_ARMY, '{"battalias": [{"units": ["pikemen", "2 musketeers"]}]}', FORCE])
def test_an_army_may_be_given(text):
    muster = muster_text(text, army="Early Parliament")
    assert (muster.army.id, muster.points) == ("ecw-parliament", POINTS)


@pytest.mark.parametrize("text", [TYPED, FORCE])
def test_an_army_given_may_not_differ_from_the_one_named(text):
    assert codes(text, army="ecw-royalist") == ["other-army"]


def test_a_list_given_by_path_is_sought_from_where_the_user_is(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("mine.yaml", "id: mine\nname: Mine\nextends: ecw-parliament\n")
    write("in/ann.txt", TROOPS)
    (entry,) = submissions([tmp_path / "in"], army="mine.yaml")
    assert (entry.error, entry.muster.army.id) == (None, "mine")


def test_an_events_lists_are_the_candidates():
    event = event_in("name: Cup\npoints: 500\narmies: [ecw-parliament]")
    assert muster_text(TROOPS, event=event).army.id == "ecw-parliament"


def test_an_answer_settles_a_doubtful_line():
    content = mail("See attached.", attached={"a.txt": f"{TYPED}2 x Moss Troopers"})
    assert muster_text(content).errors
    assert not muster_text(content, answers={5: ""}).errors


@pytest.mark.parametrize("content", [b"", b"Sorry, I cannot come.", workbook(Empty=[]), mail("Thanks!")], ids=range(4))
def test_a_file_with_no_troops_says_so(content):
    assert codes(content) == ["no-troops"]


def test_an_export_beside_its_force_is_no_second_entry(run, write):
    write("in/ann.yaml", FORCE)
    for name, force in (("ann", "in/ann.yaml"), ("bob", write("bob.yaml", FORCE))):
        assert run("export", force, "--format", "csv", "-o", f"in/{name}.csv").status == 0
        assert run("export", force, "--format", "text", "-o", f"in/{name}.txt").status == 0
    assert [entry["player"] for entry in run("check", "in", "--json").json] == ["ann", "bob"]


ATTACHED = {"a.xlsx": workbook(Sheet=ROWS), "a.yaml": FORCE, "a.txt": TYPED, "a.csv": CSV}


@pytest.mark.parametrize("name", ATTACHED)
@pytest.mark.parametrize(
    ("text", "is_change"),
    [
        ("Attached. Please add 1 dragoons to the Horse, I forgot them.", True),
        ("Please add 1 pikemen.", True),
        ("2 x Moss Troopers", True),
        ("Hi Tom,\nMy list is attached. See you on Saturday at 10.\nZoë", False),
        (TROOPS, False),
    ],
)
def test_troops_in_a_mails_text_are_unread_unless_they_repeat_its_list(name, text, is_change):
    content = mail(text, attached={name: ATTACHED[name]})
    for muster in (muster_text(content), muster_text(typed_text(content, "a.eml"))):
        assert muster.points == POINTS
        assert [line.text for line in muster.force.unread] == ([text] if is_change else [])
        assert bool(muster.errors) == is_change


def test_a_pasted_sheet_keeps_its_row_numbers_and_only_a_name_that_matters():
    pasted = typed_text(workbook(Sheet=ROWS), "a.xlsx")
    assert "Sheet" not in pasted
    assert "Pikemen" in pasted.splitlines()[3]
    pasted = typed_text(workbook(Royalists=ROWS[2:]), "a.xlsx")
    assert "Pikemen" in pasted.splitlines()[1]
    assert muster_text(pasted).army.id == "ecw-royalist"


def test_a_pasted_attachment_keeps_its_sender():
    assert muster_text(typed_text(FILES["with-book.eml"], "a.eml")).force.player == "Zoë Brown"
