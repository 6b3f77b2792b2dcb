"""Words that may mean troops or their command, and add nothing, are never passed over in silence."""

import pytest

from .test_habits import read
from .test_layout import reported

REST = "General: Lord Forth\nFoot\n2 pike\n4 shot\n"


@pytest.mark.parametrize("troops", ["Hussars", "Janissaries", "Highlanders", "Winged Hussars", "War wagon"])
def test_troops_that_the_list_lacks_are_unread_even_above_the_general(troops):
    muster = read(f"Royalists\n{troops}\n{REST}")
    assert [(line.line, line.text) for line in muster.force.unread] == [(2, troops)]
    assert not muster.legal


@pytest.mark.parametrize("words", ["Zeppelins", "Flying Monkeys"])
def test_a_strange_plural_that_heads_nothing_is_advised(words):
    assert reported(f"Royalists\n{words}\n{REST}") == [words]


@pytest.mark.parametrize("words", ["not forgetting the zeppelin", "likewise the zeppelin"])
def test_words_just_under_the_troops_are_reported(words):
    assert reported(f"Royalists\n{REST}{words}") == [words]


def test_a_plural_that_heads_troops_is_a_heading():
    force = read("Royalists\nGeneral: Lord Forth\n\nBluecoats\n2 pike\n4 shot\n").force
    assert [battalia.name for battalia in force.battalias] == ["Bluecoats"]
    assert not force.unread


def test_a_general_in_small_letters_may_lead_it_himself():
    force = read("royalists\n\ngeneral lord forth of ettrick, he leads it himself\n2 pike").force
    assert force.general.name == "lord forth of ettrick"
    assert force.battalias[0].commander.word == "general"


def test_a_battalias_option_in_talk_is_advised_on():
    talk = "I have made them a cornish battalia, you will see"
    assert talk in reported(f"Royalists\n{talk}\n\n{REST}")
