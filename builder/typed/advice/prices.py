"""The prices that a player wrote, held against the list's."""

from dataclasses import replace

from ...model.problems import Problem
from ...model.reading import Priced, WrittenPrice
from ...muster import Muster, MusteredBattalia

_OF_UNITS = (Priced.UNITS, Priced.ONE_UNIT)


def _for_units(price: WrittenPrice, battalia: MusteredBattalia, muster: Muster) -> list[int]:
    entry = battalia.written.units[price.entry]
    on_line = [fielded for fielded in battalia.units if fielded.entry.line == price.line]
    fielded = next((fielded for fielded in on_line if fielded.entry is entry), None)
    if fielded is None:
        return []
    if price.of == Priced.ONE_UNIT:
        return [fielded.unit.points]
    right = [fielded.points, fielded.unit.points, sum(other.points for other in on_line)]
    if len(on_line) == len(battalia.units) > 1:
        right.append(battalia.points)
    return right


def _for_battalia(price: WrittenPrice, battalia: MusteredBattalia, muster: Muster) -> list[int]:
    fee = battalia.leader.commander.points
    of_units = sum(fielded.points for fielded in battalia.units)
    if price.of == Priced.COMMANDER:
        is_heading = price.line == battalia.written.line
        return [fee, battalia.points, of_units] if is_heading else [fee]
    right = [battalia.points, of_units, of_units + fee]
    if price.line == battalia.written.line:
        right.append(fee)
    return right


def _right_prices(price: WrittenPrice, muster: Muster) -> list[int]:
    """All that it may fairly be, with the plainest first."""
    if price.of in _OF_UNITS:
        return _for_units(price, muster.battalias[price.battalia], muster)
    if price.of == Priced.FORCE:
        return [muster.points]
    if price.of == Priced.GENERAL:
        return [muster.general.commander.points]
    return _for_battalia(price, muster.battalias[price.battalia], muster)


def _on_commanders(price: WrittenPrice, muster: Muster) -> str:
    """A total that is too low has often left them out."""
    if price.of != Priced.FORCE or price.points[-1] > muster.points:
        return ""
    of_units = sum(fielded.points for battalia in muster.battalias for fielded in battalia.units)
    fees = muster.points - of_units
    if not fees or price.points[-1] > muster.points - _least_fee(muster):
        return ""
    return f" That includes {fees:,} for the general and commanders."


def _least_fee(muster: Muster) -> int:
    leaders = (muster.general, *(battalia.leader for battalia in muster.battalias))
    return min(filter(None, (leader.commander.points for leader in leaders)), default=0)


def _difference(price: WrittenPrice, muster: Muster) -> Problem | None:
    right = _right_prices(price, muster)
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
        f"{finding} {right[0]:,}.{_on_commanders(price, muster)}",
        line=price.line,
        file=muster.force.file,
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
    advice = [problem for price in prices if (problem := _difference(price, muster))]
    problems = sorted(
        (*muster.problems, *advice),
        key=lambda problem: (problem.severity != "error", problem.line or 0),
    )
    return replace(muster, problems=tuple(problems))
