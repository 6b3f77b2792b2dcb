"""An event's data as the text of its file."""

from typing import Any

from ..text.commented_text import Item, Items, comment_lines, table_lines
from ..text.comments import Comments

_A_LINE_EACH = "limits"


def plain(value: Any) -> Any:
    """A copy to change, which has forgotten its lines."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [plain(inner) for inner in value]
    return value


def _limits(limits: list[Any], comments: Comments) -> Items:
    items = []
    for place, limit in enumerate(limits):
        own = comments.items[place] if place < len(comments.items) else Comments()
        items.append(Item(limit, own, spread=own.has_any_within()))
    return Items(items)


def event_text(data: dict[str, Any], comments: Comments | None = None) -> str:
    """With the comments, and the order of keys, of the file that it came from."""
    comments = comments or Comments()
    table = plain(data)
    if _A_LINE_EACH in table:
        of_limits = comments.keys.get(_A_LINE_EACH) or Comments()
        table[_A_LINE_EACH] = _limits(table[_A_LINE_EACH], of_limits)
    lines = [
        *comment_lines(comments.above, indent=0),
        *table_lines(table, comments),
        *comment_lines(comments.below, indent=0),
    ]
    return "\n".join(lines) + "\n"
