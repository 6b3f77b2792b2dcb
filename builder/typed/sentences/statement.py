"""What one sentence says, as far as can be told without the lines around it."""

from dataclasses import dataclass, field

from ..lines.lines import Plain
from ..units.troops import DoubtError, Troops
from ..words.phrases import COUNTS
from ..words.tables import Role
from ..words.words import Term
from .officers import Officer

WORDLESS = COUNTS | {Role.PRICE, Role.PRICE_EACH, Role.RATING, Role.MARK, Role.FIGURES}
MOST_WORDS_IN_A_NAME = 5
_LABELS = ("battalia", "brigade", "command")


class Label(int):
    """How surely the words before any troops are a battalia's heading, the least sure first.

    Like Role, it is no Enum, whose members Python 3.11 is slow to look up.
    """

    NONE: "Label"
    WORDS: "Label"  # any others
    REGIMENT: "Label"
    ARM: "Label"
    GROUP: "Label"


for _rank, _name in enumerate(Label.__annotations__, 1):
    setattr(Label, _name, Label(_rank))


@dataclass(slots=True)
class Statement:
    line: Plain
    terms: list[Term]  # less any asides
    is_first: bool = True  # of its line
    label: Label = Label.NONE
    name: str | None = None
    place: int | None = None  # as in "second battalia"
    subtotal: int | None = None
    options: list[str] = field(default_factory=list)  # the keys of the battalia's
    officer: Officer | None = None
    troops: list[Troops] = field(default_factory=list)
    doubt: DoubtError | None = None
    notes: list[str] = field(default_factory=list)
    is_chat: bool = False
    uncorrected: str = ""  # its line, if misspellings were put right in that
    has_aside: bool = False
    # Worked out from the terms, except in a copy.
    roles: set[Role] = field(default_factory=set)
    words: list[Term] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.roles:
            return
        self.roles = {term.role for term in self.terms}
        self.words = [term for term in self.terms if term.role not in WORDLESS]

    def has(self, *roles: Role) -> bool:
        return not self.roles.isdisjoint(roles)

    def having(self, role: Role) -> list[Term]:
        return [term for term in self.terms if term.role == role]

    @property
    def has_troops(self) -> bool:
        return bool(self.troops or self.doubt)

    @property
    def is_labelled(self) -> bool:
        """As exports write it: "Battalia: ..."."""
        terms = self.terms
        return terms[0].key in _LABELS and len(terms) > 1 and terms[1].key == ":"
