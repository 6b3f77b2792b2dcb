"""The `synonyms` of a list's layers, and of its rule set."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...model.arms import Arm
from ...model.army import Army
from ...model.lexicon import words_in
from ...model.names import Index
from ...model.problems import UserError
from ..disk.bundled import lists_folder
from ..text.cross_checks import CrossChecks
from ..text.located import Table
from .selectors import Noun


def synonyms_in(files: Sequence[Table]) -> tuple[Table, ...]:
    """The last file's come first, since they prevail."""
    return tuple(data["synonyms"] for data in reversed(files) if "synonyms" in data)


def everyday_names_in(files: Sequence[Table]) -> tuple[str, ...]:
    names: list[str] = []
    for synonyms in synonyms_in(files):
        names += words_in(synonyms.get("army", ()))
    return tuple(names)


def _find_target(army: Army, section: str, target: str) -> None:
    """Raises unless the list has what the words are for."""
    if section == "units":
        name, *options = (part.strip() for part in target.split("+"))
        unit = army.units.find(name, "a unit of this list")
        for option in options:
            unit.options.find(option, f"an option of {unit.name}")
        return
    arms = [Noun(arm, arm) for arm in Arm]
    known: dict[str, tuple[Index[Any], str]] = {
        "kinds": (Index((*arms, *army.rule_set.types)), "an arm or a troop type"),
        "options": (Index(option for unit in army.units for option in unit.options), "an option"),
        "commanders": (army.commanders, "a commander"),
        "personae": (army.personae, "a persona"),
        "battalia_options": (army.battalia_options, "a battalia option"),
    }
    index, what = known[section]
    index.find(target, f"{what} of this list")


def check_synonyms(army: Army, data: Table, checks: CrossChecks) -> None:
    """Only a player's own: a bundled list's may be for what a variant has taken away."""
    if "synonyms" not in data or Path(data.file).is_relative_to(lists_folder()):
        return
    for section, table in data["synonyms"].items():
        if section == "army":
            continue
        for target in table:
            try:
                _find_target(army, section, target)
            except UserError as error:
                checks.problems += (table.placed(problem, target) for problem in error.problems)
