"""A roll of commanders, such as "Horse: Rupert", given apart from the battalias' troops."""

from ..words.tables import FOOT, HORSE, ORDNANCE, Role
from .draft import Draft, Group
from .neighbours import SURE_LABELS

_ARMS = (HORSE, FOOT, ORDNANCE)


def _heading_words(group: Group) -> set[str]:
    """Those that tell it from other battalias. "Horse" and "Cavalry" are the same."""
    words: set[str] = set()
    for term in group.opener.terms:
        if term.role == Role.ORDINAL:
            words.add(str(term.number))
        elif term.role == Role.GROUP:
            words.add(term.key)
        else:
            words.update(*(arm for arm in _ARMS if term.key in arm))
    return words - {"battalia", "brigade", "command", "wing"}


def _is_in_roll(group: Group) -> bool:
    return group.is_empty and group.officer is not None and group.opener.label in SURE_LABELS


def _take_from_roll(group: Group, entry: Group) -> None:
    group.officer, entry.officer = entry.officer, None
    entry.is_firm = False
    entry.is_merged = True


def appoint_from_roll(draft: Draft) -> None:
    roll: dict[frozenset[str], list[Group]] = {}
    for entry in filter(_is_in_roll, draft.groups):
        if words := _heading_words(entry):
            roll.setdefault(frozenset(words), []).append(entry)
    for group in draft.groups:
        if roll and group.troops and not group.officer:
            entries = roll.get(frozenset(_heading_words(group)))
            if entries:
                _take_from_roll(group, entries.pop(0))
