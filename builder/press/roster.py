"""A force's order of battle, to play from, with the miniatures that it needs."""

from collections.abc import Sequence
from math import ceil

from ..model.commanders import Ability
from ..model.names import counted, listed
from ..model.release import RELEASE
from ..model.rules import RuleSet
from ..model.tags import roman
from ..muster import Leader, Muster, MusteredBattalia
from ..muster.fingerprint import fingerprint
from ..report import wording
from ..systems.play import play_of
from . import glossary, house, remarks
from .inks import badge
from .loss_boxes import Box, Ticking, ticking
from .needs import miniatures
from .roster_pages import paged
from .roster_rows import columns_of, rows_of
from .roster_view import GEOMETRY, BattaliaTable, LeaderLine, Roster, Tracks
from .selection import Printed, printed_of
from .settings import Scale, Settings
from .views import Masthead, joined, scaled, subtitle_of

_MOST_ERRORS_ON_TOP = 4
_USUAL_TURNS = 12


def _leader_line(
    leader: Leader, muster: Muster, scale: Scale, battalia: MusteredBattalia | None = None
) -> LeaderLine:
    commander = leader.commander
    title = wording.title_of(leader)
    given = ", ".join(house.marked(rule) for rule in commander.given_rules)
    rules = [Ability("Rules", given)] if given else []
    return LeaderLine(
        name=leader.name,
        title="" if title == leader.name else title.lower(),
        rating=wording.rating(commander, muster.army.rule_set),
        is_rolled=bool(commander.rolled_rating),
        fee=wording.fee(commander, muster.army.rule_set),
        abilities=scaled(commander.abilities, scale),
        remarks=[*rules, *remarks.of_leader(leader, scale, battalia)],
        note=scale.of(leader.appointment.note or ""),
    )


def _general_line(force: Printed, scale: Scale) -> LeaderLine:
    """A part names him even where he is another player's, but then says no more."""
    muster = force.muster
    line = _leader_line(muster.general, muster, scale)
    if any(not general.is_further_general for general in force.generals):
        return line
    return line._replace(abilities=(), remarks=[], note="")


def _led_by(leader: Leader, muster: Muster) -> str:
    if not leader.is_general:
        return ""
    return leader.name if muster.further_generals else "the general"


def _battalia_table(
    muster: Muster, position: int, battalia: MusteredBattalia, settings: Settings
) -> BattaliaTable:
    scale = settings.scale
    rule_set = muster.army.rule_set
    leader = battalia.leader
    leader_line = None
    if not leader.commander.is_nobody and not leader.is_general:
        leader_line = _leader_line(leader, muster, scale, battalia)
    break_point = muster.break_point_of(battalia)
    options = (Ability(option.name, option.summary) for option in battalia.options)
    return BattaliaTable(
        badge=badge(position, settings.side),
        name=battalia.name,
        points=battalia.points,
        leader=leader_line,
        led_by=_led_by(leader, muster),
        remarks=list(remarks.of_battalia(battalia, scale)),
        note=scale.of(battalia.written.note or ""),
        options=scaled(options, scale),
        break_point=break_point.words if break_point else "",
        rows=rows_of(battalia, rule_set, scale),
    )


def _masthead(force: Printed, player: str | None) -> Masthead:
    muster = force.muster
    army = muster.army
    army_name = "" if army.name == muster.name else army.name
    event_name = army.event.name if army.event else ""
    subtitle = subtitle_of(army_name, army.rules_name, event_name, player)
    rubric = "Part of the order of battle" if force.is_part else "Order of battle"
    return Masthead(rubric, muster.name, subtitle)


def _part_words(force: Printed) -> str:
    if not force.is_part:
        return ""
    muster = force.muster
    words = muster.army.rule_set.words
    points = sum(battalia.points for battalia in force.battalias)
    points += sum(general.commander.points for general in force.generals)
    held = [general.name for general in force.generals]
    if force.numbered:
        noun = words["battalia" if len(force.numbered) == 1 else "battalias"]
        numerals = listed(roman(position) for position, _ in force.numbered)
        held.append(f"{noun} {numerals} of {len(muster.battalias)}")
    return (
        f"Part of the force: {'; '.join(held)} ({counted(points, 'point')}). "
        "The army's break point, total and fingerprint are those of the whole"
    )


def _errors_on_top(muster: Muster) -> int:
    return _MOST_ERRORS_ON_TOP if muster.force.scenario else len(muster.errors)


def _verdict(muster: Muster) -> str:
    if muster.force.scenario and not muster.errors:
        return "Scenario"
    return wording.verdict(muster)


def _army_losses(muster: Muster) -> Ticking | None:
    """A box for each loss, up to the one that breaks it."""
    losses = muster.break_point.losses
    if not losses:
        return None
    counts_halves = play_of(muster.army.rule_set).fallen_commander_counts % 1 > 0
    whole = Box(parts=2 if counts_halves else 1)
    last = Box() if losses % 1 else whole
    boxes = [whole] * (ceil(losses) - 1) + [last._replace(is_fatal=True)]
    return ticking(tuple(boxes), 1, GEOMETRY.losses)


def _tracks(muster: Muster, turns: int | None) -> Tracks:
    counted_losses = play_of(muster.army.rule_set).army_losses
    return Tracks(turns or _USUAL_TURNS, f"{counted_losses} lost", _army_losses(muster))


def _key(tables: Sequence[BattaliaTable], rule_set: RuleSet) -> str:
    play = play_of(rule_set)
    sentences = [play.key_to_stats, play.key_to_boxes]
    if any(row.boxes and row.boxes.has_spares for table in tables for row in table.rows):
        sentences.append(play.key_to_spare_boxes)
    if any(line.changed for table in tables for line in table.lines):
        sentences.append("An underlined figure is changed from the list's.")
    return joined(" ", sentences)


def roster(muster: Muster, player: str | None, settings: Settings) -> Roster:
    force = printed_of(muster, settings.selection)
    scale = settings.scale
    rule_set = muster.army.rule_set
    errors = [problem.message for problem in muster.errors]
    on_top = _errors_on_top(muster)
    tables = [
        _battalia_table(muster, position, battalia, settings)
        for position, battalia in force.numbered
    ]
    view = Roster(
        masthead=_masthead(force, player),
        running_head=subtitle_of(muster.name, player, "Order of battle, continued"),
        own_list=wording.own_list(muster.army),
        part=_part_words(force),
        errors=errors[:on_top],
        later_errors=errors[on_top:],
        note=scale.of(muster.force.note or ""),
        general=_general_line(force, scale),
        further_generals=[
            _leader_line(general, muster, scale)
            for general in force.generals
            if general.is_further_general
        ],
        break_point=muster.break_point.words,
        verdict=_verdict(muster),
        spending=wording.spending(muster),
        fingerprint=fingerprint(muster),
        release=RELEASE,
        tracks=_tracks(muster, settings.turns),
        columns=columns_of(tables, rule_set),
        battalias=tables,
        key=_key(tables, rule_set),
        house_rules=glossary.house_entries([glossary.of_printed(force)], scale),
        miniatures=miniatures(force, settings.owned),
    )
    return paged(view, settings.paper)
