"""Sharing the making of PDFs among the cores. The PDFs are the same however many there are."""

import gc
import os
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from ..workers import worker_pool
from .drawing import Drawing, drawings_of
from .layers import Job, Layer
from .pdf import filled
from .typesetter import Typesetter, load_weasyprint, new_typesetter, room_needed

if TYPE_CHECKING:
    from .pages import Print

# Told of each step, in words for whoever is waiting.
Report = Callable[[str], None]

# Each takes about 100 MB.
MOST_PROCESSES = 4
# Layers are cheaper in large lots, but the workers are idle until the first lot is ready.
_PRINTS_A_ROUND = 8

# Work is reckoned in tags of HTML, which take about half a millisecond each.
_LETTERS_A_TAG = 150
_LEAST_WORK_FOR_A_PROCESS = 100


def _cores() -> int:
    return min(os.cpu_count() or 1, MOST_PROCESSES)


def _work(html: str) -> float:
    return html.count("<") + len(html) / _LETTERS_A_TAG


def _shares(layers: Sequence[Layer], own_work: float = 0) -> list[list[Layer]]:
    """Layers for each core. The first has work of its own, and any other may get none."""
    loads = [own_work] + [_LEAST_WORK_FOR_A_PROCESS] * (_cores() - 1)
    shares: list[list[Layer]] = [[] for _ in loads]
    for layer in sorted(layers, key=lambda layer: _work(layer.html), reverse=True):
        idlest = loads.index(min(loads))
        shares[idlest].append(layer)
        loads[idlest] += _work(layer.html)
    return shares


@contextmanager
def _workers(number: int) -> Iterator[tuple[ProcessPoolExecutor, str]]:
    """With a folder for their temporary files."""
    load_weasyprint()  # once, for workers that are forked
    with room_needed():
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with folder as scratch, worker_pool(number) as pool:
        yield pool, scratch


@cache
def _workers_typesetter(scratch: str) -> Typesetter:
    """It lasts as long as its worker, whose parent removes the folder."""
    tempfile.tempdir = scratch
    gc.freeze()  # so that no collection looks through the modules
    return Typesetter()


def _cleared_typesetter(scratch: str) -> Typesetter:
    typesetter = _workers_typesetter(scratch)
    gc.collect()  # the boxes of the last task
    return typesetter


def _drawn(layers: Sequence[Layer], scratch: str) -> dict[Layer, Drawing]:
    return drawings_of(layers, _cleared_typesetter(scratch))


def _pdf_by_worker(job: Job, drawings: Mapping[Layer, Drawing], scratch: str) -> bytes:
    typesetter = _cleared_typesetter(scratch)
    return filled(typesetter.laid_out(job.html, job.style_sheets), job, drawings, typesetter)


def one_pdf(job: Job, report: Report) -> bytes:
    """This process lays out the pages, while others draw layers."""
    own_layers, *others = _shares(job.layers, _work(job.html))
    with _workers(max(len(others), 1)) as (pool, scratch):
        lent = [pool.submit(_drawn, share, scratch) for share in others if share]
        with new_typesetter() as typesetter:
            report("Laying out the pages")
            laid_out = typesetter.laid_out(job.html, job.style_sheets)
            report(f"Drawing {len(laid_out.pages)} pages")
            drawings = drawings_of(own_layers, typesetter)
            for share in lent:
                drawings |= share.result()
            return filled(laid_out, job, drawings, typesetter)


def _rounds(prints: Sequence["Print"]) -> Iterator[tuple[list[Job], list[Layer]]]:
    """A few jobs at a time, with those of their layers that no earlier job has."""
    seen: set[Layer] = set()
    for start in range(0, len(prints), _PRINTS_A_ROUND):
        jobs = [document.job() for document in prints[start : start + _PRINTS_A_ROUND]]
        layers = dict.fromkeys(layer for job in jobs for layer in job.layers)
        yield jobs, [layer for layer in layers if layer not in seen]
        seen.update(layers)


def pdfs(prints: Sequence["Print"]) -> Iterator[Future[bytes]]:
    """In the order given. Only the caller writes, so an interruption leaves no partial file.

    A layer that several prints have is drawn once for them all.
    """
    with _workers(_cores()) as (pool, scratch):
        rounds = []
        for jobs, layers in _rounds(prints):
            lent = [pool.submit(_drawn, share, scratch) for share in _shares(layers)]
            rounds.append((jobs, lent))
        drawings: dict[Layer, Drawing] = {}
        waiting: deque[Future[bytes]] = deque()
        for jobs, lent in rounds:
            for share in lent:
                drawings |= share.result()
            for job in jobs:
                needed = {layer: drawings[layer] for layer in job.layers}
                waiting.append(pool.submit(_pdf_by_worker, job, needed, scratch))
        # Each is let go as it is handed over, so that finished PDFs do not pile up in memory.
        while waiting:
            yield waiting.popleft()
