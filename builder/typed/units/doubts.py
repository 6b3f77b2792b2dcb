"""The refusal to guess at a sentence."""

from ...model.reading import Choice


class DoubtError(Exception):
    """Why a sentence cannot be placed, and what it may mean."""

    def __init__(
        self,
        why: str,
        choices: tuple[Choice, ...] = (),
        around: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(why)
        self.why = why
        self.choices = choices
        self.around = around
