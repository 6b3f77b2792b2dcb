"""Which sentences are only talk, though they may mention troops or commanders."""

from itertools import pairwise, takewhile

from ..words.phrases import COUNTS, OFFICERS, TROOPS
from ..words.tables import PARTICLES, Role, keys
from ..words.words import Term
from .officers import Officer
from .statement import MOST_WORDS_IN_A_NAME, Label, Statement

_REACH_OF_A_COUNT = 3  # terms
_LEAST_SUM = 200  # points
_ASKING = keys("is are can could do does should would will")
_PAST = keys("was were had did used wish last-time last-year last-week last-month")
_OF_A_LIST = COUNTS | OFFICERS | {Role.UNIT, Role.GROUP}
_OPENERS = keys("""never still always been bought found lost spent need needs want forgive
    having after before since when while because although though""")
_SMALL_CHANGES = keys("or if no")


def _counts_troops(terms: list[Term]) -> bool:
    """Whether a number stands just before a word for troops, or an x anywhere."""
    for index, term in enumerate(terms):
        if term.role not in COUNTS:
            continue
        if term.role == Role.COUNT and term.text.isdigit():
            return True
        near = terms[index + 1 : index + 1 + _REACH_OF_A_COUNT]
        if any(other.role in TROOPS or other.key == "unit" for other in near):
            return True
    return False


def _plain_words(said: Statement) -> list[Term]:
    """Words that the list does not know, and that are no names."""
    unknown = (term for term in said.words if term.role == Role.UNKNOWN)
    return [term for term in unknown if not term.is_capitalised and term.key not in PARTICLES]


def _ends_in_tag(said: Statement) -> bool:
    """As "We play on Friday, right?" does, which names no right wing."""
    is_tagged = [term.key for term in said.terms[-3:-1]] == [",", "right"]
    return is_tagged and not (said.has_troops or said.officer)


def _is_under_a_sum(said: Statement) -> bool:
    """As in "Should be under 500", which names no commander."""
    if not said.officer or said.has_troops or said.label >= Label.ARM:
        return False
    if said.has(Role.PERSONA, Role.GENERAL):
        return False
    pairs = pairwise(said.terms)
    return any(word.key == "under" and term.number >= _LEAST_SUM for word, term in pairs)


def _is_question(said: Statement) -> bool:
    if said.terms[-1].key != "?":
        return False
    is_idle = said.roles.isdisjoint(_OF_A_LIST) and not said.line.is_bulleted
    if is_idle or said.terms[0].key in _ASKING or _ends_in_tag(said):
        return True
    return said.has(Role.CHAT) or said.has_aside or len(said.words) > MOST_WORDS_IN_A_NAME


def _is_wordy(said: Statement) -> bool:
    if said.line.is_marked or not said.has(Role.UNKNOWN):
        return False
    if len(said.words) > MOST_WORDS_IN_A_NAME and len(_plain_words(said)) > 1:
        return True
    fillers = [term for term in said.words if term.role == Role.FILLER]
    return sum(term.key not in PARTICLES for term in fillers) > 1


def _changes_troops(said: Statement) -> bool:
    """As "I have dropped the dragoons" does."""
    changes = {term.key for term in said.words if term.role == Role.CHANGE}
    return said.has(*TROOPS) and "not" not in changes and bool(changes - _SMALL_CHANGES)


def _only_mentions_troops(said: Statement) -> bool:
    if _is_reminiscence(said):
        return True
    if _counts_troops(said.terms) or said.line.is_bulleted or _changes_troops(said):
        return False
    return bool(said.doubt) or not said.has(Role.ARTICLE, Role.COUNT, Role.UNITS)


def _is_only_first_word(said: Statement, name: str) -> bool:
    """As "Finished" is in "Finished painting my general", which owes its capital to its place."""
    if len(said.terms) == 1 or said.terms[0].text != name or said.label >= Label.ARM:
        return False
    first, second = said.terms[:2]
    if first.key in _OPENERS:
        return True
    if second.role not in (Role.UNKNOWN, Role.CHAT) or not second.text.islower():
        return False
    # "Goring rides" and "Goring reluctantly leads" are of a man.
    return name.endswith(("ed", "ing")) and not second.text.endswith(("s", "ly"))


def _opens_with_his_post(said: Statement, name: str) -> bool:
    """As "general gaston de foix, he leads it himself" does, with no capitals to go by."""
    if said.terms[0].role != Role.GENERAL or len(said.terms) == 1:
        return False
    start = said.terms[1].start
    is_set_off = said.line.text[start:].startswith(f"{name},")
    return is_set_off and all(term.start < start + len(name) for term in _plain_words(said))


def _only_mentions_officer(said: Statement, officer: Officer) -> bool:
    persona = officer.appointment.persona
    if not (officer.has_post or persona):
        return said.label < Label.ARM
    name = officer.who or ""
    if not persona and _is_only_first_word(said, name):
        return True
    is_named = bool(persona) or name[:1].isupper() or _opens_with_his_post(said, name)
    return bool(_plain_words(said)) and not (officer.has_post and is_named)


def _is_about_troops(said: Statement) -> bool:
    """As "The dragoons, I think, were a mistake" is."""
    is_alone = said.label == Label.NONE and not said.officer
    return said.has_aside and is_alone and said.terms[0].key == "the"


def _is_sentence(said: Statement) -> bool:
    """As "It never hits anything." is, and no heading."""
    if said.label != Label.WORDS or said.has_troops or said.officer or said.line.is_marked:
        return False
    if said.terms[0].key == "no" and not said.has(*COUNTS):
        return True
    is_prose = said.terms[-1].key in (".", "!") or not said.is_first
    return is_prose and len(_plain_words(said)) > 1


def _sounds_like_talk(said: Statement) -> bool:
    return said.has(Role.CHAT) or _is_wordy(said) or _is_about_troops(said) or _is_sentence(said)


def _announces_battalia(said: Statement) -> bool:
    """As "And now for the poor bloody infantry:" does."""
    return said.label >= Label.ARM and said.terms[-1].key == ":" and not said.has_troops


def _is_reminiscence(said: Statement) -> bool:
    """As "I used to field 6 cavalry" is: the past comes before any count."""
    if not said.doubt or said.line.is_bulleted or said.label >= Label.ARM or said.officer:
        return False
    opening = [term.key for term in takewhile(lambda term: term.role not in COUNTS, said.terms)]
    phrases = {*opening, *map("".join, pairwise(opening))}
    return said.has(Role.CHAT) and not (phrases.isdisjoint(_PAST) or said.has(Role.CHANGE))


def is_chat(said: Statement) -> bool:
    if said.line.is_row or said.is_labelled or _announces_battalia(said):
        return False
    if _is_question(said):
        return not (said.troops and _counts_troops(said.terms))
    if not _sounds_like_talk(said):
        return _is_under_a_sum(said)
    if said.has_troops:
        return _only_mentions_troops(said)
    if said.officer:
        return _only_mentions_officer(said, said.officer)
    return said.has(Role.UNKNOWN, Role.COUNT) or said.label == Label.NONE
