"""The Game tab: the cards, with boxes to tick."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.commanders import Ability
from ...muster import Muster
from ...muster.losses import Standing
from ...press.inks import Badge, badge
from ..game import GONE, Command, InPlay, game
from .parts import Flag, flag


class Box(NamedTuple):
    id: str
    label: str
    ticked: bool
    mark: str  # what a click on it records


class Boxes(NamedTuple):
    label: str
    boxes: list[Box]


class GameCard(NamedTuple):
    key: str
    title: str
    subtitle: str
    kind: str
    fate: str
    flag: Flag | None
    stats: Sequence[tuple[str, str]]
    rule_names: str
    rules: Sequence[Ability]
    tracks: list[Boxes]


class CommandSection(NamedTuple):
    badge: Badge
    is_battalia: bool
    name: str
    standing: Standing | None
    cards: list[GameCard]


class GameTab(NamedTuple):
    standing: Standing
    commands: list[CommandSection]


def _box(track_key: str, number: int, ticks: int, label: str) -> Box:
    """A click ticks the track up to this box, or clears this box if it is the last one ticked."""
    ticks_after = number - 1 if ticks == number else number
    return Box(f"{track_key}:{number}", label, ticks >= number, f"{track_key}={ticks_after}")


def _tracks(in_play: InPlay) -> list[Boxes]:
    tracks = []
    for position, track in enumerate(in_play.card.tracks):
        boxes = []
        for number in range(1, track.boxes + 1):
            label = f"{track.label} {number}" if track.boxes > 1 else track.label
            boxes.append(_box(f"{in_play.key}.{position}", number, in_play.ticked[position], label))
        tracks.append(Boxes(track.label, boxes))
    ticks = 1 if in_play.is_gone else 0
    gone = _box(f"{in_play.key}.{GONE}", 1, ticks, "Gone from the table")
    return [*tracks, Boxes("Gone", [gone])]


def _card(in_play: InPlay) -> GameCard:
    card = in_play.card
    return GameCard(
        key=in_play.key,
        title=card.title,
        subtitle=card.subtitle,
        kind=card.kind,
        fate=in_play.fate,
        flag=flag(card.colour) if card.colour else None,
        stats=card.stats,
        rule_names=", ".join(rule.name for rule in card.paragraphs if rule.name),
        rules=card.paragraphs,
        tracks=_tracks(in_play) if card.unit else [],
    )


def _section(command: Command) -> CommandSection:
    return CommandSection(
        badge=badge(command.position),
        is_battalia=command.position > 0,
        name=command.name,
        standing=command.standing,
        cards=[_card(in_play) for in_play in command.cards],
    )


def game_tab(muster: Muster, marks: str) -> GameTab:
    standing, commands = game(muster, marks)
    return GameTab(standing, [_section(command) for command in commands])
