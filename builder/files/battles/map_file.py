"""A battle's map: the umpire's own picture."""

from ...model.battle import Picture
from ...model.problems import Problem, UserError
from ..sources import Source, refuse_other_machines
from ..text.cross_checks import beside
from .picture_formats import format_of

MOST_MAP_BYTES = 10_000_000
MOST_MAP_PIXELS = 40_000_000


def _too_large(name: str) -> UserError:
    megabytes, megapixels = MOST_MAP_BYTES // 10**6, MOST_MAP_PIXELS // 10**6
    finding = f"The map {name} is over {megabytes} MB or {megapixels} million pixels."
    remedy = "Save a smaller copy: 2,000 pixels across is plenty."
    return UserError(Problem("map-too-large", finding, remedy, subject=name))


def _not_a_picture(name: str) -> UserError:
    finding = f"The map {name} is not a whole PNG or JPEG picture."
    return UserError(Problem("map-not-a-picture", finding, "Save it as one.", subject=name))


def _picture(content: bytes, name: str) -> Picture:
    found = format_of(content)
    if not found or not found.pixels:
        raise _not_a_picture(name)
    if found.pixels > MOST_MAP_PIXELS:
        raise _too_large(name)
    return Picture(content, found.media_type)


def read_map(battle_file: str, name: str, source: Source) -> Picture:
    if "://" in name:
        finding = "The map is a web address, and nothing is fetched."
        remedy = "Save the picture beside the battle's file, and give its name."
        raise UserError(Problem("map-on-the-web", finding, remedy, subject=name))
    refuse_other_machines(name)
    content = source.content(beside(battle_file, name), name, MOST_MAP_BYTES)
    if len(content) > MOST_MAP_BYTES:
        raise _too_large(name)
    return _picture(content, name)
