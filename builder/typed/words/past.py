"""Verbs in the past tense, which tell a story and seldom list a force."""

from .tables import Role, keys
from .words import Term

FATES = keys("""lost won died fell fled fought captured killed slew routed broke beat charged
    marched surrendered survived perished drowned deserted besieged stormed defeated spiked""")
FINITE = FATES | keys("""was were had stood held took came went saw threw rode ran sank began became
    wrote wore swore drove gave called did""")
_SHORTEST_REGULAR = 5  # letters, unlike "red"


def is_past(term: Term) -> bool:
    if term.key in FINITE:
        return True
    if term.role != Role.UNKNOWN or term.text.istitle():  # as is Alfred
        return False
    word = term.text.lower()
    return len(word) >= _SHORTEST_REGULAR and word.endswith("ed") and not word.endswith("eed")
