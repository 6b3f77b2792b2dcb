"""The Print tab: the choices for the PDF, and the link."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from ...model.problems import Problem, UserError
from ...press.settings import GAME_DAY, PARTS, CardSize, Paper, Scale, Settings
from ..draft import Draft
from ..links import link_to
from ..offered_lists import Named
from .parts import Select

_NAME_AND_SUMMARY = {
    "roster": ("Roster", "The order of battle, with its points."),
    "stats": ("Stat lines", "The force on one page."),
    "cards": ("Cards", "One for each unit and commander."),
    "reference": ("Quick reference", "The rules, with this force's special rules."),
    "flags": ("Flags", "To cut out and fold, for units that have colours."),
    "labels": ("Base labels", "Strips for movement trays."),
}
_PAPERS = (Named(Paper.A4, "A4"), Named(Paper.LETTER, "Letter"))
_CARD_SIZES = (
    Named(CardSize.POKER, "Poker, 63 × 88 mm"),
    Named(CardSize.LARGE, "Large, 88 × 123 mm"),
)
_SCALES = (
    Named(Scale.INCHES, "As in the rules"),
    Named(Scale.HALF, "Halved"),
    Named(Scale.CENTIMETRES, "Inches as centimetres"),
)


class PartBox(NamedTuple):
    id: str
    name: str
    summary: str
    ticked: bool


class PrintTab(NamedTuple):
    parts: list[PartBox]
    selects: list[Select]
    link: str
    has_event: bool


def print_tab(draft: Draft) -> PrintTab:
    return PrintTab(
        parts=[PartBox(part, *_NAME_AND_SUMMARY[part], ticked=part in GAME_DAY) for part in PARTS],
        selects=[
            Select("Paper", "paper", _PAPERS, Paper.A4),
            Select("Card size", "card-size", _CARD_SIZES, CardSize.POKER),
            Select("Distances", "scale", _SCALES, Scale.INCHES),
        ],
        link=link_to(draft),
        has_event=draft.army.event is not None,
    )


def print_settings(form: MultiDict[str, str]) -> Settings:
    """What was chosen on the tab."""
    parts = tuple(part for part in PARTS if part in form.getlist("part"))
    if not parts:
        raise UserError(Problem("no-part-ticked", "No part is ticked.", "Tick at least one."))
    return Settings(
        parts=() if parts == GAME_DAY else parts,
        paper=form.get("paper", Paper.A4, type=Paper),
        scale=form.get("scale", Scale.INCHES, type=Scale),
        card_size=form.get("card-size", CardSize.POKER, type=CardSize),
        duplex="duplex" in form,
    )
