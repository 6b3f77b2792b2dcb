"""The net for a few words that are no sentence, and that gave nothing to the force."""

from ..battalias.draft import Draft
from ..sentences.statement import MOST_WORDS_IN_A_NAME, Label, Statement
from ..units.troops import DoubtError
from ..words.tables import Role
from ..words.vocabulary import Vocabulary


def _lines_used(draft: Draft) -> set[int | None]:
    """A heading that another took the place of is not among them."""
    lines: set[int | None] = {troops.entry.line for troops in draft.troops}
    lines.update(group.opener.line.number for group in draft.battalias)
    officers = (draft.general, *(group.officer for group in draft.groups))
    lines.update(officer.appointment.line for officer in officers if officer)
    return lines


def _is_fragment(said: Statement) -> bool:
    if said.is_chat or said.label != Label.WORDS or said.officer or said.has_troops:
        return False
    return said.is_first and said.has(Role.UNKNOWN) and len(said.words) <= MOST_WORDS_IN_A_NAME


def _may_be_troops(said: Statement, vocabulary: Vocabulary) -> bool:
    """As "Winged hussars", "War wagon" and "Ninjas" may."""
    last = said.terms[-1]
    if said.roles != {Role.UNKNOWN} or len(last.text) == 1:
        return False
    return last.is_plural or last.key in vocabulary.martial


def _report(said: Statement, draft: Draft, vocabulary: Vocabulary) -> None:
    if said.terms[-1].key in vocabulary.martial:
        why = f'"{said.line.text}" is not a unit of the {vocabulary.army.name} list.'
        draft.doubt(said, DoubtError(why, around=("", "")))
    else:
        draft.note(said, f'"{said.line.text}" is passed over, and is not taken as troops.')
    draft.meanings.pop(said.line.number, None)


def note_fragments(draft: Draft, vocabulary: Vocabulary, titles: frozenset[int]) -> None:
    fragments = list(filter(_is_fragment, draft.statements))
    if not fragments:
        return
    settled = {*_lines_used(draft), *titles, *draft.notes, *draft.doubts}
    lines_of_troops = {troops.entry.line for troops in draft.troops}
    for said in fragments:
        number = said.line.number
        if number in settled:
            continue
        if _may_be_troops(said, vocabulary):
            _report(said, draft, vocabulary)
        elif number - 1 in lines_of_troops and number not in draft.meanings:
            draft.guesses.add(number)
