"""What follows a number in the count of models, to make it a packing list."""

from ..model.names import counted
from ..muster.miniatures import Need
from .views import joined


def _sizes(need: Need) -> str:
    """Such as 2 × 16 + 32. Nothing, where the number says it all."""
    if need.units == 1 or need.models in (0, need.units):
        return ""
    sizes = [
        f"{units}\u00a0×\u00a0{size}" if units > 1 else str(size)
        for size, units in sorted(need.sizes.items())
    ]
    return " + ".join(sizes)


def _kinds(need: Need) -> str:
    """Such as 12 pike + 20 shot."""
    apart = need.packing.apart
    if len(apart) <= 1:
        return ""
    return " + ".join(f"{number}\u00a0{kind}" for kind, number in apart.items())


def _armed(need: Need) -> str:
    """Such as 8 with lance."""
    every = need.models or need.units
    phrases = []
    for weapon, number in need.packing.armed.items():
        some = "" if number == every else str(number)
        phrases.append(joined("\u00a0", (some, f"with {weapon.lower()}")))
    return ", ".join(phrases)


def _extras(need: Need) -> str:
    if need.packing.officers:
        return f"plus {counted(need.packing.officers, 'officer')}"
    if need.packing.has_crews:
        return "plus crew" if need.units == 1 else "plus crews"
    return ""


def make_up(need: Need) -> str:
    within = joined(", ", (_kinds(need) or _sizes(need), _armed(need)))
    in_brackets = f"({within})" if within else ""
    return joined(" ", (in_brackets, _extras(need)))
