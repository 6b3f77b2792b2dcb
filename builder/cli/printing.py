"""`print`."""

from pathlib import Path
from typing import Annotated

import typer

from ..files.saving import OUTPUT_FOLDER, save, unused_path
from ..model.army import Army
from ..model.names import name_key, suggestion
from ..model.problems import UserError
from ..muster import Muster, army_in
from ..muster.from_files import force_or_army, submissions
from ..press.settings import PARTS, CardSize, Figures, Paper, Scale, Settings
from .options import EventOption, OwnedOption, PaperOption, VariantOption, collection, event_at
from .saving import write_print
from .terminal import problem_line, tell


def _parts(only: str | None) -> tuple[str, ...]:
    known = {name_key(part): part for part in PARTS}
    asked = (only or "").replace(",", " ").split()
    for name in asked:
        if name_key(name) not in known:
            raise UserError(f'"{name}" is not a part of a print. {suggestion(name, known)}')
    return tuple(part for key, part in known.items() if key in map(name_key, asked))


def _print_each(musters: list[Muster], settings: Settings, output: Path) -> int:
    """A PDF for each force in that folder or, if the output is named as a print, one for them all. Gives the status."""
    from ..press.batch import pdfs
    from ..press.pages import pack_html

    if output.suffix.lower() in (".pdf", ".html") and musters:
        write_print(musters, settings, output)
        return 0
    pages: dict[Path, str] = {}
    status = 0
    for muster in musters:
        file = Path(muster.force.file or "force")
        try:
            pages[unused_path(file.stem, ".pdf", output, pages.__contains__)] = pack_html([muster], settings)
        except UserError as error:
            tell(f"{file}: {error}")
            status = error.exit_status
    for number, (path, content) in enumerate(zip(pages, pdfs(list(pages.values())) if pages else (), strict=True), 1):
        save(path, content)
        tell(f"Wrote {path} ({number} of {len(pages)})")
    return status


def print_pack(
    names: Annotated[
        list[str],
        typer.Argument(metavar="FORCE_OR_ARMY...", help="A force, both forces of a game, a folder of them, or a list."),
    ],
    only: Annotated[str | None, typer.Option(metavar="PARTS", help=f"Some of {','.join(PARTS)}.")] = None,
    paper: PaperOption = Paper.A4,
    scale: Annotated[Scale, typer.Option(case_sensitive=False, help="How distances are given.")] = Scale.INCHES,
    card_size: Annotated[CardSize, typer.Option(case_sensitive=False, help="63 x 88 or 88 x 123 mm.")] = CardSize.POKER,
    duplex: Annotated[bool, typer.Option("--duplex", help="Add card backs, for two-sided printing.")] = False,
    figures: Annotated[Figures, typer.Option(help="Your figures' height in mm, for the flags.")] = Figures.MM_28,
    variant: VariantOption = None,
    owned: OwnedOption = None,
    event_file: EventOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="A .pdf or .html file; for a folder, a folder. [default: in output/]"
        ),
    ] = None,
) -> None:
    """Print a force's game-day pack, or a whole army list, as one PDF."""
    event = event_at(event_file)
    settings = Settings(_parts(only), paper, scale, card_size, duplex, figures)
    if any(Path(name).is_dir() for name in names):
        if owned or variant:
            raise UserError("--owned and --variant are for one force, not a folder. Name the force.")
        entries = list(submissions(map(Path, names), event))
        for entry in (each for each in entries if each.error):
            tell(str(entry.error))
        status = _print_each([each.muster for each in entries if each.muster], settings, output or OUTPUT_FOLDER)
        raise typer.Exit(max(status, *(each.status if each.error else 0 for each in entries)))
    subjects = [force_or_army(name, variant, event) for name in names]
    army = army_in(subjects[0])
    for muster in (each for each in subjects if isinstance(each, Muster) and each.errors):
        for problem in muster.errors:
            typer.echo(problem_line(problem), err=True)
        tell(f"{muster.name} is not legal, and the print says so.")
    stems = [each.id if isinstance(each, Army) else Path(each.force.file or "force").stem for each in subjects]
    path = output or OUTPUT_FOLDER / f"{'-and-'.join(stems[:2])}.pdf"
    write_print(subjects, settings._replace(owned=collection(owned, army)), path)
