from support import DATA

KEPT = DATA / "format-1"


def test_every_file_is_valid(run):
    assert [(each["valid"], each["problems"]) for each in run("validate", KEPT, "--json").json] == [(True, [])] * 7


def test_the_force(run):
    (report,) = run("check", KEPT / "force.yaml", "--json").json
    assert (report["legal"], report["points"]) == (True, 413 + 28 + 2 * 19)
    # Pinned, not derived: rosters that players have printed carry it.
    assert report["fingerprint"] == "AJGR-W3C4"


def test_the_event(run):
    (report,) = run("check", KEPT / "force.yaml", "--event", KEPT / "event.yaml", "--json").json
    assert [each["message"] for each in report["problems"]] == [
        "Winter Campaign: At most 25% of the points on horse units: you have 152 points against 150. Save 2 points."
    ]


def test_the_collection(run):
    report = run("build", "ecw-royalist", "--points", 750, "--owned", KEPT / "collection.yaml", "--json").json
    assert sum(unit["count"] for battalia in report["battalias"] for unit in battalia["units"]) == 3 + 6 + 4 + 1


def test_the_list_with_its_personae_and_colours(run):
    (report,) = run("check", KEPT / "own-force.yaml", "--json").json
    assert (report["problems"], report["points"]) == ([], 50 + 40 + (39 + 6 + 3) + 2 * 27 + 33)
    assert report["battalias"][0]["units"][0]["name"] == "Northern Foot"
