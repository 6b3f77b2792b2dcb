"""`odds matrix`."""

from pathlib import Path
from typing import Annotated

import typer

from ..loading import force_or_army
from ..odds.asking import matrix as matrices
from ..odds.asking.answer_text import heat
from ..odds.asking.combatants import distinct
from ..press.paper import Paper
from ..press.settings import Settings
from .options import AsCsv, AsJson, VariantOption
from .saving import (
    Overwrite,
    PaperOption,
    check_output,
    files_of,
    is_page,
    printable,
    save_print,
    save_report,
)
from .tables import Column, figures, show_table
from .terminal import show_json


def _show(table: matrices.Matrix) -> None:
    """The columns are numbered, with a key below, since names would make it too wide."""
    from rich.text import Text

    def cell(chance: float | None) -> Text:
        if chance is None:
            return Text("–")
        return Text(f"{chance * 100:3.0f}", style=f"#000000 on {heat(chance)}")

    numbered = list(enumerate(table.columns, start=1))
    columns = [Column(""), *(figures(str(number)) for number, _ in numbered)]
    rows: list[list[str | Text]] = []
    for name, cells in zip(table.rows, table.cells, strict=True):
        rows.append([name, *map(cell, cells)])
    key = "; ".join(f"{number} {name}" for number, name in numbered)
    typer.echo(f"{table.caption}\n")
    show_table(columns, rows, tight=True)
    typer.echo(f"\n{key}")


def matrix(
    ours: Annotated[str, typer.Argument(metavar="A", help="An army or a force. Its units attack.")],
    theirs: Annotated[
        str, typer.Argument(metavar="B", help="An army or a force. Its units are attacked.")
    ],
    to_finish: Annotated[
        bool, typer.Option("--to-finish", help="Follow each fight to its end.")
    ] = False,
    distance: Annotated[
        float | None, typer.Option("--range", metavar="N", help="Shoot from so far; no charge.")
    ] = None,
    as_csv: AsCsv = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A .pdf, .html or .csv.")
    ] = None,
    variant: VariantOption = None,
    paper: PaperOption = Paper.A4,
    as_json: AsJson = False,
    overwrite: Overwrite = False,
) -> None:
    """Every unit of one side against every unit of the other."""
    from ..report.matrix_csv import matrix_csv

    our_side = force_or_army(ours, variant)
    their_side = force_or_army(theirs, variant)
    if output:
        output = printable(output)
        check_output(output, overwrite, files_of((our_side, their_side)))
    attackers = distinct(our_side)
    table = matrices.matrix(attackers, distinct(their_side), distance, to_finish)
    text = matrix_csv(table)
    if output and output.suffix.lower() == ".csv":
        save_report(output, text, overwrite)
    elif output:
        from ..press.heat_map import heat_map_print

        names = (our_side.name, their_side.name)
        armies = [attackers[0].army]
        document = heat_map_print(table, names, armies, Settings(paper=paper), is_page(output))
        save_print(document, output, overwrite)
    if as_json:
        show_json(table._asdict())
    elif as_csv:
        typer.echo(text, nl=False)
    elif not output:
        _show(table)
