import json
from itertools import count

import pytest
from battalia.files.lists.library import bundled_army
from battalia.model.problems import InvalidError
from battalia.solve import clock, program, sizes
from battalia.solve.brief import Brief
from battalia.solve.build import build
from battalia.solve.mended import fix
from support import ROOT, mustered


@pytest.fixture
def no_solving(monkeypatch):
    monkeypatch.setattr(program.Program, "solve", lambda *_, **__: pytest.fail("It went on to solve"))


def test_more_battalias_than_could_have_commanders_are_refused_at_once(run, no_solving):
    outcome = run("build", "ecw-royalist", "--points", 750, "--battalias", 200)
    assert outcome.status == 1
    # A general at 40 who leads one, and 199 commanders at 40.
    assert "at least 8,000 points" in outcome.err


def test_many_battalias_need_the_points_for_proper_ones():
    # Forty commanders are 1,600 points, which leaves too little for 120 units.
    with pytest.raises(InvalidError, match="2,400 points are too few for 40 battalias"):
        build(Brief(bundled_army("ecw-royalist"), 2400, battalias=40))
    assert len(build(Brief(bundled_army("ecw-royalist"), 8000, battalias=40)).muster.battalias) == 40


@pytest.mark.parametrize("battalias", [["9 musketeers, pikemen"] * 500, [", ".join(["musketeers"] * 200)] * 25])
def test_a_force_too_large_to_fix_is_refused_at_once(no_solving, battalias):
    with pytest.raises(InvalidError, match="too large to fix"):
        fix(mustered("ecw-royalist", *battalias, points=1000))


def test_the_time_limit_stops_the_making_of_a_program(no_solving, monkeypatch):
    # Each look at this clock finds it a second later.
    monkeypatch.setattr(clock, "monotonic", count().__next__)
    with pytest.raises(clock.OutOfTimeError):
        build(Brief(bundled_army("ecw-royalist"), 750))
    with pytest.raises(clock.OutOfTimeError):
        fix(mustered("ecw-royalist", "4 musketeers"))


def test_no_force_is_built_that_could_not_be_read_again(monkeypatch):
    schema = json.loads((ROOT / "schemas" / "force.schema.json").read_text())
    assert schema["properties"]["battalias"]["maxItems"] == sizes.MOST_BATTALIAS
    monkeypatch.setattr(sizes, "MOST_BATTALIAS", 2)
    with pytest.raises(InvalidError, match="Ask for fewer points"):
        build(Brief(bundled_army("ecw-royalist"), 900, battalias=3))
