"""The Game tab's line for a unit or a commander, and the card that opens under it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...game import Flag, move_text, sheet
from ...model.commanders import Ability
from ...muster import MusteredBattalia
from ...press.card import Card, band_of
from ...press.commander_cards import general_card, officer_card
from ...press.settings import Scale
from ...press.unit_cards import named, unnamed_card
from ...press.views import joined
from .. import taps
from ..game_actions import PLAY
from ..taps import Holder, Kind, Row
from . import parts
from .parts import Button, Opener

# Any other state has its label's initial.
_SIGNS: dict[str, str] = {Flag.GONE: "×", Flag.REFORMING: "Rf"}
_WORDED = (Kind.ROLL, Kind.ARRIVAL)
_FALLEN = "†"
# Too seldom used, and too long in the telling, for a place on the line.
_SELDOM = (Flag.WITH_COMMANDER, Flag.WITH_GENERAL)
# What fits on one row of a phone.
_MOST_BOXES = 7
_LONGEST_NAME_BESIDE_THEM = 11


class Box(NamedTuple):
    id: str
    label: str
    sign: str
    ticked: bool


class Boxes(NamedTuple):
    kind: str
    caption: str
    boxes: list[Box]


class GameCard(NamedTuple):
    title: str
    subtitle: str
    kind: str
    flag: parts.Flag | None
    stats: Sequence[tuple[str, str]]
    rules: Sequence[Ability]
    effects: Sequence[str]  # of its present state
    buttons: list[Button]


class Line(NamedTuple):
    key: str
    label: str
    tag: str
    name: str  # what the troops are, or who the commander is
    detail: str  # a unit's regiment and options
    state: str
    is_spent: bool
    beside: list[Boxes]
    below: list[Boxes]  # whose boxes have words in them
    odds_of: str  # what the Odds tab is told, for a unit
    opener: Opener
    card: GameCard | None

    @property
    def is_crowded(self) -> bool:
        """Whether its boxes need a row of their own on a phone."""
        if any(group.caption for group in self.beside):
            return True
        boxes = sum(len(group.boxes) for group in self.beside)
        if len(self.name) > _LONGEST_NAME_BESIDE_THEM:
            return boxes >= _MOST_BOXES
        return boxes > _MOST_BOXES


def move_buttons(*buttons: sheet.Button | None) -> list[Button]:
    return [Button(button.label, PLAY, move_text(button.move)) for button in buttons if button]


def _sign_of(name: str, box: sheet.Box) -> str:
    return _SIGNS.get(name, box.label[0])


def _sign(row: Row, name: str, box: sheet.Box) -> str:
    if row.kind in _WORDED or name in _SELDOM:
        return box.label
    if row.kind == Kind.STATES:
        return _sign_of(name, box)
    return _FALLEN if row.kind == Kind.FALLS else ""


def _boxes(key: str, row: Row, names: Iterable[str], caption: str = "") -> Boxes:
    shown = []
    for name in names:
        box = row.boxes[name]
        shown.append(Box(f"{key}.{name}", box.label, _sign(row, name, box), box.ticked))
    return Boxes(row.kind, caption, shown)


def _beside(key: str, holder: Holder) -> list[Boxes]:
    groups: list[Boxes] = []
    for row in holder.rows:
        if row.kind not in _WORDED:
            # The first row needs no caption, since the key gives it.
            caption = row.label if groups else ""
            names = [name for name in row.boxes if name not in _SELDOM]
            groups.append(_boxes(key, row, names, caption))
    return groups


def below(
    key: str, holder: Holder, *, shows_roll: bool = True, is_open: bool = False
) -> list[Boxes]:
    groups = []
    for row in holder.rows:
        if row.kind == Kind.ARRIVAL or (row.kind == Kind.ROLL and (shows_roll or is_open)):
            groups.append(_boxes(key, row, row.boxes, row.label))
        elif is_open and (seldom := [name for name in row.boxes if name in _SELDOM]):
            groups.append(_boxes(key, row, seldom))
    return groups


def _game_card(card: Card, effects: Sequence[str], buttons: list[Button]) -> GameCard:
    flag = parts.flag(card.colour) if card.colour else None
    return GameCard(
        card.title, card.subtitle, card.kind, flag, card.stats, card.paragraphs, effects, buttons
    )


class Lines:
    """Those of one side. Only the card that is open is made."""

    def __init__(self, army: sheet.ArmyScore, is_own: bool, open_panel: str) -> None:
        self._side = army.side
        self._muster = army.muster
        self._whose = "own" if is_own else "enemy"
        self._open_panel = open_panel

    def _opener(self, key: str) -> Opener:
        panel = f"card-{key}"
        return Opener(panel, is_open=panel == self._open_panel)

    def _units_card(self, scored: sheet.UnitScore) -> GameCard:
        battalia, fielded = scored.unit.battalia, scored.unit.fielded
        band = band_of(battalia.position, battalia)
        card = unnamed_card(fielded, battalia, self._muster.army, band, Scale.INCHES)
        card = named(card, fielded.name)
        if fielded.colours:
            card = card._replace(colour=fielded.colours[scored.unit.place_in_entry])
        effects = [*scored.restrictions, *scored.reminders]
        return _game_card(card, effects, move_buttons(scored.correction))

    def of_unit(self, scored: sheet.UnitScore) -> Line:
        holder = taps.of_unit(scored)
        key = taps.holder_key(self._side, holder.identity)
        opener = self._opener(key)
        # A unit rolls for its stamina at its first casualty.
        is_tried = any(box.ticked for track in scored.tracks for box in track.boxes)
        states = [box.label for box in scored.flags.values() if box.ticked]
        fielded = scored.unit.fielded
        options = ", ".join(option.name for option in fielded.unit.named_options)
        return Line(
            key=key,
            label=holder.name,
            tag=scored.unit.tag,
            name=fielded.unit.name,
            detail=joined(" · ", (fielded.further_name, options)),
            state=scored.fate or ", ".join(states),
            is_spent=bool(scored.fate),
            beside=_beside(key, holder),
            below=below(key, holder, shows_roll=is_tried, is_open=opener.is_open),
            odds_of=f"{self._whose} {holder.identity}",
            opener=opener,
            card=self._units_card(scored) if opener.is_open else None,
        )

    def _leaders_card(self, scored: sheet.LeaderScore, led: MusteredBattalia | None) -> GameCard:
        if led:
            card = officer_card(self._muster, led, band_of(led.position, led), Scale.INCHES)
        else:
            card = general_card(self._muster, scored.leader, Scale.INCHES)
        return _game_card(card, list(filter(None, (scored.note, *scored.reminders))), [])

    def of_leader(self, scored: sheet.LeaderScore, led: MusteredBattalia | None = None) -> Line:
        """`led` is an officer's battalia. A general is shown without one."""
        holder = taps.of_leader(scored)
        key = taps.holder_key(self._side, holder.identity)
        opener = self._opener(key)
        post = "Commander" if led else "General"
        if scored.rating is not None:
            post = f"{post}, {self._muster.army.rule_set.words['rating']} {scored.rating}"
        return Line(
            key=key,
            label=holder.name,
            tag=post,
            name=holder.name,
            detail="",
            state=scored.fate,
            is_spent=bool(scored.falls) and scored.rating is None,
            beside=_beside(key, holder),
            below=below(key, holder),
            odds_of="",
            opener=opener,
            card=self._leaders_card(scored, led) if opener.is_open else None,
        )


def legend(armies: Sequence[sheet.ArmyScore]) -> str:
    """What the boxes on these armies' lines mean."""
    units = [unit for army in armies for battalia in army.battalias for unit in battalia.units]
    meanings = {}
    for unit in units:
        if unit.tracks:
            meanings["Plain boxes:"] = unit.tracks[0].label
        for flag, box in unit.flags.items():
            if flag not in _SELDOM:
                meanings[_sign_of(flag, box)] = box.label
    meanings |= {_FALLEN: "Fallen", "%": "Its odds"}
    key = " · ".join(f"{sign} {meaning}" for sign, meaning in meanings.items())
    return f"{key}. Tap a name for its card."
