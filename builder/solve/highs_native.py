"""HiGHS by its own Python package."""

import highspy

from .highs_job import Job, Options, Outcome


def _model(job: Job) -> highspy.HighsLp:
    variables = len(job.ceilings)
    model = highspy.HighsLp()
    model.num_col_ = variables
    model.col_cost_ = job.costs
    model.col_lower_ = [0.0] * variables
    model.col_upper_ = job.ceilings
    model.integrality_ = [highspy.HighsVarType.kInteger] * variables
    model.num_row_ = len(job.least)
    model.row_lower_ = job.least
    model.row_upper_ = job.most
    model.a_matrix_.format_ = highspy.MatrixFormat.kRowwise
    model.a_matrix_.start_ = job.starts
    model.a_matrix_.index_ = job.indexes
    model.a_matrix_.value_ = job.weights
    return model


def run(job: Job, options: Options, start: list[float] | None) -> Outcome:
    solver = highspy.Highs()  # type: ignore[no-untyped-call]
    for name, value in options.items():
        solver.setOptionValue(name, value)
    solver.setOptionValue("threads", 1)  # so that a seed repeats a force
    solver.passModel(_model(job))
    if start:
        known = highspy.HighsSolution()
        known.col_value = start
        solver.setSolution(known)
    solver.run()
    is_found = solver.getInfo().primal_solution_status == highspy.kSolutionStatusFeasible
    values = solver.getSolution().col_value if is_found else None
    return Outcome(int(solver.getModelStatus()), values)
