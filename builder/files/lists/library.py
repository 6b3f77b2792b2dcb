"""Finding and loading rule sets and army lists, bundled or a player's own."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ...model.army import Army, Variant
from ...model.names import Index, listed, name_key, printable, slug
from ...model.problems import InvalidError, Problem, UserError
from ...model.rules import RuleSet
from ..disk.bundled import lists_folder
from ..disk.saving import followed
from ..sources import ANYWHERE, Disk, Source
from ..text.cross_checks import as_list, blamed_on
from ..text.located import Table
from ..text.reader import read
from .army_file import army_from
from .layers import Layer
from .named_files import read_named
from .reference_file import sections_in
from .rules_file import rule_set_from

DATA_SUFFIXES = (".yaml", ".yml", ".json")
MOST_LAYERS = 8


class Listing(NamedTuple):
    id: str
    name: str
    system: str
    path: Path


@cache
def system_ids() -> list[str]:
    """The rule sets, the one with most lists first: it is the default."""
    folders = (path.parent for path in sorted(lists_folder().glob("*/rules.yaml")))
    return [
        each.name
        for each in sorted(folders, key=lambda folder: -len(list(folder.glob("armies/*"))))
    ]


@cache
def rule_set(system: str) -> RuleSet:
    if system not in system_ids():
        return rule_set(Index(map(rule_set, system_ids())).find(system, "a rule set").id)
    return rule_set_from(read(lists_folder() / system / "rules.yaml", "rules"))


@cache
def shared_entries(system: str) -> Table:
    return read(lists_folder() / system / "shared.yaml", "shared")


@cache
def _bundled_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted(lists_folder().glob("*/armies/*.yaml"))}


@cache
def bundled_armies() -> Index[Listing]:
    lists = ((read(path, "army"), path) for path in _bundled_paths().values())
    return Index(Listing(data["id"], data["name"], data["system"], path) for data, path in lists)


@cache
def variants() -> Index[Listing]:
    files = (
        (read(path, "variant"), path) for path in sorted(lists_folder().glob("*/variants/*.yaml"))
    )
    return Index(
        Listing(data["id"], data["name"], path.parent.parent.name, path) for data, path in files
    )


def file_key(reference: str) -> str:
    """What a list's path comes to, wherever its file lay."""
    return name_key(PureWindowsPath(reference).stem if is_path(reference) else reference)


def is_path(reference: str) -> bool:
    return reference.lower().endswith(DATA_SUFFIXES)


def _bundled_path(name: str) -> Path:
    # Matching the file's name first spares reading every list.
    return _bundled_paths().get(slug(name)) or bundled_armies().find(name, "an army list").path


def _layers(data: Table, source: Source, always_validate: bool, depth: int = 1) -> list[Layer]:
    """The list's own layer, after those of the lists that it extends."""
    with blamed_on(data, "personae"):
        files = [
            read_named(data.file, name, "personae", source, always_validate)
            for name in as_list(data.get("personae"))
        ]
    own = Layer(data, [persona for file in files for persona in file["personae"]])
    if "extends" not in data:
        return [own]
    if depth >= MOST_LAYERS:
        raise InvalidError(
            data.problem(
                "UNCODED",
                f"Lists extend each other in a circle, or over {MOST_LAYERS} deep.",
                key="extends",
            )
        )
    with blamed_on(data, "extends"):
        name = data["extends"]
        base = (
            read_named(data.file, name, "army", source)
            if is_path(name)
            else read(_bundled_path(name), "army")
        )
    return [*_layers(base, source, always_validate, depth + 1), own]


def army_at(path: Path, variant: str | None = None, always_validate: bool = False) -> Army:
    return _army(read(path, "army", always_validate), variant, ANYWHERE, always_validate)


def _is_bundled(file: Path) -> bool:
    """By where the file lies, since a list can give itself any id and name."""
    bundled = _bundled_paths().get(file.stem)
    return bundled is not None and (file == bundled or followed(file) == bundled)


def _army(top: Table, variant: str | None, source: Source, always_validate: bool = False) -> Army:
    army = _layered(top, variant, source, always_validate)
    file = Path(top.file)
    return (
        army
        if isinstance(source, Disk) and _is_bundled(file)
        else replace(army, own_file=printable(file.name))
    )


def _layered(top: Table, variant: str | None, source: Source, always_validate: bool) -> Army:
    base, *changes = _layers(top, source, always_validate)
    with blamed_on(base.data, "system"):
        rules = rule_set(base.data["system"])
    if not variant:
        return army_from([base, *changes], rules, shared_entries(rules.id))
    data = read(variants().find(variant, "a variant").path, "variant", always_validate)
    amended = {each["army"]: each for each in data["armies"]}
    if base.data["id"] not in amended:
        raise UserError(
            Problem(
                "UNCODED",
                f"Variant {data['id']}: {data['name']} do not cover {base.data['id']}. They are for {listed(amended)}.",
            )
        )
    common, own = Table(data.file, data.line), amended[base.data["id"]]
    common.update((key, data[key]) for key in ("battalia_options", "limits") if key in data)
    army = army_from(
        [base, Layer(common, ()), Layer(own, own.get("personae", ())), *changes],
        rules,
        shared_entries(rules.id),
    )
    return replace(
        army, variant=Variant(data["id"], data["name"], data["credit"], sections_in(data))
    )


_bundled_army_at = cache(army_at)


def bundled_army(name: str, variant: str | None = None) -> Army:
    return _bundled_army_at(
        _bundled_path(name), variant and variants().find(variant, "a variant").id
    )


def find_army(
    reference: str,
    named_in: str | None = None,
    variant: str | None = None,
    source: Source = ANYWHERE,
) -> Army:
    """A bundled list by id or name, or a player's own by its path from the file that names it."""
    if not is_path(reference):
        return bundled_army(reference, variant)
    if not named_in and source == ANYWHERE:
        return army_at(Path(reference), variant)
    return _army(read_named(named_in or "", reference, "army", source), variant, source)


def under_variants(load: Callable[[str], Army], ids: Iterable[str]) -> dict[str, Army]:
    """A list under each of these variants that covers it."""
    amended = {}
    for each in ids:
        with suppress(UserError):
            amended[each] = load(each)
    return amended
