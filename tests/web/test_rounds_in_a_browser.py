"""A five-player event, from its first pairing to its standings."""

import csv
from pathlib import Path

from keeping import answering, at_rest, button, press, says, second_tab, upload
from playwright.sync_api import expect
from printing import saved_print
from rounds_day import HEADINGS, PLAYERS, organise


def scores(page, number):
    return page.locator(f"#round-{number} input")


def type_scores(page, number, *figures):
    scores(page, number).first.click()
    for figure in figures:
        page.keyboard.type(figure)
        page.keyboard.press("Enter")


def hold(page, number, *figures):
    for field, figure in zip(scores(page, number).all(), figures, strict=True):
        expect(field).to_have_value(figure)


def downloaded_rows(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return list(csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))


def test_a_whole_event(page):
    organise(page, PLAYERS)
    press(page, "Rounds")
    button(page, "Pair round 1").dblclick()
    says(page, "Round 1 is paired")
    press(page, "Undo")
    expect(page.locator(".round")).to_have_count(0)
    press(page, "Redo")
    assert saved_print(page, page.locator("#print-round-1").click).name == "winter-cup-round-1.pdf"

    with answering(page, "delayed"):
        type_scores(page, 1, "10", "2", "4", "4,0")
        expect(button(page, "Pair round 2")).to_be_focused()
        page.keyboard.press("Enter")
    hold(page, 1, "10", "2", "4", "4")

    with answering(page, "failed"):
        type_scores(page, 2, "7", "1", "0", "5")
    hold(page, 2, "7", "1", "0", "5")
    other = second_tab(page)
    press(other, "Rounds")
    hold(other, 2, "", "", "", "")
    other.locator("#round-1 summary").click()
    scores(other, 1).first.fill("11")
    other.keyboard.press("Enter")
    hold(page, 1, "11", "2", "4", "4")
    press(page, "Try them again")
    hold(other, 2, "7", "1", "0", "5")
    expect(button(page, "Try them again")).to_be_hidden()
    other.close()

    page.get_by_text("Withdrawals, no-shows and late arrivals").click()
    press(page, "Withdraw Bob")
    press(page, "Pair round 3")
    with answering(page, "failed"):
        type_scores(page, 3, "3", "2", "1", "6")
    page.reload()
    expect(button(page, "See the final standings")).to_be_visible()
    at_rest(page)
    hold(page, 3, "3", "2", "1", "6")

    page.get_by_text("Printing, typing and the games file").click()
    games = downloaded_rows(page, "Download the games file")
    points = dict.fromkeys(PLAYERS, 0)
    for game in games:
        if not game["opponent"]:
            points[game["player"]] += 3
        elif game["opponent"] != "withdrawn":
            margin = int(game["player_score"]) - int(game["opponent_score"])
            points[game["player"]] += 3 * (margin > 0) + (margin == 0)
            points[game["opponent"]] += 3 * (margin < 0) + (margin == 0)
    assert sum(points.values()) == 2 * 3 + 5 * 3 + 2  # two byes, five wins and a draw
    press(page, "See the final standings")
    expect(page.locator("#standings tr", has_text="Bob")).to_contain_text("Withdrawn")
    table = downloaded_rows(page, "Download as CSV")
    assert {row["player"]: int(row["points"]) for row in table} == points

    press(page, "Rounds")
    upload(
        page,
        "games.csv",
        HEADINGS + "1,1,Anne,Bob,,\n",
        "Replace the games file",
    )
    expect(page.locator("#bad-games")).to_contain_text("line 2")
    press(page, "Undo")
    hold(page, 3, "3", "2", "1", "6")


def test_a_score_that_is_refused_or_lost_never_leaves_the_old_one_counting(page):
    organise(page, PLAYERS)
    expect(page.locator("#paste")).to_be_hidden()
    press(page, "Rounds")
    press(page, "Pair round 1")
    type_scores(page, 1, "x", "2", "4")
    at_rest(page)
    page.keyboard.type("4")
    page.keyboard.press("Enter")
    expect(scores(page, 1).first).to_be_focused()
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    at_rest(page)

    scores(page, 1).first.fill("17 VP")
    press(page, "Pair round 2")
    says(page, "was 7, and is now empty")
    says(page, "Round 2 cannot be paired yet")
    hold(page, 1, "", "2", "4", "4")
    press(page, "Undo")
    hold(page, 1, "7", "2", "4", "4")

    with answering(page, "failed"):
        scores(page, 1).first.fill("1")
        page.keyboard.press("Enter")
    press(page, "Standings")
    expect(page.locator("#standings")).to_contain_text("+1")
