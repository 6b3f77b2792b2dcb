"""Many PDFs at once, one to a core."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager

from ..workers import worker_pool
from .pdf import load_weasyprint, pdf_of_many

# Each worker holds a laid-out document, of about 100 MB.
MOST_WORKERS = 4


@contextmanager
def workers(most: int) -> Iterator[ProcessPoolExecutor]:
    load_weasyprint()  # once, for workers that are forked; and to fail early without Pango
    cores = os.cpu_count() or 1
    with worker_pool(min(most, cores, MOST_WORKERS)) as pool:
        yield pool


def pdfs(pages: Sequence[str]) -> Iterator[Future[bytes]]:
    """In the order given. Only the caller writes, so an interruption leaves no partial file."""
    with workers(len(pages)) as pool:
        # Each is let go as it is handed over, so that finished PDFs do not pile up in memory.
        waiting = deque(pool.submit(pdf_of_many, page) for page in pages)
        while waiting:
            yield waiting.popleft()
