"""A print, as one HTML page or as the job for a PDF. Lengths are in millimetres."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from ..model.army import Army
from ..muster import Muster, army_in
from ..report import wording
from .fonts import BOLD, FACES, TITLE, Typeface
from .inks import InkStyle, ink_styles
from .layers import Apart, Inline, Job
from .measure import LEADING
from .pack import Subject, parts
from .paper import FOOT_MARGIN, MARGIN, Size
from .settings import Scale, Settings
from .templating import new_environment
from .two_sided import two_sided_first
from .views import Part, joined

_MOST_NAMES_IN_TITLE = 2
# A sheet as tall as the paper might spill onto a new page.
_SHEET_SLACK = 0.5

# In a table of units, each stat beyond the usual few takes room from the unit's name.
_USUAL_STATS = 4
_USUAL_UNIT_WIDTH = 58
_WIDTH_LOST_A_STAT = 6


class Font(NamedTuple):
    face: Typeface
    address: str


class PageStyle(NamedTuple):
    paper: Size
    sheet_height: float
    inks: list[InkStyle]
    unit_width: float
    margin: float = MARGIN
    foot_margin: float = FOOT_MARGIN
    leading: float = LEADING


class Page(NamedTuple):
    title: str
    css: Markup
    body: Markup


@cache
def _environment() -> Environment:
    return new_environment()


def _filled(template: str, view: object, **others: object) -> Markup:
    return Markup(_environment().get_template(f"print/{template}").render(view=view, **others))


def _body_of(part: Part, put: Inline | Apart) -> Markup:
    name = f"{part.template}.html"
    return _filled(name, part.view, bookmark=part.bookmark, runs_on=part.runs_on, put=put)


def _in_css_string(text: str) -> Markup:
    return Markup(re.sub(r'["\\<\n]', lambda found: f"\\{ord(found[0]):06x}", text))


def _font(face: Typeface, self_contained: bool) -> Font:
    if self_contained:
        content = b64encode(face.path.read_bytes()).decode()
        return Font(face, f"data:font/ttf;base64,{content}")
    return Font(face, face.address)


def _footnote(armies: Sequence[Army], scale: Scale) -> str:
    credits = []
    for army in armies:
        credits.append(army.rule_set.credit)
        if army.variant:
            credits.append(army.variant.credit)
    notes = list(dict.fromkeys(credits))
    already_centimetres = scale is Scale.CENTIMETRES and armies[0].rule_set.measure == "cm"
    if not already_centimetres:
        notes.append(scale.notice)
    if any(army.has_estimates for army in armies):
        notes.append(wording.estimates_notice(armies[0].rule_set))
    return joined(" ", notes)


def _style(armies: Sequence[Army], settings: Settings) -> PageStyle:
    paper = settings.paper.millimetres
    stats = len(armies[0].rule_set.stats)
    return PageStyle(
        paper=paper,
        sheet_height=paper.height - _SHEET_SLACK,
        inks=ink_styles(),
        unit_width=_USUAL_UNIT_WIDTH - _WIDTH_LOST_A_STAT * max(stats - _USUAL_STATS, 0),
    )


@dataclass(frozen=True)
class Print:
    """One document, ready for its templates."""

    title: str
    parts: Sequence[Part]
    style: PageStyle
    footnote: str
    for_a_browser: bool

    def _font_faces(self) -> Markup:
        return _filled("fonts.css", [_font(face, self.for_a_browser) for face in FACES])

    def _own_styles(self) -> dict[str, Markup]:
        # Parts with one template have one style, so any of their views can fill its style sheet.
        views = {part.template: part.view for part in self.parts}
        return {template: _filled(f"{template}.css", view) for template, view in views.items()}

    def _footer(self) -> Markup:
        return _filled("footer.css", _in_css_string(self.footnote))

    def css(self) -> Markup:
        """All but the fonts."""
        sheets = [_filled("base.css", self.style), self._footer(), *self._own_styles().values()]
        if self.for_a_browser:
            sheets.append(_filled("browser.css", self.style))
        return Markup("\n").join(sheets)

    def body(self) -> Markup:
        return Markup().join(_body_of(part, Inline()) for part in self.parts)

    def html(self) -> str:
        page = Page(self.title, self._font_faces() + self.css(), self.body())
        return str(_filled("pack.html", page))

    def job(self) -> Job:
        common = (self._font_faces(), _filled("base.css", self.style))
        own_styles = self._own_styles()
        bodies = []
        pieces = {}
        for number, part in enumerate(self.parts):
            put = Apart(f"gap-{number}", (*common, own_styles[part.template]))
            bodies.append(_body_of(part, put))
            pieces.update(put.pieces)
        html = _filled("pack.html", Page(self.title, Markup(), Markup().join(bodies)))
        return Job(str(html), (*common, self._footer(), *own_styles.values()), pieces)


def print_of(
    title: str,
    armies: Sequence[Army],
    content: Sequence[Part],
    settings: Settings,
    self_contained: bool,
) -> Print:
    footnote = _footnote(armies, settings.scale)
    return Print(title, content, _style(armies, settings), footnote, self_contained)


def pack_print(
    subjects: Sequence[Subject], settings: Settings, self_contained: bool = False
) -> Print:
    if not self_contained:
        settings = settings._replace(motto_fonts=f"{TITLE.family}, {BOLD.family}")
    title = " and ".join(subject.name for subject in subjects[:_MOST_NAMES_IN_TITLE])
    armies = [army_in(subject) for subject in subjects]
    for subject in subjects:
        if isinstance(subject, Muster):
            armies += subject.allies
    content = parts(subjects, settings)
    if self_contained and not settings.previews_a_pdf:
        content = two_sided_first(content, settings)
    return print_of(title, armies, content, settings, self_contained)
