import itertools
import os
from contextlib import ExitStack

import pytest
from battalia.web.app import create_app
from battalia.web.offered_lists import OfferedLists
from hosts import hosting
from relay import TakingCopies, WarmWorker, stand_between


@pytest.fixture(scope="session")
def client():
    return create_app(OfferedLists()).test_client()


@pytest.fixture(autouse=True)
def seeded_fills(monkeypatch):
    """For the client above. A real server's fills differ from run to run."""
    monkeypatch.setattr("battalia.web.solving.random_seed", itertools.count(1).__next__)


@pytest.fixture(scope="session")
def relay_address(site_folder):
    with hosting(site_folder, TakingCopies) as address:
        yield address


@pytest.fixture(scope="session")
def warm_worker(browser, relay_address):
    worker = WarmWorker(browser, relay_address)
    yield worker
    worker.close()


@pytest.fixture(params=["server", "site"])
def host(request):
    """Every test of the page runs against both."""
    return request.param


@pytest.fixture
def address(request, host):
    return request.getfixturevalue("server_address" if host == "server" else "relay_address")


@pytest.fixture
def visitor(request, browser, host, address):
    """Gives blank pages, each with storage of its own.

    A script error, a breach of the content policy or a request to elsewhere fails the test.
    """
    faults = []
    is_cold = os.environ.get("BATTALIA_COLD") or request.node.get_closest_marker("cold")

    def visitor():
        context = contexts.enter_context(browser.new_context(service_workers="block"))
        if host == "site" and is_cold:
            stand_between(context, "alone")
        elif host == "site":
            request.getfixturevalue("warm_worker").lend_to(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url))
        return page

    with ExitStack() as contexts:
        yield visitor
    assert faults == []


@pytest.fixture
def page(visitor, address):
    page = visitor()
    page.goto(address)
    return page
