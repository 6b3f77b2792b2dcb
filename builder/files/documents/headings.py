"""What the columns of a table hold, by their headings."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from ...model.document import Column
from ...model.names import name_key
from ..lists.library import rule_set, system_ids

LONGEST_HEADING = 60

# Of two headings that may mean one column, the earlier here has it.
_HEADINGS = {
    Column.UNIT: "unit, troops, unit type, troop type, type of unit, type of troops, unit name, "
    "troop, troop name, unit description, item, entry, selection, choice, description, type, "
    "what, regiment, name",
    Column.COUNT: "qty, quantity, count, number of units, no of units, how many, amount, number, "
    "num, no, nr, n, x, unit count, units, qty of units, no units, number taken",
    Column.BATTALIA: "battalia, battalia name, batalia, battaglia, battalion, brigade, "
    "brigade name, bde, command, wing, division, formation, group, tercio, batallia, command name, "
    "brigade no, battalia no, battle, ward, position",
    Column.COMMANDER: "commander, commander name, leader, led by, cmdr, general, persona, "
    "officer, commanded by, co, brigadier, battalia commander, brigade commander",
    Column.RATING: "rating, command rating, cr, staff rating, leadership, command",
    Column.POINTS: "total, total points, total pts, total cost, points total, line total, "
    "subtotal, sum, points, pts, cost, points cost, points value, price, value, row total, "
    "line cost, pts total, cost total",
    Column.POINTS_EACH: "each, points each, pts each, cost each, price each, per unit, unit cost, "
    "unit price, unit points, points per unit, pts per unit, cost per unit, points/unit, "
    "pts/unit, base cost, pts ea, cost ea, points ea, ea, base points, points, pts, cost, price",
    Column.NAME: "name, unit name, regiment, regiment name, title, nickname, designation, "
    "unit title, historical name, historical title, historical unit",
    Column.KIND: "role, category, arm, kind, type",
    Column.COLOURS: "colours, colors, flag",
    Column.FIGURES: "figures, figs, models, minis, men, strength, miniatures, no of figures",
    Column.STANDS: "stands, bases, elements, no of stands, no of bases, number of stands",
    Column.ARMY: "army, army list, list, faction",
    Column.PLAYER: "player, player name, entrant",
}
# Any number of columns may be of these kinds.
_SHARED_HEADINGS = {
    Column.OPTIONS: "options, upgrades, extras, size, unit size, quality, special, special rules, "
    "rules, options and upgrades, upgrades/options, options/upgrades, "
    "equipment, weapons, mods, modifiers, add-ons, unit options, unit upgrades",
    Column.NOTES: "notes, comments, remarks",
}
_OF_NO_BEARING = (
    "move",
    "arms and rules",
    "running total",
    "painted",
    "manufacturer",
    "maker",
    "owned",
    "box",
    "page",
    "history",
    "historical notes",
    "background",
    "trivia",
    "fluff",
    "lore",
)
_PRICE_WORD = re.compile(r"\b(?:pts|points|cost|price)\b", re.IGNORECASE)
_REMARK = re.compile(r"\([^()]*\)|\[/?[a-z]+\]")


def _keys(headings: str) -> tuple[str, ...]:
    return tuple(name_key(heading) for heading in headings.split(", "))


_KEYS = {column: _keys(headings) for column, headings in _HEADINGS.items()}
_SHARED_KEYS = {key: column for column, names in _SHARED_HEADINGS.items() for key in _keys(names)}
_KNOWN_KEYS = {key for keys in _KEYS.values() for key in keys} | _SHARED_KEYS.keys()
_SIZE_KEYS = {*_KEYS[Column.FIGURES], *_KEYS[Column.STANDS]}
_PER_UNIT = re.compile("(?:each|ea|perunit|unit)$")  # as in "Stands each"


@lru_cache(maxsize=1024)
def heading_key(heading: str) -> str:
    if len(heading) > LONGEST_HEADING:
        return ""
    if name_key(heading) in _KNOWN_KEYS:
        return name_key(heading)
    # As in "Pułk / Battalia", where only one of its names is known.
    known = _KNOWN_KEYS.intersection(map(name_key, heading.split(" / ")))
    if len(known) == 1 and not is_of_prices(heading):
        return known.pop()
    key = name_key(_REMARK.sub("", heading).replace("#", " no "))
    size = _PER_UNIT.sub("", key)
    return size if size in _SIZE_KEYS else key


def is_heading(text: str) -> bool:
    return heading_key(text) in _KNOWN_KEYS


def is_header(cells: Sequence[str]) -> bool:
    """Whether the row heads a table of troops, as against a title such as `Name: | Army:`."""
    if any(cell[:1].isdigit() for cell in cells):
        return False
    keys = [key for key in map(heading_key, filter(None, cells)) if key in _KNOWN_KEYS]
    if len(keys) < 2 or set(keys).isdisjoint(_KEYS[Column.UNIT]):
        return False
    # "Name, Bob, Army, Royalist" is a title.
    labels = {"name", *_KEYS[Column.ARMY], *_KEYS[Column.PLAYER]}
    return not labels.issuperset(keys)


@cache
def _profile_keys() -> set[str]:
    stats = [stat for system in system_ids() for stat in rule_set(system).stats]
    return {name_key(name) for stat in stats for name in (stat.name, stat.short)}


def has_no_bearing(heading: str) -> bool:
    """Whether its column only repeats the army list, as a unit's profile does."""
    key = heading_key(heading)
    return key in map(name_key, _OF_NO_BEARING) or key in _profile_keys()


def is_of_prices(heading: str) -> bool:
    """As "Upgrade cost" is."""
    return bool(_PRICE_WORD.search(heading))


def columns_under(headings: Sequence[str]) -> dict[int, Column]:
    """By position. A column whose heading is not known is left out."""
    keys = [heading_key(heading) for heading in headings]
    free = dict(enumerate(keys))
    columns = {}
    for column, wanted in _KEYS.items():
        places = [place for place, key in free.items() if key in wanted]
        if places:
            place = min(places, key=lambda place: wanted.index(keys[place]))
            columns[place] = column
            del free[place]
    for place, key in free.items():
        if key in _SHARED_KEYS:
            columns[place] = _SHARED_KEYS[key]
    return columns
