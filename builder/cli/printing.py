"""`print`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from ..api.printing import parts_named
from ..files.disk.folders import is_folder
from ..files.disk.saving import OUTPUT_FOLDER
from ..loading.battle_names import battle_called
from ..loading.data_files import is_event_file
from ..loading.submissions import submissions
from ..model.names import listed
from ..model.problems import Problem, UserError
from ..press.figures import USUAL_HEIGHT, figure_height
from ..press.liveries import LIVERIES, side_numbered
from ..press.paper import Paper
from ..press.settings import PARTS, CardSize, Scale, Settings
from .options import ArmyOption, EventOption, OwnedOption, VariantOption, event_at
from .pack_printing import Request, print_request
from .saving import (
    Overwrite,
    PaperOption,
    check_output,
    is_page,
    printable,
    save_print,
)


def _refuse(given: Mapping[str, object], what: str, code: str, remedy: str) -> None:
    for flag, value in given.items():
        if value:
            finding = f"--{flag} is for one force, not {what}."
            raise UserError(Problem(code, finding, remedy, subject=flag))


def _refuse_for_a_battle(given: Mapping[str, object], battle: Path) -> None:
    from .battle_printing import force_names

    if any(given.values()):
        remedy = f"Print one of its forces: {listed(force_names(battle), 'or')}."
        _refuse(given, "a battle", "not-for-battles", remedy)


def _print_announcement(
    file: Path, settings: Settings, output: Path | None, overwrite: bool
) -> None:
    from ..files.events.event_file import read_event
    from ..press.announcement import announcement_print

    event = read_event(file)
    path = printable(output or OUTPUT_FOLDER / f"{file.stem}.pdf")
    check_output(path, overwrite, [file])
    save_print(announcement_print(event, settings, is_page(path)), path, overwrite)


def print_pack(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="FORCE_OR_ARMY...",
            help="A force, both forces of a game, a folder of them, a list, a battle or an event.",
        ),
    ],
    only: Annotated[
        list[str] | None, typer.Option(metavar="PARTS", help=f"Some of {','.join(PARTS)}.")
    ] = None,
    paper: PaperOption = Paper.A4,
    scale: Annotated[
        Scale, typer.Option(case_sensitive=False, help="How distances are given.")
    ] = Scale.INCHES,
    card_size: Annotated[
        CardSize, typer.Option(case_sensitive=False, help="63 x 88 or 88 x 123 mm.")
    ] = CardSize.POKER,
    duplex: Annotated[
        bool, typer.Option("--duplex", help="Add card backs, for two-sided printing.")
    ] = False,
    figures: Annotated[
        str, typer.Option(metavar="MM", help="Figures' height, 6 to 54, for flags and labels.")
    ] = str(USUAL_HEIGHT),
    battalia: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Only this one, by name, numeral, commander or player. Repeatable."
        ),
    ] = None,
    sheet_a_battalia: Annotated[
        bool, typer.Option("--sheet-a-battalia", help="Start each battalia's cards on a new sheet.")
    ] = False,
    shared_cards: Annotated[
        bool, typer.Option("--shared-cards", help="One card for like units, with boxes for each.")
    ] = False,
    side: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=LIVERIES,
            metavar="N",
            help="Its cards' frame and inks: 2 for your opponent's, if printed apart. [default: 1]",
        ),
    ] = None,
    whole_stands: Annotated[
        bool | None,
        typer.Option(
            "--whole-stands/--carried-flags",
            help="All of each regiment's flags, or not. [default: whole with --only flags]",
        ),
    ] = None,
    typed_army: ArmyOption = None,
    variant: VariantOption = None,
    owned: OwnedOption = None,
    event_file: EventOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .pdf or .html file; for a folder or a battle, a folder. [default: in output/]",
        ),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Print a force's game-day pack, an army list, a battle's hand-outs or an event's notice."""
    settings = Settings(
        paper=paper,
        scale=scale,
        card_size=card_size,
        duplex=duplex,
        figures=figure_height(figures),
        sheet_a_battalia=sheet_a_battalia,
        shared_cards=shared_cards,
        side=side_numbered(side),
        whole_stands=whole_stands,
    )
    given: dict[str, object] = {"owned": owned, "battalia": battalia}
    if len(names) == 1 and is_event_file(Path(names[0])):
        given |= {"only": only, "event": event_file, "army": typed_army, "variant": variant}
        given |= {"side": side}
        _refuse(given, "an event's announcement", "not-for-events", "Leave it out.")
        _print_announcement(Path(names[0]), settings, output, overwrite)
        return
    if len(names) == 1 and (battle := battle_called(names[0])):
        from .battle_printing import print_battle

        given |= {"event": event_file, "army": typed_army, "side": side}
        _refuse_for_a_battle(given, battle)
        print_battle(battle, variant, only, settings, output, overwrite)
        return
    settings = settings._replace(parts=parts_named(only))
    event = event_at(event_file)
    if any(map(is_folder, map(Path, names))):
        from .folder_printing import print_entries

        given |= {"variant": variant}
        _refuse(given, "a folder", "not-for-folders", "Name one of the files in it.")
        entries = list(submissions(map(Path, names), event, army=typed_army))
        folder = output or OUTPUT_FOLDER
        raise typer.Exit(print_entries(entries, event_file, settings, folder, overwrite))
    request = Request(names, variant, typed_army, event, battalia or (), owned, settings)
    print_request(request, event_file, output, overwrite)
