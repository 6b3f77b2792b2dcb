import pytest
from support import OXFORD, battalia, errors, mustered, mustered_text, under, units_of


def general(persona):
    return {"general": {"persona": persona}}


def test_the_oxford_army_costs_what_the_book_adds_up_to():
    muster = mustered_text(OXFORD.read_bytes())
    assert [each.points for each in muster.battalias] == [40 + 40 + 54 + 17, 70 + 117 + 35]
    assert (muster.points, muster.problems) == (413, ())


@pytest.mark.parametrize(
    ("army", "persona", "right", "wrong"),
    [
        ("ecw-royalist", "rupert", "cavalry, pikemen", "cavalry, pikemen, light gun"),
        ("ecw-new-model", "skippon", "pikemen", "cavalry"),
        ("ecw-montrose", "maccolla", "irish pikemen", "highlanders"),
    ],
)
def test_a_named_commander_leads_only_his_own_kind_of_battalia(army, persona, right, wrong):
    assert errors(army, under(persona, right)) == []
    assert len(errors(army, under(persona, wrong))) == 1


def test_frundsberg_takes_any_role_and_steadies_only_his_own_landsknechts():
    assert errors("italian-wars-imperialist", under("frundsberg", "reiter")) == []
    muster = mustered("italian-wars-imperialist", under("frundsberg", "landsknechts, pikemen"), "landsknechts")
    assert [each.unit.has("steady") for each in units_of(muster)] == [True, False, False]


def test_a_general_is_no_commander_and_a_commander_no_general():
    assert "only as the general" in errors("ecw-royalist", under("charles", "pikemen"))[0]
    assert "cannot be the general" in errors("ecw-parliament", "cavalry", **general("cromwell"))[0]
    assert errors("ecw-new-model", "cavalry", **general("cromwell")) == []


def test_there_is_one_of_each_persona():
    assert len(errors("ecw-royalist", under("rupert", "cavalry"), under("rupert", "cavalry"))) == 1
    twice = [under("rupert", "cavalry"), under("rupert", "cavalry")]
    assert len(errors("ecw-royalist", *twice, **general("rupert"))) == 1


def test_rupert_makes_all_cavalry_gallopers_once_and_his_own_ferocious():
    muster = mustered("ecw-royalist", under("rupert", "cavalry + galloper, dragoons"), "cavalry, lifeguard cuirassiers")
    assert [
        (each.unit.points, each.unit.has("galloper"), each.unit.has("ferocious-charge")) for each in units_of(muster)
    ] == [
        (39, True, True),
        (35, False, False),
        (39, True, False),
        (53, False, False),
    ]


def test_rupert_as_general_is_ferocious_only_where_he_leads():
    muster = mustered("ecw-royalist", battalia("cavalry", commander="general"), "cavalry", **general("rupert"))
    assert [each.unit.has("ferocious-charge") for each in units_of(muster)] == [True, False]


def test_ironsides_need_cromwell():
    assert errors("ecw-parliament", under("cromwell", "2 ironsides")) == []
    assert len(errors("ecw-parliament", under("cromwell", "3 ironsides"))) == 1
    assert "only with Oliver Cromwell" in errors("ecw-parliament", "ironsides")[0]


def test_the_king_s_guard_is_free_and_leaves_the_paid_elite_unit():
    muster = mustered(
        "ecw-royalist", "pikemen+kings guard, pikemen+elite", "lifeguard cuirassiers", **general("charles")
    )
    assert muster.legal
    assert [(each.unit.points, each.unit.has("elite"), each.unit.has("valiant")) for each in units_of(muster)] == [
        (34, True, True),
        (40, True, False),
        (53, True, True),
    ]
    assert len(errors("ecw-royalist", "2 pikemen+kings guard", **general("charles"))) == 1
    assert len(errors("ecw-royalist", "pikemen+kings guard")) == 1


def test_hopton_has_exactly_one_cornish_battalia():
    cornish = battalia("2 pikemen, 2 musketeers", options=["cornish"])
    muster = mustered("ecw-royalist", cornish, "pikemen, 3 musketeers", **general("hopton"))
    assert muster.legal
    pikes = [each.unit for each in units_of(muster) if each.unit.id == "pikemen"]
    assert [(each.points, each.has("stubborn"), each.has("tough-fighters")) for each in pikes] == [
        (40, True, True),
        (34, False, False),
    ]
    assert len(errors("ecw-royalist", "pikemen", **general("hopton"))) == 1
    assert len(errors("ecw-royalist", cornish, cornish, **general("hopton"))) == 1
    assert len(errors("ecw-royalist", battalia("2 pikemen, 3 musketeers", options="cornish"), **general("hopton"))) == 1
    assert "only with Lord Hopton" in errors("ecw-royalist", cornish)[0]


def test_wallenstein_removes_mercenary_and_changes_no_price():
    (pikes,) = units_of(mustered("tyw-imperial", "pikemen", **general("wallenstein")))
    assert (pikes.unit.has("mercenary"), pikes.unit.points) == (False, 34)


@pytest.mark.parametrize("units", ["irish pikemen", "irish pikemen, bodyguard"])
def test_maccolla_brings_one_free_bodyguard_whether_or_not_it_is_written(units):
    muster = mustered("ecw-montrose", under("maccolla", units))
    assert (muster.legal, muster.points) == (True, 40 + 90 + 46)
    assert [each.unit.id for each in units_of(muster)] == ["irish-brigade-pikemen", "maccollas-bodyguard"]


def test_the_bodyguard_stands_only_with_maccolla():
    assert len(errors("ecw-montrose", "bodyguard")) == 1
    assert len(errors("ecw-montrose", under("maccolla", "irish pikemen"), "bodyguard")) == 1


def test_a_bare_word_is_a_persona_or_a_name_but_never_a_silent_slip():
    assert mustered("ecw-royalist", "pikemen", general="Prince Rupert").general.commander.points == 70
    assert mustered("ecw-royalist", "pikemen", general="Lord Forth").general.name == "Lord Forth"
    assert "Did you mean prince-rupert" in errors("ecw-royalist", "pikemen", general="Prince Rupret")[0]
