import shutil

import pytest
from support import DATA, battalia, errors, force_yaml, mustered, pdf_text, units_of

MUSKETEERS = ("--hand-to-hand", 3, "--shooting", 2, "--morale", "5+", "--stamina", 3, "--weapon", "musket")


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        (MUSKETEERS, [3, 4, 8, 12]),  # the book's three examples: 27, 41 and 21
        (
            ("--arm", "horse", "--hand-to-hand", 8, "--shooting", 1, "--morale", 4, "--stamina", 3, "--range", 6),
            [16, 1, 12, 12],
        ),
        (
            (
                "--arm",
                "ordnance",
                "--hand-to-hand",
                1,
                "--shooting",
                "3-2-1",
                "--morale",
                5,
                "--stamina",
                2,
                "--range",
                36,
            ),
            [1, 12, 4, 4],
        ),
        ((*MUSKETEERS, "--rule", "crack,wavering"), [3, 4, 8, 12, 2, -6]),
        (("ecw-royalist/cavalry+ferocious-charge", "--stamina", 4), [16, 1, 12, 16, 5]),
    ],
)
def test_price(run, arguments, lines):
    report = run("price", *arguments, "--json").json
    assert ([each["points"] for each in report["lines"]], report["points"]) == (lines, sum(lines))


def test_price_says_what_it_lacks(run):
    assert "--morale and --stamina" in run("price", "--hand-to-hand", 3).err


def test_a_player_s_list_works_in_every_command(run):
    shutil.copytree(DATA / "format-1", "my lists")
    own = "my lists/list.yaml"
    shown = run("show", own, "--json").json
    assert {"whitecoats", "clubmen"} & {each["id"] for each in shown["units"]} == {"whitecoats"}
    assert [each["id"] for each in shown["personae"]] == ["king-charles-i", "lord-hopton", "newcastle"]
    assert run("build", own, "--points", 700, "--with", "whitecoats", "-o", "forces/a.yaml").status == 0
    for command in (
        ("check", "forces/a.yaml"),
        ("fix", "my lists/own-force.yaml", "-o", "forces/b.yaml"),
        ("new", own),
        ("export", "forces/b.yaml"),
        ("odds", "melee", f"{own}/whitecoats", "forces/b.yaml/dragoons"),
        ("odds", "matrix", own, "forces/b.yaml"),
        ("price", f"{own}/whitecoats"),
        ("show", own, "--variant", "ecw-cavalry"),
        ("print", own, "--only", "stats"),
    ):
        assert run(*command).status == 0, command
    assert "Whitecoats" in pdf_text("output/newcastles-army.pdf")


def test_validate_advises_where_a_price_departs_from_the_formula(run, write):
    write("mine.yaml", "id: mine\nextends: polish\nunits:\n  - {id: pancerni, points: 30}\n  - {id: rajtar, max: 1}")
    (report,) = run("validate", "mine.yaml", "--json").json
    (problem,) = report["problems"]
    severity, message, line = problem["severity"], problem["message"], problem["line"]
    assert (report["valid"], severity, line, "formula gives 39" in message) == (True, "advice", 4, True)


def test_lists_that_extend_each_other_are_refused(run, write):
    assert "in a circle" in run("validate", write("a.yaml", "id: a\nextends: a.yaml")).out


LIBERTIES = {
    "a rating": (battalia("pikemen", commander={"rating": 10}), 40 + 80 + 34),
    "a special rule": ("cavalry + tough fighters", 80 + 41 + 2),
    "a size": ("cavalry + large", 80 + 41 + 4 + 1 + 4),
    "a borrowed unit": ("polish/winged hussars", 80 + 77),
    "baggage": ("pikemen, 2 x baggage", 80 + 34),
    "a broken limit": ("musketeers", 80 + 27),
}


@pytest.mark.parametrize(("written", "points"), LIBERTIES.values(), ids=LIBERTIES)
def test_a_liberty_is_a_priced_departure_in_a_scenario_and_an_error_elsewhere(written, points):
    muster = mustered("ecw-royalist", written, scenario=True)
    assert (muster.points, muster.legal, muster.errors) == (points, False, [])
    assert [each.message.split()[0] for each in muster.problems] == ["Departure:"]
    assert len(errors("ecw-royalist", written)) == 1


def test_a_scenario_prints_normally(run, write):
    write(
        "a.yaml", force_yaml("ecw-royalist", "polish/winged hussars + steady, cavalry + small, baggage", scenario=True)
    )
    assert run("print", "a.yaml", "--only", "roster,stats,cards,labels").status == 0
    assert "not legal" not in pdf_text("output/a.pdf")
    assert "not for tournaments" in run("check", "a.yaml").out
    assert units_of(mustered("ecw-royalist", "cavalry + small", scenario=True))[0].unit.profile["stamina"] == 2
