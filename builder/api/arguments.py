"""Arguments that several functions take."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import wraps
from inspect import signature
from os import PathLike, fspath
from pathlib import Path
from types import UnionType
from typing import TYPE_CHECKING, NamedTuple, ParamSpec, TypeVar

from ..model.names import name_key, unknown_name
from ..model.problems import Problem, Setting, UserError

if TYPE_CHECKING:
    from ..files.events.event_file import Event

FilePath = str | PathLike[str]
Choice = TypeVar("Choice", bound=StrEnum)
Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

# Anything longer, such as a whole force, is named by its type.
_LONGEST_QUOTED = 60


class ArmyList(NamedTuple):
    id: str
    name: str
    system: str  # the id of its rule set


def checks_keywords(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
    """A keyword that the function lacks raises `UserError`, with the nearest that it has."""

    @wraps(function)
    def checked(*values: Arguments.args, **keywords: Arguments.kwargs) -> Returned:
        parameters = signature(function).parameters.values()
        known = [taken.name for taken in parameters if taken.kind != taken.VAR_POSITIONAL]
        for keyword in keywords:
            if keyword not in known:
                spellings = {name_key(name): name for name in known}
                finding = f"`{keyword}` is not an argument of `{function.__name__}`."
                raise UserError(unknown_name(keyword, finding, spellings, "unknown-argument"))
        return function(*values, **keywords)

    return checked


def expect(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    if isinstance(value, kind):
        return
    shown = repr(value)
    if len(shown) > _LONGEST_QUOTED:
        shown = f"of type {type(value).__name__}"
    finding = (Setting(name), f" cannot be {shown}.")
    raise UserError(Problem("wrong-argument", finding, f"Give {wanted}.", subject=name))


def path_of(given: FilePath, setting: str) -> Path:
    expect(setting, given, str | PathLike, "a file's path")
    return Path(given)


def army_reference(army: FilePath | ArmyList, setting: str) -> str:
    """A list's id or path, as text."""
    if isinstance(army, ArmyList):
        return army.id
    expect(setting, army, str | PathLike, 'a list\'s id, such as "ecw-royalist", or its path')
    return fspath(army)


def event_at(path: FilePath | None) -> "Event | None":
    if path is None:
        return None
    from ..files.events.event_file import read_event

    return read_event(path_of(path, "event"))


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
