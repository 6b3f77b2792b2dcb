"""Fixtures: a browser, and the two hosts of the page, which are `battalia serve` and the static site."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

PYODIDE = Path(__file__).parents[1] / "node_modules" / "pyodide"


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, handler=QuietFiles):
    """The address of a plain file server, which has the folder under a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


def folder_of_the_run(tmp_path_factory):
    """Each process of pytest-xdist has its own folder within this one."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The site, built once for the whole run. Copy it before changing it."""
    fcntl = pytest.importorskip("fcntl")
    if not PYODIDE.exists() and "CI" not in os.environ:
        pytest.skip("The site cannot be built, since `npm install` has not been run")
    run = folder_of_the_run(tmp_path_factory)
    folder = run / "host" / "battalia"
    with (run / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "index.html").exists():
            subprocess.run([sys.executable, "-m", "battalia.site.making", "-o", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def site_address(site_folder):
    with hosting(site_folder) as address:
        yield address


@pytest.fixture(scope="session")
def server_address():
    """That of a real `battalia serve`, on a free port."""
    command = [sys.executable, "-m", "battalia", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stderr.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    # A busy machine must not fail a test that is only waiting for the solver or a print.
    expect.set_options(timeout=30_000)
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed, so the page is not tested in a browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
