"""A print as one HTML page."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ..files.disk.bundled import folder
from ..model.army import Army
from ..model.units import ARMS
from ..muster import army_in
from ..muster.fingerprint import fingerprint
from ..report import wording
from . import labels, measure, pictures, reference_sheet, stat_lines
from .card_fit import CARD
from .fonts import BOLD, FACES, ITALIC, TITLE
from .pack import Part, Subject, parts
from .settings import FOOT_MARGIN, MARGIN, Scale, Settings

# The army's own colour, then one for each battalia.
INKS = (
    "#1d1a16",
    "#8c1d18",
    "#1f4e79",
    "#2f6137",
    "#8a5a00",
    "#5b2c6f",
    "#0f6468",
    "#9c3d0a",
    "#4a4f57",
)

_NUMERALS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


def roman(number: int) -> str:
    """A battalia's numeral, or its number where the numeral would be too wide for a badge."""
    return _NUMERALS[number] if number < len(_NUMERALS) else str(number)


def in_css_string(text: str) -> Markup:
    return Markup(re.sub(r'["\\<\n]', lambda found: f"\\{ord(found[0]):06x}", text))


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
    environment.filters.update(roman=roman, in_css_string=in_css_string)
    environment.globals.update(
        fingerprint=fingerprint, ARMS=ARMS, CARD=CARD, INKS=INKS, ITALIC=ITALIC, TITLE=TITLE
    )
    environment.globals.update(MARGIN=MARGIN, FOOT_MARGIN=FOOT_MARGIN)
    for module in (wording, measure, pictures, labels, reference_sheet, stat_lines):
        environment.globals[module.__name__.rpartition(".")[2]] = module
    return environment


def page_html(
    title: str,
    armies: Sequence[Army],
    content: Sequence[Part],
    settings: Settings,
    self_contained: bool,
) -> str:
    fonts = [
        (
            face,
            f"data:font/ttf;base64,{b64encode(face.path.read_bytes()).decode()}"
            if self_contained
            else f"font:{face.file}",
        )
        for face in FACES
    ]
    army = armies[0]
    credits = (
        source.credit for each in armies for source in (each.rule_set, each.variant) if source
    )
    footnotes = (
        *dict.fromkeys(credits),
        not (settings.scale is Scale.CENTIMETRES and army.rule_set.measure == "cm")
        and settings.scale.notice,
        any(each.has_estimates for each in armies) and wording.ESTIMATES,
    )
    shared = {
        "army": army,
        "footnote": " ".join(each for each in footnotes if each),
        "rule_set": army.rule_set,
        "settings": settings,
        "scale": settings.scale,
    }
    template = templates().get_template
    bodies = [
        template(f"print/{name}.html").render(shared | context, bookmark=bookmark)
        for name, bookmark, context in content
    ]
    styles = list(dict.fromkeys(part.template for part in content))
    return template("print/pack.html").render(
        shared, title=title, fonts=fonts, styles=styles, bodies=bodies
    )


def pack_html(subjects: Sequence[Subject], settings: Settings, self_contained: bool = False) -> str:
    if not self_contained:
        settings = settings._replace(motto_fonts=f"{TITLE.family}, {BOLD.family}")
    title = " and ".join(subject.name for subject in subjects[:2])
    return page_html(
        title,
        [army_in(each) for each in subjects],
        parts(subjects, settings),
        settings,
        self_contained,
    )
