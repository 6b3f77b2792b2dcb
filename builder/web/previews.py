"""A print's own HTML, in the pieces that the page needs to show it."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from ..model.names import listed
from ..muster import Muster
from ..press.flag_sheets import flag_size, force_colours
from ..press.pages import Print, pack_print
from ..press.paper import FOOT_MARGIN, MARGIN
from ..press.selection import printed_of
from ..press.settings import Settings
from .kept import NO_SIDE, Kept
from .offered_lists import OfferedLists
from .owning import shelf_in
from .printing import makes_pdfs, pieces_of
from .views.battle import chosen_handouts
from .views.print_tab import paper_settings, print_settings

_BEARERS = {"ensign": "foot", "cornet": "horse", "guidon": "dragoons"}  # by the flag's shape


class Preview(NamedTuple):
    css: str
    body: str
    paper: dict[str, float]  # in millimetres
    caption: str


def _preview(document: Print, settings: Settings, caption: str = "") -> Preview:
    paper = {**settings.paper.millimetres._asdict(), "margin": MARGIN, "foot": FOOT_MARGIN}
    return Preview(*pieces_of(document), paper, caption)


def _flag_sizes(muster: Muster, settings: Settings) -> str:
    carried = force_colours(printed_of(muster, settings.selection), with_whole_stands=False)
    colours = [flag.colour for flag in carried]
    if "flags" not in settings.parts or not colours:
        return ""
    sizes = {colour.regiment.shape: flag_size(colour, settings.figures) for colour in colours}
    shown = [
        f"{sizes[shape].width:.0f} × {sizes[shape].height:.0f} mm for {bearers}"
        for shape, bearers in _BEARERS.items()
        if shape in sizes
    ]
    return f"For {settings.figures:g} mm figures, a folded flag is {listed(shown)}."


def preview_for(form: MultiDict[str, str], offered: OfferedLists) -> Preview:
    kept = Kept.in_form(form)
    side = kept.side_in(form)
    if kept.battle and side == NO_SIDE:
        document, *others = chosen_handouts(
            kept.mustered_battle(), form, self_contained=True
        ).values()
        caption = f"This is the first of {len(others) + 1} hand-outs." if others else ""
        return _preview(document, paper_settings(form), caption)
    muster = kept.draft(side, offered).muster
    owned = shelf_in(form, muster.army).units_of(muster.army)
    settings = print_settings(form)._replace(owned=owned, previews_a_pdf=makes_pdfs())
    document = pack_print([muster], settings, self_contained=True)
    return _preview(document, settings, _flag_sizes(muster, settings))
