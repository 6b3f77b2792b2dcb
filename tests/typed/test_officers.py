"""The army, the limit and the commanders of a typed list."""

import pytest
from battalia.loading.forces import muster_text
from battalia.typed.armies import search

TROOPS = "\n\nFoot\n2 pike\n4 musketeers\n\nHorse\n2 cavalry\n"
PLAIN = ["infantry-commander", "cavalry-commander"]


def read(head, body=TROOPS, **settings):
    return muster_text(head.replace("|", "\n") + body.replace("|", "\n"), "list.txt", **settings)


def leaders(muster):
    return [battalia.leader.commander.id for battalia in muster.battalias]


def advice(muster):
    return [problem.message for problem in muster.force.advice]


LIMITS = {
    "Royalists 1k": 1000,
    "Royalists 1.5k": 1500,
    "Royalists, 1 000 pts": 1000,
    "Royalists, seven hundred and fifty points": 750,
    "Royalists (575)": 575,
    "Royalists 1650": None,
    "Royalists|Pts limit - 640": 640,
    "Event: Spring Open 600pts|Royalists": 600,
    "Royalists|General Hopton, 600 points": 600,
    "Royalists 500pts|EDIT: limit is 600": 600,
    "Army of Montrose, 750 pts": 750,
}


@pytest.mark.parametrize(("head", "limit"), LIMITS.items())
def test_the_limit_is_found(head, limit):
    muster = read(head, "||Horse|2 cavalry")
    assert (muster.limit, advice(muster)) == (limit, [])


ARMIES = {
    "English Civil War - Royalists": ("ecw-royalist", None),
    "new model 600pts": ("ecw-new-model", None),
    "Roundheads 600pts|General: Fairfax": ("ecw-new-model", None),
    "Not painted yet, Royalists": ("ecw-royalist", None),
    "Was going to bring Parliament but they are in the loft.|Royalists 600pts": ("ecw-royalist", None),
    "Royalists, with the cavalry amendments": ("ecw-royalist", "ecw-cavalry"),
    "Royalists, no cavalry amendments": ("ecw-royalist", None),
}


@pytest.mark.parametrize(("head", "army"), ARMIES.items())
def test_the_army_is_found(head, army):
    muster = read(head)
    assert (muster.army.id, muster.force.variant) == army


def test_the_rules_beside_a_labelled_army_count():
    assert read("Rules: Pike & Shotte|Army: Ottoman Turks", "|2 x Janissaries").army.id == "ottoman"


@pytest.mark.parametrize("head", ["Thirty Years War Swedish", "Swedes, Pike & Shotte, 600pts"])
def test_a_plainly_named_army_is_read_once_even_with_a_strange_line(head, monkeypatch):
    armies, draft_of = [], search.draft_of

    def recording(lines, army, *others):
        armies.append(army.id)
        return draft_of(lines, army, *others)

    monkeypatch.setattr(search, "draft_of", recording)
    read(head, "||2 x cuirassiers|1 x war elephant")
    assert armies == ["tyw-swedish"]


POSTS = {
    "Royalists|General|Rupert": ("prince-rupert", PLAIN),
    "Royalists 600pts - King Charles": ("king-charles-i", PLAIN),
    "Royalists|Rupert is in charge": ("prince-rupert", PLAIN),
    "Royalists|Hopton commands, and will try not to get blown up.": ("lord-hopton", PLAIN),
    "Royalists|General: Sir Charles Lucas": ("general", PLAIN),
    "Royalists|General: not Rupert this time": ("general", PLAIN),
    "NMA|General: Ferdinando Fairfax": ("general", PLAIN),
    "NMA|general is fairfax obviously": ("sir-thomas-fairfax", PLAIN),
    "Royalists|General: Hopton|Foot commander: Astley|Horse commander: Rupert": (
        "lord-hopton",
        ["infantry-commander", "prince-rupert"],
    ),
}


@pytest.mark.parametrize(("head", "posts"), POSTS.items())
def test_each_man_gets_his_post(head, posts):
    muster = read(head)
    assert (muster.general.commander.id, leaders(muster)) == posts


def test_a_general_by_rank_gives_way_to_the_commander_in_chief():
    muster = read("NMA", "|Foot: General Skippon|2 pike|4 shot||C-in-C: Fairfax")
    assert (muster.general.commander.id, leaders(muster)) == ("sir-thomas-fairfax", ["philip-skippon"])


def test_a_general_of_horse_only_leads_the_horse():
    muster = read("NMA", "|General of Horse: Cromwell|2 cavalry")
    assert (muster.general.commander.id, leaders(muster)) == ("general", ["oliver-cromwell"])


def test_the_general_leads_a_battalia_named_after_him():
    muster = read("Royalists|General: Lord Forth", "||Forth's battalia|2 pike|4 shot")
    assert leaders(muster) == ["general"]


@pytest.mark.parametrize(
    ("head", "figure"),
    [("Royalists 500pts|sorry I meant 600pts", "600"), ("Royalists|I rolled a 9 for his rating", "9")],
)
def test_a_figure_that_is_passed_over_gets_advice(head, figure):
    (message,) = advice(read(head))
    assert figure in message


@pytest.mark.parametrize("named", ["Parliament", "Army: Early Parliament"])
def test_overruling_the_army_keeps_the_rest_of_its_line(named):
    muster = read(f"{named}, 600pts, general is Hopton", army="ecw-royalist", overrules=True)
    assert (muster.army.id, muster.limit, muster.general.commander.id) == ("ecw-royalist", 600, "lord-hopton")


def test_overruling_the_army_keeps_troops_on_its_line():
    muster = read("Parliament 300pts: 2 pike, 4 musketeers", "", army="ecw-royalist", overrules=True)
    units = [(fielded.number, fielded.unit.id) for fielded in muster.battalias[0].units]
    assert (muster.limit, units) == (300, [(2, "pikemen"), (4, "musketeers")])


@pytest.mark.parametrize("gap", ["|", "||"])
def test_commanders_below_their_troops_lead_those_troops(gap):
    muster = read("Royalists", gap.join(["", "2 pike|4 shot", "led by Astley", "3 cavalry", "led by Rupert"]))
    assert leaders(muster) == ["infantry-commander", "prince-rupert"]


def test_a_motto_appoints_nobody():
    muster = read("FOR GOD AND THE KING|Royalists|General: Hopton")
    assert (muster.general.commander.id, leaders(muster)) == ("lord-hopton", PLAIN)


def totals(muster):
    return [problem.message for problem in muster.problems if problem.code == "total-differs"]


@pytest.mark.parametrize("number", ["07700 900123", "+44 7700 900123", "555 123 4567"])
def test_a_phone_number_is_no_total(number):
    muster = read("Royalists", f"{TROOPS}|Cheers, Ann|{number}")
    assert (muster.limit, totals(muster)) == (None, [])


def test_a_total_of_the_units_alone_is_told_of_the_commanders():
    # 2 x 34 + 4 x 27 + 2 x 41, with a general and two commanders at 40.
    (message,) = totals(read("Royalists", f"{TROOPS}|Total: 258"))
    assert "includes 120 for the general and commanders" in message
