"""A few typed lines that show an entrant how to set out his list."""

from ..model.army import Army
from ..model.limits import Side
from ..model.units import Unit
from .statements import battalia_label

_MOST_BATTALIAS = 2
_MOST_UNITS = 2
_MORE_UNITS = "… more units"
_THE_REST = "… and so on, to the end of your list"


def _is_free(unit: Unit, army: Army) -> bool:
    """Whether any force may have it."""
    bans = [limit for limit in army.listed_limits if limit.side == Side.MAX and not limit.amount]
    return not unit.needs and not any(ban.count.selects(unit) for ban in bans)


def _battalias(army: Army) -> list[dict[Unit, int]]:
    """One of each arm, as the list's armies usually have them, or else of whatever is allowed."""
    by_arm: dict[str, dict[Unit, int]] = {}
    for pattern in army.doctrine.patterns:
        if all(_is_free(unit, army) for unit in pattern.core):
            by_arm.setdefault(pattern.arm, dict(pattern.core))
    if by_arm:
        return list(by_arm.values())[:_MOST_BATTALIAS]
    free = [unit for unit in army.units if _is_free(unit, army)]
    return [dict.fromkeys(free[:_MOST_UNITS], 1)]


def _unit_line(unit: Unit, number: int) -> str:
    return f"{number} x {unit.name}"


def example_entry(army: Army) -> list[str]:
    """Plainly a fragment, since it need not be legal. The list is under the event's terms."""
    lines = ["Player: Your Name", f"Army: {army.name}"]
    for position, units in enumerate(_battalias(army), 1):
        lines.append(f"{battalia_label(army)} {position}")
        lines += [_unit_line(unit, number) for unit, number in units.items()]
        lines.append(_MORE_UNITS)
    return [*lines, _THE_REST]
