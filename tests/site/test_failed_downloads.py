"""A download that fails says so and can be tried again, and a worker that dies is started again."""

import shutil

import pytest
from keeping import OXFORD, button, offers, opened, says, spends
from playwright.sync_api import expect
from releases import ERROR_PAGE, HANG_UP, STALL, built, changeable_host, is_kept, path_of, visitor


@pytest.fixture(scope="module")
def files(site_folder):
    return built(site_folder)


@pytest.fixture
def host():
    with changeable_host() as host:
        host.caching = "max-age=600"  # so that an error page stays in the HTTP cache
        yield host


@pytest.fixture
def lan_browser(browser):
    """It knows the test's host by a name. Plain http then has no service worker, caches or locks."""
    settings = ["--host-resolver-rules=MAP club.test 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=shutil.which("chromium"), args=settings) as other:
        yield other


def has_failed(page, what):
    expect(page.get_by_role("dialog")).to_contain_text(f"{what} could not be downloaded")
    expect(page.locator("#loading")).to_be_hidden()


def try_again(page):
    page.get_by_role("dialog").get_by_role("button", name="Try again").click()


def test_the_start_fails_in_every_way_and_loses_no_file(lan_browser, host, files):
    product = path_of(files, "parts/product-")
    host.publish(files | {path_of(files, "site/worker.js"): STALL})
    with visitor(lan_browser) as page:
        page.clock.install()
        page.goto(f"http://club.test:{host.server_port}/club/", wait_until="domcontentloaded")
        assert not page.evaluate("isSecureContext")
        expect(page.locator("#loading")).to_contain_text("Starting Battalia")
        force = {"name": "force.yaml", "mimeType": "text/plain", "buffer": OXFORD.encode()}
        page.get_by_label("Open", exact=True).set_input_files(force)
        page.clock.fast_forward("01:00")
        has_failed(page, "Battalia")
        host.stall_is_over.set()

        for name, fault in (
            ("site/worker.js", None),
            ("site/pyodide-module.js", HANG_UP),
            ("parts/interpreter-", ERROR_PAGE),
            ("parts/standard-library-", None),
            ("parts/product-", files[product][:-9]),
        ):
            path = path_of(files, name)
            host.publish(files | {path: fault})
            host.asked.clear()
            # Nothing kept from the last try may hide this fault.
            page.context.new_cdp_session(page).send("Network.clearBrowserCache")
            try_again(page)
            has_failed(page, "Battalia")
            assert fault is HANG_UP or f"club/{path}" in host.asked

        host.publish(files)
        try_again(page)
        spends(page, 168)
        expect(page.locator("#loading")).to_be_hidden()
        expect(page.locator("#offline-state")).to_have_text("", use_inner_text=True)


@pytest.mark.parametrize("content", [None, b"export class Running {"], ids=["missing", "cut short"])
def test_a_link_outlasts_a_failure_of_the_pages_own_script(browser, host, files, content):
    host.caching = "no-cache"
    host.publish(files | {path_of(files, "site/running.js"): content})
    with visitor(browser) as page:
        page.goto(f"{host.address}club/#a-link")
        has_failed(page, "Battalia")
        host.publish(files)
        page.add_init_script("window.arrivedWith = location.hash")
        with page.expect_event("load"):
            try_again(page)
        assert page.evaluate("arrivedWith") == "#a-link"
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_press_waits_for_a_later_part_and_outlasts_the_worker(browser, host, files):
    solver = path_of(files, "parts/solver-")
    host.publish(files | {solver: ERROR_PAGE})
    with visitor(browser) as page:
        page.goto(f"{host.address}club/")
        opened(page)
        expect(page.locator("#offline-state")).to_contain_text("not yet saved", timeout=90_000)
        button(page, "Fill the rest").click()
        has_failed(page, "The solver")
        button(page, "Not now").click()
        says(page, "The solver could not be downloaded.")
        spends(page, 168)

        host.publish({solver: STALL})
        button(page, "Fill the rest").click()
        expect(page.locator("#loading")).to_contain_text("Downloading the solver")
        expect(page.locator("#loading")).to_contain_text(f"0.0 of {len(files[solver]) / 1e6:.1f} MB")
        host.stall_is_over.set()
        has_failed(page, "The solver")
        host.publish(files)
        try_again(page)
        expect(page.locator("#changes")).to_contain_text("What Fill did", timeout=90_000)
        page.locator("#offline-state").get_by_role("button", name="Try again").click()
        is_kept(page)

        # It dies without a word, with a request in hand.
        page.workers[0].evaluate("() => { MessagePort.prototype.postMessage = () => close() }")
        button(page, "Undo").click()
        spends(page, 168)
        offers(page, ["Oxford"])
