"""Many PDFs at once, one to a core."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from .pdf import load_weasyprint, pdf_of_many

# Each worker holds a laid-out document, of about 100 MB.
MOST_WORKERS = 4


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def pdfs(pages: Sequence[str]) -> Iterator[bytes]:
    """In the order given. Only the caller writes files, so an interruption leaves none half written."""
    load_weasyprint()  # once, for workers that are forked; and to fail early without Pango
    pool = ProcessPoolExecutor(min(len(pages), os.cpu_count() or 1, MOST_WORKERS), initializer=_ignore_interrupts)
    try:
        yield from pool.map(pdf_of_many, pages)
    finally:
        pool.shutdown(cancel_futures=True)
