"""The things that limits count and grants reach, and how some of them are picked out."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

# Words of the limit language that a piece answers to, besides its id.
ANY = "any"
NAMED = "named"


class Kind(StrEnum):
    UNIT = "unit"
    COMMANDER = "commander"
    BATTALIA = "battalia"  # a battalia's option


class Post(StrEnum):
    """The place that a commander holds in a force."""

    GENERAL = "general"
    COMMANDER = "commander"  # of a battalia
    NONE = "none"  # the empty place over a refight's independent units


class Piece(Protocol):
    """Something that a limit can count: a unit, a commander or a battalia's option."""

    @property
    def kind(self) -> Kind: ...
    @property
    def id(self) -> str: ...
    @property
    def points(self) -> int: ...
    @property
    def counted_as(self) -> frozenset[str]: ...
    @property
    def option_ids(self) -> frozenset[str]: ...
    @property
    def post(self) -> Post | None: ...


# What one battalia holds, each piece with its number.
Holding = Sequence[tuple[Piece, int]]


class Selector(NamedTuple):
    singular: str
    plural: str
    kind: Kind | None = Kind.UNIT  # None selects every kind
    names: frozenset[str] = frozenset({ANY})
    having: frozenset[str] = frozenset()  # options, of which it needs one
    lacking: frozenset[str] = frozenset()  # options, of which it may have none
    post: Post | None = None  # None selects a commander in any post

    def selects(self, piece: Piece) -> bool:
        return (
            not self.names.isdisjoint(piece.counted_as)
            and self.kind in (piece.kind, None)
            and (not self.having or not self.having.isdisjoint(piece.option_ids))
            and self.lacking.isdisjoint(piece.option_ids)
            and (self.post is None or self.post == piece.post)
        )

    def number_in(self, holdings: Sequence[Holding]) -> int:
        total = 0
        for holding in holdings:
            for piece, number in holding:
                if self.selects(piece):
                    total += number
        return total

    def points_in(self, holdings: Sequence[Holding]) -> int:
        total = 0
        for holding in holdings:
            for piece, number in holding:
                if self.selects(piece):
                    total += piece.points * number
        return total

    def ids_in(self, holding: Holding) -> set[str]:
        return {piece.id for piece, _ in holding if self.selects(piece)}


EVERYTHING = Selector("piece", "pieces", kind=None)
ANY_UNIT = Selector("unit", "units")


def type_name(type_id: str) -> str:
    """What a selector calls a troop type, to tell it from a unit with the same id."""
    return f"type:{type_id}"
