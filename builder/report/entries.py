"""An organiser's table of the forces handed in."""

from collections.abc import Sequence
from typing import NamedTuple

from ..loading.from_files import Submission
from ..muster.fingerprint import fingerprint
from .wording import verdict

HEADINGS = ("Player", "Army", "Points", "Verdict", "Fingerprint", "First problem", "File")


class Line(NamedTuple):
    player: str
    army: str
    points: int | str
    verdict: str
    fingerprint: str
    problem: str
    file: str


def line_for(entry: Submission) -> Line:
    muster = entry.muster
    first = next((each for each in entry.problems if each.severity == "error"), None)
    problem = f"{f'Line {first.line}: ' if first.line else ''}{first.message}" if first else ""
    if not muster:
        return Line(
            entry.player,
            "",
            "",
            "Invalid" if entry.status == 1 else "Unreadable",
            "",
            problem,
            entry.name,
        )
    army = f"{muster.army.id} (own list)" if muster.army.own_file else muster.army.id
    return Line(
        entry.player, army, muster.points, verdict(muster), fingerprint(muster), problem, entry.name
    )


def tally_words(lines: Sequence[Line]) -> str:
    return f"{sum(each.verdict == 'Legal' for each in lines)} of {len(lines)} legal."


def entries_text(lines: Sequence[Line]) -> str:
    # Rich would take longer to draw a big table than it takes to check the forces.
    rows = [HEADINGS[:-1], *(tuple(map(str, each[:-1])) for each in lines)]
    widths = [min(max(len(row[at]) for row in rows), 32) for at in range(len(HEADINGS) - 2)]
    aligned = (
        "  ".join(
            (
                *(
                    f"{cell:{'>' if at == 2 else '<'}{width}}"
                    for at, (cell, width) in enumerate(zip(row, widths, strict=False))
                ),
                row[-1],
            )
        ).rstrip()
        for row in rows
    )
    return "\n".join((*aligned, "", tally_words(lines)))
