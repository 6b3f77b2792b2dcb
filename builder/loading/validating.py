"""A verdict on any kind of data file."""

from collections.abc import Iterator
from pathlib import Path

from ..files.events.event_file import read_event
from ..files.forces.collection_file import names_in_no_list
from ..files.lists.colours_file import regiments_from
from ..files.lists.library import army_at, bundled_army
from ..files.lists.regiments import regiments_of
from ..files.lists.rules_file import rule_set_from
from ..files.text.cross_checks import blamed_on
from ..files.text.cut_short import text_cut_short
from ..files.text.reader import read
from ..files.text.yaml_text import read_bytes
from ..model.army import Army
from ..model.problems import InvalidError, Problem
from ..muster.scenario import formula_price
from .data_files import ids_are_unique, kind_of
from .forces import muster_file


def _price_advice(army: Army, path: Path) -> Iterator[Problem]:
    """For the file's own entries. A note is taken to explain a price, and a unit that comes with a persona has none."""
    included = {unit for persona in army.personae for unit in persona.includes}
    for unit in army.units:
        file, line = unit.source
        worked_out = formula_price(unit, army.rule_set)
        if (
            file == str(path)
            and unit.points != worked_out
            and not (unit.note or unit.id in included)
        ):
            message = f"{unit.name} costs {unit.points}, and the formula gives {worked_out}."
            yield Problem(
                "UNCODED",
                f"{message} Change `points`, or say why in a `note`.",
                line=line,
                file=file,
                severity="advice",
            )


def validate_file(path: Path) -> list[Problem]:
    """Advice on a valid file. An invalid one raises."""
    advice = _advice_on_content(path)
    return [*text_cut_short(read_bytes(path), str(path)), *advice]


def _advice_on_content(path: Path) -> list[Problem]:
    data = read(path, kind := kind_of(path), always_validate=True)
    match kind:
        case "force":
            if unknown := muster_file(path).unknown_names:
                raise InvalidError(*unknown)
        case "army":
            army = army_at(path, always_validate=True)
            with blamed_on(data, "colours"):
                regiments_of(army)
            return list(_price_advice(army, path))
        case "variant":
            for each in data["armies"]:
                bundled_army(each["army"], data["id"])
        case "event":
            read_event(path)
        case "collection":
            return names_in_no_list(data["owned"])
        case "rules":
            rule_set_from(data)
        case "colours":
            regiments_from(data)
        case _:
            ids_are_unique(data)
    return []
