"""What a calculator reads from its reference tables, so that a damaged file can be refused."""

from collections.abc import Mapping
from typing import NamedTuple

NUMBER: tuple[str, ...] = ()  # for a column whose cells hold a `value`, not an `id`


class Needs(NamedTuple):
    """The ids in one section. A rule set's `tables.NEEDS` has these by the section's id."""

    rows: tuple[str, ...] = ()
    # For each column that is read, the ids that its cells may have.
    columns: Mapping[str, tuple[str, ...]] = {}
    marks: tuple[str, ...] = ()  # ids that a cell may have besides its value
    headings_have_values: bool = False
    has_blanks: bool = False  # a cell may have neither id nor value
