"""The panel in which a unit's flag is picked: first its regiment, and then its rank."""

from typing import NamedTuple

from ...files.lists.regiments import regiments_for
from ...model.army import Army
from ...model.colours import Colour, Regiment
from ...model.units import Unit
from ...muster import Fielded
from ...muster.named import regiment_and_rank
from .controls import Controls
from .parts import Flag, flag

_TILE_PIXELS = 64


class Tile(NamedTuple):
    id: str
    value: str  # for the entry's `colours`
    name: str
    about: str
    flag: Flag | None
    chosen: bool


class FlagPicker(NamedTuple):
    path: str
    suited: list[Tile]
    others: list[Tile]
    stand: list[Tile]  # of the chosen regiment, if it has more than one flag


def carried(fielded: Fielded) -> str:
    """The entry's colours, in words."""
    if not fielded.colours:
        return "Not known" if fielded.entry.colours else "No flag"
    first = fielded.colours[0]
    if first.title and len(set(fielded.colours)) == 1:
        return f"{first.regiment.name}, {first.title}"
    return first.regiment.name


def _suits(regiment: Regiment, unit: Unit) -> bool:
    """A player may give a guard's colours to such troops without paying for the guard."""
    return bool(regiment.fit(unit)) or unit.id in regiment.unit_ids


def _about(regiment: Regiment, is_own: bool) -> str:
    if is_own:
        return "Your own, conjectural" if regiment.conjectural else "Your own"
    if regiment.generic:
        return "Battalia's design"
    return "Conjectural" if regiment.conjectural else ""


def _regiment_tile(regiment: Regiment, is_own: bool, chosen: bool) -> Tile:
    picture = flag(Colour(regiment, regiment.telling_rank), _TILE_PIXELS)
    about = _about(regiment, is_own)
    return Tile(f"regiment-{regiment.id}", regiment.id, regiment.name, about, picture, chosen)


def _stand(fielded: Fielded) -> list[Tile]:
    if not fielded.colours or fielded.colours[0].regiment.has_one_flag:
        return []
    regiment, carried_rank = fielded.colours[0]
    _, written_rank = regiment_and_rank(fielded.entry.colours or "")
    about = "Each unit takes the next flag"
    tiles = [Tile("ranks-in-turn", regiment.id, "In order of rank", about, None, not written_rank)]
    for rank in regiment.ranks:
        colour = Colour(regiment, rank)
        picture = flag(colour, _TILE_PIXELS)
        chosen = bool(written_rank) and rank == carried_rank
        value = f"{regiment.id}/{rank}"
        tiles.append(Tile(f"rank-{rank}", value, colour.title, "", picture, chosen))
    return tiles


def flag_picker(controls: Controls, fielded: Fielded, army: Army, path: str) -> FlagPicker:
    own_regiments = (
        *army.own_colours.regiments,
        *controls.draft.muster.named.own_colours.regiments,
    )
    own = {regiment.id: regiment for regiment in own_regiments}
    chosen = fielded.colours[0].regiment if fielded.colours else None
    offered = dict(own)
    for regiment in regiments_for(army):
        offered.setdefault(regiment.id, regiment)
    if chosen:
        offered.setdefault(chosen.id, chosen)  # a file may name another army's

    suited = [Tile("no-flag", "", "No flag", "", None, chosen=not fielded.entry.colours)]
    others = []
    for regiment in offered.values():
        is_own = regiment.id in own
        tile = _regiment_tile(regiment, is_own, chosen=regiment == chosen)
        if is_own or _suits(regiment, fielded.unit):
            suited.append(tile)
        else:
            others.append(tile)
    return FlagPicker(path, suited, others, _stand(fielded))
