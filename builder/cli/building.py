"""`build`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from ..api.arguments import names_in
from ..api.briefs import (
    MOST_BATTALIAS,
    MOST_POINTS,
    Style,
    list_named,
    list_to_build,
    points_to_spend,
    seed_or_random,
)
from ..loading import muster_file
from ..model.problems import Problem, UserError
from ..muster import Muster
from ..press.paper import Paper
from ..press.settings import Settings
from ..report.json_reports import muster_json
from ..report.wording import UNPROVED
from .force_output import ForceOutput, ForceTarget, Overwrite, force_path, print_beside, save_force
from .options import (
    ArmyOption,
    AsJson,
    EventOption,
    OwnedOption,
    VariantOption,
    army_ids,
    collection,
    event_at,
)
from .saving import PaperOption, write_print
from .terminal import show_json, tell
from .verdicts import show_muster
from .voice import COMMAND_LINE

if TYPE_CHECKING:
    from ..files.events.event_file import Event
    from ..solve.brief import Brief
    from ..solve.build import Built
    from ..solve.sharing import BuiltSide


class _Side(NamedTuple):
    brief: "Brief"
    built: "Built"
    notes: list[str]
    target: ForceTarget


def _enemy_of(brief: "Brief", name: str, event: "Event | None") -> "Brief":
    from ..solve.brief import Brief

    army = brief.army
    enemy, path = list_named(name, army.variant.id if army.variant else None, event)
    if enemy.rule_set is not army.rule_set:
        finding = (
            f"{enemy.id} is for {enemy.rule_set.name}, and {army.id} for {army.rule_set.name}."
        )
        raise UserError(Problem("mixed-rule-sets", finding))
    return Brief(enemy, brief.points, brief.seed + 1, list_path=path)


def _enemy_stem(brief: "Brief", enemy: "Brief") -> str:
    stem = f"{enemy.army.id}-{enemy.points}"
    return f"{stem}-enemy" if enemy.army.id == brief.army.id else stem


def _enemy_output(output: Path | None) -> Path | None:
    return output.with_stem(f"{output.stem}-enemy") if output else None


def _saved(side: _Side) -> Muster:
    if side.brief.kept:
        return save_force(side.built.muster, side.target)
    advice = f"Built with seed {side.brief.seed}. Edit it freely, then run `battalia check` on it."
    return save_force(side.built.muster, side.target, above=advice)


def _report(side: _Side, saved: Muster, as_json: bool) -> dict[str, Any]:
    """Shows the force, unless JSON is wanted, and gives the JSON."""
    brief, built, notes = side.brief, side.built, list(side.notes)
    if not built.proved_best:
        notes.append(UNPROVED)
    if not as_json:
        if built.changes:
            typer.echo("\n".join(built.changes) + "\n")
        show_muster(saved)
    for note in notes:
        tell(note)
    return {
        **muster_json(saved, COMMAND_LINE),
        "seed": brief.seed,
        "proved_best": built.proved_best,
        "changes": built.changes,
        "notes": notes,
    }


def _solved(briefs: list["Brief"], owned: Path | None) -> Sequence["BuiltSide"]:
    """Each side's force, and its brief with its part of the collection."""
    from ..files.forces.collection_file import read_shared
    from ..solve.build import build as solve
    from ..solve.sharing import BuiltSide, build_both
    from ..solve.shortfall import shortfall

    if owned and len(briefs) > 1:
        brief, enemy = briefs
        shared = read_shared(owned, brief.army, enemy.army)
        if others := ", ".join(shared.of_other_armies):
            tell(f"Not counted, since neither army has a unit so named: {others}.")
        return build_both(brief, enemy, shared)
    briefs = [replace(brief, owned=collection(owned, brief.army)) for brief in briefs]
    solved = [(brief, solve(brief)) for brief in briefs]
    return [BuiltSide(brief, built, [*shortfall(brief, built.muster)]) for brief, built in solved]


def _sides(briefs: list["Brief"], targets: list[ForceTarget], owned: Path | None) -> list[_Side]:
    solved = zip(_solved(briefs, owned), targets, strict=True)
    return [_Side(*side, target) for side, target in solved]


def _save_all(sides: list[_Side], as_json: bool) -> list[Muster]:
    musters = []
    reports = []
    for side in sides:
        saved = _saved(side)
        musters.append(saved)
        reports.append(_report(side, saved, as_json))
    if as_json:
        show_json(reports if len(reports) > 1 else reports[0])
    return musters


def _print_all(sides: list[_Side], musters: list[Muster], paper: Paper, overwrite: bool) -> None:
    from ..press.liveries import sides_named

    liveries = sides_named([muster.name for muster in musters])
    for side, muster, livery in zip(sides, musters, liveries, strict=True):
        settings = Settings(paper=paper, owned=side.brief.owned, side=livery)
        write_print([muster], settings, print_beside(muster), overwrite)


def build(
    army_name: Annotated[
        str | None,
        typer.Argument(
            metavar="ARMY", autocompletion=army_ids, help="A list's id, or your own list's path."
        ),
    ] = None,
    points: Annotated[
        int | None, typer.Option(min=1, max=MOST_POINTS, metavar="N", help="The points limit.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same force.")
    ] = None,
    style: Annotated[
        Style, typer.Option(case_sensitive=False, help="What to lean towards.")
    ] = Style.BALANCED,
    general: Annotated[str | None, typer.Option(metavar="PERSONA", help="Who commands.")] = None,
    battalias: Annotated[
        int | None, typer.Option(min=1, max=MOST_BATTALIAS, metavar="N", help="How many battalias.")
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
    typed_army: ArmyOption = None,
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
    from ..solve.brief import Brief

    event = event_at(event_file)
    kept = muster_file(start, variant, event, army=typed_army or army_name) if start else None
    army, list_path = list_to_build(army_name or typed_army, kept, variant, event)
    limit = points_to_spend(points, army, kept)
    if points not in (None, limit):
        tell(f"The event's limit of {limit} points wins.")
    stem = start.stem if start else army.id
    target = force_path(output, overwrite, f"{stem}-{limit}", with_print=also_print)
    brief = Brief(
        army=army,
        points=limit,
        seed=seed_or_random(seed),
        style=style,
        general=general,
        battalias=battalias,
        wanted=names_in(wanted),
        unwanted=names_in(unwanted),
        kept=kept,
        list_path=list_path,
    )
    briefs, targets = [brief], [target]
    if against:
        enemy = _enemy_of(brief, against, event)
        target = force_path(
            _enemy_output(output), overwrite, _enemy_stem(brief, enemy), with_print=also_print
        )
        briefs.append(enemy)
        targets.append(target)
    # Nothing is written until every side is known to exist.
    sides = _sides(briefs, targets, owned)
    musters = _save_all(sides, as_json)
    if also_print:
        _print_all(sides, musters, paper, overwrite)
    if seed is None:
        tell(f"Seed {brief.seed}: add --seed {brief.seed} to build the same again.")
