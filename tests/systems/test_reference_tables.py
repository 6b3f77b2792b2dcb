"""The calculators read a reference file's ids and numbers, never its words."""

import json
import re
import subprocess
import sys

import pytest
import yaml
from battalia.files.lists.library import system_ids
from battalia.files.text.reader import read
from battalia.model.problems import InvalidError
from battalia.systems.table_checks import check_tables
from support import ROOT

# In a process of its own, since the calculators keep what they have read.
EVERY_ANSWER = """
import json, sys
from pathlib import Path
from battalia.files.lists import reference_file
from battalia.files.lists.library import bundled_armies, bundled_army, system_ids
from battalia.odds.asking.ask import ask
from battalia.odds.asking.combatants import in_list
from battalia.odds.common.questions import ImpossibleError, Question

reference_file.lists_folder = lambda: Path(sys.argv[1])
figures, words = [], []
for system in system_ids():
    army = next(army for army in bundled_armies() if army.system == system)
    units = in_list(bundled_army(army.id))
    questions = [("order", Question((unit,), None, {})) for unit in units]
    for actor in units:
        for target in units:
            questions.append(("melee", Question((actor,), target, {})))
            facts = {"range": 5, "target-casualties": 1}
            questions.append(("shoot", Question((actor,), target, facts)))
    for kind, question in questions:
        try:
            answer = ask(system, kind, question)
        except ImpossibleError:
            figures.append(None)
        else:
            # An advantage is reported in its row's words.
            figures.append({**answer.data, "advantage": bool(answer.data.get("advantage"))})
            words.append(answer.working)
print(json.dumps({"figures": figures, "words": words}))
"""


def reference_of(system):
    return yaml.safe_load((ROOT / "lists" / system / "reference.yaml").read_text(encoding="utf-8"))


def reworded(part):
    """Every text but an id becomes the same word."""
    if isinstance(part, dict):
        return {key: value if key == "id" else reworded(value) for key, value in part.items()}
    if isinstance(part, list):
        return [reworded(item) for item in part]
    return "Routs" if isinstance(part, str) else part


def every_answer(lists):
    done = subprocess.run([sys.executable, "-c", EVERY_ANSWER, lists], stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def test_rewording_every_text_changes_no_odds(tmp_path):
    for system in system_ids():
        (tmp_path / system).mkdir()
        (tmp_path / system / "reference.yaml").write_text(yaml.safe_dump(reworded(reference_of(system))))
    before, after = every_answer(ROOT / "lists"), every_answer(tmp_path)
    assert after["words"] != before["words"]
    assert after["figures"] == before["figures"]


def problems_in(data, folder):
    path = folder / "reference.yaml"
    path.write_text(yaml.safe_dump(data, sort_keys=False))
    try:
        check_tables(read(path, "reference"))
    except InvalidError as error:
        return error.problems
    return ()


def tables_with_ids(data):
    """Every row, heading and cell that has an id."""
    for section in data["sections"]:
        rows = section.get("rows", [])
        parts = [*section.get("columns", []), *rows]
        for row in rows:
            parts += row.get("cells", [])
        yield from (part for part in parts if isinstance(part, dict) and "id" in part)


@pytest.mark.parametrize("system", system_ids())
def test_a_reworded_file_is_valid(system, tmp_path):
    assert problems_in(reworded(reference_of(system)), tmp_path) == ()


@pytest.mark.parametrize("system", system_ids())
def test_each_misspelt_id_is_refused(system, tmp_path):
    data = reference_of(system)
    tables = list(tables_with_ids(data))
    right_ids = [table["id"] for table in tables]
    for table in tables:
        table["id"] += "x"
    missed = set(right_ids)
    # Cells are judged only under a heading that is known, so they take a turn of their own.
    for _ in range(2):
        missed -= {problem.subject.removesuffix("x") for problem in problems_in(data, tmp_path)}
        for section in data["sections"]:
            for heading in section.get("columns", []):
                if isinstance(heading, dict) and "id" in heading:
                    heading["id"] = heading["id"].removesuffix("x")
    assert right_ids and not missed


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("{id: holds, text: Holds}", "{id: hold-on, text: Holds}", 'know no cell "hold-on". Did you mean holds?'),
        ("{id: holds, text: Holds}", "Holds", "need an `id` in this row's cell under `shot-at`"),
        ("          - {id: holds, text: Holds}\n", "", "has 3 cells under 4 headings"),
        ("{id: excess, ", "{", "need a row with `id: excess` in `break-test`"),
        ("{id: excess, ", "{id: artillery, ", 'Two rows have the id "artillery"'),
        ('{id: shot-at, text: "Troops, shot at"}', "Shot at", "need a column with `id: shot-at`"),
        ("- id: saves", "- id: armour", "need a section with `id: saves`"),
    ],
)
def test_validate_names_the_fault_and_its_line(run, tmp_path, right, wrong, message):
    text = (ROOT / "lists" / "pike-and-shotte" / "reference.yaml").read_text(encoding="utf-8")
    path = tmp_path / "reference.yaml"
    path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    done = run("validate", path)
    assert done.status == 1
    assert message in done.out + done.err
    assert re.search(r"reference\.yaml:[0-9]+", done.out + done.err)
