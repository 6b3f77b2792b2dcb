"""Which of the armies that a document names may be its own."""

from ..lines.lines import Plain
from .armies import Mention, Named, follows_post, gives_points, is_like_a_title, support
from .army_names import ArmyNames, rules_names


def references_of(mentions: list[Mention]) -> list[str]:
    return list(dict.fromkeys(mention.known.reference for mention in mentions))


def among(mentions: list[Mention], references: tuple[str, ...]) -> list[Mention]:
    return [mention for mention in mentions if mention.known.reference in references] or mentions


def _is_usual(mention: Mention) -> bool:
    return mention.known.system == rules_names().usual


def _best_on_line(mentions: list[Mention], line: Plain) -> list[Mention]:
    """A whole name comes before a part, and the usual rules before all but a printed name."""
    on_line = [mention for mention in mentions if mention.line is line]
    whole = [mention for mention in on_line if not mention.is_partial] or on_line
    usual = list(filter(_is_usual, whole))
    if not usual:
        return whole
    return usual + [mention for mention in whole if mention.is_in_full]


def rivals_in(mentions: list[Mention]) -> list[Mention]:
    """The first line to name an army may be talk, so the first to give its points counts too."""
    first = _best_on_line(mentions, mentions[0].line)
    priced = (mention.line for mention in mentions if mention.line.number)
    title = next(filter(gives_points, priced), None)
    if title is None:
        return first
    titled = _best_on_line(mentions, title)
    in_both = [mention for mention in titled if mention.known.reference in references_of(first)]
    return in_both or titled + first


def named_as_general(mentions: list[Mention], title: Mention) -> list[Mention]:
    """As in "Scots" above "General: Montrose"."""
    return [
        mention
        for mention in mentions
        if mention.known.system == title.known.system and follows_post(mention)
    ]


def is_plain(rivals: list[Mention], named: Named) -> bool:
    """Whether a title leaves one list, under rules that it names or that go without saying."""
    mention = rivals[0]
    if len(references_of(rivals)) > 1 or not is_like_a_title(mention.line):
        return False
    if mention.known.system == named.rules.system:
        return " " in mention.term.text or gives_points(mention.line)
    return mention.is_in_full and _is_usual(mention)


def stands_out(rivals: list[Mention], named: Named, names: ArmyNames) -> bool:
    """Whether the words around it favour the first, as in "Imperialists (Italian Wars)"."""
    first = rivals[0]
    most = support(first, names, named.near)
    for other in rivals:
        is_as_likely = other.is_in_full or support(other, names, named.near) >= most
        if other.known != first.known and (is_as_likely or other.line is not first.line):
            return False
    return True
