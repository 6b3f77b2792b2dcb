"""Printing."""

from collections.abc import Iterable
from os import PathLike

from ..files.forces.collection_file import read_collection
from ..loading import force_or_army
from ..model.army import Army
from ..model.names import name_key, unknown_name
from ..model.problems import Problem, UserError
from ..muster import Muster, army_in
from ..press.settings import PARTS, CardSize, Figures, Paper, Scale, Settings
from .arguments import (
    ArmyList,
    FilePath,
    army_reference,
    checks_keywords,
    chosen,
    expect,
    names_in,
    path_of,
)


def parts_named(names: str | Iterable[str] | None) -> tuple[str, ...]:
    """In the order in which they print. None named means the usual pack."""
    known = {name_key(part): part for part in PARTS}
    asked = set()
    for name in " ".join(names_in(names)).split():
        if name_key(name) not in known:
            raise UserError(unknown_name(name, f'"{name}" is not a part of a print.', known))
        asked.add(known[name_key(name)])
    return tuple(part for part in PARTS if part in asked)


def _printable(subject: Muster | FilePath | ArmyList) -> Muster | Army:
    if isinstance(subject, Muster):
        return subject
    wanted = "forces or army ids one by one, as in pdf(first, second) or pdf(*forces)"
    expect("subjects", subject, str | PathLike | ArmyList, wanted)
    return force_or_army(army_reference(subject, "subjects"))


@checks_keywords
def pdf(
    *subjects: Muster | FilePath | ArmyList,
    parts: str | Iterable[str] = (),
    paper: str = Paper.A4,
    scale: str = Scale.INCHES,
    card_size: str = CardSize.POKER,
    duplex: bool = False,
    figures: int = 28,
    owned: FilePath | None = None,
) -> bytes:
    """One PDF of some forces, or of army lists given by id or path."""
    from ..press.pages import pack_html
    from ..press.pdf import pdf_of_many

    if not subjects:
        raise UserError(Problem("no-force-given", "There is nothing to print.", "Give a force."))
    found = [_printable(subject) for subject in subjects]
    settings = Settings(
        parts=parts_named(parts),
        paper=chosen(Paper, paper, "paper"),
        scale=chosen(Scale, scale, "scale"),
        card_size=chosen(CardSize, card_size, "card-size"),
        duplex=duplex,
        figures=chosen(Figures, figures, "figures"),
        owned=read_collection(path_of(owned, "owned"), army_in(found[0])).owned if owned else None,
    )
    return pdf_of_many(pack_html(found, settings))
