"""What becomes of a beaten unit."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from .tables import section
from .troops import Kind

_TABLES = {
    Kind.PIKES: "beaten-pikes",
    Kind.SHOT: "beaten-shot",
    Kind.HEAVY_HORSE: "beaten-heavy",
    Kind.LIGHT_HORSE: "beaten-heavy",
}


@dataclass(frozen=True, eq=False)
class Aftermath:
    """The state in which a charge leaves a unit. The words are only for the story."""

    words: str
    is_broken: bool = False
    is_disordered: bool = False


ROUTED = Aftermath("routed", is_broken=True)


class Defeat(NamedTuple):
    """What one victorious unit does to the loser."""

    killed: int
    wounded: int
    aftermath: Aftermath


@cache
def defeat(loser: Kind, difference: int, by_foot: bool) -> Defeat:
    table = section(_TABLES[loser])
    row = table.row(f"by-{difference}")

    killed_cell = table.cell(row, "killed")
    killed = int(killed_cell.value or 0)
    if by_foot and killed_cell.id == "doubled-by-foot":
        killed *= 2
    wounded = int(table.cell(row, "wounded").value or 0)

    if loser == Kind.LIGHT_HORSE and difference:
        return Defeat(killed, wounded, ROUTED)
    then = table.cell(row, "then")
    words = row.cells[row.meanings.index(then)]
    aftermath = Aftermath(
        words.lower(), is_broken=then.id == "routed", is_disordered=then.id == "disordered"
    )
    return Defeat(killed, wounded, aftermath)
