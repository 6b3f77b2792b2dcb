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


def _take_from_roll(group: Group, roll: list[Group]) -> None:
    words = _heading_words(group)
    entry = next((entry for entry in roll if _heading_words(entry) == words), None)
    if words and entry:
        group.officer, entry.officer = entry.officer, None
        entry.is_firm = False
        entry.is_merged = True
        roll.remove(entry)


def appoint_from_roll(draft: Draft) -> None:
    roll = [group for group in draft.groups if _is_in_roll(group)]
    for group in draft.groups:
        if roll and group.troops and not group.officer:
            _take_from_roll(group, roll)
