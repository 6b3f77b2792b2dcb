"""The cards of a game in progress. The browser keeps the boxes ticked, as words of the form `card.track=number`."""

from collections import Counter
from typing import NamedTuple

from ..muster import Muster
from ..muster.losses import Standing, standings
from ..press.cards import Card, force_cards
from ..press.pack import refuse_too_many
from ..press.settings import Scale


class InPlay(NamedTuple):
    card: Card
    key: str
    ticked: list[int]  # on each of its tracks
    left: bool  # has left the table
    fate: str  # why it counts as a loss, if it does


class Wing(NamedTuple):
    position: int
    name: str
    standing: Standing | None
    cards: list[InPlay]


def _ticks(marks: str) -> dict[str, int]:
    pairs = (word.partition("=") for word in marks.split())
    return {key: int(number[:3]) for key, _, number in pairs if number.isdecimal()}


def marked(marks: str, mark: str) -> str:
    return " ".join(
        f"{key}={number}" for key, number in _ticks(f"{marks} {mark}").items() if number
    )


def _in_play(card: Card, key: str, ticks: dict[str, int]) -> InPlay:
    ticked = [ticks.get(f"{key}.{at}", 0) for at in range(len(card.tracks))]
    harm = [
        (track, number) for track, number in zip(card.tracks, ticked, strict=True) if track.full
    ]
    left = f"{key}.left" in ticks
    spent = harm and all(number >= track.boxes for track, number in harm)
    return InPlay(card, key, ticked, left, "Lost" if left else harm[0][0].full if spent else "")


def game(muster: Muster, marks: str) -> tuple[Standing, list[Wing]]:
    refuse_too_many(muster)
    ticks, seen = _ticks(marks), Counter[str]()
    wings: list[list[InPlay]] = [[] for _ in range(len(muster.battalias) + 1)]
    for card in force_cards(muster, Scale.INCHES):
        # By kind and not by place, so that a change elsewhere in the force leaves a unit's ticks with it.
        kind = f"{card.band.position}-{card.unit.id if card.unit else 'commander'}"
        seen[kind] += 1
        wings[card.band.position].append(_in_play(card, f"{kind}-{seen[kind]}", ticks))
    army, battalias = standings(
        muster,
        [
            [(each.card.unit, bool(each.fate)) for each in cards if each.card.unit]
            for cards in wings[1:]
        ],
    )
    headings = zip(
        ("The general", *(each.name for each in muster.battalias)), (None, *battalias), strict=True
    )
    return army, [Wing(at, *heading, wings[at]) for at, heading in enumerate(headings) if wings[at]]
