"""Each habit of writing, in the Royalist list unless the text names another."""

import random

import pytest
from battalia.files.lists.library import bundled_armies, bundled_army
from battalia.loading.forces import muster_text
from battalia.model.problems import UserError


def read(text, **settings):
    return muster_text(text, "list.txt", **settings)


def troops(muster):
    return " | ".join(
        ", ".join(
            "+".join([f"{fielded.number} {fielded.chosen.id}", *sorted(fielded.chosen.option_ids)])
            for fielded in battalia.units
        )
        for battalia in muster.battalias
    )


def advice(muster, *codes):
    return [problem for problem in muster.problems if problem.code in codes]


LINES = {
    "2x pike": "2 pikemen",
    "Pike x2": "2 pikemen",
    "Pikemen (2)": "2 pikemen",
    "Pikemen: 2 units": "2 pikemen",
    "TWO UNITS OF SHOT": "2 musketeers",
    "a pair of sakers": "2 medium-gun",
    "2 x 16-figure units of shot": "2 musketeers",
    "2 pike 4 shot 1 saker": "2 pikemen, 4 musketeers, 1 medium-gun",
    "pike x1 shot x2": "1 pikemen, 2 musketeers",
    "1 pike + 2 shotte & a falconet": "1 pikemen, 2 musketeers, 1 light-gun",
    "large elite pike": "1 pikemen+elite+large",
    "Pikemen [Large] [Elite 4+]": "1 pikemen+elite+large",
    "Pikemen + large": "1 pikemen+large",
    "1 Pikemen\n    - Large (+6)": "1 pikemen+large",
    "3 gallopers": "3 cavalry+galloper",
    "2 cavalry, 1 galloper": "2 cavalry, 1 cavalry+galloper",
    "3 cavalry (1 with carbines)": "1 cavalry+carbines, 2 cavalry",
    "3 pike, one of them large": "1 pikemen+large, 2 pikemen",
    "3 pike (all large)": "3 pikemen+large",
    "2 x Cavalry - no upgrades": "2 cavalry",
    "Artillery (medium) x2": "2 medium-gun",
    "2 Musketeers (matchlock)": "2 musketeers",
    "Gerard's Regiment: 1 pike, 2 shot": "1 pikemen, 2 musketeers",
    "Gerard's Regiment (1 pike, 2 shot)": "1 pikemen, 2 musketeers",
    "1 x Pikemen - Newcastle's Whitecoats": "1 pikemen",
    "1 x Cavalry (Byron's Horse)": "1 cavalry",
    "Byron's Horse - cavalry, gallopers": "1 cavalry+galloper",
    "Pikemen 'The Lambs'": "1 pikemen",
    "2 x Musketeers @ 27pts each = 54pts": "2 musketeers",
    "54 pts - 2 x Musketeers": "2 musketeers",
    "Musketeers 2 x 27 = 54": "2 musketeers",
    "Musketeers ........ 27": "1 musketeers",
    "2 dragoons to hold the hedges": "2 dragoons",
    "~~2 dragoons~~ 1 dragoons": "1 dragoons",
    "2 x muskateers": "2 musketeers",
    "1 lt gun": "1 light-gun",
    "Plus a mortar.": "1 mortar",
    "Regiment 2: pike, shot": "1 pikemen, 1 musketeers",
    "2 commanded shot with firelocks": "2 commanded-shotte+firelocks",
    "1 storming party w/ petard and grenades": "1 storming-party+grenades+petard",
}


@pytest.mark.parametrize(("line", "meant"), LINES.items())
def test_a_line_of_troops(line, meant):
    muster = read(f"Royalists\nFirst battalia\n1 x Clubmen\n{line}\n")
    assert troops(muster) == f"1 clubmen, {meant}"
    assert not muster.force.unread
    assert not advice(muster, "price-differs")


@pytest.mark.parametrize(
    "line",
    [
        "2 x Moss Troopers",
        "Moss Troopers",
        "Winged Hussars (62)",
        "1 war elephant",
        "a war wagon",
        "Highlanders x2",
        "24 pikemen",
        "2 guns",
        "1 cannon",
        "2 x veteran pikemen",
        "Pikemen (Stubborn)",
        "2 large musketeers",
        "1 pike and 2 ninjas",
        "1 pike and some lancers",
        "2 pike x3",
        "2 dragoons or 2 cavalry",
        "swap the dragoons for a saker please",
        "2 pike and shot",
        "0 x Pikemen",
        "2 x <>",
    ],
)
def test_a_line_in_doubt_is_unread(line):
    muster = read(f"Royalists\nFoot\n1 x Pikemen\n{line}\n2 x Musketeers\n")
    assert [unread.line for unread in muster.force.unread] == [4]
    assert troops(muster) == "1 pikemen, 2 musketeers"
    assert not muster.legal


@pytest.mark.parametrize(
    "talk",
    [
        "Hi all,",
        "Sorry, the pikemen aren't painted yet!",
        "Can I borrow 2 dice and a tape measure?",
        "I'll be there at 9:30 with 2 friends",
        "Cheers,\nAnn\n12 High Street\n07700 900123",
        "Sent from my phone",
        "Two battalias, as agreed.",
        "Paid £15 on 3/4/2025",
    ],
)
@pytest.mark.parametrize("form", ["{talk}\n\n{army}", "{army}\n{talk}"])
def test_talk_does_not_spoil_a_list(talk, form):
    muster = read(form.format(talk=talk, army="Royalists\nFoot\n1 x Pikemen\n2 x Musketeers\n"))
    assert troops(muster) == "1 pikemen, 2 musketeers"
    assert muster.legal


@pytest.mark.parametrize(
    "text",
    [
        "Foot\n1 pike\n2 shot\nHorse (Rupert)\n2 cavalry",
        "Foot: 1 pike, 2 shot; Horse (Rupert): 2 cavalry",
        "Astley: 1 pike, 2 shot\nRupert: 2 cavalry",
        "Astley\n- pike\n- 2 shot\nRupert\n- 2 cavalry",
        "1 pike and 2 shot under Astley.\n2 cavalry under Rupert.",
        "Infantry Commander 40\n1 pike\n2 shot\nCavalry Commander: Prince Rupert\n2 cavalry",
        "Battalia 1\nInfantry:\n1 pike\n2 shot\n\nBattalia 2\nRupert (CR 9)\n2 cavalry",
        "Foot\n1 pike\n2 shot\nCommander: Astley\n\nHorse\n2 cavalry\nCommander: Rupert",
        "Astley leads the foot with 1 pike and 2 shot. Rupert commands the horse, 2 cavalry.",
        "Centre\n1 pike\n2 shot\n\nPrince Rupert's Horse, led by Rupert himself\n2 horse",
        "Foot\n1 pike\n2 shot\n\nCavalry\nPrince Rupret\n2 cavalry",
    ],
)
def test_battalias_and_their_commanders(text):
    muster = read(f"Royalists\nGeneral: Lord Forth\n\n{text}\n")
    assert troops(muster) == "1 pikemen, 2 musketeers | 2 cavalry"
    leaders = [battalia.leader.commander.id for battalia in muster.battalias]
    assert leaders == ["infantry-commander", "prince-rupert"]
    assert muster.general.name == "Lord Forth"


@pytest.mark.parametrize(
    "text",
    [
        "General: Lord Forth\nFoot (led by the general)\n1 pike",
        "General: Lord Forth\nFoot - Forth\n1 pike",
        "General: Lord Forth (leads the foot)\n\nFoot\n1 pike",
        "General: Lord Forth\nFoot\nCommander: the general\n1 pike",
        "General: Lord Forth\nFoot\n1 pike\n\nThe general leads the foot himself.",
    ],
)
def test_the_general_leads(text):
    muster = read(f"Royalists\n{text}\n")
    assert [battalia.leader.is_general for battalia in muster.battalias] == [True]


def test_a_namesake_is_not_the_persona():
    leader = read("Royalists\nHorse - Sir Charles Lucas\n2 cavalry").battalias[0].leader
    assert (leader.name, leader.commander.is_persona) == ("Sir Charles Lucas", False)


def test_prices_that_differ_are_advice():
    muster = read("Parliament\nGeneral 40\nFoot\n1 pike 34\n2 shot 50\nTotal 164")
    found = advice(muster, "price-differs", "total-differs")
    assert [(problem.line, dict(problem.figures)) for problem in found] == [
        (5, {"written": 50, "charged": 2 * 27}),
        (6, {"written": 164, "charged": 40 + 40 + 34 + 2 * 27}),
    ]
    assert muster.legal


def test_a_misspelling_is_advice():
    assert [p.line for p in advice(read("Royalists\n2 muskateers"), "put-right")] == [2]


def test_a_choice_settles_its_line_and_may_be_changed():
    text = "Royalists\n1 pike, 2 guns"
    choices = read(text).force.reading.unread[0].choices
    heavy = next(choice for choice in choices if choice.label == "Heavy Gun")
    muster = read(text, answers={2: heavy.answer})
    assert troops(muster) == "1 pikemen, 2 heavy-gun"
    assert muster.force.reading.lines[1].choices == choices


def test_the_army_is_found_by_its_units_or_asked_for():
    assert read("2 winged hussars\n1 pancerni").army.id == "polish"
    with pytest.raises(UserError) as error:
        read("1 pike\n2 shot")
    assert error.value.problems[0].code == "no-army"


@pytest.mark.parametrize("listing", list(bundled_armies()), ids=lambda listing: listing.id)
def test_any_unit_reads_by_its_printed_name(listing):
    army, dice = bundled_army(listing.id), random.Random(listing.id)
    forms = ("{n} x {unit}", "- {unit} x{n}", "{n} units of {unit}", "* {n}x {unit} - 50 pts")
    lines, meant = [], []
    for unit in army.units:
        for options in ([], *([option] for option in unit.options)):
            number = dice.randint(1, 6)
            line = dice.choice(forms).format(n=number, unit=unit.taking(options).label)
            lines.append(dice.choice((str.upper, str.lower, str))(line))
            meant.append("+".join([f"{number} {unit.id}", *(option.id for option in options)]))
    assert troops(read("\n".join([f"Army: {army.id}", *lines]))) == ", ".join(meant)


def test_no_jumble_of_words_crashes_or_loses_a_counted_line():
    dice = random.Random(1)
    pieces = """2 24 0 x 2x ( ) , : - + & " ' . ? @ = / pike shot large horse cavalry gallopers gun
        Rupert General commander led by battalia first Byron's Regiment with one of them a total
        pts 500 CR 8 figures each Moss Sir the and cornish > ** (2) limit I \n \n \n \n\n"""
    words = pieces.replace("\n        ", " ").split(" ")
    for _ in range(600):
        jumble = " ".join(dice.choices(words, k=dice.randint(1, 30))).replace(">", "")
        muster = read(f"Army: ecw-royalist\n{jumble}\n\n3 x Zouaves\n")
        assert muster.force.unread[-1].text == "3 x Zouaves", jumble
