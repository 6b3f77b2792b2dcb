"""Checking a force where nothing native is installed but what jsonschema needs."""

import json
import subprocess
import sys

import pytest
from support import OXFORD

NATIVE = ["yaml._yaml", "jsonschema_rs", "highspy", "PIL", "weasyprint"]

# Reads {name: text}, and writes what `check` says of each and how a sound one is rewritten.
PROGRAM = """
import contextlib, io, json, sys
from pathlib import Path

sys.modules.update(dict.fromkeys(sys.argv[1:]))

import yaml
from battalia.cli import main
from battalia.files.forces.force_file import force_in
from battalia.files.forces.force_text import force_text
from battalia.files.text.comments import comments_in

results = {"libyaml": yaml.__with_libyaml__}
for name, text in json.load(sys.stdin).items():
    content = text.encode()
    Path("force.yaml").write_bytes(content)
    sys.argv = ["battalia", "check", "force.yaml", "--json"]
    with contextlib.redirect_stdout(io.StringIO()) as out, contextlib.suppress(SystemExit):
        main()
    (report,) = json.loads(out.getvalue())
    if report["battalias"]:
        report["rewritten"] = force_text(force_in(content, "force.yaml"), comments=comments_in(content))
    results[name] = report
print(json.dumps(results))
"""

GOOD = "army: ecw-royalist\nbattalias:\n  - units:\n      - pikemen\n"

COMMENTED = """\
# Saturday
army: ecw-royalist  # the King's
name: "Yes: #1"  # quoted
player: Zoë 🎲
general: {name: Lord Forth}

battalias:
  # the foot
  - name: Foot
    units:
      - 2 x pikemen  # painted
      # to buy
      - unit: musketeers
        name: Bluecoats  # in the box

# The end
"""

# The text, and the force's name.
SOUND = {
    "comments": (COMMENTED, "Yes: #1"),
    "tabs that do not indent": (f"{GOOD}name:\tThe\tOld Guard\t# mine\npoints: 500\t\n", "The Old Guard"),
    "a tab in brackets": (f"{GOOD}name: Tabs\ngeneral: {{\n\tname: 'Forth'\t}}\n", "Tabs"),
    "a question in brackets": ("{name: Who? Me?, army: polish, battalias: [{units: [pancerni]}]}", "Who? Me?"),
    "JSON": ('{\n\t"name":"\\ud83c\\udfb2","army":"polish","battalias":[{"units":["pancerni"]}]}', "🎲"),
    "a word processor's marks": (GOOD.replace("- ", "– ") + "name: “Yes: no”\n", "Yes: no"),
    "a byte-order mark": (f"\ufeffname: Marked  # first\n{GOOD}", "Marked"),
}

# The text, the line, the code and a part of the message.
MALFORMED = {
    "a colon": (f"{GOOD}name: a: b\n", 5, "yaml-syntax", "holds a colon in quotes"),
    "a key out of line": (f"{GOOD} name: a\n", 5, "yaml-syntax", "entries above it"),
    "a key among dashes": (f"{GOOD}      name: a\n", 5, "yaml-syntax", "dashes above it"),
    "an open bracket": (f"general: {{name: a\n{GOOD}", 1, "yaml-syntax", "Close the bracket"),
    "an open list": (f"{GOOD}colours: [a", 5, "yaml-syntax", "Close the bracket"),
    "an empty open list": (f"{GOOD}colours: [", 6, "yaml-syntax", "node content"),
    "a colon before a bracket": (f"{GOOD}colours: [a:]\n", 5, "yaml-syntax", "unexpected ':'"),
    "no colon": (f"{GOOD}name\npoints: 500\n", 5, "yaml-syntax", "Write `key: value`"),
    "an open quote": (f"name: 'a\n{GOOD}", 1, "yaml-syntax", "Close the quotation mark"),
    "two documents": (f"{GOOD}---\n{GOOD}", 5, "yaml-syntax", "remove the `---`"),
    "a star": (f"{GOOD}name: *a\n", 5, "yaml-syntax", "starts with * in quotes"),
    "a lone star": (f"{GOOD}name: * a\n", 5, "yaml-syntax", "alphabetic"),
    "a symbol": (f"{GOOD}name: @a\n", 5, "yaml-syntax", "starts with a symbol"),
    "a dash": (f"{GOOD}name: - a\n", 5, "yaml-syntax", "not allowed"),
    "a bar": (f"{GOOD}name: |a\n", 5, "yaml-syntax", "comment or line break"),
    "two anchors": (f"{GOOD}name: &a b\nplayer: &a c\n", 6, "yaml-syntax", "Rename one"),
    "a backslash": (f'{GOOD}name: "C:\\q"\n', 5, "yaml-syntax", "Use single quotes"),
    "half a character": (f'{GOOD}name: "\\ud800"\n', 5, "yaml-syntax", "Type the character"),
    "no character": (f'{GOOD}name: "\\UFFFFFFFF"\n', 5, "yaml-syntax", "Type the character"),
    "a tab": (f"{GOOD}\t- pikemen\n", 5, "tab-indent", "Use spaces"),
    "a tab under a key": ("battalias:\n\t- units: []\n", 2, "tab-indent", "Use spaces"),
    "a code fence": (f"```yaml\n{GOOD}```\n", 1, "code-fence", "Remove it"),
    "a control character": (f"name: {'é' * 40}\n{GOOD}\x01", 6, "not-text", "UTF-8"),
    "20 levels": (f"{GOOD}name: {'[' * 19}{']' * 19}", 5, "wrong-type", "should be text"),
    "a word within 20 levels": (f"{GOOD}name: {'[' * 19}x{']' * 19}", 5, "wrong-type", "text"),
    "21 levels": (f"{GOOD}name: {'[' * 20}{']' * 20}", 5, "nested-too-deep", "20 levels"),
    "endless brackets": (f"{GOOD}name: {'[' * 200_000}", 5, "nested-too-deep", "20 levels"),
    "endless dashes": ("- " * 100_000, 1, "nested-too-deep", "20 levels"),
    "a loop": ("army: &a [*a]", 1, "too-many-values", "alias"),
    "a misspelt key": (GOOD.replace("battalias", "batalias"), 2, "unknown-key", "Did you mean `battalias`?"),
    "a wrong type": (f"{GOOD}points: lots\n", 5, "wrong-type", "whole number"),
}


def checked(folder, blocked):
    texts = {name: case[0] for name, case in (SOUND | MALFORMED).items()}
    texts["oxford"] = OXFORD.read_text(encoding="utf-8")
    command = [sys.executable, "-c", PROGRAM, *blocked]
    result = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True, cwd=folder)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def without(tmp_path_factory):
    results = checked(tmp_path_factory.mktemp("without"), NATIVE)
    assert results.pop("libyaml") is False
    return results


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return checked(tmp_path_factory.mktemp("usual"), [])


@pytest.mark.parametrize("case", SOUND)
def test_a_sound_force_is_read(without, case):
    _, name = SOUND[case]
    assert without[case].get("name") == name


def test_a_legal_force_is_legal(without):
    assert without["oxford"]["legal"]


@pytest.mark.parametrize("case", MALFORMED)
def test_a_malformed_force_gets_its_line_and_remedy(without, case):
    _, line, code, words = MALFORMED[case]
    (problem,) = without[case]["problems"]
    assert (problem["line"], problem["code"]) == (line, code)
    assert words in problem["message"]


def test_a_force_is_rewritten_with_its_comments(without):
    assert without["comments"]["rewritten"] == COMMENTED


@pytest.mark.parametrize("case", [*SOUND, *MALFORMED, "oxford"])
def test_the_native_parts_change_nothing(without, usual, case):
    assert without[case] == usual[case]
