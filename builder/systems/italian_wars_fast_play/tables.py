"""The numbers of the reference sheet."""

from collections.abc import Mapping
from functools import partial

from ...odds.common.table_needs import Needs
from ...odds.common.terms import figure_of, term_of

_SYSTEM = "italian-wars-fast-play"

NEEDS: Mapping[str, Needs] = {
    "command": Needs(rows=("number",)),
    "movement": Needs(rows=("manoeuvre",)),
    "firing": Needs(rows=("long", "disordered", "light", "heavy", "canister")),
    "artillery": Needs(rows=("defence", "reload", "battery")),
    "melee": Needs(rows=("disordered", "win", "double")),
    "advantage": Needs(
        rows=("loose", "horse-on-disorder", "horse-on-foot", "foot-on-disorder", "swords")
    ),
    "generals": Needs(rows=("hits", "dies")),
    "army": Needs(rows=("per-cent",)),
}

term = partial(term_of, _SYSTEM)
figure = partial(figure_of, _SYSTEM)
