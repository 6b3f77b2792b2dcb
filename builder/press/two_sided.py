"""A browser adds no blank page to bring a card's front onto the front of a leaf."""

from .settings import Settings
from .views import Masthead, Part


def two_sided_first(
    content: list[Part], settings: Settings, cover: Masthead | None = None
) -> list[Part]:
    """Cards that have backs go first, beneath a leaf with the `cover` if they are secret."""
    cards = [part for part in content if part.template == "cards"]
    if not (settings.duplex and cards):
        return content
    others = [part for part in content if part.template != "cards"]
    if cover:
        return [Part("cover", "Cover", cover), *cards, *others]
    return cards + others
