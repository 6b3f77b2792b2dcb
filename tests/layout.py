"""Questions about WeasyPrint's laid-out boxes."""

import logging

from battalia.press.pages import pack_print
from battalia.press.settings import Settings
from battalia.press.typesetter import Typesetter
from weasyprint.formatting_structure.boxes import TextBox

MM = 96 / 25.4
SLACK = 0.3 * MM
LONG_NAMES = [
    "Chorągiew husarska Jaśnie Wielmożnego Stanisława Koniecpolskiego, hetmana wielkiego koronnego, kasztelana",
    "Őfelsége legfőbb magyarországi hajdúezredének megszentségteleníthetetlenségeskedéseitekért őrző zászlóalja",
    "Şehzade Süleyman'ın Muvaffakiyetsizleştiricileştiriveremeyebileceklerimizdenmişsinizcesine Yeniçeri Ağalığı",
    "Полк нового строя боярина и воеводы князя Дмитрия Михайловича Пожарского, защищавшего Щёлковскую дорогу",
    "Σύνταγμα των στρατιωτών της Γαληνοτάτης Δημοκρατίας υπό τον Μερκούριο Μπούα, άρχοντα του Ναυπλίου",
    "W" * 120,
]


class Refusing(logging.Handler):
    def emit(self, record):
        raise AssertionError(f"WeasyPrint warned: {record.getMessage()}")


def pages(*subjects, only="", **settings):
    return pages_of(pack_print(subjects, Settings(parts=tuple(only.split()), **settings)))


def laid_out(html):
    return Typesetter().laid_out(html)


def pages_of(document):
    """Of a print laid out whole, with its pieces in it."""
    logger, handler = logging.getLogger("weasyprint"), Refusing(logging.WARNING)
    logger.addHandler(handler)
    try:
        whole = laid_out(document.html())
    finally:
        logger.removeHandler(handler)
    return [page._page_box for page in whole.pages]


def within(box):
    box = getattr(box, "_box", box)
    yield box
    for child in getattr(box, "children", ()):
        yield from within(child)


def classed(boxes, name):
    found = {}
    for box in (inner for outer in boxes for inner in within(outer)):
        if box.element is not None and name in box.element.get("class", "").split():
            found.setdefault((id(box.element), box.position_y) if name == "battalia" else id(box.element), box)
    return list(found.values())


def texts(box):
    return [each for each in within(box) if isinstance(each, TextBox) and each.text.strip()]


def words(boxes):
    return " ".join(" ".join(each.text for box in boxes for each in texts(box)).split())


def signs(boxes):
    """A card's boxes to cross off, which are pictures."""
    return " ".join(run.element.get("alt") for run in classed(boxes, "run"))


def bottom(box):
    return box.border_box_y() + box.border_height()


def right(box):
    return box.border_box_x() + box.border_width()


def _middle(text):
    return text.position_y + text.margin_height() / 2


def _inside(content, frame, lowest=None):
    for text in texts(content):
        assert text.style["font_size"] >= 6 * 96 / 72 - 0.01, text.text
        assert frame.border_box_x() - SLACK <= text.position_x, text.text
        assert text.position_x + text.width <= right(frame) + SLACK, text.text
        assert _middle(text) + text.style["font_size"] / 2 <= (lowest or bottom(frame)) + SLACK, text.text


def assert_nothing_is_clipped(laid):
    for page in laid:
        for text in texts(page.children[0]):
            assert text.position_x + text.width <= page.margin_left + page.width + SLACK, text.text
            assert _middle(text) <= page.margin_top + page.height, text.text
        for cell in (box for box in within(page) if type(box).__name__ == "TableCellBox"):
            _inside(cell, cell)
    for name in ("card", "badge", "head", "band", "tracks", "label", "columns"):
        for frame in classed(laid, name):
            _inside(frame, frame)
    for tracks in classed(laid, "tracks"):
        assert all(right(run) <= right(tracks) + SLACK for run in classed([tracks], "run"))
    for card in classed(laid, "card"):
        below = [each.border_box_y() for name in ("tracks", "emblem") for each in classed([card], name)]
        for paragraph in (box for box in within(card) if box.element_tag == "p"):
            _inside(paragraph, card, min(below, default=None))
