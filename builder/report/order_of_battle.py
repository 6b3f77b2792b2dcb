"""A Muster as lines of plain text."""

from collections.abc import Iterator

from ..muster import Fielded, Muster
from .wording import title_of


def unit_line(fielded: Fielded) -> str:
    named = f": {fielded.name}" if fielded.name else ""
    return f"{fielded.number} x {fielded.unit.label}{named}"


def _priced_lines(muster: Muster) -> Iterator[tuple[str, int]]:
    general = muster.general
    yield (
        "General" if general.name == title_of(general) else f"General: {general.name}",
        general.commander.points,
    )
    for battalia in muster.battalias:
        leader = battalia.leader
        yield (
            battalia.name + "".join(f" ({option.name})" for option in battalia.options),
            battalia.points,
        )
        yield (
            ("  Led by the general", 0)
            if leader.is_general
            else (f"  {leader.name}", leader.commander.points)
        )
        yield from ((f"  {unit_line(each)}", each.points) for each in battalia.units)


def order_of_battle(muster: Muster) -> str:
    lines = list(_priced_lines(muster))
    width = max(len(text) for text, _ in lines) + 2
    title = (
        muster.name if muster.name == muster.army.name else f"{muster.name} ({muster.army.name})"
    )
    body = (
        f"{text:{width}}{points or '':>{4 if text.startswith(' ') else 10}}".rstrip()
        for text, points in lines
    )
    return "\n".join((title, *body))
