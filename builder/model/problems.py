"""What is wrong with a user's file or request."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    message: str
    line: int | None = None
    file: str | None = None
    severity: Literal["error", "advice"] = "error"
    rule: str = ""  # the limit that is broken, without the figures; or the name that is not known
    remedy: str = ""  # the end of the message, where a limit is broken
    excess: int = 1  # by how much it is broken

    @property
    def finding(self) -> str:
        """The message without its remedy."""
        return self.message.removesuffix(self.remedy).strip()

    @property
    def place(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line) if part)

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class UserError(Exception):
    """A mistake that the user can mend. Any other exception is the product's fault."""

    exit_status = 2

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = tuple(Problem(each) if isinstance(each, str) else each for each in problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InvalidError(UserError):
    """The input was read, but breaks its schema or the rules."""

    exit_status = 1
