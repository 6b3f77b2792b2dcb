"""The net for talk about a battalia: who leads it or what it is, where the force shows neither."""

from itertools import pairwise

from ..battalias.draft import Draft, Group
from ..sentences.statement import Label, Statement
from ..words.tables import Role, keys

_HIM = keys("he she who himself herself")


def _says_general_leads(said: Statement, above: Statement) -> bool:
    if not said.has(Role.LEADS) or said.terms[-1].key == "?":
        return False
    if above.has(Role.GENERAL) and said.terms[0].key in _HIM:
        return True
    return said.has(Role.GENERAL) and said.has(Role.GROUP, Role.ARM)


def _is_led_by_general(group: Group, draft: Draft) -> bool:
    if group.officer is None:
        return False
    if group.officer.appointment.word:
        return True
    return draft.general is not None and group.officer.who == draft.general.who


def _note_unled(said: Statement, draft: Draft, word: str) -> None:
    battalias = draft.battalias
    if any(_is_led_by_general(group, draft) for group in battalias):
        return
    unled = next((group for group in battalias if group.officer is None), None)
    if unled and said.line.number not in draft.doubts:
        line = said.line.number
        advice = f"Line {line} may have the general lead a {word}, but this one gets a commander."
        draft.note(unled.opener, advice)


def _note_unheaded(said: Statement, group: Group, draft: Draft, word: str) -> None:
    """As where "Grenville has the first lot, the Cornish battalia" stands over bare troops."""
    is_bare = group.opener.label == Label.NONE and group.officer is None
    if is_bare and said.is_chat and said.has(Role.GROUP) and not group.opener.line.follows_gap:
        draft.note(group.opener, f"The line above is taken as talk, not as this {word}'s heading.")


def _note_lost_options(draft: Draft, word: str) -> None:
    taken = {option for group in draft.groups for option in group.options}
    for said in (said for said in draft.statements if said.is_chat):
        for term in said.having(Role.BATTALIA_OPTION):
            if term.key not in taken and said.has(Role.GROUP):
                draft.note(said, f'"{term.text}" is not taken as an option of any {word}.')


def note_chain_of_command(draft: Draft, word: str) -> None:
    groups = {id(group.opener): group for group in draft.battalias}
    if not (groups and draft.statements):
        return
    pairs = list(pairwise(draft.statements))
    for above, said in pairs:
        if id(said) in groups and above.line.number not in draft.meanings:
            _note_unheaded(above, groups[id(said)], draft, word)
    if claim := next((said for above, said in pairs if _says_general_leads(said, above)), None):
        _note_unled(claim, draft, word)
    _note_lost_options(draft, word)
