"""After one visit: no network, a home screen, and releases that come whole or not at all."""

import io
import json
import shutil
from collections import Counter

import openpyxl
import pytest
from keeping import at_rest, button, offers, opened, spends, upload
from PIL import Image, ImageChops
from playwright.sync_api import expect
from releases import (
    ERROR_PAGE,
    HANG_UP,
    built,
    cache_names,
    changeable_host,
    folder_of,
    is_kept,
    next_release,
    path_of,
    release_shown,
    visitor,
)

SECOND = "release-b2/"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    try { await registration.update() } catch { return "refused" }
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["redundant", "activated"].includes(worker.state)) {
        await new Promise((resolve) => { worker.onstatechange = resolve });
    }
    return worker?.state ?? "over";
}"""


@pytest.fixture(scope="module")
def files(site_folder):
    return built(site_folder)


@pytest.fixture
def host(files):
    with changeable_host() as host:
        host.publish(files)
        yield host


def spreadsheet():
    book = openpyxl.Workbook()
    for line in (["Army: ecw-royalist"], ["Pikemen"], ["Musketeers"]):
        book.active.append(line)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def fills(page):
    button(page, "Fill the rest").click()
    expect(page.locator("#changes")).to_contain_text("What Fill did", timeout=90_000)


def test_after_one_visit_everything_works_with_no_network(browser, host):
    with visitor(browser) as page:
        elsewhere = []
        own = (host.address, "data:", "blob:")
        page.context.on("request", lambda sent: sent.url.startswith(own) or elsewhere.append(sent.url))
        page.goto(f"{host.address}club/")
        is_kept(page)
        # This host allows no HTTP cache.
        parts = Counter(path for path in host.asked if path.endswith(".bin"))
        assert parts == Counter(path for path in host.files if path.endswith(".bin"))

        host.is_down = True
        page.close()
        page = page.context.new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.goto(f"{host.address}club/?from=a-newsletter")
        opened(page)
        fills(page)
        button(page, "Print").click()
        expect(page.locator("#preview")).to_have_attribute("aria-busy", "false", timeout=90_000)
        expect(page.locator("#preview").get_by_text("Oxford").first).to_be_attached()
        upload(page, "army.xlsx", spreadsheet())
        expect(page.locator("#screen")).to_contain_text("Pikemen")
        expect(page.locator("#notice.failed")).to_have_count(0)
        is_kept(page)
        assert faults == elsewhere == []

        host.is_down = False
        ask = "address => fetch(address, {mode: 'no-cors'}).then(() => 'answered', () => 'refused')"
        [worker] = page.workers
        assert worker.evaluate(ask, host.address) == "answered"
        with changeable_host() as other:
            assert worker.evaluate(ask, other.address) == page.evaluate(ask, other.address) == "refused"
            assert other.asked == []


def test_chromium_would_install_it(browser, host, tmp_path):
    # It installs nothing from a private window, which is what other tests use.
    chromium = browser.browser_type
    with chromium.launch_persistent_context(tmp_path, executable_path=shutil.which("chromium")) as context:
        page = context.new_page()
        page.goto(f"{host.address}club/")
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    assert Image.open(io.BytesIO(host.files[f"club/{apple}"])).size == (180, 180)


def test_icons_are_of_their_stated_size_and_a_mask_cuts_nothing_off(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert {icon["purpose"] for icon in icons} == {"any", "maskable"}
    for icon in icons:
        picture = Image.open(io.BytesIO(files[icon["src"]])).convert("RGB")
        assert "{}x{}".format(*picture.size) == icon["sizes"]
        ground = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
        left, top, right, bottom = ImageChops.difference(picture, ground).getbbox()
        middle = picture.width / 2
        assert right - left > middle
        if icon["purpose"] == "maskable":
            corners = [complex(x - middle, y - middle) for x in (left, right) for y in (top, bottom)]
            assert max(map(abs, corners)) <= 0.4 * picture.width


def test_a_release_comes_whole_or_not_at_all(browser, host, files):
    site = f"{host.address}club/"
    first = folder_of(files)
    second = next_release(files, SECOND)
    style, solver = f"{SECOND}page.css", path_of(second, "parts/solver-")
    script = second["service-worker.js"]
    host.caching = "max-age=600"  # as GitHub Pages has it, so whatever is wrong stays in the HTTP cache
    with visitor(browser) as old_tab:
        old_tab.goto(site)
        opened(old_tab)
        is_kept(old_tab)

        for fault in (
            {path: None for path in second if "/" in path},  # the upload has only begun
            {solver: None},
            {solver: HANG_UP},
            {solver: second[solver][:-9]},
            {style: ERROR_PAGE, solver: ERROR_PAGE},
            {"service-worker.js": ERROR_PAGE},
            {"service-worker.js": script[: script.index(b'scope.addEventListener("install"')]},
        ):
            if style in fault:
                old_tab.evaluate("name => caches.delete(name)", site + SECOND)
            host.files = {}
            host.publish(second | fault)
            assert old_tab.evaluate(UPDATE) != "activated"
            assert first in old_tab.evaluate("fetch('./').then((page) => page.text())")
        old_tab.reload()
        spends(old_tab, 168)
        is_kept(old_tab)
        assert release_shown(old_tab) == first
        expect(old_tab.locator("#new-release")).to_be_hidden()

        host.publish(second | {"index.html": files["index.html"]})
        host.asked.clear()
        old_tab.evaluate("dispatchEvent(new Event('online'))")
        expect(old_tab.get_by_text("A new version of Battalia is ready")).to_be_visible()
        changed = {"service-worker.js", style, solver, f"{SECOND}site/contents.js"}
        assert {path.removeprefix("club/") for path in host.asked} <= changed

        host.is_down = True
        new_tab = old_tab.context.new_page()
        new_tab.goto(site)
        spends(new_tab, 168)
        is_kept(new_tab)
        assert release_shown(new_tab) == SECOND
        expect(new_tab.locator("#new-release")).to_be_hidden()
        new_tab.close()

        # The old tab needs all of its own release again.
        old_tab.workers[0].evaluate("setTimeout(close)")
        fills(old_tab)
        at_rest(old_tab)
        total = old_tab.locator("#total").inner_text()

        with old_tab.expect_navigation():
            button(old_tab, "Use it now").click()
        is_kept(old_tab)
        assert release_shown(old_tab) == SECOND
        expect(old_tab.locator("#total")).to_have_text(total, use_inner_text=True)
        assert cache_names(old_tab) == {site + SECOND}


def test_sites_of_one_origin_keep_their_own_files_and_share_forces(browser, host, files):
    outer, inner = f"{host.address}club/", f"{host.address}club/open-day/"
    host.publish(next_release(files, SECOND), "club/open-day/")
    with visitor(browser) as page:
        page.goto(outer)
        opened(page)
        is_kept(page)
        page.evaluate("caches.open('another program')")
        page.goto(inner)
        is_kept(page)
        assert page.evaluate("navigator.serviceWorker.controller.scriptURL") == f"{inner}service-worker.js"
        assert release_shown(page) == SECOND
        offers(page, ["Oxford"])
        expect(page.locator("#new-release")).to_be_hidden()

        # What another program deletes is fetched again.
        page.evaluate("name => caches.delete(name)", outer + folder_of(files))
        page.goto(outer)
        is_kept(page)
        assert cache_names(page) == {outer + folder_of(files), inner + SECOND, "another program"}
