"""`print`, for forces and army lists that are named one by one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..files.disk.saving import OUTPUT_FOLDER
from ..loading import force_or_army
from ..model.army import Army
from ..model.names import slug
from ..model.problems import Problem
from ..model.units import Unit
from ..muster import Muster, army_in
from ..press.settings import Settings
from .head_start import is_pdf, while_loading
from .options import collection
from .saving import check_output, files_of, pack_job, printable, write_print
from .terminal import tell, tell_problem

if TYPE_CHECKING:
    from ..files.events.event_file import Event
    from ..press.layers import Job

_LONGEST_PART_NAME = 40


class Request(NamedTuple):
    names: Sequence[str]
    variant: str | None
    typed_army: str | None
    event: "Event | None"
    battalias: Sequence[str]
    owned: Path | None
    settings: Settings


class _Prepared(NamedTuple):
    subjects: list[Muster | Army]
    settings: Settings
    advice: list[Problem]
    job: "Job | None"


def _stem(subject: Muster | Army) -> str:
    return subject.id if isinstance(subject, Army) else Path(subject.force.file or "force").stem


def _default_path(subjects: list[Muster | Army], battalias: Sequence[str]) -> Path:
    stem = "-and-".join(_stem(subject) for subject in subjects[:2])
    # A part of a force must not replace the print of the whole, or of another part.
    if part := slug(" ".join(battalias)):
        stem += f"-{part[:_LONGEST_PART_NAME]}"
    return OUTPUT_FOLDER / f"{stem}.pdf"


def _tell_errors(subjects: Sequence[Muster | Army]) -> None:
    for subject in subjects:
        if isinstance(subject, Muster) and subject.errors:
            for problem in subject.errors:
                tell_problem(problem)
            tell(f"{subject.name} is not legal, and the print says so.")


def _shares(path: Path, subjects: Sequence[Muster | Army]) -> tuple[dict[Unit, int], ...]:
    from ..files.forces.collection_file import read_lots
    from ..loading.collection_shares import owned_in_turn

    armies = [army_in(subject) for subject in subjects]
    if len(armies) == 1:
        return (collection(path, armies[0]) or {},)
    lots = read_lots(path, armies)
    if others := ", ".join(lots.of_other_armies):
        tell(f"Not counted, since none of these armies has a unit so named: {others}.")
    tell("The forces share the collection: each roster counts on what those before it leave.")
    return owned_in_turn(lots, subjects)


def _prepared(request: Request, output: Path | None) -> _Prepared:
    from ..press.pack import omissions, selection_in

    subjects = [
        force_or_army(name, request.variant, request.event, army=request.typed_army)
        for name in request.names
    ]
    settings = request.settings._replace(
        selection=selection_in(subjects, request.battalias),
        owned_in_turn=_shares(request.owned, subjects) if request.owned else (),
    )
    job = pack_job(subjects, settings) if is_pdf(output) else None
    return _Prepared(subjects, settings, omissions(subjects, settings), job)


def print_request(
    request: Request, event_file: Path | None, output: Path | None, overwrite: bool
) -> None:
    subjects, settings, advice, job = while_loading(partial(_prepared, request, output), output)
    path = printable(output or _default_path(subjects, request.battalias))
    inputs = [event_file, request.owned, *map(Path, request.names), *files_of(subjects)]
    check_output(path, overwrite, inputs)
    _tell_errors(subjects)
    for problem in advice:
        tell_problem(problem)
    write_print(subjects, settings, path, overwrite, job)
