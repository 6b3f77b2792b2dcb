"""The parts that words play."""


class Role:
    """What a word, or a run of words, does in a line.

    It is no Enum, whose members Python 3.11 is slow to look up: that costs a tenth of a reading.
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

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"Role.{self.name}"


ROLES_BY_NAME = {name: Role(name) for name in Role.__annotations__}
for _name, _role in ROLES_BY_NAME.items():
    setattr(Role, _name, _role)
