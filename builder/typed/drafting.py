"""The stages in turn, from plain lines to a draft under one army list."""

from ..model.army import Army
from .draft import Draft
from .exact import ExactReader, keeps_conventions
from .layout import Layout
from .limits import settle_limit
from .lines import LONGEST_LINE, Plain
from .posts import choose_general, settle_posts, unseat_patrons
from .replies import without_old_list
from .sheet_notes import without_gossip
from .statements import statements_in
from .troops import DoubtError
from .vocabulary import vocabulary_of


def _mark_long_lines(lines: list[Plain], draft: Draft) -> None:
    for line in lines:
        if line.is_cut:
            draft.doubts[line.number] = DoubtError(f"It is over {LONGEST_LINE:,} letters long.")
        if line.runs_on and line.number in draft.meanings:
            draft.meanings |= {later: [f"Part of line {line.number}"] for later in line.runs_on}


def draft_of(
    lines: list[Plain], army: Army, titles: frozenset[int], subject: Plain, is_scenario: bool
) -> Draft:
    vocabulary = vocabulary_of(army)
    layout = Layout(vocabulary, titles)
    lines = [without_gossip(line, vocabulary) for line in lines]
    statements = [said for line in lines for said in statements_in(line, vocabulary)]
    statements = without_old_list(statements, layout.draft)
    unseat_patrons(statements, titles, army)
    if keeps_conventions(lines, army):
        layout.exact = ExactReader(layout.draft, army, is_scenario)
    else:
        choose_general(statements, layout.draft, vocabulary)
    draft = layout.read(statements)
    settle_posts(draft, vocabulary)
    in_subject = statements_in(subject, vocabulary) if subject.text else []
    settle_limit(draft, statements, in_subject)
    _mark_long_lines(lines, draft)
    return draft
