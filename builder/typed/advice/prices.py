"""The prices that a player wrote, held against the list's."""

from dataclasses import replace

from ...model.problems import Problem
from ...model.reading import Priced, WrittenPrice
from ...muster import Muster, MusteredBattalia
from ...muster.result import Fielded

_OF_UNITS = (Priced.UNITS, Priced.ONE_UNIT)


class _Bill:
    """A battalia's sums, worked out once for all its prices."""

    def __init__(self, battalia: MusteredBattalia) -> None:
        self.battalia = battalia
        self.points = battalia.points
        self.of_units = sum(fielded.points for fielded in battalia.units)
        self.by_entry = {id(fielded.entry): fielded for fielded in reversed(battalia.units)}
        self.by_line: dict[int | None, list[Fielded]] = {}
        for fielded in battalia.units:
            self.by_line.setdefault(fielded.entry.line, []).append(fielded)

    def for_units(self, price: WrittenPrice) -> list[int]:
        fielded = self.by_entry.get(id(self.battalia.written.units[price.entry]))
        if fielded is None or fielded.entry.line != price.line:
            return []
        if price.of == Priced.ONE_UNIT:
            return [fielded.unit.points]
        on_line = self.by_line[price.line]
        right = [fielded.points, fielded.unit.points, sum(other.points for other in on_line)]
        if len(on_line) == len(self.battalia.units) > 1:
            right.append(self.points)
        return right

    def for_battalia(self, price: WrittenPrice) -> list[int]:
        fee = self.battalia.leader.commander.points
        is_heading = price.line == self.battalia.written.line
        if price.of == Priced.COMMANDER:
            return [fee, self.points, self.of_units] if is_heading else [fee]
        right = [self.points, self.of_units, self.of_units + fee]
        if is_heading:
            right.append(fee)
        return right


class _Account:
    """The force's sums."""

    def __init__(self, muster: Muster) -> None:
        self.muster = muster
        self.points = muster.points
        self.bills = [_Bill(battalia) for battalia in muster.battalias]
        self.fees = self.points - sum(bill.of_units for bill in self.bills)
        self.least_fee = _least_fee(muster)

    def right_prices(self, price: WrittenPrice) -> list[int]:
        """All that it may fairly be, with the plainest first."""
        if price.of in _OF_UNITS:
            return self.bills[price.battalia].for_units(price)
        if price.of == Priced.FORCE:
            return [self.points]
        if price.of == Priced.GENERAL:
            return [self.muster.general.commander.points]
        return self.bills[price.battalia].for_battalia(price)

    def on_commanders(self, price: WrittenPrice) -> str:
        """A total that is too low has often left them out."""
        if price.of != Priced.FORCE or not self.fees:
            return ""
        if price.points[-1] > self.points - self.least_fee:
            return ""
        return f" That includes {self.fees:,} for the general and commanders."


def _least_fee(muster: Muster) -> int:
    leaders = (muster.general, *(battalia.leader for battalia in muster.battalias))
    return min(filter(None, (leader.commander.points for leader in leaders)), default=0)


def _difference(price: WrittenPrice, account: _Account) -> Problem | None:
    right = account.right_prices(price)
    written = price.points[-1]
    # A unit and its options may be priced apart, and a total may be followed by its parts.
    if not right or written in right or {sum(price.points), max(price.points)} & set(right):
        return None
    if price.of == Priced.FORCE:
        code, finding = "total-differs", f"The total says {written:,}, but the force costs"
    else:
        code, finding = "price-differs", f"The line says {written:,}, but the list charges"
    return Problem(
        code,
        f"{finding} {right[0]:,}.{account.on_commanders(price)}",
        line=price.line,
        file=account.muster.force.file,
        severity="advice",
        figures={"written": written, "charged": right[0]},
    )


def with_price_advice(muster: Muster) -> Muster:
    """Sums are not compared while a line is unread, since they must then differ."""
    reading = muster.force.reading
    if reading is None:
        return muster
    prices = reading.prices
    if reading.unread:
        prices = tuple(p for p in prices if p.of not in (Priced.FORCE, Priced.BATTALIA))
    advice = []
    if prices:
        account = _Account(muster)
        advice = [problem for price in prices if (problem := _difference(price, account))]
    problems = sorted(
        (*muster.problems, *advice),
        key=lambda problem: (problem.severity != "error", problem.line or 0),
    )
    return replace(muster, problems=tuple(problems))
