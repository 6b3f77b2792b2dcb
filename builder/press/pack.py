"""Which parts a print has."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..files.lists.regiments import regiments_for
from ..model.army import Army
from ..model.problems import Problem, UserError
from ..muster import Muster, army_in
from . import glossary
from .card import ARMY_POSITION, Card
from .card_sheets import card_sheets
from .cards import force_unit_cards, list_cards, list_unit_cards, printed_cards
from .flag_sheets import flag_sheet, force_colours, whole_stands
from .handout import handout
from .labels import label_sheets
from .liveries import Owner, sides_named
from .markers import force_markers, list_markers
from .reference_sheet import reference_sheet
from .roster import roster
from .selection import Printed, Selection, printed_of, selection_named
from .settings import GAME_DAY, Settings
from .stat_lines import stat_lines
from .views import Part

MOST_PRINTED_UNITS = 1000
NO_FLAGS = Problem("no-flags", "There are no flags to print.", "Give a unit `colours`.")

_USUAL_FOR_A_LIST = ("stats", "cards")
_CUT_UP = ("flags", "labels", "markers")

# A force, or a whole army list.
Subject = Muster | Army


def refuse_too_many(muster: Muster) -> None:
    units = sum(fielded.number for battalia in muster.battalias for fielded in battalia.units)
    if units > MOST_PRINTED_UNITS:
        problem = Problem(
            "too-many-to-print",
            f"{muster.name} has over {MOST_PRINTED_UNITS:,} units, which is too many to print.",
            "Split it.",
            subject=muster.name,
            figures={"units": units, "most": MOST_PRINTED_UNITS},
        )
        raise UserError(problem)


def _refuse_mixed_rule_sets(subjects: Sequence[Subject]) -> None:
    if len({army_in(subject).rule_set.id for subject in subjects}) > 1:
        finding = "These are for different rule sets."
        raise UserError(Problem("mixed-rule-sets", finding, "Print them one at a time."))


def selection_in(subjects: Sequence[Subject], names: Sequence[str | int]) -> Selection | None:
    """The part of a force that these names ask for."""
    if not names:
        return None
    muster, *others = subjects
    if others or not isinstance(muster, Muster):
        finding = "Battalias can be chosen only from one force."
        raise UserError(Problem("battalia-of-one-force", finding, "Name that force alone."))
    return selection_named(muster, names)


def _card_runs(force: Printed, settings: Settings) -> list[list[Card]]:
    """Each run of cards starts a sheet."""
    cards = printed_cards(force, settings.scale, settings.shared_cards)
    if not settings.sheet_a_battalia:
        return [list(cards)]
    by_position: dict[int, list[Card]] = {}
    for card in cards:
        by_position.setdefault(card.band.position, []).append(card)
    runs = [by_position[position] for position in sorted(by_position)]
    # Generals who lead no battalia go with the first, to save a sheet.
    if ARMY_POSITION in by_position and len(runs) > 1:
        generals, first, *others = runs
        return [generals + first, *others]
    return runs


def _force_parts(muster: Muster, settings: Settings) -> Iterator[Part]:
    refuse_too_many(muster)
    force = printed_of(muster, settings.selection)
    wanted = settings.parts or GAME_DAY
    owner = Owner(muster.name, muster.army.name, settings.side, not_legal=bool(muster.errors))
    scale = settings.scale
    if "roster" in wanted:
        yield Part("roster", "Roster", roster(muster, muster.force.player, settings))
    if "stats" in wanted:
        yield Part("stats", "Stat lines", stat_lines(force, settings))
    if "cards" in wanted:
        yield Part("cards", "Cards", card_sheets(_card_runs(force, settings), owner, settings))
    if "labels" in wanted:
        labels = label_sheets(force_unit_cards(force, scale), owner, muster.army.rule_set, settings)
        yield Part("labels", "Labels", labels)
    if "markers" in wanted:
        yield Part("markers", "Markers", force_markers(force, settings.paper))
    if "flags" in wanted:
        colours = force_colours(force, settings.has_whole_stands)
        if colours:
            yield Part("flags", "Flags", flag_sheet(muster.name, colours, settings))


def _list_parts(army: Army, settings: Settings) -> Iterator[Part]:
    wanted = settings.parts or _USUAL_FOR_A_LIST
    owner = Owner(army.name, army.name, settings.side)
    scale = settings.scale
    if "roster" in wanted or "stats" in wanted:
        yield Part("handout", "Army list", handout(army, scale, settings.paper))
    if "cards" in wanted:
        yield Part("cards", "Cards", card_sheets([list_cards(army, scale)], owner, settings))
    if "labels" in wanted:
        labels = label_sheets(list_unit_cards(army, scale), owner, army.rule_set, settings)
        yield Part("labels", "Labels", labels)
    if "markers" in wanted:
        yield Part("markers", "Markers", list_markers(army, settings.paper))
    if "flags" in wanted:
        colours = whole_stands(regiments_for(army))
        if colours:
            yield Part("flags", "Flags", flag_sheet(army.name, colours, settings))


def _has_flags(subject: Subject, settings: Settings) -> bool:
    if isinstance(subject, Muster):
        force = printed_of(subject, settings.selection)
        return bool(force_colours(force, with_whole_stands=False))
    return bool(regiments_for(subject))


def omissions(subjects: Sequence[Subject], settings: Settings) -> list[Problem]:
    """Advice on what was asked for by name, and is not in the print."""
    if "flags" not in settings.parts or any(_has_flags(subject, settings) for subject in subjects):
        return []
    return [replace(NO_FLAGS, severity="advice")]


def _parts_of(subject: Subject, settings: Settings) -> Iterator[Part]:
    if isinstance(subject, Muster):
        return _force_parts(subject, settings)
    return _list_parts(subject, settings)


def _reference_part(subjects: Sequence[Subject], settings: Settings) -> Part:
    sides = [glossary.in_play(subject, settings.selection) for subject in subjects]
    sheet = reference_sheet(sides, settings.paper, settings.scale)
    return Part("reference", "Quick reference", sheet)


def _cut_up_last(found: list[Part]) -> list[Part]:
    """So that the pages to keep whole stay together."""
    kept_whole = [part for part in found if part.template not in _CUT_UP]
    cut_up = [part for part in found if part.template in _CUT_UP]
    return kept_whole + cut_up


def parts(subjects: Sequence[Subject], settings: Settings) -> list[Part]:
    """Each subject's parts, and one reference sheet for them all."""
    _refuse_mixed_rule_sets(subjects)
    found = []
    sides = sides_named([subject.name for subject in subjects], settings.side)
    shares = settings.owned_in_turn or [settings.owned] * len(subjects)
    for subject, side, owned in zip(subjects, sides, shares, strict=True):
        for part in _parts_of(subject, settings._replace(side=side, owned=owned)):
            if len(subjects) > 1:
                part = part._replace(bookmark=f"{subject.name}: {part.bookmark}")
            found.append(part)
    if not settings.parts or "reference" in settings.parts:
        found.append(_reference_part(subjects, settings))
    if not found:
        # Only the flags can be asked for and come to nothing.
        raise UserError(NO_FLAGS)
    return _cut_up_last(found)
