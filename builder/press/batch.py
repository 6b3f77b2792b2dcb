"""Many PDFs at once, one to a core."""

import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import parent_process
from threading import Thread

from .pdf import load_weasyprint, pdf_of_many

# Each worker holds a laid-out document, of about 100 MB.
MOST_WORKERS = 4


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A parent that is killed cannot dismiss its workers, so they watch for its end themselves.
    Thread(target=_end_with_parent, daemon=True).start()


@contextmanager
def workers(most: int) -> Iterator[ProcessPoolExecutor]:
    load_weasyprint()  # once, for workers that are forked; and to fail early without Pango
    cores = os.cpu_count() or 1
    pool = ProcessPoolExecutor(min(most, cores, MOST_WORKERS), initializer=_start_worker)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def pdfs(pages: Sequence[str]) -> Iterator[Future[bytes]]:
    """In the order given. Only the caller writes, so an interruption leaves no partial file."""
    with workers(len(pages)) as pool:
        # Each is let go as it is handed over, so that finished PDFs do not pile up in memory.
        waiting = deque(pool.submit(pdf_of_many, page) for page in pages)
        while waiting:
            yield waiting.popleft()
