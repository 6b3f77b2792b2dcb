"""The parts that words play."""

from collections.abc import Iterator


class _Listed(type):
    def __iter__(cls) -> Iterator["Role"]:
        return (getattr(cls, name) for name in _NAMES.values())


class Role(int, metaclass=_Listed):
    """What a word, or a run of words, does in a line.

    It is not an Enum, whose members Python 3.11 is slow to look up: that cost a tenth of reading.
    """

    # From the army list.
    UNIT: "Role"
    OPTION: "Role"
    PERSONA: "Role"
    TYPE: "Role"  # of commander
    BATTALIA_OPTION: "Role"
    ARMY: "Role"
    # Numbers, by what stands beside them.
    NUMBER: "Role"
    COUNT: "Role"
    PRICE: "Role"
    PRICE_EACH: "Role"
    FIGURES: "Role"
    RATING: "Role"
    ORDINAL: "Role"
    # From the reader's own tables.
    ARTICLE: "Role"
    TIMES: "Role"
    UNITS: "Role"
    POINTS: "Role"
    EACH: "Role"
    MODELS: "Role"
    RATED: "Role"
    GENERAL: "Role"
    COMMANDER: "Role"
    LEADS: "Role"
    TITLE: "Role"
    GROUP: "Role"
    ARM: "Role"
    TOTAL: "Role"
    LIMIT: "Role"
    JOIN: "Role"
    CHANGE: "Role"
    FILLER: "Role"
    CHAT: "Role"
    # The rest.
    MARK: "Role"
    QUOTED: "Role"
    DETAIL: "Role"  # as in (colours: "kings-lifeguard")
    UNKNOWN: "Role"

    def __repr__(self) -> str:
        return _NAMES[self]


_NAMES = dict(enumerate(Role.__annotations__, 1))
for _number, _name in _NAMES.items():
    setattr(Role, _name, Role(_number))
