"""Which side's inks a force has, on the screen as on paper."""

from collections.abc import Mapping

from ...press.liveries import FIRST_SIDE, SECOND_SIDE, Side

_BATTLES_SIDES = {"0": FIRST_SIDE, "1": SECOND_SIDE}


def side_shown(form: Mapping[str, str]) -> Side:
    """A force that is in no battle is the first side."""
    return _BATTLES_SIDES.get(form.get("side", ""), FIRST_SIDE)
