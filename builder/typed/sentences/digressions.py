"""What a player says of his troops in passing, as in "2 guns, borrowed from my brother"."""

from typing import NamedTuple

from ..words.phrases import COUNTS, POSTS, SUBORDINATING, TROOPS, Clause
from ..words.tables import REMARK, WITH, Role, keys
from ..words.vocabulary import Vocabulary
from ..words.words import Term

_FEWEST_WORDS_OF_TALK = 3
_FIRST_YEAR = 1400
# Names and options have none of these.
_GRAMMAR = REMARK | keys("""was were been had did do does can cant could would should wont dont
    isnt arent not never always very really too like when where while than about after before
    behind until yet ones mostly nearly half bit is are be will it its this these those there them
    their his he him she her by got""")
_HOBBY = keys("""painted unpainted repainted painting primed undercoated varnished based unbased
    rebased rebasing flocked borrowed bought proxy proxied proxies wip metal plastic resin castings
    sculpts converted scratchbuilt present favourite lovely naturally obviously course sadly""")
# With one of these, the talk may be meant to take the troops back.
_SECOND_THOUGHTS = keys("""home sold spare optional scrap scratch ignore cancel leave leaving
    undecided decided unsure possibly perhaps""")
_BARE_VERBS = keys("is are was were")
_TALK_OPENINGS = (["the", "one"], ["the", "general"])
_HARMLESS = keys("freshly")  # though it starts the name of a rule
_HEDGES = keys("not no if or without")
_PART_OF_THE_LIST = {
    Role.OPTION, Role.BATTALIA_OPTION, Role.PRICE, Role.PRICE_EACH, Role.FIGURES, Role.RATING,
    Role.QUOTED, Role.DETAIL,
}  # fmt: skip
_MAY_BE_TALK = frozenset((Role.UNKNOWN, Role.CHAT))
_ADDING = WITH | {"and", "+", "plus"}


class Asides(NamedTuple):
    clauses: list[Clause]
    unsure: list[Clause]  # those of them that the player should be told of

    def taken_from(self, clauses: list[Clause]) -> list[Clause]:
        return [clause for clause in clauses if clause not in self.clauses]


def _keys(clause: Clause) -> set[str]:
    return {term.key for term in clause.terms}


def _plain_words(clause: Clause) -> list[Term]:
    """Words that the list does not know, and that are no names."""
    unknown = (term for term in clause.terms if term.role == Role.UNKNOWN)
    return [term for term in unknown if not term.text.istitle()]


def _is_talk(clause: Clause) -> bool:
    if clause.has(Role.CHAT) or any(term.key in _HOBBY for term in clause.terms):
        return True
    if [term.key for term in clause.terms[:2]] in _TALK_OPENINGS:
        return True
    words = _plain_words(clause)
    if clause.in_brackets and len(words) >= _FEWEST_WORDS_OF_TALK:
        return True
    return bool(words) and any(term.key in _GRAMMAR for term in clause.terms)


def _quantities(clause: Clause) -> list[Term]:
    """Its numbers, less years, "the one" and "old ones"."""
    quantities = []
    for before, term in zip([None, *clause.terms], clause.terms, strict=False):
        is_pronoun = term.key == "one" and (term.is_plural or (before and before.key == "the"))
        if term.role in COUNTS and term.number < _FIRST_YEAR and not is_pronoun:
            quantities.append(term)
    return quantities


def _counts_nothing(clause: Clause) -> bool:
    """Whether any number is only of such as "3 weeks", and so no count or price."""
    first = clause.terms[0]
    quantities = _quantities(clause)
    if not clause.in_brackets and (first.role == Role.ARTICLE or first in quantities):
        return clause.link not in _ADDING and first.role == Role.ARTICLE and _is_talk(clause)
    for term, following in zip(clause.terms, [*clause.terms[1:], None], strict=True):
        if term in quantities and (following is None or following.role != Role.UNKNOWN):
            return False
    return True


def _is_of_other_troops(clause: Clause, vocabulary: Vocabulary) -> bool:
    """As are "and some lancers" and "who are raw", where the list has neither."""
    words = _plain_words(clause)
    is_martial = any(term.key in vocabulary.martial for term in words)
    return is_martial and (len(words) < _FEWEST_WORDS_OF_TALK or clause.link in _ADDING)


def _leaves_a_choice(clause: Clause, vocabulary: Vocabulary) -> bool:
    """As "veterans or Saxons" and "swapped" do, but not "not painted yet"."""
    if any(term.role == Role.CHANGE and term.key not in _HEDGES for term in clause.terms):
        return True
    words = _keys(clause)
    if "or" in words and not words.isdisjoint(vocabulary.martial):
        return True
    return clause.has(Role.UNIT) or not words.isdisjoint(vocabulary.qualifiers)


def _only_mentions_units(clause: Clause) -> bool:
    """As in "because everyone needs a big gun"."""
    is_set_off = clause.in_brackets or clause.terms[0].key in SUBORDINATING
    if not is_set_off or _quantities(clause) or not _is_talk(clause):
        return False
    return not clause.is_counted or len(_plain_words(clause)) > 1


def _appoints(clause: Clause) -> bool:
    """As "under Rupert" does, but not "who fought under Rupert" or "the general's pets"."""
    posts = [term for term in clause.terms if term.role in POSTS and not term.is_possessive]
    if not posts or clause.terms[0].key not in SUBORDINATING:
        return bool(posts)
    return all(word.start > posts[0].start for word in _plain_words(clause))


def _is_of_the_hobby(clause: Clause) -> bool:
    """As "freshly painted" and "no horses painted yet" are, whatever else their words suggest."""
    if clause.link in _ADDING or _quantities(clause) or _HOBBY.isdisjoint(_keys(clause)):
        return False
    if any(term.role == Role.CHANGE and term.key not in ("no", "not") for term in clause.terms):
        return False
    return clause.in_brackets or not clause.has(Role.UNIT, Role.ARTICLE)


def _may_be_aside(clause: Clause, vocabulary: Vocabulary) -> bool:
    if not clause.roles.isdisjoint(_PART_OF_THE_LIST) or _appoints(clause):
        return False
    if _is_of_the_hobby(clause):
        return True
    if _is_of_other_troops(clause, vocabulary):
        return False
    if clause.has(Role.CHANGE) and _leaves_a_choice(clause, vocabulary):
        return False
    return _only_mentions_units(clause) if clause.has(Role.UNIT) else _counts_nothing(clause)


def _is_name(clause: Clause) -> bool:
    return not (_plain_words(clause) or _is_talk(clause)) and clause.has(Role.UNKNOWN)


def _is_hedged(clause: Clause) -> bool:
    """As "not this time" is, but not "not painted" or "if you ask me"."""
    if not clause.has(Role.CHANGE) or any(term.key in _HOBBY for term in clause.terms):
        return False
    return len(_plain_words(clause)) < _FEWEST_WORDS_OF_TALK


def _may_take_back(clause: Clause) -> bool:
    """As in "dragoons (left at home)" and "dragoons, I hear, are useless"."""
    if clause.terms[0].key in _BARE_VERBS or _is_hedged(clause):
        return True
    return any(term.key in _SECOND_THOUGHTS for term in clause.terms)


def _may_be_a_thing(clause: Clause) -> bool:
    """As "something I found" may, but not "I love them" or "probably mine"."""
    first = clause.terms[0]
    return first.role != Role.CHAT and first.key not in _GRAMMAR and not first.text.endswith("ly")


def _is_unsure(clause: Clause, vocabulary: Vocabulary) -> bool:
    """Whether it may yet be meant as troops or an option, or to take them back."""
    if clause.has(Role.UNIT, Role.LEADS) or _quantities(clause) or _may_take_back(clause):
        return True
    if not vocabulary.martial.isdisjoint(_keys(clause) - _HARMLESS):
        return True
    if clause.in_brackets or not clause.has(Role.UNKNOWN):
        return False
    return _seems_listed(clause)


def _seems_listed(clause: Clause) -> bool:
    """As "borrowed ninjas" does, outside brackets."""
    last = clause.terms[-1]
    if last.is_plural and _HOBBY.issuperset(_keys(clause) - {last.key}) and last.key not in _HOBBY:
        return True
    return not _is_talk(clause) or (clause.link in _ADDING and _may_be_a_thing(clause))


def _runs(clauses: list[Clause], vocabulary: Vocabulary) -> list[list[Clause]]:
    """The unbroken runs of clauses that follow troops, and add nothing that the list knows."""
    runs: list[list[Clause]] = [[]]
    follows_troops = False
    for clause in clauses:
        if follows_troops and clause.link and _may_be_aside(clause, vocabulary):
            if runs[-1] and runs[-1][-1].in_brackets and not clause.in_brackets:
                runs.append([])
            runs[-1].append(clause)
        else:
            runs.append([])
            follows_troops = follows_troops or clause.has(*TROOPS)
    return runs


def _aside_in(run: list[Clause]) -> list[Clause]:
    """From where the talk starts, or from its bracket. A name before it stays."""
    if not any(map(_is_talk, run)):
        return []
    for index, clause in enumerate(run):
        if _is_talk(clause) or (clause.in_brackets and not _is_name(clause)):
            return run[index:]
    return []


def _is_surname(term: Term) -> bool:
    return term.role == Role.UNKNOWN and term.text.istitle()


def _speaks_of_another(clause: Clause) -> bool:
    if not clause.has(Role.PERSONA) or clause.has(*POSTS):
        return False
    return clause.terms[0].key in SUBORDINATING or clause.terms[0].key == "not"


def _asides_in_head(head: list[Clause]) -> list[Clause]:
    """Talk of some other man, as in "Horse under Wilmot (not Rupert this time)"."""
    for index, clause in enumerate(head):
        if clause.has(Role.PERSONA) or any(map(_is_surname, clause.terms)):
            return [later for later in head[index + 1 :] if _speaks_of_another(later)]
    return []


def asides_in(head: list[Clause], body: list[Clause], vocabulary: Vocabulary) -> Asides:
    """`body` starts with a sentence's troops, and `head` is what stands before them."""
    clauses: list[Clause] = []
    if len(body) > 1 and any(clause.has(*_MAY_BE_TALK) for clause in body[1:]):
        for run in _runs(body, vocabulary):
            clauses += _aside_in(run)
    unsure = [clause for clause in clauses if _is_unsure(clause, vocabulary)]
    if len(head) > 1:
        clauses += _asides_in_head(head)
    return Asides(clauses, unsure)
