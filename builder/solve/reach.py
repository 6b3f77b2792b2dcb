"""How far a search may stray from its sketch."""

from enum import Enum, auto


class Reach(Enum):
    NEAR = auto()  # each battalia keeps to its pattern
    WIDE = auto()  # any unit that is not padding
    COLLECTION = auto()  # any unit that the player owns, at the size that he owns it
    ALL = auto()  # anything legal
