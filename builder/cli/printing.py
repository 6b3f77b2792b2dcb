"""`print`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..files.saving import OUTPUT_FOLDER, save
from ..model.army import Army
from ..model.names import name_key, suggestion
from ..model.problems import Problem, UserError
from ..model.units import Unit
from ..muster import Muster
from ..muster.from_files import force_or_army
from ..press.settings import PARTS, CardSize, Figures, Paper, Scale, Settings
from .lists import VariantOption
from .terminal import problem_line, progress, tell

PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The paper size.")]
OwnedOption = Annotated[Path | None, typer.Option("--owned", metavar="FILE", help="Your collection of units.")]


def collection(path: Path | None, army: Army) -> dict[Unit, int] | None:
    if path is None:
        return None
    from ..files.collection_file import read_collection

    owned, others = read_collection(path, army)
    if others:
        tell(f"Not counted, since {army.name} has no unit so named: {', '.join(others)}.")
    return owned


def _parts(only: str | None) -> tuple[str, ...]:
    known = {name_key(part): part for part in PARTS}
    asked = (only or "").replace(",", " ").split()
    for name in asked:
        if name_key(name) not in known:
            raise UserError(f'"{name}" is not a part of a print. {suggestion(name, known)}')
    return tuple(part for key, part in known.items() if key in map(name_key, asked))


def is_page(path: Path) -> bool:
    """Whether the print is to be an HTML page and not a PDF."""
    if path.suffix.lower() not in (".pdf", ".html"):
        raise UserError(Problem("A print's name ends in .pdf or .html. Choose another with -o.", file=str(path)))
    return path.suffix.lower() == ".html"


def save_print(html: str, path: Path) -> None:
    from ..press.pdf import pdf

    if is_page(path):
        save(path, html.encode())
    else:
        with progress(long=html.count("<section") > 12) as report:
            save(path, pdf(html, report))
    tell(f"Wrote {path}")


def write_print(subjects: Sequence[Muster | Army], settings: Settings, path: Path) -> None:
    from ..press.pages import pack_html

    save_print(pack_html(subjects, settings, self_contained=is_page(path)), path)


def print_pack(
    names: Annotated[
        list[str], typer.Argument(metavar="FORCE_OR_ARMY...", help="A force, both forces of a game, or an army list.")
    ],
    only: Annotated[str | None, typer.Option(metavar="PARTS", help=f"Some of {','.join(PARTS)}.")] = None,
    paper: PaperOption = Paper.A4,
    scale: Annotated[Scale, typer.Option(case_sensitive=False, help="How distances are given.")] = Scale.INCHES,
    card_size: Annotated[CardSize, typer.Option(case_sensitive=False, help="63 x 88 or 88 x 123 mm.")] = CardSize.POKER,
    duplex: Annotated[bool, typer.Option("--duplex", help="Add card backs, for two-sided printing.")] = False,
    figures: Annotated[Figures, typer.Option(help="Your figures' height in mm, for the flags.")] = Figures.MM_28,
    variant: VariantOption = None,
    owned: OwnedOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .pdf or .html file. [default: in output/]")
    ] = None,
) -> None:
    """Print a force's game-day pack, or a whole army list, as one PDF."""
    subjects = [force_or_army(name, variant) for name in names]
    army = subjects[0].army if isinstance(subjects[0], Muster) else subjects[0]
    settings = Settings(_parts(only), paper, scale, card_size, duplex, figures, collection(owned, army))
    for muster in (each for each in subjects if isinstance(each, Muster) and not each.legal):
        for problem in muster.errors:
            typer.echo(problem_line(problem), err=True)
        tell(f"{muster.name} is not legal, and the print says so.")
    stems = [each.id if isinstance(each, Army) else Path(each.force.file or "force").stem for each in subjects]
    write_print(subjects, settings, output or OUTPUT_FOLDER / f"{'-and-'.join(stems[:2])}.pdf")
