"""The commands gathered into one program."""

import gc
import io
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from ..model.problems import UserError
from . import building, checking, exporting, lists, mending, printing
from .terminal import tell

app = typer.Typer(
    help="Build, check and print armies for pike-and-shot wargames.",
    epilog="Example: battalia build ecw-royalist --points 750 --print",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)

_COMMANDS: dict[str, tuple[Callable[..., None], str]] = {
    "armies": (lists.armies, "armies"),
    "show": (lists.show, "show ecw-royalist"),
    "build": (building.build, "build ecw-royalist --points 750 --print"),
    "check": (checking.check, "check my-army.yaml"),
    "new": (mending.new, "new ecw-royalist -o my-army.yaml"),
    "fix": (mending.fix, "fix my-army.yaml"),
    "print": (printing.print_pack, "print my-army.yaml --only cards --paper letter"),
    "export": (exporting.export, "export my-army.yaml --format markdown"),
    "validate": (checking.validate, "validate my-list.yaml"),
}
for _name, (_command, _example) in _COMMANDS.items():
    app.command(_name, epilog=f"Example: battalia {_example}")(_command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"battalia {version('battalia')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show it.")] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows cannot encode every name.
        sys.stdout.reconfigure(errors="replace")
    # A command is short-lived and makes little garbage; looking for it costs a print a fifth of its time.
    gc.set_threshold(200_000, 50, 50)
    try:
        app(prog_name="battalia")
    except UserError as error:
        tell(str(error))
        sys.exit(error.exit_status)
    finally:
        # Nor is there any point in collecting a laid-out document's boxes on the way out.
        gc.freeze()
