"""Seeded forces of every kind, and all that one says, to compare two by."""

from battalia.files.lists.library import bundled_armies
from battalia.muster.fingerprint import fingerprint
from support import force_yaml, mustered_text

PLAIN_NAMES = ["The Old Guard", "Sir John's Foot", "Left Wing", "Blewcoats"]
AWKWARD_NAMES = [
    *("Pikemen", "2 x Cavalry", "Large", "Prince Rupert", "Commander", "Total", "Battalia 9", "Royalists"),
    *("1644", "40 pts", "Guard - 12", "3rd Foot x2", "#2", "1. Left", "rating 9", "Army: Polish", "Legal: 5 points."),
    *('The "Old" Guard', '"', '9" guns', "“Curly”", "'Tis", "Old (Blue)", "a) (b", "[b]Bold[/b]", "<i>x</i> &amp;"),
    *("A | B", "a, b; c", "Pike + Shot & Horse", "**Stars** _low_ `tick` ~~x~~", "> quoted", "-- x", "???", "Żółta 軍"),
    *("back\\slash\\", "\\*", '\\"', "=1+1", "'=1+1", "-minus", "@everyone", "https://example.org/a_b", "{a: b}"),
]
COLOURS = ["kings-lifeguard", "kings-lifeguard/major", "No such (flag)"]
LIBERTIES = ["large", "small", "stubborn"]


def _sometimes(rng, chance, **keys):
    return keys if rng.random() < chance else {}


def _some_ids(rng, items, most):
    ids = [item.id for item in items]
    return rng.sample(ids, rng.randint(0, min(most, len(ids))))


def _appointment(rng, army, names):
    kinds = [{}, {"type": rng.choice(army.commanders.items).id}]
    if army.personae:
        kinds.append({"persona": rng.choice(army.personae.items).id})
    name = _sometimes(rng, 0.5, name=rng.choice(names))
    return rng.choice(kinds) | name | _sometimes(rng, 0.25, rating=rng.randint(7, 9))


def _entry(rng, army, names):
    unit = rng.choice(army.units.items)
    entry = {"unit": unit.id, "count": rng.choice([1, 1, 2, 3, 24]), "options": _some_ids(rng, unit.options, 3)}
    return entry | _sometimes(rng, 0.4, name=rng.choice(names)) | _sometimes(rng, 0.1, colours=rng.choice(COLOURS))


def _battalia(rng, army, names):
    return {
        **_sometimes(rng, 0.7, name=rng.choice(names)),
        "commander": _appointment(rng, army, names),
        **_sometimes(rng, 0.2, commander="general"),
        **_sometimes(rng, 0.1, commander="none"),
        "options": _some_ids(rng, army.battalia_options, 2),
        "units": [_entry(rng, army, names) for _ in range(rng.choice([0, 1, 2, 3, 4, 5]))],
    }


def _take_liberties(rng, army, battalia):
    lender = rng.choice([listing.id for listing in bundled_armies() if listing.system == army.rule_set.id])
    borrowed = mustered_text(force_yaml(lender)).army.units
    battalia["units"].append({"unit": f"{lender}/{rng.choice(borrowed.items).id}"})
    if army.rule_set.id == "pike-and-shotte":
        battalia["units"].append({"unit": rng.choice(army.units.items).id, "options": [rng.choice(LIBERTIES)]})


def random_force(rng, army, names, scenario=False):
    """Seldom a legal one."""
    battalias = [_battalia(rng, army, names) for _ in range(rng.randint(1, 4))]
    battalias[0]["units"].append(_entry(rng, army, names))
    if scenario:
        _take_liberties(rng, army, battalias[0])
    heading = {
        **_sometimes(rng, 0.7, name=rng.choice(names)),
        **_sometimes(rng, 0.5, player=rng.choice(names)),
        **_sometimes(rng, 0.5, points=rng.choice([40, 500, 1644, 12000])),
        **_sometimes(rng, 0.3, break_at=rng.randint(1, 100)),
        "general": _appointment(rng, army, names),
        "scenario": scenario,
    }
    if army.variant:
        heading["variant"] = army.variant.id
    return mustered_text(force_yaml(army.id, *battalias, **heading))


def _leader(leader):
    commander = leader.commander
    return leader.name, commander.post, commander.id, commander.rating


def said_by(muster):
    """As a flat list, so that a failure shows the first thing to differ."""
    force, army = muster.force, muster.army
    said = [army.id, army.variant and army.variant.id, force.name, force.player, force.points, force.break_at]
    said += [force.scenario, force.colours, _leader(muster.general)]
    for battalia in muster.battalias:
        said += [battalia.name, _leader(battalia.leader), [option.id for option in battalia.options]]
        for line in battalia.units:
            said.append((line.number, line.unit.id, sorted(line.unit.option_ids), line.entry.name, line.entry.colours))
    said += [force.unread, muster.points, muster.legal, fingerprint(muster)]
    # An export never spells the general out twice, so loses that advice.
    problems = [problem for problem in muster.problems if problem.code != "general-named-again"]
    return said + sorted((problem.code, problem.severity) for problem in problems)
