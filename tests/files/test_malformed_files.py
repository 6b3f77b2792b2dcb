import pytest
from support import ROOT

GOOD = "army: ecw-royalist\nbattalias:\n  - units:\n      - pikemen\n"

MALFORMED = {
    "empty": ("# nothing\n", 2, 1, "empty"),
    "a code fence": (f"```yaml\n{GOOD}```\n", 2, 1, "Markdown"),
    "a comment with slashes": ('// mine\n{"army": "polish",\n "battalias": []}', 2, 1, "Start it with #"),
    "a tab": (GOOD.replace("      - pikemen", "\t- pikemen"), 2, 4, "tab"),
    "an open bracket": ("army: ecw-royalist\nbattalias: [{units: [pikemen}\n", 2, 2, "bracket"),
    "a colon in a name": (f"{GOOD}name: Edgehill: the sequel\n", 2, 5, "quotes"),
    "another encoding": (f"{GOOD}name: Lützen\n".encode("cp1252"), 2, 5, "UTF-8"),
    "not a table": ("- pikemen\n", 1, 1, "key: value"),
    "a duplicate key": (f"{GOOD}army: polish\n", 1, 5, "twice, here and on line 1"),
    "a misspelt key": (GOOD.replace("units", "untis"), 1, 3, "Did you mean `units`?"),
    "a misspelt required key": (GOOD.replace("battalias", "batalias"), 1, 2, "Did you mean `battalias`?"),
    "a missing key": ("battalias: []\n", 1, 1, "`army` is missing"),
    "a wrong type": (f"{GOOD}points: lots\n", 1, 5, "whole number"),
    "a comma in a name": (f"{GOOD}general: {{name: Ruthven, Earl of Forth}}\n", 1, 5, "quotes"),
    "a zero count": (GOOD.replace("pikemen", "0 x pikemen"), 1, 4, "count is 0"),
    "a negative count": (GOOD.replace("pikemen", "{unit: pikemen, count: -1}"), 1, 4, "1 or more"),
    "an unknown army": (GOOD.replace("royalist", "roylist"), 1, 1, "Did you mean ecw-royalist"),
    "a later format": (f"{GOOD}format: 2\n", 1, 5, "Upgrade"),
}


@pytest.mark.parametrize(("content", "status", "line", "cause"), MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_force_gets_one_message_with_file_line_and_cause(run, write, content, status, line, cause):
    write("mine.yaml", content)
    outcome = run("check", "mine.yaml")
    (message,) = outcome.err.splitlines()
    assert outcome.status == status
    assert message.startswith(f"mine.yaml:{line}: ")
    assert cause in message


def test_a_missing_file_is_named(run):
    outcome = run("check", "nowhere.yaml")
    assert (outcome.status, outcome.err.split(":")[0]) == (2, "nowhere.yaml")


def test_format_1_may_be_stated(run, write):
    assert run("check", write("mine.yaml", f"format: 1\n{GOOD}")).status == 0


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ("rules: [elite, stubborn, heavy", "rules: [elite, stuborn, heavy", "Did you mean stubborn?"),
        ("[lance, sword, bow]", "[lanse, sword, bow]", "not a weapon"),
        ("id: tatars", "id: cossacks", "also on line"),
        ("count: ordnance", "count: bombards", "not a unit"),
        ("use: levy-infantry", "use: levee", "shared units"),
        ("    points: 77\n", "    points: 77\n    colour: red\n", 'Unknown key "colour"'),
        ("morale: 3, stamina: 4}", "morale: 3}", "lacks `stamina`"),
    ],
)
def test_validate_follows_cross_references(run, write, before, after, cause):
    text = (ROOT / "lists/pike-and-shotte/armies/polish.yaml").read_text(encoding="utf-8")
    assert run("validate", write("mine.yaml", text)).status == 0
    assert before in text
    broken = text.replace(before, after, 1)
    line = broken[: broken.index(after) + len(after.rstrip())].count("\n") + 1
    (report,) = run("validate", write("mine.yaml", broken), "--json").json
    assert not report["valid"]
    assert any(cause in each["message"] and each["line"] >= line for each in report["problems"])


def test_all_bundled_data_is_valid(run):
    outcome = run("validate", "--json")
    assert outcome.status == 0
    assert len(outcome.json) == len(list((ROOT / "lists").rglob("*.yaml")))
