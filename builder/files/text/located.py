"""Plain data that remembers where in its file each part stood."""

from collections.abc import Sequence
from typing import Any

from ...model.problems import Problem, Words


class Table(dict[str, Any]):
    """A file's `key: value` lines."""

    def __init__(self, file: str, line: int) -> None:
        self.file = file
        self.line = line
        self.lines: dict[str, int] = {}
        self.parts: tuple[Table, ...] = ()  # those that it was merged from, the uppermost first

    def problem(
        self, code: str, finding: Words, remedy: Words = "", *, key: str | None = None
    ) -> Problem:
        return self.placed(Problem(code, finding, remedy, subject=key or ""), key)

    def placed(self, problem: Problem, key: str | None = None) -> Problem:
        """The problem, put at this key's line or else at the table's."""
        return problem.at(self.file, self.lines.get(key or "", self.line))

    def source_of(self, key: str) -> "Table":
        """The table in which this key was written."""
        for part in self.parts:
            if key in part:
                return part.source_of(key)
        return self

    def over(self, base: "Table") -> "Table":
        """The base with this table's keys in place of its own. A profile changes stat by stat."""
        merged = Table(self.file, self.line)
        merged.update(base, **self)
        merged.lines = self.lines
        merged.parts = (self, base)
        if "profile" in base and "profile" in self:
            merged["profile"] = self["profile"].over(base["profile"])
        return merged


class Rows(list[Any]):
    """A file's list."""

    def __init__(self) -> None:
        self.lines: list[int] = []

    def add(self, item: Any, line: int) -> None:
        self.append(item)
        self.lines.append(line)


def line_at(data: Table, path: Sequence[str | int]) -> int:
    """The line of the value that these keys and indexes lead to."""
    part: Any = data
    line = data.line
    for step in path:
        line = part.lines[step]
        part = part[step]
    return line
