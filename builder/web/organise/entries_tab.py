"""The Entries tab: each entry's verdict and, for the one that is open, its reading and reply."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...files.lists.library import bundled_armies
from ...files.text.yaml_text import decoded
from ...loading.formats import Format, format_of
from ...loading.submissions import Submission
from ...model.names import listed
from ...model.problems import PLAIN, Problem, UserError, Voice, Words
from ...report.entries import Line, line_for, tally_words
from ...report.exports import as_text
from ...report.review import Duplicates, review
from ..choices import Named
from ..solving import HEAVY_WORK
from ..views.parts import Opener, Remark
from ..views.paste import Row
from ..voice import PAGE
from .checked import path_of, submissions_of, token_of
from .entry_edits import ADD, LIST_FIELD, PLAYER_FIELD, REPLACE
from .tournament import ENTRIES, Tournament

_PASTE_IT = "Copy its text, paste that under “Paste a list”, and remove this file."
_REMEDIES = {
    "no-army": "Add a line such as “Army: ECW Royalist” to the list, or ask the player.",
    "not-a-force-file": _PASTE_IT,
    "several-lists": "Paste the one that counts under “Paste a list”, and remove this file.",
    "unread-line": "Correct the line, or ask the player.",
    "missing-named-file": "Add that file to the entries.",
}


def _own_remedy(problem: Problem) -> Words:
    return _REMEDIES[problem.code]


def _no_army(problem: Problem) -> Words:
    """With printed names in place of the lists' ids."""
    bundled = bundled_armies().by_id
    names = [bundled[army].name for army in problem.suggestions if army in bundled]
    likely = f" Its units best fit {listed(names, 'or')}." if names else ""
    return f"It does not say which army it is.{likely}"


# The page's other remedies say what to click in a force, which an organiser does not have open.
ORGANISER = Voice(
    PLAIN.setting,
    {**dict.fromkeys(_REMEDIES, _own_remedy), "unknown-name": PAGE.remedies["unknown-name"]},
    {**PAGE.findings, "no-army": _no_army},
)


class Panel(NamedTuple):
    remarks: list[Remark]
    reply: str
    reading: list[Row]
    roster: str  # for a force file, which has no reading
    text: str | None  # None if it is no text that could be corrected
    replaced_as: str


class EntryRow(NamedTuple):
    token: str
    line: Line
    army: str
    is_legal: bool
    opener: Opener
    panel: Panel | None


class EntriesTab(NamedTuple):
    tally: str
    rows: list[EntryRow]
    duplicates: list[Duplicates]
    other_files: list[Named]
    player: str  # these two are being typed
    pasted: str


def _remark(problem: Problem) -> Remark:
    place = f"Line {problem.line}: " if problem.line else ""
    return Remark(problem.severity, place + ORGANISER.message(problem))


def _reading(entry: Submission) -> list[Row]:
    reading = entry.muster.force.reading if entry.muster else None
    return [
        Row(line.number, line.text.strip(), line.state.name.lower(), line.meaning, None, [])
        for line in (reading.lines if reading else ())
    ]


def _correctable_text(entry: Submission, content: bytes) -> str | None:
    with suppress(UserError):
        if format_of(content, entry.name) in (Format.TEXT, Format.FORCE_FILE):
            return decoded(content)
    return None


def _panel(tournament: Tournament, entry: Submission, duplicates: Sequence[Duplicates]) -> Panel:
    """Only its own fix is sought, since each takes the solver."""
    his = next((group.entries for group in duplicates if entry in group.entries), [entry])
    with HEAVY_WORK:
        reply = review(his, tournament.event).replies.get(entry.path, "")
    reading = _reading(entry)
    return Panel(
        remarks=[_remark(problem) for problem in (*entry.problems, entry.nameless) if problem],
        reply=reply,
        reading=reading,
        roster=as_text(entry.muster) if entry.muster and not reading else "",
        text=_correctable_text(entry, tournament.files[path_of(entry)]),
        replaced_as=REPLACE + token_of(path_of(entry)),
    )


def _row(
    tournament: Tournament, entry: Submission, duplicates: Sequence[Duplicates], opened: str
) -> EntryRow:
    token = token_of(path_of(entry))
    return EntryRow(
        token=token,
        line=line_for(entry, ORGANISER),
        army=entry.muster.army.name if entry.muster else "",
        is_legal=entry.legal,
        opener=Opener(token, token == opened),
        panel=_panel(tournament, entry, duplicates) if token == opened else None,
    )


def _other_files(tournament: Tournament, entries: Sequence[Submission]) -> list[Named]:
    with_rows = set(map(path_of, entries))
    names = (name for name in tournament.entries if ENTRIES + name not in with_rows)
    return [Named(token_of(ENTRIES + name), name) for name in names]


def entries_tab(tournament: Tournament, form: Mapping[str, str]) -> EntriesTab:
    entries = sorted(submissions_of(tournament), key=lambda entry: entry.player.casefold())
    duplicates = review(entries, None).duplicates
    rows = [_row(tournament, entry, duplicates, form.get("open", "")) for entry in entries]
    typed = {} if form.get("do") == ADD else form
    return EntriesTab(
        tally=tally_words([row.line for row in rows]),
        rows=rows,
        duplicates=duplicates,
        other_files=_other_files(tournament, entries),
        player=typed.get(PLAYER_FIELD, ""),
        pasted=typed.get(LIST_FIELD, ""),
    )
