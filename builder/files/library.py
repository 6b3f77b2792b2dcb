"""Finding and loading rule sets and army lists, bundled or a player's own."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..model.army import Army
from ..model.names import Index, slug
from ..model.problems import InvalidError, UserError
from ..model.rules import RuleSet
from .army_file import army_from
from .bundled import lists_folder
from .located import Table
from .reader import read
from .references import beside
from .rules_file import rule_set_from

DATA_SUFFIXES = (".yaml", ".yml", ".json")


class Listing(NamedTuple):
    id: str
    name: str
    system: str
    path: Path


@cache
def system_ids() -> list[str]:
    """The rule sets, the one with most lists first: it is the default."""
    folders = (path.parent for path in sorted(lists_folder().glob("*/rules.yaml")))
    return [each.name for each in sorted(folders, key=lambda folder: -len(list(folder.glob("armies/*"))))]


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


def army_at(path: Path, always_validate: bool = False) -> Army:
    data = read(path, "army", always_validate)
    try:
        rules = rule_set(data["system"])
    except UserError as error:
        raise InvalidError(data.problem(str(error), "system")) from None
    personae = [
        persona
        for name in data.get("personae", ())
        for persona in read(beside(path, name), "personae", always_validate)["personae"]
    ]
    return army_from(data, personae, rules, shared_entries(rules.id))


@cache
def bundled_army(name: str) -> Army:
    # Matching the file's name first spares reading every list.
    path = _bundled_paths().get(slug(name)) or bundled_armies().find(name, "an army list").path
    return army_at(path) if name == path.stem else bundled_army(path.stem)


def is_path(reference: str) -> bool:
    return reference.lower().endswith(DATA_SUFFIXES)


def find_army(reference: str, named_in: str | None = None) -> Army:
    """A bundled list by id or name, or a player's own by its path from the file that names it."""
    if is_path(reference):
        return army_at(beside(named_in, reference) if named_in else Path(reference))
    return bundled_army(reference)
