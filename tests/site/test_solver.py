"""HiGHS as WebAssembly is held to the native one, on programs that the builder really makes."""

import json
import pickle
import subprocess
from pathlib import Path
from random import Random

import battalia
import pytest
from battalia.files.lists.library import bundled_armies
from battalia.solve import highs
from battalia.solve.sums import Row
from support import mustered

IN_PYODIDE = """
import json, pickle
from battalia.solve.clock import OutOfTimeError, within
from battalia.solve.highs import cheapest

programs, endless = pickle.loads({!r})
solutions = [cheapest(*program) for program in programs]
try:
    with within(2):
        stopped = not cheapest(*endless).proved_best
except OutOfTimeError:
    stopped = True
print(json.dumps({{"solutions": solutions, "stopped": stopped}}))
"""


def endless_program():
    """Halving six sums of fifty numbers at once, which would take days to settle."""
    dice = Random(1)
    totals = [{variable: dice.randrange(100) for variable in range(50)} for _ in range(6)]
    rows = [Row(total, sum(total.values()) // 2, sum(total.values()) // 2) for total in totals]
    return [1] * 50, rows, {}, 0, None


@pytest.fixture(scope="module")
def solved():
    """Each program, with its native solution."""
    solved = []
    cheapest = highs.cheapest

    def noting(ceilings, rows, cost, _, start):
        plain_rows = [row._replace(total=dict(row.total)) for row in rows]
        program = (list(ceilings), plain_rows, dict(cost), 0, start)
        solved.append((program, cheapest(*program)))
        return solved[-1][1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(highs, "cheapest", noting)
        for army in {army.system: army.id for army in bundled_armies()}.values():
            battalia.build(army, 300, seed=1)
        battalia.fix(mustered("ecw-royalist", "pikemen, 5 x musketeers", "3 x cavalry", points=300))
        with pytest.raises(battalia.UserError):
            battalia.build("ecw-royalist", 100, seed=1, wanted=["cavalry", "pikemen", "dragoons"])
    return solved


@pytest.fixture(scope="module")
def in_pyodide(solved, site_folder):
    """It needs what the site is built from."""
    programs = [program for program, _ in solved]
    script = IN_PYODIDE.format(pickle.dumps((programs, endless_program())))
    command = ["node", Path(__file__).with_name("solving.mjs")]
    result = subprocess.run(command, input=script, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr[-2000:]
    return json.loads(result.stdout)


def sum_of(total, values):
    return sum(weight * values[variable] for variable, weight in total.items())


def test_the_same_programs_have_no_solution(solved, in_pyodide):
    has_none = [native is None for _, native in solved]
    assert [solution is None for solution in in_pyodide["solutions"]] == has_none
    assert set(has_none) == {True, False}


def test_a_solution_keeps_every_row_and_costs_the_same(solved, in_pyodide):
    for ((ceilings, rows, cost, *_), native), solution in zip(solved, in_pyodide["solutions"], strict=True):
        if native:
            values, is_proved = solution
            assert is_proved
            assert all(0 <= value <= ceiling for value, ceiling in zip(values, ceilings, strict=True))
            assert all(row.least - 1e-6 <= sum_of(row.total, values) <= row.most + 1e-6 for row in rows)
            assert sum_of(cost, values) == pytest.approx(sum_of(cost, native.values), abs=1e-4)


def test_it_stops_at_the_time_limit(in_pyodide):
    assert in_pyodide["stopped"]
