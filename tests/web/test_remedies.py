"""Somebody who only clicks is told what to click, and never of a key, a flag or a command."""

import io
import itertools
import re
from html import unescape

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.odds.asking.ask import KINDS, circumstances

FOOT = "units: [pikemen, 2 x musketeers]"
SCENARIO_BOX = "“A scenario” under “Player, event and rules”"
THE_GENERAL = "choose “The general”"
COMMAND_LINE_WORDS = re.compile(r"`|--[a-z]|\{\w+: ")


def force(top="", battalia=FOOT, army="ecw-royalist"):
    return f"army: {army}\n{top}\nbattalias: [{{{battalia}}}]"


def said(client, path="/view", **fields):
    """Every notice, problem and warning in the answer."""
    answer = client.post(path, data=fields).json
    shown = re.findall(r'class="(?:problem \w+|warning)">([^<]*)<', answer.get("html", ""))
    return " ".join([*answer.get("notices", ()), *map(unescape, shown)])


CASES = {
    "no general": ({"force": force("general: none")}, "choose “The list's own”"),
    "no commander": ({"force": force(battalia=f"commander: none, {FOOT}")}, f"tick {SCENARIO_BOX}"),
    "a general's persona as a commander": (
        {"force": force(battalia=f"commander: {{persona: king-charles}}, {FOOT}")},
        THE_GENERAL,
    ),
    "a persona twice": (
        {"force": force(battalia="commander: rupert, units: [cavalry]}, {commander: rupert, units: [cavalry]")},
        THE_GENERAL,
    ),
    "the general's namesake": (
        {"force": force("general: {name: Sir John Smith}", f"commander: {{name: Smith}}, {FOOT}")},
        THE_GENERAL,
    ),
    "the general named again": (
        {"force": force("general: {name: Smith}", f"commander: {{name: Smith}}, {FOOT}")},
        "choose “The list's own”",
    ),
    "a persona's name only": (
        {"force": force("general: {name: Prince Rupert}")},
        "click the general and choose him there",
    ),
    "a commander with a persona's name": (
        {"force": force(battalia="commander: {name: Prince Rupert}, units: [cavalry]")},
        "click a commander and choose him there",
    ),
    "a misspelt persona": ({"force": force("general: prince-rupret")}, "choose who he is"),
    "a departure": ({"force": force(battalia="units: [cavalry + stubborn]")}, f"tick {SCENARIO_BOX}"),
    "a scenario at an event": ({"force": force("scenario: true"), "event": "name: Cup"}, f"Untick {SCENARIO_BOX}"),
    "an event's break point": ({"force": force("break_at: 90"), "event": "name: Cup"}, "Clear “Breaks at, %”"),
    "an event's points": ({"force": force("points: 900"), "event": "name: Cup\npoints: 500"}, "Change “Points”"),
    "fixing a scenario": ({"force": force("scenario: true"), "do": "fix"}, f"Untick {SCENARIO_BOX}"),
    "filling an illegal force": (
        {"force": force("points: 100", "units: [pikemen, 2 x musketeers]"), "do": "fill"},
        "“Fix”",
    ),
    "fixing a huge force": (
        {"force": force(battalia="}, {".join(["units: [cavalry]"] * 200), top="points: 500"), "do": "fix"},
        "by clicking",
    ),
    "a stale click": ({"force": force(), "do": "more/4/4"}, "Reload the page"),
    "no flags": ({"path": "/print", "force": force(), "part": "flags"}, "choose its “Colours”"),
    "a word for a range": (
        {"force": force(), "tab": "odds", "kind": "shoot", "shoot-range": "far"},
        '“Range” cannot be "far". Type a number.',
    ),
    "too many casualties": (
        {"force": force(), "tab": "odds", "melee-attacker-casualties": "500"},
        "“Attacker casualties” cannot be 500.",
    ),
}


@pytest.mark.parametrize(("fields", "remedy"), CASES.values(), ids=CASES)
def test_a_remedy_says_what_to_click(client, fields, remedy):
    words = said(client, **fields)
    assert remedy in words
    assert not COMMAND_LINE_WORDS.search(words)


@pytest.mark.parametrize(
    ("opened_as", "text", "remedy"),
    [
        ("event", force(), "“Open”"),
        ("force", "owned: {pikemen: 2}", "Show a force of that army"),
    ],
)
def test_a_file_of_another_kind_is_sent_to_the_right_button(client, opened_as, text, remedy):
    words = said(client, f"/open/{opened_as}", file=(io.BytesIO(text.encode()), "mine.yaml"))
    assert remedy in words
    assert not COMMAND_LINE_WORDS.search(words)


@pytest.mark.parametrize(("system", "army"), {army.system: army.id for army in bundled_armies()}.items())
@pytest.mark.parametrize("kind", KINDS)
def test_the_odds_refuse_in_the_words_of_the_form(client, system, army, kind):
    asked = {"force": f"army: {army}\nbattalias: []", "tab": "odds", "kind": kind}
    labels = {circumstance.name.replace("-", " ").capitalize() for circumstance in circumstances(system, kind)}
    units = itertools.cycle(bundled_army(army).units)
    for circumstance in circumstances(system, kind):
        value = circumstance.choices[-1] if circumstance.choices else "1"
        words = said(client, **asked, **{f"{kind}-{circumstance.name}": value, "ours-unit": next(units).id})
        assert not COMMAND_LINE_WORDS.search(words)
        assert set(re.findall("“(.*?)”", words)) <= labels


def test_a_warning_is_of_what_would_be_and_only_of_what_gets_worse(client):
    # The book allows two units of musketeers for each of pikemen. The force is over its points already.
    html = client.post("/view", data={"force": force("points: 100"), "open": "unit/0/1"}).json["html"]
    [one_more] = re.findall(r">(Clicking “One more” would[^<]*)<", html)
    assert "you would have 3 for 1" in one_more
    assert "you would have 195" in one_more
    assert "“One fewer” would" not in html
