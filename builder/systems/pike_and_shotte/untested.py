"""The stamina that an Untested unit rolls."""

from ...model.units import Unit
from .profile import profile_of

_BY_ADJUSTED_ROLL = (1, 1, 2, 2, 3, 3, 4, 4)  # from 0
MOST_UNTESTED_STAMINA = max(_BY_ADJUSTED_ROLL)


def untested_stamina(adjusted_roll: int) -> int:
    return _BY_ADJUSTED_ROLL[min(max(adjusted_roll, 0), len(_BY_ADJUSTED_ROLL) - 1)]


def most_stamina(unit: Unit) -> int:
    """An Untested unit may roll more than its profile has."""
    listed = profile_of(unit).stamina
    return max(listed, MOST_UNTESTED_STAMINA) if unit.has("untested") else listed
