"""Uploaded files: what kind each is, and gathering those that a force or a battle names."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath

from ..files.text.kinds import kind_in
from ..files.text.reader import parse
from ..loading import muster_text
from ..loading.battles import muster_battle_text
from ..loading.formats import Format, format_of
from ..model.problems import InvalidError, UserError
from .archive import unzipped
from .carried import Gathering, Upload, missing_names
from .kept import Kept
from .organise.tournament import MOST_TOURNAMENT_FILES

_PICTURES = (".png", ".jpg", ".jpeg")
TYPED = "typed"
PICTURE = "picture"


def _suffix(upload: Upload) -> str:
    return PurePosixPath(upload.name).suffix.lower()


def kind_of(upload: Upload) -> str:
    if _suffix(upload) in _PICTURES:
        return PICTURE
    if format_of(upload.content, upload.name) != Format.FORCE_FILE:
        return TYPED
    return kind_in(parse(upload.content, upload.name, None))


def unpacked(uploads: Sequence[Upload]) -> Iterator[Upload]:
    for upload in uploads:
        if _suffix(upload) == ".zip":
            yield from unzipped(upload, MOST_TOURNAMENT_FILES)
        else:
            yield upload


@contextmanager
def noting_missing(names: list[str]) -> Iterator[None]:
    """Any other fault is raised."""
    try:
        yield
    except UserError as error:
        faults = [problem for problem in error.problems if not missing_names([problem])]
        if faults:
            raise InvalidError(*faults) from None
        names += missing_names(error.problems)


def gather_files(kept: Kept, name: str, source: Gathering) -> None:
    """Reads all that it names, for the source to gather. Its screen asks for what is missing."""
    with noting_missing([]):
        if kept.battle:
            muster_battle_text(kept.battle, name, source)
        elif not kept.event:
            problems = muster_text(kept.force, name, source).named.own_colours.problems
            if problems:
                raise InvalidError(*problems)
