"""What a commander's card says."""

from collections import Counter
from collections.abc import Iterator

from ..model.army import Army
from ..model.commanders import Ability, Commander
from ..model.names import listed
from ..model.rules import Rule
from ..muster import Leader, Muster, MusteredBattalia
from ..report import wording
from . import glossary, remarks
from .card import ARMY_POSITION, Band, Card, CardStat, band_of
from .card_estimates import estimates_line, guesses_about
from .settings import Scale
from .system_notes import notes_of
from .views import label_of, scaled

_GENERALS_BAND = Band(ARMY_POSITION, "High command")


def _commander_stats(commander: Commander, army: Army) -> Iterator[CardStat]:
    for rolls, rating in commander.rating_table:
        yield CardStat(f"Roll {rolls}", str(rating))
    heading = army.rule_set.words["rating"].title()
    if commander.rolled_rating:
        yield CardStat(heading, "")  # a box to write the rolled rating in
    elif commander.rating is not None:
        yield CardStat(heading, wording.rating_figure(commander, army.rule_set))


def commander_card(
    commander: Commander, army: Army, band: Band, duties: list[Ability], scale: Scale
) -> Card:
    named_rules = glossary.of_commander(commander, army)
    beside = (*commander.abilities, *duties)
    definitions = glossary.defined(named_rules, army.rule_set, scale, beside)
    paragraphs = [*scaled(commander.abilities, scale), *definitions, *duties]
    return Card(
        band=band,
        points=wording.fee(commander, army.rule_set),
        title=commander.name,
        subtitle="",
        phrases=(wording.posts(commander),),
        stats=tuple(_commander_stats(commander, army)),
        paragraphs=tuple(paragraphs),
        reminders=scaled(notes_of(army.rule_set).command_reminders(commander), scale),
        emblem="commander",
        estimates=estimates_line(guesses_about(commander), army.rule_set),
    )


def _battalia_duties(muster: Muster, battalia: MusteredBattalia, scale: Scale) -> list[Ability]:
    """What a commander's card says of the battalia that he leads."""
    army = muster.list_of(battalia)
    options = [Ability(option.name, option.summary) for option in battalia.options]
    named_rules: list[Rule] = []
    for option in battalia.options:
        named_rules += glossary.of_battalia_option(option, army)
    duties = [
        *scaled(options, scale),
        *glossary.defined(named_rules, army.rule_set, scale, options),
    ]

    numbers: Counter[str] = Counter()
    for unit, number in battalia.troops:
        numbers[label_of(unit)] += number
    troops = "; ".join(f"{number} {label}" for label, number in numbers.items())
    duties.append(Ability("Leads", f"{troops}."))

    if break_point := muster.break_point_of(battalia):
        heading = muster.army.rule_set.words["battalia"].capitalize()
        duties.append(Ability(heading, f"{break_point.words}."))
    return duties


def _leader_card(
    leader: Leader, army: Army, band: Band, duties: list[Ability], scale: Scale
) -> Card:
    commander = leader.commander
    card = commander_card(commander, army, band, duties, scale)
    title = wording.title_of(leader)
    is_renamed_persona = commander.is_persona and leader.has_own_name
    return card._replace(
        title=leader.name,
        subtitle=commander.name if is_renamed_persona else "",
        phrases=() if title == leader.name else (title,),
    )


def _battalia_note(muster: Muster, battalia: MusteredBattalia, scale: Scale) -> tuple[Ability, ...]:
    heading = muster.army.rule_set.words["battalia"].capitalize()
    return remarks.noted(f"{heading} note", battalia.written.note, scale)


def officer_card(muster: Muster, battalia: MusteredBattalia, band: Band, scale: Scale) -> Card:
    leader = battalia.leader
    duties = [
        *remarks.of_leader_and(battalia, leader, muster.army.rule_set.words["battalia"], scale),
        *_battalia_duties(muster, battalia, scale),
    ]
    card = _leader_card(leader, muster.list_of(leader), band, duties, scale)
    own_note = remarks.noted("Note", leader.appointment.note, scale)
    return card.with_notes(*own_note, *_battalia_note(muster, battalia, scale))


def general_card(muster: Muster, general: Leader, scale: Scale) -> Card:
    band = _GENERALS_BAND
    notes = remarks.noted("Note", general.appointment.note, scale)
    said = list(remarks.of_leader(general, scale))
    noun = muster.army.rule_set.words["battalia"]
    duties = []
    if not general.is_further_general:
        commanded = listed(battalia.name for battalia in muster.battalias) or "Nobody"
        duties = [Ability("Commands", f"{commanded}.")]
    for position, battalia in enumerate(muster.battalias, 1):
        if battalia.is_led_by(general):
            band = band_of(position, battalia)
            said = list(remarks.of_leader_and(battalia, general, noun, scale))
            duties = _battalia_duties(muster, battalia, scale)
            notes += _battalia_note(muster, battalia, scale)
    army_break = Ability("Army", f"{muster.break_point.words}.")
    duties = list(dict.fromkeys((*said, *duties, army_break)))
    card = _leader_card(general, muster.list_of(general), band, duties, scale)
    return card.with_notes(*notes)
