"""Loading WeasyPrint, which is a third of a print's time, while another core prepares the print."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..model.problems import UserError

Result = TypeVar("Result")


@contextmanager
def _no_programs() -> Iterator[None]:
    path = os.environ.get("PATH", os.defpath)
    os.environ["PATH"] = os.devnull
    try:
        yield
    finally:
        os.environ["PATH"] = path


def load_quickly() -> None:
    from ..press.typesetter import load_weasyprint

    if sys.platform != "linux":
        load_weasyprint()
        return
    # It asks for its libraries by other systems' names first, and Python runs any compiler and
    # linker that it can find to look for each. Linux's own names need neither.
    with _no_programs():
        load_weasyprint()


def is_pdf(output: Path | None) -> bool:
    """Whether a PDF is asked for, as it is when no output is named."""
    return output is None or output.suffix.lower() == ".pdf"


def while_loading(work: Callable[[], Result], output: Path | None) -> Result:
    """What the work gives, for a print to this output. It may be done in another process."""
    if not is_pdf(output) or "weasyprint" in sys.modules or (os.cpu_count() or 1) < 2:
        return work()
    from ..workers import worker_pool

    with worker_pool(1) as pool:
        result = pool.submit(work)
        # Whoever next needs it will say why it does not load.
        with suppress(UserError):
            load_quickly()
        return result.result()
