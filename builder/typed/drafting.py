"""The stages in turn, from plain lines to a draft under one army list."""

from ..model.army import Army
from .advice.talk import note_talk
from .battalias.draft import Draft
from .battalias.exact import ExactReader, keeps_conventions
from .battalias.general import choose_general, unseat_patrons
from .battalias.layout import Layout
from .battalias.lenders import Lenders
from .battalias.limits import read_title_limit, settle_limit
from .battalias.numbering import settle_numbering
from .battalias.only_one import keep_to_one
from .battalias.posts import settle_posts
from .battalias.preamble import pass_over_preamble
from .battalias.replies import without_old_list
from .battalias.signatures import pass_over_signature
from .lines.lines import LONGEST_LINE, Plain
from .lines.sheet_notes import without_gossip
from .lines.staff import with_staff_apart
from .sentences.greetings import pass_over_greeting
from .sentences.statements import Statement, statements_in
from .sentences.tails import statements_with_tail_apart
from .sizes import check_sentences
from .units.liberties import with_liberties
from .units.troops import DoubtError
from .words.vocabulary import Vocabulary, vocabulary_of


def _mark_long_lines(lines: list[Plain], draft: Draft) -> None:
    for line in lines:
        if line.is_cut:
            draft.doubts[line.number] = DoubtError(f"It is over {LONGEST_LINE:,} letters long.")
        if line.runs_on and line.number in draft.meanings:
            for later in line.runs_on:
                draft.meanings.setdefault(later, [f"Part of line {line.number}"])


def _statements(lines: list[Plain], vocabulary: Vocabulary) -> list[Statement]:
    statements: list[Statement] = []
    for line in with_staff_apart(lines):
        statements += statements_with_tail_apart(line, vocabulary)
        check_sentences(len(statements))
    return statements


def draft_of(
    lines: list[Plain],
    army: Army,
    titles: frozenset[int],
    asides: list[Plain],
    is_scenario: bool,
    lenders: Lenders | None = None,
) -> Draft:
    """The asides, such as a mail's subject, may give the limit and nothing else."""
    vocabulary = vocabulary_of(with_liberties(army) if is_scenario else army)
    layout = Layout(vocabulary, titles)
    lines = [without_gossip(line, vocabulary) for line in lines]
    statements = _statements(lines, vocabulary)
    pass_over_signature(statements, layout.draft)
    statements = without_old_list(statements, layout.draft)
    pass_over_greeting(statements)
    unseat_patrons(statements, titles, army)
    if keeps_conventions(lines, army):
        layout.exact = ExactReader(layout.draft, army, is_scenario, lenders)
    else:
        pass_over_preamble(statements, titles, layout.draft, vocabulary)
        settle_numbering(statements)
        read_title_limit(layout.draft, statements, titles)
        choose_general(statements, titles, layout.draft, vocabulary)
    draft = layout.read(statements)
    if layout.exact:
        passed_over = [said for said in statements if said.line.number not in draft.meanings]
        note_talk(passed_over, draft, titles)
    else:
        keep_to_one(statements, draft, army.rule_set.words["battalia"])
        settle_posts(statements, draft, vocabulary)
        aside = [said for line in asides for said in statements_in(line, vocabulary)]
        settle_limit(draft, statements, aside)
        note_talk(statements, draft, titles)
    _mark_long_lines(lines, draft)
    return draft
