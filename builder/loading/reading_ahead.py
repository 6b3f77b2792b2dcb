"""A second process reads the later typed lists of a large folder while the first are mustered.

Reading such a list takes longer than mustering it. A force file is quicker to read than to send.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from ..files.lists.library import is_path
from ..files.sources import Disk
from ..model.force import Force
from .forces import force_in_file

if TYPE_CHECKING:
    from ..files.events.event_file import Event

# With fewer, starting the process costs more than it saves.
FEWEST_TO_SHARE = 200
# The first process musters them all besides, so it reads the smaller part.
_SHARE_KEPT = 0.4

# Gives a file's force if it was read ahead, waiting for it if need be.
ReadAhead = Callable[[Path], Force | None]


def _read_all(
    paths: Sequence[Path], folder: Path, event_file: str | None, army: str | None
) -> dict[Path, Force]:
    from ..files.events.event_file import read_event

    event = read_event(Path(event_file)) if event_file else None
    forces = {}
    for path in paths:
        # A file that fails is read again by the first process, which reports it.
        with suppress(Exception):
            forces[path] = force_in_file(path, event, Disk(folder), army)
    return forces


@contextmanager
def reading_ahead(
    paths: Sequence[Path], folder: Path, event: "Event | None", army: str | None
) -> Iterator[ReadAhead]:
    typed = [path for path in paths if not is_path(path.name)]
    if len(typed) < FEWEST_TO_SHARE or (os.cpu_count() or 1) < 2:
        yield lambda path: None
        return
    from ..workers import worker_pool

    later = typed[int(len(typed) * _SHARE_KEPT) :]
    shared = set(later)
    with worker_pool(1) as pool:
        forces = pool.submit(_read_all, later, folder, event.data.file if event else None, army)

        def read_ahead(path: Path) -> Force | None:
            if path not in shared or forces.exception():
                return None
            return forces.result().get(path)

        yield read_ahead
