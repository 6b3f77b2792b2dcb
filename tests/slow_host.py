"""A host of the site that holds Python back until a test lets it through."""

import threading
from contextlib import contextmanager

from hosts import QuietFiles, hosting

# Notes the heading of each screen that is drawn.
WATCH = """
window.drawn = [];
document.addEventListener("drawn", () => drawn.push(document.querySelector("h1").textContent), true);
"""


@contextmanager
def slow_visit(browser, folder):
    """A blank page, the site's address, and the gate that is shut to Python. Any script error fails."""
    gate = threading.Event()

    class Holding(QuietFiles):
        def do_GET(self):
            if "/parts/" in self.path:
                gate.wait()
            super().do_GET()

        def end_headers(self):
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

    faults = []
    with hosting(folder, Holding) as address, browser.new_context(service_workers="block") as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        try:
            yield page, address, gate
        finally:
            gate.set()
    assert faults == []
