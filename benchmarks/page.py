"""The page's answers, timed over HTTP against a real `battalia serve`."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from timeit import repeat
from urllib.parse import urlencode

from . import report
from .inputs import PAGE_FORCES

EDIT_MILLISECONDS = 30
PANELS = ("", "add/0", "unit/0/0", "leader/0")


def _post(server: HTTPConnection, path: str, **fields: object) -> bytes:
    server.request("POST", path, urlencode(fields, True), {"Content-Type": "application/x-www-form-urlencoded"})
    response = server.getresponse()
    body = response.read()
    if response.status != 200:
        sys.exit(f"The page refused: {json.loads(body)}")
    return body


def rows(folder: Path, runs: int) -> Iterator[str]:
    command = [sys.executable, "-m", "battalia", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            server = HTTPConnection(re.search(r"http://(\S+)/", process.stderr.readline())[1])

            def slowest(forces: dict[str, str], path: str, *requests: dict[str, object]) -> tuple[float, str]:
                texts = {army: (folder / file).read_text(encoding="utf-8") for army, file in forces.items()}
                return max(
                    (median(repeat(partial(_post, server, path, force=text, **fields), number=1, repeat=runs)), army)
                    for army, text in texts.items()
                    for fields in requests
                )

            for points, forces in PAGE_FORCES.items():
                seconds, army = slowest(forces, "/view", *({"do": "more/0/0", "open": each} for each in PANELS))
                bound = EDIT_MILLISECONDS if points == 2000 else None
                yield report.answer_row(f"The page: an edit, {points:,} points (slowest: {army})", seconds, bound)
            for label, path, fields in (
                ("a tap in a game", "/view", {"tab": "game", "do": "mark", "value": "1-pikemen-1.0=1"}),
                ("a fight to the finish", "/view", {"tab": "odds", "melee-to-finish": "on"}),
                ("the PDF", "/print", {"part": ["roster", "cards", "reference"]}),
            ):
                seconds, _ = slowest({"": PAGE_FORCES[2000]["ecw-royalist"]}, path, fields)
                yield report.answer_row(f"The page: {label}, 2,000 points", seconds)
        finally:
            process.terminate()
