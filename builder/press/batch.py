"""Many PDFs at once, one to a core."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from .pdf import load_weasyprint, pdf_of_many

# Each worker holds a laid-out document, of about 100 MB.
MOST_WORKERS = 4


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def workers(most: int) -> Iterator[ProcessPoolExecutor]:
    load_weasyprint()  # once, for workers that are forked; and to fail early without Pango
    pool = ProcessPoolExecutor(min(most, os.cpu_count() or 1, MOST_WORKERS), initializer=_ignore_interrupts)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def pdfs(pages: Sequence[str]) -> Iterator[bytes]:
    """In the order given. Only the caller writes files, so an interruption leaves none half written."""
    with workers(len(pages)) as pool:
        yield from pool.map(pdf_of_many, pages)
