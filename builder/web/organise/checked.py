"""A tournament's entries, as the command line would read their folder."""

from hashlib import sha256

from ...loading.handed_in import submissions_in
from ...loading.submissions import Submission
from ...model.problems import Problem, UserError
from .tournament import ENTRIES, Tournament

_DIGEST_LENGTH = 12
_GONE = Problem("entry-gone", "That entry has been removed or renamed meanwhile.", "Look again.")


def submissions_of(tournament: Tournament) -> list[Submission]:
    """Only a file that has changed is read again."""
    return submissions_in(tournament.entries, tournament.event)


def path_of(entry: Submission) -> str:
    """Among the tournament's files."""
    return ENTRIES + entry.path.as_posix()


def token_of(path: str) -> str:
    """What stands for a file in an id or an address."""
    return f"f{sha256(path.encode(errors='replace')).hexdigest()[:_DIGEST_LENGTH]}"


def path_for(tournament: Tournament, token: str) -> str:
    for path in tournament.files:
        if path.startswith(ENTRIES) and token_of(path) == token:
            return path
    raise UserError(_GONE)


def entry_at(tournament: Tournament, path: str) -> Submission | None:
    """None for a file that is nobody's entry."""
    return next((entry for entry in submissions_of(tournament) if path_of(entry) == path), None)


def entry_for(tournament: Tournament, token: str) -> Submission:
    if entry := entry_at(tournament, path_for(tournament, token)):
        return entry
    raise UserError(_GONE)
