"""What a narrow label keeps."""

import pytest
from every_list import lists_of
from layout import LONG_NAMES, assert_nothing_is_clipped, classed, pages, words
from support import mustered


def said(muster, part, figures=15):
    laid = pages(muster, only="labels", figures=figures)
    assert_nothing_is_clipped(laid)
    return [words(classed([label], part)) for label in classed(laid, "label")]


@pytest.mark.parametrize("figures", [15, 28])
@pytest.mark.parametrize("casualties", [0, 1])
@pytest.mark.parametrize("unit", ["pikemen", "musketeers"])
def test_the_troops_are_never_what_is_lost(unit, casualties, figures):
    names = ["Lord Saye and Sele's Foot", *LONG_NAMES]
    units = [{"unit": unit, "name": name, "casualties": casualties} for name in names]
    labels = said(mustered("ecw-royalist", {"units": units}, scenario=True), "name", figures)
    assert [unit.title() in label for label in labels] == [True] * len(names)


def test_a_long_name_keeps_its_start():
    pikes = {"unit": "pikemen", "name": "Lord Saye and Sele's Regiment of Foot"}
    assert said(mustered("ecw-royalist", {"units": [pikes]}), "name")[-1].startswith("Pikemen: Lord Saye")


@pytest.mark.parametrize("army", lists_of())
def test_a_list_s_name_is_whole(army):
    muster = mustered(army.id, next(iter(army.units)).id, name=army.name)
    assert set(said(muster, "whose")) == {army.name}
