import pytest
from battalia.files.lists.library import army_at, bundled_armies, bundled_army
from battalia.model.problems import UserError
from battalia.solve.brief import Brief
from battalia.solve.build import build
from support import force_yaml, mustered_text, number_of, units_of

SEEDS = range(4)
TEN_SEEDS = range(1, 11)
GUNS = "light-gun medium-gun heavy-gun"

# The least of each kind of troops that a player expects at 750 points or more.
KNOWN_FOR = {
    "ecw-covenanter": {"covenanter-pikemen": 3, "light-gun medium-gun heavy-gun": 2},
    "ecw-montrose": {"irish-brigade-pikemen irish-brigade-musketeers": 4, "highlanders": 2},
    "ecw-new-model": {"pikemen": 2, "ironsides": 1},
    "ecw-parliament": {"pikemen": 2, "cavalry": 2},
    "ecw-royalist": {"pikemen": 2, "cavalry": 3},
    "french-1690": {"line-infantry": 4, "cavalry": 2},
    "grand-alliance": {"line-infantry": 4, "cavalry": 2},
    "italian-wars-french": {"swiss-pikemen": 3, "gendarmes-dordonnance": 2},
    "italian-wars-imperialist": {"landsknecht-pikemen": 3, "gendarmes": 1},
    "ottoman": {"janissaries": 3, "sipahis-of-the-porte feudal-sipahis": 3},
    "polish": {"winged-hussars": 2, "pancerni": 2},
    "tudor-english": {"billmen": 2, "bowmen": 2},
    "tudor-irish": {"gallowglass": 2, "kern": 3},
    "tyw-imperial": {"imperial-pikemen": 2, "cuirassiers": 2},
    "tyw-swedish": {"veteran-musketeers": 3, "light-gun": 2},
    "fast-french": {"swiss-pikemen": 3, "gendarmes": 4},
    "fast-imperial": {"landsknechts": 6},
    "fast-spanish": {"tercio": 3, "jinetes": 2},
    "notes-imperial": {"regiment arquebus-regiment": 3, "cuirassiers": 2},
    "notes-swedish": {"regiment": 3, "cuirassiers": 3},
    "rc-austrian": {"plug-bayonet-foot socket-bayonet-foot": 3, "cuirassiers": 1},
    "rc-french": {"swiss-pikemen": 2, "gendarmes": 2},
    "rc-league": {"tercio": 1, "cuirassiers": 1},
    "rc-ottoman": {"janissaries": 2, "sipahis": 2},
    "rc-spanish": {"colunela": 3, "jinetes": 1},
    "rc-swedish": {"swedish-foot": 3, "gallopers": 2},
}


def built(army, points=1000, seed=1, variant=None, **requests):
    return build(Brief(bundled_army(army, variant), points, seed, **requests)).muster


def total(muster, unit_ids):
    return sum(number_of(muster, unit_id) for unit_id in unit_ids.split())


def own_list(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(f"id: mine\n{text}\n")
    return army_at(path)


@pytest.mark.parametrize("army", [listing.id for listing in bundled_armies()])
def test_every_list_fields_its_backbone_and_still_varies(army):
    assert bundled_army(army).doctrine.backbone
    for points in (750, 1000, 2000):
        forces = set()
        for seed in SEEDS:
            muster = built(army, points, seed)
            assert muster.legal
            assert muster.points >= points * 0.99
            for troops, least in KNOWN_FOR[army].items():
                assert total(muster, troops) >= least, (points, seed, troops)
            forces.add(tuple((unit.unit.id, unit.points) for unit in units_of(muster)))
        assert len(forces) >= 3


@pytest.mark.parametrize(
    ("army", "troops", "least"),
    [
        ("ecw-royalist", "cavalry", 4),
        ("ecw-parliament", "pike-and-shot", 5),
        ("ecw-new-model", "ironsides", 1),
        ("ecw-covenanter", "pike-and-shot", 6),
        ("ecw-montrose", "irish-brigade-musketeers", 3),
    ],
)
def test_a_variant_has_a_backbone_of_its_own_units(army, troops, least):
    for seed in SEEDS:
        assert total(built(army, seed=seed, variant="ecw-cavalry"), troops) >= least


def test_light_horse_do_not_swarm():
    for seed in range(10):
        assert total(built("ottoman", seed=seed), "tartars light-cavalry") <= 4
        assert total(built("tyw-imperial", seed=seed), "croats hussars cossacks") <= 4


@pytest.mark.parametrize(
    ("army", "troops", "least"),
    [
        ("tyw-imperial", "croats dragoons", 1),
        ("polish", "polish-infantry", 2),
        ("polish", "cossacks tatars", 1),
        ("polish", GUNS, 1),
        ("ottoman", "sipahis-of-the-porte", 1),
        ("ecw-royalist", GUNS, 1),
        ("italian-wars-french", "stradiots", 1),
        ("italian-wars-french", "heavy-gun", 1),
        ("rc-league", "cuirassiers reiters pistol-lancers croats dragoons", 3),
        ("rc-austrian", "cuirassiers trotters hussars dragoons", 3),
    ],
)
def test_an_army_of_a_thousand_points_has_its_lesser_troops_too(army, troops, least):
    for seed in TEN_SEEDS:
        assert total(built(army, seed=seed), troops) >= least, seed


def ids_by_battalia(muster):
    return [{fielded.unit.id for fielded in battalia.units} for battalia in muster.battalias]


def test_the_new_model_has_horse_on_both_wings():
    for seed in TEN_SEEDS:
        battalias = ids_by_battalia(built("ecw-new-model", seed=seed))
        assert len([ids for ids in battalias if ids & {"cavalry", "ironsides"}]) == 2, seed


def test_the_swiss_have_a_brigade_of_their_own():
    for seed in TEN_SEEDS:
        for ids in ids_by_battalia(built("rc-french", seed=seed)):
            assert not {"swiss-pikemen", "pikemen"} <= ids, seed


def test_an_armys_cavalry_all_gallop_or_none_do():
    ways = set()
    for seed in range(1, 16):
        cavalry = [fielded.unit for fielded in units_of(built("ecw-royalist", seed=seed))]
        ways.add(frozenset("galloper" in unit.option_ids for unit in cavalry if unit.id == "cavalry"))
    assert ways == {frozenset({True}), frozenset({False})}


@pytest.mark.parametrize(
    ("army", "persona", "troops"),
    [
        ("italian-wars-french", "francis-i", "gendarmes-dordonnance"),
        ("italian-wars-imperialist", "georg-von-frundsberg", "landsknecht-pikemen"),
        ("ecw-parliament", "oliver-cromwell", "ironsides"),
        ("ecw-royalist", "prince-rupert", "cavalry"),
    ],
)
def test_a_persona_leads_the_troops_that_he_is_known_for(army, persona, troops):
    for seed in SEEDS:
        muster = built(army, seed=seed, wanted=(persona,))
        (his,) = [group for group in muster.battalias if group.leader.commander.id == persona]
        assert troops in [fielded.unit.id for fielded in his.units]


def test_the_player_has_the_last_word():
    muster = built("ottoman", unwanted=("janissaries", "feudal-sipahis"))
    assert total(muster, "janissaries feudal-sipahis") == 0
    assert number_of(muster, "sipahis-of-the-porte") == 3  # the list's most
    assert muster.points >= 990

    units = bundled_army("ottoman").units
    muster = built("ottoman", owned={units.get("tartars"): 20, units.get("azabs"): 20})
    assert number_of(muster, "tartars") > 4
    assert muster.points >= 990


def test_asking_for_other_troops_keeps_the_backbone():
    for seed in SEEDS:
        muster = built("ottoman", 750, seed, wanted=("tartars", "azabs"))
        assert number_of(muster, "janissaries") >= 3
        assert total(muster, "sipahis-of-the-porte feudal-sipahis") >= 3


def test_adding_to_a_force_brings_the_backbone():
    kept = mustered_text(force_yaml("tyw-imperial", "3 x croats"))
    for seed in SEEDS:
        muster = build(Brief(kept.army, 1000, seed, kept=kept)).muster
        assert number_of(muster, "cuirassiers") >= 2


@pytest.mark.parametrize("spare", [17, 21, 27, 60])
def test_spare_points_put_no_gun_or_foot_among_the_horse(spare):
    kept = mustered_text(force_yaml("ecw-royalist", "4 x cavalry"))
    muster = build(Brief(kept.army, kept.points + spare, 1, kept=kept)).muster
    assert {fielded.unit.arm for fielded in muster.battalias[0].units} == {"horse"}


def test_a_list_inherits_the_backbone_less_what_it_removes(tmp_path):
    army = own_list(tmp_path, "extends: ecw-parliament\nremove: [cavalry, earl-of-essex]")
    ids = {unit.id for quota in army.doctrine.backbone for unit in quota.units}
    assert "pikemen" in ids
    assert "cavalry" not in ids
    assert build(Brief(army, 1000)).muster.legal


def test_a_list_replaces_the_backbone(tmp_path):
    army = own_list(tmp_path, "extends: ottoman\ndoctrine: {backbone: [{units: [tartars], min: 5}]}")
    assert number_of(build(Brief(army, 1000)).muster, "tartars") >= 5


def test_a_backbone_that_cannot_be_paid_for_fails_no_build(tmp_path):
    army = own_list(tmp_path, "extends: ottoman\ndoctrine: {backbone: [{units: [gonullu], min: 99}]}")
    assert build(Brief(army, 1000)).muster.legal


@pytest.mark.parametrize("entry", ["units: [sepoys]", "units: [azabs], persona: sepoys"])
def test_an_unknown_name_in_a_backbone_is_an_error(tmp_path, entry):
    with pytest.raises(UserError, match="sepoys"):
        own_list(tmp_path, f"extends: ottoman\ndoctrine: {{backbone: [{{{entry}, min: 1}}]}}")
