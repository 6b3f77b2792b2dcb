"""What is printed rests on data, not on how a name is spelt."""

from dataclasses import replace

import battalia
import pytest
from battalia.files.lists.library import find_army, rule_set, system_ids
from battalia.press.glossary import of_commander


def test_a_rule_that_restates_an_ability_is_left_out_whatever_its_commander_is_called():
    army = find_army("italian-wars-french")
    renamed = replace(army.personae.get("francis-i"), name="The King")
    assert [rule.id for rule in renamed.joined] == ["king-in-the-front-rank"]
    assert "king-in-the-front-rank" not in [rule.id for rule in of_commander(renamed, army)]


def test_every_rule_set_has_a_singular_for_its_models():
    pairs = {(rule_set(system).words["model"], rule_set(system).words["models"]) for system in system_ids()}
    assert pairs == {("model", "models"), ("stand", "stands"), ("base", "bases")}


@pytest.mark.parametrize(
    ("general", "is_named"),
    [("{}", False), ("rupert", False), ("Sir Toby", True), ("{persona: rupert, name: Robber}", True)],
)
def test_a_leader_knows_whether_the_player_named_him(general, is_named):
    muster = battalia.check(text=f"{{army: ecw-royalist, general: {general}, battalias: [units: [cavalry]]}}")
    assert muster.general.has_own_name is is_named
