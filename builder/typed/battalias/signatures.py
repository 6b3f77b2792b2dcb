"""A signature's news from the painting table, which names troops and lists none."""

from ..sentences.statement import Statement
from ..words.tables import keys
from .draft import Draft
from .neighbours import is_troops

_OF_THE_WORKBENCH = keys("painting painted workbench wip")


def _is_painting_news(said: Statement) -> bool:
    label, colon, _ = said.line.text.partition(":")
    words = (term.key for term in said.terms if term.end <= len(label))
    return bool(colon) and not _OF_THE_WORKBENCH.isdisjoint(words)


def pass_over_signature(statements: list[Statement], draft: Draft) -> None:
    """Such as "Currently painting: Cossacks", well below the last of the troops."""
    lines = filter(is_troops, reversed(statements))
    last, above = next(lines, None), next(lines, None)
    if last is None or above is None or last.line.number <= above.line.number + 1:
        return
    if _is_painting_news(last):
        last.is_chat, last.troops, last.doubt = True, [], None
        draft.note(last, "It is taken as news of painting, not as troops.")
