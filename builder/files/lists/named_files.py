"""Files that other files name. A stranger's force must not make a run read, or repeat, what is none of its business."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ...model.problems import InvalidError, Problem, UserError
from ..disk.bundled import lists_folder
from ..disk.folders import is_file
from ..disk.saving import followed
from ..text.cross_checks import beside
from ..text.located import Table
from ..text.reader import parse, read
from ..text.yaml_text import read_bytes

# The folders that named files must lie in. None means anywhere.
_FOLDERS: ContextVar[tuple[Path, ...] | None] = ContextVar("folders", default=None)
_OWN_KEYS = {"army": {"system", "extends"}, "personae": {"personae"}, "colours": {"colours"}}


class OutOfBoundsError(UserError):
    """A file names another that this run will not read."""


@contextmanager
def confined_to(*folders: Path) -> Iterator[None]:
    token = _FOLDERS.set(folders)
    try:
        yield
    finally:
        _FOLDERS.reset(token)


def _check_within_bounds(path: Path, name: str) -> None:
    folders = _FOLDERS.get()
    if folders is not None and not any(
        followed(path).is_relative_to(followed(folder)) for folder in folders
    ):
        remedy = (
            "Put it in the folder, or run the command on that one force."
            if folders
            else "Use the command line."
        )
        raise OutOfBoundsError(
            Problem(
                "UNCODED",
                f"{name} is not read here{', being outside the folder' if folders else ''}. {remedy}",
            )
        )


def read_named(named_in: str | Path, name: str, kind: str, always_validate: bool = False) -> Table:
    if name.replace("\\", "/").startswith("//"):
        # Windows would go to that host, and log in to it.
        raise OutOfBoundsError(
            Problem(
                "UNCODED", f"{name} is on another machine. Copy it beside the file that names it."
            )
        )
    path = beside(named_in, name)
    if Path(named_in).is_relative_to(lists_folder()) and path.is_relative_to(lists_folder()):
        return read(path, kind, always_validate)
    _check_within_bounds(path, name)
    if not is_file(path):
        raise UserError(Problem("UNCODED", f"There is no file {name} beside it. Check the path."))
    content = read_bytes(path)
    try:
        keys = {key.lower() for key in parse(content, str(path), None)}
    except UserError as error:
        # Until it is known to be of the kind asked for, none of its text is repeated.
        message = f"It is not sound YAML. `battalia validate {path}` says why."
        raise UserError(
            Problem("UNCODED", message, line=error.problems[0].line, file=str(path))
        ) from None
    if keys.isdisjoint(_OWN_KEYS[kind]) or "army" in keys:
        wanted = " or ".join(f"`{each}`" for each in sorted(_OWN_KEYS[kind]))
        raise InvalidError(
            Problem(
                "UNCODED",
                f"{name} is not a file of the right kind: it has no {wanted}. Check the path.",
            )
        )
    return parse(content, str(path), kind)
