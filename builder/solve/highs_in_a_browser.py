"""HiGHS as WebAssembly, which the site's worker provides as the module `highs_js`."""

from math import inf
from typing import Any

from highs_js import highs
from pyodide.ffi import to_js

from .highs_job import Job, Options, Outcome

_INTEGER = 1
_FEASIBLE = 2


def _model(job: Job) -> Any:
    variables = len(job.ceilings)
    size = {"numCols": variables, "numRows": len(job.least)}
    matrix = {"format": "csr", "starts": job.starts, "indices": job.indexes, "values": job.weights}
    model = {
        **size,
        "colCost": job.costs,
        "colLower": [0] * variables,
        "colUpper": job.ceilings,
        "integrality": [_INTEGER] * variables,
        "rowLower": job.least,
        "rowUpper": job.most,
        "matrix": {**size, **matrix},
    }
    return to_js(model)


def run(job: Job, options: Options, start: list[float] | None) -> Outcome:
    solver = highs.createModel()
    try:
        # It refuses an endless time, which is what it has unless told.
        solver.options.set(to_js({name: value for name, value in options.items() if value != inf}))
        solver.passModel(_model(job))
        if start:
            solver.setSolution(to_js({"colValue": start}))
        solver.run()
        is_found = solver.info.get("primal_solution_status") == _FEASIBLE
        values = solver.getSolution().colValue.to_py() if is_found else None
        return Outcome(solver.getModelStatus(), values)
    finally:
        solver.dispose()
