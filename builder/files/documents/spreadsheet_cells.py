"""What parts a spreadsheet's cells, and what keeps their text from being run."""

import re

SEPARATORS = "\t;|,"

# Text that has apostrophes there already gets one more, so that one can always be taken off.
_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@]")


def not_a_formula(cell: object) -> object:
    if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell):
        return f"'{cell}"
    return cell


def unguarded(cell: str) -> str:
    """The text as it was before `not_a_formula`."""
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell
