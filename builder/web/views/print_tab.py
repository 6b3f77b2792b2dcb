"""The Print tab: the choices for the PDF."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from ...model.problems import Problem, UserError
from ...muster import Muster
from ...press.figures import LARGEST_HEIGHT, SMALLEST_HEIGHT, USUAL_HEIGHT, figure_height
from ...press.liveries import Side
from ...press.paper import Paper
from ...press.selection import Selection
from ...press.settings import GAME_DAY, PARTS, CardSize, Scale, Settings
from ..choices import Named
from ..clicks import further_generals_post
from ..draft import Draft
from ..keys import keys_in
from .parts import Select
from .share import Share, share
from .sides import side_shown

_BATTALIAS = "print-battalia"
_GENERALS = "print-general"

_NAME_AND_SUMMARY = {
    "roster": ("Roster", "The order of battle, with boxes for losses."),
    "stats": ("Stat lines", "The force on one page."),
    "cards": ("Cards", "One for each unit and commander."),
    "reference": ("Quick reference", "The rules, with this force's special rules."),
    "flags": ("Flags", "To cut out and fold, for units that have colours."),
    "labels": ("Base labels", "Strips for movement trays."),
    "markers": ("Markers", "For losses, disorder and the like, to cut out."),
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
_LIKE_UNITS = (Named("apart", "A card each"), Named("shared", "Share a card"))
_SIDES = (
    Named("1", "First: double frame"),
    Named("2", "Second: heavy black frame"),
    Named("3", "Third: thin, rounded frame"),
    Named("4", "Fourth: grey, rounded frame"),
)
_SIDE = Select("Side, so that your cards differ from your opponent’s", "print-side", _SIDES, "1")
PAPER = Select("Paper", "paper", _PAPERS, Paper.A4)


class PartBox(NamedTuple):
    id: str
    name: str
    summary: str
    ticked: bool


class CommandBox(NamedTuple):
    field: str
    place: int  # counted from 1
    name: str
    player: str
    key: str  # by which the browser remembers the choice


class PrintTab(NamedTuple):
    parts: list[PartBox]
    selects: list[Select]
    side: Select | None  # a battle's sides have theirs already
    figures: int
    figures_label: str
    commands: list[CommandBox]
    share: Share


def paper_selects() -> list[Select]:
    return [
        PAPER,
        Select("Card size", "card-size", _CARD_SIZES, CardSize.POKER),
        Select("Like units", "like-units", _LIKE_UNITS, "apart"),
        Select("Distances", "scale", _SCALES, Scale.INCHES),
    ]


def _part_box(part: str, muster: Muster) -> PartBox:
    name, summary = _NAME_AND_SUMMARY[part]
    units = (fielded for battalia in muster.battalias for fielded in battalia.units)
    if part == "flags" and not any(fielded.colours for fielded in units):
        summary = "None yet. On the Build tab, click a unit and choose its “Colours”."
    return PartBox(part, name, summary, ticked=part in GAME_DAY)


def _commands(draft: Draft) -> list[CommandBox]:
    muster = draft.muster
    keys = keys_in(draft.force)
    boxes = []
    for position, general in enumerate(muster.generals):
        player = general.appointment.player or ""
        key = keys.get(further_generals_post(position - 1), "general")
        boxes.append(CommandBox(_GENERALS, position + 1, general.name, player, key))
    for position, battalia in enumerate(muster.battalias):
        player = battalia.written.player or ""
        key = keys[str(position)]
        boxes.append(CommandBox(_BATTALIAS, position + 1, battalia.name, player, key))
    return boxes


def print_tab(draft: Draft, is_in_a_battle: bool) -> PrintTab:
    return PrintTab(
        parts=[_part_box(part, draft.muster) for part in PARTS],
        selects=paper_selects(),
        side=None if is_in_a_battle else _SIDE,
        figures=USUAL_HEIGHT,
        figures_label=f"Figures, {SMALLEST_HEIGHT} to {LARGEST_HEIGHT} mm",
        commands=_commands(draft),
        share=share(draft),
    )


def paper_settings(form: MultiDict[str, str]) -> Settings:
    return Settings(
        paper=form.get("paper", Paper.A4, type=Paper),
        scale=form.get("scale", Scale.INCHES, type=Scale),
        card_size=form.get("card-size", CardSize.POKER, type=CardSize),
        shared_cards=form.get("like-units") == "shared",
    )


def _selection(form: MultiDict[str, str]) -> Selection | None:
    """None if no box has been unticked."""
    battalias = frozenset(form.getlist(_BATTALIAS, type=int))
    generals = frozenset(form.getlist(_GENERALS, type=int))
    ticked = len(battalias) + len(generals)
    if ticked == form.get("command-boxes", 0, type=int):
        return None
    if not ticked:
        finding = "None of the force is ticked."
        raise UserError(Problem("no-command-ticked", finding, "Tick at least one part of it."))
    return Selection(battalias, generals)


def _side(form: MultiDict[str, str]) -> Side:
    for place, choice in enumerate(_SIDES):
        if choice.id == form.get(_SIDE.id):
            return Side(place)
    return side_shown(form)


def print_settings(form: MultiDict[str, str]) -> Settings:
    """What was chosen on the tab."""
    parts = tuple(part for part in PARTS if part in form.getlist("part"))
    if not parts:
        raise UserError(Problem("no-part-ticked", "No part is ticked.", "Tick at least one."))
    return paper_settings(form)._replace(
        parts=parts,
        whole_stands="whole-stands" in form,
        duplex="duplex" in form,
        figures=figure_height(form.get("figures") or USUAL_HEIGHT),
        side=_side(form),
        selection=_selection(form),
        sheet_a_battalia="sheet-a-battalia" in form,
    )
