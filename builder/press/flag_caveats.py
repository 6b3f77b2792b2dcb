"""What a print says of a flag that no source vouches for."""

from ..files.lists.regiments import bundled_regiment
from ..model.colours import Regiment


def caveat(regiment: Regiment) -> str:
    if regiment.generic and regiment == bundled_regiment(regiment.id):
        return "Battalia's design"
    return "conjectural" if regiment.conjectural else ""
