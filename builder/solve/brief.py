"""What a player asks the builder for, and the limits that follow from it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from ..model.army import Army
from ..model.doctrine import Span
from ..model.limits import ANY_UNIT, Limit, Measure, Piece, Scope, Side
from ..model.units import Unit
from ..muster import Muster, MusteredBattalia
from ..muster.assemble import limits_in_play
from . import requests
from .keeping import named_men

# Stands for "no maximum": no force has so many battalias, or units of a kind.
_COUNTLESS = 1000


@dataclass(frozen=True, eq=False)
class Brief:
    army: Army
    points: int
    seed: int = 0
    style: str = "balanced"  # or "horse", "foot" or "firepower"
    general: str | None = None
    battalias: int | None = None
    wanted: tuple[str, ...] = ()
    unwanted: tuple[str, ...] = ()
    kept: Muster | None = None  # a force to add to
    owned: Mapping[Unit, int] | None = None
    shares_collection: bool = False  # so that `owned` is only what the other side leaves
    list_path: str | None = None  # how a force names the list, if it is a player's own
    leeway: float = 0  # how many things in the kept force may change
    follows_quotas: bool = True  # those of the doctrine's backbone and auxiliaries

    @property
    def favours_firepower(self) -> bool:
        return self.style == "firepower"

    def _requests(self) -> Iterator[Limit]:
        if self.general:
            yield requests.general_request(self.army, self.general)
        if self.battalias:
            yield from requests.battalias_request(self.army, self.battalias)
        for name in self.wanted:
            yield requests.with_request(self.army, name)
        for name in self.unwanted:
            yield requests.without_request(self.army, name)
        yield from self.collection_limits

    @cached_property
    def collection_limits(self) -> list[Limit]:
        if self.owned is None:
            return []
        return requests.collection_limits(self.army, self.owned, self.shares_collection)

    @cached_property
    def named_men(self) -> dict[Limit, MusteredBattalia | None]:
        """The limits that keep the kept force's named men in their posts."""
        return named_men(self.kept) if self.kept else {}

    @cached_property
    def limits(self) -> tuple[Limit, ...]:
        return (*limits_in_play(self.army, self.points), *self._requests(), *self.named_men)

    @cached_property
    def binding(self) -> tuple[Limit, ...]:
        """The limits that are more than advice."""
        return tuple(limit for limit in self.limits if not limit.advice)

    @cached_property
    def _unconditional(self) -> list[Limit]:
        """The limits that ask the same whatever else the force holds."""
        return [
            limit
            for limit in self.binding
            if not (limit.when or limit.persona or limit.per or limit in self.named_men)
        ]

    @cached_property
    def demands(self) -> list[Limit]:
        """The limits that call for something in particular."""
        return [
            limit
            for limit in self._unconditional
            if limit.side == Side.MIN and limit.amount and limit.count != ANY_UNIT
        ]

    def demanded(self, piece: Piece) -> bool:
        return any(limit.count.selects(piece) for limit in self.demands)

    def asked_for(self, piece: Piece) -> bool:
        """By the player, and not by the list."""
        wishes = (requests.with_request(self.army, name) for name in self.wanted)
        return any(wish.count.selects(piece) for wish in wishes)

    @cached_property
    def _bans(self) -> list[Limit]:
        return [
            limit for limit in self._unconditional if limit.side == Side.MAX and limit.amount == 0
        ]

    def banned(self, piece: Piece) -> bool:
        return any(limit.count.selects(piece) for limit in self._bans)

    def most_allowed(self, unit: Unit) -> int:
        """How many of the unit the force may have, by the plain maximums on the whole army."""
        maximums = [
            limit.coefficients(self.points).constant
            for limit in self._unconditional
            if (limit.side, limit.scope, limit.measure) == (Side.MAX, Scope.ARMY, Measure.UNITS)
            and limit.count.selects(unit)
        ]
        return min(maximums, default=_COUNTLESS)

    def battalia_size(self, preferred: Span) -> Span:
        """How many units a battalia should have."""
        return self._within_limits(preferred, Scope.BATTALIA, Measure.UNITS)

    @cached_property
    def battalias_allowed(self) -> Span:
        return self._within_limits(Span(1, _COUNTLESS), Scope.ARMY, Measure.BATTALIAS)

    def _within_limits(self, preferred: Span, scope: Scope, measure: Measure) -> Span:
        """The preferred span, moved as far as the limits on that figure require."""
        fewest, most = preferred
        for limit in self._unconditional:
            if limit.count == ANY_UNIT and limit.scope == scope and limit.measure == measure:
                amount = limit.coefficients(self.points).constant
                if limit.side == Side.MIN:
                    fewest = max(fewest, amount)
                    most = max(most, amount)
                else:
                    fewest = min(fewest, amount)
                    most = min(most, amount)
        return Span(fewest, most)
