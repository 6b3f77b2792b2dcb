"""A short visit in Firefox, and in WebKitGTK, which stands in for Safari."""

import json
import re

import pytest
from hosts import hosting
from other_browsers import firefox, webkit

STEPS = """
const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
const text = (selector) => document.querySelector(selector)?.textContent ?? "";
const until = async (what, isSo) => {
    for (let tries = 0; tries < 1500; tries += 1) {
        if (await isSo()) return;
        await pause();
    }
    throw new Error(`Never saw ${what}. The page says: ${document.body.innerText.slice(0, 600)}`);
};
const seen = (selector) => until(selector, () => document.querySelector(selector));
const atRest = () => seen("#screen[aria-busy=false]");
const press = async (selector) => {
    await seen(selector);
    document.querySelector(selector).click();
    await atRest();
};
const type = async (selector, value) => {
    await seen(selector);
    const field = document.querySelector(selector);
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
};
const open = async (name, content) => {
    const files = new DataTransfer();
    files.items.add(new File([content], name));
    const input = document.querySelector("#menu [data-opens=force]");
    input.files = files.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await atRest();
};
"""
PREVIEW = """
await press("[data-tab=print]");
await until("a preview", () => text("#preview-caption").includes("pages"));
return document.querySelector("#preview").shadowRoot.textContent;
"""
PRINT = """
let printed = "";
window.print = () => { printed = document.querySelector("#printed").shadowRoot.textContent };
await press("[data-prints]");
await until("the print dialog", () => printed);
return printed;
"""
OXFORD = "Royalists\nFoot - Lord Astley\n1 pike\n2 shot"
# A general and a commander cost 40, pikemen 34 and musketeers 27.
FORCE = "name: Oxford\narmy: ecw-royalist\npoints: 500\nbattalias: [units: [pikemen, 2 x musketeers]]"


def played(browser, script):
    """What the script returns."""
    promise = f"(async () => {{ {STEPS} {script} }})().catch((error) => `Failed: ${{error}}`)"
    return " ".join(browser.text_from(promise).split())


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_visit_with_a_network_and_one_without(launch, site_folder, tmp_path):
    with launch(tmp_path) as browser:
        with hosting(site_folder) as address:
            browser.visit(address)
            made = played(browser, 'await type("#points", "600"); await press("#make"); return text("#total")')
            assert re.fullmatch(r"(5[7-9]\d|600) of 600 points Legal", made), made

            opened = played(browser, f'await open("oxford.txt", {json.dumps(OXFORD)}); return text("#screen")')
            assert "2 x Musketeers" in opened, opened
            opened = played(browser, f'await open("oxford.yaml", {json.dumps(FORCE)}); return text("#total")')
            assert opened.startswith("168 of 500"), opened
            assert played(browser, 'await seen("#offline-state[data-state=kept]"); return "kept"') == "kept"

        browser.visit(address)
        kept = played(browser, 'await seen("#total"); return text("#total")')
        assert kept.startswith("168 of 500"), kept
        odds = played(browser, 'await press("[data-tab=odds]"); return text("#screen")')
        assert re.search(r"\d%", odds), odds
        assert "Musketeers" in played(browser, PREVIEW)
        assert "Musketeers" in played(browser, PRINT)
