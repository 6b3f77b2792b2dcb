"""`build`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..files.lists.library import find_army, is_path
from ..files.text.cross_checks import beside
from ..loading.from_files import muster_file
from ..model.army import Army
from ..model.force import Force
from ..model.problems import Problem, UserError
from ..model.units import Unit
from ..muster import Muster
from ..press.settings import Paper, Settings
from ..report.json_reports import muster_json
from ..report.wording import UNPROVED
from .force_output import ForceOutput, ForceTarget, Overwrite, force_path, print_beside, save_force
from .options import (
    AsJson,
    EventOption,
    OwnedOption,
    PaperOption,
    VariantOption,
    army_ids,
    collection,
    event_at,
)
from .parameters import split_names
from .saving import write_print
from .terminal import show_json, tell
from .verdicts import show_muster

if TYPE_CHECKING:
    from ..files.events.event_file import Event
    from ..solve.brief import Brief


class Style(StrEnum):
    BALANCED = "balanced"
    HORSE = "horse"
    FOOT = "foot"
    FIREPOWER = "firepower"


def _listed(name: str, variant: str | None, event: "Event | None") -> tuple[Army, str | None]:
    """The list, bound by any event; and its path from here, if a force must name it by one."""
    own = name if is_path(name) else None
    if not event:
        return find_army(name, variant=variant), own
    army = event.army_for(Force(name, (), variant=variant))
    reference = event.reference_for(army.id)
    return army, str(beside(event.data.file, reference)) if reference else None


def _army(
    name: str | None, kept: Muster | None, variant: str | None, event: "Event | None"
) -> tuple[Army, str | None]:
    if kept:
        if name and _listed(name, None, event)[0].id != kept.army.id:
            raise UserError(
                Problem(
                    "UNCODED",
                    f"{kept.force.file} is a force of {kept.army.id}, not of {name}. Leave the army out.",
                )
            )
        return kept.army, None
    if not name:
        raise UserError(
            Problem(
                "UNCODED",
                "Say which army, as in `battalia build ecw-royalist --points 750`; `battalia armies` lists them.",
            )
        )
    return _listed(name, variant, event)


def _show(changes: list[str], muster: Muster) -> None:
    if changes:
        typer.echo("\n".join(changes) + "\n")
    show_muster(muster)


def _build_all(
    sides: "list[tuple[Brief, ForceTarget]]",
    settings: Settings | None,
    overwrite: bool,
    as_json: bool,
) -> None:
    from ..solve.build import build as solve
    from ..solve.shortfall import shortfall

    # Nothing is written until every side is known to exist.
    results = [solve(brief) for brief, _ in sides]
    reports: list[dict[str, Any]] = []
    prints = []
    for (brief, target), built in zip(sides, results, strict=True):
        advice = f"Built with seed {brief.seed}. Edit it freely, then run `battalia check` on it."
        muster = save_force(built.muster, target, "" if brief.kept else advice)
        notes = [*shortfall(brief, built.muster), *([] if built.proved_best else [UNPROVED])]
        outcome = {
            "seed": brief.seed,
            "proved_best": built.proved_best,
            "changes": built.changes,
            "notes": notes,
        }
        reports.append({**muster_json(muster), **outcome})
        if not as_json:
            _show(built.changes, muster)
        for note in notes:
            tell(note)
        prints.append((muster, brief.owned, print_beside(muster)))
    if as_json:
        show_json(reports if len(reports) > 1 else reports[0])
    if settings:
        for muster, owned, path in prints:
            write_print([muster], settings._replace(owned=owned), path, overwrite)


def build(
    army_name: Annotated[
        str | None,
        typer.Argument(
            metavar="ARMY", autocompletion=army_ids, help="A list's id, or your own list's path."
        ),
    ] = None,
    points: Annotated[
        int | None, typer.Option(min=1, max=100_000, metavar="N", help="The points limit.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same force.")
    ] = None,
    style: Annotated[
        Style, typer.Option(case_sensitive=False, help="What to lean towards.")
    ] = Style.BALANCED,
    general: Annotated[str | None, typer.Option(metavar="PERSONA", help="Who commands.")] = None,
    battalias: Annotated[
        int | None, typer.Option(min=1, max=200, metavar="N", help="How many battalias.")
    ] = None,
    wanted: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="NAME", help="A unit, option or persona to include."),
    ] = None,
    unwanted: Annotated[
        list[str] | None,
        typer.Option("--without", metavar="NAME", help="A unit, option or persona to leave out."),
    ] = None,
    start: Annotated[
        Path | None, typer.Option("--from", metavar="FORCE", help="Keep this force, and add to it.")
    ] = None,
    variant: VariantOption = None,
    owned: OwnedOption = None,
    event_file: EventOption = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="ARMY", autocompletion=army_ids, help="Build the other side too."),
    ] = None,
    output: ForceOutput = None,
    overwrite: Overwrite = False,
    also_print: Annotated[bool, typer.Option("--print", help="Make its PDF too.")] = False,
    paper: PaperOption = Paper.A4,
    as_json: AsJson = False,
) -> None:
    """Make a legal force that looks like an army of the period."""
    from random import randrange

    from ..solve.brief import Brief

    event = event_at(event_file)
    kept = muster_file(start, variant, event) if start else None
    army, list_path = _army(army_name, kept, variant, event)
    if event and event.points and points not in (None, event.points):
        tell(f"The event's limit of {event.points} points wins.")
    points = (event and event.points) or points or (kept.limit if kept else None)
    if not points:
        raise UserError(Problem("UNCODED", "Say how large a force, as in --points 750."))
    path = force_path(
        output, overwrite, f"{start.stem if start else army.id}-{points}", with_print=also_print
    )
    shelf: dict[Unit, int] | None = collection(owned, army)
    chosen_seed = randrange(10_000) if seed is None else seed
    brief = Brief(
        army=army,
        points=points,
        seed=chosen_seed,
        style=style,
        general=general,
        battalias=battalias,
        wanted=split_names(wanted),
        unwanted=split_names(unwanted),
        kept=kept,
        owned=shelf,
        list_path=list_path,
    )
    sides = [(brief, path)]
    if against:
        enemy, list_path = _listed(against, army.variant.id if army.variant else None, event)
        if enemy.rule_set is not army.rule_set:
            raise UserError(
                Problem(
                    "UNCODED",
                    f"{enemy.id} is for {enemy.rule_set.name}, and {army.id} for {army.rule_set.name}.",
                )
            )
        enemy_output = output and output.with_stem(f"{output.stem}-enemy")
        enemy_stem = f"{enemy.id}-{points}{'-enemy' if enemy.id == army.id else ''}"
        enemy_path = force_path(enemy_output, overwrite, enemy_stem, with_print=also_print)
        sides.append((Brief(enemy, points, chosen_seed + 1, list_path=list_path), enemy_path))
    _build_all(sides, Settings(paper=paper) if also_print else None, overwrite, as_json)
    if seed is None:
        tell(f"Seed {chosen_seed}: add --seed {chosen_seed} to build the same again.")
