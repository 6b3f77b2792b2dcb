"""Arguments that several functions take."""

from collections.abc import Iterable
from enum import StrEnum
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..model.names import name_key, unknown_name
from ..model.problems import Problem, Setting, UserError

if TYPE_CHECKING:
    from ..files.events.event_file import Event

FilePath = str | PathLike[str]
Choice = TypeVar("Choice", bound=StrEnum)


def event_at(path: FilePath | None) -> "Event | None":
    if path is None:
        return None
    from ..files.events.event_file import read_event

    return read_event(Path(path))


def chosen(choices: type[Choice], given: object, setting: str) -> Choice:
    spellings = {name_key(choice): choice.value for choice in choices}
    text = str(given)
    if name_key(text) not in spellings:
        finding = (Setting(setting), f' cannot be "{text}".')
        raise UserError(unknown_name(text, finding, spellings, "unknown-choice"))
    return choices(spellings[name_key(text)])


def names_in(given: str | Iterable[str] | None) -> tuple[str, ...]:
    """Names given one by one, or between commas, or both."""
    text = given if isinstance(given, str) else ",".join(given or ())
    names = [name.strip() for name in text.split(",")]
    return tuple(name for name in names if name)


def check_count(number: object, setting: str, most: int) -> None:
    if number is None or (type(number) is int and 1 <= number <= most):
        return
    finding = (Setting(setting), f" cannot be {number!r}.")
    remedy = f"Make it a whole number from 1 to {most:,}."
    raise UserError(Problem("bad-number", finding, remedy, subject=setting))
