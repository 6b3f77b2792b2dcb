"""The parts that words play."""

from enum import IntEnum, auto


class Role(IntEnum):
    """What a word, or a run of words, does in a line."""

    # From the army list.
    UNIT = auto()
    OPTION = auto()
    PERSONA = auto()
    TYPE = auto()  # of commander
    BATTALIA_OPTION = auto()
    ARMY = auto()
    # Numbers, by what stands beside them.
    NUMBER = auto()
    COUNT = auto()
    PRICE = auto()
    PRICE_EACH = auto()
    FIGURES = auto()
    RATING = auto()
    ORDINAL = auto()
    # From the reader's own tables.
    ARTICLE = auto()
    TIMES = auto()
    UNITS = auto()
    POINTS = auto()
    EACH = auto()
    MODELS = auto()
    RATED = auto()
    GENERAL = auto()
    COMMANDER = auto()
    LEADS = auto()
    TITLE = auto()
    GROUP = auto()
    ARM = auto()
    TOTAL = auto()
    LIMIT = auto()
    JOIN = auto()
    CHANGE = auto()
    FILLER = auto()
    CHAT = auto()
    # The rest.
    MARK = auto()
    QUOTED = auto()
    DETAIL = auto()  # as in (colours: "kings-lifeguard")
    UNKNOWN = auto()
