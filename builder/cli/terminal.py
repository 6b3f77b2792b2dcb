"""Results to stdout, messages to stderr."""

import io
import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import typer

from ..model.names import printable
from ..model.problems import Problem, UserError
from .voice import COMMAND_LINE


def keep_every_letter() -> None:
    """A pipe or a file gets UTF-8, whatever the system's own encoding. A terminal spells out what it cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def styled(text: str, colour: str | None = None) -> str:
    return text if os.environ.get("NO_COLOR") else typer.style(text, fg=colour, bold=True)


def safe(text: str) -> str:
    """Files' contents are made printable as they are read; this covers their names and the command line."""
    return "\n".join(
        " " * (len(line) - len(line.lstrip(" "))) + printable(line) for line in text.split("\n")
    )


def tell(message: str) -> None:
    typer.echo(safe(message), err=True)


def tell_error(error: UserError) -> None:
    tell("\n".join(map(COMMAND_LINE.placed_message, error.problems)))


def show_json(value: Any) -> None:
    typer.echo(json.dumps(value))


def problem_line(problem: Problem) -> str:
    label = styled(problem.severity, "red" if problem.severity == "error" else "yellow")
    place = safe(problem.place)
    return (
        f"{place}: {label}: {safe(COMMAND_LINE.message(problem))}"
        if place
        else f"{label}: {safe(COMMAND_LINE.message(problem))}"
    )


def show_table(headings: Sequence[str], rows: Iterable[Sequence[Any]], tight: bool = False) -> None:
    """A heading that starts with > marks a column of figures; one with ! a column that must not wrap."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, int(not tight)))
    for heading in headings:
        justify = "right" if heading.startswith(">") else "left"
        table.add_column(
            heading.lstrip(">!"),
            justify=justify,
            no_wrap=heading.startswith((">", "!")),
            overflow="fold",
        )  # type: ignore[arg-type]
    for row in rows:
        table.add_row(
            *(
                safe(cell)
                if isinstance(cell, str)
                else str(cell)
                if isinstance(cell, int)
                else cell
                for cell in row
            )
        )
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 1000
    with console.capture() as captured:
        console.print(table)
    typer.echo(
        "\n".join(line.rstrip() for line in captured.get().splitlines()), color=console.is_terminal
    )


@contextmanager
def progress(long: bool) -> Iterator[Callable[[str], None]]:
    """Reports each step over the last on a terminal. Elsewhere a long job gets a line every two seconds."""
    live, last = sys.stderr.isatty(), time.monotonic() - 2 * long

    def report(step: str) -> None:
        nonlocal last
        if live:
            typer.echo(f"\r{safe(step)[:60]:60}", nl=False, err=True)
        elif long and time.monotonic() - last >= 2:
            last = time.monotonic()
            tell(step)

    try:
        yield report
    finally:
        if live:
            typer.echo(f"\r{'':60}\r", nl=False, err=True)
