"""Phrases that the terminal, the prints and the page all use."""

from ..model.army import Army
from ..model.commanders import Commander
from ..model.limit_words import demand
from ..model.names import listed, name_key
from ..model.rules import RuleSet
from ..model.units import Option, Unit
from ..muster import Leader, Muster

UNPROVED = "The solver reached its time limit: the force is legal, but not proved to be the best."
ESTIMATED_UNITS = "Some of these units' figures are the project's estimates."
ESTIMATES = "* marks the project's estimate, where the rules give no figure."


def star(unit: Unit, figure: str) -> str:
    return "*" if figure in unit.guesses else ""


def price(unit: Unit, number: int = 1) -> str:
    return f"{unit.points * number}{star(unit, 'points')}"


def fee(commander: Commander) -> str:
    return f"{commander.points}{'*' * commander.estimated}"


def rating(commander: Commander, rule_set: RuleSet) -> str:
    """A sentence, or nothing if he has no rating."""
    return (
        ""
        if commander.rating_words == "–"
        else f"{rule_set.words['rating'].capitalize()} {commander.rating_words}."
    )


def signed(option: Option) -> str:
    return (f"{option.points:+d}" if option.points else "free") + "*" * option.estimated


def spending(muster: Muster) -> str:
    return (
        f"{muster.points:,} of {muster.limit:,} points"
        if muster.limit
        else f"{muster.points:,} points"
    )


def verdict(muster: Muster) -> str:
    return (
        "Legal"
        if muster.legal
        else "Not legal"
        if muster.errors
        else "Scenario, not for tournaments"
    )


def own_list(army: Army) -> str:
    """The mark of a list that is not a bundled one, or nothing."""
    return f"Own list ({army.own_file}), not a bundled one" if army.own_file else ""


def posts(commander: Commander) -> str:
    if commander.roles == ("horse", "foot") or commander.roles == ("foot", "horse"):
        return "Commander"
    return listed(
        (role if role == "general" else f"{role} commander" for role in commander.roles), "or"
    ).capitalize()


def title_of(leader: Leader) -> str:
    """What he is, for when his name does not say."""
    if leader.is_general:
        return "General"
    return "Commander" if leader.commander.is_persona else leader.commander.name


def distance(amount: int, rule_set: RuleSet) -> str:
    return f"{amount}{rule_set.measure}"


def arms_of(unit: Unit, rule_set: RuleSet) -> str:
    return ", ".join(
        f"{weapon.name} {distance(weapon.range, rule_set)}{'*' * (weapon.estimated or 'range' in unit.estimated)}"
        if weapon.range
        else weapon.name
        for weapon in unit.weapons
    )


def rule_names(unit: Unit) -> str:
    """Its special rules, less those that only repeat the name of a weapon."""
    evident = {name_key(weapon.name) for weapon in unit.weapons}
    return ", ".join(rule.name for rule in unit.rules if name_key(rule.name) not in evident)


def about(unit: Unit, rule_set: RuleSet) -> str:
    return ". ".join(filter(None, (arms_of(unit, rule_set), rule_names(unit))))


def stat_line(unit: Unit, rule_set: RuleSet) -> list[tuple[str, str]]:
    """Its move and profile, each under a short heading."""
    move = (
        distance(unit.move, rule_set) + star(unit, "move")
        if unit.move
        else "–" + star(unit, "move")
    )
    return [
        ("Move", move),
        *(
            (
                stat.short,
                stat.shown(unit.profile) + star(unit, stat.id) * bool(unit.profile[stat.id]),
            )
            for stat in rule_set.stats
        ),
    ]


def effect(option: Option, unit: Unit, rule_set: RuleSet) -> str:
    """What taking the option changes."""
    after = unit.taking([option])
    had, has = (
        [*(one.name for one in each.weapons), *(one.name for one in each.rules)]
        for each in (unit, after)
    )
    gained, lost = (
        [name for name in has if name not in had],
        [name for name in had if name not in has],
    )
    stats = [stat for stat in rule_set.stats if unit.profile[stat.id] != after.profile[stat.id]]
    changes = [f"{stat.short} {stat.shown(after.profile)}" for stat in stats]
    changes += [after.type.name] if after.type is not unit.type else []
    changes += [name for name in gained if name_key(name) != name_key(option.name)]
    return "; ".join(filter(None, (", ".join(changes), f"loses {listed(lost)}" if lost else "")))


def caps(army: Army, unit: Unit, option: Option | None = None) -> str:
    """The plain limits on an entry or its option, short enough for a table."""
    name = f"{unit.id}-{option.id}" if option else unit.id
    words = [
        f"max {limit.amount}/{limit.every} of them" if limit.per else f"max {limit.amount}"
        for limit in army.listed_limits
        if limit.id in (f"max-{name}", f"share-{name}")
    ]
    needs = option.needs if option else unit.needs
    return ", ".join([*words, *([f"only with {army.personae.by_id[needs].name}"] if needs else [])])


def wider_limits(army: Army, persona: str | None = None) -> list[str]:
    """The limits that `caps` leaves out: the list's own, or those of one persona."""
    short = {
        f"{kind}-{unit.id}{each}"
        for kind in ("max", "share")
        for unit in army.units
        for each in ("", *(f"-{o.id}" for o in unit.options))
    }
    sentences = (
        f"{'Advice: ' if limit.advice else ''}{demand(limit, army.rule_set.words)}{'*' * limit.estimated}."
        for limit in army.listed_limits
        if limit.persona == persona and limit.id not in short
    )
    return list(dict.fromkeys(sentences))


def notes(army: Army) -> list[tuple[str, str]]:
    """Every doubtful reading in the list, with what it concerns."""
    found = [(army.name, army.note)]
    for unit in army.units:
        found += [
            (unit.name, unit.note),
            *((f"{unit.name}, {each.name}", each.note) for each in unit.options),
        ]
    found += [(each.name, each.note) for each in (*army.commanders, *army.personae)]
    found += [(demand(each, army.rule_set.words), each.note) for each in army.listed_limits]
    return [each for each in found if each[1]]
