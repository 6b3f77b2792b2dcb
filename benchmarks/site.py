"""The static site in Chromium: a first visit beside a bare start of Pyodide, and an edit."""

import gzip
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from time import time

from battalia.files.forces.force_text import force_text
from battalia.files.lists.library import bundled_army
from battalia.site.making.places import PYODIDE
from battalia.solve.brief import Brief
from battalia.solve.build import build
from playwright.sync_api import Browser, sync_playwright

from . import report
from .cases import Target
from .inputs import PAGE_LISTS, SEED
from .timer import Timing

FIRST_PRICE = Target(must=1.6, aim=1.25)
MOST_BYTES = 9_000_000
EDIT_MILLISECONDS = Target(must=80, aim=40)
EDIT_POINTS = 2_000
UNTUNED_LIST = "ottoman"  # kept out of all profiling, as a check on the others
LONGEST_WAIT_MILLISECONDS = 120_000

BARE_FILES = {
    "index.html": """<!DOCTYPE html><script>
        new Worker("worker.js", {type: "module"}).onmessage = () => window.reached = performance.now();
    </script>""",
    "worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
NOTE_THE_FIRST_PRICE = """new MutationObserver((_, watcher) => {
    if (!document.getElementById("total")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => window.reached = performance.now()));
}).observe(document, {childList: true, subtree: true});"""
# Seconds from the press until the answer has been stored and the next frame painted.
MAKE_AN_EDIT = """async (id) => {
    const screen = document.getElementById("screen");
    const pressed = performance.now();
    document.getElementById(id).click();
    await new Promise((resolve) => {
        const watcher = new MutationObserver(() => screen.ariaBusy === "false" && resolve(watcher.disconnect()));
        watcher.observe(screen, {attributeFilter: ["aria-busy"]});
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return (performance.now() - pressed) / 1000;
}"""

Requests = list[tuple[float, Path]]


@contextmanager
def _hosting(folder: Path) -> Iterator[tuple[str, Requests]]:
    """Gives the address, and when each file was asked for."""
    requests: Requests = []

    class Files(SimpleHTTPRequestHandler):
        def log_request(self, *_: object) -> None:
            requests.append((time(), Path(self.translate_path(self.path))))

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", requests
        finally:
            server.shutdown()


def _write_sites(folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "battalia.site.making", "-o", folder / "site"], check=True, stdout=sys.stderr)
    shutil.copytree(PYODIDE, folder / "bare")
    for name, text in BARE_FILES.items():
        (folder / "bare" / name).write_text(text, encoding="utf-8")


def _first_visit(browser: Browser, address: str, press: str = "") -> tuple[float, float]:
    """The seconds that it took, and the time at which it was done."""
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(LONGEST_WAIT_MILLISECONDS)
        page.add_init_script(NOTE_THE_FIRST_PRICE)
        page.goto(address, wait_until="commit")
        if press:
            page.get_by_role("button", name=press).click()
        seconds = page.wait_for_function("() => window.reached", polling=100).json_value() / 1000
        return seconds, page.evaluate("() => performance.timeOrigin") / 1000 + seconds


def _gzipped_bytes(path: Path) -> int:
    file = path / "index.html" if path.is_dir() else path
    return len(gzip.compress(file.read_bytes())) if file.exists() else 0


def _first_visit_rows(browser: Browser, address: str, requests: Requests, runs: int) -> Iterator[str]:
    bare = []
    ours = []
    for _ in range(runs):
        bare.append(_first_visit(browser, f"{address}bare/")[0])
        requests.clear()
        seconds, priced_at = _first_visit(browser, f"{address}site/", "Build it myself")
        ours.append(seconds)
    label = "The site: the first price, against a bare Pyodide"
    yield report.row(label, Timing(median(ours), 0), Timing(median(bare), 0), FIRST_PRICE)
    fetched = sum(_gzipped_bytes(path) for asked_at, path in requests if asked_at < priced_at)
    yield report.size_row("The site: fetched before the first price", fetched, MOST_BYTES)


def _edit_seconds(browser: Browser, address: str, armies: tuple[str, ...], runs: int) -> dict[str, float]:
    seconds = {}
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(LONGEST_WAIT_MILLISECONDS)
        page.goto(f"{address}site/")
        for army in armies:
            force = build(Brief(bundled_army(army), EDIT_POINTS, SEED)).muster.force
            text = force_text(replace(force, name=army))
            file = {"name": f"{army}.yaml", "mimeType": "text/yaml", "buffer": text.encode()}
            page.get_by_label("Open", exact=True).set_input_files(file)
            page.locator("#forces option:checked", has_text=army).wait_for(state="attached")
            page.locator('#screen[aria-busy=false] [id="open-unit/0/0"]').click()
            page.locator('#screen[aria-busy=false] [id="more/0/0:"]').wait_for()
            seconds[army] = median(page.evaluate(MAKE_AN_EDIT, "more/0/0:") for _ in range(runs))
    return seconds


def _edit_rows(browser: Browser, address: str, runs: int) -> Iterator[str]:
    seconds = _edit_seconds(browser, address, (*PAGE_LISTS, UNTUNED_LIST), runs)
    slowest = max(PAGE_LISTS, key=seconds.__getitem__)
    for note, army in ("slowest", slowest), ("not tuned to", UNTUNED_LIST):
        label = f"The site: an edit, drawn, {EDIT_POINTS:,} points ({note}: {army})"
        yield report.answer_row(label, seconds[army], EDIT_MILLISECONDS.must, EDIT_MILLISECONDS.aim)


def rows(folder: Path, runs: int) -> Iterator[str]:
    if not PYODIDE.exists():
        sys.exit("The site's rows need Pyodide. Run `make site` first, or leave them out with --only.")
    _write_sites(folder)
    with _hosting(folder) as (address, requests), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield from _first_visit_rows(browser, address, requests, runs)
        yield from _edit_rows(browser, address, runs)
