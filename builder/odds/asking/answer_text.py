"""A calculator's answer as text."""

from collections.abc import Iterator

from ..common.questions import Answer, Chart

_FULL_BAR = 30  # characters
# The end of a distribution that is less likely than this is gathered into one bar.
_TAIL = 0.005
_ROUNDING_ERROR = 1e-12
_ROUNDS_TO_NOTHING = 0.0005
_HOPELESS_RED = (222, 120, 100)
_CERTAIN_BLUE = (110, 160, 210)
_WHITE = 255


def per_cent(chance: float) -> str:
    """Never 0% or 100% unless it is certain."""
    if _ROUNDING_ERROR < chance < _ROUNDS_TO_NOTHING:
        return "<0.1%"
    if 1 - _ROUNDS_TO_NOTHING < chance < 1 - _ROUNDING_ERROR:
        return ">99.9%"
    return f"{abs(chance):.1%}"


def shortened(chart: Chart) -> Chart:
    """A chart of a count, with its unlikely end gathered into one bar."""
    if not chart.is_count:
        return chart
    chances = [chance for _, chance in chart.bars]
    highest = len(chances) - 1
    last_shown = highest
    while last_shown > 0 and sum(chances[last_shown:]) < _TAIL:
        last_shown -= 1
    if last_shown == highest:
        return chart
    tail = (f"{last_shown}+", sum(chances[last_shown:]))
    return chart._replace(bars=(*chart.bars[:last_shown], tail))


def _chart_lines(chart: Chart) -> Iterator[str]:
    yield chart.title
    width = max(len(label) for label, _ in chart.bars)
    for label, chance in chart.bars:
        bar = "█" * round(chance * _FULL_BAR)
        yield f"  {label:{width}} {per_cent(chance):>6} {bar}".rstrip()


def answer_text(answer: Answer) -> str:
    lines = [answer.title, ""]
    for step in answer.working:
        lines.append(step.heading)
        lines += [f"  {line}" for line in step.lines]
    for chart in answer.charts:
        lines += ["", *_chart_lines(shortened(chart))]
    if answer.chances:
        width = max(len(label) for label, _ in answer.chances)
        lines.append("")
        lines += [f"{label:{width}} {per_cent(chance):>7}" for label, chance in answer.chances]
    if answer.closing:
        lines += ["", answer.closing]
    return "\n".join(lines)


def heat(chance: float) -> str:
    """A pale colour from red through white to blue, on which black figures stay legible."""
    deepest = _HOPELESS_RED if chance < 0.5 else _CERTAIN_BLUE
    depth = abs(2 * chance - 1)
    channels = (round(_WHITE + (channel - _WHITE) * depth) for channel in deepest)
    return "#" + "".join(f"{channel:02x}" for channel in channels)
