"""Which parts a print has, and what each part's template needs."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..files.lists.reference_file import reference
from ..files.lists.regiments import regiments_for
from ..model.army import Army
from ..model.problems import Problem, UserError
from ..muster import Muster, army_in
from ..muster.miniatures import models_needed
from . import glossary, labels, reference_sheet
from .card_fit import CARD, faces
from .cards import force_cards, list_cards, unit_cards
from .flag_sheets import force_colours, paper_flags, stand
from .settings import GAME_DAY, Settings
from .sheets import sheets
from .stat_lines import stat_lines

MOST_PRINTED_UNITS = 1000

# A force, or a whole army list.
Subject = Muster | Army


class Part(NamedTuple):
    template: str
    bookmark: str
    context: dict[str, Any]


def refuse_too_many(muster: Muster) -> None:
    if (
        sum(each.number for battalia in muster.battalias for each in battalia.units)
        > MOST_PRINTED_UNITS
    ):
        raise UserError(
            Problem(
                "UNCODED",
                f"{muster.name} has over {MOST_PRINTED_UNITS:,} units, which is too many to print. Split it.",
            )
        )


def _parts_of(subject: Subject, wanted: Sequence[str], settings: Settings) -> Iterator[Part]:
    army, scale = army_in(subject), settings.scale
    muster = subject if isinstance(subject, Muster) else None
    if muster:
        refuse_too_many(muster)
    if muster and "roster" in wanted:
        yield Part("roster", "Roster", {"needs": models_needed(muster, settings.owned)})
    if muster and "stats" in wanted:
        yield Part("stats", "Stat lines", {"page": stat_lines(muster, settings)})
    if not muster and {"roster", "stats"} & set(wanted):
        yield Part("handout", "Army list", {})
    if "cards" in wanted:
        cards = force_cards(muster, scale) if muster else list_cards(army, scale)
        width, height = (side * settings.card_size.magnified for side in (CARD.width, CARD.height))
        printed = [face for card in cards for face in faces(card)]
        yield Part("cards", "Cards", {"sheets": sheets(printed, width, height, settings.paper)})
    if "labels" in wanted:
        positions = range(1, len(muster.battalias) + 1) if muster else ()
        cards = (
            (card for each in positions for card in unit_cards(muster, each, scale))
            if muster
            else list_cards(army, scale, False)
        )
        strips = [labels.label(card) for card in cards]
        yield Part(
            "labels",
            "Labels",
            {"sheets": sheets(strips, labels.WIDTH, labels.HEIGHT, settings.paper)},
        )
    if "flags" in wanted:
        suited = (
            [] if muster else [colour for each in regiments_for(army) for colour in stand(each)]
        )
        if (
            colours := force_colours(muster, whole_stands=bool(settings.parts))
            if muster
            else suited
        ):
            regiments = list(dict.fromkeys(colour.regiment for colour in colours))
            yield Part(
                "flags",
                "Flags",
                {
                    "flags": list(paper_flags(colours, settings.figures, settings.motto_fonts)),
                    "regiments": regiments,
                },
            )


def _reference(subjects: Sequence[Subject], settings: Settings) -> Part:
    rule_set = army_in(subjects[0]).rule_set
    sections = dict(reference(rule_set.id))
    for variant in filter(None, (army_in(each).variant for each in subjects)):
        sections.update(variant.sections)
    in_play = [glossary.in_play(subject) for subject in subjects]
    units = [unit for side in in_play for unit in side.units]
    content = list(
        reference_sheet.blocks(sections, rule_set, units, glossary.entries(in_play), settings.scale)
    )
    return Part(
        "reference", "Quick reference", {"poured": reference_sheet.poured(content, settings.paper)}
    )


def parts(subjects: Sequence[Subject], settings: Settings) -> list[Part]:
    """Each subject's parts, and one reference sheet for them all."""
    if len({army_in(each).rule_set.id for each in subjects}) > 1:
        raise UserError(
            Problem("UNCODED", "These are for different rule sets. Print them one at a time.")
        )
    found = []
    for subject in subjects:
        usual = GAME_DAY if isinstance(subject, Muster) else ("stats", "cards")
        about = {
            "muster": subject if isinstance(subject, Muster) else None,
            "army": army_in(subject),
        }
        for template, bookmark, context in _parts_of(subject, settings.parts or usual, settings):
            found.append(
                Part(
                    template,
                    f"{subject.name}: {bookmark}" if subjects[1:] else bookmark,
                    about | context,
                )
            )
    if "reference" in (settings.parts or ["reference"]):
        found.append(_reference(subjects, settings))
    if not found:
        raise UserError(
            Problem(
                "UNCODED",
                "There are no flags to print. Give a unit `colours`; `battalia show ARMY` lists them.",
            )
        )
    # What is cut up comes last, so that the pages to keep whole stay together.
    return sorted(found, key=lambda each: each.template in ("flags", "labels"))
