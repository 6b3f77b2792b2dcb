"""The same list gives the same force, in whatever markup or sheet it comes."""

from pathlib import Path

import pytest
from battalia.loading.forces import muster_file, muster_text
from battalia.model.problems import UserError

SAMPLES = Path(__file__).parent.parent / "data" / "typed_samples"
FOOT = "1 pikemen, 2 musketeers"
BOTH = f"{FOOT} | 3 cavalry"


def troops(muster):
    return " | ".join(
        ", ".join(
            "+".join([f"{unit.number} {unit.chosen.id}", *sorted(unit.chosen.option_ids)]) for unit in group.units
        )
        for group in muster.battalias
    )


def assert_reads(text, file, expected):
    muster = muster_text(text, file)
    assert troops(muster) == expected
    assert not muster.force.unread
    assert not muster.force.advice


MARKED_UP = [
    "Foot\n* 1x Pikemen - *34*\n* 2x Musketeers - *54*",
    "*Foot*\n1 pike\n~1 saker~\n2 shot",
    "[b]Foot[/b]\n1 pike\n[strike]1 saker[/strike]\n2 shot",
    "Foot\n1 [pike](https://example.org/3-pikes) &amp; 2 shot",
    "Foot\n- [x] 1 pike\n- [x] 2 shot",
    "Foot\n1a. Pikemen\n1b. Musketeers x2",
    "Foot\n1.10 Pikemen\n1.11 Musketeers x2",
    "+ Foot +\nPikemen [34pts]\n2x Musketeers [54pts]",
    "[12/03, 19:02] Ann: Foot\n[12/03, 19:03] Ann: 1 pike\n[12/03, 19:03] Ann: 2 shot",
    "\u200e[Tue 19:02] Ann: Foot\n\u200e[Tue 19:03] Ann: 1 pike, 2 shot",
    "[19:02] <ann> Foot\n[19:03] <ann> 1 pike, 2 shot",
    "Foot\n1 pike\nAnn, [12.03.2025 19:02]\n2 shot",
    "Foot\n1 pike\nAnn — 19:02\n2 mus\xadketeers",
    "Foot\nMaitland's Regiment, as it was at the very start: one block of pike\ntwo units of shot",
    "**bat 2** pike + 2 shot",
    "Foot\nUnit         Pts  Qty\nPikemen       34    1\nMusketeers    54    2",
    "Brigade  Unit        Qty  Pts\nFoot     Pikemen     1    34\n         Musketeers  2    54",
    "Foot\n1 pike\n2 shot 28mm\n\nPosts: 1,234\nJoined: Tue Mar 04, 2014\nLocation: York",
    "B1\n1 pike\n2 shot",
    "okay so this is what I am going to be bringing along on Saturday\nfirst brigade is 1 pike, 2 shot",
    "Battalia 1 commander: Astley\nBattalia 1 units: pike; 2 shot",
    "Foot\nPikemen, one of\nMusketeers, two of",
    "battalia two\npike\n2 shot",
    "Foot\npike*1\nshot *2",
    "Foot\n1 pike\n２ shot",
    "Foot\n1 ✕ pike\nshot ✖️ 2",
    "Foot\n1 pike ➜ 34\n2 shot => 54",
    "Foot\n1 pike · 2 shot",
    "Foot\n1 pike • 2 shot",
    "Foot\n1 pike … 34\n2 shot … 54",
    "Foot\n1no. pike\n2no. shot",
    "Foot\n1xpike\n2xshot",
    "Foot\npikex1\nmusketeersx2",
    "Foot\n1 pike<br>2 shot",
    "Foot\n[list][*]1 pike[*]2 shot[/list]",
    "Foot\n<ul><li>1 pike</li><li>2 shot</li></ul>",
    "Foot\n[table][tr][td]1[/td][td]Pikemen[/td][td]34[/td][/tr]\n[tr][td]2[/td][td]Musketeers[/td][td]54[/td][/tr][/table]",
    "Foot\n│ 1 │ Pikemen │ 34 │\n│ 2 │ Musketeers │ 54 │",
    "Foot\n1 pike :-)\n2 shot ;)",
    "Foot\n①  Pikemen\n②  Musketeers x2",
    "Foot\n#1 Pikemen\n#2 Musketeers x2",
    "Foot\n1 pike\n2 shot\n\n-----Original Message-----\nFrom: Bob\nSent: 3 March 2025\nSubject: 600 point lists",
    "Foot\n1 pike\n2 shot\n[image: 3 cavalry.jpg]\nIMG_2041.jpg (file attached)",
]


@pytest.mark.parametrize("text", MARKED_UP)
def test_markup_changes_nothing(text):
    assert_reads(f"Royalists\n\n{text}", "list.txt", FOOT)


SHEETS = {
    "Brigade,Unit,Qty,Cost\nFoot,Pikemen,1,34\n,Musketeers,2,54\nPoints limit,,,600\nPoints remaining,,,432": FOOT,
    "Brigade,Role,Unit,Qty\nFoot,Commander,Astley,1\nFoot,Unit,Pikemen,1\nFoot,Unit,Musketeers,2": FOOT,
    "Brigade,Type,Name,Qty\nFoot,Infantry,Pikemen,1\n,Infantry,Musketeers,2\nHorse,Cavalry,Cavalry,3": BOTH,
    "Unit,Upgrades,Upgrade pts\nPikemen,large,6\nMusketeers,,0": "1 pikemen+large, 1 musketeers",
    "Unit,Qty\nPikemen,1\n+ Large,\nMusketeers,2": "1 pikemen+large, 2 musketeers",
    "Brigade,Unit,Qty\nFoot,Pikemen,1\nHorse,Cavalry,3\nFoot,Musketeers,2": BOTH,
    "Brigade,Unit,Qty\nFoot,Pikemen,1\n,Clubmen,0\n,Mortar,-\n,Musketeers,2": FOOT,
    "Unit,Qty,Each,Total\nPikemen,1,34,34\nMortar,,25,0\nMusketeers,2,27,54": FOOT,
    "Brigade,Unit,Qty\nHQ,General: Lord Forth,1\nFoot,Pikemen,1\n,Musketeers,2": FOOT,
    "Brigade,Unit,Qty,Pts\nFoot,Pikemen,1,34\n,Musketeers,2,54\n,Commanders,,80\n,Total with officers,,168": FOOT,
    "Brigade,Unit,Qty,Pts\nFoot,Pikemen,1,#REF!\n,Musketeers,2,54": FOOT,
    "Unit,Qty\nPikemen,1\nMusketeers,2\nSorry that this comes so late after two years in Germany,": FOOT,
    "Unit,Qty,Notes\nPikemen,1,checked\nMusketeers,2,three coats of yellow each": FOOT,
    'Unit,Qty,Notes\nPikemen,1,"need rebasing, large"\nMusketeers,2,not small': "1 pikemen+large, 2 musketeers",
    "Unit,Qty,Figures each\nPikemen,1,16\nMusketeers,2,12": FOOT,
    "Brigade,Unit,Qty\nFoot,Pikemen,1\n〃,Musketeers,2": FOOT,
    "Brigade,Unit,Qty\nFoot,Pikemen,1\nditto,Musketeers,2": FOOT,
    "Unit,Qty,Pts\nFOOT,,\nPikemen,1,34\nMusketeers,2,54\n,,\nHORSE,,\nCavalry,3,117": BOTH,
    "Brigade,Unit,Qty\nFoot,Pikemen,one\n,Musketeers,x2": FOOT,
    "Brigade,Unit,Qty,Pts\nFoot,Pikemen,1,34 pts\n,Musketeers,2 units,54 pts": FOOT,
    'Brigade,Commander,Units\nFoot,Astley,"1 pike, 2 shot"\nHorse,Wilmot,3 cavalry': BOTH,
    "Brigade,Type,Unit,Qty\nFoot,Infantry,Pikemen,1\n,Infantry,Musketeers,2\nHorse,Horse,Cavalry,3": BOTH,
    "Brigade,Unit,Qty,Pts\nFoot,Pikemen,1,34\n,Musketeers,2,54\n,Foot subtotal,,128": FOOT,
    "Unit,Qty,Pts\nPikemen,1,34\nMusketeers,2,54\nPoints left,,175": FOOT,
}


@pytest.mark.parametrize(("rows", "expected"), SHEETS.items())
def test_a_sheet_is_read_however_it_is_laid_out(rows, expected):
    assert_reads(f"Royalists\n{rows}", "list.csv", expected)


@pytest.mark.parametrize(
    "rows",
    [
        "Foot,Horse\n1 pike,3 cavalry\n2 shot,",
        "Unit,Foot,Horse\nPikemen,1,\nMusketeers,2,\nCavalry,,3",
        "Brigade,Commander,Pikemen,Musketeers,Cavalry\nFoot,Astley,1,2,\nHorse,Wilmot,,,3",
    ],
)
def test_a_sheet_that_runs_across_is_refused(rows):
    with pytest.raises(UserError) as caught:
        muster_text(f"Royalists\n{rows}", "list.csv")
    assert [(problem.code, problem.line) for problem in caught.value.problems] == [("unclear-columns", 2)]


@pytest.mark.parametrize(
    "text",
    [
        '[quote="Bob"]\nFoot\n2 pike\n4 shot\n[/quote]\nFoot\n1 pike\n2 shot',
        "Foot\n1 pike\n2 shot\n\n-----Original Message-----\nFrom: Ann\n\nFoot\n2 pike\n4 shot",
        "Foot\n1 pike\n2 shot\n\n________\nFrom: Ann\nSent: 3 March\n\nFoot\n2 pike\n4 shot",
    ],
)
def test_an_earlier_list_is_not_added_to_the_reply(text):
    assert troops(muster_text(f"Royalists\n\n{text}", "list.txt")) == FOOT


def test_a_column_of_stands_sizes_the_units():
    text = "Ottoman Turks for Renaissance Commander\nUnit,Stands each,Qty\nJanissaries,4,2\nAzabs,3,1"
    assert_reads(text, "list.csv", "2 janissaries+4-stands, 1 azabs")


def test_a_note_that_leaves_a_choice_is_reported():
    muster = muster_text("Royalists\nUnit,Qty,Notes\nPikemen,1,\nMortar,1,or a heavy gun", "list.csv")
    assert [line.line for line in muster.force.unread] == [4]


def test_a_count_that_is_a_spreadsheets_error_is_refused():
    with pytest.raises(UserError) as caught:
        muster_text("Royalists\nUnit,Qty\nPikemen,#DIV/0!", "list.csv")
    assert [(problem.code, problem.line) for problem in caught.value.problems] == [("cell-error", 3)]


@pytest.mark.parametrize(
    ("name", "army", "limit", "points", "expected"),
    [
        ("email.txt", "ecw-royalist", 500, 417, "1 pikemen+large, 2 musketeers, 1 medium-gun | 3 cavalry, 1 dragoons"),
        (
            "forum.txt",
            "tyw-imperial",
            None,
            342,
            "2 cuirassiers, 1 croats | 1 imperial-pikemen+elite+large, 2 imperial-musketeers, 1 light-gun",
        ),
        (
            "regiments.txt",
            "ecw-covenanter",
            None,
            459,
            "1 covenanter-pikemen, 2 covenanter-musketeers, " * 2 + "2 light-gun | 3 scots-lancers, 1 dragoons",
        ),
        ("sheet.csv", "ecw-new-model", 600, 394, "1 pikemen+large, 2 musketeers, 1 light-gun | 2 ironsides, 1 cavalry"),
        ("wrong-sum.txt", "ecw-parliament", None, 168, FOOT),
    ],
)
def test_a_sample_is_legal_as_its_writer_meant_it(name, army, limit, points, expected):
    muster = muster_file(SAMPLES / name)
    assert (muster.army.id, muster.limit, muster.points, troops(muster)) == (army, limit, points, expected)
    assert muster.legal


def test_the_samples_commanders():
    assert muster_file(SAMPLES / "email.txt").battalias[1].leader.commander.id == "prince-rupert"
    assert muster_file(SAMPLES / "forum.txt").battalias[0].leader.is_general


def test_the_sample_with_strange_troops_is_not_legal():
    muster = muster_file(SAMPLES / "unplaced.txt")
    assert [line.line for line in muster.force.unread] == [5]
    assert not muster.legal


def test_the_sample_with_wrong_sums_is_advised_of_both():
    advice = {problem.line: str(problem) for problem in muster_file(SAMPLES / "wrong-sum.txt").problems}
    assert "44" in advice[5] and "54" in advice[5]
    assert "158" in advice[6]
