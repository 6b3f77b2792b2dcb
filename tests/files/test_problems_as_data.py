import pytest
from battalia.files.text.reader import parse
from battalia.model.problems import Problem, Setting, UserError, Voice
from battalia.report.json_reports import problems_json, unread_json

GOOD = "army: ecw-royalist\nbattalias:\n  - units:\n      - pikemen\n"


def problems_in(text):
    with pytest.raises(UserError) as refusal:
        parse(text.encode(), "mine.yaml", "force")
    return problems_json(refusal.value.problems)


def test_a_misspelt_key_suggests_the_key_itself():
    (problem,) = problems_in(GOOD.replace("battalias", "batalias"))
    assert (problem["code"], problem["subject"]) == ("unknown-key", "batalias")
    assert problem["suggestions"] == ["battalias"]


def test_a_misspelt_key_hides_no_other_missing_key():
    found = {(problem["code"], problem["subject"]) for problem in problems_in("armi: polish\n")}
    assert found == {("unknown-key", "armi"), ("missing-key", "battalias")}


def test_a_figure_out_of_bounds_is_given_with_its_bound():
    (problem,) = problems_in(GOOD.replace("pikemen", "{unit: pikemen, count: -1}"))
    assert (problem["code"], problem["subject"]) == ("too-low", "count")
    assert problem["figures"] == {"found": -1, "least": 1}


def test_a_report_speaks_in_the_voice_that_it_is_given():
    problems = [Problem("wrong", "It is wrong.", ("Set ", Setting("to-finish"), "."))]
    (plain,) = unread_json("mine.yaml", problems)["problems"]
    (loud,) = unread_json("mine.yaml", problems, Voice(str.upper, {}))["problems"]
    assert plain["message"] == "It is wrong. Set `to_finish`."
    assert loud["message"] == "It is wrong. Set TO-FINISH."
