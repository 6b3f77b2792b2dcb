"""An organiser's table of the forces handed in."""

from collections.abc import Sequence
from typing import NamedTuple

from ..loading.submissions import Submission
from ..model.problems import PLAIN, InvalidError, Voice
from ..muster.fingerprint import fingerprint
from .wording import Verdict, verdict

HEADINGS = ("Player", "Army", "Points", "Verdict", "Fingerprint", "First problem", "File")
# In place of the verdict on a legal list whose player has another in the event.

# How each column before the problem is set in plain text: to the left, or to the right.
_ALIGNMENTS = ("<", "<", ">", "<", "<")
_MOST_PADDED_WIDTH = 32


class Line(NamedTuple):
    player: str
    army: str
    points: int | str
    verdict: Verdict
    fingerprint: str
    problem: str
    file: str

    @property
    def cells(self) -> tuple[int | str, ...]:
        """One for each of the HEADINGS."""
        return tuple(self)


def _first_problem(entry: Submission, voice: Voice) -> str:
    errors = (problem for problem in entry.problems if problem.severity == "error")
    first = next(errors, None) or entry.nameless
    if first is None:
        return ""
    if first.line:
        return f"Line {first.line}: {voice.message(first)}"
    return voice.message(first)


def line_for(entry: Submission, voice: Voice = PLAIN) -> Line:
    problem = _first_problem(entry, voice)
    muster = entry.muster
    if muster is None:
        was_read = isinstance(entry.error, InvalidError)
        return Line(
            player=entry.player,
            army="",
            points="",
            verdict=Verdict.INVALID if was_read else Verdict.UNREADABLE,
            fingerprint="",
            problem=problem,
            file=entry.name,
        )
    return Line(
        player=entry.player,
        army=f"{muster.army.id} (own list)" if muster.army.own_file else muster.army.id,
        points=muster.points,
        verdict=Verdict.DUPLICATE if entry.duplicate and muster.legal else verdict(muster),
        fingerprint=fingerprint(muster),
        problem=problem,
        file=entry.name,
    )


def army_name(entry: Submission) -> str:
    """For a page or a print, where a line's id would not do."""
    if entry.muster is None:
        return ""
    army = entry.muster.army
    return f"{army.name} (own list)" if army.own_file else army.name


def tally_words(lines: Sequence[Line]) -> str:
    legal = [line for line in lines if line.verdict is Verdict.LEGAL]
    return f"{len(legal)} of {len(lines)} legal."


def _text_cells(cells: Sequence[object]) -> list[str]:
    """Plain text has no room for the file's name."""
    *shown, _file = cells
    return [str(cell) for cell in shown]


def _aligned(row: Sequence[str], widths: Sequence[int]) -> str:
    *cells, problem = row
    padded = [
        f"{cell:{alignment}{width}}"
        for cell, alignment, width in zip(cells, _ALIGNMENTS, widths, strict=True)
    ]
    return "  ".join([*padded, problem]).rstrip()


def entries_text(lines: Sequence[Line]) -> str:
    # Rich would take longer to draw a big table than it takes to check the forces.
    rows = [_text_cells(HEADINGS), *(_text_cells(line.cells) for line in lines)]
    widths = []
    for column in range(len(_ALIGNMENTS)):
        widest = max(len(row[column]) for row in rows)
        widths.append(min(widest, _MOST_PADDED_WIDTH))
    table = [_aligned(row, widths) for row in rows]
    return "\n".join([*table, "", tally_words(lines)])
