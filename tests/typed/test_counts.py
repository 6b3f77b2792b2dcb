"""Units, options, counts and figures within one line."""

import pytest
from battalia.loading.forces import muster_text


def read(line, army="ecw-royalist", **settings):
    return muster_text(f"Army: {army}\nFirst battalia\n{line}\n", "list.txt", **settings)


def troops(muster):
    return ", ".join(
        "+".join([f"{fielded.number} {fielded.chosen.id}", *sorted(fielded.chosen.option_ids)])
        for battalia in muster.battalias
        for fielded in battalia.units
    )


QUIET = {
    "Guns: 2 light": "2 light-gun",
    "Guns: 2 light, 1 medium": "2 light-gun, 1 medium-gun",
    "two guns, one light and one medium": "1 light-gun, 1 medium-gun",
    "2 guns (a saker and a falconet)": "1 medium-gun, 1 light-gun",
    "1 light and 2 medium guns": "1 light-gun, 2 medium-gun",
    "2 light guns and 1 medium": "2 light-gun, 1 medium-gun",
    "1 large and 2 standard pike": "1 pikemen+large, 2 pikemen",
    "Pike: 1 large, 2 standard": "1 pikemen+large, 2 pikemen",
    "Cavalry: 2 with carbines, 1 without": "2 cavalry+carbines, 1 cavalry",
    "2 cavalry and 2 more with carbines": "2 cavalry, 2 cavalry+carbines",
    "3 cavalry, one with carbines, the rest gallopers": "1 cavalry+carbines, 2 cavalry+galloper",
    "3 cavalry, one galloper, the rest with carbines": "1 cavalry+galloper, 2 cavalry+carbines",
    "3 cavalry including one unit of gallopers": "1 cavalry+galloper, 2 cavalry",
    "one large and one small pike block": "1 pikemen+large, 1 pikemen+small",
    "3 x cavalry (12)": "3 cavalry",
    "2 cavalry without carbines": "2 cavalry",
    "2 x (1 pike, 2 shot)": "2 pikemen, 4 musketeers",
    "(1 pike, 2 shot) x2": "2 pikemen, 4 musketeers",
    "2 regiments, each with 1 pike and 2 shot": "2 pikemen, 4 musketeers",
    "3 regiments of 1 pike and 2 shot": "3 pikemen, 6 musketeers",
    "a regiment of foot (1 pike, 2 shot)": "1 pikemen, 2 musketeers",
    "2 each of cavalry and dragoons": "2 cavalry, 2 dragoons",
    "24 pikemen in one block": "1 pikemen",
    "a block of 24 pikemen": "1 pikemen",
    "1 block of 24 elite pikemen, 2 shot": "1 pikemen+elite, 2 musketeers",
    "48 musketeers in 3 units": "3 musketeers",
    "2 units of 16 musketeers": "2 musketeers",
    "12 units of pike": "12 pikemen",
    "Pike ii units": "2 pikemen",
    "Pikemen #2": "1 pikemen",
    "a second unit of cavalry": "1 cavalry",
    "1 pike (34) + large (6) = 40": "1 pikemen+large",
    "2 dragoons out in front": "2 dragoons",
    "the Lifeguard, one unit of cuirassiers": "1 lifeguard-cuirassiers",
}


@pytest.mark.parametrize(("line", "meant"), QUIET.items())
def test_a_plain_line_is_read_without_advice(line, meant):
    muster = read(line)
    assert troops(muster) == meant
    assert not muster.force.advice
    assert "price-differs" not in [problem.code for problem in muster.problems]


ASSUMED = {
    "light guns": "1 light-gun",
    "some pike blocks": "1 pikemen",
    "1 pike with a sleeve of shot on each side": "1 pikemen, 2 musketeers",
    "2 cavalry (carbines), 1 (gallopers)": "2 cavalry+carbines, 1 cavalry+galloper",
    "10 x cavalry": "10 cavalry",
    "2 pike and one large": "2 pikemen, 1 pikemen+large",
    "2 pike, each with 2 shot": "2 pikemen, 4 musketeers",
    "1 pike and 1 storming party, both elite": "1 pikemen+elite, 1 storming-party+elite",
    "two splendid units of cavalry": "2 cavalry",
}


@pytest.mark.parametrize(("line", "meant"), ASSUMED.items())
def test_an_assumption_is_advice(line, meant):
    muster = read(line)
    assert troops(muster) == meant
    assert [problem.code for problem in muster.force.advice] == ["put-right"]


@pytest.mark.parametrize(
    "line",
    [
        "2-3 cavalry",
        "2 pike x2",
        "1 saker, and the same again",
        "dragoons - none",
        "3 guns (1 light, 1 heavy)",
        "2 regiments (2 pike, 4 shot)",
    ],
)
def test_a_count_in_doubt_is_unread(line):
    assert [unread.line for unread in read(line).force.unread] == [3]


@pytest.mark.parametrize(
    "line",
    ["24 pikemen", "24 x pikemen", "Pikemen x24", "24 pikemen 816", "24 pikemen, 500 pts"],
)
def test_many_men_are_not_many_units_without_a_question(line):
    choices = read(line).force.reading.unread[0].choices
    answered = [troops(read(line, answers={3: choice.answer})) for choice in choices]
    assert answered == ["1 pikemen", "24 pikemen"]


@pytest.mark.parametrize("line", ["Tercio (P4S4)", "1 x Tercio (P4S4)", "a p4s4 tercio"])
def test_an_option_of_letters_and_digits(line):
    assert troops(read(line, "rc-league")) == "1 tercio+p4s4"


@pytest.mark.parametrize("line", ["1 tercio (P3S3)", "1 tercio (4 pike, 4 shot)"])
def test_what_a_unit_is_made_of_is_not_more_units(line):
    assert [unread.line for unread in read(line, "rc-league").force.unread] == [3]


def test_a_line_put_right_offers_its_other_units():
    line = "2 large shot"
    choices = read(line).force.reading.lines[2].choices
    assert {"Commanded Shotte", "Musketeers"} <= {choice.label for choice in choices}
    answered = read(line, answers={3: "2 large Pikemen"})
    assert troops(answered) == "2 pikemen+large"
    assert answered.force.reading.lines[2].choices == choices


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("2 x Pikemen (Stubborn)", "2 pikemen+stubborn"),
        ("two units of stubborn pike", "2 pikemen+stubborn"),
        ("2 large musketeers", "2 musketeers+large"),
    ],
)
def test_only_a_scenario_takes_options_that_the_list_lacks(line, meant):
    assert troops(read(line, "ecw-royalist\nScenario: yes")) == meant
    assert troops(read(line, "English Civil War Royalist\nScenario: yes")) == meant
    assert read(line).force.unread


@pytest.mark.parametrize("line", ["2 x musketeers", "2 shot", "1 pike block"])
def test_a_common_word_for_two_sorts_of_foot_is_asked_about(line):
    labels = [choice.label for choice in read(line, "tyw-swedish").force.reading.unread[0].choices]
    assert [label.split()[0] for label in labels] == ["Swedish,", "Saxon"]


def test_a_word_that_tells_two_sorts_apart_needs_no_question():
    assert troops(read("1 Scots pike", "ecw-montrose")) == "1 scottish-pikemen"


@pytest.mark.parametrize("label", ["Battalia 2 units:", "Battalia 2", "B2"])
def test_a_battalias_number_counts_no_troops(label):
    muster = read(f"1 pike\n{label} dragoons, 3 cavalry")
    assert troops(muster) == "1 pikemen, 1 dragoons, 3 cavalry"
    assert len(muster.battalias) == 2


def test_a_count_after_a_placed_battalia_is_not_its_name():
    assert troops(read("1 pike\n2nd battalia 3 dragons, 1 saker")).endswith("3 dragoons, 1 medium-gun")
    assert read("1 pike\n2nd battalia 3 zouaves, 1 saker").force.unread


def test_a_regiment_named_for_a_persona_is_not_led_by_him():
    muster = read("Prince Rupert Regiment: 1 pike, 2 shot")
    assert troops(muster) == "1 pikemen, 2 musketeers"
    assert muster.battalias[0].leader.commander.id == "infantry-commander"
