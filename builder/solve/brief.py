"""What a player asks the builder for. Every request becomes a limit like any other."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ..files.lists.limit_tables import request_selector, unit_selector
from ..model.army import Army
from ..model.limits import ANY_UNIT, Limit, Piece
from ..model.names import Index, counted
from ..model.problems import Problem, UserError
from ..model.standing_limits import commander_selector
from ..model.units import Unit
from ..muster import Muster, MusteredBattalia, limits_in_play
from .keeping import named_men


@dataclass(frozen=True, eq=False)
class Brief:
    army: Army
    points: int
    seed: int = 0
    style: str = "balanced"
    general: str | None = None
    battalias: int | None = None
    wanted: tuple[str, ...] = ()
    unwanted: tuple[str, ...] = ()
    kept: Muster | None = None
    owned: Mapping[Unit, int] | None = None
    list_path: str | None = None  # how a force names the list, if it is a player's own
    leeway: float = 0  # how many things in the kept force may change

    def _requests(self) -> Iterator[Limit]:
        army, words = self.army, self.army.rule_set.words
        if self.general:
            general = Index((*army.personae, *army.commanders)).find(
                self.general, f"a commander of {army.name}"
            )
            if "general" not in general.roles:
                raise UserError(
                    Problem(
                        "UNCODED",
                        f"{general.name} cannot be the general. Ask for him with --with {general.id}.",
                    )
                )
            post = commander_selector(general)._replace(having=frozenset({"general"}))
            yield Limit(
                "general", post, "min", 1, says=f"You asked for {general.name} as the general"
            )
        if self.battalias:
            says = f"You asked for {counted(self.battalias, words['battalia'], words['battalias'])}"
            least = Limit(
                "battalias", ANY_UNIT, "min", self.battalias, measure="battalias", says=says
            )
            yield from (least, replace(least, side="max"))
        for name in self.wanted:
            yield Limit(
                f"with-{name}",
                request_selector(army, name),
                "min",
                1,
                says=f"You asked for --with {name}",
            )
        for name in self.unwanted:
            says = f"You asked for --without {name}"
            yield Limit(f"without-{name}", request_selector(army, name), "max", 0, says=says)

    def _collection(self) -> Iterator[Limit]:
        if self.owned is not None:
            for unit in self.army.units:
                number, selector = self.owned.get(unit, 0), unit_selector(unit)
                have = (
                    counted(number, selector.singular, selector.plural)
                    if number
                    else f"no {selector.plural}"
                )
                yield Limit(f"owned-{unit.id}", selector, "max", number, says=f"You own {have}")

    @cached_property
    def named_men(self) -> dict[Limit, MusteredBattalia | None]:
        return named_men(self.kept) if self.kept else {}

    @cached_property
    def limits(self) -> tuple[Limit, ...]:
        return (
            *limits_in_play(self.army, self.points),
            *self._requests(),
            *self._collection(),
            *self.named_men,
        )

    @cached_property
    def binding(self) -> tuple[Limit, ...]:
        return tuple(limit for limit in self.limits if not limit.advice)

    @cached_property
    def _unconditional(self) -> list[Limit]:
        asked = (limit for limit in self.binding if limit not in self.named_men)
        return [limit for limit in asked if not (limit.when or limit.persona or limit.per)]

    @cached_property
    def demands(self) -> list[Limit]:
        """The limits that call for something in particular."""
        minimums = (limit for limit in self._unconditional if limit.side == "min" and limit.amount)
        return [limit for limit in minimums if limit.count != ANY_UNIT]

    def demanded(self, piece: Piece) -> bool:
        return any(limit.count.selects(piece) for limit in self.demands)

    @cached_property
    def _bans(self) -> list[Limit]:
        return [limit for limit in self._unconditional if (limit.side, limit.amount) == ("max", 0)]

    def banned(self, piece: Piece) -> bool:
        return any(limit.count.selects(piece) for limit in self._bans)

    def bounds(self, scope: str, measure: str, least: int, most: int) -> tuple[int, int]:
        """The preferred span for a number of units or battalias, moved as far as the limits require."""
        for limit in self._unconditional:
            if (limit.count, limit.scope, limit.measure) == (ANY_UNIT, scope, measure):
                amount = limit.coefficients(self.points)[2]
                if limit.side == "min":
                    least, most = max(least, amount), max(most, amount)
                else:
                    least, most = min(least, amount), min(most, amount)
        return least, most
