"""`print`."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.saving import OUTPUT_FOLDER, save
from ..model.army import Army
from ..model.names import name_key, suggestion
from ..model.problems import Problem, UserError
from ..model.units import Unit
from ..muster import Muster
from ..muster.from_files import muster_file
from ..press.settings import PARTS, Paper, Settings
from .terminal import problem_line, tell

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


def write_print(muster: Muster, settings: Settings, path: Path) -> None:
    from ..press.pages import pack_html
    from ..press.pdf import pdf

    if path.suffix.lower() not in (".pdf", ".html"):
        raise UserError(Problem("A print's name ends in .pdf or .html. Choose another with -o.", file=str(path)))
    as_html = path.suffix.lower() == ".html"
    html = pack_html(muster, settings, self_contained=as_html)
    save(path, html.encode() if as_html else pdf(html))
    tell(f"Wrote {path}")


def print_pack(
    force: Annotated[Path, typer.Argument(metavar="FORCE", help="A force file.")],
    only: Annotated[str | None, typer.Option(metavar="PARTS", help=f"Some of {','.join(PARTS)}.")] = None,
    paper: PaperOption = Paper.A4,
    owned: OwnedOption = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .pdf or .html file. [default: in output/]")
    ] = None,
) -> None:
    """Print a force's roster and cards as one PDF."""
    muster = muster_file(force)
    settings = Settings(_parts(only), paper, collection(owned, muster.army))
    for problem in muster.errors:
        typer.echo(problem_line(problem), err=True)
    if not muster.legal:
        tell("The force is not legal, and the print says so.")
    write_print(muster, settings, output or OUTPUT_FOLDER / f"{force.stem}.pdf")
