"""Timing a command as a user meets it: a whole process, from start to exit."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from shutil import which
from statistics import median
from time import perf_counter
from typing import NamedTuple

Command = tuple[str, ...]

# macOS counts peak memory in bytes, Linux in kibibytes.
BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Timing(NamedTuple):
    seconds: float
    megabytes: float


def _run(command: Command, folder: Path) -> Timing:
    # The programs beside this Python, so that the environment need not be activated.
    program = which(command[0], path=Path(sys.executable).parent) or which(command[0])
    if not program:
        sys.exit(f"The benchmark needs {command[0]}. Install it, or leave its cases out with --only.")
    with tempfile.TemporaryFile() as log:
        start = perf_counter()
        process = subprocess.Popen([program, *command[1:]], cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"`{' '.join(command)[:100]}` failed:\n{log.read().decode(errors='replace')[-2000:]}")
    return Timing(seconds, usage.ru_maxrss * BYTES_PER_RSS_UNIT / 1e6)


def measure(commands: Sequence[Command], folder: Path, runs: int) -> list[Timing]:
    """Each command's median time and highest peak. They take turns, so that a busy spell slows all alike."""
    rounds = [[_run(command, folder) for command in commands] for _ in range(runs)]
    return [
        Timing(median(each.seconds for each in timings), max(each.megabytes for each in timings))
        for timings in zip(*rounds, strict=True)
    ]
