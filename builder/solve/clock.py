"""One time limit for the whole of a job: sketching, making programs and solving them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from time import monotonic

from ..model.problems import InvalidError, Problem

SECONDS_A_JOB = 15

# Held back for the solver to notice its limit, and for its answer to be written out.
_SECONDS_TO_FINISH = 1.5

_DEADLINE = ContextVar("deadline", default=inf)


class OutOfTimeError(InvalidError):
    def __init__(self) -> None:
        problem = Problem(
            "out-of-time",
            f"The solver ran out of time: it has {SECONDS_A_JOB} seconds to find a force.",
            "Try a smaller force, with fewer battalias or requests.",
            figures={"seconds": SECONDS_A_JOB},
        )
        super().__init__(problem)


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """Limit the job's time. A limit that is already running is never lengthened."""
    deadline = monotonic() + seconds - _SECONDS_TO_FINISH
    token = _DEADLINE.set(min(_DEADLINE.get(), deadline))
    try:
        yield
    finally:
        _DEADLINE.reset(token)


def check_time(reserve: float = 0) -> float:
    """The seconds left beyond the reserve. With none left, the job is stopped."""
    seconds = _DEADLINE.get() - monotonic() - reserve
    if seconds <= 0:
        raise OutOfTimeError
    return seconds
