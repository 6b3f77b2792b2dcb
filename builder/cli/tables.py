"""Tables in the terminal."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import typer

from .terminal import safe

if TYPE_CHECKING:
    from rich.text import Text

# A pipe has no edge, so nothing in it should wrap.
_PIPE_WIDTH = 1000


class Column(NamedTuple):
    heading: str
    is_figures: bool = False
    wraps: bool = True


def figures(heading: str) -> Column:
    return Column(heading, is_figures=True, wraps=False)


def unwrapped(heading: str) -> Column:
    return Column(heading, wraps=False)


def show_table(
    columns: Sequence[Column], rows: "Iterable[Sequence[str | Text]]", tight: bool = False
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0 if tight else 1))
    for column in columns:
        table.add_column(
            column.heading,
            justify="right" if column.is_figures else "left",
            no_wrap=not column.wraps,
            overflow="fold",
        )
    for row in rows:
        table.add_row(*(safe(cell) if isinstance(cell, str) else cell for cell in row))
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _PIPE_WIDTH
    with console.capture() as captured:
        console.print(table)
    lines = [line.rstrip() for line in captured.get().splitlines()]
    typer.echo("\n".join(lines), color=console.is_terminal)
