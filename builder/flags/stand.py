"""Each officer's flag, derived from the regiment's description."""

from ..model.colours import Colour, Cross, Design, Device, Division
from .tinctures import contrasting


def _mark(design: Design) -> str:
    """The tincture of whatever tells the companies apart."""
    if design.stream:
        return design.stream
    if design.device:
        return design.device.tincture
    return contrasting(design.field)


def _numbered(design: Design, number: int) -> Device | None:
    if not number:
        return None
    device = design.device or Device("mullet", _mark(design))
    return device._replace(number=number)


def _first_dark(*tinctures: str) -> str:
    for tincture in tinctures:
        if contrasting(tincture) == "white":
            return tincture
    return "blue"


def _scots_colonel(design: Design, saltire: Cross) -> Design:
    dark = _first_dark(design.field, saltire.tincture)
    device = design.device
    if not device and not design.motto:
        device = Device("thistle", dark)
    # A white device would vanish on the colonel's white flag.
    if device and device.tincture in ("white", "silver"):
        device = device._replace(tincture=dark)
    return Design(
        "white", device=device, motto=design.motto, motto_tincture=dark, fringe=design.fringe
    )


def _scots(design: Design, colour: Colour) -> Design:
    saltire = design.cross or Cross("saltire", contrasting(design.field))
    if colour.rank == "colonel":
        return _scots_colonel(design, saltire)
    company = design._replace(cross=saltire, stream=None, device=_numbered(design, colour.captain))
    if colour.rank == "major":
        return company._replace(stream=saltire.tincture, motto=None)
    return company


def _differenced(cantoned: Design, colour: Colour) -> Design:
    """The lieutenant-colonel's flag, with the marks of a major or a captain."""
    design = colour.regiment.design
    system = colour.regiment.system
    # Where the major has no mark of his own he counts as one, and the first captain as two.
    place = colour.captain + 1
    if system == "gyronny":
        others = design.division.tinctures if design.division else (_mark(design),)
        return cantoned._replace(division=Division("gyronny", others, place * (len(others) + 1)))
    if system == "company-no-stream":
        return cantoned._replace(device=_numbered(design, place))
    if system == "piles" or colour.rank == "major":
        return cantoned._replace(stream=_mark(design), streams=place)
    return cantoned._replace(device=_numbered(design, colour.captain))


def design_of(colour: Colour) -> Design:
    design = colour.regiment.design
    system = colour.regiment.system
    if system == "single":
        return design
    if system == "scots":
        return _scots(design, colour)
    plain = design._replace(canton=None, stream=None, device=None)
    if system == "gyronny":
        plain = plain._replace(division=None)
    if colour.rank == "colonel":
        return plain
    cantoned = plain._replace(canton=design.canton or "st-george", motto=None)
    if colour.rank == "lieutenant-colonel":
        return cantoned
    return _differenced(cantoned, colour)
