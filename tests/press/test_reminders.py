"""What a card reminds a player of is what the calculator answers."""

import re
from itertools import product

import pytest
from battalia.files.lists.library import bundled_army
from battalia.odds.asking.ask import ask
from battalia.odds.asking.combatants import combatants, in_list
from battalia.odds.common.questions import ImpossibleError, Question
from battalia.press.cards import list_cards
from battalia.press.settings import Scale
from battalia.press.unit_cards import scores as card_scores
from every_list import lists_of

ROLLS = [one + other for one, other in product(range(1, 7), repeat=2)]


def reminders(who):
    return dict(card_scores(who.unit, who.army, Scale.INCHES))


def command_reminders(army_id):
    return dict(next(list_cards(bundled_army(army_id), Scale.INCHES)).reminders)


def every_way(army):
    """Each entry plain, with each of its options, and with each that a persona or battalia option grants it."""
    grants = [grant for giver in (*army.personae, *army.battalia_options) for grant in giver.grants]
    for who in in_list(army):
        yield who
        granted = [grant.option for grant in grants if grant.to.names & who.unit.counted_as]
        for option in (*who.unit.options, *granted):
            yield who._replace(unit=who.unit.taking([option]))


def answer(kind, actor, target, **facts):
    facts = {name.replace("_", "-"): value for name, value in facts.items()}
    return ask(actor.army.rule_set.id, kind, Question((actor,), target, facts))


def working(kind, actor, target, **facts):
    steps = answer(kind, actor, target, **facts).working
    return "\n".join(line for step in steps for line in (step.heading, *step.lines))


def numbers(pattern, text):
    return [float(number) for number in re.findall(pattern, text)]


def within(distance, bands):
    return next(figure for furthest, figure in bands if distance <= furthest)


def only(reference):
    (found,) = combatants(reference)
    return found


@pytest.mark.parametrize(
    ("unit", "variant", "words"),
    [
        ("tyw-imperial/croats", None, "Fighting 5+; 4+ charging or winning."),
        ("ecw-royalist/pikemen", None, "Fighting 4+; 3+ charging or winning."),
        ("ecw-royalist/musketeers", None, 'Shooting 3+ to 6", 4+ beyond.'),
        ("ecw-royalist/dragoons", None, 'Shooting 3+ to 12", 4+ beyond. Fighting 5+; 4+ charging or winning.'),
        ("ecw-royalist/light-gun", None, 'Shooting 4+ to 6", 5+ to 12", 6 beyond. Fighting 4+; 3+ winning.'),
        (
            "ecw-royalist/cavalry+charging-at-the-gallop",
            "ecw-cavalry",
            "Shooting 6. Fighting 4+; 2+ charging; 3+ winning.",
        ),
        ("ecw-royalist/cavalry+trotting-and-firing", "ecw-cavalry", "Fighting 4+; 3+ winning."),
    ],
)
def test_scores_from_the_rules(unit, variant, words):
    assert words in reminders(combatants(unit, variant)[0])["To hit"]


@pytest.mark.parametrize("army", lists_of("pike-and-shotte"))
def test_pike_and_shotte_shooting(army):
    target = only("ecw-royalist/musketeers")
    for who in every_way(army):
        stated = re.search(r"Shooting (.*?)\.", reminders(who)["To hit"])
        if not stated:
            with pytest.raises(ImpossibleError):
                answer("shoot", who, target, range=[6])
            continue
        reach = who.unit.main_weapon.range
        bands = [(float(to or reach), int(score)) for score, to in re.findall(r'(\d)\+?(?: to (\d+)")?', stated[1])]
        for distance in {6, 7, 12, 13, reach / 2, reach / 2 + 1, reach}:
            if 6 <= distance <= reach:
                (score,) = numbers(r"Hits on (\d)", working("shoot", who, target, range=[distance]))
                assert score == within(distance, bands), (who.unit.label, distance)


@pytest.mark.parametrize("army", lists_of("pike-and-shotte"))
def test_pike_and_shotte_fighting(army):
    # Anybody may charge a gun, and it takes away no bonus.
    gun = only("ecw-royalist/light-gun")
    occasions = {"charging": {"response": "stand"}, "winning": {"ongoing": "attacker"}, "usually": {"ongoing": "draw"}}
    for who in every_way(army):
        usual, *others = re.search(r"Fighting (.*)\.", reminders(who)["To hit"])[1].split("; ")
        for occasion, facts in occasions.items():
            stated = next((words for words in others if occasion in words), usual)
            try:
                score = numbers(r"Hits on (\d)", working("melee", who, gun, **facts))[-2]
            except ImpossibleError:
                assert (occasion, stated) == ("charging", usual), who.unit.label
            else:
                assert score == int(stated[0]), (who.unit.label, occasion)


@pytest.mark.parametrize("rating", range(5, 11))
def test_pike_and_shotte_orders(rating):
    _, least, most, two, three, blunder = numbers(r"(?<!D)\d+", command_reminders("polish")["Orders"])
    unders = [rating - roll for roll in ROLLS if roll != blunder]
    ways = [sum(least <= under <= most for under in unders), unders.count(two), sum(under >= three for under in unders)]
    odds = answer("order", only("ecw-royalist/pikemen"), None, rating=rating).data
    assert odds["moves"][1:] == pytest.approx([number / 36 for number in ways])
    assert odds["blunder"] == pytest.approx(ROLLS.count(blunder) / 36)


@pytest.mark.parametrize("army", lists_of("renaissance-commander"))
def test_renaissance_commander_scores(army):
    # Any troops may charge guns, which may be defended or fortified.
    target = next(who for who in in_list(army) if who.unit.arm == "ordnance" and reminders(who))
    for who in every_way(army):
        if not reminders(who):
            with pytest.raises(ImpossibleError):
                answer("order", who, None)
            continue
        stated = numbers(r"\d", reminders(who)["To hit"])
        for score, place in zip(stated, ({}, {"cover": True}, {"fortified": True}), strict=True):
            if who.unit.arm == "ordnance":
                text = working("shoot", who, target, range=[10], **place)
            else:
                text = working("melee", who, target, **place).partition("Attacker: ")[2]
            grenades = place and who.unit.has("grenadiers")  # their own rule says so
            assert numbers(r"hitting on (\d)", text)[0] == score - bool(grenades), who.unit.label


def test_renaissance_commander_orders():
    stated = command_reminders("rc-league")
    penalty, away, enemy = numbers(r"\d+", stated["Penalties"])
    horse = next(who for who in in_list(bundled_army("rc-league")) if who.unit.profile["core"] == 3)

    def lost(**facts):
        return answer("order", horse, None).data["rating"] - answer("order", horse, None, **facts).data["rating"]

    assert [lost(distance=away - 1), lost(distance=away), lost(distance=2 * away)] == [0, penalty, 2 * penalty]
    assert {lost(earlier_orders=1), lost(stands_lost=1), lost(enemy_close=True)} == {penalty}
    assert enemy == 20
    blunder = numbers(r"\d+", stated["Orders"])[-1]
    assert answer("order", horse, None).data["blunder"] == pytest.approx(ROLLS.count(blunder) / 36)


@pytest.mark.parametrize("army", lists_of("thirty-years-war"))
def test_thirty_years_war(army):
    formed = [who for who in in_list(army) if "Melee" in reminders(who)]
    foot = next(who for who in formed if who.unit.profile["pike"])
    horse = next(who for who in formed if who.unit.profile["troopers"])
    for who in every_way(army):
        stated = reminders(who)
        for attacker in (foot, horse):
            text = working("melee", attacker, who, response="stand")
            if scores := re.findall(r"Scores ([\d.]+) x (\d+)D6", text):
                value, *against_horse, dice = numbers(r"[\d.]*\d", stated["Melee"])
                value = against_horse[0] if against_horse and attacker is horse else value
                assert (value, dice) == tuple(map(float, scores[-1])), who.unit.label
            elif attacker is foot:
                assert "Melee" not in stated, who.unit.label
        bands = [
            (int(to or 0), int(score))
            for score, to in re.findall(r'(\d)\+? (?:to (\d+)"|at)', stated.get("To hit", ""))
        ]
        reach = bands[-1][0] if bands else -1
        for distance in range(reach + 1):
            text = working("shoot", who, foot, range=[distance])
            assert numbers(r"hitting on (\d)", text) == [within(distance, bands)], (who.unit.label, distance)
        with pytest.raises(ImpossibleError):
            answer("shoot", who, foot, range=[reach + 1])


@pytest.mark.parametrize("army", lists_of("italian-wars-fast-play"))
def test_fast_play_firing(army):
    target = next(who for who in in_list(army) if who.unit.profile["defence"] == 1)
    for who in every_way(army):
        stated = reminders(who)
        found = re.findall(r'D6([+-]\d)? up to ([\d.]+)"', stated.get("Firing", ""))
        bands = [(float(to), int(bonus or 0)) for bonus, to in found]
        reach = int(bands[-1][0]) if bands else 0
        for distance in range(1, reach + 1):
            hits = sum(face + within(distance, bands) > defence for face, defence in product(range(1, 7), repeat=2))
            assert answer("shoot", who, target, range=[distance]).data["casualties"][0] == pytest.approx(1 - hits / 36)
        with pytest.raises(ImpossibleError):
            answer("shoot", who, target, range=[reach + 1])
        if "Reload" in stated:
            ready, loading = (answer("shoot", who, target, range=[1], reloading=must) for must in (False, True))
            (score,) = numbers(r"\d", stated["Reload"])
            assert loading.data["casualties"][1] == pytest.approx(ready.data["casualties"][1] * (7 - score) / 6)


@pytest.mark.parametrize("army", lists_of("italian-wars-fast-play"))
def test_fast_play_melee(army):
    enemy = next(who for who in in_list(army) if who.unit.profile["hits"] >= 3)
    for who in every_way(army):
        if who.unit.arm == "ordnance":
            continue
        _, usual, double = numbers(r"\d", reminders(who)["Melee"])
        hits = 0
        for ours, theirs in product(range(1, 7), repeat=2):
            ours, theirs = ours + who.unit.profile["front"], theirs + enemy.unit.profile["front"]
            if ours > theirs:
                hits += double if ours >= 2 * theirs else usual
        suffered = answer("melee", who, enemy).data["defender"]["casualties"]
        assert sum(number * chance for number, chance in enumerate(suffered)) == pytest.approx(hits / 36)


def test_fast_play_general():
    more_hits, dies_on = numbers(r"\d", command_reminders("fast-french")["Attached"])
    who = next(who for who in in_list(bundled_army("fast-french")) if who.unit.profile["hits"] >= 3)
    breaking = who.unit.profile["hits"] + int(more_hits)
    with pytest.raises(ImpossibleError, match=f"gone at {breaking} hits"):
        answer("melee", who, who, defender_general=True, defender_casualties=breaking)
    odds = answer("melee", who, who, defender_general=True).data
    assert odds["defender"]["general_killed"] == pytest.approx(odds["attacker"]["wins"] * dies_on / 6)
