"""A matrix of odds on one page. Lengths are in millimetres."""

from ..model.army import Army
from ..odds.asking.answer_text import heat
from ..odds.asking.matrix import Matrix
from .fonts import BOLD, TITLE
from .measure import MM_A_POINT, fitted
from .pack import Part
from .pages import page_html
from .settings import Settings

NAMES, MASTHEAD, LARGEST_CELL = 42, 34, 13


def heat_map_html(
    matrix: Matrix,
    sides: tuple[str, str],
    armies: list[Army],
    settings: Settings,
    self_contained: bool,
) -> str:
    page_width, page_height = settings.paper.printable
    width = min((page_width - NAMES) / len(matrix.columns), LARGEST_CELL)
    height = min((page_height - MASTHEAD - NAMES) / len(matrix.rows), LARGEST_CELL * 0.8)
    title = " against ".join(sides)
    context = {
        "matrix": matrix,
        "title": fitted(title, TITLE, 20, page_width, 14),
        "rows": [fitted(name, BOLD, 9.5, NAMES - 2, height) for name in matrix.rows],
        "columns": [fitted(name, BOLD, 9.5, NAMES - 2, width) for name in matrix.columns],
        "width": width,
        "height": height,
        "names": NAMES,
        "size": min(11, min(width / 1.7, height / 1.2) / MM_A_POINT),
        "heat": heat,
    }
    return page_html(title, armies, [Part("matrix", "Odds", context)], settings, self_contained)
