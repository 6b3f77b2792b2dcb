"""A full disk behind `> FILE`, which any command may meet at any line that it shows."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ..model.problems import Problem, UserError


@contextmanager
def full_disk_reported() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        from ..files.disk.saving import NO_ROOM

        if error.errno not in NO_ROOM:
            raise
        # Python would try what is left in the buffer again on its way out, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        remedy = "Make room on the disk, or send it somewhere else."
        finding = f"Cannot write the output: {error.strerror}."
        raise UserError(Problem("disk-full", finding, remedy)) from None
