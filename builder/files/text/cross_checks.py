"""Following names from one part of the data to another, gathering every fault on the way."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ...model.names import Index, Item
from ...model.problems import InvalidError, Problem, UserError, Words
from .located import Table

MOST_PROBLEMS = 100


def as_list(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def beside(file: str | Path, name: str) -> Path:
    """The path that a file means by this name: relative to itself, with either kind of slash."""
    return Path(os.path.normpath(Path(file).parent / name.replace("\\", "/")))


@contextmanager
def blamed_on(table: Table, key: str) -> Iterator[None]:
    """Puts an error that has no place of its own at this key."""
    try:
        yield
    except UserError as error:
        if error.problems[0].file:
            raise
        raise InvalidError(*(table.placed(problem, key) for problem in error.problems)) from None
    except OSError as error:
        message = f"Cannot read the file named here: {error.strerror}. Check the path."
        raise InvalidError(table.problem("UNCODED", message, key=key)) from None


class CrossChecks:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def fault(
        self, table: Table, code: str, finding: Words, remedy: Words = "", *, key: str | None = None
    ) -> None:
        self.problems.append(table.problem(code, finding, remedy, key=key))

    def all(self, index: Index[Item], table: Table, key: str, what: str) -> tuple[Item, ...]:
        found = []
        for text in as_list(table.get(key)):
            if len(self.problems) >= MOST_PROBLEMS:
                self.settle()
            try:
                found.append(index.find(text, what))
            except UserError as error:
                self.problems += (table.placed(problem, key) for problem in error.problems)
        return tuple(found)

    def one(self, index: Index[Item], table: Table, key: str, what: str) -> Item | None:
        return next(iter(self.all(index, table, key, what)), None)

    def unique(self, tables: Iterable[Table], what: str) -> list[Table]:
        """The tables, less any whose id an earlier one has."""
        first: dict[str | int, Table] = {}
        for table in tables:
            earlier = first.setdefault(table.get("id", id(table)), table)
            if earlier is not table:
                self.fault(
                    table,
                    "UNCODED",
                    f"The {what} id `{table['id']}` is also on line {earlier.line}. Rename one.",
                    key="id",
                )
        return list(first.values())

    def complete(self, table: Table, keys: Iterable[str]) -> bool:
        missing = [key for key in keys if key not in table]
        for key in missing:
            self.fault(table, "UNCODED", f"`{key}` is missing from `{table.get('id')}`. Add it.")
        return not missing

    def settle(self) -> None:
        if self.problems:
            raise InvalidError(
                *sorted(dict.fromkeys(self.problems), key=lambda each: (each.file, each.line))
            )
