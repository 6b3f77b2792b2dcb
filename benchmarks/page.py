"""The page's answers, timed over HTTP against a real `battalia serve`."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import median
from timeit import repeat
from urllib.parse import urlencode

from . import report
from .inputs import PAGE_FORCES

EDIT_MILLISECONDS = 30
PANELS = ("", "add/0", "unit/0/0", "leader/0")
# Seconds from the answer's last byte until it has been stored and the next frame painted.
DRAW_AN_EDIT = """async () => {
    const screen = document.getElementById("screen");
    document.getElementById("more/0/0:").click();
    await new Promise((resolve) => {
        const watcher = new MutationObserver(() => screen.ariaBusy === "false" && resolve(watcher.disconnect()));
        watcher.observe(screen, {attributeFilter: ["aria-busy"]});
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const answer = performance.getEntriesByName(new URL("view", location).href).at(-1);
    return (performance.now() - answer.responseEnd) / 1000;
}"""


_REQUEST_NUMBERS = count()


def _post(server: HTTPConnection, path: str, force: str, **fields: object) -> bytes:
    # The server keeps the forces that it last read, and a player never sends one edit twice.
    fields["force"] = f"player: Player {next(_REQUEST_NUMBERS)}\n{force}"
    server.request("POST", path, urlencode(fields, True), {"Content-Type": "application/x-www-form-urlencoded"})
    response = server.getresponse()
    body = response.read()
    if response.status != 200:
        sys.exit(f"The page refused: {json.loads(body)}")
    return body


@contextmanager
def _serving() -> Iterator[str]:
    """Gives the server's host and port."""
    command = [sys.executable, "-m", "battalia", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://(\S+)/", process.stderr.readline())[1]
        finally:
            process.terminate()


def rows(folder: Path, runs: int) -> Iterator[str]:
    with _serving() as host:
        server = HTTPConnection(host)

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
            ("a tap in a game", "/view", {"tab": "game", "do": "mark", "value": "ours.b1-u1.losses-0-1"}),
            ("a fight to the finish", "/view", {"tab": "odds", "melee-to-finish": "on"}),
            ("the PDF", "/print", {"part": ["roster", "cards", "reference"]}),
        ):
            seconds, _ = slowest({"": PAGE_FORCES[2000]["ecw-royalist"]}, path, fields)
            yield report.answer_row(f"The page: {label}, 2,000 points", seconds)
    yield drawing_row(folder, runs)


def drawing_row(folder: Path, runs: int) -> str:
    # Not at the top, since a child's peak memory starts at its parent's.
    from playwright.sync_api import sync_playwright

    timings = []
    with _serving() as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for army, file in PAGE_FORCES[2000].items():
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"http://{host}/")
                page.get_by_label("Open", exact=True).set_input_files(folder / file)
                page.locator('[id="open-unit/0/0"]').click()
                page.locator('#screen[aria-busy=false] [id="more/0/0:"]').wait_for()
                timings.append((median(page.evaluate(DRAW_AN_EDIT) for _ in range(runs)), army))
    seconds, army = max(timings)
    return report.answer_row(f"The page: drawing an edit, 2,000 points (slowest: {army})", seconds)
