"""A print as one HTML page."""

from base64 import b64encode
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..files.bundled import folder
from ..muster import Muster
from ..muster.models import models_needed
from ..report import wording
from .card_fit import CARD, faces
from .cards import force_cards
from .fonts import FACES
from .measure import LEADING
from .settings import PARTS, Settings
from .sheets import sheets

_NUMERALS = (("C", 100), ("XC", 90), ("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))


def roman(number: int) -> str:
    """A battalia's numeral, or its number where the numeral would be too wide for a badge."""
    numeral, rest = "", number
    for letters, worth in _NUMERALS:
        times, rest = divmod(rest, worth)
        numeral += letters * times
    return numeral if len(numeral) <= 4 else str(number)


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folder("battalia.templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["roman"] = roman
    environment.globals.update(wording=wording, CARD=CARD, LEADING=LEADING)
    return environment


def _font_addresses(embedded: bool) -> list[tuple[object, str]]:
    if embedded:
        return [(face, f"data:font/ttf;base64,{b64encode(face.path.read_bytes()).decode()}") for face in FACES]
    return [(face, f"font:{face.file}") for face in FACES]


def pack_html(muster: Muster, settings: Settings, self_contained: bool = False) -> str:
    parts = settings.parts or PARTS
    card_faces = [face for card in force_cards(muster) for face in faces(card)] if "cards" in parts else []
    return (
        templates()
        .get_template("print/pack.html")
        .render(
            muster=muster,
            rule_set=muster.army.rule_set,
            parts=parts,
            settings=settings,
            needs=models_needed(muster, settings.owned),
            card_sheets=sheets(card_faces, CARD.width, CARD.height, settings.paper),
            fonts=_font_addresses(self_contained),
        )
    )
