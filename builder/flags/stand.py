"""Each officer's flag, derived from the regiment's description."""

from dataclasses import replace

from ..model.colours import Colour, Cross, Design, Device, Division
from .tinctures import contrasting


def _mark(design: Design) -> str:
    """The tincture of whatever tells the companies apart."""
    return design.stream or (design.device.tincture if design.device else contrasting(design.field))


def _numbered(design: Design, number: int) -> Device | None:
    return (
        (design.device or Device("mullet", _mark(design)))._replace(number=number)
        if number
        else None
    )


def _scots(design: Design, colour: Colour) -> Design:
    saltire = design.cross or Cross("saltire", contrasting(design.field))
    if colour.rank == "colonel":
        # A white device would vanish on the colonel's white flag.
        dark = next(
            (each for each in (design.field, saltire.tincture) if contrasting(each) == "white"),
            "blue",
        )
        device = design.device or (None if design.motto else Device("thistle", dark))
        if device and device.tincture in ("white", "silver"):
            device = device._replace(tincture=dark)
        return Design(
            "white", device=device, motto=design.motto, motto_tincture=dark, fringe=design.fringe
        )
    company = replace(design, cross=saltire, stream=None, device=_numbered(design, colour.captain))
    return (
        replace(company, stream=saltire.tincture, motto=None) if colour.rank == "major" else company
    )


def design_of(colour: Colour) -> Design:
    design, system = colour.regiment.design, colour.regiment.system
    if system == "single":
        return design
    if system == "scots":
        return _scots(design, colour)
    plain = replace(design, canton=None, stream=None, device=None)
    if system == "gyronny":
        plain = replace(plain, division=None)
    if colour.rank == "colonel":
        return plain
    cantoned = replace(plain, canton=design.canton or "st-george", motto=None)
    if colour.rank == "lieutenant-colonel":
        return cantoned
    # Where the major has no mark of his own he counts as one, and the first captain as two.
    place = colour.captain + 1
    if system == "gyronny":
        others = design.division.tinctures if design.division else (_mark(design),)
        return replace(cantoned, division=Division("gyronny", others, place * (len(others) + 1)))
    if system == "company-no-stream":
        return replace(cantoned, device=_numbered(design, place))
    if system == "piles" or colour.rank == "major":
        return replace(cantoned, stream=_mark(design), streams=place)
    return replace(cantoned, device=_numbered(design, colour.captain))
