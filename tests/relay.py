"""The site, as the page's tests visit it.

Python takes seconds to start and its worker keeps nothing, so one page lends its real worker to
all the others. A copy of every request also crosses the network, so `page.route` and
`page.on("request")` work as they do with the server.
"""

from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from hosts import QuietFiles
from playwright.sync_api import Error

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
WORKER = "worker"


class TakingCopies(QuietFiles):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(HTTPStatus.NO_CONTENT)
        self.end_headers()


def stand_between(context, role):
    context.add_init_script(f"const standBetween =\n{SCRIPT}\nstandBetween('{role}');")


def _deliver(page, *messages):
    with suppress(Error):  # it has closed, or gone elsewhere
        page.evaluate("messages => messages.forEach(relayIn)", list(messages))


class WarmWorker:
    def __init__(self, browser, address):
        self._announcements = []
        self._borrowers = set()
        self._askers = {}
        self._context = browser.new_context(service_workers="block")
        self._context.expose_binding("relayOut", self._from_the_worker)
        stand_between(self._context, "lender")
        self._lender = self._context.new_page()
        self._lender.goto(address)
        self._lender.locator("#make").click(timeout=120_000)
        self._lender.locator("#total").wait_for(timeout=120_000)

    def lend_to(self, context):
        context.expose_binding("relayJoin", self._join)
        context.expose_binding("relayOut", self._to_the_worker)
        stand_between(context, "borrower")

    def close(self):
        self._context.close()

    def _join(self, source):
        self._borrowers = {page for page in self._borrowers if not page.is_closed()} | {source["page"]}
        _deliver(source["page"], *self._announcements)

    def _to_the_worker(self, source, message):
        self._askers |= dict.fromkeys(message["names"], source["page"])
        _deliver(self._lender, message)

    def _from_the_worker(self, _, message):
        if message["name"] != WORKER:
            _deliver(self._askers[message["name"]], message)
            return
        self._announcements.append(message)
        for page in list(self._borrowers):
            _deliver(page, message)
