"""The commands gathered into one program."""

import gc
import sys
from importlib import import_module
from typing import Annotated, NamedTuple

import typer

from ..model.problems import UserError
from .full_disk import full_disk_reported
from .terminal import keep_every_letter, tell, tell_error


class Command(NamedTuple):
    module: str
    function: str
    example: str
    has_subcommands: bool = False  # so its function makes a group of them

    @property
    def epilog(self) -> str:
        return f"Example: battalia {self.example}"


COMMANDS = {
    "armies": Command("lists", "armies", "armies"),
    "show": Command("lists", "show", "show ecw-royalist"),
    "build": Command("building", "build", "build ecw-royalist --points 750 --print"),
    "new": Command("mending", "new", "new ecw-royalist -o my-army.yaml"),
    "import": Command("importing", "import_list", "import my-list.txt --army ecw-royalist"),
    "check": Command("checking", "check", "check my-army.yaml"),
    "fix": Command("mending", "fix", "fix my-army.yaml"),
    "print": Command("printing", "print_pack", "print my-army.yaml --only cards --paper letter"),
    "battles": Command("battles", "battles", "battles cropredy-bridge -o my-battle"),
    "pair": Command("pairing", "pair", "pair entries --event cup.yaml"),
    "standings": Command("ranking", "standings", "standings entries --event cup.yaml -o table.pdf"),
    "serve": Command("serving", "serve", "serve --port 8000"),
    "odds": Command(
        "odds",
        "group",
        "odds melee ecw-royalist/cavalry ecw-parliament/pikemen",
        has_subcommands=True,
    ),
    "price": Command(
        "pricing",
        "price",
        "price --hand-to-hand 3 --shooting 2 --morale 5 --stamina 3 --weapon musket",
    ),
    "export": Command("exporting", "export", "export my-army.yaml --format markdown"),
    "validate": Command("validating", "validate", "validate my-list.yaml"),
}


def _show_version(asked: bool) -> None:
    if asked:
        from ..model.release import RELEASE

        typer.echo(f"battalia {RELEASE}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Build, check and print armies for pike-and-shot wargames."""


def program(asked: str | None = None, subcommand: str | None = None) -> typer.Typer:
    """With only the command asked for, if there is one, so that the others cost no time."""
    app = typer.Typer(
        callback=_options,
        epilog=COMMANDS["build"].epilog,
        no_args_is_help=True,
        add_completion=asked not in COMMANDS,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    names = [asked] if asked in COMMANDS else list(COMMANDS)
    for name in names:
        command = COMMANDS[name]
        module = import_module(f".{command.module}", __package__)
        function = getattr(module, command.function)
        if command.has_subcommands:
            app.add_typer(function(subcommand), name=name, epilog=command.epilog)
        else:
            app.command(name, epilog=command.epilog)(function)
    return app


def _in_plain_words(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.filename:
        return f"{error.filename}: {cause}. Check the path."
    return f"The system stopped the command: {cause}."


def run() -> None:
    keep_every_letter()
    try:
        with full_disk_reported():
            program(*sys.argv[1:3])(prog_name="battalia")
    except UserError as error:
        tell_error(error)
        sys.exit(error.exit_status)
    except OSError as error:
        tell(_in_plain_words(error))
        sys.exit(UserError.exit_status)
    finally:
        # There is no point in collecting garbage on the way out.
        gc.freeze()
