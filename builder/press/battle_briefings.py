"""The pages of words in a battle's hand-outs. Each function is given only what its page may say."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..loading.battle_players import Player
from ..loading.mustered_battle import MusteredBattle, MusteredSide
from ..model.battle import Battle, Picture, SpecialRule
from ..model.names import counted
from ..report.comparison import Row, comparison
from . import pictures
from .battle_tables import Commands, Track, commands, turn_track
from .settings import Scale
from .views import Masthead, subtitle_of

_TITLE_SIZE = 36
_LONGEST_LARGE_TITLE = 28

Paragraph = list[str]  # its lines


class Point(NamedTuple):
    name: str | None
    paragraphs: list[Paragraph]


class Passage(NamedTuple):
    heading: str
    points: list[Point]
    is_listed: bool = False


class Compared(NamedTuple):
    sides: list[str]
    rows: list[Row]


class Briefing(NamedTuple):
    masthead: Masthead
    opening: Sequence[Passage] = ()
    map: str = ""  # an address that holds the picture
    passages: Sequence[Passage] = ()
    compared: Compared | None = None
    commands: Commands | None = None
    track: Track | None = None
    credit: str = ""
    tailpiece: str = ""
    first_kept: int | None = None  # its passages from here on share a page with all that follows

    @property
    def is_only_a_title(self) -> bool:
        return not (self.opening or self.map or self.passages)


def _point(text: str, scale: Scale, name: str | None = None) -> Point:
    paragraphs = scale.of(text).split("\n\n")
    return Point(name, [paragraph.split("\n") for paragraph in paragraphs])


def _prose(heading: str, text: str | None, scale: Scale) -> list[Passage]:
    return [Passage(heading, [_point(text, scale)])] if text else []


def _listed(heading: str, points: list[Point]) -> list[Passage]:
    return [Passage(heading, points, is_listed=len(points) > 1)] if points else []


def _aims(heading: str, texts: Iterable[str], scale: Scale) -> list[Passage]:
    return _listed(heading, [_point(text, scale) for text in texts])


def _rules(heading: str, rules: Iterable[SpecialRule], scale: Scale) -> list[Passage]:
    return _listed(heading, [_point(rule.summary, scale, rule.name) for rule in rules])


def _address(picture: Picture | None) -> str:
    if not picture:
        return ""
    return f"data:{picture.media_type};base64,{b64encode(picture.content).decode()}"


def common_briefing(
    battle: Battle, picture: Picture | None, rules_name: str, rubric: str, scale: Scale
) -> Briefing:
    length = counted(battle.turns, "turn") if battle.turns else None
    masthead = Masthead(rubric, battle.name, subtitle_of(battle.date, rules_name, length))
    if len(battle.name) <= _LONGEST_LARGE_TITLE:
        masthead = masthead._replace(size=_TITLE_SIZE)
    return Briefing(
        masthead,
        opening=_prose("What both sides know", battle.briefing, scale),
        map=_address(picture),
        passages=[
            *_prose("Deployment", battle.deployment, scale),
            *_rules("Special rules", battle.special_rules, scale),
            *_aims("Victory", battle.victory, scale),
        ],
        credit=battle.source or "",
        tailpiece=pictures.emblem("fleuron"),
    )


def side_briefing(
    side: MusteredSide, battle_name: str, scale: Scale, reader: Player | None = None
) -> Briefing:
    written = side.written
    subtitle = subtitle_of(battle_name, reader.name if reader else None)
    # The umpire's copy shares its page with other secrets, so must not look fit to hand over.
    rubric = "For this side’s eyes only" if reader else "What this side is told"
    return Briefing(
        Masthead(rubric, side.name, subtitle),
        passages=[
            *_prose("Your briefing", written.briefing, scale),
            *_aims("Your objectives", written.objectives, scale),
            *_prose("Your deployment", written.deployment, scale),
            *_rules("Your special rules", written.special_rules, scale),
        ],
        commands=commands(side, reader, scale),
    )


def umpires_briefing(battle: MusteredBattle, scale: Scale) -> Briefing:
    return Briefing(
        Masthead("For the umpire’s eyes only", "Running the battle", battle.name),
        opening=_prose("Your notes", battle.written.note, scale),
        compared=Compared([side.name for side in battle.sides], comparison(battle)),
        track=turn_track(battle, scale),
    )
