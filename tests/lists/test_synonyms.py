"""The words that players use for the bundled lists, and the names that must keep their meaning."""

import json

import pytest
from battalia.files.lists.library import (
    armies_called,
    bundled_armies,
    bundled_army,
    rule_set,
    shared_entries,
    system_ids,
    variant_id,
)
from battalia.files.lists.selectors import request_selector
from battalia.model.force import Entry
from battalia.model.lexicon import words_in
from battalia.model.problems import UserError
from battalia.model.spelling import entry_spelt_out, short_form, units_meant
from battalia.solve.requests import with_request
from every_list import lists_of
from support import DATA

# Every id, name and alias, with what the first release (format 1) took it for.
FIRST_RELEASE = json.loads((DATA / "format-1-names.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("old", FIRST_RELEASE["lists"], ids=lambda old: f"{old['army']}-{old['variant']}")
def test_no_name_of_the_first_release_has_changed_its_meaning(old):
    army = bundled_army(old["name"], old["variant"])
    assert army.id == old["army"]
    assert [listing.id for listing in armies_called(old["army"])] == [old["army"]]
    for section in ("units", "commanders", "personae", "battalia_options"):
        glossary = getattr(army.lexicon, section)
        assert {name: glossary.only(name).id for name in old[section]} == old[section]
    for name in old["units"]:
        assert entry_spelt_out(army, Entry(name)) == Entry(name)
    for unit_id, options in old["options"].items():
        glossary = army.lexicon.options(army.units.by_id[unit_id])
        assert {name: glossary.only(name).id for name in options} == options
    for name, meant in old["requests"].items():
        for selector in (request_selector(army, name), with_request(army, name).count):
            assert "+".join([*sorted(selector.names), *sorted(selector.having)]) == meant


@pytest.mark.parametrize("army", lists_of())
def test_no_synonym_hides_what_a_scenario_may_take(army):
    old = FIRST_RELEASE["rule_sets"][army.rule_set.id]
    assert rule_set(old["name"]) is army.rule_set
    entries = [Entry(name) for name in old["units"]]
    entries += [Entry(unit.id, options=tuple(old["options"])) for unit in army.units]
    assert [entry_spelt_out(army, entry) for entry in entries] == entries


def is_offered(army, section, target):
    if section == "kinds":
        return any(target in (unit.arm, unit.type.id) for unit in army.units)
    if section == "options":
        return any(unit.options.get(target) for unit in army.units)
    if section == "units":
        name, *options = target.split(" + ")
        unit = army.units.get(name)
        return unit and all(map(unit.options.get, options))
    return getattr(army, section).get(target)


@pytest.mark.parametrize("system", system_ids())
def test_every_synonym_is_for_something_that_a_list_offers(system):
    offered = {}
    for (army,) in (case.values for case in lists_of(system)):
        for synonyms in army.synonyms:
            for section in synonyms.keys() - {"army"}:
                for target in synonyms[section]:
                    place = (synonyms.file, synonyms.line, section, target)
                    offered[place] = offered.get(place) or is_offered(army, section, target)
    assert "synonyms" in shared_entries(system)
    assert [place for place, found in offered.items() if not found] == []


@pytest.mark.parametrize("listing", bundled_armies().items, ids=lambda listing: listing.id)
def test_every_list_is_found_by_its_everyday_names(listing):
    assert listing.everyday_names
    # "Ottomans" is the id of the default rule set's list.
    for name in set(listing.everyday_names) - {"Ottomans"}:
        assert listing in armies_called(name), name


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Royalist", "ecw-royalist"),
        ("the King’s Army", "ecw-royalist"),
        ("CAVALIERS", "ecw-royalist"),
        ("the Royalist army", "ecw-royalist"),
        ("New Model", "ecw-new-model"),
        ("NMA", "ecw-new-model"),
        ("Scots", "ecw-covenanter"),
        ("Swedes", "tyw-swedish"),
        ("Turks", "ottoman"),
        ("Poles", "polish"),
        ("Austrians", "rc-austrian"),
    ],
)
def test_an_army_by_its_everyday_name(name, meant):
    assert bundled_army(name).id == meant


def test_the_default_rule_sets_list_comes_first():
    assert [listing.id for listing in armies_called("Swedes")] == ["tyw-swedish", "rc-swedish", "notes-swedish"]


@pytest.mark.parametrize(
    ("name", "lists"),
    [("Roundheads", {"ecw-parliament", "ecw-new-model"}), ("Spanish", {"rc-spanish", "fast-spanish"})],
)
def test_a_name_of_equally_likely_lists_is_refused(name, lists):
    with pytest.raises(UserError) as error:
        bundled_army(name)
    assert set(error.value.problems[0].suggestions) == lists


def test_rule_sets_and_the_variant_have_short_names():
    assert rule_set("P&S").id == rule_set("Pike and Shotte").id == "pike-and-shotte"
    assert rule_set("RC").id == "renaissance-commander"
    assert variant_id("cavalry amendments") == "ecw-cavalry"


@pytest.mark.parametrize(
    ("army", "phrase", "meant"),
    [
        ("ecw-royalist", "horse", ["cavalry"]),
        ("ecw-royalist", "shotte", ["musketeers"]),
        ("ecw-royalist", "pike blocks", ["pikemen"]),
        ("ecw-royalist", "gallopers", ["cavalry + galloper"]),
        ("ecw-royalist", "Royalist horse", ["cavalry"]),
        ("ecw-royalist", "leather gun", ["light-gun"]),
        ("ecw-royalist", "demi-culverin", ["medium-gun"]),
        ("ecw-royalist", "culverin", ["heavy-gun"]),
        ("ecw-royalist", "guns", ["light-gun", "medium-gun", "heavy-gun", "mortar"]),
        ("ecw-royalist", "veteran pike", []),
        ("tudor-irish", "cannon", ["light-gun"]),
        ("ecw-montrose", "shot", ["scottish-musketeers", "irish-brigade-musketeers"]),
        ("ecw-montrose", "small Irish shot", ["irish-brigade-musketeers + small"]),
        ("tyw-imperial", "Croat horse", ["croats"]),
        ("tyw-imperial", "pikemen and halberdiers", []),
        ("rc-league", "guns", ["light-artillery", "heavy-artillery"]),
        ("rc-austrian", "Foot with Plug Bayonets (four stands)", ["plug-bayonet-foot + 4-stands"]),
        ("fast-french", "saker", ["medium-gun"]),
        ("notes-swedish", "big foot", ["regiment + large"]),
    ],
)
def test_what_a_phrase_means(army, phrase, meant):
    assert [short_form(unit) for unit in units_meant(bundled_army(army), phrase)] == meant


def test_the_variant_changes_what_horse_means_to_the_scots():
    amended = bundled_army("ecw-covenanter", "ecw-cavalry")
    assert {unit.id for unit in units_meant(amended, "horse")} == {"cavalry", "pistoleers", "scots-lancers"}


def test_words_are_listed_or_have_commas_between():
    assert words_in("shot, pike block,") == words_in(["shot", "pike block"]) == ("shot", "pike block")
