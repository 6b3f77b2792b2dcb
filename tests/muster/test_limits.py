"""Each kind of limit in the book, on both sides of its boundary."""

import pytest
from support import battalia, errors, mustered, mustered_text

BOUNDARIES = {
    "army cap on a unit": ("ecw-royalist", ["2 commanded shotte"], ["2 commanded shotte", "commanded shotte"]),
    "army cap on an option": (
        "ecw-royalist",
        ["3 pikemen+large"],
        ["2 pikemen+large", "pikemen+large, pikemen+large+elite"],
    ),
    "army cap on a group": ("ecw-montrose", ["light gun", "mortar"], ["light gun", "mortar, heavy gun"]),
    "battalia cap on a group": ("ecw-royalist", ["light gun", "mortar"], ["light gun, mortar"]),
    "two for one": ("ecw-royalist", ["2 pikemen+small", "4 musketeers"], ["2 pikemen", "5 musketeers"]),
    "one for two, rounded down": (
        "italian-wars-imperialist",
        ["4 landsknecht pikemen, 2 landsknecht arquebusiers"],
        ["3 landsknecht pikemen, 2 landsknecht arquebusiers"],
    ),
    "plain shot counts plain pikes": (
        "italian-wars-french",
        ["pikemen, arquebusiers"],
        ["swiss pikemen, arquebusiers"],
    ),
    "a ratio to a group": (
        "tyw-swedish",
        ["saxon pikemen, pikemen, 6 musketeers"],
        ["saxon pikemen, pikemen, 7 musketeers"],
    ),
    "one gun for three": ("tyw-swedish", ["3 light guns", "medium gun"], ["2 light guns", "medium gun"]),
    "a quarter": ("tudor-english", ["3 pikemen, pikemen+mercenary"], ["2 pikemen, pikemen+mercenary"]),
    "a half": ("ecw-new-model", ["2 pikemen, 2 pikemen+reliable"], ["pikemen, 2 pikemen+reliable"]),
    "half of those without bows": (
        "tudor-irish",
        ["new scots, new scots+muskets"],
        ["new scots+bows, new scots+muskets"],
    ),
    "not outnumbering": ("tyw-swedish", ["2 finns, 2 light cavalry"], ["3 finns, 2 light cavalry"]),
    "two horseboys each": ("tudor-irish", ["irish cavalry, 2 horseboys"], ["irish cavalry, 3 horseboys"]),
    "a prerequisite": (
        "italian-wars-french",
        ["4 swiss pikemen", "swiss arquebusiers"],
        ["3 swiss pikemen, swiss arquebusiers"],
    ),
    "a minimum share, rounded up": ("ecw-covenanter", ["2 light guns, mortar"], ["light gun, mortar, heavy gun"]),
    "same battalia": ("ecw-montrose", ["irish pikemen, irish musketeers"], ["irish pikemen", "irish musketeers"]),
    "one type, guns exempt": ("ottoman", ["janissaries, janissaries+guard, mortar", "azabs"], ["janissaries, azabs"]),
    "exclusive sizes": ("ecw-royalist", ["pikemen+large+elite"], ["pikemen+large+small"]),
    "exclusive weapons": ("italian-wars-french", ["archers+longbows"], ["archers+longbows+crossbows"]),
    "the Saxon commander": (
        "tyw-swedish",
        [battalia("saxon pikemen", commander={"type": "saxon"})],
        [battalia("saxon pikemen, veteran pikemen", commander={"type": "saxon"})],
    ),
    "the general leads one battalia": (
        "ecw-royalist",
        [battalia("pikemen", commander="general"), "cavalry"],
        [battalia("pikemen", commander="general"), battalia("cavalry", commander="general")],
    ),
    "an empty battalia": ("ecw-royalist", ["pikemen"], ["pikemen", battalia("", name="Reserve")]),
    "an empty force": ("ecw-royalist", ["clubmen"], []),
}


@pytest.mark.parametrize(("army", "within", "beyond"), BOUNDARIES.values(), ids=BOUNDARIES)
def test_both_sides_of_the_boundary(army, within, beyond):
    assert errors(army, *within) == []
    assert len(errors(army, *beyond)) == 1


def test_the_points_limit_is_inclusive():
    assert errors("ecw-royalist", "pikemen", points=40 + 40 + 34) == []
    assert errors("ecw-royalist", "pikemen", points=113) == ["The limit is 113 points: you have 114. Save 1 point."]


def test_every_problem_is_reported_once_with_its_line_figures_and_remedy():
    muster = mustered_text(
        """army: ecw-royalist
points: 300
battalias:
  - name: Foot
    units:
      - 2 x pikemen
      - 4 x musketeers
      - musketeers + small
      - light gun
      - mortar
      - heavy gun
"""
    )
    assert [(each.line, each.message) for each in muster.problems] == [
        (2, "The limit is 300 points: you have 342. Save 42 points."),
        (
            8,
            "At most 2 Musketeers units for each Pikemen unit: you have 5 for 2. "
            "Drop 1 Musketeers unit, or add 1 Pikemen unit.",
        ),
        (
            10,
            "At most 1 artillery piece in a battalia: Foot has 3. "
            "The book's number is misprinted, and is read as one. Move or drop 2 artillery pieces.",
        ),
    ]


def test_a_small_battalia_earns_advice_and_stays_legal():
    muster = mustered("ecw-royalist", "2 cavalry", "3 cavalry")
    assert muster.legal
    assert [each.severity for each in muster.problems] == ["advice"]


def test_a_misspelt_unit_is_one_problem_and_not_the_cause_of_others():
    assert errors("ecw-royalist", "pikmen, 2 musketeers") == [
        '"pikmen" is not a unit of the English Civil War Royalist list. Did you mean pikemen?'
    ]


@pytest.mark.parametrize(
    ("army", "units", "commander_points"),
    [
        ("ecw-parliament", "2 cavalry, pikemen", 20),
        ("ecw-parliament", "2 cavalry, 2 pikemen, light gun", 40),  # guns count with foot
        ("ecw-parliament", "2 cavalry, 2 pikemen", 20),  # a tie goes to the horse's 7
        ("polish", "pancerni, polish infantry", 40),  # and here to the foot's 8
        ("polish", "2 pancerni, polish infantry", 60),
    ],
)
def test_the_commander_is_of_the_most_numerous_arm(army, units, commander_points):
    assert mustered(army, units).battalias[0].leader.commander.points == commander_points


def test_a_general_who_leads_a_battalia_is_paid_for_once():
    assert mustered("ecw-royalist", battalia("3 cavalry", commander="general")).points == 40 + 3 * 41


def test_an_option_written_twice_is_charged_once():
    unit = mustered("ecw-royalist", "pikemen + large + Large").battalias[0].units[0].unit
    assert (unit.points, unit.profile["hand_to_hand"], unit.profile["stamina"]) == (40, 8, 5)


def test_a_weapon_swap_takes_the_weapon_s_rules_with_it():
    unit = mustered("tyw-imperial", "pikemen + halberds").battalias[0].units[0].unit
    assert {rule.id for rule in unit.rules} == {"mercenary", "double-handed"}


@pytest.mark.parametrize(
    ("army", "units", "heading", "grounds"),
    [
        ("ecw-royalist", "2 light guns", {}, "misprinted"),
        ("ecw-royalist", "2 light guns", {"variant": "ecw-cavalry"}, "misprinted"),
        ("ottoman", "janissaries, azabs", {}, "is read as the same list entry"),
        ("tyw-swedish", "2 light guns, medium gun", {}, "rounds down, to 0."),
        ("ecw-new-model", "pikemen, 2 pikemen+reliable", {}, "rounds down, to 1."),
        ("ecw-covenanter", "light gun, mortar, heavy gun", {}, "rounds up, to 2."),
        ("rc-french", "5 gendarmes", {"points": 1900}, "1,900 points round down to 1,000."),
        ("rc-french", "pikemen", {"points": 600}, "A smaller game counts as 1,000 points."),
    ],
)
def test_an_error_that_rests_on_a_reading_or_on_rounding_says_so(army, units, heading, grounds):
    assert any(grounds in message for message in errors(army, units, **heading))


@pytest.mark.parametrize(
    ("army", "units", "heading"),
    [
        ("ecw-parliament", "3 light guns", {}),
        ("ecw-new-model", "pikemen, 3 pikemen+reliable", {}),
        ("rc-french", "9 gendarmes", {"points": 2000}),
    ],
)
def test_an_error_that_rests_on_neither_says_no_more(army, units, heading):
    messages = errors(army, units, **heading)
    assert messages
    assert not any("round" in message or "read as" in message for message in messages)
