"""`odds matrix`."""

from pathlib import Path
from typing import Annotated

import typer

from ..loading.from_files import force_or_army
from ..odds.asking import matrix as matrices
from ..odds.asking.answer_text import heat
from ..odds.asking.combatants import distinct
from ..press.settings import Paper, Settings
from .options import AsCsv, AsJson, PaperOption, VariantOption
from .saving import Overwrite, check_output, files_of, is_page, save_print, save_report
from .terminal import show_json, show_table


def _show(matrix: matrices.Matrix) -> None:
    from rich.text import Text

    def cell(chance: float | None) -> Text:
        return (
            Text("–")
            if chance is None
            else Text(f"{chance * 100:3.0f}", style=f"#000000 on {heat(chance)}")
        )

    typer.echo(f"{matrix.caption}\n")
    numbers = range(1, len(matrix.columns) + 1)
    rows = (
        (name, *map(cell, cells)) for name, cells in zip(matrix.rows, matrix.cells, strict=True)
    )
    show_table(("", *(f">{number}" for number in numbers)), rows, tight=True)
    typer.echo(
        "\n"
        + "; ".join(
            f"{number} {name}" for number, name in zip(numbers, matrix.columns, strict=True)
        )
    )


def _csv(table: matrices.Matrix) -> str:
    from ..report.exports import csv_text

    rows: list[list[object]] = [["", *table.columns]]
    for name, cells in zip(table.rows, table.cells, strict=True):
        rows.append([name, *("" if chance is None else round(chance, 6) for chance in cells)])
    return csv_text(rows)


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
    sides = force_or_army(ours, variant), force_or_army(theirs, variant)
    if output:
        check_output(output, overwrite, files_of(sides))
    attackers = distinct(sides[0])
    table = matrices.matrix(attackers, distinct(sides[1]), distance, to_finish)
    text = _csv(table)
    if output and output.suffix.lower() == ".csv":
        save_report(output, text, overwrite)
    elif output:
        from ..press.heat_map import heat_map_html

        names = (sides[0].name, sides[1].name)
        html = heat_map_html(
            table, names, [attackers[0].army], Settings(paper=paper), is_page(output)
        )
        save_print(html, output, overwrite)
    if as_json:
        show_json(table._asdict())
    elif as_csv:
        typer.echo(text, nl=False)
    elif not output:
        _show(table)
