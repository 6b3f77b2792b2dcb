import itertools

import pytest
from battalia.web.app import create_app
from battalia.web.offered_lists import OfferedLists


@pytest.fixture(scope="session")
def client():
    return create_app(OfferedLists()).test_client()


@pytest.fixture(autouse=True)
def seeded_fills(monkeypatch):
    """For the client above. A real server's fills differ from run to run."""
    monkeypatch.setattr("battalia.web.solving.random_seed", itertools.count(1).__next__)


@pytest.fixture
def address(server_address):
    return server_address


@pytest.fixture
def page(browser, address):
    """A fresh visit. A script error, a breach of the content policy or a request to elsewhere fails the test."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith((address, "data:", "blob:")) or faults.append(sent.url))
        page.goto(address)
        yield page
    assert faults == []
