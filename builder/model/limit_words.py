"""A limit in words: what it asks, how a force breaks it, and what would mend that."""

from collections.abc import Iterator, Mapping

from .limits import ANY_UNIT, Breach, Limit, Selector
from .names import counted


def _some(number: int, selector: Selector) -> str:
    return counted(number, selector.singular, selector.plural)


def _quantity(limit: Limit, words: Mapping[str, str]) -> str:
    amount, count = limit.amount, limit.count
    bound = "at most" if limit.side == "max" else "at least"
    match limit.measure:
        case "percent":
            return f"{bound} {amount}% of the points on {count.plural}"
        case "points":
            return f"{bound} {amount} points of {count.plural}"
        case "kinds":
            return f"{bound} {counted(amount, 'kind')} of {count.singular}"
        case "battalias":
            battalias = f"{bound} {counted(amount, words['battalia'], words['battalias'])}"
            return battalias if count == ANY_UNIT else f"{count.plural} in {battalias}"
    return (
        f"no {count.plural}"
        if (limit.side, amount) == ("max", 0)
        else f"{bound} {_some(amount, count)}"
    )


def demand(limit: Limit, words: Mapping[str, str]) -> str:
    """What the limit asks, as a sentence with no full stop."""
    if limit.says:
        return limit.says
    text = _quantity(limit, words)
    if limit.per:
        text += (
            f" for each {limit.per.singular}"
            if limit.every == 1
            else f" for every {_some(limit.every, limit.per)}"
        )
    if limit.per_points:
        text += f" for each full {limit.per_points:,} points"
    if limit.scope == "battalia" and limit.when and limit.when.kind == "battalia":
        return f"In a {limit.when.singular}, {text}"
    if limit.scope == "battalia":
        text += f" in a {words['battalia']}"
    elif not limit.per and limit.measure == "units":
        text += " in the army"
    if limit.when:
        text = f"with {'any' if limit.when.kind == 'unit' else 'the'} {limit.when.singular}, {text}"
    return text[0].upper() + text[1:]


def _remedy(limit: Limit, breach: Breach, game_points: int, words: Mapping[str, str]) -> str:
    gap, count = abs(breach.figure - breach.allowed), limit.count
    over = limit.side == "max"
    match limit.measure:
        case "percent" | "points":
            return f"{'Save' if over else 'Spend another'} {counted(gap, 'point')}"
        case "kinds":
            return f"{'Move out' if over else 'Add'} {counted(gap, 'kind')}"
        case "battalias":
            battalias = counted(breach.allowed, words["battalia"], words["battalias"])
            return f"{'Gather' if over else 'Spread'} {'the units' if count == ANY_UNIT else 'them'} into {battalias}"
    if count.kind == "battalia":
        ways = [
            f"{'Take the option from' if over else 'Give the option to'} {counted(gap, words['battalia'])}"
        ]
    elif count.kind == "unit" and count.having:
        ways = [
            f"{'Take the option from' if over else 'Give the option to'} {counted(gap, 'unit')}"
        ]
    elif over:
        ways = [f"{'Move or drop' if limit.scope == 'battalia' else 'Drop'} {_some(gap, count)}"]
    else:
        ways = [f"Add {_some(gap, count)}"]
    divisor, multiple, constant = limit.coefficients(game_points)
    if over and limit.per and multiple and limit.per.names != count.names:
        needed = -((constant - breach.figure * divisor) // multiple) - breach.per_figure
        ways.append(f"add {_some(needed, limit.per)}")
    if limit.when and limit.when.kind == "unit" and not limit.advice:
        ways.append(f"do without the {limit.when.plural}")
    return ", or ".join(ways)


def _rounding_of_points(side: str, step: int, game_points: int) -> Iterator[str]:
    """How the game's points were counted, where that tells against the force."""
    if side == "max" and game_points > step and game_points % step:
        yield f"The game's {game_points:,} points round down to {game_points // step * step:,}"
    if side == "min" and game_points < step:
        yield f"A smaller game counts as {step:,} points"


def _grounds(limit: Limit, breach: Breach, game_points: int) -> Iterator[str]:
    """What the verdict rests on that a player could not tell from the limit's own words."""
    if limit.per_points:
        yield from _rounding_of_points(limit.side, limit.per_points, game_points)
    if breach.rounded:
        yield f"The fraction rounds {'down' if limit.side == 'max' else 'up'}, to {breach.allowed}"
    if limit.reading:
        yield limit.reading


def complaint(
    limit: Limit, breach: Breach, game_points: int, words: Mapping[str, str], holder: str | None
) -> tuple[str, str]:
    """The limit with the figures, and the remedy. `holder` names the battalia at fault; None means the army."""
    figures = f"{holder} has" if holder else "you have"
    figures += f" {breach.figure}" if breach.figure else " none"
    if limit.per:
        figures += f" for {breach.per_figure}"
    elif limit.measure == "percent":
        figures += f" points against {breach.allowed}"
    elif limit.per_points:
        figures += f" against {breach.allowed}"
    elif limit.measure == "battalias" and limit.count != ANY_UNIT:
        figures = f"you have them in {breach.figure}"
    sentences = (f"{demand(limit, words)}: {figures}", *_grounds(limit, breach, game_points))
    return (
        f"{'. '.join(sentences)}.",
        f"{limit.remedy or _remedy(limit, breach, game_points, words)}.",
    )
