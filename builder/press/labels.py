"""Strips for movement trays. Lengths are in millimetres."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..model.rules import RuleSet
from .card import Card, CardStat
from .card_badges import BADGE_WIDTH, CardBadge, card_badge
from .card_estimates import estimates_line
from .figures import USUAL_HEIGHT
from .fonts import BOLD, TEXT, TITLE
from .liveries import Owner, Side
from .measure import SMALLEST_SIZE, Fitted, fitted, line_height, shortened, sizes, text_width
from .settings import Settings
from .sheets import Sheet, sheets
from .views import joined


class Strip(NamedTuple):
    # The narrowest frontage of a standard unit of 28 mm horse, so that a strip fits any tray.
    width: float = 75
    height: float = 12
    badge_width: float = BADGE_WIDTH
    army_height: float = 2.3
    text_left: float = 9.6
    text_right: float = 0.9
    army_left: float = text_left
    badge_left: float = 0.7
    badge_top: float = 1
    badge_bottom: float = 10.7

    @property
    def text_width(self) -> float:
        return self.width - self.text_left - self.text_right

    @property
    def army_width(self) -> float:
        return self.width - self.army_left - self.text_right

    def with_army_above_badge(self) -> "Strip":
        return self._replace(army_left=self.badge_left, badge_top=_LOWERED_BADGE_TOP)


_USUAL_STRIP = Strip()
_LOWERED_BADGE_TOP = 3.7
_NARROWEST = 40
_WIDENING = 5
_NAME_TOP = 3.3
_NAME_AND_STATS_HEIGHT = 8.2
_NAME_SIZE = 11
_STATS_SIZE = 8
_BETWEEN_STATS = " · "
_NO_VALUE = "–"
_FEWEST_LETTERS_OF_A_NAME = 6


class Label(NamedTuple):
    badge: CardBadge
    name: Fitted
    name_top: float
    stats: list[Sequence[CardStat]]  # its lines
    stats_size: float


class LabelSheets(NamedTuple):
    strip: Strip
    livery: int
    army: str
    sheets: list[Sheet[Label | str]]  # a strip of plain words says which figures are estimates


def _abridged(troops: str, name: str, width: float) -> str:
    """The troops first, so that it is the name that is cut."""
    both = shortened(f"{troops}: {name}", TITLE, SMALLEST_SIZE, width)
    return both if both.startswith(f"{troops}: {name[:_FEWEST_LETTERS_OF_A_NAME]}") else troops


def _barer_name(card: Card, width: float) -> str:
    if not card.unit or card.title == card.unit.name:
        return card.title
    return _abridged(card.unit.name, card.title, width)


def _names(card: Card, width: float) -> Iterator[str]:
    """What the unit might be called, from the fullest name to the barest. Each has its troops."""
    options = [option.name for option in card.unit.named_options] if card.unit else []
    brackets = ", ".join(option for option in options if option != card.title)
    brackets = f"({brackets})" if brackets else ""
    both = joined(": ", (card.title, card.subtitle))
    marks = "".join(f" · {mark}" for mark in card.marks)
    for ending in dict.fromkeys((marks, "")):
        yield joined(" ", (both, brackets)) + ending
        yield both + ending
        yield _barer_name(card, width - text_width(ending, TITLE, SMALLEST_SIZE)) + ending


def _fullest_name(card: Card, width: float, height: float) -> Fitted:
    for text in _names(card, width):
        name = fitted(text, TITLE, _NAME_SIZE, width, height)
        if name.height <= height:
            break
    return name


def _width(stats: Sequence[CardStat], size: float) -> float:
    headings = _BETWEEN_STATS.join(f"{stat.heading} " for stat in stats)
    values = "".join(stat.value for stat in stats)
    return text_width(headings, TEXT, size) + text_width(values, BOLD, size)


def _stat_lines(card: Card, strip: Strip) -> tuple[list[Sequence[CardStat]], float]:
    """One line or, on a narrow strip, two; and their size."""
    stats = [stat for stat in card.stats if stat.value != _NO_VALUE]
    for size in sizes(_STATS_SIZE):
        if _width(stats, size) <= strip.text_width:
            return [stats], size
    half = (len(stats) + 1) // 2
    return [stats[:half], stats[half:]], SMALLEST_SIZE


def _name_height(lines_of_stats: int, size: float) -> float:
    return _NAME_AND_STATS_HEIGHT - lines_of_stats * line_height(size)


def _label(card: Card, strip: Strip, side: Side) -> Label:
    stats, stats_size = _stat_lines(card, strip)
    height = _name_height(len(stats), stats_size)
    name = _fullest_name(card, strip.text_width, height)
    return Label(
        badge=card_badge(card, side),
        name=name,
        name_top=round(_NAME_TOP + max(height - name.height, 0) / 2, 2),
        stats=stats,
        stats_size=stats_size,
    )


def _is_legible(label: Label, strip: Strip) -> bool:
    stats_fit = all(_width(line, label.stats_size) <= strip.text_width for line in label.stats)
    return stats_fit and label.name.height <= _name_height(len(label.stats), label.stats_size)


def _strip(cards: list[Card], figures: float, side: Side) -> Strip:
    """In proportion to the figures, or as much wider as its words need."""
    usual = _USUAL_STRIP.width
    strip = Strip(width=max(round(usual * figures / USUAL_HEIGHT), _NARROWEST))
    while strip.width < usual:
        if all(_is_legible(_label(card, strip, side), strip) for card in cards):
            break
        strip = Strip(width=min(strip.width + _WIDENING, usual))
    return strip


def _estimates(cards: Sequence[Card], rule_set: RuleSet) -> str:
    guesses = {guess for card in cards if card.unit for guess in card.unit.guesses}
    # A label gives neither.
    return estimates_line(guesses - {"points", "range"}, rule_set)


def label_sheets(
    cards: Iterable[Card], owner: Owner, rule_set: RuleSet, settings: Settings
) -> LabelSheets:
    labelled = list(cards)
    strip = _strip(labelled, settings.figures, owner.side)
    strips: list[Label | str] = [_label(card, strip, owner.side) for card in labelled]
    if estimates := _estimates(labelled, rule_set):
        strips.insert(0, estimates)
    army = owner.full_name
    if text_width(army, BOLD, SMALLEST_SIZE) > strip.text_width:
        army = owner.short_name
    if text_width(army, BOLD, SMALLEST_SIZE) > strip.text_width:
        strip = strip.with_army_above_badge()
        army = shortened(army, BOLD, SMALLEST_SIZE, strip.army_width)
    laid = sheets(strips, strip.width, strip.height, settings.paper)
    return LabelSheets(strip, owner.side.livery, army, laid)
