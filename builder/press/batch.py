"""Sharing the making of PDFs among the cores. The PDFs are the same however many there are."""

import gc
import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future

from ..workers import worker_pool
from .drawing import Drawing, drawings_of
from .layers import Job, Layer
from .pages import Print
from .pdf import filled
from .typesetter import load_weasyprint, new_typesetter

# Told of each step, in words for whoever is waiting.
Report = Callable[[str], None]

# Each takes about 100 MB.
MOST_PROCESSES = 4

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


def _drawn(layers: Sequence[Layer]) -> dict[Layer, Drawing]:
    with new_typesetter() as typesetter:
        return drawings_of(layers, typesetter)


def one_pdf(job: Job, report: Report) -> bytes:
    """This process lays out the pages, while others draw layers."""
    load_weasyprint()  # once, for workers that are forked
    own_layers, *others = _shares(job.layers, _work(job.html))
    with worker_pool(max(len(others), 1)) as pool:
        lent = [pool.submit(_drawn, share) for share in others if share]
        with new_typesetter() as typesetter:
            report("Laying out the pages")
            laid_out = typesetter.laid_out(job.html, job.style_sheets)
            report(f"Drawing {len(laid_out.pages)} pages")
            drawings = drawings_of(own_layers, typesetter)
            for share in lent:
                drawings |= share.result()
            return filled(laid_out, job, drawings, typesetter)


def _pdf_of(job: Job, drawings: Mapping[Layer, Drawing]) -> bytes:
    gc.collect()  # the last job's boxes
    with new_typesetter() as typesetter:
        return filled(typesetter.laid_out(job.html, job.style_sheets), job, drawings, typesetter)


def pdfs(prints: Sequence[Print]) -> Iterator[Future[bytes]]:
    """In the order given. Only the caller writes, so an interruption leaves no partial file.

    A layer that several prints have is drawn once for them all.
    """
    load_weasyprint()  # once, for workers that are forked
    jobs = [document.job() for document in prints]
    layers = list(dict.fromkeys(layer for job in jobs for layer in job.layers))
    with worker_pool(_cores()) as pool:
        drawings: dict[Layer, Drawing] = {}
        for share in pool.map(_drawn, _shares(layers)):
            drawings |= share
        # Each is let go as it is handed over, so that finished PDFs do not pile up in memory.
        waiting = deque(
            pool.submit(_pdf_of, job, {layer: drawings[layer] for layer in job.layers})
            for job in jobs
        )
        while waiting:
            yield waiting.popleft()
