"""Every screen and panel fits a phone, and axe finds nothing serious in it, in either theme."""

import os
from pathlib import Path

import pytest
from keeping import by_id
from playwright.sync_api import expect
from support import force_yaml

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
LONG = "Donaudampfschifffahrtsgesellschaftskapitänsleibregiment of the Most Noble Marquess"

# A theme changes only colours, so each theme and each width gets all the rules once.
AXE_RUNS = [(1100, "light", None), (1100, "dark", "cat.color"), (375, "dark", None), (375, "light", "cat.color")]
AXE_FINDINGS = """async (tag) => {
  const options = { preload: false, resultTypes: ["violations"] };
  if (tag) Object.assign(options, { runOnly: [tag], rules: { "color-contrast-enhanced": { enabled: false } } });
  const { violations } = await axe.run(document, options);
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ nodes }) => nodes.map((node) => `${node.target}: ${node.failureSummary}`));
}"""

OVERFLOWS = """() => {
  const found = [];
  const name = (element) => element.outerHTML.slice(0, 120);
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) found.push("the page scrolls sideways");
  for (const element of document.querySelectorAll("body *:not(option, optgroup, svg *)")) {
    const { left, right, width } = element.getBoundingClientRect();
    if (!element.checkVisibility() || width <= 1) continue;
    if (left < -1 || right > root.clientWidth + 1) found.push(`off the screen: ${name(element)}`);
    const { textOverflow } = getComputedStyle(element);
    const isCutShort = element.matches("input, select, textarea") || textOverflow === "ellipsis";
    const mayBleed = element.matches("#screen, .start"); // into the page's margins
    if (!isCutShort && !mayBleed && element.scrollWidth > element.clientWidth + 1) {
      found.push(`too narrow: ${name(element)}`);
    }
  }
  for (const part of document.querySelectorAll(".bar *")) {
    const bar = part.closest(".bar").getBoundingClientRect();
    const { top, bottom, height } = part.getBoundingClientRect();
    if (height && (top < bar.top || bottom > bar.bottom)) found.push(`outside its bar: ${name(part)}`);
  }
  return found;
}"""


def open_force(page, text):
    page.locator("#screen h1").wait_for()
    page.locator("header [data-opens=force]").set_input_files(
        {"name": "a.yaml", "mimeType": "text/plain", "buffer": text.encode()}
    )


def plain_force(page):
    units = [{"unit": "pikemen", "name": LONG, "colours": "kings-lifeguard", "note": LONG}, "3 x musketeers"]
    battalias = [{"name": LONG, "units": units}, {"commander": {"name": LONG}, "units": ["cavalry"]}]
    open_force(page, force_yaml("ecw-royalist", *battalias, name=LONG, points=20000))
    expect(page.locator("#total")).to_contain_text("20,000")


def refight(page):
    units = [{"unit": "pikemen", "options": ["war-cry"], "casualties": 2, "points": 900}]
    rules = [{"id": "war-cry", "name": LONG[:60], "summary": LONG}]
    open_force(page, force_yaml("ecw-royalist", {"units": units, "player": LONG[:60]}, scenario=True, rules=rules))
    expect(page.locator("#total")).to_contain_text("Scenario")


def open_panel(page, name):
    by_id(page, f"open-{name}").click()
    expect(by_id(page, f"open-{name}")).to_have_attribute("aria-expanded", "true")


def open_tab(page, name):
    by_id(page, f"tab-{name}").click()
    expect(by_id(page, f"tab-{name}")).to_have_attribute("aria-pressed", "true")


def unfold(page):
    page.locator("#screen details").evaluate_all("(folds) => folds.forEach((fold) => { fold.open = true; })")


def start(page):
    page.locator("#screen h1").wait_for()
    yield "start"


def paste(page):
    page.locator("#paste").dispatch_event("click")
    lines = ["Royalists, 20000 points", *["30 units of pikemen"] * 10, "2 x zzyzx", LONG]
    page.locator("#pasted").fill("\n".join(lines))
    page.locator("#read").click()
    page.locator(".reading .unread").first.wait_for()
    expect(page.locator("#total")).to_contain_text("10,280 of 20,000 points Not legal")
    yield "a reading"


def build(page):
    plain_force(page)
    for panel in ("settings", "battalia/0", "add/0", "leader/0", "unit/0/0", "move/0/0"):
        open_panel(page, panel)
        yield panel
    open_panel(page, "unit/0/0")
    open_panel(page, "colours/0/0")
    yield "colours"


def build_a_refight(page):
    refight(page)
    for panel in ("house", "battalia/0", "leader/0", "unit/0/0"):
        open_panel(page, panel)
        yield panel


def fill(page):
    plain_force(page)
    page.locator("#fix").click()
    page.locator("#dismiss-changes").wait_for()
    open_panel(page, "collection")
    page.locator("#collection .shelf input").first.fill("1")
    page.keyboard.press("Enter")
    page.locator("#lacking").wait_for()
    yield "changes and the collection"


def barred_army(page):
    open_force(page, force_yaml("polish", "light-gun"))
    open_panel(page, "settings")
    page.locator("#event").select_option("Example: Winter Campaign")
    page.locator("#not-admitted").wait_for()
    yield "an army that the event bars"


def other_tabs(page):
    plain_force(page)
    open_tab(page, "game")
    boxes = page.locator("article:has(.to-odds)").first.locator(".box")
    for box in (boxes.first, boxes.last):
        box.click()
        expect(box).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Add the opponent").click()
    page.locator("#their-text").fill("Royalists\n2 x pikemen")
    yield "game, choosing an opponent"
    page.locator("#opponent-pasted").click()
    page.locator(".theirs article:has(.to-odds) .named").first.click()
    page.locator(".card").wait_for()
    yield "game, with an opponent and a card"
    open_tab(page, "odds")
    expect(page.locator(".chart").first).to_be_visible()
    page.get_by_role("button", name="Roll the dice").click()
    page.locator("#dice .panel").wait_for()
    page.locator("#ours-more summary").click()
    yield "odds"
    page.get_by_label("What happens").select_option("matrix")
    page.locator(".heat").wait_for()
    yield "matrix"
    open_tab(page, "print")
    page.locator("#preview .paper").first.wait_for()
    page.locator("#code img").wait_for()
    yield "print"


def battle(page):
    by_id(page, "battle:pavia").click()
    expect(page.get_by_role("region", name="The briefing")).to_be_visible()
    unfold(page)
    page.locator("#preview .paper").first.wait_for()
    yield "battle"


def organise(page):
    by_id(page, "organise-instead").click()
    by_id(page, "set/name").fill(LONG[:60])
    by_id(page, "admit").select_option("ecw-royalist")
    by_id(page, "ban").fill("petard")
    page.keyboard.press("Enter")
    by_id(page, "remove-ban:petard").wait_for()
    unfold(page)
    page.locator("#code img").wait_for()
    yield "the event"
    open_tab(page, "entries")
    lists = {"a.txt": f"Player: {LONG[:60]}\nRoyalists\n2 x pikemen\n2 x zzyzx", "b.pdf": "%PDF-"}
    lists["c.yaml"] = force_yaml("ecw-royalist", "pikemen", player=LONG[:60])
    files = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in lists.items()]
    by_id(page, "entry-files").set_input_files(files)
    page.locator(".entry").nth(1).click()
    page.locator(".reading").wait_for()
    unfold(page)
    yield "entries"
    open_tab(page, "rounds")
    games = f"round,table,player,opponent,player_score,opponent_score\n1,1,{LONG[:60]},Bob,-1250,2.5\n"
    for name, text in (("a bad games file", games), ("rounds", games + "2,,Bob,withdrawn,,\n")):
        by_id(page, "games-file").set_input_files(
            {"name": "games.csv", "mimeType": "text/csv", "buffer": text.encode()}
        )
        by_id(page, "round-1" if name == "rounds" else "bad-games").wait_for()
        unfold(page)
        yield name
    open_tab(page, "standings")
    yield "standings"


def menu_and_bin(page):
    plain_force(page)
    page.locator("#delete").click()
    page.locator("#notice").wait_for()
    page.locator("#more").click()
    yield "the menu and a notice"
    set_width(page, 1100)
    page.locator("#show-bin").click()
    page.locator("#bin-empty").click()
    page.locator("#bin-confirm").wait_for()
    yield "the bin"


def missing_file(page):
    open_force(page, force_yaml(f"{LONG[:40]}.yaml", "pikemen", name=LONG))
    expect(page.locator("#wanted-files")).to_be_attached()
    yield "missing file"


def no_server(page):
    plain_force(page)
    page.route("**/view", lambda route: route.abort())
    page.locator("#delete").click()
    page.get_by_role("button", name="Try again").wait_for()
    yield "a screen that cannot be drawn"


TOURS = [
    start,
    paste,
    build,
    build_a_refight,
    fill,
    barred_army,
    other_tabs,
    battle,
    organise,
    menu_and_bin,
    missing_file,
    no_server,
]


def stops(page, tour):
    """Each of the tour's screens in turn, with all its folds open."""
    for stop in tour(page):
        unfold(page)
        page.evaluate("document.fonts.ready")
        yield stop


def set_width(page, width):
    page.set_viewport_size({"width": width, "height": 800})


def overflows(page):
    found = []
    for width in (375, 320):
        set_width(page, width)
        found += [f"at {width}, {fault}" for fault in page.evaluate(OVERFLOWS)]
    return found


@pytest.fixture(scope="module")
def axe():
    if not AXE.exists() and not os.environ.get("BATTALIA_REQUIRE_AXE"):
        pytest.skip("axe-core is not installed. `make test` installs it if npm is at hand")
    return AXE.read_text(encoding="utf-8")


@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing_serious(axe, page, tour):
    page.evaluate(axe)
    found = []
    for stop in stops(page, tour):
        for width, theme, tag in AXE_RUNS:
            set_width(page, width)
            page.emulate_media(color_scheme=theme)
            found += [f"{stop}, {width}, {theme}: {fault}" for fault in page.evaluate(AXE_FINDINGS, tag)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_overflows_a_phone(page, tour):
    found = [f"{stop} {fault}" for stop in stops(page, tour) for fault in overflows(page)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(("pikemen", "total"), [(30, "1,100"), (300, "10,280")])
def test_a_large_total_stays_in_its_bar(page, pikemen, total):
    """Pikemen cost 34, and a general and a commander 40 each."""
    units = [{"unit": "pikemen", "count": 30}] * (pikemen // 30)
    open_force(page, force_yaml("ecw-royalist", {"units": units}, points=pikemen * 34))
    expect(page.locator("#total")).to_have_text(f"{total} of {pikemen * 34:,} points Not legal")
    page.evaluate("document.fonts.ready")
    assert overflows(page) == []
