"""Printing."""

import warnings
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ..files.forces.collection_file import read_lots
from ..loading import force_or_army
from ..loading.collection_shares import owned_in_turn
from ..loading.data_files import is_event_file
from ..model.army import Army
from ..model.names import name_key, unknown_name
from ..model.problems import Problem, UserError
from ..muster import Muster, army_in
from ..press.figures import USUAL_HEIGHT, figure_height
from ..press.liveries import LIVERIES, side_numbered
from ..press.paper import Paper
from ..press.settings import PARTS, CardSize, Scale, Settings
from .arguments import (
    ArmyList,
    FilePath,
    army_reference,
    check_count,
    checks_keywords,
    chosen,
    event_at,
    expect,
    names_in,
    path_of,
)

if TYPE_CHECKING:
    from ..files.events.event_file import Event

# Past the warning function, the public one and its check of keywords.
_CALLER = 4


def parts_named(names: str | Iterable[str] | None, parts: Sequence[str] = PARTS) -> tuple[str, ...]:
    """In the order in which they print. None named means the usual pack."""
    known = {name_key(part): part for part in parts}
    asked = set()
    for name in " ".join(names_in(names)).split():
        if name_key(name) not in known:
            raise UserError(unknown_name(name, f'"{name}" is not a part of a print.', known))
        asked.add(known[name_key(name)])
    return tuple(part for part in parts if part in asked)


def settings_from(
    parts: tuple[str, ...], paper: str, scale: str, card_size: str, duplex: bool, figures: object
) -> Settings:
    return Settings(
        parts=parts,
        paper=chosen(Paper, paper, "paper"),
        scale=chosen(Scale, scale, "scale"),
        card_size=chosen(CardSize, card_size, "card-size"),
        duplex=duplex,
        figures=figure_height(figures),
    )


def warn_of_omissions(subjects: Sequence[Muster | Army], settings: Settings) -> None:
    from ..press.pack import omissions

    for problem in omissions(subjects, settings):
        warnings.warn(problem.message, stacklevel=_CALLER)


def _printable(subject: Muster | FilePath | ArmyList) -> Muster | Army:
    if isinstance(subject, Muster):
        return subject
    wanted = "forces or army ids one by one, as in pdf(first, second) or pdf(*forces)"
    expect("subjects", subject, str | PathLike | ArmyList, wanted)
    return force_or_army(army_reference(subject, "subjects"))


def _event_among(subjects: Sequence[object]) -> "Event | None":
    """An event is printed alone."""
    first, *others = subjects
    if not others and isinstance(first, str | PathLike) and is_event_file(Path(first)):
        return event_at(first)
    return None


@checks_keywords
def pdf(
    *subjects: Muster | FilePath | ArmyList,
    parts: str | Iterable[str] = (),
    paper: str = Paper.A4,
    scale: str = Scale.INCHES,
    card_size: str = CardSize.POKER,
    duplex: bool = False,
    figures: float = USUAL_HEIGHT,
    battalias: str | int | Iterable[str | int] = (),
    sheet_a_battalia: bool = False,
    shared_cards: bool = False,
    side: int = 1,
    whole_stands: bool | None = None,
    owned: FilePath | None = None,
) -> bytes:
    """One PDF of some forces, or of army lists given by id or path, or an event's announcement."""
    from ..press.announcement import announcement_print
    from ..press.pack import selection_in
    from ..press.pages import pack_print
    from ..press.pdf import pdf_of

    if not subjects:
        raise UserError(Problem("no-force-given", "There is nothing to print.", "Give a force."))
    settings = settings_from(parts_named(parts), paper, scale, card_size, duplex, figures)
    if event := _event_among(subjects):
        return pdf_of(announcement_print(event, settings))
    found = [_printable(subject) for subject in subjects]
    expect("battalias", battalias, str | int | Iterable, "a battalia's name or number, or a list")
    check_count(side, "side", LIVERIES)
    names = [battalias] if isinstance(battalias, str | int) else list(battalias)
    settings = settings._replace(
        sheet_a_battalia=sheet_a_battalia,
        shared_cards=shared_cards,
        side=side_numbered(side),
        whole_stands=whole_stands,
        selection=selection_in(found, names),
    )
    if owned:
        lots = read_lots(path_of(owned, "owned"), [army_in(subject) for subject in found])
        settings = settings._replace(owned_in_turn=owned_in_turn(lots, found))
    document = pack_print(found, settings)
    warn_of_omissions(found, settings)
    return pdf_of(document)
