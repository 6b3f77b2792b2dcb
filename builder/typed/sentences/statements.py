"""A line as statements: each with its heading, its commander and its troops, or only talk."""

from ..lines.lines import Plain
from ..units.troops import DoubtError, TroopReader
from ..words.phrases import TROOPS, Clause, clauses_in, sentences, terms_in
from ..words.tables import Role
from ..words.vocabulary import Vocabulary
from ..words.words import Term
from .chat import is_chat
from .digressions import asides_in
from .followups import amends, with_followups_joined
from .heads import doubt_of_head, read_head, with_name_before
from .history import tells_history
from .officers import officer_in
from .other_men import without_other_man
from .passages import first_troops, leader_apart, passages
from .slips import put_right, reads_better, slips_in
from .statement import Label, Statement

__all__ = ["Label", "Statement", "statements_in"]


def _units_named(clause: Clause, vocabulary: Vocabulary) -> set[str]:
    meanings = (vocabulary.units.get(term.key, ()) for term in clause.terms)
    return {unit.id for units in meanings for unit in units}


def _is_nickname(body: list[Clause], vocabulary: Vocabulary) -> bool:
    """As in "the Lobsters, one unit of cuirassiers", which is one unit in all."""
    if len(body) <= 1 or body[0].terms[0].key != "the" or body[0].is_counted:
        return False
    nickname, explanation = body[:2]
    if explanation.link not in (",", "(") or not explanation.counts_units:
        return False
    if nickname.has(Role.OPTION, Role.NUMBER, Role.PRICE):
        return False
    return bool(_units_named(nickname, vocabulary) & _units_named(explanation, vocabulary))


def _end_of_head(said: Statement, clauses: list[Clause], vocabulary: Vocabulary) -> int:
    if said.is_labelled and not any(part.is_counted and part.has(*TROOPS) for part in clauses):
        return len(clauses)
    first = first_troops(clauses)
    return first + 1 if _is_nickname(clauses[first:], vocabulary) else first


def _without(said: Statement, asides: list[Clause]) -> Statement:
    dropped = {term for clause in asides for term in clause.terms}
    terms = [term for term in said.terms if term not in dropped]
    return Statement(said.line, terms, said.is_first, has_aside=True)


def _note_unsure(said: Statement, unsure: list[Clause]) -> None:
    if unsure:
        words = said.line.text[unsure[0].terms[0].start : unsure[-1].terms[-1].end]
        said.notes.append(f'"{words}" is taken as a remark, and changes nothing.')


def _read_troops(
    said: Statement, head: list[Clause], body: list[Clause], vocabulary: Vocabulary
) -> None:
    reader = TroopReader(said.line.text, said.line.number, vocabulary)
    try:
        troops = reader.read(body)
    except DoubtError as doubt:
        said.doubt = doubt
        return
    said.notes += reader.notes
    said.doubt = doubt_of_head(said, head) if head else None
    if said.has(Role.FILLER) and not said.line.is_bulleted and amends(said, vocabulary):
        said.doubt = DoubtError("It seems to change troops that are listed elsewhere.")
    if not said.doubt:
        said.troops = troops


def _read(said: Statement, clauses: list[Clause], vocabulary: Vocabulary) -> Statement:
    end = _end_of_head(said, clauses, vocabulary)
    head, body = clauses[:end], clauses[end:]
    asides = asides_in(head, body, vocabulary)
    if asides.clauses:
        said = _without(said, asides.clauses)
        _note_unsure(said, asides.unsure)
        head, body = asides.taken_from(head), asides.taken_from(body)
    officer = read_head(said, head) if head else []
    if not officer:
        officer, body = leader_apart(body)
    if officer:
        officer = with_name_before(said, clauses, officer)
        said.officer = officer_in(officer, said.line.text, said.line.number, vocabulary)
    if body:
        _read_troops(said, head, body, vocabulary)
    said.is_chat = is_chat(said) or tells_history(said)
    return said


def _terms_of(passage: list[Clause], sentence: list[Term]) -> list[Term]:
    start, end = passage[0].terms[0].start, passage[-1].terms[-1].end
    return [term for term in sentence if start <= term.start < end]


def _as_written(line: Plain, vocabulary: Vocabulary) -> list[Statement]:
    statements: list[Statement] = []
    written = sentences(terms_in(line.text, vocabulary))
    for whole in with_followups_joined(written, vocabulary):
        sentence = without_other_man(whole, line.text)
        clauses = clauses_in(sentence)
        for passage in passages(clauses):
            terms = sentence if len(passage) == len(clauses) else _terms_of(passage, sentence)
            said = Statement(line, terms, is_first=not statements)
            statements.append(_read(said, passage, vocabulary))
    return statements


def statements_in(line: Plain, vocabulary: Vocabulary) -> list[Statement]:
    """With misspellings put right, where that makes more sense of the line."""
    statements = _as_written(line, vocabulary)
    slips = [slip for said in statements for slip in slips_in(said, vocabulary)]
    if not slips:
        return statements
    corrected = _as_written(line._replace(text=put_right(line.text, slips)), vocabulary)
    if not reads_better(corrected, statements):
        return statements
    corrected[0].uncorrected = line.text
    corrected[0].notes += [f'"{term.text}" is taken as "{right}".' for term, right in slips]
    return corrected
