"""Fitting what a card says onto it: smaller type, then less said, then a second card.

Lengths are in millimetres, and type sizes in points.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..model.commanders import Ability
from . import card_estimates
from .card import Card
from .card_badges import BADGE_WIDTH
from .card_boxes import Boxes, boxes_of
from .flag_caveats import caveat
from .fonts import BOLD, ITALIC, TEXT, TITLE
from .measure import (
    SMALLEST_SIZE,
    Fitted,
    fitted,
    line_height,
    paragraph_lines,
    sizes,
    text_width,
)
from .remarks import ON_THE_ROSTER
from .views import joined


class Geometry(NamedTuple):
    """The style sheet is made from these too, so that what is measured is what is drawn."""

    width: float = 63
    height: float = 88
    edge: float = 4.6
    top_edge: float = 5.6  # beneath the army's name
    badge: float = BADGE_WIDTH + 1.2  # with the gap before the owner's name
    price: float = 11  # at least
    price_size: float = 8
    band: float = 5
    band_gap: float = 2.2
    flag: float = 11.5
    flag_gap: float = 1.5
    stats: float = 9.6
    stats_gap: float = 1.2
    paragraph_gap: float = 0.9
    smallest_emblem: float = 10
    largest_emblem: float = 24
    emblem_gap: float = 1

    @property
    def inner(self) -> float:
        return self.width - 2 * self.edge

    @property
    def flag_room(self) -> float:
        return self.flag + self.flag_gap


CARD = Geometry()

_LARGEST_SIZE = 8.5
_COMFORTABLE_SIZE = 8
_SIZE_FOR_ORDERS = 7  # how a commander gives them is worth smaller type
_SMALLEST_ONE_LINE_TITLE = 10.5
_SMALLEST_FOLDED_SUBTITLE = 8
# Of a head with a flag or a subtitle, so that like units have their bodies in one place.
_FULL_HEAD = CARD.flag + line_height(SMALLEST_SIZE)
_LONG_SUBTITLE = 36  # letters
_NOTE_SIZE = 6.5  # the smallest to which a long note may squeeze a card
_SHORT_NOTE = 120  # letters
_EMBLEM_STEP = 2  # so that many cards have the same picture, which a PDF draws once
_CLOSE_GAP = 0.4  # between paragraphs, where it saves a size of small type
_TIGHT_GAP = 0.2  # between the paragraphs of a crowded card
_NOTES_LEFT_OFF = "See its note on the roster."
_LONGEST_WORD = 18  # letters that surely fit a line


class Face(NamedTuple):
    """One printed card."""

    card: Card
    band: Fitted
    title: Fitted
    subtitle: Fitted
    kind: Fitted
    owner_width: float
    boxes: Boxes | None
    least_head: float = 0
    size: float = SMALLEST_SIZE
    gap: float = CARD.paragraph_gap
    footnote: str = ""  # set in the border, where it takes no room

    @property
    def band_height(self) -> float:
        return max(self.band.height, CARD.band)

    @property
    def flag_height(self) -> float:
        colour = self.card.colour
        if not colour:
            return 0
        if caveat(colour.regiment):
            return CARD.flag + line_height(SMALLEST_SIZE)  # for the word beneath it
        return CARD.flag

    @property
    def head_top(self) -> float:
        return CARD.top_edge + self.band_height + CARD.band_gap

    @property
    def head_height(self) -> float:
        words = self.title.height + self.subtitle.height + self.kind.height
        return max(words, self.flag_height, self.least_head)

    @property
    def body_top(self) -> float:
        return self.head_top + self.head_height + CARD.stats_gap

    @property
    def boxes_height(self) -> float:
        return self.boxes.height if self.boxes else 0

    @property
    def room(self) -> float:
        """The height that is left for the paragraphs."""
        stats = CARD.stats + CARD.stats_gap if self.card.stats else 0
        return CARD.height - self.body_top - stats - self.boxes_height - CARD.edge

    @property
    def emblem_height(self) -> float:
        """The picture has only what the words leave at their full size."""
        spare = self.room - _height(self.card.paragraphs, self.size) - CARD.emblem_gap
        if spare < CARD.smallest_emblem or self.size < _LARGEST_SIZE:
            return 0
        return min(spare // _EMBLEM_STEP * _EMBLEM_STEP, CARD.largest_emblem)


def _title(text: str, width: float) -> Fitted:
    on_one_line = fitted(text, TITLE, largest=14, width=width, height=6)
    if on_one_line.size >= _SMALLEST_ONE_LINE_TITLE:
        return on_one_line
    return fitted(text, TITLE, largest=11, width=width, height=9)


def _subtitle(text: str, width: float) -> Fitted:
    height = 4.1 if len(text) < _LONG_SUBTITLE else 7
    return fitted(text, ITALIC, largest=10, width=width, height=height)


def _beneath(title: Fitted, card: Card, width: float) -> tuple[Fitted, Fitted]:
    """The subtitle and the kind, which share a line beneath a long title if they can."""
    if title.lines > 1 and card.subtitle:
        both = joined(" · ", (card.subtitle, card.kind))
        folded = fitted(both, ITALIC, largest=10, width=width, height=4.1)
        if folded.size >= _SMALLEST_FOLDED_SUBTITLE:
            return folded, Fitted("", SMALLEST_SIZE, lines=0)
    kind = fitted(card.kind, TEXT, largest=8, width=width, height=5.7)
    return _subtitle(card.subtitle, width), kind


def _headed(card: Card) -> Face:
    """A face with all but the paragraphs fitted."""
    width = CARD.inner - CARD.flag_room if card.colour else CARD.inner
    price_width = max(text_width(f" {card.price}", TEXT, CARD.price_size), CARD.price)
    owner_width = round(CARD.inner - CARD.badge - price_width, 1)
    title = _title(card.title, width)
    subtitle, kind = _beneath(title, card, width)
    return Face(
        card,
        band=fitted(card.band.name, BOLD, largest=8, width=owner_width, height=CARD.band),
        title=title,
        subtitle=subtitle,
        kind=kind,
        owner_width=owner_width,
        boxes=boxes_of(card.tracks, card.rows, tuple(card.crossed), CARD.inner),
        footnote=card.estimates,
    )


def _height(paragraphs: Sequence[Ability], size: float, gap: float = CARD.paragraph_gap) -> float:
    lines = sum(len(paragraph_lines(name, text, size, CARD.inner)) for name, text in paragraphs)
    return lines * line_height(size) + len(paragraphs) * gap


def _short_words(text: str) -> list[str]:
    """Its words, with any that might not fit a line parted, so that a cut can fall between two."""
    words = []
    for word in text.split():
        for start in range(0, len(word), _LONGEST_WORD):
            words.append(word[start : start + _LONGEST_WORD])
    return words


def _cut(paragraph: Ability, room: float) -> tuple[Ability, Ability]:
    """As much of the paragraph as fills the room, and the rest of it."""
    words = _short_words(paragraph.summary)
    words_on_lines = paragraph_lines(paragraph.name, " ".join(words), SMALLEST_SIZE, CARD.inner)
    lines = int((room - CARD.paragraph_gap) / line_height(SMALLEST_SIZE))
    words_in_lead = len(paragraph.name.split())
    kept = max(sum(words_on_lines[:lines]) - words_in_lead, 1)
    return Ability(paragraph.name, " ".join(words[:kept])), Ability("", " ".join(words[kept:]))


def _split(
    paragraphs: tuple[Ability, ...], room: float
) -> tuple[tuple[Ability, ...], tuple[Ability, ...]]:
    """Those that fit at the smallest size, and the rest. Only one too long for a card is cut."""
    for kept in range(len(paragraphs) - 1, 0, -1):
        if _height(paragraphs[:kept], SMALLEST_SIZE) <= room:
            return paragraphs[:kept], paragraphs[kept:]
    start, end = _cut(paragraphs[0], room)
    return (start,), (end, *paragraphs[1:])


def _with_reminders(card: Card, room: float) -> Card:
    paragraphs = card.paragraphs
    size = _COMFORTABLE_SIZE if card.unit else _SIZE_FOR_ORDERS
    for reminder in card.reminders:
        if _height((*paragraphs, reminder), size) > room:
            break
        paragraphs += (reminder,)
    return card._replace(paragraphs=paragraphs)


def _fitting_size(paragraphs: Sequence[Ability], room: float) -> float | None:
    for size in sizes(_LARGEST_SIZE):
        if _height(paragraphs, size) <= room:
            return size
    return None


def _without_long_notes(card: Card) -> Card:
    """While the card is crowded, its longest note gives way to a pointer to the roster."""
    room = _headed(card).room
    for note in sorted(card.notes, key=lambda note: -len(note.summary)):
        if len(note.summary) <= _SHORT_NOTE or _height(card.paragraphs, _NOTE_SIZE) <= room:
            break
        pointer = Ability(note.name, ON_THE_ROSTER)
        paragraphs = (pointer if said == note else said for said in card.paragraphs)
        card = card._replace(paragraphs=tuple(paragraphs))
    return card


def _without(face: Face, unsaid: Sequence[Ability]) -> Face:
    paragraphs = tuple(said for said in face.card.paragraphs if said not in unsaid)
    return face._replace(card=face.card._replace(paragraphs=paragraphs))


def _squeezed(face: Face) -> Face | None:
    """A crowded card on one face, with as little left out as will do. None if nothing will."""
    tight = face._replace(gap=_TIGHT_GAP)
    plain = _without(tight, face.card.extras)
    attempts = [tight, plain]
    if notes := face.card.notes:
        pointers = [Ability(note.name, ON_THE_ROSTER) for note in notes]
        estimates = card_estimates.in_brief(face.footnote)
        footnote = joined(" ", (estimates, _NOTES_LEFT_OFF))
        attempts.append(_without(plain, [*notes, *pointers])._replace(footnote=footnote))
    for attempt in attempts:
        if _height(attempt.card.paragraphs, SMALLEST_SIZE, attempt.gap) <= attempt.room:
            return attempt
    return None


def _continued(face: Face) -> Iterator[Face]:
    while not (size := _fitting_size(face.card.paragraphs, face.room)):
        card = face.card
        here, rest = _split(card.paragraphs, face.room)
        size = _fitting_size(here, face.room) or SMALLEST_SIZE
        yield face._replace(card=card._replace(paragraphs=here), size=size)
        card = card._replace(phrases=("Continued",), paragraphs=rest)
        face = _headed(card._replace(stats=(), tracks=(), rows=(), colour=None))
    yield face._replace(size=size)


def _in_largest_type(face: Face) -> Face | None:
    for size in sizes(_LARGEST_SIZE):
        gaps = [CARD.paragraph_gap]
        if size < _COMFORTABLE_SIZE:
            gaps.append(_CLOSE_GAP)
        for gap in gaps:
            if _height(face.card.paragraphs, size, gap) <= face.room:
                return face._replace(size=size, gap=gap)
    return None


def _with_least_head(card: Card) -> Face:
    """The flag gives way, and the subtitle joins the line beneath it."""
    phrases = tuple(filter(None, (card.subtitle, *card.phrases)))
    return _headed(card._replace(colour=None, subtitle="", phrases=phrases))


def _with_full_head(face: Face) -> Face:
    """Unless the type would have to shrink."""
    if not (face.card.colour or face.card.subtitle):
        return face
    full = face._replace(least_head=_FULL_HEAD)
    return full if _height(face.card.paragraphs, face.size, face.gap) <= full.room else face


@lru_cache(maxsize=512)
def _untagged_faces(card: Card) -> tuple[Face, ...]:
    if card.notes:
        card = _without_long_notes(card)
    face = _headed(card)
    card = _with_reminders(card, face.room)
    if whole := _in_largest_type(face._replace(card=card)):
        return (_with_full_head(whole),)
    if squeezed := _squeezed(face) or _squeezed(_with_least_head(card)):
        return (squeezed,)
    return tuple(_continued(face))


def faces(card: Card) -> tuple[Face, ...]:
    """The card, and any that it continues on. Cards that differ only by tag are fitted once."""
    untagged = _untagged_faces(card._replace(tag=""))
    return tuple(face._replace(card=face.card._replace(tag=card.tag)) for face in untagged)
